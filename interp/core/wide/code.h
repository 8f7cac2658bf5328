// A plan as this width runs it: each node a small record with the function that evaluates it.
#pragma once

#include "compile/plan.h"
#include "core/engine.h"
#include "core/wide/bits.h"

// These files are built once for each width and processor, so what they export takes a suffix.
#define WIDE_JOIN(name, width, flavour) name##_##width##_##flavour
#define WIDE_EXPAND(name, width, flavour) WIDE_JOIN(name, width, flavour)
#define WIDE(name) WIDE_EXPAND(name, WIDTH, FLAVOUR)
#define prepare_code WIDE(prepare_code)
#define tables_build WIDE(tables_build)
#define tables_narrow WIDE(tables_narrow)
#define tables_convert WIDE(tables_convert)
#define call_set WIDE(call_set)
#define call_number WIDE(call_number)
#define call_and_keep_set WIDE(call_and_keep_set)
#define call_and_keep_number WIDE(call_and_keep_number)
#define call_effect WIDE(call_effect)
#define call_assign_lane WIDE(call_assign_lane)
#define lower_algebra WIDE(lower_algebra)
#define lower_junction WIDE(lower_junction)
#define screened_among WIDE(screened_among)
#define lower_leaf WIDE(lower_leaf)
#define lower_node WIDE(lower_node)
#define lower_operands WIDE(lower_operands)
#define lower_value WIDE(lower_value)
#define lower_board WIDE(lower_board)
#define lower_attack WIDE(lower_attack)
#define lower_ahead WIDE(lower_ahead)
#define lower_effect WIDE(lower_effect)
#define script_run WIDE(script_run)
#define lower_script WIDE(lower_script)
#define survey_men WIDE(survey_men)
#define generate_moves WIDE(generate_moves)
#define generate_count WIDE(generate_count)
#define generate_any WIDE(generate_any)
#define generate_enter WIDE(generate_enter)

typedef struct Step Step;
typedef struct Frame Frame;

typedef Bits SetFunction(const Step *step, Frame *frame);
typedef int64_t NumberFunction(const Step *step, Frame *frame);
typedef void EffectFunction(const Step *step, Frame *frame, Position *after);

enum { BASE_POSITION, BASE_VARIABLES, BASE_CODE, BASE_COUNT };
enum { LEAF_TERMS = 3 };

// Most nodes only combine a few stored sets, and are worked out in place with no call: the common
// part of `bits` and each term or its complement, with `toggled` then flipped.
typedef struct Leaf {
    uint8_t bases[LEAF_TERMS];
    int offsets[LEAF_TERMS];
    int64_t flips[LEAF_TERMS]; // 0, or -1 for the complement
    Bits bits, toggled;
} Leaf;

typedef enum Sort {
    SORT_CALLED,
    SORT_LEAF,    // as a number, whether the leaf has a member; then flipped by `number`
    SORT_STORED,  // the first term alone; as a number, that masked by its flip, plus `number`
    SORT_TESTED,  // whether the first term has a bit of its flip; then flipped by `number`
    SORT_COUNTED, // the first term plus `number`, up to MAX_NUMBER
    SORT_TABLED,  // the entry of `table` for the first term, which is one square
    SORT_KEPT,    // in the position's memo
    SORT_SOME,    // whether its operand, which is called, has a member; then flipped by `number`
} Sort;

// A layout is a number here: the address of a position.
struct Step {
    uint8_t sort, lane;
    Leaf leaf;
    union {
        SetFunction *set;
        NumberFunction *number;
        EffectFunction *effect;
    } run;
    const Step *operands[MAX_OPERANDS];
    int index, other;
    Bits bits;
    int64_t number;
    const void *table;
    const Node *node;
};

typedef union Slot {
    Bits bits;
    int64_t number;
} Slot;

// A position being looked at, with the values worked out for it so far.
struct Frame {
    union {
        struct {
            const Position *position;
            Slot *variables;
            const struct Code *code;
        };
        const uint8_t *bases[BASE_COUNT];
    };
    Runner *runner;
    Frame *outer;     // the position that this one was imagined from
    const Move *move; // being tried by `can` or `best`
    uint64_t known[MAX_MEMO_SLOTS / 64];
    Slot memo[];
};

