#include "notation/lexicon.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Moves that share a spelling are found by sorting, as there may be tens of thousands.
typedef struct Key {
    const char *text;
    Entry *entry;
    bool is_uci;
} Key;

enum { FIRST_CAPACITY = 8 };

const char *lexicon_uci(const Lexicon *lexicon, const Entry *entry) {
    return text_string(&lexicon->spellings) + entry->uci;
}

const char *lexicon_sketch(const Lexicon *lexicon, const Entry *entry) {
    return text_string(&lexicon->spellings) + entry->sketch;
}

const char *lexicon_san(const Lexicon *lexicon, const Entry *entry) {
    return entry->falls_back ? lexicon_uci(lexicon, entry)
                             : text_string(&lexicon->sans) + entry->san;
}

static bool is_sound(const Lexicon *lexicon) {
    return !lexicon->out_of_memory && !lexicon->spellings.failed && !lexicon->sans.failed &&
           !lexicon->clash[0] && !runner_faulted(lexicon->runner);
}

static void begin(Lexicon *lexicon, Runner *runner, const Position *position) {
    *lexicon = (Lexicon){.runner = runner, .position = position};
    lexicon->after = position_new(runner_rules(runner));
    lexicon->out_of_memory = !lexicon->after;
}

static bool make_room(Lexicon *lexicon) {
    if (lexicon->count < lexicon->capacity)
        return true;
    if (lexicon->capacity > INT_MAX / 2)
        return false;
    int capacity = lexicon->capacity ? 2 * lexicon->capacity : FIRST_CAPACITY;
    Entry *entries = realloc(lexicon->entries, sizeof(Entry) * (size_t)capacity);
    if (!entries)
        return false;
    lexicon->entries = entries;
    lexicon->capacity = capacity;
    return true;
}

static bool lacks_choice(const Rules *rules, const Move *move, const Rule *rule) {
    const RuleBody *body = &rules->sets.items[0]->bodies[rule - rules->rules.items];
    for (int i = 0; i < body->choices.count; i++)
        if (move->choices[body->choices.items[i].name] < 0)
            return true;
    return false;
}

static void add(Lexicon *lexicon, const Move *move, const Rule *refused_by) {
    if (!make_room(lexicon)) {
        lexicon->out_of_memory = true;
        return;
    }
    lexicon->entries[lexicon->count++] = (Entry){
        .move = *move,
        .refused_by = refused_by,
        .unfinished = refused_by && lacks_choice(runner_rules(lexicon->runner), move, refused_by),
    };
}

static Subject subject_of(const Lexicon *lexicon, const Entry *entry) {
    Trace trace = reference_trace(lexicon->runner, lexicon->position, &entry->move, lexicon->after);
    if (entry->unfinished) {
        // It never reached the later rules.
        int last = (int)(entry->refused_by - runner_rules(lexicon->runner)->rules.items);
        for (int rule = last + 1; rule < MAX_RULES; rule++)
            bitset_remove(&trace.applied, rule);
    }
    return (Subject){lexicon->runner, lexicon->position, trace, entry->unfinished};
}

static void write_spellings(Lexicon *lexicon, bool with_marks) {
    Text *out = &lexicon->spellings;
    for (int i = 0; i < lexicon->count && is_sound(lexicon); i++) {
        Entry *entry = &lexicon->entries[i];
        Subject subject = subject_of(lexicon, entry);
        entry->uci = out->length;
        template_write_uci(&subject, out);
        text_append_bytes(out, "", 1);
        entry->sketch = out->length;
        template_write_sketch(&subject, out);
        text_append_bytes(out, "", 1);
        entry->mark = with_marks ? template_mark(&subject) : NULL;
    }
}

