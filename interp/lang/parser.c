#include "lang/parser.h"

#include "base/suggest.h"
#include "base/text.h"
#include "lang/habits.h"

#include <string.h>

typedef struct Parser {
    Arena *arena;
    const Token *first, *next;
    Diagnostics *diagnostics;
    int depth;
    bool failed; // from then on nothing is accepted, so every rule unwinds at once
} Parser;

#define RELATIONS                                                                                  \
    "in", "is", "except", "next-to", "attacking", "attacked-by", "reached-by", "through",          \
        "between", "with-least", "with-most", "total"
#define PRODUCTS "times", "divided-by", "modulo"

const char *const parser_keywords[] = {
    "if",   "then",  "else", "supposing", "or",     "and",     "not",     "no",     "plus",
    "our",  "their", "of",   "without",   "toward", "by",      "where",   "for",    "do",
    "move", "to",    "take", "remove",    "place",  "on",      "change",  "into",   "give",
    "add",  "draw",  "from", "set",       "go",     "restore", RELATIONS, PRODUCTS, NULL,
};
static const char *const relations[] = {RELATIONS, NULL};
static const char *const products[] = {PRODUCTS, NULL};
static const char *const comparisons[] = {"=", "<", "<=", ">", ">=", NULL};
static const char *const sums[] = {"+", "-", NULL};
static const char *const unions[] = {"plus", NULL};
static const char *const suffixes[] = {"of", "without", NULL};

// Effects of the form VERB operand [PREPOSITION operand].
static const struct {
    const char *verb, *preposition, *sample;
} simple_effects[] = {
    {"take", NULL, NULL},
    {"remove", NULL, NULL},
    {"restore", NULL, NULL},
    {"place", "on", "place KIND on SQUARES"},
    {"change", "into", "change SQUARES into KIND"},
    {"give", "to", "give SQUARES to SIDE"},
    {"add", "to", "add KINDS to POOL"},
    {"draw", "from", "draw KINDS from POOL"},
    {"set", "to", "set STATE to VALUE"},
    {"for", "do", "for SQUARES do EFFECT"},
};

static bool is_among(const char *word, const char *const *words) {
    while (*words && !text_same(*words, word))
        words++;
    return *words != NULL;
}

bool parser_is_keyword(const char *word) {
    return is_among(word, parser_keywords);
}

static bool at(const Parser *parser, const char *text) {
    return !parser->failed && text_same(parser->next->text, text);
}

static bool at_any(const Parser *parser, const char *const *words) {
    return !parser->failed && is_among(parser->next->text, words);
}

static bool accept(Parser *parser, const char *text) {
    bool found = at(parser, text);
    parser->next += found;
    return found;
}

static Diagnostic *fail(Parser *parser, const char *code, const char *message) {
    bool first = !parser->failed;
    parser->failed = true;
    return first ? report_error(parser->diagnostics, code, parser->next->span, "%s", message)
                 : NULL;
}

// A known habit explains more than what the grammar wanted.
static void fail_on_habit(Parser *parser) {
    if (!parser->failed && parser->next != parser->first)
        parser->failed =
            habit_refuse(parser->arena, parser->diagnostics, parser->next - 1, parser->next);
}

static Diagnostic *fail_wanting(Parser *parser, const char *wanted) {
    const Token *found = parser->next;
    fail_on_habit(parser);
    return fail(parser, "syntax",
                found->kind == TOKEN_END
                    ? arena_printf(parser->arena, "The expression ends where it needs %s.", wanted)
                    : arena_printf(parser->arena, "Here the expression needs %s, not `%s`.", wanted,
                                   found->text));
}

static void expect(Parser *parser, const char *word) {
    if (accept(parser, word))
        return;
    bool stray_suffix = at_any(parser, suffixes);
    Diagnostic *error = fail_wanting(parser, arena_printf(parser->arena, "`%s`", word));
    if (stray_suffix)
        report_hint(parser->diagnostics, error, "Put brackets round the part that it applies to.");
}

// The word that joins the parts of an effect, which is shown whole if that is missing.
static void expect_within(Parser *parser, const char *word, const char *sample) {
    bool sound = !parser->failed && !at_any(parser, suffixes);
    int first = parser->diagnostics->list.count;
    expect(parser, word);
    if (!sound || first == parser->diagnostics->list.count)
        return;
    Diagnostic *error = parser->diagnostics->list.items[first];
    if (!error->hint)
        report_hint(parser->diagnostics, error, "It is written `%s`.", sample);
}

// A node for the next token, which it consumes.
static Syntax *begin(Parser *parser, SyntaxKind kind) {
    Syntax *syntax = ARENA_NEW(parser->arena, Syntax);
    const Token *token = parser->next;
    *syntax = (Syntax){.kind = kind, .word = token->text, .number = token->number};
    syntax->span = syntax->word_span = token->span;
    parser->next += !parser->failed;
    return syntax;
}