typedef struct Line {
    Bits below, above;
} Line;

// How far a man slides along a line, for each way that its inner squares can be filled.
typedef struct Slide {
    Bits inner;
    const Bits *reach;
} Slide;

enum { TABLES_BETWEEN = WORDS <= 2 }; // any wider, and the table would be megabytes

enum { LINE_RANK, LINE_FILE, LINE_RISING, LINE_FALLING, LINE_COUNT, NO_LINE = LINE_COUNT };

typedef struct Bypass {
    Bits empty, full, target[MODE_COUNT];
} Bypass;

// One leap that all the men of a set can make at once.
typedef struct Shift {
    Bits targets[MODE_COUNT];
    int by;
    int back; // from the square half way, if that must be empty; else 0
} Shift;

enum { MAX_SHIFTS = 4 };

// How a class's men are swept. A mover has one of those up to the mixed.
typedef enum Form {
    FORM_LEAPER,
    FORM_STRAIGHT,
    FORM_DIAGONAL,
    FORM_SLIDER,
    FORM_MIXED,
    FORM_SHIFTED,
    FORM_WATCHED_LEAPER // its screens watch the whole board
} Form;

// A Reach at this width. In all forms but the mixed, a man takes just as he moves.
typedef struct Mover {
    Form form;
    const Bits *leaps[MODE_COUNT], *slides[MODE_COUNT], *hops[MODE_COUNT];
    bool straight, diagonal;
    const Bypass *bypasses;
    const int *first_bypass;
    int shift_count; // 0 if its men must be taken one by one
    Shift shifts[MAX_SHIFTS];
} Mover;

// Effects that will start on an untouched copy of the position that they read.
typedef struct Script Script;

typedef struct CodedVariant {
    Move move; // with no squares
    const Variant *variant;
    const Script *script;
    const Step *words[WORD_COUNT];
    const Step **applied, **preferences;
    bool is_plain; // it is not walked, and its only squares are the origin and the target
    int square_count;
    int squares[MAX_CHOICES]; // its choices that are squares
} CodedVariant;

typedef struct CodedScreen {
    const Step *refused, *watch;
} CodedScreen;

typedef struct Guard {
    const Step *test;
    int shared_by; // so many classes from this one on, which all fail with it
} Guard;

// A class's first guard, if it only asks whether a few of the position's sets have a square in
// common. Rare moves mostly fail it, so it is kept in the form that is quickest to ask.
typedef struct Gate {
    int offsets[LEAF_TERMS];
    bool wants_any;
    int64_t flip; // of the first set
    Bits bits;
    const struct CodedClass *past; // the classes that fail with it
} Gate;

typedef struct CodedClass {
    const MoveClass *class;
    Gate gate;
    Guard *guards; // the rest, which must all pass, up to one with no test
    int tier;      // so many classes from this one on are in its tier
    int level_count, variant_count;
    const Step *levels[MAX_CHOICES];
    Move *moves; // one for each variant

    // Of its sweep, if `mover` is set. `band` classes from here have the same guard, mask, careful
    // and prey.
    const Mover *mover;
    Form form;
    int band, screen_count;
    // Its men are among the side's men in both these sets and `origins`; if plain, they are all.
    int kind_set, mark_set;
    bool men_are_plain;
    Bits origins, region;
    const Bits *reach; // by origin, on an empty board; not for the mixed or the shifted
    const Step *mask, *careful, *prey, *watched;
    // NULL if its form says all; its watch, if that is the only thing more; else `class`.
    const void *alarm;
    const CodedScreen *screens;
} CodedClass;

typedef struct CodedProgram {
    const CodedClass *classes;
    int class_count, preference_count, set;
    bool weighs; // a move may be refused for the sake of another
} CodedProgram;

typedef struct CodedVerdicts {
    const Step *halted; // or NULL
    const Step *ended;
    const Step **when, **winner;
} CodedVerdicts;

