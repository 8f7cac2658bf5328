// XBoard's protocol, version 2: its commands.
#include "cli/engine/xboard.h"

#include <string.h>
#include <time.h>

enum { USUAL_PERIOD = 40, USUAL_BASE = 300000, DRAW_SCORE = -150 };

// These tell it what it has no need to know, or come when there is nothing left to do.
#define NOTICES "xboard accepted rejected otim computer name rating ics hover ? ."

void xboard_alert(XBoard *xboard) {
    link_say(&xboard->player->link, "tellusererror %s", player_complaint(xboard->player));
}

static bool ping(XBoard *xboard, const char *rest) {
    link_say(&xboard->player->link, "pong %s", rest);
    return true;
}

static bool play_side(XBoard *xboard, bool to_move) {
    if (!player_require_position(xboard->player))
        return false;
    Side turn = match_position(xboard->player->session.match)->turn;
    xboard->side = to_move ? turn : side_other(turn);
    xboard->analyses = false;
    xboard->is_due = to_move;
    return true;
}

static bool take_back(XBoard *xboard, int plies) {
    Player *player = xboard->player;
    if (!player->has_position || match_plies(player->session.match) < plies)
        return player_refuse(player, "command not legal now");
    while (plies-- > 0)
        match_undo(player->session.match);
    return true;
}

static bool set_depth(XBoard *xboard, const char *rest) {
    if (!xboard_number(xboard, rest, 1, MAX_NUMBER, &xboard->depth))
        return false;
    xboard->depth = xboard->depth < MAX_SEARCH_DEPTH ? xboard->depth : MAX_SEARCH_DEPTH;
    return true;
}

static bool set_time(XBoard *xboard, const char *rest) {
    int64_t hundredths = 0;
    if (!xboard_number(xboard, rest, -MAX_NUMBER, MAX_NUMBER, &hundredths))
        return false;
    xboard->left = hundredths * 10;
    return true;
}

// It is a bound, so there is no harm in using less.
static bool set_memory(XBoard *xboard, const char *rest) {
    int64_t megabytes = 0;
    if (!xboard_number(xboard, rest, 1, MAX_NUMBER, &megabytes))
        return false;
    player_set_megabytes(xboard->player, megabytes < MOST_MEGABYTES ? megabytes : MOST_MEGABYTES);
    return true;
}

static bool consider_draw(XBoard *xboard, const char *rest) {
    (void)rest;
    if (xboard->score <= DRAW_SCORE)
        link_say(&xboard->player->link, "offer draw");
    return true;
}

static bool show_book(XBoard *xboard, const char *rest) {
    (void)rest;
    link_say(&xboard->player->link, " " ENGINE_NAME " has no opening book.");
    link_say(&xboard->player->link, "%s", "");
    return true;
}

static const struct {
    const char *name;
    bool (*obey)(XBoard *xboard, const char *rest);
} commands[] = {
    {"protover", xboard_send_features},
    {"new", xboard_new},
    {"variant", xboard_variant},
    {"setboard", xboard_set_board},
    {"usermove", xboard_hear_move},
    {"level", xboard_level},
    {"st", xboard_move_time},
    {"sd", set_depth},
    {"time", set_time},
    {"memory", set_memory},
    {"option", xboard_option},
    {"ping", ping},
    {"draw", consider_draw},
    {"hint", xboard_hint},
    {"bk", show_book},
    {"lift", xboard_lift},
    {"put", xboard_put},
};

// Returns whether the line is a command that switches something.
static bool switch_mode(XBoard *xboard, const char *line) {
    if (words_start_among(line, "post nopost")) {
        xboard->posts = words_start_with(line, "post");
    } else if (words_start_among(line, "hard easy")) {
        xboard->ponders = words_start_with(line, "hard");
    } else if (words_start_among(line, "force result analyze exit")) {
        xboard->side = NOBODY;
        if (words_start_among(line, "analyze exit"))
            xboard->analyses = words_start_with(line, "analyze");
    } else if (words_start_with(line, "random")) {
        xboard->variety = xboard->variety ? 0 : (uint64_t)time(NULL);
    } else if (words_start_with(line, "quit")) {
        xboard->quits = true;
    } else {
        return false;
    }
    return true;
}

static bool dispatch(XBoard *xboard, const char *line) {
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (words_take(&line, commands[i].name))
            return commands[i].obey(xboard, line);
    if (words_start_among(line, "go playother"))
        return play_side(xboard, words_start_with(line, "go"));
    if (words_start_among(line, "undo remove"))
        return take_back(xboard, words_start_with(line, "undo") ? 1 : 2);
    if (!*line || switch_mode(xboard, line) || words_start_among(line, NOTICES))
        return true;
    // A GUI that rejects the `usermove` feature sends a move alone.
    if (!strchr(line, ' ') && strpbrk(line, "0123456789-"))
        return xboard_hear_move(xboard, line);
    return player_refuse(xboard->player, "unknown command");
}

void xboard_obey(XBoard *xboard, const char *line) {
    Player *player = xboard->player;
    if (!dispatch(xboard, line))
        link_say(&player->link, "Error (%s): %s", player_complaint(player), line);
}

void xboard_converse(Player *player, Text *line) {
    XBoard xboard = {.player = player, .period = USUAL_PERIOD, .base = USUAL_BASE};
    xboard_new(&xboard, "");
    do {
        xboard_obey(&xboard, text_string(line));
        if (!xboard.quits)
            xboard_act(&xboard);
        arena_free(&player->scratch);
        diagnostics_free(&player->trouble);
    } while (!xboard.quits && link_take(&player->link, line));
    text_free(&xboard.begun);
}