static Syntax *attach(Parser *parser, Syntax *syntax, const Syntax *operand) {
    LIST_PUSH(parser->arena, syntax->operands, operand);
    syntax->span = operand->span.start < syntax->span.start
                       ? span_join(operand->span, syntax->span)
                       : span_join(syntax->span, operand->span);
    return syntax;
}

typedef Syntax *Phrase(Parser *parser);
static Phrase expression, sequence;

static Syntax *nested(Parser *parser, Phrase *phrase) {
    if (parser->depth >= MAX_NESTING)
        fail(parser, "limit",
             arena_printf(parser->arena, "An expression may nest %d deep.", MAX_NESTING));
    if (parser->failed)
        return begin(parser, SYNTAX_NAME);
    parser->depth++;
    Syntax *syntax = phrase(parser);
    parser->depth--;
    return syntax;
}

static Syntax *infix(Parser *parser, const Syntax *left, Phrase *right) {
    Syntax *form = attach(parser, begin(parser, SYNTAX_FORM), left);
    return attach(parser, form, nested(parser, right));
}

static Syntax *prefix(Parser *parser, Phrase *operand) {
    Syntax *form = begin(parser, SYNTAX_FORM);
    return attach(parser, form, nested(parser, operand));
}

static Syntax *series(Parser *parser, const char *const *operators, Phrase *operand) {
    Syntax *left = operand(parser);
    while (at_any(parser, operators))
        left = infix(parser, left, operand);
    return left;
}

static void close_bracket(Parser *parser, Syntax *syntax, Span opener) {
    Span closer = parser->next->span;
    if (accept(parser, ")")) {
        syntax->span = span_join(syntax->span, closer);
        return;
    }
    Diagnostic *error = fail_wanting(parser, "`)`");
    report_note(parser->diagnostics, error, opener, "The bracket opens here.");
    const char *meant =
        error && parser->next->kind == TOKEN_WORD
            ? suggest_nearest(parser->next->text, parser_keywords, COUNT_OF(parser_keywords) - 1)
            : NULL;
    if (meant && !parser_is_keyword(parser->next->text))
        report_hint(parser->diagnostics, error, "Did you mean `%s`?", meant);
}

// atom = NUMBER | NAME ["(" expression {";" expression} ")"] | "(" sequence ")"
static Syntax *atom(Parser *parser) {
    Span opener = parser->next->span;
    if (accept(parser, "(")) {
        Syntax *inner = nested(parser, sequence);
        inner->bracketed = true;
        inner->span = span_join(opener, inner->span);
        close_bracket(parser, inner, opener);
        return inner;
    }
    if (parser->next->kind == TOKEN_NUMBER)
        return begin(parser, SYNTAX_NUMBER);
    if (parser->next->kind != TOKEN_WORD || parser_is_keyword(parser->next->text))
        fail_wanting(parser, "a name, a number or a bracket");
    Syntax *name = begin(parser, SYNTAX_NAME);
    opener = parser->next->span;
    if (accept(parser, "(")) {
        do
            attach(parser, name, nested(parser, expression));
        while (accept(parser, ";"));
        close_bracket(parser, name, opener);
    }
    return name;
}

// seat = ("our" | "their") atom | atom {("of" | "without") atom}
static Syntax *seat(Parser *parser) {
    if (at(parser, "our") || at(parser, "their"))
        return prefix(parser, atom);
    return series(parser, suffixes, atom);
}

// union = seat {"plus" seat}
static Syntax *set_union(Parser *parser) {
    return series(parser, unions, seat);
}

// set = union {RELATION union | "toward" union "by" atom} ["where" expression]
static Syntax *set(Parser *parser) {
    Syntax *left = set_union(parser);
    while (at_any(parser, relations) || at(parser, "toward")) {
        bool counted = at(parser, "toward");
        left = infix(parser, left, set_union);
        if (counted) {
            expect(parser, "by");
            attach(parser, left, atom(parser));
        }
    }
    return at(parser, "where") ? infix(parser, left, expression) : left;
}

// product = set {("times" | "divided-by" | "modulo") set}
static Syntax *product(Parser *parser) {
    return series(parser, products, set);
}

// sum = product {("+" | "-") product}
static Syntax *sum(Parser *parser) {
    return series(parser, sums, product);
}

// test = ("not" | "no") test | sum [COMPARISON sum]
static Syntax *test(Parser *parser) {
    if (at(parser, "not") || at(parser, "no"))
        return prefix(parser, test);
    Syntax *left = sum(parser);
    return at_any(parser, comparisons) ? infix(parser, left, sum) : left;
}

