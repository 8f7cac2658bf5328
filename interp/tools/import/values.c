// Reads the value of an option.
#include "tools/import/catalogue.h"

#include "tools/import/tree.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBER = 1000000 };

static const char spaces[] = " \t\n";

typedef struct Pieces {
    Arena *arena;
    const Catalogue *catalogue;
    const char *letters; // NULL where they go by name
} Pieces;

bool value_is_map(ValueType type) {
    return type == VALUE_PIECE_NUMBERS || type == VALUE_PIECE_PIECES;
}

bool value_equal(const OptionValue *a, const OptionValue *b) {
    return a->number == b->number && strcmp(a->text ? a->text : "", b->text ? b->text : "") == 0 &&
           memcmp(a->members, b->members, sizeof a->members) == 0;
}

static Names split(Arena *arena, const char *text) {
    Names words = {0};
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        size_t length = strcspn(text, spaces);
        LIST_PUSH(arena, words, arena_strndup(arena, text, length));
        text += length;
    }
    return words;
}

static bool read_number(const char *text, int least, int most, int *number) {
    char *end = NULL;
    long read = strtol(text, &end, 10);
    if (end == text || *end || read < least || read > most)
        return false;
    *number = (int)read;
    return true;
}

static bool read_file(const char *text, int *number) {
    if (text[0] < 'a' || text[0] >= 'a' + ENGINE_FILES || text[1])
        return read_number(text, 1, ENGINE_FILES, number);
    *number = text[0] - 'a' + 1;
    return true;
}

// A square, with `*` for every file or every rank.
static bool read_squares(const char *word, OptionValue *value) {
    int file = tolower((unsigned char)*word) - 'a', rank = 0;
    bool every_file = *word == '*',
         every_rank = strcmp(word + 1, "*") == 0 || strcmp(word, "*") == 0;
    if ((!every_file && (file < 0 || file >= ENGINE_FILES)) ||
        (!every_rank && !read_number(word + 1, 1, ENGINE_RANKS, &rank)))
        return false;
    for (int square = 0; square < ENGINE_FILES * ENGINE_RANKS; square++)
        if ((every_file || square % ENGINE_FILES == file) &&
            (every_rank || square / ENGINE_FILES == rank - 1))
            value->members[square] = 1;
    return true;
}

static bool read_region(Arena *arena, const char *text, OptionValue *value) {
    Names words = split(arena, text);
    for (int i = 0; i < words.count && strcmp(text, "-") != 0; i++)
        if (!read_squares(words.items[i], value))
            return false;
    return true;
}

// -1 if there is none.
static int find_type(const Pieces *pieces, const char *word) {
    if (strcmp(word, "*") == 0)
        return EVERY_TYPE;
    if (!pieces->letters)
        return catalogue_type(pieces->catalogue, word);
    return *word && !word[1] ? catalogue_lettered(pieces->catalogue, pieces->letters, *word) : -1;
}

static const char *lacking(const Pieces *pieces, const char *word) {
    return arena_printf(pieces->arena, "pieces of this variant, which has no `%s`", word);
}

static Names piece_words(const Pieces *pieces, const Yaml *node) {
    Names words = {0};
    if (node->kind == YAML_TEXT && !pieces->letters)
        return split(pieces->arena, node->text);
    for (int i = 0; i < node->items.count; i++)
        if (node->items.items[i]->kind == YAML_TEXT)
            LIST_PUSH(pieces->arena, words, node->items.items[i]->text);
    for (const char *at = node->kind == YAML_TEXT ? node->text : ""; *at; at++) {
        size_t length = *at & 0x80 ? strlen(at) : 1; // no character is cut in two
        if (!strchr(spaces, *at))
            LIST_PUSH(pieces->arena, words, arena_strndup(pieces->arena, at, length));
    }
    return words;
}

