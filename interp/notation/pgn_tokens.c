#include "notation/pgn_tokens.h"

#include "notation/character.h"

#include <ctype.h>
#include <string.h>

enum { LARGEST_NUMBER = 100000000, LONGEST_BRACKET = 16 };

// The length of whichever sign stands there, or 0. The list ends with NULL.
static int sign_at(PgnStream *stream, int at, const char *const *signs) {
    for (; *signs; signs++) {
        int length = 0;
        while ((*signs)[length] && pgn_peek(stream, at + length) == (*signs)[length])
            length++;
        if (!(*signs)[length])
            return length;
    }
    return 0;
}

static int space_at(PgnStream *stream, int at) {
    static const char *const wide[] = {"\u00A0", "\u2009", "\u200B", "\u202F", "\u3000", NULL};
    char byte = pgn_peek(stream, at);
    return (unsigned char)byte < 0x80 ? character_is_space(byte) : sign_at(stream, at, wide);
}

static int past_spaces(PgnStream *stream, int at) {
    for (int length; (length = space_at(stream, at));)
        at += length;
    return at;
}

int pgn_line_end(PgnStream *stream, int at) {
    while (pgn_peek(stream, at) && pgn_peek(stream, at) != '\n')
        at++;
    return at;
}

int pgn_skip_space(PgnStream *stream, int at) {
    for (;;) {
        at = past_spaces(stream, at);
        if (pgn_peek(stream, at) != '%' ||
            (at > 0 ? pgn_peek(stream, at - 1) != '\n' : stream->place.column > 1))
            return at;
        at = pgn_line_end(stream, at);
    }
}

static bool is_in_name(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '-';
}

bool pgn_scan_tag(PgnStream *stream, int at, PgnTagShape *shape) {
    static const char *const quotes[] = {"\"", "\u201C", "\u201D", "\u201E", NULL};
    if (pgn_peek(stream, at) != '[')
        return false;
    *shape = (PgnTagShape){.name = past_spaces(stream, at + 1)};
    for (at = shape->name; is_in_name(pgn_peek(stream, at));)
        at++;
    shape->name_end = at;
    at = past_spaces(stream, at);
    shape->value = at + sign_at(stream, at, quotes);
    if (shape->name_end == shape->name || shape->value == at)
        return false;
    // Many programs leave a quote in a value unescaped, so only one before the bracket closes it.
    static const char *const plain[] = {"\"", NULL};
    const char *const *closers = pgn_peek(stream, at) == '"' ? plain : quotes;
    for (at = shape->value; pgn_peek(stream, at) && pgn_peek(stream, at) != '\n'; at++) {
        int quote = sign_at(stream, at, closers);
        int next = quote ? past_spaces(stream, at + quote) : at;
        if (quote && pgn_peek(stream, next) == ']') {
            shape->end = next + 1;
            break;
        }
        char after = pgn_peek(stream, at + 1);
        at += pgn_peek(stream, at) == '\\' && (after == '"' || after == '\\');
    }
    shape->value_end = at;
    return true;
}

bool pgn_is_between_games(PgnStream *stream, int at) {
    PgnTagShape shape;
    return pgn_peek(stream, at) == '\n' && pgn_peek(stream, at + 1) == '\n' &&
           pgn_scan_tag(stream, at + 2, &shape);
}

int pgn_comment_end(PgnStream *stream, int at) {
    if (pgn_peek(stream, at) == ';')
        return pgn_line_end(stream, at);
    while (pgn_peek(stream, at) && pgn_peek(stream, at) != '}' && !pgn_is_between_games(stream, at))
        at++;
    return at;
}

static bool ends_word(PgnStream *stream, int at) {
    return strchr("(){};$", pgn_peek(stream, at)) || space_at(stream, at);
}

// In halves of a point; -1 if there is none.
static int scan_points(PgnStream *stream, int *at) {
    static const char *const halves[] = {"1/2", "\u00BD", "0.5", "0,5", NULL};
    int half = sign_at(stream, *at, halves);
    char digit = pgn_peek(stream, *at);
    *at += half ? half : 1;
    if (half)
        return 1;
    return digit == '0' || digit == '1' ? 2 * (digit - '0') : -1;
}

int pgn_scan_result(PgnStream *stream, int at, const char **score) {
    static const char *const dashes[] = {"-", ":", "\u2011", "\u2013", "\u2014", "\u2212", NULL};
    static const char *const scores[] = {"0-1", "1/2-1/2", "1-0"};
    int end = at, white = scan_points(stream, &end);
    if (white >= 0) {
        end = past_spaces(stream, end);
        int dash = sign_at(stream, end, dashes);
        end = past_spaces(stream, end + dash);
        if (!dash || scan_points(stream, &end) != 2 - white)
            return at;
    } else if (pgn_peek(stream, at) != '*') {
        return at;
    }
    if (!ends_word(stream, end) && pgn_peek(stream, end) != '[')
        return at;
    *score = white < 0 ? "*" : scores[white];
    return end;
}

int pgn_scan_digits(PgnStream *stream, int at, int *number) {
    for (*number = 0; isdigit((unsigned char)pgn_peek(stream, at)); at++)
        if (*number < LARGEST_NUMBER)
            *number = 10 * *number + pgn_peek(stream, at) - '0';
    return at;
}

int pgn_scan_dots(PgnStream *stream, int at, int *count) {
    static const char *const dots[] = {".", "\u2026", NULL};
    *count = 0;
    for (int length; (length = sign_at(stream, at, dots)); at += length)
        *count += length == 1 ? 1 : 3;
    return at;
}

// A bracket is part of a move if it touches the rest, and holds no space and no move number.
static int scan_bracket(PgnStream *stream, int at, bool follows_text) {
    int end = at + 1;
    while (end < at + LONGEST_BRACKET && !ends_word(stream, end) && pgn_peek(stream, end) != '.')
        end++;
    if (pgn_peek(stream, end++) != ')')
        return at;
    bool leads_text = !ends_word(stream, end) && !isdigit((unsigned char)pgn_peek(stream, end));
    return follows_text || leads_text ? end : at;
}

int pgn_scan_word(PgnStream *stream, int at) {
    for (int start = at;;) {
        while (!ends_word(stream, at))
            at++;
        int end = pgn_peek(stream, at) == '(' ? scan_bracket(stream, at, at > start) : at;
        if (end == at)
            return at;
        at = end;
    }
}

int pgn_nag_of(const char *sign, size_t length) {
    static const struct {
        const char *sign;
        int nag;
    } signs[] = {
        {"!", 1},       {"?", 2},        {"!!", 3},       {"??", 4},       {"!?", 5},
        {"?!", 6},      {"\u203C", 3},   {"\u2047", 4},   {"\u2049", 5},   {"\u2048", 6},
        {"\u25A1", 7},  {"=", 10},       {"\u221E", 13},  {"+=", 14},      {"+/=", 14},
        {"\u2A72", 14}, {"=+", 15},      {"=/+", 15},     {"\u2A71", 15},  {"+/-", 16},
        {"\u00B1", 16}, {"-/+", 17},     {"\u2213", 17},  {"+-", 18},      {"+\u2212", 18},
        {"-+", 19},     {"\u2212+", 19}, {"+\u2013", 18}, {"\u2013+", 19},
    };
    for (int i = 0; length > 0 && i < COUNT_OF(signs); i++)
        if (signs[i].sign[0] == sign[0] && strlen(signs[i].sign) == length &&
            memcmp(signs[i].sign, sign, length) == 0)
            return signs[i].nag;
    return 0;
}
