// Lists the actions and rules in order, and checks that each has keys that go together.
#include "lang/blame.h"
#include "lang/checker.h"
#include "lang/near_miss.h"

#include <string.h>

static const char *const own_keys[] = {
    [RULE_ACTION] = "do",         [RULE_UNABLE] = "unable", [RULE_MOVES_AS] = "moves-as",
    [RULE_MAY_TAKE] = "may-take", [RULE_DO] = "do",         [RULE_FORBID] = "forbid",
    [RULE_ALLOW] = "allow",       [RULE_PREFER] = "prefer", [RULE_IMPOSSIBLE] = "impossible",
};

const char *check_rule_key(RuleKind kind) {
    return own_keys[kind];
}

static void refuse_kindless(Checker *checker, const Setting *entry) {
    Diagnostic *error = report_error(checker->diagnostics, "missing-key", entry->key->span,
                                     "The rule `%s` does not say what it does.", entry->name);
    report_hint(
        checker->diagnostics, error,
        "Give it one of `do`, `forbid`, `allow`, `prefer`, `unable`, `moves-as`, `may-take` "
        "and `impossible`. To change an inherited rule, spell its name as it is there.");
}

static RuleKind kind_of_rule(Checker *checker, const Setting *entry) {
    RuleKind found = RULE_ACTION;
    for (RuleKind kind = RULE_UNABLE; kind <= RULE_IMPOSSIBLE; kind++) {
        if (found != RULE_ACTION)
            check_no_key(checker, entry, own_keys[kind],
                         arena_printf(checker->arena,
                                      "a rule does one thing, and this one has `%s`",
                                      own_keys[found]));
        else if (setting_get(entry, own_keys[kind]))
            found = kind;
    }
    if (found == RULE_ACTION) {
        refuse_kindless(checker, entry);
        return RULE_DO;
    }
    static const char *const with_effects[] = {"when", "choose", "optional", "uci", "san"};
    for (int i = 0; found != RULE_DO && i < COUNT_OF(with_effects); i++)
        check_no_key(checker, entry, with_effects[i],
                     i == 0
                         ? arena_printf(checker->arena,
                                        "it goes with `do`, so make its condition a part of `%s`",
                                        own_keys[found])
                         : "it goes with `do`");
    if (found == RULE_ALLOW)
        check_required(checker, entry, "despite");
    else
        check_no_key(checker, entry, "despite", "it goes with `allow`");
    return found;
}

// For any choice but the move's own `origin` and `target`.
static Span first_chosen_at(const Checker *checker, int index) {
    const Rules *rules = checker->rules;
    const Setting *chooser = rules->rules.items[checker->chooser[index]].setting;
    return setting_get(setting_get(chooser, "choose"), rules->choices.items[index].name)->key->span;
}

// Under another name, the choice would leave the move without its square.
static void warn_of_misspelt_choice(Checker *checker, const Setting *choice) {
    const Rules *rules = checker->rules;
    for (int i = 0; i < rules->choices.count; i++) {
        const char *meant = rules->choices.items[i].name;
        if (!near_miss_is_likely(choice->name, meant))
            continue;
        Diagnostic *warning =
            report_warning(checker->diagnostics, "misspelt-override", choice->key->span,
                           "`%s` is a new choice, not the move's `%s`.", choice->name, meant);
        if (i > CHOICE_TARGET)
            report_note(checker->diagnostics, warning, first_chosen_at(checker, i),
                        "`%s` is chosen here.", meant);
        report_hint(checker->diagnostics, warning,
                    "Did you mean `%s`? If this is something new, give it a name less like that.",
                    meant);
    }
}

// The error goes in the later file, since that is the one whose author can rename his choice.
static void refuse_shared_choice(Checker *checker, const Setting *choice, int chooser, int index) {
    const Rules *rules = checker->rules;
    Diagnostics *all = checker->diagnostics;
    Span at = choice->key->span;
    bool swap =
        index > CHOICE_TARGET && blame_is_later(rules->spec, first_chosen_at(checker, index), at);
    Diagnostic *error =
        report_error(all, "name-in-use", swap ? first_chosen_at(checker, index) : at,
                     "`%s` is already chosen by `%s`.", choice->name,
                     rules->rules.items[swap ? chooser : checker->chooser[index]].label.name);
    if (swap)
        report_note(all, error, at, "`%s` is chosen here.", choice->name);
    report_hint(all, error, "%s",
                swap ? "Give your choice another name: a rule cannot share one."
                     : "A rule's choice needs a name of its own.");
}

static void declare_choice(Checker *checker, const Setting *choice, int chooser) {
    Rules *rules = checker->rules;
    bool in_action = rules->rules.items[chooser].kind == RULE_ACTION;
    for (int i = 0; i < rules->choices.count; i++) {
        if (strcmp(rules->choices.items[i].name, choice->name) != 0)
            continue;
        if (!in_action)
            refuse_shared_choice(checker, choice, chooser, i);
        return;
    }
    if (rules->choices.count == MAX_CHOICES) {
        report_error(checker->diagnostics, "limit", choice->key->span,
                     "A game's choices may have %d different names.", MAX_CHOICES);
        return;
    }
    if (in_action)
        warn_of_misspelt_choice(checker, choice);
    check_declare(checker, choice->name, SYMBOL_CHOICE, rules->choices.count, choice->key->span);
    checker->chooser[rules->choices.count] = chooser;
    LIST_PUSH(checker->arena, rules->choices, ((ChoiceName){choice->name, TYPE_NOTHING}));
}

