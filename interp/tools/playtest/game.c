// Plays one game of a playtest. It depends on nothing but the rules, the settings and its number.
#include "base/random.h"
#include "tools/opponent.h"
#include "tools/playtest/parts.h"
#include "tools/record.h"

enum {
    OPENING_TRIES = 6,
    OPENING_MARGIN = 50, // what a random move may give away; the weakest man is worth about 100
    OPENING_LEVEL = 5,   // with secrets: it misjudges moves by about as much
    MAX_INPUTS_A_MOVE = 2000,
};

typedef struct Bout {
    const Playtest *playtest;
    Session *session;
    Searcher *searcher;
    uint64_t seed;
    GameLog log;
    Outcome outcome;
    PgnGame pgn;
} Bout;

static bool is_stopped(void *context) {
    const Bout *bout = context;
    return playtest_stopped(bout->playtest);
}

static uint64_t draw_seed(Bout *bout) {
    bout->seed = random_mix(bout->seed);
    return random_mix(~bout->seed);
}

static Effort effort_of(Bout *bout) {
    return (Effort){.nodes = (uint64_t)bout->playtest->settings.nodes,
                    .seed = draw_seed(bout),
                    .stop = is_stopped,
                    .context = bout};
}

// Among all the moves if `only` is NULL.
static bool search(Bout *bout, const Move *only, Finding *finding) {
    Effort effort = effort_of(bout);
    effort.among = only;
    effort.among_count = only != NULL;
    return searcher_choose(bout->searcher, bout->session->match, &effort, finding,
                           bout->session->diagnostics);
}

// Replaces the best move with a random one that is nearly as good, if a few tries find one.
static bool vary(Bout *bout, Finding *best) {
    int count = 0;
    const Move *moves = match_moves(bout->session->match, &count);
    for (int i = 0; i < OPENING_TRIES && count > 1 && !best->wins_in; i++) {
        const Move *move = &moves[random_below(&bout->seed, count)];
        Finding finding;
        if (move_compare(move, best->line) == 0)
            break;
        if (!search(bout, move, &finding))
            return false;
        if (finding.wins_in >= 0 && finding.score >= best->score - OPENING_MARGIN) {
            best->line[0] = *move;
            break;
        }
    }
    return true;
}

static bool goes_on(Bout *bout) {
    return !bout->outcome.end && !is_stopped(bout) &&
           match_plies(bout->session->match) < bout->playtest->settings.max_plies;
}

static bool play_openly(Bout *bout) {
    Session *session = bout->session;
    searcher_forget(bout->searcher);
    bool sound = session_outcome(session, &bout->outcome);
    while (sound && goes_on(bout)) {
        Finding finding;
        if (!search(bout, NULL, &finding))
            return false;
        if (!finding.length)
            break;
        sound = (match_plies(session->match) >= OPENING_PLIES || vary(bout, &finding)) &&
                session_play(session, finding.line) && session_outcome(session, &bout->outcome);
    }
    return sound && record_of_match(session, &bout->pgn);
}

// Ends early if the side to act runs out of things to try.
static bool hear_players(Bout *bout, Referee *referee, Opponent *const players[2], Text *inputs) {
    bout->outcome = referee_outcome(referee);
    for (int tries = 0; tries < MAX_INPUTS_A_MOVE && goes_on(bout);) {
        Opponent *player = players[referee_turn(referee)];
        Effort effort = effort_of(bout);
        effort.level = referee_plies(referee) < OPENING_PLIES ? OPENING_LEVEL : MAX_LEVEL;
        const char *input = opponent_input(player, referee, &effort);
        Ruling ruling;
        if (!input || !*input)
            return input != NULL;
        if (!referee_hear(referee, input, &ruling))
            return false;
        if (ruling.heard != HEARD_REFUSED)
            text_printf(inputs, "%s\n", input);
        opponent_learn(player, &ruling);
        tries = ruling.heard == HEARD_MOVE ? 0 : tries + 1;
        bout->outcome = referee_outcome(referee);
    }
    return true;
}

