// What the entries of every section have in common: labels, required keys and order.
#include "lang/checker.h"
#include "lang/habits.h"
#include "lang/near_miss.h"

#include <string.h>

const Setting *check_section(const Checker *checker, const char *name) {
    static const Setting none = {.name = ""};
    const Setting *section = setting_get(checker->spec->root, name);
    return section ? section : &none;
}

Label check_label(Checker *checker, const Setting *entry) {
    const char *says = setting_text(entry, "says");
    char *sentence = says ? arena_strdup(checker->arena, says)
                          : arena_printf(checker->arena, "See `%s`.", entry->name);
    for (size_t end = strlen(sentence); end && strchr(" \n", sentence[end - 1]); end--)
        sentence[end - 1] = '\0';
    return (Label){entry->name, sentence, entry->key->span};
}

static void suggest_sibling(Checker *checker, Diagnostic *error, const Setting *section,
                            const char *wrong) {
    LIST(const char *) names = {0};
    for (int i = 0; i < section->children.count; i++)
        if (strcmp(section->children.items[i]->name, wrong) != 0)
            LIST_PUSH(checker->arena, names, section->children.items[i]->name);
    report_suggestion(checker->diagnostics, error, wrong, names.items, names.count);
}

const Setting *check_required(Checker *checker, const Setting *entry, const char *key) {
    const Setting *setting = setting_get(entry, key);
    if (setting)
        return setting;
    Diagnostic *error = report_error(checker->diagnostics, "missing-key", entry->key->span,
                                     "`%s` needs `%s`.", entry->name, key);
    const char *hint = error ? habit_hint(checker->arena, checker->diagnostics, "keys", key) : NULL;
    if (hint)
        report_hint(checker->diagnostics, error, "%s", hint);
    return NULL;
}

void check_no_key(Checker *checker, const Setting *entry, const char *key, const char *reason) {
    const Setting *setting = setting_get(entry, key);
    if (!setting)
        return;
    // A key that was inherited has lost its meaning by what the later file says.
    bool inherited = setting->file != entry->file;
    Diagnostics *all = checker->diagnostics;
    Diagnostic *error = report_error(all, "no-effect", (inherited ? entry : setting)->key->span,
                                     "%s`%s` means nothing here: %s.",
                                     inherited ? "The inherited " : "", key, reason);
    if (!inherited)
        return;
    report_note(all, error, setting->key->span, "It is given here.");
    report_hint(all, error, "Under `%s`, add `%s: remove`.", entry->name, key);
}

void check_gather(Checker *checker, const Setting *section, Entries *entries) {
    for (int i = 0; i < section->children.count; i++)
        if (!section->children.items[i]->removed)
            LIST_PUSH(checker->arena, *entries, section->children.items[i]);
}

static int index_of(const Entries *entries, const char *name) {
    for (int i = 0; i < entries->count; i++)
        if (strcmp(entries->items[i]->name, name) == 0)
            return i;
    return -1;
}

static bool is_declared(const Setting *section, const char *name) {
    for (int i = 0; i < section->children.count; i++)
        if (strcmp(section->children.items[i]->name, name) == 0)
            return true;
    return false;
}

// Returns whether it had to move.
static bool move_ahead(Entries *entries, int index) {
    const Setting *entry = entries->items[index];
    const char *other = setting_text(entry, "ahead-of");
    int place = other ? index_of(entries, other) : -1;
    if (place < 0 || place > index)
        return false;
    for (; index > place; index--)
        entries->items[index] = entries->items[index - 1];
    entries->items[place] = entry;
    return true;
}

void check_reorder(Checker *checker, const Setting *section, Entries *entries) {
    for (int i = 0; i < entries->count; i++) {
        const Setting *ahead = setting_get(entries->items[i], "ahead-of");
        if (!ahead || is_declared(section, ahead->value->text))
            continue;
        Diagnostic *error =
            report_error(checker->diagnostics, "unknown-name", ahead->value->span,
                         "Nothing under `%s` is called `%s`.", section->name, ahead->value->text);
        suggest_sibling(checker, error, section, ahead->value->text);
        near_miss_note(checker->spec, ahead->value->text, checker->diagnostics, error);
    }
    const Setting *moved = NULL;
    for (int round = 0; round == 0 || (moved && round <= entries->count); round++) {
        moved = NULL;
        for (int i = 0; i < entries->count; i++) {
            const Setting *entry = entries->items[i];
            moved = move_ahead(entries, i) ? entry : moved;
        }
    }
    if (moved)
        report_error(checker->diagnostics, "cycle", setting_get(moved, "ahead-of")->value->span,
                     "By way of `ahead-of`, `%s` would come before itself.", moved->name);
}

const Yaml *const *check_texts(const Setting *setting, int *count) {
    bool list = setting && setting->value->kind == YAML_LIST;
    *count = list ? setting->value->items.count : setting != NULL;
    return !setting ? NULL : list ? setting->value->items.items : &setting->value;
}
