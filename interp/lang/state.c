// Checks declared state, and lays out the position that holds it.
#include "lang/checker.h"

#include <ctype.h>
#include <string.h>

enum { BITS_PER_MAN = 8 };

static const char *read_sign(Checker *checker, const Setting *setting, const char *allowed) {
    if (strlen(setting->value->text) != 1 || !strchr(allowed, setting->value->text[0]))
        report_error(checker->diagnostics, "bad-value", setting->value->span,
                     "`%s` is one of the signs `%s`.", setting->name, allowed);
    return setting->value->text;
}

static void refuse_shared_place(Checker *checker, const State *state, Span span) {
    for (int i = 0; i < checker->rules->states.count; i++) {
        const State *other = &checker->rules->states.items[i];
        bool field = state->field && other->field == state->field &&
                     other->field_inserted == state->field_inserted;
        if (!field && !(state->suffix && other->suffix && !strcmp(state->suffix, other->suffix)))
            continue;
        Diagnostic *error =
            report_error(checker->diagnostics, "bad-value", span,
                         "That place in the FEN belongs to `%s`.", other->label.name);
        report_note(checker->diagnostics, error, other->label.span, "It is declared here.");
    }
}

static void read_fen_place(Checker *checker, const Setting *fen, State *state) {
    const Setting *field = setting_get(fen, "field");
    const Setting *inserted = setting_get(fen, "before-field");
    const Setting *suffix = setting_get(fen, "suffix");
    const Setting *joiner = setting_get(fen, "joiner");
    if (field)
        check_no_key(checker, fen, "before-field", "the state has a `field`");
    if (field || inserted)
        state->field = (int)setting_number(field ? field : inserted);
    else if (!suffix)
        check_required(checker, fen, "field");
    state->field_inserted = !field && inserted;
    state->suffix = suffix ? read_sign(checker, suffix, "~'!^") : NULL;
    state->joiner = joiner ? read_sign(checker, joiner, "+/:") : state->joiner;
    if (setting_get(fen, "least"))
        state->least = (int)setting_number(setting_get(fen, "least"));
    state->prefers_files = setting_flag(fen, "prefers-files");
    if (state->scope != PER_SIDE)
        check_no_key(checker, fen, "joiner", "the state is not kept per side");
    if (state->scope != PER_MAN)
        check_no_key(checker, fen, "suffix", "the state is not kept per man");
    if (state->scope != PER_MAN || !field) {
        check_no_key(checker, fen, "letters", "it needs a `field`, and state per man");
        check_no_key(checker, fen, "file-letters", "it needs a `field`, and state per man");
    }
    if (!setting_get(fen, "file-letters"))
        check_no_key(checker, fen, "prefers-files", "there are no `file-letters`");
    refuse_shared_place(checker, state, fen->key->span);
}

static void declare_states(Checker *checker, const Setting *section, bool secret) {
    Rules *rules = checker->rules;
    for (int i = 0; section && i < section->children.count; i++) {
        const Setting *entry = section->children.items[i];
        if (!entry->removed && rules->states.count == MAX_STATES) {
            report_error(checker->diagnostics, "limit", entry->key->span,
                         "A game may have %d states.", MAX_STATES);
            return;
        }
        check_declare_entry(checker, entry, SYMBOL_STATE, rules->states.count);
        if (entry->removed)
            continue;
        const char *per = setting_text(entry, "per");
        State state = {.label = check_label(checker, entry),
                       .setting = entry,
                       .least = -MAX_NUMBER,
                       .joiner = "+",
                       .counter = setting_flag(entry, "counter"),
                       .shown = setting_flag(entry, "shown"),
                       .secret = secret};
        state.scope = !per || !strcmp(per, "game") ? PER_GAME
                      : !strcmp(per, "side")       ? PER_SIDE
                                                   : PER_MAN;
        if (setting_get(entry, "fen"))
            read_fen_place(checker, setting_get(entry, "fen"), &state);
        LIST_PUSH(checker->arena, rules->states, state);
    }
}

void check_state_names(Checker *checker) {
    declare_states(checker, check_section(checker, "state"), false);
    declare_states(checker, setting_get(check_section(checker, "secrets"), "state"), true);
}

