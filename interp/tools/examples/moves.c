#include "tools/examples/moves.h"

#include "lang/near_miss.h"
#include "tools/examples/spellable.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MOVES_SHOWN = 12 };

// The position's legal moves.
typedef struct Listing {
    Session *session;
    const Move *moves;
    Spelt *spelt;
    int count;
} Listing;

// Release `spelt` with free. It is NULL after an error.
static Listing list_moves(Session *session) {
    Listing listing = {.session = session};
    listing.spelt = session_spell_moves(session, &listing.count);
    listing.moves = match_moves(session->match, &listing.count);
    return listing;
}

static int index_of(const Listing *listing, const Move *move) {
    int index = 0;
    while (index < listing->count - 1 && move_compare(&listing->moves[index], move) != 0)
        index++;
    return index;
}

static void check_mark(Session *session, const Yaml *item, const Spelt *spelt) {
    const char *written = spellable_mark(session->rules, item->text);
    if (*written && strcmp(written, spellable_mark(session->rules, spelt->san)) != 0 &&
        strcmp(item->text, spelt->uci) != 0)
        report_error(session->diagnostics, "example-failed", item->span,
                     "`%s` is legal, but does not earn the mark `%s`: it is `%s`.", item->text,
                     written, spelt->san);
}

// The index of the legal move that an item names, or -1 after reporting why there is none.
static int find_legal(const Listing *listing, const Yaml *item) {
    Session *session = listing->session;
    Reading reading = spell_read(session->match, item->text);
    if (reading.verdict != VERDICT_LEGAL) {
        spell_report(session->match, &reading, item->text, item->span, session->diagnostics);
        return -1;
    }
    int index = index_of(listing, &reading.move);
    check_mark(session, item, &listing->spelt[index]);
    return index;
}

void example_check_legal(Session *session, const Yaml *list) {
    Listing listing = list_moves(session);
    for (int i = 0; listing.spelt && i < list->items.count; i++)
        find_legal(&listing, list->items.items[i]);
    free(listing.spelt);
}

static void report_left_out(const Listing *listing, const bool *named, Span span) {
    Text names = {0};
    int count = 0;
    for (int i = 0; i < listing->count; i++)
        if (!named[i] && count++ < MOST_MOVES_SHOWN)
            text_printf(&names, "%s`%s`", count > 1 ? ", " : "", listing->spelt[i].san);
    if (count > MOST_MOVES_SHOWN)
        text_printf(&names, " and %d more", count - MOST_MOVES_SHOWN);
    if (count > 0)
        report_error(listing->session->diagnostics, "example-failed", span,
                     "These are not all the legal moves: %s %s legal too.", text_string(&names),
                     count == 1 ? "is" : "are");
    text_free(&names);
}

static void check_all_named(const Listing *listing, const Yaml *list, bool *named) {
    for (int i = 0; i < list->items.count; i++) {
        const Yaml *item = list->items.items[i];
        int index = find_legal(listing, item);
        if (index < 0)
            continue;
        if (named[index])
            report_error(listing->session->diagnostics, "bad-example", item->span,
                         "The move `%s` is in this list twice.", listing->spelt[index].san);
        named[index] = true;
    }
    report_left_out(listing, named, list->span);
}

void example_check_only(Session *session, const Yaml *list) {
    Listing listing = list_moves(session);
    bool *named = calloc((size_t)listing.count + 1, sizeof(bool));
    if (session_had_memory(session, named != NULL) && named && listing.spelt)
        check_all_named(&listing, list, named);
    free(named);
    free(listing.spelt);
}

