#include "tools/figure.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

Figure figure_printf(const char *format, ...) {
    Figure figure;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(figure.text, sizeof figure.text, format, arguments);
    va_end(arguments);
    return figure;
}

static long long magnitude(double value) {
    return llround(fmin(fabs(value), 1e18));
}

Figure figure_count(double count) {
    long long rest = magnitude(count);
    Figure groups = {""};
    for (; rest >= 1000; rest /= 1000)
        groups = figure_printf(",%03lld%s", rest % 1000, groups.text);
    return figure_printf("%s%lld%s", count <= -0.5 ? "-" : "", rest, groups.text);
}

Figure figure_counted(double count, const char *noun) {
    return figure_printf("%s %s%s", figure_count(count).text, noun,
                         magnitude(count) == 1 ? "" : "s");
}

Figure figure_tenths(double value) {
    long long tenths = magnitude(value * 10);
    return figure_printf("%s%lld.%lld", value < 0 && tenths ? "-" : "", tenths / 10, tenths % 10);
}

Figure figure_percent(double share) {
    long long percent = magnitude(share * 100);
    if (percent == 0 && share > 0)
        return figure_printf("<1%%");
    if (percent == 100 && share < 1)
        return figure_printf(">99%%");
    return figure_printf("%lld%%", percent);
}
