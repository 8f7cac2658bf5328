#include "tools/import/ini.h"

#include "tools/import/tree.h"

#include <string.h>

enum { MOST_SECTIONS = 2000, MOST_OPTIONS = 1000, MOST_LINE = 4000, MOST_ABOUT = 600 };

typedef struct Reader {
    Arena *arena;
    Diagnostics *diagnostics;
    Sections *sections;
    Section *section;    // the one being read, or NULL
    const char *comment; // the lines just above, or NULL
} Reader;

// In bytes; 0 if no space stands there. Text pasted from a page has non-breaking ones.
static int space_at(const char *at) {
    return *at == ' ' || *at == '\t' ? 1 : strncmp(at, "\xC2\xA0", 2) == 0 ? 2 : 0;
}

static Span trim(Span span) {
    const char *text = span.source->text;
    while (span.start < span.end && space_at(text + span.start))
        span.start += space_at(text + span.start);
    for (;;) {
        if (span.end > span.start && space_at(text + span.end - 1) == 1)
            span.end--;
        else if (span.end > span.start + 1 && space_at(text + span.end - 2) == 2)
            span.end -= 2;
        else
            return span;
    }
}

static const char *text_of(Arena *arena, Span span) {
    span = trim(span);
    return arena_strndup(arena, span.source->text + span.start, (size_t)(span.end - span.start));
}

// The offset of the first such sign, or the end.
static int find(Span span, char sign) {
    const char *text = span.source->text;
    const char *at = memchr(text + span.start, sign, (size_t)(span.end - span.start));
    return at ? (int)(at - text) : span.end;
}

static Span without_comment(Span line) {
    const char *text = line.source->text;
    for (int at = line.start + 1; at < line.end; at++)
        if (strchr("#;", text[at]) && (space_at(text + at - 1) || text[at - 1] == ']'))
            line.end = at;
    return trim(line);
}

static void note_fault(Section *section, Span span, const char *text) {
    if (!section->fault_text) {
        section->fault = span;
        section->fault_text = text;
    }
}

static void read_comment(Reader *reader, Span line) {
    while (line.start < line.end && strchr("#;", line.source->text[line.start]))
        line.start++;
    const char *text = text_of(reader->arena, line);
    if (!*text || (reader->comment && strlen(reader->comment) > MOST_ABOUT))
        return;
    reader->comment =
        reader->comment ? arena_printf(reader->arena, "%s %s", reader->comment, text) : text;
}

static void read_heading(Reader *reader, Span line) {
    Section *section = reader->section = ARENA_NEW(reader->arena, Section);
    Span inside = {line.source, line.start + 1, find(line, ']')};
    int colon = find(inside, ':');
    section->span = line;
    section->name = text_of(reader->arena, (Span){line.source, inside.start, colon});
    if (colon < inside.end) {
        const char *parent = text_of(reader->arena, (Span){line.source, colon + 1, inside.end});
        section->parent_name = *parent ? parent : NULL;
    }
    if (reader->comment && strlen(reader->comment) <= MOST_ABOUT)
        section->about = reader->comment;
    if (inside.end != line.end - 1 || !*section->name)
        note_fault(section, line, "a heading is `[name]` or `[name:parent]`, alone on its line");
    LIST_PUSH(reader->arena, *reader->sections, section);
}

const Assignment *ini_find(const Section *section, const char *key) {
    for (int i = 0; i < section->assignments.count; i++)
        if (strcmp(section->assignments.items[i].key, key) == 0)
            return &section->assignments.items[i];
    return NULL;
}

static void read_assignment(Reader *reader, Span line) {
    Diagnostics *all = reader->diagnostics;
    Section *section = reader->section;
    int sign = find(line, '=');
    if (sign == line.end || sign == line.start) {
        note_fault(section, line, "this line is neither `option = value` nor a `#` comment");
        return;
    }
    if (line.end - line.start > MOST_LINE || section->assignments.count == MOST_OPTIONS) {
        note_fault(section, line, "it is far longer than any variant needs");
        return;
    }
    const char *key = text_of(reader->arena, (Span){line.source, line.start, sign});
    const char *value = text_of(reader->arena, (Span){line.source, sign + 1, line.end});
    Assignment assignment = {key, tree_text(reader->arena, value), line, section};
    const Assignment *earlier = ini_find(section, key);
    if (!*value) {
        report_warning(all, "ini-skipped", line,
                       "`%s` has no value, so it is skipped, as the engine skips it.", key);
    } else if (!earlier) {
        LIST_PUSH(reader->arena, section->assignments, assignment);
    } else {
        if (!tree_equal(earlier->value, assignment.value) && all->warnings < MOST_OPTIONS)
            report_warning(all, "ini-skipped", earlier->span,
                           "[%s] sets `%s` again on line %d, and that value counts.", section->name,
                           key, span_place(line).line);
        section->assignments.items[earlier - section->assignments.items] = assignment;
    }
}

static void read_line(Reader *reader, Span line) {
    bool blank = line.start == line.end;
    const char *first = line.source->text + line.start;
    if (!blank && strchr("#;", *first)) {
        read_comment(reader, line);
        return;
    }
    if (!blank && *first == '[')
        read_heading(reader, without_comment(line));
    else if (!blank && reader->section)
        read_assignment(reader, without_comment(line));
    else if (!blank)
        report_warning(reader->diagnostics, "ini-skipped", line,
                       "This line is in no section, so it is skipped, as the engine skips it.");
    reader->comment = NULL;
}

bool ini_read(Arena *arena, const Source *source, Sections *sections, Diagnostics *diagnostics) {
    Reader reader = {.arena = arena, .diagnostics = diagnostics, .sections = sections};
    for (int start = 0; start < source->length && sections->count <= MOST_SECTIONS;) {
        int end = find((Span){source, start, source->length}, '\n');
        read_line(&reader, trim((Span){source, start, end}));
        start = end + 1;
    }
    if (sections->count > MOST_SECTIONS && reader.section)
        report_error(diagnostics, "limit", reader.section->span,
                     "A file may hold at most %d variants.", MOST_SECTIONS);
    if (!sections->count)
        report_hint(diagnostics,
                    report_error(diagnostics, "cannot-import", (Span){0}, "`%s` holds no variant.",
                                 source->name),
                    "Each starts with a line such as `[my-variant:chess]`.");
    return sections->count > 0 && sections->count <= MOST_SECTIONS;
}