static bool play_secretly(Bout *bout) {
    Session *session = bout->session;
    const Rules *rules = session->rules;
    Opponent *players[2] = {0};
    for (Side side = WHITE; side <= BLACK; side++)
        players[side] = opponent_new(session, PLAYING_BY_SEARCH, draw_seed(bout));
    Referee *referee = players[WHITE] && players[BLACK] ? referee_open(session) : NULL;
    Text inputs = {0};
    bool played = referee && hear_players(bout, referee, players, &inputs) &&
                  session_had_memory(session, !inputs.failed) &&
                  record_of_inputs(session, 0, text_string(&inputs), &bout->pgn);
    for (int entry = rules->rules.count; played && entry < entry_count(rules); entry++)
        bout->log.counts.fired[entry] = referee_times_done(referee, entry_duty(rules, entry));
    text_free(&inputs);
    referee_close(referee);
    opponent_free(players[WHITE]);
    opponent_free(players[BLACK]);
    return played;
}

static bool set_up(Bout *bout) {
    Session *session = bout->session;
    int starts = session->rules->starts.count;
    uint64_t start_seed = draw_seed(bout);
    uint64_t dice_seed = draw_seed(bout) >> 32;
    if (starts > 0)
        session->start = random_below(&start_seed, starts);
    return session_had_memory(session, counts_open(&bout->log.counts, session->rules)) &&
           session_choose_seed(session, session->rules->has_chance ? dice_seed : 0) &&
           session_restart(session, NULL);
}

static char *write_down(Bout *bout) {
    const Rules *rules = bout->session->rules;
    GameLog *log = &bout->log;
    log->end = bout->outcome.end ? (int)(bout->outcome.end - rules->ends.items) : NO_END;
    log->winner = (int)(bout->outcome.end ? bout->outcome.winner : NOBODY);
    log->plies = match_plies(bout->session->match);
    pgn_set_tag(&bout->pgn, "Event", "Playtest");
    pgn_set_tag(&bout->pgn, "Round", arena_printf(&bout->pgn.arena, "%d", log->number));
    pgn_set_tag(&bout->pgn, "White", "Rookery");
    pgn_set_tag(&bout->pgn, "Black", "Rookery");
    pgn_write(&bout->pgn, &log->pgn);
    char *line = log->pgn.failed ? NULL : game_log_write(log);
    session_had_memory(bout->session, line != NULL);
    return line;
}

static bool lay_court(Court *court, Game *game, Diagnostics *diagnostics) {
    if (!session_open(&court->session, game, PATH_COMPILED, diagnostics))
        return false;
    if (game->rules->secrets)
        return true;
    court->searcher = searcher_new(game, PLAYTEST_TABLE_BYTES);
    return session_had_memory(&court->session, court->searcher != NULL);
}

char *court_play(Court *court, const Playtest *playtest, int series, int number,
                 Diagnostics *diagnostics) {
    Game *game = playtest->series[series].session->game;
    if (!court->session.game && !lay_court(court, game, diagnostics))
        return NULL;
    Bout bout = {.playtest = playtest,
                 .session = &court->session,
                 .searcher = court->searcher,
                 .seed = random_mix((uint64_t)playtest->settings.seed) + (uint64_t)number,
                 .log = {.series = series, .number = number}};
    bool played = set_up(&bout) &&
                  (game->rules->secrets ? play_secretly(&bout) : play_openly(&bout)) &&
                  !is_stopped(&bout) && game_log_count(bout.session, draw_seed(&bout), &bout.log);
    char *line = played ? write_down(&bout) : NULL;
    pgn_free(&bout.pgn);
    game_log_close(&bout.log);
    return line;
}

void court_close(Court *court) {
    searcher_free(court->searcher);
    court->session.game = NULL; // it is borrowed
    session_close(&court->session);
}
