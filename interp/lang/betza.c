#include "lang/betza.h"

#include "base/limits.h"
#include "lang/betza_reader.h"

#include <stdio.h>
#include <string.h>

typedef struct NamedAtom {
    char letter;
    bool rides;
    Atom atom;
} NamedAtom;

static const NamedAtom ATOMS[] = {
    {'W', false, {0, 1, STRAIGHT_HEADINGS}}, {'F', false, {0, 1, DIAGONAL_HEADINGS}},
    {'D', false, {0, 2, STRAIGHT_HEADINGS}}, {'A', false, {0, 2, DIAGONAL_HEADINGS}},
    {'H', false, {0, 3, STRAIGHT_HEADINGS}}, {'G', false, {0, 3, DIAGONAL_HEADINGS}},
    {'N', false, {1, 2, ALL_HEADINGS}},      {'K', false, {0, 1, ALL_HEADINGS}},
    {'C', false, {1, 3, ALL_HEADINGS}},      {'L', false, {1, 3, ALL_HEADINGS}},
    {'Z', false, {2, 3, ALL_HEADINGS}},      {'J', false, {2, 3, ALL_HEADINGS}},
    {'R', true, {0, 1, STRAIGHT_HEADINGS}},  {'B', true, {0, 1, DIAGONAL_HEADINGS}},
    {'Q', true, {0, 1, ALL_HEADINGS}},
};

static const char MODIFIERS[] = "fblrvshmcdnjpgiozqay";
static const char ATOM_HELP[] =
    "The atoms are W F D N A H C Z G K R B Q U, and (x,y) for any other leap.";