// Where one piece is wanted, the engine takes the first.
static const char *read_pieces(const Pieces *pieces, const Yaml *node, bool one,
                               OptionValue *value) {
    Names words = piece_words(pieces, node);
    for (int i = 0; i < words.count && strcmp(words.items[i], "-") != 0; i++) {
        int type = find_type(pieces, words.items[i]);
        if (type < 0)
            return lacking(pieces, words.items[i]);
        value->members[type] |= !one || i == 0;
    }
    return NULL;
}

static const char *read_pair(const Pieces *pieces, ValueType shape, const char *from,
                             const char *to, OptionValue *value) {
    int type = find_type(pieces, from), number = 0;
    if (type < 0 || type == EVERY_TYPE)
        return lacking(pieces, from);
    if (shape == VALUE_PIECE_NUMBERS && !read_number(to, 0, UCHAR_MAX, &number))
        return "letters with numbers, such as `q:1 r:2`";
    if (shape == VALUE_PIECE_PIECES && strcmp(to, "-") != 0) {
        number = find_type(pieces, to) + 1;
        if (!number || number > EVERY_TYPE)
            return lacking(pieces, to);
    }
    value->members[type] = (unsigned char)number;
    return NULL;
}

// A map adds to what is inherited.
static const char *read_map(const Pieces *pieces, ValueType shape, const Yaml *node,
                            OptionValue *value) {
    const char *expected = NULL;
    for (int i = 0; i < node->keys.count && !expected; i++) {
        const Yaml *to = node->items.items[i];
        expected = read_pair(pieces, shape, node->keys.items[i]->text,
                             to->kind == YAML_TEXT ? to->text : "", value);
    }
    Names words = split(pieces->arena, node->kind == YAML_TEXT ? node->text : "");
    for (int i = 0; i < words.count && !expected; i++) {
        const char *word = words.items[i], *colon = strchr(word, ':');
        expected = colon ? read_pair(pieces, shape,
                                     arena_strndup(pieces->arena, word, (size_t)(colon - word)),
                                     colon + 1, value)
                         : "pairs parted by spaces, each with a colon and no space in it";
    }
    return expected;
}

static const char *read_word(Arena *arena, const Yaml *choices, const char *text) {
    const char *expected = "one of";
    for (int i = 0; i < choices->items.count; i++) {
        const char *choice = choices->items.items[i]->text;
        if (strcmp(choice, text) == 0)
            return NULL;
        expected = arena_printf(arena, "%s%s `%s`", expected, i ? "," : "", choice);
    }
    return expected;
}

static const char *read_text(Arena *arena, const EngineOption *option, const char *text,
                             OptionValue *value) {
    switch (option->type) {
    case VALUE_TRUTH:
        value->number = strcmp(text, "true") == 0;
        return value->number || strcmp(text, "false") == 0 ? NULL : "`true` or `false`";
    case VALUE_NUMBER:
        return read_number(text, -1, MOST_NUMBER, &value->number) ? NULL : "a whole number";
    case VALUE_RANK:
        return read_number(text, 1, ENGINE_RANKS, &value->number) ? NULL : "a rank from 1 to 10";
    case VALUE_FILE:
        return read_file(text, &value->number) ? NULL : "a file from 1 to 12, or from `a` to `l`";
    case VALUE_REGION:
        return read_region(arena, text, value) ? NULL : "squares, such as `d4 e4`, `*8` or `a*`";
    case VALUE_WORD:
        value->text = text;
        return read_word(arena, document_get(option->entry, "type"), text);
    default:
        value->text = text;
        return NULL;
    }
}

const char *value_read(Arena *arena, const Catalogue *catalogue, const EngineOption *option,
                       const char *letters, const Yaml *node, OptionValue *value) {
    Pieces pieces = {arena, catalogue, node->kind == YAML_TEXT ? letters : NULL};
    if (value_is_map(option->type))
        return read_map(&pieces, option->type, node, value);
    *value = (OptionValue){0};
    if (option->type == VALUE_PIECE || option->type == VALUE_PIECES)
        return read_pieces(&pieces, node, option->type == VALUE_PIECE, value);
    return node->kind == YAML_TEXT ? read_text(arena, option, node->text, value) : "text";
}
