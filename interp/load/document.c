#include "load/document.h"

#include "base/guard.h"
#include "base/limits.h"
#include "base/utf8.h"
#include "load/library.h"
#include "load/syntax.h"

#include <string.h>
#include <strings.h>
#include <yaml.h>

typedef struct Reader {
    Arena *arena;
    const Source *source;
    Diagnostics *diagnostics;
    yaml_parser_t parser;
    yaml_event_t event;
    int skipped; // the byte-order mark, which libyaml does not see
    // libyaml counts characters. Its marks lie close together, so each is found from the last.
    size_t character;
    int byte;
    Span open_bracket, last_closed; // as in SyntaxFault
    const Yaml *root;
} Reader;

static int byte_at(Reader *reader, yaml_mark_t mark) {
    const char *text = reader->source->text;
    for (; reader->character < mark.index && text[reader->byte]; reader->character++)
        do
            reader->byte++;
        while (utf8_is_continuation(text[reader->byte]));
    for (; reader->character > mark.index; reader->character--)
        do
            reader->byte--;
        while (utf8_is_continuation(text[reader->byte]));
    return reader->byte;
}

static Span span_between(Reader *reader, yaml_mark_t start, yaml_mark_t end) {
    int first = byte_at(reader, start);
    return (Span){reader->source, first, byte_at(reader, end)};
}

static Span event_span(Reader *reader) {
    return span_between(reader, reader->event.start_mark, reader->event.end_mark);
}

static void report_fault(Reader *reader) {
    const yaml_parser_t *parser = &reader->parser;
    SyntaxFault fault = {
        .problem = parser->problem ? parser->problem : "there is no memory left to read it",
        .at = span_between(reader, parser->problem_mark, parser->problem_mark),
        .context = parser->context,
        .open_bracket = reader->open_bracket,
        .last_closed = reader->last_closed,
    };
    fault.context_at = span_between(reader, parser->context_mark, parser->context_mark);
    if (parser->error == YAML_READER_ERROR)
        fault.at.start = fault.at.end = reader->skipped + (int)parser->problem_offset;
    syntax_report(&fault, reader->diagnostics);
}

static bool advance(Reader *reader) {
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return true;
    report_fault(reader);
    return false;
}

static bool has_sign(const yaml_event_t *event) {
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return event->data.scalar.tag || event->data.scalar.anchor;
    case YAML_SEQUENCE_START_EVENT:
        return event->data.sequence_start.tag || event->data.sequence_start.anchor;
    case YAML_MAPPING_START_EVENT:
        return event->data.mapping_start.tag || event->data.mapping_start.anchor;
    default:
        return event->type == YAML_ALIAS_EVENT;
    }
}

static void read_text(Reader *reader, Yaml *node) {
    const char *value = (const char *)reader->event.data.scalar.value;
    size_t length = reader->event.data.scalar.length;
    node->kind = YAML_TEXT;
    node->text = arena_strndup(reader->arena, value, length);
    node->quoted = reader->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    // A block of text ends where the next key begins.
    while (node->span.end > node->span.start &&
           strchr(" \t\r\n", reader->source->text[node->span.end - 1]))
        node->span.end--;
    if (strlen(node->text) != length)
        report_error(reader->diagnostics, "bad-character", node->span,
                     "Text cannot hold a NUL character.");
    yaml_scalar_style_t style = reader->event.data.scalar.style;
    if (style == YAML_SINGLE_QUOTED_SCALAR_STYLE || style == YAML_DOUBLE_QUOTED_SCALAR_STYLE)
        reader->last_closed = node->span;
    if (!node->quoted)
        syntax_check_unquoted(node->span, reader->diagnostics);
}

static const Yaml *find_key(const Yaml *map, const char *key, const Yaml **value) {
    for (int i = 0; i < map->keys.count; i++) {
        if (strcmp(map->keys.items[i]->text, key) == 0) {
            *value = map->items.items[i];
            return map->keys.items[i];
        }
    }
    return NULL;
}