typedef struct Code {
    const Rules *rules;
    const Plan *plan;
    Shape shape;
    size_t frame_bytes;
    int square_count, first_mark;
    bool has_echoes;
    Bits board;
    Line (*lines)[LINE_COUNT];
    Slide (*slides)[LINE_COUNT]; // or NULL
    uint8_t *line_between;       // by two squares
    Bits *between;               // likewise, if TABLES_BETWEEN
    Bits *neighbours;
    uint64_t *man_keys; // by side, kind and square
    Mover *movers;
    CodedVariant *variants;
    CodedProgram (*programs)[2];
    CodedVerdicts verdicts[2][2];
    const Step *(*matters)[2];
    const Step *(*forecasts)[2];
    const Step *(*marks)[2];
} Code;

typedef LIST(SetFunction *) Lanes;

typedef struct Lowering {
    Arena *arena;
    Code *code;
    const Step **steps;               // by node
    const struct Battery **batteries; // by group
    Lanes lanes[3];                   // for numbers, sets and effects
} Lowering;

// calls.c
Bits call_set(const Step *step, Frame *frame);
int64_t call_number(const Step *step, Frame *frame);
Bits call_and_keep_set(const Step *kept, Frame *frame);
int64_t call_and_keep_number(const Step *kept, Frame *frame);
void call_effect(const Step *step, Frame *frame, Position *after);
void call_assign_lane(Lowering *lowering, Step *step, Type type);

INLINE const void *term_of(const Leaf *leaf, const Frame *frame, int term) {
    return frame->bases[leaf->bases[term]] + leaf->offsets[term];
}

INLINE Bits leaf_value(const Leaf *leaf, const Frame *frame) {
    Bits value = leaf->bits;
    _Pragma("GCC unroll 3") for (int term = 0; term < LEAF_TERMS; term++) value =
        bits_and(value, bits_flip(*(const Bits *)term_of(leaf, frame, term), leaf->flips[term]));
    return bits_xor(value, leaf->toggled);
}

INLINE Bits tabled_value(const Step *step, const Frame *frame) {
    return ((const Bits *)step->table)[bits_first(*(const Bits *)term_of(&step->leaf, frame, 0))];
}

INLINE bool is_known(const Step *step, const Frame *frame) {
    return frame->known[step->other] & (uint64_t)step->number;
}

INLINE Bits set_of(const Step *step, Frame *frame) {
    if (step->sort == SORT_STORED)
        return *(const Bits *)term_of(&step->leaf, frame, 0);
    if (step->sort == SORT_LEAF)
        return leaf_value(&step->leaf, frame);
    if (step->sort == SORT_KEPT)
        return is_known(step, frame) ? frame->memo[step->index].bits
                                     : call_and_keep_set(step, frame);
    if (step->sort == SORT_TABLED)
        return tabled_value(step, frame);
    return call_set(step, frame);
}

INLINE int64_t counted(const Step *step, const Frame *frame) {
    return expr_arithmetic(OP_ADD, *(const int64_t *)term_of(&step->leaf, frame, 0), step->number);
}

INLINE int64_t number_of(const Step *step, Frame *frame) {
    if (step->sort == SORT_LEAF)
        return bits_any(leaf_value(&step->leaf, frame)) ^ step->number;
    if (step->sort == SORT_SOME)
        return bits_any(call_set(step->operands[0], frame)) ^ step->number;
    if (step->sort == SORT_CALLED)
        return call_number(step, frame);
    if (step->sort == SORT_KEPT)
        return is_known(step, frame) ? frame->memo[step->index].number
                                     : call_and_keep_number(step, frame);
    if (step->sort == SORT_STORED)
        return (*(const int64_t *)term_of(&step->leaf, frame, 0) & step->leaf.flips[0]) +
               step->number;
    if (step->sort == SORT_TESTED)
        return ((*(const int64_t *)term_of(&step->leaf, frame, 0) & step->leaf.flips[0]) != 0) ^
               step->number;
    return counted(step, frame);
}

INLINE Bits set_operand(const Step *step, Frame *frame, int index) {
    return set_of(step->operands[index], frame);
}

INLINE int64_t number_operand(const Step *step, Frame *frame, int index) {
    return number_of(step->operands[index], frame);
}

// Most steps are one expression.
#define SET_STEP(name, value)                                                                      \
    static Bits name(const Step *step, Frame *frame) {                                             \
        (void)frame;                                                                               \
        return value;                                                                              \
    }
