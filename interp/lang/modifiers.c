// The lower-case letters before a Betza atom, read into the legs of its route.
#include "base/limits.h"
#include "lang/betza_reader.h"
#include "lang/directions.h"

#include <string.h>

enum { STRAIGHT_ON_OR_BACK = 0x11, BACK = 0x10, MAX_SKIP = MAX_BOARD_SIDE - 2 };

// The letters of one leg: those between two `a`s.
typedef struct LegReader {
    const BetzaReader *reader;
    Term *term;
    Leg *leg;
    int start, end;
    bool first, last;
    Compass compass;
} LegReader;

// Where the letter stands in this leg, or -1.
static int find(const LegReader *in, char letter) {
    const char *text = in->reader->passage.text;
    const char *found = memchr(text + in->start, letter, (size_t)(in->end - in->start));
    return found ? (int)(found - text) : -1;
}

static bool has(const LegReader *in, char letter) {
    return find(in, letter) >= 0;
}

// `why` follows the letter's name.
static bool refuse(const LegReader *in, char letter, const char *why, const char *hint) {
    int at = find(in, letter);
    return betza_refuse(in->reader, at, at + 1, hint, "`%c` %s.", letter, why);
}

static bool check_letters(const LegReader *in) {
    static const char clashes[][3] = {"nj", "pg", "gy", "zq"};
    for (int at = in->start; at < in->end; at++) {
        char letter = in->reader->passage.text[at];
        if (directions_has_letter(in->compass, letter))
            continue;
        if (letter == 'i' && find(in, letter) != at)
            return betza_refuse(in->reader, at, at + 1,
                                "For a move from certain squares, give its way a `from`.",
                                "`i` is written twice.");
        if (letter != 'j' && find(in, letter) != at)
            return betza_refuse(in->reader, at, at + 1, NULL, "`%c` is written twice.", letter);
        for (int i = 0; i < COUNT_OF(clashes); i++) {
            char other = clashes[i][clashes[i][0] == letter];
            if (strchr(clashes[i], letter) && has(in, other) && find(in, other) < at)
                return betza_refuse(in->reader, at, at + 1, "Keep one, or write two moves.",
                                    "`%c` and `%c` cannot go together.", other, letter);
        }
    }
    return true;
}

static unsigned default_turns(const LegReader *in) {
    unsigned own = in->term->route.atom.headings;
    if (in->first)
        return own;
    return (own == ALL_HEADINGS ? ALL_HEADINGS : STRAIGHT_HEADINGS) & ~(unsigned)BACK;
}

// XBoard reads `fK` as one step, and Fairy-Stockfish as three. Only XBoard has legs and curves.
static bool is_disputed(const LegReader *in, const char *letters) {
    return in->compass == COMPASS_EIGHT && in->last && !has(in, 'q') && letters[1] != 'h';
}

static bool read_turns(const LegReader *in, Bend bend) {
    const char *text = in->reader->passage.text;
    unsigned turns = 0;
    for (int at = in->start; at < in->end; at++) {
        if (!directions_has_letter(in->compass, text[at]))
            continue;
        Direction direction = directions_read(in->compass, bend, text + at);
        if (!(direction.headings & ~turns))
            return betza_refuse(in->reader, at, at + direction.length, directions_help(in->compass),
                                "`%.*s` %s.", direction.length, text + at,
                                direction.headings ? "adds no direction to those before it"
                                                   : "picks out no direction of this move");
        if (is_disputed(in, text + at))
            return betza_refuse(in->reader, at, at + direction.length,
                                "Give the straight and diagonal moves apart, as in `fW` or `fRfB`, "
                                "or write a half, as in `fhK`.",
                                "`%.*s` on K or Q is read in more than one way.", direction.length,
                                text + at);
        turns |= direction.headings;
        at += direction.length - 1;
    }
    in->leg->turns[bend] = turns ? turns : default_turns(in);
    return true;
}

static bool has_surely_bent(const LegReader *in) {
    for (const Leg *leg = in->term->route.legs + 1; leg < in->leg; leg++)
        if (!(leg->turns[BEND_RIGHT] & STRAIGHT_ON_OR_BACK))
            return true;
    return false;
}

static bool read_directions(const LegReader *in) {
    char relative = has(in, 'z') ? 'z' : 'q';
    if (!in->first && has(in, relative) && !has_surely_bent(in))
        return refuse(in, relative, "after `a` refers to an earlier bend, but there may be none",
                      "Bend first with `s` or `fs`, as in `afsafzW`.");
    return read_turns(in, BEND_RIGHT) && read_turns(in, BEND_LEFT);
}

static void read_onto(const LegReader *in) {
    unsigned onto = (has(in, 'm') ? ONTO_EMPTY : 0U) | (has(in, 'c') ? ONTO_PREY : 0U) |
                    (has(in, 'd') ? ONTO_FRIEND : 0U);
    if (!in->last && (has(in, 'p') || has(in, 'g')))
        onto |= ONTO_SCREEN;
    if (!onto)
        onto = in->last ? ONTO_EMPTY | ONTO_PREY : ONTO_EMPTY;
    in->leg->onto = onto;
}

