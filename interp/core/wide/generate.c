// Runs a program's classes, to list the legal moves or only to count them.
#include "core/walk.h"
#include "core/wide/harvest.h"

// Repeats the move at `first` for each of some squares, as that choice. Returns where they end.
INLINE Move *spread(Move *first, int choice, Bits squares) {
    const WholeMove model = *(const WholeMove *)first;
    Move *move = first;
    BITS_EACH (left, squares) {
        *(WholeMove *)move = model;
        move++->choices[choice] = (int16_t)bits_first(left);
    }
    return move;
}

// Moves with each of `squares` as the last choice, and the earlier ones as the variables have them.
static void add_chosen(Harvest *harvest, const CodedClass *class, Bits squares) {
    int first = harvest->count;
    make_room(harvest, class, bits_count(squares));
    if (!harvest->moves)
        return;
    Move *move = harvest->moves + first;
    const Level *levels = class->class->levels;
    int last = class->level_count - 1;
    for (int variant = 0; variant < class->variant_count; variant++) {
        *move = class->moves[variant];
        move->trip = (uint16_t)harvest->trip;
        for (int level = 0; level < last; level++)
            move->choices[levels[level].choice] =
                (int16_t)bits_first(harvest->frame->variables[levels[level].choice].bits);
        if (last < 0)
            move++;
        else
            move = spread(move, levels[last].choice, squares);
    }
}

static void descend(Harvest *harvest, const CodedClass *class, int level);

INLINE void go_on_from(Harvest *harvest, const CodedClass *class, int level, Bits squares) {
    if (!bits_any(squares))
        return;
    if (level >= class->level_count - 1) {
        add_chosen(harvest, class, squares);
        return;
    }
    Frame *frame = harvest->frame;
    runner_spend(frame->runner, bits_count(squares), class->class->levels[level].set->label);
    BITS_EACH (left, squares) {
        frame->variables[class->class->levels[level].choice].bits = bits_xor(left, bits_rest(left));
        descend(harvest, class, level + 1);
    }
}

static void enter_route(Slot *variables, const Route *route) {
    variables[CHOICE_TARGET].bits = bits_of(route->trip.target);
    variables[VARIABLE_TAKEN].bits = bits_from(route->trip.taken);
    variables[VARIABLE_PATH].bits = bits_from(route->trip.path);
}

static void walk_targets(Harvest *harvest, const CodedClass *class) {
    Frame *frame = harvest->frame;
    int count = 0;
    int origin = bits_first(frame->variables[CHOICE_ORIGIN].bits);
    Route *routes = walk_routes(frame->runner, harvest->set, frame->position, origin, &count);
    for (const Route *route = routes; route < routes + count; route++) {
        enter_route(frame->variables, route);
        harvest->trip = route->ordinal;
        if (route->way == class->class->way && number_of(class->levels[1], frame))
            go_on_from(harvest, class, 1, bits_of(route->trip.target));
    }
    harvest->trip = 0;
    runner_release(frame->runner, routes);
}

static void descend(Harvest *harvest, const CodedClass *class, int level) {
    if (level == 1 && class->class->walked)
        walk_targets(harvest, class);
    else
        go_on_from(harvest, class, level, set_of(class->levels[level], harvest->frame));
}

void generate_from(Harvest *harvest, const CodedClass *class, Bits origins) {
    go_on_from(harvest, class, 0, origins);
}

INLINE bool is_open_gate(const Gate *gate, const Position *position) {
    const uint8_t *base = (const uint8_t *)position;
    Bits set = bits_flip(*(const Bits *)(const void *)(base + gate->offsets[0]), gate->flip);
    for (int term = 1; term < LEAF_TERMS; term++)
        set = bits_and(set, *(const Bits *)(const void *)(base + gate->offsets[term]));
    return bits_meet(set, gate->bits) == gate->wants_any;
}

// Adds the moves of one class, or of one band. Returns the class to go on from.
INLINE const CodedClass *reap_class(Harvest *harvest, const CodedClass *class,
                                    const CodedClass *end) {
    Frame *frame = harvest->frame;
    for (const Guard *guard = class->guards; guard->test; guard++)
        if (!number_of(guard->test, frame))
            return class + guard->shared_by;
    if (!class->mover) {
        go_on_from(harvest, class, 0,
                   class->level_count ? set_of(class->levels[0], frame) : bits_of(0));
        return class + 1;
    }
    const CodedClass *band_end = class + class->band < end ? class + class->band : end;
    if (harvest->moves)
        sweep_list(harvest, class, band_end);
    else
        sweep_count(harvest, class, band_end);
    return band_end;
}