// State per man is asked of each man as `it`, from his own side's seat.
typedef struct EachMan {
    Context context;
    Binding binding;
    const Expr *men, *man;
} EachMan;

static void begin_each_man(EachMan *each, const Context *context, Span span) {
    each->context = *context;
    each->men = check_leaf(context, OP_OCCUPIED, TYPE_SQUARES, span, 0);
    each->man = check_bind(&each->context, &each->binding, "it", each->men);
}

static const Expr *marks_of(const Context *context, const State *state, const Setting *setting) {
    Span span = setting->value->span;
    EachMan each;
    begin_each_man(&each, context, span);
    const Expr *value = check_setting(&each.context, setting);
    const Expr *mark = check_mark(&each.context, state, each.man, value);
    const Expr *owner = NODE(context, OP_OWNER, TYPE_SIDE, span, each.man);
    return check_binder(context, OP_FOR, TYPE_EFFECT, each.man, each.men,
                        NODE(context, OP_SEAT, TYPE_EFFECT, span, owner, mark));
}

static Context start_context(Checker *checker) {
    Context context = check_context(checker, SIGHT_SET_UP);
    context.may_roll = true;
    return context;
}

static void find_type(Checker *checker, State *state) {
    const Setting *start = check_required(checker, state->setting, "start");
    if (!start)
        return;
    Context context = start_context(checker);
    EachMan each;
    begin_each_man(&each, &context, start->value->span);
    const Expr *value = check_setting(state->scope == PER_MAN ? &each.context : &context, start);
    if (value->type == TYPE_NOTHING || value->type == TYPE_POOL)
        value = check_as_set(&context, value, start->value->span);
    if (value->type == TYPE_EFFECT)
        value = check_refuse(&context, "wrong-type", start->value->span,
                             "State holds a value, not an effect.", NULL);
    state->start = value;
    state->type = state->scope == PER_MAN && value->type != TYPE_ERROR ? TYPE_SQUARES : value->type;
    state->cell_count = state->scope == PER_SIDE                                ? 2
                        : state->scope == PER_MAN && value->type == TYPE_NUMBER ? BITS_PER_MAN
                                                                                : 1;
    if (state->field && (state->type == TYPE_LAYOUT || state->cell_count == BITS_PER_MAN))
        check_no_key(checker, state->setting, "fen", "such a value follows the last field");
    if (state->type != TYPE_NUMBER && state->type != TYPE_ERROR)
        check_no_key(checker, setting_get(state->setting, "fen"), "least",
                     "its field holds no number");
    if (state->shown && state->type == TYPE_LAYOUT)
        check_no_key(checker, state->setting, "shown", "a layout does not fit on a line");
    if (state->suffix && state->cell_count > 1)
        check_no_key(checker, setting_get(state->setting, "fen"), "suffix",
                     "the state is a number");
}

typedef enum Shelf { SHELF_MARKS, SHELF_SETS, SHELF_NUMBERS, SHELF_LAYOUTS, SHELF_SECRETS } Shelf;

static Shelf shelf_of(const State *state) {
    if (state->secret)
        return SHELF_SECRETS;
    if (state->type == TYPE_SQUARES)
        return state->scope == PER_MAN ? SHELF_MARKS : SHELF_SETS;
    return state->type == TYPE_LAYOUT ? SHELF_LAYOUTS : SHELF_NUMBERS;
}

static int round_up(int bytes) {
    return (bytes + POSITION_ALIGNMENT - 1) / POSITION_ALIGNMENT * POSITION_ALIGNMENT;
}

// Gives the states of one shelf their cells, from `offset` on; returns where they end.
static int fill_shelf(Checker *checker, Shelf shelf, int offset) {
    Rules *rules = checker->rules;
    for (int i = 0; i < rules->states.count; i++) {
        State *state = &rules->states.items[i];
        if (shelf_of(state) != shelf)
            continue;
        state->cell = rules->cells.count;
        offset = shelf == SHELF_SECRETS ? round_up(offset) : offset;
        for (int j = 0; j < state->cell_count; j++) {
            LIST_PUSH(checker->arena, rules->cells, ((Cell){i, state->type, offset}));
            offset += state->type == TYPE_LAYOUT    ? rules->shape.layout_bytes
                      : state->type == TYPE_SQUARES ? rules->shape.words * (int)sizeof(uint64_t)
                                                    : (int)sizeof(int64_t);
        }
    }
    return offset;
}

