// An answer of `why`, laid out for a terminal.
#include "tools/prose.h"
#include "tools/why.h"

#include <string.h>

enum { INDENT = 2, MOST_QUOTED_LINES = 6, MOST_QUOTED_BYTES = 400 };

typedef struct Page {
    Arena arena;
    int width;
    Text *out;
} Page;

static void paragraph(const Page *page, int indent, const char *text) {
    prose_paragraph(page->out, text, 0, indent, page->width);
}

// The source lines that a span touches, under their file's name unless they go on from `previous`.
static void quote(Page *page, Span span, Span previous) {
    if (!span.source)
        return;
    int line = span_place(span).line;
    if (previous.source == span.source && span_place(previous).line == line)
        return;
    if (previous.source != span.source) {
        text_append(page->out, "  ");
        text_append_safely(page->out, span.source->name);
        text_printf(page->out, ":%d\n", line);
    }
    const char *text = span.source->text;
    const char *at = text + span.start;
    while (at > text && at[-1] != '\n' && at[-1] != '\r')
        at--;
    for (int shown = 0; shown == 0 || (shown < MOST_QUOTED_LINES && at < text + span.end);
         shown++) {
        size_t length = strcspn(at, "\r\n");
        bool cut = length > MOST_QUOTED_BYTES;
        text_printf(page->out, "  %4d | ", line + shown);
        text_append_safely(page->out,
                           arena_strndup(&page->arena, at, cut ? MOST_QUOTED_BYTES : length));
        text_append(page->out, cut ? "...\n" : "\n");
        at += length;
        at += *at == '\r';
        at += *at == '\n';
    }
}

static void write_tries(Page *page, const WhyMoves *tries) {
    const char *list = "Tries:";
    for (int i = 0; i < tries->count && i < WHY_MOST_MOVES; i++)
        list = arena_printf(&page->arena, "%s %s", list, tries->sans[i]);
    if (tries->count > WHY_MOST_MOVES)
        list = arena_printf(&page->arena, "%s and %d more", list, tries->count - WHY_MOST_MOVES);
    paragraph(page, INDENT, list);
}

static void write_rule(Page *page, const Why *why, const WhyRule *rule) {
    static const char *const headings[] = {
        [ROLE_REFUSES] = "Refused by",
        [ROLE_PIECE] = "The piece",
        [ROLE_UNUSED_EXCEPTION] = "Not excused by",
        [ROLE_EXCUSES] = "Excused by",
        [ROLE_APPLIES] = "By",
        [ROLE_ENDS] = "Ended by",
        [ROLE_REFUSES_TRIES] = "Refused by",
    };
    const Label *label = rule->label;
    bool said = strcmp(label->says, why->sentence) == 0;
    text_append(page->out, "\n");
    paragraph(page, 0,
              arena_printf(&page->arena, "%s `%s`%s%s", headings[rule->role], label->name,
                           said ? "." : ": ", said ? "" : label->says));
    bool brief = rule->role == ROLE_APPLIES || rule->role == ROLE_UNUSED_EXCEPTION;
    if (brief && label->span.source) {
        paragraph(page, INDENT,
                  arena_printf(&page->arena, "%s:%d", label->span.source->name,
                               span_place(label->span).line));
    } else {
        quote(page, label->span, (Span){0});
        quote(page, rule->condition, label->span);
    }
    if (rule->involved)
        paragraph(page, INDENT,
                  arena_printf(&page->arena, "Involved%s: %s.",
                               rule->after ? ", after the move" : "", rule->involved));
    if (rule->tries.count > 0)
        write_tries(page, &rule->tries);
}

static const char *headline(Page *page, const Why *why) {
    const char *judgement = "is illegal";
    if (!why->move)
        return why->sentence;
    if (why->verdict == WHY_LEGAL)
        judgement = "is legal";
    else if (why->verdict == WHY_AMBIGUOUS)
        judgement = "is ambiguous";
    else if (why->verdict == WHY_INCOMPLETE)
        judgement = "is incomplete";
    else if (why->verdict == WHY_MISSPELT)
        judgement = "is misspelt";
    return arena_printf(&page->arena, "%s %s. %s", why->move, judgement, why->sentence);
}

void why_write(const Session *session, const Why *why, Look look, int width, Text *out) {
    Page page = {.width = width, .out = out};
    paragraph(&page, 0, headline(&page, why));
    for (int i = 0; i < why->details.count; i++)
        paragraph(&page, INDENT, why->details.items[i]);
    for (int i = 0; i < why->rules.count; i++)
        write_rule(&page, why, &why->rules.items[i]);
    text_append(out, "\n");
    if (why->after)
        paragraph(&page, 0,
                  arena_printf(
                      &page.arena,
                      why->verdict == WHY_LEGAL ? "After %s:" : "If %s were played:", why->move));
    look.marked = why->marked;
    look.unseen = session->unseen;
    drawing_write(session->rules, why->position, &look, out);
    arena_free(&page.arena);
}
