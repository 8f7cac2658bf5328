#include "base/suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 64 };

static int least(int a, int b) {
    return a < b ? a : b;
}

static int folded(char character) {
    return character == '_' || character == ' ' ? '-' : tolower((unsigned char)character);
}

static bool alike(char a, char b) {
    return folded(a) == folded(b);
}

// Letters added, dropped, changed or swapped with a neighbour. Case and word joiners are free.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int rows[3][LONGEST_NAME + 1] = {{0}};
    for (int j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            row[j] =
                least(least(above[j], row[j - 1]) + 1, above[j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

const char *suggest_nearest(const char *wrong, const char *const *names, int count) {
    int length = (int)strnlen(wrong, LONGEST_NAME + 1);
    if (length > LONGEST_NAME)
        return NULL;
    const char *nearest = NULL;
    int to_beat = (length + 1) / 3 + 1;
    for (int i = 0; i < count; i++) {
        int other = (int)strnlen(names[i], LONGEST_NAME + 1);
        if (other > LONGEST_NAME || abs(other - length) >= to_beat || strcmp(wrong, names[i]) == 0)
            continue;
        int distance = edit_distance(wrong, length, names[i], other);
        if (distance < to_beat) {
            nearest = names[i];
            to_beat = distance;
        }
    }
    return nearest;
}