#define NUMBER_STEP(name, value)                                                                   \
    static int64_t name(const Step *step, Frame *frame) {                                          \
        (void)frame;                                                                               \
        return value;                                                                              \
    }
#define SET(index) set_operand(step, frame, index)
#define NUMBER(index) number_operand(step, frame, index)

INLINE const Bits *sets_in(const Position *position) {
    return (const void *)position->sets;
}

INLINE size_t offset_of_set(int set) {
    return POSITION_HEADER_BYTES + (size_t)set * sizeof(Bits);
}

INLINE void frame_move_to(Frame *frame, const Position *position) {
    frame->position = position;
    memset(frame->known, 0, sizeof frame->known);
}

// On the runner's stack; releasing it releases all that was taken since.
INLINE Frame *frame_open(Runner *runner, const Position *position, Slot *variables, Frame *outer) {
    Frame *frame = runner_take(runner, runner->code->frame_bytes);
    frame->code = runner->code;
    frame->runner = runner;
    frame->variables = variables;
    frame->outer = outer;
    frame_move_to(frame, position);
    return frame;
}

// As much of a position as one instruction can handle.
typedef uint64_t Chunk __attribute__((vector_size(POSITION_ALIGNMENT), may_alias, aligned(8)));

// Two chunks at a time. A position has more than two, and the last pair may overlap the one before.
INLINE void copy_position(const Code *code, Position *to, const Position *from) {
    Chunk *target = (void *)to;
    const Chunk *source = (const void *)from;
    size_t last = (size_t)code->shape.bytes / sizeof(Chunk) - 2;
    size_t at = 0;
    do {
        target[at] = source[at];
        target[at + 1] = source[at + 1];
    } while ((at += 2) < last);
    target[last] = source[last];
    target[last + 1] = source[last + 1];
}

// board.c: an OP_SCREENED, right only within `among`.
Bits screened_among(const Step *step, Frame *frame, Bits among);

// survey.c
void survey_men(const Code *code, const Scales *scales, const Position *position,
                Standing standings[2]);

// prepare.c
const Code *prepare_code(Arena *arena, const Plan *plan);

// tables.c
void tables_build(Arena *arena, Code *code);
// A mover with only those targets. Takes from `origins` the squares that are left with none.
const Mover *tables_narrow(Arena *arena, const Code *code, const Reach *whole,
                           const Squares *by_origin, Bits *origins);
const Bits *tables_convert(Arena *arena, const Code *code, const Squares *table);

// lower.c gives a node to the file that knows its operation; each sets `run` and its own fields.
const Step *lower_node(Lowering *lowering, const Node *node);
void lower_operands(Lowering *lowering, Step *step);
bool lower_leaf(const Code *code, Step *step); // false if the node is no leaf
void lower_algebra(Lowering *lowering, Step *step);
void lower_junction(Lowering *lowering, Step *step);
void lower_value(Lowering *lowering, Step *step);
void lower_board(Lowering *lowering, Step *step);
void lower_attack(Lowering *lowering, Step *step);
void lower_ahead(Lowering *lowering, Step *step);
void lower_effect(Lowering *lowering, Step *step);
const Script *lower_script(Lowering *lowering, const Node *whole);
void script_run(const Script *script, Frame *frame, Position *after);

// generate.c. These use the frame's variables, and are for the side whose turn it is there.
int generate_moves(Frame *frame, const CodedProgram *program, Move *moves);
int generate_count(Frame *frame, const CodedProgram *program);
// Whether any move of those actions is legal and passes `test`, if given, in `asker`.
bool generate_any(Frame *frame, const CodedProgram *program, const Bitset *actions,
                  const Step *test, Frame *asker);
// Sets the variables to a move's squares.
const CodedVariant *generate_enter(Frame *frame, const Move *move);

INLINE void generate_play(Frame *frame, const Move *move, Position *after) {
    const CodedVariant *variant = &frame->code->variants[move->variant];
    if (variant->is_plain) {
        frame->variables[CHOICE_ORIGIN].bits = bits_of(move_origin(move));
        frame->variables[CHOICE_TARGET].bits = bits_of(move_target(move));
    } else {
        generate_enter(frame, move);
    }
    script_run(variant->script, frame, after);
    after->actor = frame->position->turn;
}
