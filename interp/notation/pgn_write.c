// Writes a game in the export format of PGN.
#include "notation/character.h"
#include "notation/pgn.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_LINE = 79 };

// The Seven Tag Roster, with what stands for an unknown value.
static const struct {
    const char *name, *unknown;
} roster[] = {{"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"}, {"Round", "?"},
              {"White", "?"}, {"Black", "?"}, {"Result", "*"}};

typedef struct Writer {
    Text *out;
    size_t column;
    Text word;           // what is gathered to stand on one line
    bool wants_more;     // it ends with an opening bracket
    const PgnItem *last; // the item before, if that is a move with at most NAGs after it
    bool long_turn;      // that move followed another by the same side
} Writer;

// Without line breaks, or anything that would drive a terminal.
static void append_printable(Text *out, const char *text, size_t length) {
    Text flat = {0};
    for (size_t at = 0; at < length; at++)
        text_append_bytes(&flat, character_is_space(text[at]) ? " " : text + at, 1);
    text_append_safely(out, text_string(&flat));
    out->failed |= flat.failed;
    text_free(&flat);
}

static void write_tag(const char *name, const char *value, Text *out) {
    Text printable = {0};
    append_printable(&printable, value, strlen(value));
    text_append(out, *name ? "[" : "[_");
    for (; *name; name++)
        text_append_bytes(out, isalnum((unsigned char)*name) ? name : "_", 1);
    text_append(out, " \"");
    for (const char *at = text_string(&printable); *at; at++) {
        if (*at == '"' || *at == '\\')
            text_append(out, "\\");
        text_append_bytes(out, at, 1);
    }
    text_append(out, "\"]\n");
    out->failed |= printable.failed;
    text_free(&printable);
}

static const char *result_of(const PgnGame *game) {
    const PgnTag *tag = pgn_tag(game, "Result");
    const char *tagged = tag ? pgn_score(tag->value) : NULL;
    if (game->result && strcmp(game->result, "*") != 0)
        return game->result;
    return tagged ? tagged : "*";
}

static bool is_in_roster(const char *name) {
    for (int i = 0; i < COUNT_OF(roster); i++)
        if (strcasecmp(roster[i].name, name) == 0)
            return true;
    return false;
}

static int compare_tags(const void *a, const void *b) {
    return strcmp(((const PgnTag *)a)->name, ((const PgnTag *)b)->name);
}

// The standard has the other tags follow the roster in the order of their names.
static void write_tags(const PgnGame *game, const char *result, Text *out) {
    for (int i = 0; i < COUNT_OF(roster) - 1; i++) {
        const PgnTag *tag = pgn_tag(game, roster[i].name);
        write_tag(roster[i].name, tag ? tag->value : roster[i].unknown, out);
    }
    write_tag("Result", result, out);
    PgnTag *others = calloc((size_t)game->tags.count + 1, sizeof *others);
    if (!others) {
        out->failed = true;
        return;
    }
    size_t count = 0;
    for (int i = 0; i < game->tags.count; i++)
        if (!is_in_roster(game->tags.items[i].name))
            others[count++] = game->tags.items[i];
    qsort(others, count, sizeof *others, compare_tags);
    for (size_t i = 0; i < count; i++)
        write_tag(others[i].name, others[i].value, out);
    free(others);
}

static void end_line(Writer *writer) {
    text_append(writer->out, "\n");
    writer->column = 0;
}

static void put_word(Writer *writer) {
    const char *word = text_string(&writer->word);
    if (!*word)
        return;
    if (writer->column > 0 && writer->column + 1 + writer->word.length > LONGEST_LINE)
        end_line(writer);
    // In the first column, readers take these for an escaped line and a tag, even in a comment.
    bool spaced = writer->column > 0 || *word == '%' || *word == '[';
    text_append(writer->out, spaced ? " " : "");
    text_append(writer->out, word);
    writer->column += spaced + writer->word.length;
    writer->out->failed |= writer->word.failed;
    text_clear(&writer->word);
}

static Text *begin_word(Writer *writer) {
    if (!writer->wants_more || writer->word.length > LONGEST_LINE / 2)
        put_word(writer);
    writer->wants_more = false;
    return &writer->word;
}

// Sets `length` to that of the next word, which it returns.
static const char *next_word(const char *text, size_t *length) {
    text += strspn(text, " \t\n\v\f\r");
    *length = strcspn(text, " \t\n\v\f\r");
    return text;
}

// Nothing escapes a closing brace, and many readers know no other form of comment. So it becomes
// the wide brace, which looks the same.
static void append_comment_word(Text *out, const char *word, size_t length) {
    for (const char *brace; (brace = memchr(word, '}', length)); word = brace + 1) {
        append_printable(out, word, (size_t)(brace - word));
        text_append(out, "\uFF5D");
        length -= (size_t)(brace + 1 - word);
    }
    append_printable(out, word, length);
}

static void write_comment(Writer *writer, const char *text) {
    text_append(begin_word(writer), "{");
    writer->wants_more = true;
    for (size_t length = 0; *(text = next_word(text + length, &length));)
        append_comment_word(begin_word(writer), text, length);
    text_append(&writer->word, "}");
    writer->wants_more = false;
}

// Black's number is left out only where it is plain that his turn begins.
static void write_move(Writer *writer, const PgnItem *move) {
    const PgnItem *last = writer->last;
    bool same_number = last && last->number == move->number;
    bool same_turn = same_number && last->by_black == move->by_black;
    bool replies = same_number && move->by_black && !writer->long_turn;
    Text *word = begin_word(writer);
    if (move->number > 0 && !same_turn && !replies)
        text_printf(word, "%d%s ", move->number, move->by_black ? "..." : ".");
    text_append_safely(word, move->text);
    writer->long_turn = same_turn;
    writer->last = move;
}

static void write_item(Writer *writer, const PgnItem *item) {
    if (item->kind == PGN_MOVE) {
        write_move(writer, item);
        return;
    }
    if (item->kind == PGN_NAG) {
        text_printf(begin_word(writer), "$%d", item->number);
        return;
    }
    writer->last = NULL;
    if (item->kind == PGN_COMMENT) {
        write_comment(writer, item->text);
        return;
    }
    if (writer->word.length > LONGEST_LINE / 2 && item->kind == PGN_CLOSE)
        put_word(writer);
    text_append(item->kind == PGN_OPEN ? begin_word(writer) : &writer->word,
                item->kind == PGN_OPEN ? "(" : ")");
    writer->wants_more = item->kind == PGN_OPEN;
}

void pgn_write(const PgnGame *game, Text *out) {
    const char *result = result_of(game);
    write_tags(game, result, out);
    text_append(out, "\n");
    Writer writer = {.out = out};
    for (int i = 0; i < game->items.count; i++)
        write_item(&writer, &game->items.items[i]);
    text_append(begin_word(&writer), result);
    put_word(&writer);
    text_append(out, "\n\n");
    text_free(&writer.word);
}