bool betza_refuse(const BetzaReader *reader, int start, int end, const char *hint,
                  const char *format, ...) {
    char message[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    Diagnostic *error = report_error(reader->diagnostics, "bad-betza",
                                     passage_span(&reader->passage, start, end), "%s", message);
    if (hint)
        report_hint(reader->diagnostics, error, "%s", hint);
    return false;
}

static const char *rest(const BetzaReader *reader) {
    return reader->passage.text + reader->at;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool refuse_letter(const BetzaReader *reader) {
    int start = reader->at;
    int end = start + passage_character_length(&reader->passage, start);
    char letter[8];
    (void)snprintf(letter, sizeof letter, "%.*s", end - start, rest(reader));
    const Yaml *hint = document_get(reader->hints, letter);
    if (hint && hint->kind == YAML_TEXT)
        return betza_refuse(reader, start, end, hint->text,
                            "Rookery does not take `%s` in a Betza string.", letter);
    if (strchr(" \t\n", letter[0]))
        return betza_refuse(reader, start, end, "Write the moves side by side, as in `BN`.",
                            "A Betza string has no spaces.");
    if (strchr(",+&", letter[0]))
        return betza_refuse(reader, start, end, "Write the moves side by side, as in `BN`.",
                            "A Betza string has no `%s` between its moves.", letter);
    if (is_digit(letter[0]))
        return betza_refuse(reader, start, end, "A range follows its atom, as in `R4`.",
                            "This number has no atom before it.");
    bool lower = letter[0] >= 'a' && letter[0] <= 'z';
    return betza_refuse(
        reader, start, end,
        lower ? "The modifiers are f b l r v s h, m c d, n j p g, i, o z q, a and y." : ATOM_HELP,
        "`%s` is not a Betza %s.", letter, lower ? "modifier" : "atom");
}

// -1 if no number comes next. One that is too large for any use stays so, without overflowing.
static int read_number(BetzaReader *reader) {
    int number = is_digit(*rest(reader)) ? 0 : -1;
    for (; is_digit(*rest(reader)); reader->at++)
        if (number <= MAX_RANGE)
            number = 10 * number + *rest(reader) - '0';
    return number;
}

static bool accept(BetzaReader *reader, char sign) {
    if (*rest(reader) != sign)
        return false;
    reader->at++;
    return true;
}

static bool read_coordinates(BetzaReader *reader, Atom *atom) {
    int start = reader->at - 1;
    int x = read_number(reader);
    int y = x >= 0 && accept(reader, ',') ? read_number(reader) : -1;
    if (y < 0 || !accept(reader, ')'))
        return betza_refuse(
            reader, reader->at, reader->at + passage_character_length(&reader->passage, reader->at),
            NULL, "A leap is written as two numbers with no spaces, as in `(1,4)`.");
    int shorter = x < y ? x : y;
    int longer = x < y ? y : x;
    if (longer == 0 || longer >= MAX_BOARD_SIDE)
        return betza_refuse(reader, start, reader->at, NULL, "A leap must go from 1 to %d squares.",
                            MAX_BOARD_SIDE - 1);
    if (shorter == longer)
        *atom = (Atom){0, longer, DIAGONAL_HEADINGS};
    else
        *atom = (Atom){shorter, longer, shorter ? ALL_HEADINGS : STRAIGHT_HEADINGS};
    return true;
}

static bool read_atom(BetzaReader *reader, Term *term) {
    if (!*rest(reader))
        return betza_refuse(
            reader, term->start, reader->at,
            "An atom is a capital, such as `N`. Modifiers come before it, as in `fW`.",
            "No atom follows these modifiers.");
    if (accept(reader, '('))
        return read_coordinates(reader, &term->route.atom);
    if (accept(reader, 'U')) {
        term->route.anywhere = true;
        return true;
    }
    for (int i = 0; i < COUNT_OF(ATOMS); i++) {
        if (accept(reader, ATOMS[i].letter)) {
            term->route.atom = ATOMS[i].atom;
            term->range = ATOMS[i].rides ? UNLIMITED : 1;
            return true;
        }
    }
    return refuse_letter(reader);
}

static bool read_doubling(BetzaReader *reader, Term *term) {
    const char *atom = reader->passage.text + term->atom_start;
    int length = reader->at - term->atom_start;
    while (strncmp(rest(reader), atom, (size_t)length) == 0) {
        if (term->range == UNLIMITED || term->route.anywhere)
            return betza_refuse(reader, reader->at, reader->at + length, "Leave this one out.",
                                "This move already goes as far as it can.");
        term->range = UNLIMITED;
        reader->at += length;
    }
    return true;
}

static bool read_range(BetzaReader *reader, Term *term) {
    int start = reader->at;
    int range = read_number(reader);
    if (range < 0)
        return true;
    if (term->route.anywhere)
        return betza_refuse(reader, start, reader->at, NULL,
                            "`U` reaches every square, so it takes no range.");
    if (range > MAX_RANGE || (reader->passage.text[start] == '0' && reader->at > start + 1))
        return betza_refuse(reader, start, reader->at, NULL,
                            "A range is a number from 1 to %d, or 0 for no limit.", MAX_RANGE);
    term->range = range ? range : UNLIMITED;
    term->range_written = true;
    return true;
}

static bool read_term(BetzaReader *reader, Term *term) {
    *term = (Term){.start = reader->at, .range = 1};
    reader->at += (int)strspn(rest(reader), MODIFIERS);
    term->atom_start = reader->at;
    return read_atom(reader, term) && read_doubling(reader, term) && read_range(reader, term) &&
           modifiers_read(reader, term);
}

static void add_route(Arena *arena, Gait **gait, Chain chain, Route route) {
    if (!*gait) {
        *gait = ARENA_NEW(arena, Gait);
        (*gait)->plain = true;
    }
    route.returns = route_can_return(&route);
    if (route_takes(&route))
        (*gait)->chain = chain;
    if ((*gait)->chain != CHAIN_NONE || !route_is_plain(&route))
        (*gait)->plain = false;
    LIST_PUSH(arena, (*gait)->routes, route);
}

static bool read_terms(Arena *arena, BetzaReader *reader, Chain chain, Betza *out) {
    Gait *always = NULL;
    Gait *first_move = NULL;
    int paths = 0;
    bool takes = false;
    for (int count = 1; *rest(reader); count++) {
        Term term;
        if (!read_term(reader, &term))
            return false;
        if (count > MAX_ROUTES)
            return betza_refuse(reader, term.start, reader->at, NULL,
                                "A Betza string may have at most %d atoms.", MAX_ROUTES);
        paths += route_paths(&term.route);
        if (paths > MAX_ROUTE_PATHS)
            return betza_refuse(reader, term.start, reader->at,
                                "Use fewer legs, or give them directions or a shorter range.",
                                "This string has more than %d paths.", MAX_ROUTE_PATHS);
        takes = takes || route_takes(&term.route);
        add_route(arena, term.first_move ? &first_move : &always, chain, term.route);
    }
    if (chain != CHAIN_NONE && !takes)
        return betza_refuse(reader, 0, reader->at,
                            "Leave `chain` out, or add a move that captures.",
                            "These moves never capture, so they cannot make a chain.");
    *out = (Betza){always, first_move};
    return true;
}

bool betza_read(Arena *arena, const Yaml *text, Chain chain, const Yaml *hints, Betza *out,
                Diagnostics *diagnostics) {
    *out = (Betza){0};
    if (text->kind != YAML_TEXT || !text->text[0]) {
        report_error(diagnostics, "bad-betza", text->span,
                     "A Betza string is needed here, such as `N` or `fmWfcF`.");
        return false;
    }
    BetzaReader reader = {passage_of(arena, text), hints, diagnostics, 0};
    return read_terms(arena, &reader, chain, out);
}
