// Checks the pieces: their letters, and the ways in which they move.
#include "base/utf8.h"
#include "lang/blame.h"
#include "lang/diagram.h"
#include "lang/near_miss.h"
#include "lang/portrait.h"
#include "load/lookup.h"

#include <ctype.h>
#include <string.h>

// The library's names for what Betza's `i` needs: a module, and its set of men who have not moved.
static const char first_move_module[] = "first-moves";
static const char first_movers[] = "yet-to-move";

static bool is_well_formed(const char *letter, bool neutral) {
    size_t length = strlen(letter);
    if (neutral && length == 1 && strchr("*$%&^", letter[0]))
        return true;
    const char *capital = letter + (length > 1 && strchr("+^", letter[0]));
    return isupper((unsigned char)capital[0]) &&
           (!capital[1] || (!capital[2] && strchr("'!`\"", capital[1])));
}

static void refuse_shared_letter(Checker *checker, const Setting *entry, const char *first) {
    const Setting *other = setting_get(check_section(checker, "pieces"), first);
    if (blame_is_later(checker->spec, setting_get(other, "letter")->value->span,
                       setting_get(entry, "letter")->value->span)) {
        const Setting *later = other;
        other = entry;
        entry = later;
    }
    const Yaml *letter = setting_get(entry, "letter")->value;
    Span place = spec_own_line(checker->spec, letter->span);
    Diagnostic *error =
        report_error(checker->diagnostics, "letter-in-use", place,
                     "`%s` is already the letter of `%s`.", letter->text, other->name);
    if (place.source != letter->span.source)
        report_note(checker->diagnostics, error, letter->span, "`%s` has it too.", entry->name);
    report_note(checker->diagnostics, error, other->key->span, "`%s` is declared here.",
                other->name);
    report_hint(checker->diagnostics, error,
                "Under `pieces`, give one of them another `letter`, or write `%s: remove`.",
                other->name);
}

static const char *read_letter(Checker *checker, const Setting *entry) {
    const Rules *rules = checker->rules;
    const Setting *setting = check_required(checker, entry, "letter");
    if (!setting)
        return "?";
    const char *letter = setting->value->text;
    if (!is_well_formed(letter, setting_flag(entry, "neutral"))) {
        Diagnostic *error = report_error(checker->diagnostics, "bad-letter", setting->value->span,
                                         "`%s` cannot be a piece's letter.", letter);
        report_hint(checker->diagnostics, error,
                    "Write one capital from A to Z, perhaps with `+` before it or `'` after it.");
    }
    for (int i = 0; i < rules->kinds.count; i++)
        if (strcmp(rules->kinds.items[i].letter, letter) == 0)
            refuse_shared_letter(checker, entry, rules->kinds.items[i].label.name);
    return letter;
}

static const char *read_symbol(Checker *checker, const Setting *entry) {
    const Setting *setting = setting_get(entry, "symbol");
    int characters = 0;
    for (const char *byte = setting ? setting->value->text : ""; *byte; byte++)
        characters += !utf8_is_continuation(*byte);
    if (setting && characters != 2)
        report_error(checker->diagnostics, "bad-value", setting->value->span,
                     "A `symbol` is two characters: White's, then Black's.");
    return setting ? setting->value->text : NULL;
}

static const MoveDiagram *read_diagram(Checker *checker, const Setting *entry) {
    const Setting *setting = setting_get(entry, "diagram");
    return setting ? diagram_read(checker->arena, setting->value, checker->diagnostics) : NULL;
}

typedef struct WayReader {
    Checker *checker;
    const Yaml *hints;
    int kind;
    uint64_t borrowed; // the kinds whose ways this one has so far
} WayReader;

static void add_way(WayReader *reader, Way way) {
    Checker *checker = reader->checker;
    if (!way.gait)
        return;
    if (checker->rules->ways.count < MAX_WAYS)
        LIST_PUSH(checker->arena, checker->rules->ways, way);
    else
        report_error(checker->diagnostics, "limit", checker->rules->ways.items[MAX_WAYS - 1].span,
                     "A game's pieces may have %d ways in all; this is the last.", MAX_WAYS);
}