static bool accept_key(Diagnostics *diagnostics, const Yaml *map, const Yaml *key) {
    if (key->kind != YAML_TEXT) {
        report_hint(diagnostics,
                    report_error(diagnostics, "yaml-key", key->span, "A key must be plain text."),
                    "Put text that starts with `[` or `{` in single quotes.");
        return false;
    }
    if (!key->quoted && strcmp(key->text, "<<") == 0) {
        report_hint(
            diagnostics,
            report_error(diagnostics, "yaml-merge", key->span,
                         "Rule files do not merge with `<<`."),
            "Start from another game with `extends`, or share entries through a module and `use`.");
        return false;
    }
    const Yaml *value = NULL, *first = find_key(map, key->text, &value);
    if (first) {
        Diagnostic *error = report_error(diagnostics, "duplicate-key", key->span,
                                         "`%s` is given twice.", key->text);
        report_note(diagnostics, error, first->span, "It is first given here.");
        report_hint(diagnostics, error, "Join the two, or rename one.");
    }
    return !first;
}

// These return NULL or false when reading cannot go on.
static const Yaml *read_node(Reader *reader, int depth);

static bool read_pair(Reader *reader, Yaml *map, const Yaml *key, int depth) {
    if (map->keys.count == MAX_MAP_KEYS) {
        report_error(reader->diagnostics, "too-many-keys", key->span,
                     "One map may hold at most %d keys.", MAX_MAP_KEYS);
        return false;
    }
    bool accepted = accept_key(reader->diagnostics, map, key);
    const Yaml *value = advance(reader) ? read_node(reader, depth) : NULL;
    if (value && accepted) {
        LIST_PUSH(reader->arena, map->keys, key);
        LIST_PUSH(reader->arena, map->items, value);
        map->span = span_join(map->span, value->span);
    }
    return value != NULL;
}

static bool read_members(Reader *reader, Yaml *node, int depth) {
    Span outer = reader->open_bracket;
    if (node->span.end > node->span.start && strchr("[{", reader->source->text[node->span.start]))
        reader->open_bracket = node->span;
    while (advance(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT ||
            reader->event.type == YAML_MAPPING_END_EVENT) {
            Span bracket = event_span(reader);
            if (bracket.end > bracket.start) {
                node->span.end = bracket.end;
                reader->last_closed = node->span;
            }
            reader->open_bracket = outer;
            return true;
        }
        const Yaml *member = read_node(reader, depth);
        if (!member || (node->kind == YAML_MAP && !read_pair(reader, node, member, depth)))
            return false;
        if (node->kind == YAML_LIST)
            LIST_PUSH(reader->arena, node->items, member);
        node->span = span_join(node->span, member->span);
    }
    return false;
}

static const Yaml *read_node(Reader *reader, int depth) {
    Yaml *node = ARENA_NEW(reader->arena, Yaml);
    node->span = event_span(reader);
    reader->last_closed = (Span){0};
    if (has_sign(&reader->event))
        syntax_report_sign(node->span, reader->diagnostics);
    // What follows an alias is seldom YAML, and would only be a second error.
    if (reader->event.type == YAML_ALIAS_EVENT)
        return NULL;
    if (reader->event.type == YAML_SCALAR_EVENT) {
        read_text(reader, node);
        return node;
    }
    if (depth == MAX_YAML_DEPTH) {
        report_error(reader->diagnostics, "too-deep", node->span,
                     "Lists and maps may nest at most %d deep.", MAX_YAML_DEPTH);
        return NULL;
    }
    node->kind = reader->event.type == YAML_MAPPING_START_EVENT ? YAML_MAP : YAML_LIST;
    return read_members(reader, node, depth + 1) ? node : NULL;
}

// Steps over the start of the stream, or the end of a document.
static bool advance_twice(Reader *reader) {
    return advance(reader) ? advance(reader) : false;
}

// Some people close a file with `---`, as they opened it.
static bool only_remarks_follow(Span from) {
    const char *rest = from.source->text + from.end;
    for (rest += strspn(rest, " \t\r\n"); *rest == '#'; rest += strspn(rest, " \t\r\n"))
        rest += strcspn(rest, "\r\n");
    return !*rest;
}

static void read_stream(void *context) {
    Reader *reader = context;
    Diagnostics *diagnostics = reader->diagnostics;
    if (!advance_twice(reader))
        return;
    if (reader->event.type == YAML_STREAM_END_EVENT) {
        report_hint(diagnostics,
                    report_error(diagnostics, "empty-file", (Span){reader->source, 0, 0},
                                 "This file holds nothing."),
                    "A rule file starts with `format: 1` and a `name`.");
        return;
    }
    reader->root = advance(reader) ? read_node(reader, 0) : NULL;
    if (reader->root && advance_twice(reader) && reader->event.type != YAML_STREAM_END_EVENT &&
        !only_remarks_follow(event_span(reader)))
        report_hint(diagnostics,
                    report_error(diagnostics, "yaml-second-document", event_span(reader),
                                 "A second document starts here, but a rule file holds only one."),
                    "Delete this line, or move what follows to a file of its own.");
}

