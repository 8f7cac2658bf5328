// A pair of game clocks. All times are in milliseconds.
#pragma once

#include "base/text.h"
#include "lang/board.h"

// Zeroed, there are none.
typedef struct Clocks {
    int64_t allowed, increment;
    int64_t left[2]; // when they last stopped
    bool fallen[2];
    bool running;
    Side side; // whose runs
    int64_t since;
} Clocks;

// Reads a decimal number of `unit`s from the start of a text. Returns what follows, or NULL.
const char *clocks_read_time(const char *text, int64_t unit, int64_t *time);
// Reads "5+3" or "5": a number of `unit`s for the game, and seconds for each turn.
bool clocks_read(Clocks *clocks, const char *text, int64_t unit);

// Runs that side's, and stops the other; NOBODY stops both.
void clocks_run(Clocks *clocks, Side side);
int64_t clocks_left(const Clocks *clocks, Side side);
// When the running clock's flag will fall, on the scale of clock_milliseconds; or NO_DEADLINE.
int64_t clocks_deadline(const Clocks *clocks);
// Appends "4:59".
void clocks_write(const Clocks *clocks, Side side, Text *out);

#define NO_DEADLINE INT64_MAX
enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE };
