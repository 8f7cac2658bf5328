#include "base/random.h"
#include "tools/opponent/parts.h"

#include <stdlib.h>

static bool prepare_for_secrets(Opponent *opponent, Game *game) {
    const Rules *rules = game->rules;
    opponent->guess = position_new(rules);
    opponent->before = position_new(rules);
    opponent->after = position_new(rules);
    opponent->moves = malloc(MAX_MOVES * sizeof *opponent->moves);
    bool ready = opponent->guess && opponent->before && opponent->after && opponent->moves;
    for (int i = 0; i < MAX_WORLDS && ready; i++) {
        opponent->worlds[i] = position_new(rules);
        ready = opponent->worlds[i] != NULL;
    }
    return ready && session_open(&opponent->fancy, game, PATH_COMPILED, &opponent->ignored);
}

Opponent *opponent_new(Session *session, Playing playing, uint64_t seed) {
    Opponent *opponent = calloc(1, sizeof *opponent);
    bool ready = opponent != NULL;
    if (ready) {
        opponent->seed = seed;
        ready = !session->rules->secrets || prepare_for_secrets(opponent, session->game);
    }
    if (ready && playing == PLAYING_BY_SEARCH) {
        opponent->searcher = searcher_new(session->game, USUAL_TABLE_BYTES);
        ready = opponent->searcher != NULL;
    }
    if (session_had_memory(session, ready))
        return opponent;
    opponent_free(opponent);
    return NULL;
}

void opponent_free(Opponent *opponent) {
    if (!opponent)
        return;
    searcher_free(opponent->searcher);
    text_free(&opponent->input);
    text_free(&opponent->gist);
    arena_free(&opponent->arena);
    opponent->fancy.game = NULL; // it is borrowed
    session_close(&opponent->fancy);
    diagnostics_free(&opponent->ignored);
    free(opponent->guess);
    free(opponent->before);
    free(opponent->after);
    free(opponent->moves);
    for (int i = 0; i < MAX_WORLDS; i++)
        free(opponent->worlds[i]);
    free(opponent);
}

bool opponent_move(Opponent *opponent, Session *session, const Effort *effort, Finding *finding) {
    *finding = (Finding){0};
    int count = 0;
    const Move *moves = match_moves(session->match, &count);
    if (!session_sound(session))
        return false;
    if (count == 0)
        return true;
    if (opponent->searcher) {
        Effort seeded = *effort;
        seeded.seed = opponent->seed = random_mix(opponent->seed);
        return searcher_choose(opponent->searcher, session->match, &seeded, finding,
                               session->diagnostics);
    }
    if (effort->among) {
        moves = effort->among;
        count = effort->among_count;
    }
    if (count > 0)
        finding->line[finding->length++] = moves[random_below(&opponent->seed, count)];
    return true;
}

bool opponent_spell_move(Opponent *opponent, Session *session, const Effort *effort, Text *out) {
    Finding finding;
    if (!opponent_move(opponent, session, effort, &finding))
        return false;
    int count = 0;
    const Move *legal = match_moves(session->match, &count);
    return !finding.length || spell_san(session->runner, match_position(session->match), legal,
                                        count, finding.line, out, session->diagnostics);
}

static void begin_turn(Opponent *opponent, int ply) {
    arena_free(&opponent->arena);
    opponent->arena = (Arena){0};
    opponent->tried = (Inputs){0};
    opponent->tried_at = ply;
}

const char *opponent_input(Opponent *opponent, Referee *referee, const Effort *effort) {
    text_clear(&opponent->input);
    text_clear(&opponent->gist);
    if (referee_outcome(referee).end)
        return "";
    if (opponent->tried_at != referee_plies(referee))
        begin_turn(opponent, referee_plies(referee));
    Session *view = referee_view(referee, referee_turn(referee));
    Effort among_all = *effort;
    among_all.among = NULL;
    among_all.among_count = 0;
    bool chosen = view->rules->secrets
                      ? opponent_choose_secretly(opponent, referee, &among_all)
                      : opponent_spell_move(opponent, view, &among_all, &opponent->input);
    diagnostics_free(&opponent->ignored);
    if (!chosen || !session_had_memory(view, !opponent->input.failed && !opponent->gist.failed))
        return NULL;
    return text_string(&opponent->input);
}

void opponent_learn(Opponent *opponent, const Ruling *ruling) {
    if (ruling->heard == HEARD_MOVE) {
        begin_turn(opponent, -1);
        return;
    }
    const char *kept = arena_strdup(&opponent->arena, text_string(&opponent->gist));
    LIST_PUSH(&opponent->arena, opponent->tried, kept);
}
