#include "base/diagnostic.h"

#include "base/lookalike.h"
#include "base/suggest.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

// Together these bound the arena, which has nowhere to escape to.
enum {
    MOST_LISTED = 50,
    ROOM_KEPT_FOR_ERRORS = 10, // so that warnings cannot hide why a run failed
    MOST_NOTES = 64,
    MOST_MESSAGE_BYTES = 2000,
    MOST_LINE_CHARACTERS = 120,
    CHARACTERS_BEFORE_MARK = 40, // in a line that must be cut
    MOST_NAMES_LISTED = 24,
};

static const char ellipsis[] = "...";

typedef struct Message {
    char text[MOST_MESSAGE_BYTES + sizeof ellipsis];
} Message;

__attribute__((format(printf, 2, 0))) static void
format_message(Message *message, const char *format, va_list arguments) {
    message->text[0] = '\0';
    if (vsnprintf(message->text, sizeof message->text, format, arguments) <= MOST_MESSAGE_BYTES)
        return;
    int end = MOST_MESSAGE_BYTES;
    while (end > 0 && utf8_is_continuation(message->text[end]))
        end--;
    memcpy(message->text + end, ellipsis, sizeof ellipsis);
}

static int clamp(int value, int low, int high) {
    if (value < low)
        return low;
    return value > high ? high : value;
}

static bool breaks_line(char byte) {
    return byte == '\n' || byte == '\r';
}

// The offset up to `count` characters on, within the line.
static int step_forward(const Source *source, int at, int count) {
    for (; count > 0 && at < source->length && !breaks_line(source->text[at]); count--)
        at += utf8_decode(source->text + at, (size_t)(source->length - at)).size;
    return at;
}

static int step_back(const Source *source, int at, int count) {
    for (; count > 0 && at > 0 && !breaks_line(source->text[at - 1]); count--) {
        at--;
        for (int i = 1; i < UTF8_MOST_BYTES && at > 0 && utf8_is_continuation(source->text[at]) &&
                        !breaks_line(source->text[at - 1]);
             i++)
            at--;
    }
    return at;
}

// The line that holds `at`, or of a long one the part around it.
static Span window_at(const Source *source, int at) {
    int start = step_back(source, at, MOST_LINE_CHARACTERS);
    int end = step_forward(source, start, MOST_LINE_CHARACTERS);
    if (step_back(source, start, 1) != start || step_forward(source, end, 1) != end) {
        start = step_back(source, at, CHARACTERS_BEFORE_MARK);
        end = step_forward(source, start, MOST_LINE_CHARACTERS);
    }
    return (Span){source, start, end};
}

static Excerpt make_excerpt(Arena *arena, Span span) {
    const Source *source = span.source;
    if (!source)
        return (Excerpt){0};
    span.start = clamp(span.start, 0, source->length);
    Span window = window_at(source, span.start);
    const char *before = step_back(source, window.start, 1) != window.start ? ellipsis : "";
    const char *after = step_forward(source, window.end, 1) != window.end ? ellipsis : "";
    const char *line = arena_printf(arena, "%s%.*s%s", before, window.end - window.start,
                                    source->text + window.start, after);
    int shift = (int)strlen(before) - window.start, length = (int)strlen(line);
    return (Excerpt){
        .file = arena_strndup(arena, source->name, strnlen(source->name, MOST_MESSAGE_BYTES)),
        .offset = span.start,
        .place = span_place(span),
        .past = span_place((Span){source, span.end > span.start ? span.end : span.start, 0}),
        .line = line,
        .start = clamp(span.start + shift, 0, length),
        .end = clamp(clamp(span.end, span.start, window.end) + shift, 0, length),
    };
}

static bool is_at(const Excerpt *excerpt, Span span) {
    if (!excerpt->file || !span.source)
        return !excerpt->file && !span.source;
    return excerpt->offset == span.start && strcmp(excerpt->file, span.source->name) == 0;
}

static bool is_listed(const Diagnostics *all, const char *code, Span span, const char *message) {
    for (int i = 0; i < all->list.count; i++) {
        const Diagnostic *listed = all->list.items[i];
        if (is_at(&listed->at, span) && strcmp(listed->code, code) == 0 &&
            strcmp(listed->message, message) == 0)
            return true;
    }
    return false;
}

bool diagnostics_are_full(const Diagnostics *all) {
    return all->list.count >= MOST_LISTED;
}

