// A move's effects. What nearly every move does is kept as a plain record, and needs no calls.
#include "core/wide/canvas.h"

typedef struct Word {
    int offset;
    uint64_t value;
} Word;

typedef struct Store {
    int offset;
    const Step *values[2]; // by whether the known man takes
} Store;

struct Script {
    int turn; // or NOBODY, to leave it
    // A man known at load goes from the origin to the target first, if `keys` is set.
    const uint64_t *keys;
    int side, kind;
    uint64_t kept_marks; // of the first 64; the others he always keeps
    // Each list ends with a blank. Nothing later reads the stores, so they go last.
    LIST(const Step *) steps;
    LIST(Word) constants;
    LIST(Store) sets, numbers;
};

// Returns whether he takes.
INLINE bool move_known_man(const Script *script, Frame *frame, Position *after) {
    Canvas canvas = canvas_on(frame, after);
    Bits from = frame->variables[CHOICE_ORIGIN].bits;
    Bits to = frame->variables[CHOICE_TARGET].bits;
    bool takes = bits_meet(to, canvas.sets[SET_OCCUPIED]);
    clear(&canvas, to);
    Bits both = bits_or(from, to);
    Bits *sets = canvas.sets;
    sets[script->side] = bits_xor(sets[script->side], both);
    sets[SET_OCCUPIED] = bits_xor(sets[SET_OCCUPIED], both);
    sets[SET_FIRST_KIND + script->kind] = bits_xor(sets[SET_FIRST_KIND + script->kind], both);
    Bits *marks = sets + canvas.code->first_mark;
    for (int i = 0, count = canvas.code->shape.mark_count; i < count; i++)
        if (bits_meet(marks[i], from))
            marks[i] = bits_xor(marks[i], i >= 64 || script->kept_marks >> i & 1 ? both : from);
    after->hash ^= script->keys[bits_first(from)] ^ script->keys[bits_first(to)];
    canvas.mailbox[bits_first(from)] = 0;
    canvas.mailbox[bits_first(to)] = (uint8_t)(script->kind + 1);
    return takes;
}

void script_run(const Script *script, Frame *frame, Position *after) {
    copy_position(frame->code, after, frame->position);
    if (script->turn != NOBODY)
        after->turn = (uint8_t)script->turn;
    bool takes = script->keys && move_known_man(script, frame, after);
    for (const Step **step = script->steps.items; *step; step++)
        call_effect(*step, frame, after);
    uint8_t *bytes = (uint8_t *)after;
    for (const Word *word = script->constants.items; word->offset; word++)
        *(uint64_t *)(void *)(bytes + word->offset) = word->value;
    for (const Store *store = script->sets.items; store->offset; store++)
        *(Bits *)(void *)(bytes + store->offset) = set_of(store->values[takes], frame);
    for (const Store *store = script->numbers.items; store->offset; store++) {
        const Step *value = store->values[takes];
        *(int64_t *)(void *)(bytes + store->offset) =
            value->sort == SORT_COUNTED ? counted(value, frame) : number_of(value, frame);
    }
}

typedef LIST(const Node *) Effects;

static void flatten(Arena *arena, const Node *effect, Effects *effects) {
    if (effect->op == OP_SEQUENCE) {
        flatten(arena, effect->operands[0], effects);
        flatten(arena, effect->operands[1], effects);
    } else if (effect->op != OP_CONSTANT) {
        LIST_PUSH(arena, *effects, effect);
    }
}

static bool is_choice(const Node *node, int choice) {
    return node->op == OP_VARIABLE && node->index == choice;
}

// Whether it moves a man of one known side and kind to a target of his ways, so never to his own
// square. That holds only of a position that no effect has touched.
static bool is_known_move(const Node *effect, int *side) {
    const Node *const *squares = effect->operands;
    if (effect->op != OP_MOVE || !is_choice(squares[0], CHOICE_ORIGIN) ||
        !is_choice(squares[1], CHOICE_TARGET) || !node_is_zero(squares[2]))
        return false;
    const Node *targets = squares[1]->operands[0];
    const Content *man = &squares[0]->holds;
    *side = man->kinds[WHITE] ? WHITE : BLACK;
    return targets->op == OP_TARGETS && targets->operands[0] == squares[0] && !man->empty &&
           !man->kinds[NOBODY] && !man->kinds[1 - *side] && word_only(man->kinds[*side]) >= 0;
}

// Landing there removes that man anyway.
static bool takes_on_target(const Node *effect) {
    const Node *taken = effect->operands[0];
    return effect->op == OP_TAKE &&
           (is_choice(taken, CHOICE_TARGET) ||
            (taken->op == OP_COMMON && is_choice(taken->operands[0], CHOICE_TARGET)));
}

