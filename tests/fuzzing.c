#include "fuzzing.h"

#include "base/random.h"
#include "notation/fen.h"
#include "tools/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PLIES = 12, MOST_MOVES_TO_SPELL = 200 };

// Between them they have pools, state of each kind, numbered starts and every sort of spelling.
static const char *const GAMES[FUZZED_GAME_COUNT] = {
    "chess",    "chess960",          "hostage", "shogi", "super-en-passant",
    "seirawan", "radioactive-queen", "xiangqi"};

// Small, so that it loads quickly, with a name of each sort for an expression to use.
static const char HOST[] =
    "format: 1\nname: Host\nsetup: rnk2/pp3/2*2/3PP/2KNR[Pp] w\npools: {hand: {holds: ours}}\n"
    "pieces:\n  king: {letter: K, moves: K}\n  rook: {letter: R, moves: R}\n"
    "  pawn: {letter: P, moves: mfWcfF}\n"
    "  knight:\n    letter: N\n    moves: |-\n      %s\n"
    "state:\n  score: {start: 0}\n  lives: {per: side, start: 3}\n"
    "  wounds: {per: man, start: 0}\n  saved: {start: layout}\n"
    "%s\n";

static const char *const PLACES[] = {
    "rules:\n  tried:\n    forbid: |-\n      ",
    "rules:\n  tried:\n    do: |-\n      ",
    "rules:\n  tried:\n    unable: |-\n      ",
    "rules:\n  tried:\n    prefer: |-\n      ",
    "rules:\n  tried:\n    moves-as: |-\n      ",
    "rules:\n  tried:\n    may-take: |-\n      ",
    "ends:\n  tried:\n    winner: us\n    when: |-\n      ",
    "actions:\n  tried:\n    do: remove spot\n    choose:\n      spot: |-\n        ",
};

static void require(bool kept, const char *promise, const char *detail) {
    if (kept)
        return;
    (void)fprintf(stderr, "Broken promise: %s\n%s\n", promise, detail);
    abort();
}

// Passes on `accepted`.
static bool answered(Fuzzing *fuzzing, bool accepted) {
    Diagnostics *all = &fuzzing->diagnostics;
    Text text = {0};
    for (int i = 0; i < all->list.count; i++)
        diagnostic_render(all->list.items[i], false, &text);
    require(accepted == (all->errors == 0), "input is refused just when there is an error",
            text_string(&text));
    require(!strchr(text_string(&text), '\033'), "a message cannot drive the terminal", "");
    text_free(&text);
    diagnostics_free(all);
    return accepted;
}

static bool fen_reads_back(Session *session) {
    Text first = {0};
    Text second = {0};
    Diagnostics aside = {0};
    bool sound = session_fen(session, &first);
    // Play may reach what the game's own `impossible` rules refuse.
    if (sound && fen_read_text(session->runner, text_string(&first), session->spare, &aside)) {
        fen_write(session->runner, session->spare, &second);
        sound = session_sound(session);
        require(!sound || strcmp(text_string(&first), text_string(&second)) == 0,
                "a FEN reads back as itself", text_string(&first));
    } else if (sound) {
        const char *code = aside.list.items[aside.list.count - 1]->code;
        require(strstr(code, "impossible") || strstr(code, "limit"), "a written FEN can be read",
                text_string(&first));
    }
    diagnostics_free(&aside);
    text_free(&first);
    text_free(&second);
    return sound;
}

static bool spelling_reads_back(Session *session, int index) {
    int count = 0;
    Spelt *spelt = session_spell_moves(session, &count);
    if (!spelt)
        return false;
    Move move = match_moves(session->match, &count)[index];
    Reading reading = spell_read(session->match, spelt[index].san);
    require(reading.verdict == VERDICT_FAILED ||
                (reading.verdict == VERDICT_LEGAL && move_compare(&reading.move, &move) == 0),
            "a move's SAN reads back as that move", spelt[index].san);
    free(spelt);
    return session_sound(session);
}

static void paths_agree(Session *session) {
    const Position *position = match_position(session->match);
    Runner *reference = runner_new(session->game, PATH_REFERENCE);
    int expected = runner_moves(reference, position, session->spare_moves);
    int count = runner_moves(session->runner, position, session->spare_moves);
    require(runner_faulted(reference) || runner_faulted(session->runner) || count == expected,
            "both paths find as many moves", "");
    runner_free(reference);
}

// False if the rules fail in play, which is an answer too.
static bool survives_play(Session *session, uint64_t seed, int plies) {
    for (int ply = 0; ply < plies; ply++) {
        int count = 0;
        Outcome outcome;
        match_moves(session->match, &count);
        if (!session_outcome(session, &outcome))
            return false;
        if (count == 0)
            break;
        int index = random_below(&seed, count);
        if (ply == plies - 1 && count <= MOST_MOVES_TO_SPELL &&
            !spelling_reads_back(session, index))
            return false;
        Move move = match_moves(session->match, &count)[index];
        if (!session_play(session, &move))
            return false;
    }
    paths_agree(session);
    return session_sound(session) && fen_reads_back(session);
}

static void play_loaded(Fuzzing *fuzzing, Game *game) {
    Session session;
    answered(fuzzing, session_open(&session, game, PATH_COMPILED, &fuzzing->diagnostics) &&
                          survives_play(&session, fuzzing->size, PLIES));
    session_close(&session);
}