// The first word of the text that is a piece's name, or NULL.
static const char *piece_named_in(Checker *checker, const char *text) {
    static const char gaps[] = " +,&";
    for (size_t length = 0; *(text += strspn(text, gaps)); text += length) {
        length = strcspn(text, gaps);
        const Symbol *symbol = check_symbol(checker, arena_strndup(checker->arena, text, length));
        if (symbol && symbol->kind == SYMBOL_KIND)
            return symbol->name;
    }
    return NULL;
}

// Betza needs a capital or a bracket, so pieces' names are never a sound string.
static bool refuse_name_as_moves(Checker *checker, const Yaml *text) {
    bool is_words = text->kind == YAML_TEXT && !strpbrk(text->text, "ABCDFGHJKLNQRUWZ(");
    const char *name = is_words ? piece_named_in(checker, text->text) : NULL;
    if (!name)
        return false;
    Diagnostic *error = report_error(checker->diagnostics, "bad-betza", text->span,
                                     "`%s` is a piece's name, not a Betza string.", name);
    report_hint(checker->diagnostics, error, "To move as that piece does, write `like: %s`%s.",
                name, strcmp(name, text->text) == 0 ? "" : "; for several, make it a list");
    return true;
}

static void read_way(WayReader *reader, const char *name, const Setting *setting) {
    Checker *checker = reader->checker;
    bool detailed = setting->value->kind == YAML_MAP;
    const Setting *text = detailed ? check_required(checker, setting, "betza") : setting;
    const char *chain = detailed ? setting_text(setting, "chain") : NULL;
    Betza betza;
    if (text && refuse_name_as_moves(checker, text->value))
        return;
    if (!text || !betza_read(checker->arena, text->value,
                             !chain                   ? CHAIN_NONE
                             : !strcmp(chain, "must") ? CHAIN_MUST
                                                      : CHAIN_MAY,
                             reader->hints, &betza, checker->diagnostics))
        return;
    Way way = {.name = name,
               .kind = reader->kind,
               .gait = betza.always,
               .span = text->value->span,
               .setting = detailed ? setting : NULL};
    add_way(reader, way);
    way.gait = betza.first_move;
    way.first_move = true;
    add_way(reader, way);
    if (betza.first_move)
        spec_use(checker->arena, checker->spec, first_move_module, way.span, checker->diagnostics);
}

static void read_ways(WayReader *reader, const Setting *entry);

static void borrow_ways(WayReader *reader, const Yaml *name) {
    Checker *checker = reader->checker;
    const Rules *rules = checker->rules;
    const Symbol *symbol = check_symbol(checker, name->text);
    if (symbol && symbol->kind == SYMBOL_KIND && symbol->index == reader->kind) {
        report_error(checker->diagnostics, "cycle", name->span,
                     "By way of `like`, `%s` would borrow from itself.", name->text);
    } else if (symbol && symbol->kind == SYMBOL_KIND && symbol->index >= 0) {
        bool fresh = !(reader->borrowed & word_of(symbol->index));
        reader->borrowed |= word_of(symbol->index);
        if (fresh)
            read_ways(reader, symbol->setting);
    } else {
        const char *names[MAX_KINDS];
        for (int i = 0; i < rules->kinds.count; i++)
            names[i] = rules->kinds.items[i].label.name;
        Diagnostic *error = report_error(checker->diagnostics, "unknown-name", name->span,
                                         "This game has no piece called `%s`.", name->text);
        report_suggestion(checker->diagnostics, error, name->text, names, rules->kinds.count);
        near_miss_note(checker->spec, name->text, checker->diagnostics, error);
    }
}