static bool read_curve(const LegReader *in) {
    char letter = has(in, 'z') ? 'z' : 'q';
    if (!in->first || !has(in, letter))
        return true;
    if (!in->last)
        return refuse(in, letter, "cannot curve the first of several legs",
                      "Give each leg its own direction, as in `afsafzW`.");
    if (letter == 'z' && in->compass == COMPASS_EIGHT)
        return refuse(in, letter, "on K or Q is read in more than one way",
                      "Write `zRzB` for right-angled zigzags.");
    if (in->leg->range == 1 && in->term->range_written)
        return refuse(in, letter, "has nothing to bend in a single leap", "Leave the range out.");
    if (in->leg->range == 1)
        in->leg->range = UNLIMITED;
    in->leg->curve = letter == 'z' ? CURVE_CROOKED : CURVE_CIRCULAR;
    return true;
}

static bool read_hop(const LegReader *in) {
    char letter = has(in, 'p') ? 'p' : 'g';
    if (!in->last || !has(in, letter))
        return true;
    if (in->leg->range == 1)
        return refuse(in, letter, "needs a move that rides, and this one makes a single leap",
                      "Write a rider, as in `pR`, or `jD` for a leap over a man.");
    in->leg->hop = letter == 'p' ? HOP_AND_RIDE : HOP_AND_LAND;
    return true;
}

// `j` on a slider: each one skips a square.
static bool read_skip(const LegReader *in) {
    if (in->leg->curve != CURVE_NONE)
        return refuse(in, 'j', "cannot skip a square of a path that curves", NULL);
    for (int at = in->start; at < in->end; at++)
        in->leg->skip += in->reader->passage.text[at] == 'j';
    if (in->leg->range <= in->leg->skip)
        return refuse(in, 'j', "skips every square within the range",
                      "The range counts the skipped squares too.");
    if (in->leg->range != UNLIMITED)
        in->leg->range -= in->leg->skip;
    return in->leg->skip <= MAX_SKIP ||
           refuse(in, 'j', "skips more squares than a board has", NULL);
}

static bool read_between(const LegReader *in) {
    char letter = has(in, 'n') ? 'n' : 'j';
    Atom atom = in->term->route.atom;
    if (!has(in, letter))
        return true;
    if (atom.longer == 1 && letter == 'j' && in->leg->range > 1)
        return read_skip(in);
    if (atom.longer == 1)
        return refuse(in, letter, "needs a leap, and a step passes over no square",
                      "Leave it out.");
    if (letter == 'j' ? atom.longer > 2 : atom.shorter && atom.longer > 3)
        return refuse(in, letter, "does not say which squares of so long a leap it means",
                      "Spell the path out step by step with `a`, as in `afsafW` or `pafpafW`.");
    for (int at = find(in, letter) + 1; at < in->end; at++)
        if (in->reader->passage.text[at] == letter)
            return betza_refuse(in->reader, at, at + 1, NULL, "`%c` is written twice.", letter);
    in->leg->between = letter == 'n' ? BETWEEN_EMPTY : BETWEEN_FULL;
    return true;
}

// The letters that concern the whole route.
static bool read_route_letters(const LegReader *in) {
    Term *term = in->term;
    if (in->last && has(in, 'y'))
        return refuse(in, 'y', "changes the range of the next leg, but none follows",
                      "It comes before an `a`, as in `yafsF`.");
    if (in->first) {
        term->first_move = has(in, 'i');
        term->route.cylinder = has(in, 'o');
        return true;
    }
    if (has(in, 'i'))
        return refuse(in, 'i', "marks a first move, so it belongs before the first `a`", NULL);
    if (has(in, 'o') == term->route.cylinder)
        return true;
    const char *text = in->reader->passage.text;
    int at = (int)(strchr(text + term->start, 'o') - text);
    return betza_refuse(in->reader, at, at + 1, "Write it on every leg, as in `oafsoW`.",
                        "`o` on only some legs is read in more than one way.");
}

static bool read_leg(const LegReader *in) {
    read_onto(in);
    return check_letters(in) && read_directions(in) && read_curve(in) && read_hop(in) &&
           read_between(in) && read_route_letters(in);
}

static bool check_anywhere(const BetzaReader *reader, const Term *term) {
    const char *text = reader->passage.text;
    int at = term->start + (int)strspn(text + term->start, "mcdi");
    return !term->route.anywhere || at == term->atom_start ||
           betza_refuse(reader, at, at + 1, "`U` takes only m, c, d and i.",
                        "`%c` means nothing for a leap to any square.", text[at]);
}

bool modifiers_read(const BetzaReader *reader, Term *term) {
    if (!check_anywhere(reader, term))
        return false;
    Route *route = &term->route;
    LegReader in = {.reader = reader, .term = term, .end = term->start - 1};
    for (int range = term->range; !in.last;) {
        if (route->leg_count == MAX_LEGS)
            return betza_refuse(reader, in.end, in.end + 1, NULL,
                                "A move may have at most %d legs.", MAX_LEGS);
        in.start = in.end + 1;
        in.end = in.start;
        while (in.end < term->atom_start && reader->passage.text[in.end] != 'a')
            in.end++;
        in.first = route->leg_count == 0;
        in.last = in.end == term->atom_start;
        in.compass = in.first ? directions_compass(route->atom) : COMPASS_ONWARD;
        in.leg = &route->legs[route->leg_count++];
        in.leg->range = range;
        if (!read_leg(&in))
            return false;
        if (has(&in, 'y') || has(&in, 'g'))
            range = range == 1 ? UNLIMITED : 1;
    }
    return true;
}
