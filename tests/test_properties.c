// Plays seeded random games of every bundled game on both paths, and holds at each ply what must
// be so in any game. For a longer run: ROOKERY_TEST_SEED=7 ROOKERY_TEST_PLIES=100000.
#include "paths.h"

#include "base/random.h"
#include "notation/fen.h"
#include "tools/examples.h"

#include <stdlib.h>

enum {
    USUAL_SEED = 1,
    USUAL_PLIES = 300, // of all the games of one file together
    PLIES_FROM_SETUP = 120,
    PLIES_FROM_EXAMPLE = 8,
    OTHER_MOVES_TRIED = 2,
    DEEP_PERFT_ODDS = 16,
};

typedef struct Playout {
    const char *path;
    Diagnostics diagnostics;
    Session session; // lends the compiled player its runner and match
    const Rules *rules;
    Player compiled, reference;
    Position *trail[PLIES_FROM_SETUP]; // copies of the positions so far
    Spelt *spelt;                      // in the order of the players' moves
    const char *move;                  // being tried, or NULL
    uint64_t first_seed, seed;
    long plies_left;
    Text fen;
} Playout;

static void hold(Playout *playout, bool holds, const char *what) {
    bool faulted = runner_report_fault(playout->compiled.runner, &playout->diagnostics) ||
                   runner_report_fault(playout->reference.runner, &playout->diagnostics);
    if (!holds || faulted)
        cr_assert_fail("not so: %s\n  game %s\n  seed %llu\n  FEN  %s\n  move %s\n%s", what,
                       playout->path, (unsigned long long)playout->first_seed,
                       text_string(&playout->fen), playout->move ? playout->move : "none",
                       support_render(&playout->diagnostics));
}

static void hold_same_moves(Playout *playout, Move *moves, int count, const char *what) {
    Text odd = {0};
    if (paths_same_moves(&playout->reference, moves, count, &odd))
        return;
    playout->move = text_string(&odd);
    hold(playout, false, what);
}

static void check_paths_agree(Playout *playout) {
    Player *compiled = &playout->compiled, *reference = &playout->reference;
    paths_list_moves(compiled);
    paths_list_moves(reference);
    hold_same_moves(playout, compiled->moves, compiled->count, "both paths list the same moves");
    hold(playout,
         paths_same_outcome(match_outcome(compiled->match), match_outcome(reference->match)),
         "both paths give the same outcome");
}

// Perft counts without listing, so it is a path of its own.
static void check_perft(Playout *playout) {
    Player *compiled = &playout->compiled;
    Move *spare = playout->session.spare_moves;
    const Position *position = match_position(compiled->match);
    int count = runner_moves(compiled->runner, position, spare);
    hold(playout, runner_perft(compiled->runner, position, 1) == (uint64_t)count,
         "perft 1 is the number of moves listed");
    if (count != compiled->count || random_below(&playout->seed, DEEP_PERFT_ODDS) != 0)
        return;
    uint64_t leaves = 0;
    for (int i = 0; i < count; i++) {
        runner_play(compiled->runner, position, &compiled->moves[i], compiled->after);
        leaves += (uint64_t)runner_moves(compiled->runner, compiled->after, spare);
    }
    hold(playout, runner_perft(compiled->runner, position, 2) == leaves,
         "perft 2 is the number of replies listed");
}

