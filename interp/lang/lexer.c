#include "lang/lexer.h"

#include <string.h>

enum { MOST_TOKENS = 250000 };

typedef struct Lexer {
    Arena *arena;
    const Passage *passage;
    int at, end;
    Diagnostics *diagnostics;
    const char *last_hint; // so that a pair of quotes is one error
    bool failed;
} Lexer;

// What people write out of habit, longest first.
static const struct {
    const char *sign, *name, *hint;
} habits[] = {
    {"&&", NULL, "Write `and`."},
    {"||", NULL, "Write `or`."},
    {"==", NULL, "Write `=`, or `is` to ask for a kind."},
    {"!=", NULL, "Write `not a = b`, or `not a is b` to ask for a kind."},
    {"<>", NULL, "Write `not a = b`."},
    {"\u2260", NULL, "Write `not a = b`."},
    {"\u2264", NULL, "Write `<=`."},
    {"\u2265", NULL, "Write `>=`."},
    {"..", NULL, "For a line of squares, write `a1 through h1`; for a rectangle, `area(a1; h2)`."},
    {".", NULL, "Leave it out: a dot is only for a module's parameter."},
    {"?", NULL, "Write `if a then b else c`."},
    {"=<", NULL, "Write `<=`."},
    {"=>", NULL, "Write `>=`."},
    {"!", NULL, "Write `not`."},
    {"&", NULL, "Write `and` between conditions, or `in` between sets."},
    {"|", NULL, "Write `or` between conditions, or `plus` between sets."},
    {",", NULL, "Part arguments and effects with `;`, and join sets with `plus`."},
    {"*", NULL, "Write `times`."},
    {"/", NULL, "Write `divided-by`."},
    {"%", NULL, "Write `modulo`."},
    {"_", NULL, "Join the words of a name with hyphens."},
    {"[", NULL, "Group with round brackets, and join sets with `plus`."},
    {"{", NULL, "Group with round brackets."},
    {"\"", NULL, "Names take no quotes."},
    {"'", NULL, "Names take no quotes."},
    {"\u00a0", "a non-breaking space", "Type an ordinary space in its place."},
    {"\u2018", "a curly quote", "Take the quotes away: expressions need none."},
    {"\u2019", "a curly quote", "Take the quotes away: expressions need none."},
    {"\u201c", "a curly quote", "Take the quotes away: expressions need none."},
    {"\u201d", "a curly quote", "Take the quotes away: expressions need none."},
    {"\u2013", "a dash", "Type a plain hyphen in its place."},
    {"\u2014", "a dash", "Type a plain hyphen in its place."},
};

