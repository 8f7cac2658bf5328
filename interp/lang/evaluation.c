// Checks what a file tells the computer opponent: its pieces' values, and its `evaluation`.
#include "lang/checker.h"

enum { MAX_TERMS = 256 };

void check_evaluation(Checker *checker) {
    Rules *rules = checker->rules;
    Context set_up = check_context(checker, SIGHT_SET_UP);
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        Kind *piece = &rules->kinds.items[kind];
        const Setting *entry = setting_get(check_section(checker, "pieces"), piece->label.name);
        piece->value = check_key(&set_up, entry, "value", TYPE_NUMBER);
        if (piece->neutral)
            check_no_key(checker, entry, "value", "a neutral man counts for neither side");
    }
    const Setting *section = check_section(checker, "evaluation");
    Entries entries = {0};
    check_gather(checker, section, &entries);
    if (entries.count > MAX_TERMS) {
        report_error(checker->diagnostics, "limit", section->key->span,
                     "A game may have %d entries under `evaluation`.", MAX_TERMS);
        return;
    }
    Context context = check_context(checker, SIGHT_POSITION);
    for (int i = 0; i < entries.count; i++) {
        if (!check_required(checker, entries.items[i], "score"))
            continue;
        Label *label = ARENA_NEW(checker->arena, Label);
        *label = check_label(checker, entries.items[i]);
        Forecast term = {.best = check_key(&context, entries.items[i], "score", TYPE_NUMBER),
                         .label = label};
        LIST_PUSH(checker->arena, rules->terms, rules->forecasts.count);
        LIST_PUSH(checker->arena, rules->forecasts, term);
    }
}