// Through a file, as that is where encodings are read.
static void feed_rule_file(Fuzzing *fuzzing) {
    char path[] = "/tmp/rookery-fuzz-XXXXXX.yaml";
    int file = mkstemps(path, (int)strlen(".yaml"));
    require(file >= 0 && write(file, fuzzing->bytes, fuzzing->size) == (ssize_t)fuzzing->size &&
                close(file) == 0,
            "the input can be saved", path);
    Game *game = game_load(path, &fuzzing->diagnostics);
    unlink(path);
    play_loaded(fuzzing, game);
}

static void play_in_host(Fuzzing *fuzzing, const char *moves, const char *rest) {
    Text yaml = {0};
    text_printf(&yaml, HOST, moves, rest);
    play_loaded(fuzzing, game_load_text("host.yaml", text_string(&yaml), &fuzzing->diagnostics));
    text_free(&yaml);
}

// Where an input picks among several settings, its first byte does.
static size_t pick(const Fuzzing *fuzzing, size_t count) {
    return (unsigned char)fuzzing->bytes[0] % count;
}

static const char *after_pick(const Fuzzing *fuzzing) {
    return fuzzing->bytes + (fuzzing->size > 0);
}

static void feed_predicate(Fuzzing *fuzzing) {
    Text entry = {0};
    text_append(&entry, PLACES[pick(fuzzing, COUNT_OF(PLACES))]);
    text_append_bytes(&entry, after_pick(fuzzing), strcspn(after_pick(fuzzing), "\r\n"));
    play_in_host(fuzzing, "N", text_string(&entry));
    text_free(&entry);
}

static void feed_betza(Fuzzing *fuzzing) {
    Text moves = {0};
    text_append_bytes(&moves, fuzzing->bytes, strcspn(fuzzing->bytes, "\r\n"));
    play_in_host(fuzzing, text_string(&moves), "");
    text_free(&moves);
}

static Session *picked_game(Fuzzing *fuzzing) {
    size_t index = pick(fuzzing, FUZZED_GAME_COUNT);
    Session *session = &fuzzing->sessions[index];
    Diagnostics *all = &fuzzing->diagnostics;
    require(session->game ||
                session_open(session, game_load(GAMES[index], all), PATH_COMPILED, all),
            "a bundled game loads", GAMES[index]);
    return session;
}

static void feed_fen(Fuzzing *fuzzing) {
    Session *session = picked_game(fuzzing);
    answered(fuzzing, session_reach(session, after_pick(fuzzing), NULL) &&
                          fen_reads_back(session) && survives_play(session, fuzzing->size, 2));
}

static void feed_san(Fuzzing *fuzzing) {
    answered(fuzzing, session_reach(picked_game(fuzzing), NULL, after_pick(fuzzing)));
}

// What is written of a game can be read, whatever its tags and comments hold.
static void pgn_reads_back(const PgnGame *game) {
    Text written = {0};
    PgnGame again = {0};
    Diagnostics aside = {0};
    pgn_write(game, &written);
    PgnReader *reader = pgn_open_memory("again", text_string(&written), written.length);
    PgnStatus first = pgn_read(reader, &again, &aside);
    require(first == PGN_GAME && pgn_read(reader, &again, &aside) == PGN_END,
            "a written game reads back as one game", text_string(&written));
    pgn_close(reader);
    pgn_free(&again);
    diagnostics_free(&aside);
    text_free(&written);
}

static void feed_pgn(Fuzzing *fuzzing) {
    Session *session = picked_game(fuzzing);
    PgnReader *reader =
        pgn_open_memory("input", after_pick(fuzzing), fuzzing->size - (fuzzing->size > 0));
    PgnGame game = {0};
    PgnGame clean = {0};
    for (PgnStatus status; (status = pgn_read(reader, &game, &fuzzing->diagnostics)) != PGN_END;) {
        Playback playback = {.clean = &clean};
        if (answered(fuzzing, status == PGN_GAME && record_play(session, &game, &playback)))
            pgn_reads_back(&clean);
        referee_close(playback.referee);
    }
    diagnostics_free(&fuzzing->diagnostics);
    pgn_free(&game);
    pgn_free(&clean);
    pgn_close(reader);
}

bool fuzzing_feed(Fuzzing *fuzzing, const char *reader, const uint8_t *bytes, size_t size) {
    static const struct {
        const char *name;
        void (*feed)(Fuzzing *fuzzing);
    } readers[] = {{"rule-file", feed_rule_file},
                   {"predicate", feed_predicate},
                   {"betza", feed_betza},
                   {"fen", feed_fen},
                   {"san", feed_san},
                   {"pgn", feed_pgn}};
    for (int i = 0; i < COUNT_OF(readers); i++) {
        if (strcmp(reader, readers[i].name) != 0)
            continue;
        char *copy = calloc(size + 1, 1);
        require(copy != NULL, "there is memory for the input", "");
        fuzzing->bytes = size ? memcpy(copy, bytes, size) : copy;
        fuzzing->size = size;
        readers[i].feed(fuzzing);
        free(copy);
        fuzzing->bytes = NULL;
        return true;
    }
    return false;
}

void fuzzing_free(Fuzzing *fuzzing) {
    for (int i = 0; i < FUZZED_GAME_COUNT; i++)
        session_close(&fuzzing->sessions[i]);
    diagnostics_free(&fuzzing->diagnostics);
}