static void lay_out(Checker *checker) {
    Rules *rules = checker->rules;
    Shape *shape = &rules->shape;
    int squares = rules->board.files * rules->board.ranks;
    shape->words = squares <= 64 ? 1 : squares <= 128 ? 2 : 4;
    int sets = SET_FIRST_KIND + rules->kinds.count;
    int offset = POSITION_HEADER_BYTES + sets * shape->words * (int)sizeof(uint64_t);
    offset = fill_shelf(checker, SHELF_MARKS, offset);
    shape->mark_count = rules->cells.count;
    offset = fill_shelf(checker, SHELF_SETS, offset);
    shape->pools = fill_shelf(checker, SHELF_NUMBERS, offset);
    shape->mailbox = shape->pools + 2 * rules->pools.count * pool_bytes(rules);
    shape->layout_bytes = round_up(shape->mailbox + squares);
    offset = fill_shelf(checker, SHELF_LAYOUTS, shape->layout_bytes);
    shape->bytes = round_up(fill_shelf(checker, SHELF_SECRETS, offset));
    if (rules->cells.count > BITSET_SIZE)
        report_error(checker->diagnostics, "limit", check_section(checker, "state")->key->span,
                     "State may hold %d values, where a number per man counts as %d.", BITSET_SIZE,
                     BITS_PER_MAN);
}

void check_state_types(Checker *checker) {
    for (int i = 0; i < checker->rules->states.count; i++)
        find_type(checker, &checker->rules->states.items[i]);
    lay_out(checker);
}

static const Expr *read_matters(const Context *context, const State *state) {
    const Setting *setting = setting_get(state->setting, "matters");
    if (!setting)
        return NULL;
    Span span = setting->value->span;
    const Expr *matters = check_setting(context, setting);
    bool partial =
        matters->type != TYPE_TRUTH && (state->type == TYPE_SQUARES || state->type == TYPE_KINDS);
    matters = check_convert(context, matters, partial ? state->type : TYPE_TRUTH, span);
    if (state->scope != PER_MAN)
        return matters;
    const Expr *seats[2];
    for (Side side = WHITE; side <= BLACK; side++)
        seats[side] = NODE(context, OP_SEAT, matters->type, span,
                           check_constant(context, TYPE_SIDE, side, span), matters);
    return NODE(context, partial ? OP_UNION : OP_OR, matters->type, span, seats[WHITE],
                seats[BLACK]);
}

static void read_letters(const Context *context, State *state) {
    Checker *checker = context->checker;
    const Setting *fen = setting_get(state->setting, "fen");
    const Setting *letters = setting_get(fen, "letters");
    for (int i = 0; letters && i < letters->children.count; i++) {
        const Setting *row = letters->children.items[i];
        if (row->removed)
            continue;
        if (!isupper((unsigned char)row->name[0]) || row->name[1])
            report_error(checker->diagnostics, "bad-letter", row->key->span,
                         "Write one capital here: it is White's, and its small letter is Black's.");
        FenLetter letter = {row->name[0], check_key(context, letters, row->name, TYPE_SQUARES)};
        LIST_PUSH(checker->arena, state->letters, letter);
    }
    EachMan file;
    begin_each_man(&file, context, state->label.span);
    state->file_letter = check_key(&file.context, fen, "file-letters", TYPE_SQUARES);
}

void check_state_details(Checker *checker) {
    Context at_start = start_context(checker);
    Context context = check_context(checker, SIGHT_POSITION);
    Context rolling = context;
    rolling.may_roll = true;
    for (int i = 0; i < checker->rules->states.count; i++) {
        State *state = &checker->rules->states.items[i];
        if (state->type == TYPE_ERROR)
            continue;
        const Setting *plain = setting_get(state->setting, "plain");
        if (state->scope == PER_MAN)
            state->start = marks_of(&at_start, state, setting_get(state->setting, "start"));
        state->plain = !plain ? state->start
                       : state->scope == PER_MAN
                           ? marks_of(&rolling, state, plain)
                           : check_key(&rolling, state->setting, "plain", state->type);
        state->matters = read_matters(&context, state);
        read_letters(&context, state);
    }
}
