// Holds one game for bench/matches: it judges the moves, and plays for Rookery or at random.
// It answers each line of input with "ok SIDE-TO-MOVE RESULT END MOVE", or with "illegal":
//   search MILLISECONDS, random, move TEXT, tag NAME VALUE
// To `record RESULT` it prints the game as PGN, and exits.
#include "base/random.h"
#include "complain.h"
#include "tools/opponent.h"
#include "tools/record.h"
#include "tools/variant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 512 };

typedef struct Umpire {
    const char *name;
    Session session;
    Referee *referee; // in a game with secrets
    Opponent *computer, *random;
    Text inputs; // all that the referee has heard
    Text move;   // the latest
    PgnGame tags;
} Umpire;

static bool begin(Umpire *umpire, uint64_t seed) {
    Session *session = &umpire->session;
    uint64_t lot = seed;
    int starts = session->rules->starts.count;
    if (starts && !session_choose_start(session, (uint64_t)random_below(&lot, starts), (Span){0}))
        return false;
    if (!session_choose_seed(session, seed) || !session_restart(session, NULL))
        return false;
    umpire->computer = opponent_new(session, PLAYING_BY_SEARCH, seed);
    umpire->random = opponent_new(session, PLAYING_AT_RANDOM, random_mix(seed));
    if (session->rules->secrets)
        umpire->referee = referee_open(session);
    return umpire->computer && umpire->random && (umpire->referee || !session->rules->secrets);
}

static Outcome outcome_of(Umpire *umpire) {
    return umpire->referee ? referee_outcome(umpire->referee)
                           : match_outcome(umpire->session.match);
}

static bool answer(Umpire *umpire) {
    Outcome outcome = outcome_of(umpire);
    return session_sound(&umpire->session) &&
           printf("ok %s %s %s %s\n",
                  match_position(umpire->session.match)->turn == WHITE ? "white" : "black",
                  outcome_score(outcome), outcome.end ? outcome.end->label.name : "-",
                  text_string(&umpire->move)) > 0;
}

static bool play(Umpire *umpire, const Move *move) {
    Session *session = &umpire->session;
    spell_uci(session->runner, match_position(session->match), move, &umpire->move);
    return session_play(session, move) && answer(umpire);
}

static bool stuck(void) {
    (void)fputs("The game is not over, but the player has nothing to try.\n", stderr);
    return false;
}

static bool act_secretly(Umpire *umpire, Opponent *seat, const Effort *effort) {
    Ruling ruling = {.heard = HEARD_REFUSED};
    while (ruling.heard != HEARD_MOVE && !outcome_of(umpire).end) {
        const char *input = opponent_input(seat, umpire->referee, effort);
        if (input && !*input)
            return stuck();
        if (!input || !referee_hear(umpire->referee, input, &ruling))
            return false;
        if (ruling.heard != HEARD_REFUSED)
            text_printf(&umpire->inputs, "%s\n", input);
        opponent_learn(seat, &ruling);
    }
    return answer(umpire);
}

static bool act(Umpire *umpire, Opponent *seat, int64_t milliseconds) {
    Effort effort = {.milliseconds = milliseconds};
    if (umpire->referee)
        return act_secretly(umpire, seat, &effort);
    Finding finding;
    if (!opponent_move(seat, &umpire->session, &effort, &finding))
        return false;
    return finding.length ? play(umpire, finding.line) : stuck();
}

static bool hear(Umpire *umpire, const char *typed) {
    Reading reading = spell_read(umpire->session.match, typed);
    if (reading.verdict == VERDICT_LEGAL)
        return play(umpire, &reading.move);
    if (reading.verdict != VERDICT_FAILED)
        return puts("illegal") >= 0;
    spell_report(umpire->session.match, &reading, typed, (Span){0}, umpire->session.diagnostics);
    return false;
}

static bool write_down(Umpire *umpire, PgnGame *game) {
    Session *session = &umpire->session;
    if (!umpire->referee)
        return record_of_match(session, game);
    referee_close(umpire->referee);
    umpire->referee = NULL;
    Playback playback = {.clean = game};
    bool heard = record_hear(session, text_string(&umpire->inputs), &playback);
    referee_close(playback.referee);
    return heard;
}

static bool print_record(Umpire *umpire, const char *result) {
    PgnGame game = {0};
    Text variant = {0};
    Text out = {0};
    bool written = write_down(umpire, &game);
    if (written) {
        variant_write_tag(umpire->name, umpire->session.rules, &variant);
        pgn_set_tag(&game, "Variant", variant.length ? text_string(&variant) : NULL);
        for (int i = 0; i < umpire->tags.tags.count; i++)
            pgn_set_tag(&game, umpire->tags.tags.items[i].name, umpire->tags.tags.items[i].value);
        game.result = pgn_score(result);
        pgn_set_tag(&game, "Result", game.result);
        pgn_write(&game, &out);
        written = !out.failed && fputs(text_string(&out), stdout) >= 0;
    }
    pgn_free(&game);
    text_free(&variant);
    text_free(&out);
    return written;
}

// Ends the text after its first word, and returns the rest.
static char *split(char *text) {
    char *rest = text + strcspn(text, " ");
    if (*rest)
        *rest++ = '\0';
    return rest;
}

static bool obey(Umpire *umpire, const char *command, char *rest) {
    text_clear(&umpire->move);
    if (strcmp(command, "search") == 0)
        return act(umpire, umpire->computer, strtol(rest, NULL, 10));
    if (strcmp(command, "random") == 0)
        return act(umpire, umpire->random, 0);
    if (strcmp(command, "move") == 0 && !umpire->referee)
        return hear(umpire, rest);
    if (strcmp(command, "tag") == 0) {
        const char *value = split(rest);
        pgn_set_tag(&umpire->tags, rest, value);
        return answer(umpire);
    }
    (void)fputs("There is no such command.\n", stderr);
    return false;
}

static bool serve(Umpire *umpire) {
    char line[LONGEST_LINE];
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        char *rest = split(line);
        if (strcmp(line, "record") == 0)
            return print_record(umpire, rest);
        if (!obey(umpire, line, rest))
            return false;
    }
    return true;
}

int main(int argc, char **argv) {
    char *end = NULL;
    uint64_t seed = argc == 3 ? strtoull(argv[2], &end, 10) : 0;
    if (!end || *end) {
        (void)fputs("usage: umpire GAME SEED\n", stderr);
        return 2;
    }
    Diagnostics diagnostics = {0};
    Umpire umpire = {.name = argv[1]};
    bool served = session_open(&umpire.session, game_load(umpire.name, &diagnostics), PATH_COMPILED,
                               &diagnostics) &&
                  begin(&umpire, seed) && serve(&umpire);
    opponent_free(umpire.computer);
    opponent_free(umpire.random);
    referee_close(umpire.referee);
    session_close(&umpire.session);
    text_free(&umpire.inputs);
    text_free(&umpire.move);
    pgn_free(&umpire.tags);
    print_diagnostics(&diagnostics);
    diagnostics_free(&diagnostics);
    return served ? 0 : 1;
}