// Stops once it has `enough`, or at the end of the first tier that has a move.
static int reap(Frame *frame, int set, const CodedClass *class, const CodedClass *end, Move *moves,
                int enough) {
    Harvest harvest = {.frame = frame, .set = set, .moves = moves};
    const Position *position = frame->position;
    while (class < end) {
        if (!is_open_gate(&class->gate, position)) {
            class = class->gate.past;
            continue;
        }
        const CodedClass *next = reap_class(&harvest, class, end);
        if (harvest.count > MAX_MOVES)
            overflow(frame, next - 1);
        if (harvest.count >= enough)
            break;
        if (harvest.count && class + class->tier < end)
            end = class + class->tier;
        class = next;
    }
    return harvest.count;
}

static int list_classes(Frame *frame, const CodedProgram *program, int first, int end,
                        Move *moves) {
    int count = reap(frame, program->set, program->classes + first, program->classes + end, moves,
                     MAX_MOVES + 1);
    for (Move *move = moves; frame->code->has_echoes && move < moves + count; move++)
        for (int source = CHOICE_ORIGIN; source <= CHOICE_TARGET; source++)
            WORD_EACH (name, frame->code->plan->variants.items[move->variant].echoes[source])
                move->choices[name] = move->choices[source];
    return count;
}

static int count_classes(Frame *frame, const CodedProgram *program, int enough) {
    return reap(frame, program->set, program->classes, program->classes + program->class_count,
                NULL, enough);
}

static void walk_again(Frame *frame, int set, const Move *move) {
    int count = 0;
    Route *routes = walk_routes(frame->runner, set, frame->position, move_origin(move), &count);
    for (const Route *route = routes; route < routes + count; route++)
        if (route->trip.target == move_target(move) && route->ordinal == move->trip)
            enter_route(frame->variables, route);
    runner_release(frame->runner, routes);
}

const CodedVariant *generate_enter(Frame *frame, const Move *move) {
    const CodedVariant *variant = &frame->code->variants[move->variant];
    for (int i = 0; i < variant->square_count; i++)
        frame->variables[variant->squares[i]].bits = bits_of(move->choices[variant->squares[i]]);
    if (variant->variant->walked)
        walk_again(frame, variant->variant->set, move);
    return variant;
}

static int keep_preferred(Frame *frame, int preference, Move *moves, int count) {
    int64_t best = INT64_MIN;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const Step *figure = frame->code->variants[moves[i].variant].preferences[preference];
        generate_enter(frame, &moves[i]);
        int64_t value = number_of(figure, frame);
        kept = value > best ? 0 : kept;
        best = value > best ? value : best;
        if (value == best)
            moves[kept++] = moves[i];
    }
    return kept;
}

int generate_moves(Frame *frame, const CodedProgram *program, Move *moves) {
    int count = list_classes(frame, program, 0, program->class_count, moves);
    for (int preference = 0; preference < program->preference_count; preference++)
        count = keep_preferred(frame, preference, moves, count);
    return count;
}

__attribute__((noinline)) static int count_by_listing(Frame *frame, const CodedProgram *program) {
    Move *moves = runner_take(frame->runner, MAX_MOVES * sizeof *moves);
    int count = generate_moves(frame, program, moves);
    runner_release(frame->runner, moves);
    return count;
}

int generate_count(Frame *frame, const CodedProgram *program) {
    return program->preference_count ? count_by_listing(frame, program)
                                     : count_classes(frame, program, MAX_MOVES + 1);
}

static bool any_passes(const Move *moves, int count, const Step *test, Frame *asker) {
    runner_spend(asker->runner, count, NULL);
    for (asker->move = moves; asker->move < moves + count; asker->move++)
        if (number_of(test, asker))
            return true;
    return false;
}

// A preference never refuses every move, so it matters only when there is a test.
bool generate_any(Frame *frame, const CodedProgram *program, const Bitset *actions,
                  const Step *test, Frame *asker) {
    if (!test)
        return count_classes(frame, program, 1) > 0;
    Move *moves = runner_take(frame->runner, MAX_MOVES * sizeof *moves);
    bool found =
        program->weighs && any_passes(moves, generate_moves(frame, program, moves), test, asker);
    for (int i = 0; !program->weighs && !found && i < program->class_count; i++)
        found = bitset_has(*actions, program->classes[i].class->action) &&
                any_passes(moves, list_classes(frame, program, i, i + 1, moves), test, asker);
    runner_release(frame->runner, moves);
    return found;
}
