// Diagnostics as text for a terminal.
#include "base/diagnostic.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

static const char bold[] = "\033[1m", red[] = "\033[1;31m", yellow[] = "\033[1;33m",
                  blue[] = "\033[1;34m", cyan[] = "\033[1;36m", plain[] = "\033[0m";

typedef struct Pen {
    Text *out;
    bool colour;
} Pen;

static void set_style(Pen pen, const char *style) {
    if (pen.colour)
        text_append(pen.out, style);
}

static void write_styled(Pen pen, const char *style, const char *string) {
    set_style(pen, style);
    text_append_safely(pen.out, string);
    set_style(pen, plain);
}

static void write_place(Pen pen, const Excerpt *at) {
    if (!at->file)
        return;
    set_style(pen, bold);
    text_append_safely(pen.out, at->file);
    text_printf(pen.out, ":%d:%d:", at->place.line, at->place.column);
    set_style(pen, plain);
    text_append(pen.out, " ");
}

// Writes part of a source line, with tabs as spaces. Returns how many columns that took.
static int write_part(Text *out, const char *line, int start, int end) {
    Text part = {0};
    for (int i = start; i < end; i++) {
        if (line[i] == '\t')
            text_append(&part, "    ");
        else
            text_append_bytes(&part, line + i, 1);
    }
    size_t before = out->length;
    text_append_safely(out, text_string(&part));
    text_free(&part);
    return utf8_width(text_string(out) + before);
}

static void write_excerpt(Pen pen, const Excerpt *at, const char *style) {
    if (!at->file)
        return;
    char gutter[24];
    int gutter_width = snprintf(gutter, sizeof gutter, "%5d |", at->place.line);
    write_styled(pen, blue, gutter);
    text_append(pen.out, *at->line ? " " : "");
    int indent = write_part(pen.out, at->line, 0, at->start);
    int marked = write_part(pen.out, at->line, at->start, at->end);
    write_part(pen.out, at->line, at->end, (int)strlen(at->line));
    text_printf(pen.out, "\n%*s", gutter_width - 1, "");
    write_styled(pen, blue, "|");
    text_printf(pen.out, " %*s", indent, "");
    set_style(pen, style);
    for (int i = 0; i < marked || i == 0; i++)
        text_append(pen.out, "^");
    set_style(pen, plain);
    text_append(pen.out, "\n");
}

static void write_remark(Pen pen, const char *label, const char *message) {
    write_styled(pen, cyan, label);
    text_append(pen.out, " ");
    text_append_safely(pen.out, message);
    text_append(pen.out, "\n");
}

void diagnostic_render(const Diagnostic *diagnostic, bool colour, Text *out) {
    Pen pen = {out, colour};
    bool is_error = diagnostic->severity == SEVERITY_ERROR;
    const char *style = is_error ? red : yellow;
    write_place(pen, &diagnostic->at);
    set_style(pen, style);
    text_printf(out, "%s[%s]:", is_error ? "error" : "warning", diagnostic->code);
    set_style(pen, plain);
    text_append(out, " ");
    write_styled(pen, bold, diagnostic->message);
    text_append(out, "\n");
    write_excerpt(pen, &diagnostic->at, style);
    for (int i = 0; i < diagnostic->notes.count; i++) {
        const Note *note =
            &diagnostic->notes.items[(i + diagnostic->links) % diagnostic->notes.count];
        write_place(pen, &note->at);
        write_remark(pen, "note:", note->message);
        write_excerpt(pen, &note->at, cyan);
    }
    if (diagnostic->hint)
        write_remark(pen, "hint:", diagnostic->hint);
}