// With that detail in all of them; given DETAIL_COUNT, with each one's own.
static bool write_sans(Lexicon *lexicon, Detail detail) {
    const Board *board = &runner_rules(lexicon->runner)->board;
    text_clear(&lexicon->sans);
    for (int i = 0; i < lexicon->count && is_sound(lexicon); i++) {
        Entry *entry = &lexicon->entries[i];
        entry->san = lexicon->sans.length;
        template_finish_sketch(board, lexicon_sketch(lexicon, entry),
                               detail == DETAIL_COUNT ? entry->detail : detail, &lexicon->sans);
        text_append_bytes(&lexicon->sans, "", 1);
    }
    return is_sound(lexicon);
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const Key *)a)->text, ((const Key *)b)->text);
}

// Returns how many keys there are.
static int sort_keys(Lexicon *lexicon, bool with_uci) {
    int count = 0;
    for (int i = 0; i < lexicon->count; i++) {
        Entry *entry = &lexicon->entries[i];
        lexicon->keys[count++] = (Key){lexicon_san(lexicon, entry), entry, false};
        if (with_uci)
            lexicon->keys[count++] = (Key){lexicon_uci(lexicon, entry), entry, true};
    }
    qsort(lexicon->keys, (size_t)count, sizeof(Key), compare_keys);
    return count;
}

// How many keys from the first have its text.
static int run_length(const Key *keys, int count) {
    int length = 1;
    while (length < count && compare_keys(&keys[0], &keys[length]) == 0)
        length++;
    return length;
}

// Each move takes the least detail at which, were all written so, it would be the only one.
static void choose_details(Lexicon *lexicon) {
    bool undecided = true;
    for (Detail detail = DETAIL_NONE; detail < DETAIL_BOTH && undecided; detail++) {
        if (!write_sans(lexicon, detail))
            return;
        undecided = false;
        int count = sort_keys(lexicon, false);
        for (int first = 0, length = 0; first < count; first += length) {
            length = run_length(lexicon->keys + first, count - first);
            for (int i = first; length > 1 && i < first + length; i++) {
                if (lexicon->keys[i].entry->detail == detail) {
                    lexicon->keys[i].entry->detail++;
                    undecided = true;
                }
            }
        }
    }
}

// These keys have one text.
static void settle_run(Lexicon *lexicon, const Key *keys, int length) {
    bool empty = !keys[0].text[0];
    bool shared = empty;
    for (int i = 1; i < length; i++)
        shared |= keys[i].entry != keys[0].entry;
    const Key *owner = NULL;
    for (int i = 0; shared && i < length; i++) {
        if (!keys[i].is_uci) {
            keys[i].entry->falls_back = true;
            continue;
        }
        if (owner || empty) {
            lexicon->clash[0] = owner ? owner->entry : keys[i].entry;
            lexicon->clash[1] = keys[i].entry;
            return;
        }
        owner = &keys[i];
    }
}

static bool spell_legal(Lexicon *lexicon, const Move *legal, int count, bool with_marks) {
    for (int i = 0; i < count; i++)
        add(lexicon, &legal[i], NULL);
    if (!lexicon->entries)
        return is_sound(lexicon);
    lexicon->keys = malloc(sizeof(Key) * 2 * (size_t)count);
    if (!lexicon->keys) {
        lexicon->out_of_memory = true;
        return false;
    }
    write_spellings(lexicon, with_marks);
    choose_details(lexicon);
    if (!write_sans(lexicon, DETAIL_COUNT))
        return false;
    int key_count = sort_keys(lexicon, true);
    for (int first = 0, length = 0; first < key_count; first += length) {
        length = run_length(lexicon->keys + first, key_count - first);
        settle_run(lexicon, lexicon->keys + first, length);
    }
    return is_sound(lexicon);
}

bool lexicon_of_legal(Lexicon *lexicon, Runner *runner, const Position *position, const Move *legal,
                      int count) {
    begin(lexicon, runner, position);
    return spell_legal(lexicon, legal, count, false);
}

bool lexicon_of_marked(Lexicon *lexicon, Runner *runner, const Position *position,
                       const Move *legal, int count) {
    begin(lexicon, runner, position);
    return spell_legal(lexicon, legal, count, true);
}

