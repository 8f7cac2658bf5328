#include "lang/habits.h"

#include "lang/near_miss.h"
#include "lang/parser.h"
#include "load/lookup.h"

#include <string.h>
#include <strings.h>

// The words that stand before what they apply to.
static const char *const openers[] = {"our",  "their", "not",    "supposing", "remove",
                                      "move", "take",  "place",  "change",    "give",
                                      "draw", "set",   "restore"};

const char *habit_hint(Arena *arena, Diagnostics *diagnostics, const char *section,
                       const char *word) {
    const Yaml *hint = document_get(document_get(lookup_hints(arena, diagnostics), section), word);
    return hint ? hint->text : NULL;
}

static bool is(const Token *token, const char *word) {
    return strcmp(token->text, word) == 0;
}

static const char *keyword_in_capitals(const Token *token) {
    for (const char *const *keyword = parser_keywords; *keyword; keyword++)
        if (!strcasecmp(token->text, *keyword) && !is(token, *keyword))
            return *keyword;
    return NULL;
}

static const char *misspelt_opener(const Token *before, const Token *found) {
    if (found->kind != TOKEN_WORD || parser_is_keyword(before->text) || is(before, "mover") ||
        is(before, "taken"))
        return NULL;
    for (int i = 0; i < COUNT_OF(openers); i++)
        if (near_miss_is_slip(before->text, openers[i]))
            return openers[i];
    return NULL;
}

static bool refuse(Diagnostics *diagnostics, Span span, const char *message, const char *hint) {
    report_hint(diagnostics, report_error(diagnostics, "syntax", span, "%s", message), "%s", hint);
    return true;
}

static bool refuse_word(Arena *arena, Diagnostics *diagnostics, const Token *token,
                        const char *meant) {
    if (token->kind != TOKEN_WORD)
        return false;
    const char *keyword = keyword_in_capitals(token);
    const char *hint = habit_hint(arena, diagnostics, "words", token->text);
    if (keyword)
        hint = arena_printf(arena, "Write `%s`, in small letters.", keyword);
    else if (!hint && meant)
        hint = arena_printf(arena, "Did you mean `%s`?", meant);
    return hint &&
           refuse(diagnostics, token->span,
                  arena_printf(arena, "`%s` is not a word of the language.", token->text), hint);
}

// A word of the language with a space for its hyphen, such as `next to`.
static bool refuse_split_word(Arena *arena, Diagnostics *diagnostics, const Token *first) {
    if (first->kind != TOKEN_WORD)
        return false;
    const char *joined = arena_printf(arena, "%s-%s", first->text, first[1].text);
    return parser_is_keyword(joined) && refuse(diagnostics, span_join(first->span, first[1].span),
                                               "These two are one word of the language.",
                                               arena_printf(arena, "Write `%s`.", joined));
}

bool habit_refuse(Arena *arena, Diagnostics *diagnostics, const Token *before, const Token *found) {
    Span both = span_join(before->span, found->span);
    bool after_relation = is(before, "is") || is(before, "in");
    if (is(found, "not") && (after_relation || is(found + 1, "in")))
        return refuse(diagnostics, found->span, "`not` goes before the whole condition.",
                      is(before, "is") ? "Write `not a is b`." : "Write `not a in b`.");
    if (is(before, "is") && is(found, "in"))
        return refuse(diagnostics, both, "`is` and `in` do not go together.", "Write `in` alone.");
    if ((is(before, "rank") && found->kind == TOKEN_NUMBER) ||
        (is(before, "file") && found->kind == TOKEN_WORD && !found->text[1]))
        return refuse(diagnostics, both, "The name of a rank or file is one word.",
                      arena_printf(arena, "Write `%s-%s`.", before->text, found->text));
    if ((is(before, "white") || is(before, "black")) && found->kind == TOKEN_WORD &&
        !parser_is_keyword(found->text) && !keyword_in_capitals(found))
        return refuse(diagnostics, both, "A side's name comes after what belongs to it.",
                      arena_printf(arena, "Write `%s of %s`.", found->text, before->text));
    return refuse_split_word(arena, diagnostics, before) ||
           refuse_split_word(arena, diagnostics, found) ||
           (found->kind != TOKEN_END &&
            refuse_word(arena, diagnostics, before, misspelt_opener(before, found))) ||
           refuse_word(arena, diagnostics, found, NULL);
}
