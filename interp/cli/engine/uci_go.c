// UCI's `go`: its limits, and listening while the search runs.
#include "base/clock.h"
#include "cli/engine/uci.h"
#include "tools/perft.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef enum Limit {
    WHITE_TIME,
    BLACK_TIME,
    WHITE_INCREMENT,
    BLACK_INCREMENT,
    MOVES_TO_GO,
    DEPTH,
    NODES,
    MATE,
    MOVE_TIME,
    PERFT,
    LIMIT_COUNT
} Limit;

static const struct {
    const char *name;
    int64_t least, most;
} limits[LIMIT_COUNT] = {
    {"wtime", -MOST_MILLISECONDS, MOST_MILLISECONDS},
    {"btime", -MOST_MILLISECONDS, MOST_MILLISECONDS},
    {"winc", 0, MOST_MILLISECONDS},
    {"binc", 0, MOST_MILLISECONDS},
    {"movestogo", 0, MAX_NUMBER},
    {"depth", 0, MAX_NUMBER},
    {"nodes", 0, INT64_MAX},
    {"mate", 1, MAX_NUMBER},
    {"movetime", 0, MOST_MILLISECONDS},
    {"perft", 0, MAX_PERFT_DEPTH},
};

enum { MATE_SPARE_PLIES = 4 }; // as the search looks less deeply at unlikely moves

typedef struct Go {
    Uci *uci;
    Player *player;
    bool given[LIMIT_COUNT];
    int64_t values[LIMIT_COUNT];
    LIST(Move) among;
    bool infinite, ponders, is_unlimited, stopped, found_mate;
    int64_t allowance; // milliseconds, or 0
    int64_t deadline;  // after a `ponderhit`, or 0
    size_t scanned;    // the input before this waits for the search to end
    Text line;
} Go;

static Limit limit_named(const char *line) {
    Limit limit = 0;
    while (limit < LIMIT_COUNT && !words_start_with(line, limits[limit].name))
        limit++;
    return limit;
}

static bool read_among(Go *go, const char **rest) {
    Arena *arena = &go->player->scratch;
    while (**rest && limit_named(*rest) == LIMIT_COUNT &&
           !words_start_among(*rest, "infinite ponder")) {
        Move move;
        if (!player_read_move(go->player, words_next(arena, rest), &move))
            uci_complain(go->uci);
        else
            LIST_PUSH(arena, go->among, move);
    }
    return go->among.count > 0 || player_refuse(go->player, "`searchmoves` has no legal move.");
}

static bool read_limit(Go *go, const char **rest) {
    Player *player = go->player;
    Limit limit = limit_named(*rest);
    const char *name = words_next(&player->scratch, rest);
    if (limit == LIMIT_COUNT) {
        player_refuse(player, "`go` has no use for `%s`.", name);
        uci_complain(go->uci);
        return true;
    }
    const char *value = words_next(&player->scratch, rest);
    go->given[limit] = true;
    return words_number(value, limits[limit].least, limits[limit].most, &go->values[limit]) ||
           player_refuse(player,
                         "`%s` needs a whole number from %" PRId64 " to %" PRId64 ", not `%s`.",
                         name, limits[limit].least, limits[limit].most, value);
}

static bool read_go(Go *go, const char *rest) {
    while (*rest) {
        if (words_take(&rest, "infinite"))
            go->infinite = true;
        else if (words_take(&rest, "ponder"))
            go->ponders = true;
        else if (!(words_take(&rest, "searchmoves") ? read_among(go, &rest)
                                                    : read_limit(go, &rest)))
            return false;
    }
    return true;
}

static bool count_leaves(Go *go) {
    Player *player = go->player;
    Session *session = &player->session;
    PerftTask task = {.depth = (int)go->values[PERFT], .threads = 1, .path = PATH_COMPILED};
    int count = 0;
    uint64_t *leaves = task.depth ? perft_by_move(session, task, &count) : NULL;
    if (task.depth && !leaves)
        return false;
    uint64_t total = task.depth == 0;
    for (int i = 0; leaves && i < count; i++) {
        const Move *move = &match_moves(session->match, &count)[i];
        link_say(&player->link, "%s: %" PRIu64,
                 player_uci(player, match_position(session->match), move), leaves[i]);
        total += leaves[i];
    }
    free(leaves);
    link_say(&player->link, "%s", "");
    link_say(&player->link, "Nodes searched: %" PRIu64, total);
    link_say(&player->link, "%s", "");
    return session_sound(session);
}

// Returns whether the line is dealt with.
static bool interject(Go *go, const char *line) {
    if (words_start_with(line, "isready")) {
        link_say(&go->player->link, "readyok");
    } else if (words_start_with(line, "ponderhit") && go->ponders) {
        go->ponders = false;
        go->deadline = go->allowance ? clock_milliseconds() + go->allowance : 0;
    } else {
        go->stopped = words_start_among(line, "stop quit");
        return words_start_with(line, "stop");
    }
    return true;
}

