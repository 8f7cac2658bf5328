// Lays out a plan's classes, variants and ends for this width.
#include "core/wide/code.h"

static const Step **lower_all(Lowering *lowering, const Node *const *nodes, int count) {
    const Step **steps = ARENA_ARRAY(lowering->arena, const Step *, count);
    for (int i = 0; i < count; i++)
        steps[i] = lower_node(lowering, nodes[i]);
    return steps;
}

static void prepare_variant(Lowering *lowering, const MoveClass *class, int index) {
    const Variant *variant = &lowering->code->plan->variants.items[index];
    CodedVariant *coded = &lowering->code->variants[index];
    *coded = (CodedVariant){
        .move = {.action = (uint8_t)variant->action,
                 .way = (uint8_t)variant->way,
                 .options = variant->options,
                 .variant = (uint16_t)index},
        .variant = variant,
        .script = lower_script(lowering, variant->effects),
        .applied = lower_all(lowering, variant->applied, lowering->code->rules->rules.count),
        .preferences = lower_all(lowering, variant->preferences.items, variant->preferences.count),
        .is_plain = variant->action == ORDINARY && !variant->walked && class->level_count == 2,
        .square_count = class->level_count,
    };
    lowering->code->has_echoes |= variant->echoes[CHOICE_ORIGIN] || variant->echoes[CHOICE_TARGET];
    memcpy(coded->move.choices, variant->fixed, sizeof variant->fixed);
    for (int word = 0; word < WORD_COUNT; word++)
        coded->words[word] = lower_node(lowering, variant->words[word]);
    for (int level = 0; level < class->level_count; level++)
        coded->squares[level] = class->levels[level].choice;
}

// Returns false if the set is anything more than one kind, one mark and fixed squares.
static bool find_own_men(const Code *code, const Node *men, Side side, CodedClass *coded) {
    const Content *content = &men->content;
    if (men->op == OP_COMMON)
        return find_own_men(code, men->operands[0], side, coded) &&
               find_own_men(code, men->operands[1], side, coded);
    if (men->op == OP_STATE && men->index < code->shape.mark_count &&
        coded->mark_set == SET_OCCUPIED) {
        coded->mark_set = code->first_mark + men->index;
        return true;
    }
    return node_is_constant(men) ||
           (men->op == OP_MEN && word_only(content->kinds[side]) >= 0 && !content->empty &&
            !content->kinds[side_other(side)] && !content->kinds[NOBODY]);
}

static void prepare_men(const Code *code, Side side, CodedClass *coded) {
    const Node *men = coded->class->levels[0].set;
    int kind = word_only(men->holds.kinds[side]);
    coded->origins = bits_from(men->region);
    coded->kind_set = kind < 0 ? SET_OCCUPIED : SET_FIRST_KIND + kind;
    coded->mark_set = SET_OCCUPIED;
    coded->men_are_plain = find_own_men(code, men, side, coded) && kind >= 0;
}

static void choose_form(const Code *code, CodedClass *coded) {
    const Mover *mover = coded->mover;
    const Node *watched = coded->class->sweep->watched;
    coded->form = mover->shift_count && mover->form == FORM_MIXED ? FORM_SHIFTED : mover->form;
    coded->reach = (mover->form == FORM_LEAPER ? mover->leaps : mover->slides)[MODE_TAKE];
    if (!coded->men_are_plain || coded->form == FORM_MIXED)
        coded->alarm = coded->class;
    else if (coded->form == FORM_LEAPER && node_is_constant(watched) &&
             bitset_equal(watched->squares, code->rules->board.squares))
        coded->form = FORM_WATCHED_LEAPER;
    else if (coded->screen_count)
        coded->alarm = coded->watched;
}

static void prepare_sweep(Lowering *lowering, Side side, CodedClass *coded) {
    const Sweep *sweep = coded->class->sweep;
    const Code *code = lowering->code;
    int reach = reach_index(coded->class->way, side);
    prepare_men(code, side, coded);
    coded->mover = sweep->by_origin
                       ? tables_narrow(lowering->arena, code, &code->plan->reaches[reach],
                                       sweep->by_origin, &coded->origins)
                       : &code->movers[reach];
    coded->region = bits_from(sweep->region);
    coded->mask = lower_node(lowering, sweep->mask);
    coded->careful = lower_node(lowering, sweep->careful);
    coded->prey = lower_node(lowering, sweep->prey);
    coded->watched = lower_node(lowering, sweep->watched);
    CodedScreen *screens = ARENA_ARRAY(lowering->arena, CodedScreen, sweep->screens.count);
    for (int i = 0; i < sweep->screens.count; i++)
        screens[i] = (CodedScreen){lower_node(lowering, sweep->screens.items[i].refused),
                                   lower_node(lowering, sweep->screens.items[i].watch)};
    coded->screens = screens;
    coded->screen_count = sweep->screens.count;
    choose_form(code, coded);
}

typedef LIST(Guard) Guards;

static void add_guard(Lowering *lowering, Guards *guards, const Node *test) {
    if (test->op == OP_AND) {
        add_guard(lowering, guards, test->operands[0]);
        add_guard(lowering, guards, test->operands[1]);
    } else if (!node_is_constant(test) || !test->number) {
        Guard guard = {lower_node(lowering, test), 1};
        LIST_PUSH(lowering->arena, *guards, guard);
    }
}

static int shared_from(const CodedClass *class, const Step *test) {
    for (const Guard *guard = class->guards; guard->test; guard++)
        if (guard->test == test)
            return guard->shared_by;
    return 0;
}