// Names a character that looks right and is not: one that starts what is marked, or hides in it.
static void note_lookalike(Diagnostics *all, Diagnostic *to) {
    const Excerpt *at = &to->at;
    if (!at->file || at->past.line != at->place.line)
        return;
    int column = at->place.column;
    for (int i = at->start; i < at->end; column += !utf8_is_continuation(at->line[i++])) {
        const Lookalike *found = lookalike_at(at->line + i);
        if (!found || (found->visible && i > at->start))
            continue;
        if (!strstr(to->message, found->name))
            report_note(all, to, (Span){0}, "There is a %s at column %d: %s.", found->name, column,
                        found->advice);
        return;
    }
}

static void note_the_way(Diagnostics *all, Diagnostic *to, const Source *source) {
    for (; source && source->wanted_at.source && to->notes.count < MOST_NOTES / 2;
         source = source->wanted_at.source)
        report_note(all, to, source->wanted_at, "%s is brought in here.", source->name);
    to->links = to->notes.count;
}

__attribute__((format(printf, 5, 0))) static Diagnostic *report(Diagnostics *all, Severity severity,
                                                                const char *code, Span span,
                                                                const char *format,
                                                                va_list arguments) {
    if (all->list.count >= MOST_LISTED - (severity == SEVERITY_ERROR ? 0 : ROOM_KEPT_FOR_ERRORS))
        return NULL;
    Message message;
    format_message(&message, format, arguments);
    if (is_listed(all, code, span, message.text))
        return NULL;
    Diagnostic *diagnostic = ARENA_NEW(&all->arena, Diagnostic);
    *diagnostic = (Diagnostic){.severity = severity,
                               .code = arena_strdup(&all->arena, code),
                               .message = arena_strdup(&all->arena, message.text),
                               .at = make_excerpt(&all->arena, span)};
    LIST_PUSH(&all->arena, all->list, diagnostic);
    note_the_way(all, diagnostic, span.source);
    if (severity == SEVERITY_ERROR)
        note_lookalike(all, diagnostic);
    return diagnostic;
}

Diagnostic *report_error(Diagnostics *all, const char *code, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *diagnostic = report(all, SEVERITY_ERROR, code, span, format, arguments);
    va_end(arguments);
    all->errors++;
    return diagnostic;
}

Diagnostic *report_warning(Diagnostics *all, const char *code, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *diagnostic = report(all, SEVERITY_WARNING, code, span, format, arguments);
    va_end(arguments);
    all->warnings++;
    return diagnostic;
}

void report_hint(Diagnostics *all, Diagnostic *to, const char *format, ...) {
    if (!to)
        return;
    Message message;
    va_list arguments;
    va_start(arguments, format);
    format_message(&message, format, arguments);
    va_end(arguments);
    to->hint = arena_strdup(&all->arena, message.text);
}

void report_note(Diagnostics *all, Diagnostic *to, Span span, const char *format, ...) {
    if (!to || to->notes.count >= MOST_NOTES)
        return;
    Message message;
    va_list arguments;
    va_start(arguments, format);
    format_message(&message, format, arguments);
    va_end(arguments);
    Note note = {arena_strdup(&all->arena, message.text), make_excerpt(&all->arena, span)};
    LIST_PUSH(&all->arena, to->notes, note);
}

void report_choices(Diagnostics *all, Diagnostic *to, const char *const *names, int count) {
    if (count == 0)
        return;
    Text choices = {0};
    for (int i = 0; i < count; i++) {
        if (i > 0)
            text_append(&choices, i == count - 1 ? " and " : ", ");
        text_printf(&choices, "`%s`", names[i]);
    }
    report_hint(all, to, count == 1 ? "The only choice is %s." : "The choices are %s.",
                text_string(&choices));
    text_free(&choices);
}

void report_suggestion(Diagnostics *all, Diagnostic *to, const char *wrong,
                       const char *const *names, int count) {
    if (!to)
        return;
    const char *nearest = suggest_nearest(wrong, names, count);
    if (nearest)
        report_hint(all, to, "Did you mean `%s`?", nearest);
    else if (count <= MOST_NAMES_LISTED)
        report_choices(all, to, names, count);
}

void diagnostics_withdraw(Diagnostics *all, int index) {
    if (all->list.items[index]->severity == SEVERITY_ERROR)
        all->errors--;
    else
        all->warnings--;
    all->list.count--;
    for (int i = index; i < all->list.count; i++)
        all->list.items[i] = all->list.items[i + 1];
}

void diagnostics_free(Diagnostics *all) {
    arena_free(&all->arena);
    *all = (Diagnostics){0};
}
