// Numbers in words, so that a finding and a table round them alike.
#pragma once

// A few words of our own, with none of the user's. Numbers are spelt without the locale.
typedef struct Figure {
    char text[128];
} Figure;

Figure figure_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));
Figure figure_count(double count);                     // 1,234
Figure figure_counted(double count, const char *noun); // 1 game, 2 games
Figure figure_tenths(double value);                    // 27.1
Figure figure_percent(double share);                   // 54%; only all is 100%, and only none 0%