// NULL after reporting that there is none.
static const Rule *find_rule(Session *session, const Yaml *name) {
    const Rules *rules = session->rules;
    const char *names[MAX_RULES] = {0};
    for (int i = 0; i < rules->rules.count; i++) {
        names[i] = rules->rules.items[i].label.name;
        if (strcmp(names[i], name->text) == 0)
            return &rules->rules.items[i];
    }
    Diagnostic *error = report_error(session->diagnostics, "unknown-name", name->span,
                                     "This game has no rule called `%s`.", name->text);
    report_suggestion(session->diagnostics, error, name->text, names, rules->rules.count);
    near_miss_note(rules->spec, name->text, session->diagnostics, error);
    return NULL;
}

static void check_refuser(Session *session, const Reading *reading, const Yaml *move,
                          const Yaml *name) {
    Diagnostics *all = session->diagnostics;
    const Rule *wanted = find_rule(session, name);
    if (!wanted || (reading->verdict == VERDICT_REFUSED && reading->rule == wanted))
        return;
    if (reading->verdict == VERDICT_REFUSED) {
        const Label *label = &reading->rule->label;
        Diagnostic *error =
            report_error(all, "example-failed", name->span, "`%s` is refused by `%s`, not by `%s`.",
                         move->text, label->name, name->text);
        report_note(all, error, label->span, "%s", label->says);
    } else if (reading->verdict == VERDICT_GAME_OVER) {
        report_error(all, "example-failed", name->span,
                     "`%s` is not refused by `%s`: the game is already over, by `%s`.", move->text,
                     name->text, reading->end->label.name);
    } else {
        Diagnostic *error =
            report_error(all, "example-failed", name->span,
                         "`%s` is not refused by `%s`: there is no such move to refuse.",
                         move->text, name->text);
        report_hint(all, error, "A move that no man can make goes in a list: `illegal: [%s]`.",
                    move->text);
    }
}

static void report_legal(Session *session, const Reading *reading, const Yaml *move) {
    Listing listing = list_moves(session);
    const Move *legal = reading->verdict == VERDICT_LEGAL ? &reading->move : reading->candidates;
    const char *san = listing.spelt ? listing.spelt[index_of(&listing, legal)].san : move->text;
    if (reading->verdict == VERDICT_INCOMPLETE)
        report_error(session->diagnostics, "example-failed", move->span,
                     "`%s` should be illegal, but it is the start of the legal move `%s`.",
                     move->text, san);
    else if (strcmp(san, move->text) == 0)
        report_error(session->diagnostics, "example-failed", move->span,
                     "`%s` should be illegal, but it is legal.", move->text);
    else
        report_error(session->diagnostics, "example-failed", move->span,
                     "`%s` should be illegal, but it is legal as `%s`.", move->text, san);
    free(listing.spelt);
}

static void report_misspelt(Session *session, const Yaml *move) {
    Diagnostic *error = report_error(session->diagnostics, "bad-example", move->span,
                                     "No move of this game could be written `%s`.", move->text);
    report_hint(session->diagnostics, error,
                "It would be illegal in any position, so it shows nothing; is it misspelt?");
}

// `refuser` is NULL if any reason will do.
static void check_illegal(Session *session, const Yaml *move, const Yaml *refuser) {
    Reading reading = spell_read(session->match, move->text);
    Verdict verdict = reading.verdict;
    if (verdict == VERDICT_FAILED)
        spell_report(session->match, &reading, move->text, move->span, session->diagnostics);
    else if (verdict == VERDICT_LEGAL || verdict == VERDICT_AMBIGUOUS ||
             verdict == VERDICT_INCOMPLETE)
        report_legal(session, &reading, move);
    else if (verdict != VERDICT_REFUSED && !spellable_move(session->match, move->text))
        report_misspelt(session, move);
    else if (refuser)
        check_refuser(session, &reading, move, refuser);
}

void example_check_illegal(Session *session, const Yaml *moves) {
    for (int i = 0; i < moves->items.count; i++) {
        if (moves->kind == YAML_MAP)
            check_illegal(session, moves->keys.items[i], moves->items.items[i]);
        else
            check_illegal(session, moves->items.items[i], NULL);
    }
}
