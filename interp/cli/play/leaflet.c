// The commands that describe the game itself.
#include "cli/play/requests.h"
#include "tools/piece_chart.h"
#include "tools/prose.h"

#include <string.h>

enum { SENTENCE_COLUMN = 24 };

static void write_credits(Console *console, const Rules *rules) {
    Text *out = &console->out;
    const Yaml *inventor = document_get(rules->spec->game->root, "inventor");
    const Yaml *rulings = document_get(rules->spec->game->root, "rulings");
    prose_paragraph(out, rules->name, 0, 0, console->width);
    if (rules->about)
        prose_paragraph(out, rules->about, 0, 2, console->width);
    if (inventor) {
        text_append(out, "\nInventor\n");
        prose_paragraph(out, inventor->text, 0, 2, console->width);
    }
    if (rulings)
        text_append(out, "\nRulings\n");
    for (int i = 0; rulings && i < rulings->items.count; i++)
        prose_entry(out, "-", rulings->items.items[i]->text, 5, console->width);
}

static void write_label(Console *console, const Label *label) {
    prose_entry(&console->out, label->name, label->says, SENTENCE_COLUMN, console->width);
}

// Every entry under `secrets` that has a sentence, at any depth.
static void write_secrets(Console *console, const Setting *setting) {
    const char *says = setting_text(setting, "says");
    if (says)
        prose_entry(&console->out, setting->name, says, SENTENCE_COLUMN, console->width);
    for (int i = 0; i < setting->children.count; i++)
        if (!setting->children.items[i]->removed)
            write_secrets(console, setting->children.items[i]);
}

void leaflet_rules(Table *table) {
    Console *console = table->console;
    const Rules *rules = table->session.rules;
    write_credits(console, rules);
    text_append(&console->out, "\nRules\n");
    for (int i = 0; i < rules->rules.count; i++)
        write_label(console, &rules->rules.items[i].label);
    if (rules->ends.count > 0)
        text_append(&console->out, "\nHow the game ends\n");
    for (int i = 0; i < rules->ends.count; i++)
        write_label(console, &rules->ends.items[i].label);
    if (table->veil.referee) {
        text_append(&console->out, "\nSecrets\n");
        write_secrets(console, setting_get(rules->spec->root, "secrets"));
    }
}

static void list_pieces(Table *table) {
    const Rules *rules = table->session.rules;
    for (int i = 0; i < rules->kinds.count; i++)
        prose_entry(&table->console->out, rules->kinds.items[i].label.name,
                    rules->kinds.items[i].letter, SENTENCE_COLUMN, table->console->width);
    table_say(table, "Type piece and a name or a letter to see how one moves.");
}

void leaflet_piece(Table *table, const char *words) {
    const Rules *rules = table->session.rules;
    Console *console = table->console;
    size_t length = strcspn(words, " \t");
    const char *place = words + length + strspn(words + length, " \t");
    int kind = piece_named(rules, words, length);
    int square = table_square_named(table, place);
    if (kind == NO_KIND) {
        if (*words)
            table_say(table, "This game has no piece `%.*s`. It has:", (int)length, words);
        list_pieces(table);
    } else if (*place && square == NO_SQUARE) {
        table_say(table, "This board has no square `%s`.", place);
    } else {
        Look look = console->look;
        piece_chart_write(&table->session, kind, square, look, console->width, &console->out);
    }
}