static void close_reader(void *context) {
    Reader *reader = context;
    yaml_event_delete(&reader->event);
    yaml_parser_delete(&reader->parser);
}

// Returns false for want of memory.
static bool open_reader(Reader *reader) {
    const Source *source = reader->source;
    reader->byte = reader->skipped = library_mark_length(source->text);
    if (!yaml_parser_initialize(&reader->parser))
        return false;
    yaml_parser_set_encoding(&reader->parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&reader->parser,
                                 (const unsigned char *)source->text + reader->skipped,
                                 (size_t)(source->length - reader->skipped));
    return true;
}

// Leaves the reader at the event that starts the key's value.
static bool seek_value(Reader *reader, const char *key) {
    const yaml_event_t *event = &reader->event;
    int depth = 0, members = 0;
    for (bool found = false; depth <= MAX_YAML_DEPTH;) {
        yaml_event_delete(&reader->event);
        if (!yaml_parser_parse(&reader->parser, &reader->event) ||
            event->type == YAML_DOCUMENT_END_EVENT || event->type == YAML_STREAM_END_EVENT ||
            (depth == 0 && event->type == YAML_SEQUENCE_START_EVENT))
            return false;
        if (found)
            return true;
        found = depth == 1 && members % 2 == 0 && event->type == YAML_SCALAR_EVENT &&
                strcmp((const char *)event->data.scalar.value, key) == 0;
        members += depth == 1;
        depth +=
            event->type == YAML_MAPPING_START_EVENT || event->type == YAML_SEQUENCE_START_EVENT;
        depth -= event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT;
    }
    return false;
}

static void keep_text(void *context) {
    Reader *reader = context;
    Yaml *node = ARENA_NEW(reader->arena, Yaml);
    *node =
        (Yaml){.kind = YAML_TEXT,
               .span = event_span(reader),
               .text = arena_strdup(reader->arena, (const char *)reader->event.data.scalar.value)};
    reader->root = node;
}

const Yaml *document_peek(Arena *arena, const Source *source, const char *key) {
    Reader reader = {.arena = arena, .source = source};
    if (!open_reader(&reader))
        return NULL;
    if (seek_value(&reader, key) && reader.event.type == YAML_SCALAR_EVENT)
        guard_run(arena, keep_text, close_reader, &reader);
    else
        close_reader(&reader);
    return reader.root;
}

const Yaml *document_parse(Arena *arena, const Source *source, Diagnostics *diagnostics) {
    Span start = {source, 0, 0};
    if (source->length > MAX_FILE_BYTES) {
        report_error(diagnostics, "file-too-large", start, "A rule file may hold at most %d bytes.",
                     MAX_FILE_BYTES);
        return NULL;
    }
    if (!library_check_text(source, diagnostics) || !syntax_check_line_ends(source, diagnostics))
        return NULL;
    int errors = diagnostics->errors;
    Reader reader = {.arena = arena, .source = source, .diagnostics = diagnostics};
    if (!open_reader(&reader)) {
        report_error(diagnostics, "out-of-memory", start,
                     "There is no memory left to read this file.");
        return NULL;
    }
    guard_run(arena, read_stream, close_reader, &reader);
    return diagnostics->errors == errors ? reader.root : NULL;
}

const Yaml *document_get(const Yaml *map, const char *key) {
    const Yaml *value = NULL;
    if (map && map->kind == YAML_MAP)
        find_key(map, key, &value);
    return value;
}

bool document_truth(const Yaml *scalar, bool *truth) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (int i = 0; scalar && scalar->kind == YAML_TEXT && i < COUNT_OF(words); i++) {
        if (strcasecmp(scalar->text, words[i]) == 0) {
            *truth = i % 2 == 1;
            return true;
        }
    }
    return false;
}

bool document_is_remove(const Yaml *node) {
    return node->kind == YAML_TEXT && !node->quoted && strcmp(node->text, "remove") == 0;
}