// condition = test {"and" test} | test {"or" test}
static Syntax *condition(Parser *parser) {
    Syntax *left = test(parser);
    const char *joiner = at(parser, "and") ? "and" : "or";
    while (at(parser, joiner))
        left = infix(parser, left, test);
    if (at(parser, "and") || at(parser, "or")) {
        Diagnostic *error =
            fail(parser, "needs-brackets", "With both `and` and `or`, this can be read two ways.");
        report_hint(parser->diagnostics, error, "Write `(a and b) or c`, or `a and (b or c)`.");
    }
    return left;
}

// "if" expression "then" expression ["else" expression] | "supposing" sequence "then" expression
static Syntax *conditional(Parser *parser) {
    bool supposing = at(parser, "supposing");
    Syntax *form = prefix(parser, supposing ? sequence : expression);
    expect(parser, "then");
    attach(parser, form, nested(parser, expression));
    return !supposing && accept(parser, "else") ? attach(parser, form, nested(parser, expression))
                                                : form;
}

// "move" set "to" set ["and" set "to" set]
static Syntax *movement(Parser *parser) {
    Syntax *form = begin(parser, SYNTAX_FORM);
    do {
        attach(parser, form, nested(parser, set));
        expect_within(parser, "to", "move SQUARE to SQUARE");
        attach(parser, form, nested(parser, set));
    } while (form->operands.count == 2 && accept(parser, "and"));
    return form;
}

// expression = conditional | movement | "go" "again" | simple effect | condition
static Syntax *expression(Parser *parser) {
    if (at(parser, "if") || at(parser, "supposing"))
        return conditional(parser);
    if (at(parser, "move"))
        return movement(parser);
    if (at(parser, "go")) {
        Syntax *form = begin(parser, SYNTAX_FORM);
        form->span = span_join(form->span, parser->next->span);
        expect(parser, "again");
        return form;
    }
    for (int i = 0; i < COUNT_OF(simple_effects); i++) {
        if (!at(parser, simple_effects[i].verb))
            continue;
        Syntax *form = prefix(parser, expression);
        if (!simple_effects[i].preposition)
            return form;
        expect_within(parser, simple_effects[i].preposition, simple_effects[i].sample);
        return attach(parser, form, nested(parser, expression));
    }
    return condition(parser);
}

// sequence = expression {";" expression}
static Syntax *sequence(Parser *parser) {
    static const char *const semicolon[] = {";", NULL};
    return series(parser, semicolon, expression);
}

// What may be meant by a token that cannot follow the one before it; or NULL.
static const char *hint_for_leftover(Parser *parser, const Token *extra) {
    if (extra->kind == TOKEN_NUMBER)
        return extra->text[0] == '-' ? "A minus sign needs a space on both sides." : NULL;
    if (is_among(extra->text, comparisons))
        return "Compare two numbers at a time, as in `a < b and b < c`.";
    if (strcmp(extra->text, "on") == 0)
        return "For a man on some squares, write `in`.";
    if (strcmp(extra->text, "if") == 0)
        return "Join two conditions with `and`. An `if` comes first, as in `if a then b`.";
    if (parser_is_keyword(extra->text))
        return "Put brackets round the part that it applies to.";
    if (extra->kind != TOKEN_WORD)
        return NULL;
    const char *meant =
        suggest_nearest(extra->text, parser_keywords, COUNT_OF(parser_keywords) - 1);
    return meant ? arena_printf(parser->arena, "Did you mean `%s`?", meant)
                 : "A joining word such as `and`, `in` or `plus` may be missing, or the hyphen "
                   "within a name.";
}

static void refuse_leftover(Parser *parser) {
    const Token *extra = parser->next;
    if (at(parser, ")")) {
        fail(parser, "syntax", "This bracket closes nothing.");
        return;
    }
    fail_on_habit(parser);
    Diagnostic *error =
        fail(parser, "syntax",
             arena_printf(parser->arena, "`%s` cannot follow what comes before it.", extra->text));
    const char *hint = hint_for_leftover(parser, extra);
    if (hint)
        report_hint(parser->diagnostics, error, "%s", hint);
}

const Syntax *parser_read(Arena *arena, const Passage *passage, int start, int end,
                          Diagnostics *diagnostics) {
    Parser parser = {.arena = arena, .diagnostics = diagnostics};
    parser.first = parser.next = lexer_split(arena, passage, start, end, diagnostics);
    if (!parser.next)
        return NULL;
    const Syntax *syntax = sequence(&parser);
    if (!parser.failed && parser.next->kind != TOKEN_END)
        refuse_leftover(&parser);
    return parser.failed ? NULL : syntax;
}
