// The chapters on moves, rules, ends and secrets.
#include "tools/rulebook/parts.h"

#include "core/reference.h"

#include <string.h>

static bool only_counts(const Rules *rules, const Expr *effect) {
    if (effect->op == OP_SET)
        return rules->states.items[rules->cells.items[effect->index].state].counter;
    if (effect->op != OP_SEQUENCE)
        return false;
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (effect->operands[i] && !only_counts(rules, effect->operands[i]))
            return false;
    return true;
}

static bool is_bookkeeping(const Rules *rules, int index) {
    RuleKind kind = rules->rules.items[index].kind;
    const Expr *effects = rules->sets.items[0]->bodies[index].effects;
    return kind == RULE_IMPOSSIBLE || (kind == RULE_DO && effects && only_counts(rules, effects));
}

// A sentence from a module cannot know which kinds the game lets a player choose among.
static const char *with_choice(Author *author, const Rule *rule, const char *sentence,
                               const Expr *among) {
    if (among->reads || among->type != TYPE_KINDS)
        return sentence;
    Question question = {.position = author->session->setup, .us = WHITE, .label = &rule->label};
    Value kinds = reference_ask(author->session->runner, among, &question);
    const char *names = NULL;
    bool all_named = true;
    WORD_EACH (kind, (uint64_t)kinds.number) {
        const char *name = author->rules->kinds.items[kind].label.name;
        all_named &= strstr(sentence, name) != NULL;
        names = book_join(author, names, book_title(author, name));
    }
    return all_named ? sentence
                     : arena_printf(author->arena, "%s The choice: %s.", sentence, names);
}

static BookLine rule_line(Author *author, const Rule *rule) {
    const Rules *rules = author->rules;
    const RuleBody *body = &rules->sets.items[0]->bodies[rule - rules->rules.items];
    const char *key = rule->kind == RULE_ACTION ? "actions" : "rules";
    BookLine line = book_entry(author, book_settings(author, key), &rule->label);
    for (int i = 0; i < body->choices.count; i++)
        line.text = with_choice(author, rule, line.text, body->choices.items[i].among);
    return line;
}

static int generation_of(const Author *author, const Rule *rule) {
    return book_generation(author, rule->setting ? rule->setting->file : NULL);
}

static void add_moves(Author *author) {
    const Rules *rules = author->rules;
    book_chapter(author, "Your turn");
    BookSection *section = book_section(
        author, NULL,
        rules->keeps_turns
            ? "The players take turns. A turn is one of these moves, or more where a rule says so."
            : "The players take turns. A turn is one of these moves, as far as the rules allow.");
    BookLine ordinary = rule_line(author, &rules->rules.items[ORDINARY]);
    ordinary.term = "Ordinary move";
    if (rules->ways.count && bitset_has(rules->sets.items[0]->members, ORDINARY))
        book_line(author, &section->lines, ordinary);
    for (int generation = 0; generation < author->lineage.count; generation++)
        for (int i = ORDINARY + 1; i < rules->rules.count; i++) {
            const Rule *rule = &rules->rules.items[i];
            if (rule->kind == RULE_ACTION && generation_of(author, rule) == generation)
                book_line(author, &section->lines, rule_line(author, rule));
        }
}

static const char *heading_of(Author *author, int generation) {
    if (author->lineage.count == 1)
        return NULL;
    if (generation == 0)
        return "This game's own";
    const char *name = book_file_text(author->lineage.items[generation], "name");
    return name ? arena_printf(author->arena, "As in %s", name) : "Inherited";
}

// In the order of the files, which is the order in which a designer explains them.
static void add_rules_of(Author *author, int generation) {
    const Rules *rules = author->rules;
    const Setting *written = book_settings(author, "rules");
    BookSection *section = book_section(author, heading_of(author, generation), NULL);
    for (int place = 0; written && place < written->children.count; place++)
        for (int i = 0; i < rules->rules.count; i++) {
            const Rule *rule = &rules->rules.items[i];
            if (rule->setting != written->children.items[place] || is_bookkeeping(rules, i) ||
                generation_of(author, rule) != generation)
                continue;
            BookLine line = rule_line(author, rule);
            line.badge = rule->optional ? "optional" : NULL;
            book_line(author, &section->lines, line);
        }
}

