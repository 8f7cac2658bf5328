#include "cli/play/clocks.h"

#include "base/clock.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_TIME = 500 * HOUR };

const char *clocks_read_time(const char *text, int64_t unit, int64_t *time) {
    char *end = NULL;
    double value = strtod(text, &end) * (double)unit;
    if (end == text || end != text + strspn(text, "0123456789.") || value > LONGEST_TIME)
        return NULL;
    *time = (int64_t)(value + 0.5);
    return end;
}

bool clocks_read(Clocks *clocks, const char *text, int64_t unit) {
    Clocks read = {0};
    text = clocks_read_time(text, unit, &read.allowed);
    if (text && *text == '+')
        text = clocks_read_time(text + 1, SECOND, &read.increment);
    if (!text || *text || read.allowed == 0)
        return false;
    read.left[WHITE] = read.left[BLACK] = read.allowed;
    *clocks = read;
    return true;
}

int64_t clocks_left(const Clocks *clocks, Side side) {
    int64_t left = clocks->left[side];
    if (clocks->running && clocks->side == side)
        left -= clock_milliseconds() - clocks->since;
    return left > 0 ? left : 0;
}

void clocks_run(Clocks *clocks, Side side) {
    if (clocks->running && clocks->side == side)
        return;
    if (clocks->running)
        clocks->left[clocks->side] = clocks_left(clocks, clocks->side);
    clocks->running = clocks->allowed && side != NOBODY && !clocks->fallen[side];
    clocks->side = side;
    clocks->since = clock_milliseconds();
}

int64_t clocks_deadline(const Clocks *clocks) {
    return clocks->running ? clocks->since + clocks->left[clocks->side] : NO_DEADLINE;
}

void clocks_write(const Clocks *clocks, Side side, Text *out) {
    int seconds = (int)((clocks_left(clocks, side) + SECOND - 1) / SECOND);
    text_printf(out, "%d:%02d", seconds / 60, seconds % 60);
}