static void add_if_refused(void *lexicon, const Move *move, const Rule *refused_by) {
    if (refused_by)
        add(lexicon, move, refused_by);
}

bool lexicon_of_refused(Lexicon *lexicon, Runner *runner, const Position *position) {
    begin(lexicon, runner, position);
    reference_candidates(runner, position, add_if_refused, lexicon);
    write_spellings(lexicon, false);
    return write_sans(lexicon, DETAIL_NONE);
}

// The last rule that is part of just one of the two moves, or that chose differently in them.
static const Rule *rule_that_parts(const Lexicon *lexicon, const Entry *a, const Entry *b) {
    const Rules *rules = runner_rules(lexicon->runner);
    Bitset in_a = subject_of(lexicon, a).trace.applied;
    Bitset in_b = subject_of(lexicon, b).trace.applied;
    for (int rule = rules->rules.count - 1; rule >= 0; rule--) {
        const RuleBody *body = &rules->sets.items[0]->bodies[rule];
        bool multiplies =
            rules->rules.items[rule].kind == RULE_ACTION || rules->rules.items[rule].option >= 0;
        bool parts = multiplies && bitset_has(in_a, rule) != bitset_has(in_b, rule);
        for (int i = 0; bitset_has(in_a, rule) && i < body->choices.count; i++) {
            int name = body->choices.items[i].name;
            parts |= a->move.choices[name] != b->move.choices[name];
        }
        if (parts)
            return &rules->rules.items[rule];
    }
    return &rules->rules.items[a->move.action];
}

static void report_clash(const Lexicon *lexicon, Diagnostics *diagnostics) {
    const Label *label = &rule_that_parts(lexicon, lexicon->clash[0], lexicon->clash[1])->label;
    const char *uci = lexicon_uci(lexicon, lexicon->clash[0]);
    Diagnostic *error = uci[0] ? report_error(diagnostics, "shared-spelling", label->span,
                                              "Two legal moves are both written `%s`.", uci)
                               : report_error(diagnostics, "shared-spelling", label->span,
                                              "A legal move is written as nothing at all.");
    report_hint(diagnostics, error, "Give `%s` a `uci` that tells its moves from all others.",
                label->name);
}

void lexicon_report(const Lexicon *lexicon, Diagnostics *diagnostics) {
    if (runner_report_fault(lexicon->runner, diagnostics))
        return;
    if (lexicon->clash[0])
        report_clash(lexicon, diagnostics);
    else
        report_error(diagnostics, "out-of-memory", (Span){0}, "There is no memory to spell moves.");
}

void lexicon_free(Lexicon *lexicon) {
    free(lexicon->after);
    free(lexicon->entries);
    free(lexicon->keys);
    text_free(&lexicon->spellings);
    text_free(&lexicon->sans);
}

const Entry *lexicon_find(const Lexicon *lexicon, const Move *move) {
    for (int i = 0; i < lexicon->count; i++)
        if (move_compare(&lexicon->entries[i].move, move) == 0)
            return &lexicon->entries[i];
    return NULL;
}

static const char *find_mark(const Lexicon *lexicon, const Entry *entry) {
    Subject subject = subject_of(lexicon, entry);
    return template_mark(&subject);
}

void lexicon_write_marked(const Lexicon *lexicon, const Entry *entry, Text *out) {
    const char *mark = entry->mark ? entry->mark : find_mark(lexicon, entry);
    const char *san = lexicon_san(lexicon, entry);
    if (!mark[0]) {
        text_append(out, san);
        return;
    }
    Text marked = {0};
    text_printf(&marked, "%s%s", san, mark);
    Key key = {.text = text_string(&marked)};
    bool taken =
        bsearch(&key, lexicon->keys, 2 * (size_t)lexicon->count, sizeof(Key), compare_keys);
    text_append(out, taken ? san : key.text);
    out->failed |= marked.failed;
    text_free(&marked);
}
