// Checks the ends, and puts them in the order in which they are tried.
#include "lang/checker.h"

enum { MAX_ENDS = 256 };

// A later file's ends come before an earlier file's, and advisory ones last of all.
static bool comes_before(const Setting *a, const Setting *b) {
    bool a_advises = setting_flag(a, "advisory");
    if (a_advises != setting_flag(b, "advisory"))
        return !a_advises;
    return a->declared_in->order > b->declared_in->order;
}

void check_sort_ends(Entries *entries) {
    for (int i = 1; i < entries->count; i++) {
        const Setting *entry = entries->items[i];
        int place = i;
        for (; place > 0 && comes_before(entry, entries->items[place - 1]); place--)
            entries->items[place] = entries->items[place - 1];
        entries->items[place] = entry;
    }
}

static void read_ends(Checker *checker, const Setting *section, bool secret) {
    Entries entries = {0};
    check_gather(checker, section, &entries);
    if (entries.count > MAX_ENDS) {
        report_error(checker->diagnostics, "limit", section->key->span, "A game may have %d ends.",
                     MAX_ENDS);
        return;
    }
    check_sort_ends(&entries);
    check_reorder(checker, section, &entries);
    Context context = check_context(checker, SIGHT_POSITION);
    context.sees_history = true;
    context.sees_secrets = secret;
    const Setting *advised = NULL;
    for (int i = 0; i < entries.count; i++) {
        const Setting *entry = entries.items[i];
        bool advisory = setting_flag(entry, "advisory");
        if (advised && !advisory)
            check_no_key(checker, advised, "ahead-of", "advisory ends are tried after all others");
        advised = advisory && setting_get(entry, "ahead-of") ? entry : advised;
        if (!check_required(checker, entry, "when") || !check_required(checker, entry, "winner"))
            continue;
        Label *label = ARENA_NEW(checker->arena, Label);
        *label = check_label(checker, entry);
        context.referee = secret ? label : NULL;
        End end = {*label, check_key(&context, entry, "when", TYPE_TRUTH),
                   check_key(&context, entry, "winner", TYPE_SIDE), advisory, secret};
        LIST_PUSH(checker->arena, checker->rules->ends, end);
    }
}

void check_ends(Checker *checker) {
    const Setting *secret_ends = setting_get(check_section(checker, "secrets"), "ends");
    if (secret_ends)
        read_ends(checker, secret_ends, true);
    read_ends(checker, check_section(checker, "ends"), false);
}
