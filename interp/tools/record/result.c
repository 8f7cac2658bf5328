// Holds the result that a game gives against what the rules say.
#include "tools/record/parts.h"

#include <string.h>
#include <strings.h>

static bool is_decided(const char *score) {
    return score && strcmp(score, "*") != 0;
}

// The rules say what a fallen flag means. It is the loser's, or in a draw that of the side to move.
static bool try_fallen_flag(Session *session, const PgnGame *game, Playback *playback) {
    const PgnTag *tag = pgn_tag(game, "Termination");
    if (playback->outcome.end || !is_decided(playback->stated) || !tag ||
        strcasecmp(tag->value, RECORD_TIME_FORFEIT) != 0)
        return true;
    Side side = (Side)match_position(session->match)->turn;
    if (strcmp(playback->stated, "1/2-1/2") != 0)
        side = strcmp(playback->stated, "1-0") == 0 ? BLACK : WHITE;
    match_flag(session->match, side);
    Outcome outcome;
    if (!session_outcome(session, &outcome))
        return false;
    // Servers differ over who is too weak to win on time, so another result is no error.
    if (strcmp(outcome_score(outcome), playback->stated) == 0)
        playback->outcome = outcome;
    return true;
}

static bool read_stated(Session *session, const PgnGame *game, Playback *playback, Span *span) {
    const PgnTag *tag = pgn_tag(game, "Result");
    const char *tagged = tag ? pgn_score(tag->value) : NULL;
    playback->stated = game->result;
    *span = pgn_span(game, game->result_start, game->result_end);
    if (tag && !tagged && tag->value[strspn(tag->value, " ?")])
        report_warning(session->diagnostics, "wrong-result", pgn_span(game, tag->start, tag->end),
                       "`%s` is none of 1-0, 0-1, 1/2-1/2 and *.", tag->value);
    if (tagged && !is_decided(game->result)) {
        playback->stated = tagged;
        *span = pgn_span(game, tag->start, tag->end);
    }
    if (!is_decided(tagged) || strcmp(tagged, playback->stated) == 0)
        return true;
    report_error(session->diagnostics, "wrong-result", *span,
                 "The moves close with %s, but the Result tag gives %s.", game->result, tagged);
    return false;
}

bool record_judge(Session *session, const PgnGame *game, Playback *playback) {
    Span span;
    if (playback->referee)
        playback->outcome = referee_outcome(playback->referee);
    else if (!session_outcome(session, &playback->outcome))
        return false;
    if (!read_stated(session, game, playback, &span))
        return false;
    const End *end = playback->outcome.end;
    bool has_tags = game->tags.count > 0, is_stated = is_decided(playback->stated);
    if (end && is_stated && strcmp(playback->stated, outcome_score(playback->outcome)) != 0) {
        // Players may go on past an advisory end, and so may resign there.
        bool stands = end->advisory && has_tags;
        (stands ? report_warning : report_error)(
            session->diagnostics, "wrong-result", span,
            "The result is given as %s, but the game has ended %s by `%s`.", playback->stated,
            outcome_score(playback->outcome), end->label.name);
        if (!stands)
            return false;
        playback->outcome = (Outcome){NULL, NOBODY};
    }
    if (!try_fallen_flag(session, game, playback))
        return false;
    playback->score = has_tags && is_stated ? playback->stated : outcome_score(playback->outcome);
    if (playback->clean)
        playback->clean->result = is_stated ? playback->stated : playback->score;
    return true;
}