static void read_ways(WayReader *reader, const Setting *entry) {
    const Setting *moves = setting_get(entry, "moves");
    if (moves && moves->value->kind != YAML_MAP)
        read_way(reader, NULL, moves);
    for (int i = 0; moves && moves->value->kind == YAML_MAP && i < moves->children.count; i++)
        if (!moves->children.items[i]->removed)
            read_way(reader, moves->children.items[i]->name, moves->children.items[i]);
    int count = 0;
    const Yaml *const *lenders = check_texts(setting_get(entry, "like"), &count);
    for (int i = 0; i < count; i++)
        borrow_ways(reader, lenders[i]);
}

// Ways that were removed or replaced stay known, since other files may mention them.
static void declare_former_ways(Checker *checker, const Setting *entry) {
    for (int i = 0; i < entry->children.count; i++) {
        const Setting *moves = entry->children.items[i];
        for (; moves && strcmp(moves->name, "moves") == 0; moves = moves->inherited)
            for (int j = 0; j < moves->children.count; j++)
                check_declare(checker, moves->children.items[j]->name, SYMBOL_WAY, -1,
                              moves->children.items[j]->key->span);
    }
    if (entry->inherited)
        declare_former_ways(checker, entry->inherited);
}

static void declare_ways(Checker *checker, const Setting *section) {
    const Rules *rules = checker->rules;
    for (int i = 0; i < rules->ways.count; i++) {
        const Way *way = &rules->ways.items[i];
        const Symbol *former = way->name ? check_symbol(checker, way->name) : NULL;
        if (way->name && (!former || former->kind != SYMBOL_WAY))
            check_declare(checker, way->name, SYMBOL_WAY, i, way->span);
    }
    for (int i = 0; i < section->children.count; i++)
        declare_former_ways(checker, section->children.items[i]);
}

void check_pieces(Checker *checker) {
    Rules *rules = checker->rules;
    const Setting *section = check_section(checker, "pieces");
    const Setting *entries[MAX_KINDS];
    int count = 0;
    for (int i = 0; i < section->children.count; i++) {
        const Setting *entry = section->children.items[i];
        if (!entry->removed && count == MAX_KINDS) {
            report_error(checker->diagnostics, "limit", entry->key->span,
                         "A game may have %d kinds of piece.", MAX_KINDS);
            return;
        }
        check_declare_entry(checker, entry, SYMBOL_KIND, count);
        if (entry->removed)
            continue;
        Kind kind = {check_label(checker, entry),  read_letter(checker, entry),
                     read_symbol(checker, entry),  setting_flag(entry, "neutral"),
                     read_diagram(checker, entry), NULL};
        LIST_PUSH(checker->arena, rules->kinds, kind);
        portrait_read(entry, checker->diagnostics);
        entries[count++] = entry;
    }
    const Yaml *hints = document_get(lookup_hints(checker->arena, checker->diagnostics), "betza");
    for (int kind = 0; kind < count; kind++) {
        read_ways(&(WayReader){checker, hints, kind, 0}, entries[kind]);
        if (rules->kinds.items[kind].neutral) {
            check_no_key(checker, entries[kind], "moves", "an action moves a neutral man");
            check_no_key(checker, entries[kind], "like", "an action moves a neutral man");
        }
    }
    declare_ways(checker, section);
}

void check_ways(Checker *checker) {
    Context context = check_context(checker, SIGHT_BOARD);
    for (int i = 0; i < checker->rules->ways.count; i++) {
        Way *way = &checker->rules->ways.items[i];
        way->from = check_key(&context, way->setting, "from", TYPE_SQUARES);
        way->written_from = way->from;
        way->within = check_key(&context, way->setting, "within", TYPE_SQUARES);
        if (way->within && way->within->reads & READS_POSITION)
            check_refuse(&context, "out-of-sight", setting_get(way->setting, "within")->value->span,
                         "`within` is a fixed part of the board.",
                         "For squares that change during play, write an `unable` rule.");
        if (!way->first_move)
            continue;
        Syntax name = {
            .kind = SYNTAX_NAME, .word = first_movers, .span = way->span, .word_span = way->span};
        const Expr *men = check_as(&context, &name, TYPE_SQUARES);
        way->from = way->from ? check_combine(&context, OP_COMMON, way->from, men, way->span) : men;
    }
}