static void check_fen(Playout *playout) {
    Player *compiled = &playout->compiled, *reference = &playout->reference;
    Position *read = playout->session.spare;
    hold(playout,
         fen_read_text(compiled->runner, text_string(&playout->fen), read, &playout->diagnostics) &&
             playout->diagnostics.warnings == 0,
         "the FEN reads back without a warning");
    hold(playout, read->hash == position_fresh_hash(playout->rules, read),
         "a position that was read has the right hash");

    Text again = {0};
    fen_write(reference->runner, read, &again);
    hold(playout, strcmp(text_string(&again), text_string(&playout->fen)) == 0,
         "the FEN is written again as the same text");
    text_free(&again);

    runner_essence(compiled->runner, match_position(compiled->match), compiled->essence, NULL);
    runner_essence(reference->runner, read, reference->essence, NULL);
    hold(playout, position_equal(playout->rules, compiled->essence, reference->essence),
         "the FEN reads back to the same essence");

    // An end that looks at earlier positions is beyond a FEN, and so is the next roll of a die.
    read->seed = match_position(compiled->match)->seed;
    Move *moves = playout->session.spare_moves;
    int count = runner_moves(compiled->runner, read, moves);
    if (compiled->count > 0 ||
        runner_perft(compiled->runner, match_position(compiled->match), 1) == 0)
        hold_same_moves(playout, moves, count, "the FEN reads back to the same moves");
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void check_distinct(Playout *playout, bool san) {
    int count = playout->compiled.count;
    const char **names = calloc((size_t)count + 1, sizeof(const char *));
    cr_assert_not_null(names);
    for (int i = 0; i < count; i++)
        names[i] = san ? playout->spelt[i].san : playout->spelt[i].uci;
    qsort(names, (size_t)count, sizeof(const char *), compare_texts);
    for (int i = 1; i < count; i++) {
        playout->move = names[i];
        hold(playout, strcmp(names[i - 1], names[i]) != 0, "no two moves are spelt alike");
    }
    playout->move = NULL;
    free(names);
}

// Marks are the only part of a spelling that is compiled.
static void check_marks(Playout *playout) {
    Player *reference = &playout->reference;
    Spelt *plain = spell_all(reference->runner, match_position(reference->match), reference->moves,
                             reference->count, &playout->diagnostics);
    hold(playout, plain != NULL, "the reference path can spell every move");
    for (int i = 0; plain && playout->spelt && i < reference->count; i++) {
        playout->move = plain[i].san;
        hold(playout, strcmp(plain[i].san, playout->spelt[i].san) == 0, "both paths spell alike");
    }
    playout->move = NULL;
    free(plain);
}

static void check_position(Playout *playout) {
    Player *compiled = &playout->compiled;
    const Position *position = match_position(compiled->match);
    playout->move = NULL;
    text_clear(&playout->fen);
    hold(playout, session_fen(&playout->session, &playout->fen), "the FEN can be written");
    check_paths_agree(playout);
    check_perft(playout);
    check_fen(playout);
    free(playout->spelt);
    playout->spelt = spell_all(compiled->runner, position, compiled->moves, compiled->count,
                               &playout->diagnostics);
    hold(playout, playout->spelt != NULL, "every move can be spelt");
    if (playout->plies_left % 4 == 0)
        check_marks(playout);
    check_distinct(playout, true);
    check_distinct(playout, false);
}

static void check_reads_back(Playout *playout, const char *spelling, const Move *move) {
    playout->move = spelling;
    Reading reading = spell_read(playout->compiled.match, spelling);
    hold(playout, reading.verdict == VERDICT_LEGAL && move_compare(&reading.move, move) == 0,
         "the move reads back as itself");
}

static void check_move(Playout *playout, int index) {
    Player *compiled = &playout->compiled, *reference = &playout->reference;
    check_reads_back(playout, playout->spelt[index].uci, &compiled->moves[index]);
    check_reads_back(playout, playout->spelt[index].san, &compiled->moves[index]);
    runner_play(compiled->runner, match_position(compiled->match), &compiled->moves[index],
                compiled->after);
    runner_play(reference->runner, match_position(reference->match), &reference->moves[index],
                reference->after);
    hold(playout, position_equal(playout->rules, compiled->after, reference->after),
         "both paths reach the same position");
    hold(playout, compiled->after->hash == position_fresh_hash(playout->rules, compiled->after),
         "the hash that is kept up equals a fresh one");
}

// Moves of one sort have the same action, way and options, and all or none land on a man.
static uint64_t sort_of(const Move *move, Squares occupied) {
    bool lands_on_man = bitset_meets(occupied, bitset_of(move_target(move)));
    return (uint64_t)move->options << 32 | (uint64_t)move->action << 16 | (uint64_t)move->way << 8 |
           lands_on_man;
}

// Three times in four, each sort of move is as likely as any other, however few moves it has.
static int choose_move(Playout *playout) {
    const Player *player = &playout->compiled;
    if (random_below(&playout->seed, 4) == 0)
        return random_below(&playout->seed, player->count);
    Squares occupied = position_occupied(playout->rules, match_position(player->match));
    uint64_t salt = playout->seed, least = UINT64_MAX;
    int chosen = 0, alike = 0;
    for (int i = 0; i < player->count; i++) {
        uint64_t lot = random_mix(sort_of(&player->moves[i], occupied) ^ salt);
        if (lot < least) {
            least = lot;
            alike = 0;
        }
        if (lot == least && random_below(&playout->seed, ++alike) == 0)
            chosen = i;
    }
    return chosen;
}

static void check_undo(Playout *playout, int ply) {
    hold(playout,
         match_undo(playout->compiled.match) && match_plies(playout->compiled.match) == ply &&
             position_equal(playout->rules, match_position(playout->compiled.match),
                            playout->trail[ply]),
         "undo restores the position");
}

// The move is played, taken back and played again, so that the game goes on from what undo left.
static void play_move(Playout *playout, int index) {
    Player *compiled = &playout->compiled, *reference = &playout->reference;
    int ply = match_plies(compiled->match);
    Outcome outcome = match_outcome(compiled->match);
    position_copy(playout->rules, playout->trail[ply], match_position(compiled->match));
    hold(playout, match_play(compiled->match, &compiled->moves[index]), "the move can be played");
    match_outcome(compiled->match); // so that there is something to forget
    check_undo(playout, ply);
    paths_list_moves(compiled);
    hold_same_moves(playout, compiled->moves, compiled->count, "undo restores the moves");
    hold(playout, paths_same_outcome(match_outcome(compiled->match), outcome),
         "undo restores the outcome");
    hold(playout,
         match_play(compiled->match, &compiled->moves[index]) &&
             match_play(reference->match, &reference->moves[index]) &&
             position_equal(playout->rules, match_position(compiled->match), reference->after),
         "the match reaches the position that the move gives");
}

// Starts both players from the session's present position.
static void play_game(Playout *playout, int most_plies) {
    Player *compiled = &playout->compiled;
    position_copy(playout->rules, compiled->after, match_position(compiled->match));
    match_restart(compiled->match, compiled->after);
    match_restart(playout->reference.match, compiled->after);
    for (int ply = 0; playout->plies_left-- > 0; ply++) {
        check_position(playout);
        if (compiled->count == 0 || ply == most_plies)
            break;
        for (int i = 0; i < OTHER_MOVES_TRIED; i++)
            check_move(playout, choose_move(playout));
        int index = choose_move(playout);
        check_move(playout, index);
        play_move(playout, index);
    }
    for (int ply = match_plies(compiled->match) - 1; ply >= 0; ply--)
        check_undo(playout, ply);
}

// Games from the examples' positions get about as many plies as those from the set-up.
static void play_games(Playout *playout) {
    int examples = examples_count(playout->rules);
    int example = examples ? random_below(&playout->seed, examples) : 0;
    while (playout->plies_left > 0) {
        long before = playout->plies_left;
        hold(playout, session_restart(&playout->session, NULL), "the game can start");
        play_game(playout, PLIES_FROM_SETUP);
        long until = playout->plies_left - (before - playout->plies_left);
        while (examples > 0 && playout->plies_left > until && playout->plies_left > 0) {
            example = (example + 1) % examples;
            hold(playout, examples_reach(&playout->session, example), "the example can be set up");
            play_game(playout, PLIES_FROM_EXAMPLE);
        }
    }
}

static void open_playout(Playout *playout) {
    Session *session = &playout->session;
    support_open(session, playout->path, PATH_COMPILED, &playout->diagnostics);
    playout->rules = session->rules;
    Runner *reference = runner_new(session->game, PATH_REFERENCE);
    cr_assert_not_null(reference);
    playout->compiled = paths_seat(session->runner, session->match);
    playout->reference = paths_seat(reference, match_new(reference, session->setup));
    for (int i = 0; i < COUNT_OF(playout->trail); i++)
        playout->trail[i] = paths_new_position(playout->rules);
}

static void close_playout(Playout *playout) {
    for (int i = 0; i < COUNT_OF(playout->trail); i++)
        free(playout->trail[i]);
    match_free(playout->reference.match);
    runner_free(playout->reference.runner);
    paths_unseat(&playout->compiled);
    paths_unseat(&playout->reference);
    free(playout->spelt);
    text_free(&playout->fen);
    session_close(&playout->session);
    diagnostics_free(&playout->diagnostics);
}

ParameterizedTestParameters(properties, hold_in_random_games) {
    return support_games();
}

ParameterizedTest(SupportFile *file, properties, hold_in_random_games) {
    Playout playout = {.path = file->path};
    playout.seed = playout.first_seed = (uint64_t)support_setting("ROOKERY_TEST_SEED", USUAL_SEED);
    playout.plies_left = support_setting("ROOKERY_TEST_PLIES", USUAL_PLIES);
    open_playout(&playout);
    play_games(&playout);
    close_playout(&playout);
}