static const Setting *section_of(const Author *author, const End *end) {
    return end->secret ? setting_get(book_settings(author, "secrets"), "ends")
                       : book_settings(author, "ends");
}

static void add_ends_that(Author *author, bool draw) {
    BookSection *section = book_section(author, draw ? "Drawing" : "Winning and losing", NULL);
    for (int generation = 0; generation < author->lineage.count; generation++)
        for (int i = 0; i < author->rules->ends.count; i++) {
            const End *end = &author->rules->ends.items[i];
            const Setting *entry = setting_get(section_of(author, end), end->label.name);
            const char *winner = setting_text(entry, "winner");
            if (draw == (winner && strcmp(winner, "nobody") == 0) &&
                book_generation(author, entry ? entry->file : NULL) == generation)
                book_line(author, &section->lines,
                          book_entry(author, section_of(author, end), &end->label));
        }
}

static void add_ends(Author *author) {
    const Rules *rules = author->rules;
    book_chapter(author, "How the game ends");
    add_ends_that(author, false);
    add_ends_that(author, true);
    if (rules->ends.count < 2)
        return;
    const char *order = NULL;
    for (int secret = 1; secret >= 0; secret--)
        for (int i = 0; i < rules->ends.count; i++)
            if (rules->ends.items[i].secret == secret)
                order =
                    book_join(author, order, book_title(author, rules->ends.items[i].label.name));
    book_line(
        author, &book_section(author, "If several hold at once", NULL)->lines,
        (BookLine){.text = arena_printf(author->arena, "The first of these decides: %s.", order)});
}

static void add_duties(Author *author, const char *heading, const char *key, const Duties *duties) {
    BookSection *section = book_section(author, heading, NULL);
    const Setting *written = setting_get(book_settings(author, "secrets"), key);
    for (int i = 0; i < duties->count; i++) {
        BookLine line = book_entry(author, written, &duties->items[i].label);
        line.badge = duties->items[i].optional ? "optional" : NULL;
        book_line(author, &section->lines, line);
    }
}

static void add_secrets(Author *author, const Secrets *secrets) {
    static const char *const TRIES[] = {
        [TRIES_VIEW] = "You choose among the moves that are legal in the position as you know it.",
        [TRIES_TRUTH] = "You choose among the moves that are legal in the true position.",
        [TRIES_ANY] = "You may try any move, and the referee says whether it can be played.",
    };
    const Setting *written = book_settings(author, "secrets");
    book_chapter(author, "Secrets");
    BookSection *section = book_section(
        author, NULL, "A referee knows the true position. A player sees only his view.");
    if (setting_text(written, "says"))
        book_line(author, &section->lines,
                  (BookLine){.term = "Your view", .text = setting_text(written, "says")});
    book_line(author, &section->lines,
              (BookLine){.term = "Your moves", .text = TRIES[secrets->tries]});
    add_duties(author, "What the referee does after a move", "rules", &secrets->rules);
    add_duties(author, "What you may call for", "calls", &secrets->calls);
    add_duties(author, "Mistakes", "mistakes", &secrets->mistakes);
    section = book_section(author, "What the referee keeps track of", NULL);
    for (int i = 0; i < author->rules->states.count; i++) {
        const State *state = &author->rules->states.items[i];
        if (state->secret && setting_text(state->setting, "says"))
            book_line(author, &section->lines, book_entry(author, NULL, &state->label));
    }
}

void book_add_play(Author *author) {
    add_moves(author);
    book_chapter(author, "The rules");
    for (int generation = 0; generation < author->lineage.count; generation++)
        add_rules_of(author, generation);
    if (author->rules->secrets)
        add_secrets(author, author->rules->secrets);
    add_ends(author);
}

void book_add_bookkeeping(Author *author) {
    const Rules *rules = author->rules;
    book_chapter(author, "For the arbiter");
    BookSection *section = book_section(
        author, NULL, "These matter only in keeping count, and in setting up other positions.");
    for (int i = 0; i < rules->rules.count; i++)
        if (is_bookkeeping(rules, i))
            book_line(author, &section->lines, rule_line(author, &rules->rules.items[i]));
}
