// The computer opponent, through the library.
#include "api/handles.h"
#include "search/search.h"

#include <inttypes.h>
#include <stdlib.h>

enum { USUAL_MILLISECONDS = 1000 };

struct rookery_searcher {
    const Game *game;
    Searcher *searcher;
    Effort effort;
    Finding finding;
};

rookery_searcher *rookery_searcher_new(const rookery_game *game, size_t table_bytes,
                                       rookery_diagnostics *diagnostics) {
    Diagnostics found = {0};
    rookery_searcher *searcher = calloc(1, sizeof *searcher);
    bool made = api_is_allocated(searcher, &found) && api_is_given(game, "game", &found);
    if (made) {
        searcher->game = game->game;
        searcher->searcher =
            searcher_new(game->game, table_bytes ? table_bytes : USUAL_TABLE_BYTES);
        made = api_is_allocated(searcher->searcher, &found);
    }
    if (api_hand_over(&found, diagnostics, made))
        return searcher;
    rookery_searcher_free(searcher);
    return NULL;
}

void rookery_searcher_free(rookery_searcher *searcher) {
    if (searcher)
        searcher_free(searcher->searcher);
    free(searcher);
}

static bool is_within(int64_t value, int64_t most, const char *what, Diagnostics *found) {
    if (value >= 0 && value <= most)
        return true;
    report_error(found, "bad-call", (Span){0}, "%s must be from 0 to %" PRId64 ", not %" PRId64 ".",
                 what, most, value);
    return false;
}

static bool set(Effort *effort, rookery_setting setting, int64_t value, Diagnostics *found) {
    switch (setting) {
    case ROOKERY_SEARCH_LEVEL:
        effort->level = (int)value;
        return is_within(value, MAX_LEVEL, "The level", found);
    case ROOKERY_SEARCH_DEPTH:
        effort->depth = (int)value;
        return is_within(value, MAX_SEARCH_DEPTH, "The depth", found);
    case ROOKERY_SEARCH_NODES:
        effort->nodes = (uint64_t)value;
        return is_within(value, INT64_MAX, "The number of nodes", found);
    case ROOKERY_SEARCH_MILLISECONDS:
        effort->milliseconds = value;
        return is_within(value, INT64_MAX, "The time", found);
    case ROOKERY_SEARCH_SEED:
        effort->seed = (uint64_t)value;
        return true;
    }
    report_error(found, "bad-call", (Span){0}, "There is no setting %d.", (int)setting);
    return false;
}

bool rookery_searcher_set(rookery_searcher *searcher, rookery_setting setting, int64_t value,
                          rookery_diagnostics *diagnostics) {
    Diagnostics found = {0};
    Effort effort = searcher->effort;
    bool valid = set(&effort, setting, value, &found);
    if (valid)
        searcher->effort = effort;
    return api_hand_over(&found, diagnostics, valid);
}

void rookery_searcher_set_stop(rookery_searcher *searcher, bool (*stop)(void *context),
                               void *context) {
    searcher->effort.stop = stop;
    searcher->effort.context = context;
}

static bool is_endless(const Effort *effort) {
    return (effort->level == 0 || effort->level == MAX_LEVEL) && !effort->depth && !effort->nodes &&
           !effort->milliseconds && !effort->stop;
}

static int choose(rookery_searcher *searcher, const rookery_match *match, Diagnostics *found) {
    if (match->session.game != searcher->game) {
        report_error(found, "bad-call", (Span){0}, "The match is not of the searcher's game.");
        return -1;
    }
    Effort effort = searcher->effort;
    if (is_endless(&effort))
        effort.milliseconds = USUAL_MILLISECONDS;
    Finding finding;
    if (!searcher_choose(searcher->searcher, match->session.match, &effort, &finding, found))
        return -1;
    if (finding.length == 0) {
        report_error(found, "bad-call", (Span){0}, "There is no legal move to choose.");
        return -1;
    }
    searcher->finding = finding;
    return api_move_index(match, &finding.line[0]);
}

int rookery_searcher_choose(rookery_searcher *searcher, const rookery_match *match,
                            rookery_diagnostics *diagnostics) {
    Diagnostics found = {0};
    int index = api_is_given(match, "match", &found) ? choose(searcher, match, &found) : -1;
    api_hand_over(&found, diagnostics, index >= 0);
    return index;
}

int rookery_searcher_score(const rookery_searcher *searcher) {
    return searcher->finding.score;
}

int rookery_searcher_wins_in(const rookery_searcher *searcher) {
    return searcher->finding.wins_in;
}

int rookery_searcher_depth(const rookery_searcher *searcher) {
    return searcher->finding.depth;
}

uint64_t rookery_searcher_nodes(const rookery_searcher *searcher) {
    return searcher->finding.nodes;
}
