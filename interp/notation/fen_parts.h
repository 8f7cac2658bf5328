// What the files that read and write a FEN share. Nothing outside notation/ includes this.
#pragma once

#include "notation/fen.h"

enum { FEN_FIRST_FIELD = 3 }; // after the board and the turn

enum { FEN_NO_START = -1 }; // in place of a start's number, for any FEN but the set-up

// The two further fields that are no state of the game's.
#define FEN_ACTOR "last"
#define FEN_SEED "seed"

// Some bytes of the FEN.
typedef struct Slice {
    int start, end;
} Slice;

// What a FEN says, before the state that it leaves out is filled in.
typedef struct Draft {
    Position *position;
    Bitset given;   // cells whose whole value is in `position`; other marks there are additions
    uint64_t named; // states given as `name=value`
    Slice fields[MAX_STATES]; // by state: its standard field, if it was given
} Draft;

typedef struct FenReader {
    Runner *runner;
    const Rules *rules;
    Passage passage; // over `text`
    char *text;      // a copy, so that a part can be cut off for a reader that wants a string
    Diagnostics *diagnostics;
    Position *scratch;
    int start; // the number of the start to make of the set-up, or FEN_NO_START
} FenReader;

// A position as far as it matters: what runner_essence gives.
typedef struct Essence {
    Position *position;
    Bitset kept;
} Essence;

#define SLICE_FORMAT "%.*s"
#define SLICE_TEXT(reader, slice) (slice).end - (slice).start, (reader)->text + (slice).start

// fen_slice.c

Span fen_span(const FenReader *reader, Slice slice);
bool fen_slice_is(const FenReader *reader, Slice slice, const char *text);
// Where `text` first stands within the slice, or the slice's end.
int fen_find(const FenReader *reader, Slice slice, const char *text);
// Takes the next of a list's items off `rest`. An empty list has one empty item.
bool fen_next_item(const FenReader *reader, Slice *rest, const char *separator, Slice *item);
// The whole character that starts at that byte.
Slice fen_character(const FenReader *reader, int start);
// Decimal digits, for a number up to `most`.
bool fen_digits(const FenReader *reader, Slice slice, uint64_t most, uint64_t *number);
// Reports the text as an error, with the hint if there is one. Always returns false.
bool fen_refuse(FenReader *reader, Slice slice, const char *complaint, const char *hint);
// Reports a name that is none of `names`, and suggests one.
void fen_refuse_name(FenReader *reader, Slice name, const char *const *names, int count);

// fen_paste.c

// Copies a FEN into `text` with plain spaces and dashes, and no quotes round it. The answer still
// points into the same source. `text` and `offsets` have room for each byte of it, and one more.
Passage fen_as_typed(const Rules *rules, const Passage *pasted, char *text, int *offsets);

// fen_men.c: the first field, `board[pools]`. `out` starts empty.

bool fen_read_men(FenReader *reader, Slice field, Position *out);
void fen_write_men(const Rules *rules, const Position *position, Text *out);

// fen_letters.c: a field whose letters mark men.

bool fen_has_letters(const State *state);
bool fen_read_letters(FenReader *reader, const State *state, Slice field, Position *position);
void fen_write_letters(Runner *runner, const State *state, const Position *position, Text *out);

// fen_value.c: a state's whole value.

bool fen_read_side(const FenReader *reader, Slice slice, Side *side);
bool fen_read_value(FenReader *reader, const State *state, Slice slice, Draft *draft);
// Whether one of those cells holds a number that the state's standard field may not.
bool fen_is_below_least(const Rules *rules, const State *state, const Position *position,
                        Bitset cells);
// Cells that are not `shown` are written `-`.
void fen_write_value(const Rules *rules, const State *state, const Position *position, Bitset shown,
                     Text *out);

// fen_fields.c: the order of fields.

// The number of the last standard field that is written; less than FEN_FIRST_FIELD for none.
int fen_last_field(const Rules *rules);
// The state that claims that field, or NULL.
const State *fen_field_state(const Rules *rules, int field);
bool fen_read_fields(FenReader *reader, Draft *draft);

// fen_read.c

// Reads without asking whether the position is possible, and leaves a fault in the runner.
bool fen_read_unjudged(Runner *runner, const Passage *passage, int start, Position *out,
                       Diagnostics *diagnostics);