static void count_alike(CodedClass *classes, int count) {
    for (int i = count - 1; i >= 0; i--) {
        const CodedClass *next =
            i + 1 < count && !classes[i + 1].class->starts_tier ? &classes[i + 1] : NULL;
        for (Guard *guard = classes[i].guards; guard->test; guard++)
            guard->shared_by = 1 + (next ? shared_from(next, guard->test) : 0);
        classes[i].band =
            1 + (next && plan_same_band(classes[i].class, next->class) ? next->band : 0);
        classes[i].tier = 1 + (next ? next->tier : 0);
    }
}

// A class whose first guard does not fit keeps the empty gate, which always passes.
static void fit_gate(CodedClass *class) {
    const Step *test = class->guards->test;
    if (!test || test->sort != SORT_LEAF || bits_any(test->leaf.toggled))
        return;
    const Leaf *leaf = &test->leaf;
    int flipped = 0;
    for (int term = 0; term < LEAF_TERMS; term++)
        flipped = leaf->flips[term] ? term : flipped;
    Gate gate = {.offsets = {leaf->offsets[flipped]},
                 .wants_any = !test->number,
                 .flip = leaf->flips[flipped],
                 .bits = leaf->bits,
                 .past = class + class->guards->shared_by};
    for (int term = 0, place = 1; term < LEAF_TERMS; term++) {
        if (leaf->bases[term] != BASE_POSITION || (term != flipped && leaf->flips[term]))
            return;
        if (term != flipped)
            gate.offsets[place++] = leaf->offsets[term];
    }
    class->gate = gate;
    class->guards++;
}

static CodedClass prepare_class(Lowering *lowering, const MoveClass *class) {
    Guards guards = {0};
    add_guard(lowering, &guards, class->guard);
    LIST_PUSH(lowering->arena, guards, (Guard){0});
    CodedClass coded = {
        .class = class,
        .guards = guards.items,
        .level_count = class->level_count,
        .variant_count = class->variants.count,
        .moves = ARENA_ARRAY(lowering->arena, Move, class->variants.count),
    };
    for (int level = 0; level < class->level_count; level++)
        coded.levels[level] = lower_node(lowering, class->levels[level].set);
    for (int i = 0; i < class->variants.count; i++) {
        prepare_variant(lowering, class, class->variants.items[i]);
        coded.moves[i] = lowering->code->variants[class->variants.items[i]].move;
    }
    return coded;
}

static void prepare_side(Lowering *lowering, Side side) {
    Code *code = lowering->code;
    const Rules *rules = code->rules;
    for (int set = 0; set < rules->sets.count; set++) {
        const Program *program = &code->plan->programs[set][side];
        CodedClass *classes = ARENA_ARRAY(lowering->arena, CodedClass, program->classes.count);
        for (int i = 0; i < program->classes.count; i++) {
            classes[i] = prepare_class(lowering, &program->classes.items[i]);
            if (classes[i].class->sweep)
                prepare_sweep(lowering, side, &classes[i]);
        }
        count_alike(classes, program->classes.count);
        for (int i = 0; i < program->classes.count; i++)
            fit_gate(&classes[i]);
        code->programs[set][side] =
            (CodedProgram){classes, program->classes.count, program->preference_count, set,
                           program->preference_count || program->tiered};
    }
    for (Side turn = WHITE; turn <= BLACK; turn++) {
        const Verdicts *verdicts = &code->plan->verdicts[side][turn];
        code->verdicts[side][turn] = (CodedVerdicts){
            node_is_zero(verdicts->halted) ? NULL : lower_node(lowering, verdicts->halted),
            lower_node(lowering, verdicts->ended),
            lower_all(lowering, verdicts->when, rules->ends.count),
            lower_all(lowering, verdicts->winner, rules->ends.count),
        };
    }
    for (int cell = 0; cell < rules->cells.count; cell++)
        code->matters[cell][side] = lower_node(lowering, code->plan->matters[cell][side]);
    for (int i = 0; i < rules->forecasts.count; i++)
        code->forecasts[i][side] = lower_node(lowering, code->plan->forecasts[i][side]);
    for (int i = 0; i < rules->notation.count; i++)
        code->marks[i][side] = lower_node(lowering, code->plan->marks[i][side]);
}

const Code *prepare_code(Arena *arena, const Plan *plan) {
    const Rules *rules = plan->rules;
    size_t frame_bytes = sizeof(Frame) + sizeof(Slot) * (size_t)plan->memo_count;
    Code *code = ARENA_NEW(arena, Code);
    *code = (Code){
        .rules = rules,
        .plan = plan,
        .shape = rules->shape,
        .frame_bytes = (frame_bytes / POSITION_ALIGNMENT + 1) * POSITION_ALIGNMENT,
        .square_count = rules->board.files * rules->board.ranks,
        .first_mark = SET_FIRST_KIND + rules->kinds.count,
        .board = bits_from(rules->board.squares),
        .variants = ARENA_ARRAY(arena, CodedVariant, plan->variants.count),
        .programs = arena_alloc(arena, sizeof *code->programs * (size_t)rules->sets.count),
        .matters = arena_alloc(arena, sizeof(const Step *[2]) * (size_t)rules->cells.count),
        .forecasts = arena_alloc(arena, sizeof(const Step *[2]) * (size_t)rules->forecasts.count),
        .marks = arena_alloc(arena, sizeof(const Step *[2]) * (size_t)rules->notation.count),
    };
    tables_build(arena, code);
    Lowering lowering = {.arena = arena,
                         .code = code,
                         .steps = ARENA_ARRAY(arena, const Step *, plan->node_count),
                         .batteries =
                             ARENA_ARRAY(arena, const struct Battery *, plan->groups.count)};
    for (Side side = WHITE; side <= BLACK; side++)
        prepare_side(&lowering, side);
    return code;
}