// What follows another `go` is for that search. If this one has no end, that or the end of input
// ends it.
static void hear(Go *go, bool waits) {
    Link *link = &go->player->link;
    link_listen(link, waits);
    bool is_last_word = link->ended;
    for (size_t end = go->scanned; !go->stopped && link_peek(link, &end, &go->line);
         end = go->scanned) {
        if (words_start_with(text_string(&go->line), "go")) {
            is_last_word = true;
            break;
        }
        if (interject(go, text_string(&go->line)))
            link_drop(link, go->scanned, end);
        else
            go->scanned = end;
    }
    if (link->console->broken ||
        (is_last_word && (go->infinite || go->ponders || go->is_unlimited)))
        go->stopped = true;
}

static bool should_stop(void *context) {
    Go *go = context;
    hear(go, false);
    return go->stopped || go->found_mate || (go->deadline && clock_milliseconds() >= go->deadline);
}

static void tell_progress(void *context, const Finding *finding) {
    Go *go = context;
    Text line = {0};
    player_write_line(go->player, finding, MAX_SEARCH_DEPTH, player_uci, go->player, &line);
    int mate = finding_mate_moves(finding);
    uint64_t time = finding->milliseconds > 0 ? (uint64_t)finding->milliseconds : 1;
    link_say(&go->player->link,
             "info depth %d score %s %d nodes %" PRIu64 " nps %" PRIu64 " time %" PRId64 " pv%s",
             finding->depth, mate ? "mate" : "cp", mate ? mate : finding->score, finding->nodes,
             finding->nodes * 1000 / time, finding->milliseconds, text_string(&line));
    go->found_mate = mate > 0 && mate <= go->values[MATE];
    text_free(&line);
}

// The lesser of a limit, where 0 is none, and a value that counts as at least 1.
static int64_t tighter(int64_t limit, int64_t value) {
    value = value < 1 ? 1 : value;
    return limit && limit < value ? limit : value;
}

static Effort plan(Go *go) {
    Side turn = match_position(go->player->session.match)->turn;
    Limit clock = turn == WHITE ? WHITE_TIME : BLACK_TIME;
    int64_t increment = go->values[turn == WHITE ? WHITE_INCREMENT : BLACK_INCREMENT];
    if (go->given[clock])
        go->allowance = tighter(0, search_milliseconds(tighter(0, go->values[clock]), increment,
                                                       (int)go->values[MOVES_TO_GO]));
    if (go->given[MOVE_TIME])
        go->allowance = tighter(go->allowance, go->values[MOVE_TIME]);
    int64_t depth = go->given[DEPTH] ? tighter(MAX_SEARCH_DEPTH, go->values[DEPTH]) : 0;
    if (go->given[MATE] && !depth)
        depth = tighter(MAX_SEARCH_DEPTH, 2 * go->values[MATE] + MATE_SPARE_PLIES);
    go->is_unlimited = !go->allowance && !depth && !go->given[NODES];
    return (Effort){.depth = (int)depth,
                    .nodes = go->given[NODES] ? (uint64_t)tighter(0, go->values[NODES]) : 0,
                    .milliseconds = go->ponders || go->infinite ? 0 : go->allowance,
                    .among = go->among.items,
                    .among_count = go->among.count,
                    .stop = should_stop,
                    .progress = tell_progress,
                    .context = go};
}

static void tell_end(Player *player) {
    Outcome outcome = match_outcome(player->session.match);
    bool has_lost = outcome.end && outcome.winner != NOBODY &&
                    outcome.winner != match_position(player->session.match)->turn;
    if (outcome.end)
        link_say(&player->link, "info string %s %s", outcome_score(outcome),
                 outcome.end->label.says);
    if (has_lost || !outcome.end || outcome.winner == NOBODY)
        link_say(&player->link, "info depth 0 score %s 0", has_lost ? "mate" : "cp");
}

static void search(Go *go, Finding *finding) {
    if (!player_think(go->player, plan(go), finding))
        uci_complain(go->uci);
    else if (finding->length == 0)
        tell_end(go->player);
    for (bool waits = false; !go->stopped && (go->infinite || go->ponders); waits = true)
        hear(go, waits);
    if (finding->length > 0)
        tell_progress(go, finding);
}

static void tell_best(Player *player, const Finding *finding) {
    Text line = {0};
    if (finding->length > 0)
        player_write_line(player, finding, 2, player_uci, player, &line);
    const char *reply = line.length ? text_string(&line) + 1 : "(none)";
    const char *best = words_next(&player->scratch, &reply);
    // Where a side may move twice, or dice fall, the line's second move need not be a reply.
    if (*reply && (player->session.rules->keeps_turns || player->session.rules->has_chance))
        reply = "";
    link_say(&player->link, "bestmove %s%s%s", best, *reply ? " ponder " : "", reply);
    text_free(&line);
}

bool uci_go(Uci *uci, const char *rest) {
    Go go = {.uci = uci, .player = uci->player};
    bool is_sound = player_require_position(go.player) && read_go(&go, rest);
    if (go.given[PERFT] || words_start_with(rest, "perft"))
        return is_sound && count_leaves(&go);
    Finding finding = {0};
    if (is_sound)
        search(&go, &finding);
    else
        uci_complain(uci);
    tell_best(go.player, &finding);
    text_free(&go.line);
    return true;
}