static char peek(const Lexer *lexer, int ahead) {
    return (char)(lexer->at + ahead < lexer->end ? lexer->passage->text[lexer->at + ahead] : 0);
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool is_alphanumeric(char c) {
    return is_letter(c) || is_digit(c);
}

static Token cut(Lexer *lexer, TokenKind kind, int length) {
    Token token = {
        .kind = kind,
        .text = arena_strndup(lexer->arena, lexer->passage->text + lexer->at, (size_t)length),
        .span = passage_span(lexer->passage, lexer->at, lexer->at + length),
    };
    lexer->at += length;
    return token;
}

static Token read_word(Lexer *lexer) {
    int length = 1;
    while (is_alphanumeric(peek(lexer, length)) ||
           (peek(lexer, length) && strchr("-._", peek(lexer, length)) &&
            is_alphanumeric(peek(lexer, length + 1))))
        length++;
    Token token = cut(lexer, TOKEN_WORD, length);
    if (strchr(token.text, '_')) {
        char *meant = arena_strdup(lexer->arena, token.text);
        for (char *joint = strchr(meant, '_'); joint; joint = strchr(joint, '_'))
            *joint = '-';
        Diagnostic *error =
            report_error(lexer->diagnostics, "syntax", token.span, "A name cannot hold `_`.");
        report_hint(lexer->diagnostics, error, "Join its words with hyphens: `%s`.", meant);
        lexer->failed = true;
    }
    return token;
}

// `length` reaches past the point.
static bool refuse_fraction(Lexer *lexer, int length) {
    while (is_digit(peek(lexer, length)))
        length++;
    Token token = cut(lexer, TOKEN_NUMBER, length);
    Diagnostic *error = report_error(lexer->diagnostics, "syntax", token.span,
                                     "`%s` is not a whole number.", token.text);
    report_hint(lexer->diagnostics, error, "Count in a smaller unit, such as hundredths.");
    return false;
}

static bool read_number(Lexer *lexer, Token *token) {
    bool negative = peek(lexer, 0) == '-';
    int length = negative;
    int64_t value = 0;
    for (; is_digit(peek(lexer, length)); length++)
        value = value > MAX_NUMBER ? value : value * 10 + (peek(lexer, length) - '0');
    if (peek(lexer, length) == '.' && is_digit(peek(lexer, length + 1)))
        return refuse_fraction(lexer, length + 1);
    *token = cut(lexer, TOKEN_NUMBER, length);
    token->number = negative ? -value : value;
    if (value > MAX_NUMBER)
        report_error(lexer->diagnostics, "limit", token->span, "Numbers go up to %d.", MAX_NUMBER);
    return value <= MAX_NUMBER;
}

static bool refuse_habit(Lexer *lexer) {
    for (int i = 0; i < COUNT_OF(habits); i++) {
        if (habits[i].sign[0] != peek(lexer, 0))
            continue;
        int length = (int)strlen(habits[i].sign);
        if (length > lexer->end - lexer->at ||
            strncmp(lexer->passage->text + lexer->at, habits[i].sign, (size_t)length) != 0)
            continue;
        Token token = cut(lexer, TOKEN_SIGN, length);
        if (lexer->last_hint && !strcmp(lexer->last_hint, habits[i].hint))
            return true;
        lexer->last_hint = habits[i].hint;
        const char *name =
            habits[i].name ? habits[i].name : arena_printf(lexer->arena, "`%s`", token.text);
        Diagnostic *error = report_error(lexer->diagnostics, "syntax", token.span,
                                         "An expression cannot hold %s.", name);
        report_hint(lexer->diagnostics, error, "%s", habits[i].hint);
        return true;
    }
    return false;
}

static bool read_sign(Lexer *lexer, Token *token) {
    if (refuse_habit(lexer))
        return false;
    char first = peek(lexer, 0);
    if (strchr("()<>=+-;", first)) {
        *token = cut(lexer, TOKEN_SIGN, strchr("<>", first) && peek(lexer, 1) == '=' ? 2 : 1);
        return true;
    }
    *token = cut(lexer, TOKEN_SIGN, passage_character_length(lexer->passage, lexer->at));
    if (!lexer->failed) // it may only close what has been refused
        report_error(lexer->diagnostics, "syntax", token->span, "An expression cannot hold `%s`.",
                     token->text);
    return false;
}

const Token *lexer_split(Arena *arena, const Passage *passage, int start, int end,
                         Diagnostics *diagnostics) {
    Lexer lexer = {arena, passage, start, end, diagnostics, NULL, false};
    LIST(Token) tokens = {0};
    while (lexer.at < end) {
        char first = peek(&lexer, 0);
        if (strchr(" \t\r\n", first)) {
            lexer.at++;
            continue;
        }
        if (tokens.count == MOST_TOKENS) {
            report_error(diagnostics, "limit", passage_span(passage, lexer.at, lexer.at + 1),
                         "An expression may have at most %d words and signs.", MOST_TOKENS);
            return NULL;
        }
        Token token = {0};
        if (is_letter(first)) {
            token = read_word(&lexer);
        } else {
            bool numeric = is_digit(first) || (first == '-' && is_digit(peek(&lexer, 1)));
            if (!(numeric ? read_number(&lexer, &token) : read_sign(&lexer, &token)))
                lexer.failed = true;
        }
        LIST_PUSH(arena, tokens, token);
    }
    Token last = cut(&lexer, TOKEN_END, 0);
    LIST_PUSH(arena, tokens, last);
    return lexer.failed ? NULL : tokens.items;
}