// Returns where the rest of the effects begin.
static int read_opening(const Code *code, const Effects *effects, Script *script) {
    int at = 0;
    if (effects->count && effects->items[0]->op == OP_HAND_TO)
        script->turn = (int)effects->items[at++]->operands[0]->number;
    int move = at + (at < effects->count && takes_on_target(effects->items[at]));
    if (move >= effects->count || !is_known_move(effects->items[move], &script->side))
        return at;
    script->kind = word_only(effects->items[move]->operands[0]->holds.kinds[script->side]);
    script->keys = keys_of(code, script->side, script->kind);
    for (at = move + 1; at < effects->count; at++) {
        const Node *mark = effects->items[at];
        if (mark->op != OP_MARK || mark->index >= 64 ||
            !is_choice(mark->operands[0], CHOICE_TARGET) || !node_is_zero(mark->operands[1]))
            break;
        script->kept_marks &= ~word_of(mark->index);
    }
    return at;
}

static bool overwrites(const Node *effect, int cell) {
    if (effect->op == OP_RESTORE || (effect->op == OP_SET && effect->index == cell))
        return true;
    for (int i = 0; i < MAX_OPERANDS && effect->operands[i]; i++)
        if (effect->operands[i]->type == TYPE_EFFECT && overwrites(effect->operands[i], cell))
            return true;
    return false;
}

static bool can_go_last(const Effects *effects, int at) {
    const Node *effect = effects->items[at];
    bool last = effect->op == OP_SET && effect->operands[0]->type != TYPE_LAYOUT;
    for (int later = at + 1; last && later < effects->count; later++)
        last = !overwrites(effects->items[later], effect->index);
    return last;
}

static bool is_idle(const Effects *effects, int at) {
    const Node *effect = effects->items[at];
    bool idle = effect->op == OP_SET && effect->operands[0]->op == OP_STATE &&
                effect->operands[0]->index == effect->index;
    for (int earlier = 0; idle && earlier < at; earlier++)
        idle = !overwrites(effects->items[earlier], effect->index);
    return idle;
}

// Whether it asks if a man stands on the target.
static bool asks_of_target(const Code *code, const Node *test) {
    const Node *set = test->op == OP_ANY ? test->operands[0] : test;
    if (set->op != OP_COMMON || !is_choice(set->operands[0], CHOICE_TARGET) ||
        set->operands[1]->op != OP_MEN)
        return false;
    const Content *men = &set->operands[1]->content;
    return !men->empty && memcmp(men->kinds, code->plan->anything.kinds, sizeof men->kinds) == 0;
}

static void add_store(Lowering *lowering, Script *script, const Node *effect) {
    Arena *arena = lowering->arena;
    const Node *value = effect->operands[0];
    Store store = {.offset = lowering->code->rules->cells.items[effect->index].offset};
    if (node_is_constant(value)) {
        bool of_squares = value->type == TYPE_SQUARES;
        for (int i = 0; i < (of_squares ? WORDS : 1); i++) {
            Word word = {store.offset + i * (int)sizeof word.value,
                         of_squares ? value->squares.words[i] : (uint64_t)value->number};
            LIST_PUSH(arena, script->constants, word);
        }
        return;
    }
    bool forks =
        script->keys && value->op == OP_IF && asks_of_target(lowering->code, value->operands[0]);
    for (int takes = 0; takes < 2; takes++)
        store.values[takes] = lower_node(lowering, forks ? value->operands[2 - takes] : value);
    if (value->type == TYPE_SQUARES)
        LIST_PUSH(arena, script->sets, store);
    else
        LIST_PUSH(arena, script->numbers, store);
}

const Script *lower_script(Lowering *lowering, const Node *whole) {
    Arena *arena = lowering->arena;
    Script *script = ARENA_NEW(arena, Script);
    *script = (Script){.turn = NOBODY, .kept_marks = ~UINT64_C(0)};
    Effects effects = {0};
    flatten(arena, whole, &effects);
    for (int at = read_opening(lowering->code, &effects, script); at < effects.count; at++) {
        if (is_idle(&effects, at))
            continue;
        if (can_go_last(&effects, at)) {
            add_store(lowering, script, effects.items[at]);
        } else {
            const Step *step = lower_node(lowering, effects.items[at]);
            LIST_PUSH(arena, script->steps, step);
        }
    }
    LIST_PUSH(arena, script->steps, NULL);
    LIST_PUSH(arena, script->constants, (Word){0});
    LIST_PUSH(arena, script->sets, (Store){0});
    LIST_PUSH(arena, script->numbers, (Store){0});
    return script;
}
