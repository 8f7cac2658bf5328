// What the files that speak XBoard's protocol share.
#pragma once

#include "cli/engine/portrait.h"

typedef struct XBoard {
    Player *player;
    Portrait portrait;
    Side side; // that it plays; NOBODY in force mode
    bool analyses, ponders, posts, quits;
    bool is_due;       // `go` or a move has come, so it is to move if that is its turn
    uint64_t variety;  // added to the seed after `random`
    int64_t depth;     // or 0
    int64_t move_time; // or 0 for the clock. All times are in milliseconds
    int64_t base, increment, period, period_start, left;
    int score;  // of its last move
    Text begun; // the part of a move that the user has entered
} XBoard;

// xboard.c. Obeys a line, which may come in the middle of a search.
void xboard_obey(XBoard *xboard, const char *line);
// Sends the error that has been reported, for the user to see.
void xboard_alert(XBoard *xboard);

// xboard_play.c. Those that take what follows a command's name return false after an error.
bool xboard_hear_move(XBoard *xboard, const char *text);
bool xboard_hint(XBoard *xboard, const char *rest);
// Moves if it is its turn, and then ponders or analyses until the GUI speaks.
void xboard_act(XBoard *xboard);

// xboard_marks.c
bool xboard_lift(XBoard *xboard, const char *square);
bool xboard_put(XBoard *xboard, const char *square);

// xboard_setup.c
bool xboard_send_features(XBoard *xboard, const char *version);
bool xboard_new(XBoard *xboard, const char *rest);
bool xboard_variant(XBoard *xboard, const char *name);
bool xboard_set_board(XBoard *xboard, const char *fen);
bool xboard_level(XBoard *xboard, const char *rest);
bool xboard_move_time(XBoard *xboard, const char *seconds);
bool xboard_option(XBoard *xboard, const char *setting);
bool xboard_number(XBoard *xboard, const char *text, int64_t least, int64_t most, int64_t *number);
