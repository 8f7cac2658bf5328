// A rulebook as plain text and as Markdown, which share their diagrams.
#include "tools/rulebook.h"

#include "base/utf8.h"
#include "lang/diagram.h"
#include "tools/drawing.h"
#include "tools/markup.h"
#include "tools/prose.h"

#include <limits.h>
#include <string.h>

enum { BULLET_INDENT = 4, LEAST_FENCE = 3, MARKDOWN_WIDTH = 80 };

typedef struct Scribe {
    const Rules *rules;
    bool markdown;
    int width;
    Text scratch;
    Text *out;
} Scribe;

// On one line, whatever it holds.
static void write_inline(Scribe *scribe, const char *text) {
    Text line = {0};
    prose_paragraph(&line, text, 0, 0, INT_MAX);
    if (line.length)
        line.bytes[--line.length] = '\0';
    (scribe->markdown ? markup_append_markdown : text_append)(scribe->out, text_string(&line));
    scribe->out->failed |= line.failed;
    text_free(&line);
}

static void write_paragraph(Scribe *scribe, const char *text) {
    if (!text || !*text)
        return;
    text_append(scribe->out, "\n");
    if (!scribe->markdown) {
        prose_paragraph(scribe->out, text, 0, 0, scribe->width);
        return;
    }
    write_inline(scribe, text);
    text_append(scribe->out, "\n");
}

static void write_heading(Scribe *scribe, int level, const char *text, const char *badge) {
    Text *out = scribe->out;
    if (level > 1)
        text_append(out, level == 2 && !scribe->markdown ? "\n\n" : "\n");
    if (scribe->markdown)
        text_printf(out, "%.*s ", level, "###");
    size_t start = out->length;
    write_inline(scribe, text);
    if (badge)
        text_printf(out, ", %s", badge);
    int columns = scribe->markdown ? 0 : utf8_width(text_string(out) + start);
    text_append(out, "\n");
    for (int i = 0; i < columns; i++)
        text_append(out, level < 3 ? "=" : "-");
    text_append(out, columns ? "\n" : "");
}

static void write_markdown_line(Scribe *scribe, const BookLine *line) {
    text_append(scribe->out, "- ");
    if (line->term) {
        text_append(scribe->out, "**");
        write_inline(scribe, line->term);
        text_append(scribe->out, "**");
        if (line->badge)
            text_printf(scribe->out, " (%s)", line->badge);
        text_append(scribe->out, *line->text ? ": " : "");
    }
    write_inline(scribe, line->text);
    text_append(scribe->out, "\n");
}

static void write_plain_line(Scribe *scribe, const BookLine *line) {
    Text *words = &scribe->scratch;
    text_clear(words);
    if (line->term) {
        text_append(words, line->term);
        if (line->badge)
            text_printf(words, " (%s)", line->badge);
        text_append(words, *line->text ? ": " : "");
    }
    text_append(words, line->text);
    text_append(scribe->out, "  -");
    prose_paragraph(scribe->out, text_string(words), BULLET_INDENT - 1, BULLET_INDENT,
                    scribe->width);
}

static void write_lines(Scribe *scribe, const BookLines *lines) {
    text_append(scribe->out, lines->count ? "\n" : "");
    for (int i = 0; i < lines->count; i++)
        (scribe->markdown ? write_markdown_line : write_plain_line)(scribe, &lines->items[i]);
}

// Longer than any run of backticks in what it encloses.
static void write_fence(Scribe *scribe, const char *enclosed, const char *language) {
    if (!scribe->markdown)
        return;
    size_t length = LEAST_FENCE;
    for (const char *at = enclosed; *at; at++)
        if (strspn(at, "`") >= length)
            length = strspn(at, "`") + 1;
    while (length--)
        text_append(scribe->out, "`");
    text_printf(scribe->out, "%s\n", language);
}

static void write_figure(Scribe *scribe, const BookFigure *figure) {
    Look look = {.marked = figure->marked,
                 .signs = figure->signs,
                 .bare = figure->signs != NULL,
                 .width = scribe->width};
    write_paragraph(scribe, figure->caption);
    text_clear(&scribe->scratch);
    drawing_write(scribe->rules, figure->position, &look, &scribe->scratch);
    const char *drawn = text_string(&scribe->scratch);
    text_append(scribe->out, "\n");
    write_fence(scribe, drawn, "text");
    text_append(scribe->out, drawn);
    write_fence(scribe, drawn, "");
}

static void write_card(Scribe *scribe, const BookCard *card) {
    write_heading(scribe, 3, card->title, card->badge);
    write_paragraph(scribe, card->text);
    for (int i = 0; i < card->figures.count; i++)
        write_figure(scribe, card->figures.items[i]);
    write_lines(scribe, &card->lines);
}

static void write_section(Scribe *scribe, const BookSection *section) {
    if (section->heading)
        write_heading(scribe, 3, section->heading, NULL);
    write_paragraph(scribe, section->text);
    if (section->keyed) {
        text_clear(&scribe->scratch);
        text_printf(&scribe->scratch,
                    "White's men are in capitals. A man moves or captures on the squares marked "
                    "%c, only moves to %c, and only captures on %c, or a man in angle brackets.",
                    MARK_BOTH, MARK_MOVE, MARK_CAPTURE);
        write_paragraph(scribe, text_string(&scribe->scratch));
    }
    if (section->figure)
        write_figure(scribe, section->figure);
    write_lines(scribe, &section->lines);
    for (int i = 0; i < section->cards.count; i++)
        write_card(scribe, section->cards.items[i]);
}

static void write_book(const Rulebook *book, Scribe scribe) {
    write_heading(&scribe, 1, book->title, NULL);
    if (book->inventor) {
        text_printf(&scribe.scratch, "Inventor: %s", book->inventor);
        write_paragraph(&scribe, text_string(&scribe.scratch));
    }
    write_paragraph(&scribe, book->about);
    for (int i = 0; i < book->chapters.count; i++) {
        const BookChapter *chapter = book->chapters.items[i];
        write_heading(&scribe, 2, chapter->title, NULL);
        for (int j = 0; j < chapter->sections.count; j++)
            write_section(&scribe, chapter->sections.items[j]);
    }
    scribe.out->failed |= scribe.scratch.failed;
    text_free(&scribe.scratch);
}

void rulebook_write_text(const Rulebook *book, int width, Text *out) {
    write_book(book, (Scribe){.rules = book->rules, .width = width, .out = out});
}

void rulebook_write_markdown(const Rulebook *book, Text *out) {
    write_book(
        book,
        (Scribe){.rules = book->rules, .markdown = true, .width = MARKDOWN_WIDTH, .out = out});
}