static void add_rule(Checker *checker, const Setting *entry, bool action, int *options) {
    Rules *rules = checker->rules;
    int index = rules->rules.count;
    Rule rule = {.label = check_label(checker, entry),
                 .setting = entry,
                 .option = -1,
                 .kind = action ? RULE_ACTION : kind_of_rule(checker, entry),
                 .optional = setting_flag(entry, "optional")};
    Entries choices = {0};
    if (setting_get(entry, "choose"))
        check_gather(checker, setting_get(entry, "choose"), &choices);
    if (!action && (rule.optional || choices.count))
        rule.option = (*options)++;
    if (rule.option == MAX_OPTIONS)
        report_error(checker->diagnostics, "limit", entry->key->span,
                     "A game may have %d rules that are optional or have choices.", MAX_OPTIONS);
    if (action)
        check_required(checker, entry, "do");
    if (index == ORDINARY)
        check_no_key(checker, entry, "choose", "this action chooses a man and where he goes");
    LIST_PUSH(checker->arena, rules->rules, rule);
    check_declare_entry(checker, entry, SYMBOL_RULE, index);
    for (int i = 0; i < choices.count; i++)
        declare_choice(checker, choices.items[i], index);
}

static void declare_removed(Checker *checker, const Setting *entry) {
    if (entry->removed)
        check_declare_entry(checker, entry, SYMBOL_RULE, -1);
    for (; entry; entry = entry->inherited) {
        for (int i = 0; i < entry->children.count; i++) {
            const Setting *choose = entry->children.items[i];
            for (int j = 0; !strcmp(choose->name, "choose") && j < choose->children.count; j++) {
                const Setting *choice = choose->children.items[j];
                if (strcmp(choice->name, "origin") != 0 && strcmp(choice->name, "target") != 0)
                    check_declare(checker, choice->name, SYMBOL_CHOICE, -1, choice->key->span);
            }
        }
    }
}

static void read_excuse(Checker *checker, int allow, const Yaml *name) {
    Rules *rules = checker->rules;
    const Symbol *symbol = check_symbol(checker, name->text);
    bool is_rule = symbol && symbol->kind == SYMBOL_RULE;
    if (is_rule && symbol->index < 0)
        return;
    if (is_rule && rules->rules.items[symbol->index].kind == RULE_FORBID) {
        bitset_add(&rules->rules.items[symbol->index].excused_by, allow);
        return;
    }
    LIST(const char *) names = {0};
    for (int i = 0; i < rules->rules.count; i++)
        if (rules->rules.items[i].kind == RULE_FORBID)
            LIST_PUSH(checker->arena, names, rules->rules.items[i].label.name);
    Diagnostic *error = report_error(checker->diagnostics, "unknown-name", name->span,
                                     "No rule that forbids is called `%s`.", name->text);
    report_suggestion(checker->diagnostics, error, name->text, names.items, names.count);
    near_miss_note(checker->spec, name->text, checker->diagnostics, error);
}

static bool add_section(Checker *checker, const Setting *section, bool actions) {
    Entries entries = {0};
    check_gather(checker, section, &entries);
    if (checker->rules->rules.count + entries.count > MAX_RULES) {
        report_error(checker->diagnostics, "limit", section->key->span,
                     "A game may have %d actions and rules.", MAX_RULES);
        return false;
    }
    check_reorder(checker, section, &entries);
    // The prelude declares the built-in action, so it is the section's first child.
    if (actions && (!entries.count || entries.items[0] != section->children.items[0])) {
        Diagnostic *error = report_error(checker->diagnostics, "bad-value", section->key->span,
                                         "The built-in action stays, and stays first.");
        report_hint(checker->diagnostics, error, "To switch it off, give it `when: false`.");
        return false;
    }
    int options = 0;
    for (int i = 0; i < entries.count; i++)
        add_rule(checker, entries.items[i], actions, &options);
    return true;
}

void check_rule_names(Checker *checker) {
    Rules *rules = checker->rules;
    LIST_PUSH(checker->arena, rules->choices, ((ChoiceName){"origin", TYPE_SQUARES}));
    LIST_PUSH(checker->arena, rules->choices, ((ChoiceName){"target", TYPE_SQUARES}));
    const Setting *sections[] = {check_section(checker, "actions"),
                                 check_section(checker, "rules")};
    if (!add_section(checker, sections[0], true) || !add_section(checker, sections[1], false))
        return;
    for (int i = 0; i < COUNT_OF(sections); i++)
        for (int j = 0; j < sections[i]->children.count; j++)
            declare_removed(checker, sections[i]->children.items[j]);
    for (int rule = 0; rule < rules->rules.count; rule++) {
        int count = 0;
        const Yaml *const *names =
            check_texts(setting_get(rules->rules.items[rule].setting, "despite"), &count);
        for (int i = 0; i < count; i++)
            read_excuse(checker, rule, names[i]);
    }
}
