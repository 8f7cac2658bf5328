// Moves under XBoard's protocol: hearing them, thinking, and claiming the result.
#include "cli/engine/xboard.h"

#include <inttypes.h>
#include <string.h>

enum { MATE_SCORE = 100000, HINT_NODES = 50000 };

// Commands that are obeyed while it thinks, and those that make it give up its move.
#define PASSING "post nopost time otim draw lift put hover . computer name rating"
#define CANCELLING "force new quit result setboard variant undo remove analyze playother"

typedef struct Thought {
    XBoard *xboard;
    bool is_idle; // it is pondering or analysing, and will not move
    bool stopped, cancelled;
    size_t scanned; // the input before this waits for the search to end
    Text line;
} Thought;

// Returns whether the line is dealt with.
static bool interject(Thought *thought, const char *line) {
    if (!*line || words_start_among(line, PASSING)) {
        xboard_obey(thought->xboard, line);
        return true;
    }
    thought->cancelled = thought->is_idle || words_start_among(line, CANCELLING);
    thought->stopped = thought->cancelled || words_start_with(line, "?");
    return false;
}

// A `ping` or a move waits for its own move, and so does all that follows.
static bool should_stop(void *context) {
    Thought *thought = context;
    Link *link = &thought->xboard->player->link;
    link_listen(link, false);
    for (size_t end = thought->scanned; !thought->stopped && link_peek(link, &end, &thought->line);
         end = thought->scanned) {
        const char *line = text_string(&thought->line);
        if (!thought->is_idle && words_start_among(line, "ping usermove go"))
            break;
        if (interject(thought, line))
            link_drop(link, thought->scanned, end);
        else
            thought->scanned = end;
    }
    return thought->stopped || link->console->broken || (thought->is_idle && link->ended);
}

static void tell_progress(void *context, const Finding *finding) {
    Thought *thought = context;
    XBoard *xboard = thought->xboard;
    if (thought->is_idle ? !xboard->analyses : !xboard->posts)
        return;
    Text line = {0};
    player_write_line(xboard->player, finding, MAX_SEARCH_DEPTH, portrait_move, &xboard->portrait,
                      &line);
    int mate = finding_mate_moves(finding);
    int score = mate ? mate + (mate > 0 ? MATE_SCORE : -MATE_SCORE) : finding->score;
    link_say(&xboard->player->link, "%d %d %" PRId64 " %" PRIu64 "%s", finding->depth, score,
             finding->milliseconds / 10, finding->nodes, text_string(&line));
    text_free(&line);
}

// Returns whether the search was left to give an answer.
static bool think(XBoard *xboard, Effort effort, bool is_idle, Finding *finding) {
    Thought thought = {.xboard = xboard, .is_idle = is_idle};
    effort.seed = xboard->variety;
    effort.stop = should_stop;
    effort.progress = tell_progress;
    effort.context = &thought;
    if (!player_think(xboard->player, effort, finding)) {
        xboard_alert(xboard);
        xboard->side = NOBODY;
    }
    text_free(&thought.line);
    return !thought.cancelled;
}

static int64_t allowance(const XBoard *xboard) {
    if (xboard->move_time)
        return xboard->move_time - xboard->move_time / 10;
    int64_t made = (match_plies(xboard->player->session.match) - xboard->period_start) / 2;
    int64_t to_go = xboard->period ? xboard->period - (made > 0 ? made : 0) % xboard->period : 0;
    int64_t time =
        search_milliseconds(xboard->left > 0 ? xboard->left : 1, xboard->increment, (int)to_go);
    return time > 0 ? time : 1;
}

static bool claim_result(XBoard *xboard) {
    Player *player = xboard->player;
    Outcome outcome = match_outcome(player->session.match);
    if (!outcome.end)
        return false;
    char *says = arena_strdup(&player->scratch, outcome.end->label.says);
    for (char *at = strpbrk(says, "{}"); at; at = strpbrk(at, "{}"))
        *at = *at == '{' ? '(' : ')';
    link_say(&player->link, "%s {%s}", outcome_score(outcome), says);
    return true;
}

static void make_move(XBoard *xboard, const Finding *finding) {
    Player *player = xboard->player;
    Session *session = &player->session;
    const Position *position = match_position(session->match);
    Move move;
    if (!player_read_move(player, player_uci(player, position, finding->line), &move)) {
        xboard_alert(xboard);
        return;
    }
    const char *text = portrait_move(&xboard->portrait, position, &move);
    if (!session_play(session, &move)) {
        xboard_alert(xboard);
        return;
    }
    xboard->score = finding->score;
    xboard->left += xboard->increment - finding->milliseconds;
    Outcome outcome = match_outcome(session->match);
    if (outcome.end && outcome.end->advisory && outcome.winner == NOBODY)
        link_say(&player->link, "offer draw");
    while (*text) {
        size_t length = strcspn(text, ",");
        length += text[length] == ',';
        link_say(&player->link, "move %.*s", (int)length, text);
        text += length;
    }
    claim_result(xboard);
}

void xboard_act(XBoard *xboard) {
    Player *player = xboard->player;
    Match *match = player->session.match;
    bool is_due = xboard->is_due;
    xboard->is_due = false;
    if (!player->has_position)
        return;
    Finding finding;
    if (is_due && match_position(match)->turn == xboard->side && !claim_result(xboard)) {
        Effort effort = {.depth = (int)xboard->depth, .milliseconds = allowance(xboard)};
        if (think(xboard, effort, false, &finding) && finding.length > 0)
            make_move(xboard, &finding);
    }
    // Pondering fills the searcher's table with the replies to every move.
    bool ponders = xboard->ponders && match_position(match)->turn == side_other(xboard->side) &&
                   match_plies(match) > 0 && !match_outcome(match).end;
    if (xboard->analyses || ponders)
        think(xboard, (Effort){.depth = (int)xboard->depth}, true, &finding);
}

bool xboard_hear_move(XBoard *xboard, const char *text) {
    Player *player = xboard->player;
    Move move;
    if (!player_require_position(player) ||
        !player_read_move(player, portrait_read_move(&xboard->portrait, text), &move)) {
        // XBoard takes the first closing bracket for the end of the reason.
        char *reason = arena_strdup(&player->scratch, player_complaint(player));
        for (char *at = strpbrk(reason, "()"); at; at = strpbrk(at, "()"))
            *at = *at == '(' ? '[' : ']';
        link_say(&player->link, "Illegal move (%s): %s", reason, text);
        return true;
    }
    if (!session_play(&player->session, &move))
        return false;
    // A game that is being entered may go on past an end that is only advisory.
    Outcome outcome = match_outcome(player->session.match);
    xboard->is_due = !outcome.end || outcome.end->advisory;
    if (!xboard->is_due && !xboard->analyses)
        claim_result(xboard);
    return true;
}

bool xboard_hint(XBoard *xboard, const char *rest) {
    (void)rest;
    Player *player = xboard->player;
    Finding finding;
    if (!player_think(player, (Effort){.depth = (int)xboard->depth, .nodes = HINT_NODES}, &finding))
        return false;
    Text move = {0};
    player_write_line(player, &finding, 1, portrait_move, &xboard->portrait, &move);
    if (move.length > 0)
        link_say(&player->link, "Hint:%s", text_string(&move));
    text_free(&move);
    return true;
}
