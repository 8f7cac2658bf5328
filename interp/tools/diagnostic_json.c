#include "tools/diagnostic_json.h"

json_t *text_to_json(const char *text) {
    json_t *value = text ? json_string(text) : json_null();
    if (value || !text)
        return value;
    Text safe = {0};
    text_append_safely(&safe, text);
    value = safe.failed ? NULL : json_string(text_string(&safe));
    text_free(&safe);
    return value;
}

// A diagnostic's notes follow its message, a line each.
static json_t *message_to_json(const Diagnostic *diagnostic) {
    Text text = {0};
    text_append(&text, diagnostic->message);
    for (int i = 0; i < diagnostic->notes.count; i++) {
        const Note *note =
            &diagnostic->notes.items[(i + diagnostic->links) % diagnostic->notes.count];
        text_append(&text, "\n");
        if (note->at.file)
            text_printf(&text, "%s:%d:%d: ", note->at.file, note->at.place.line,
                        note->at.place.column);
        text_append(&text, note->message);
    }
    json_t *message = text.failed ? NULL : text_to_json(text_string(&text));
    text_free(&text);
    return message;
}

static json_t *number_or_null(const Excerpt *at, int number) {
    return at->file ? json_integer(number) : json_null();
}

// Both take over `object`, and return NULL if memory runs out.
static json_t *joined(json_t *object, json_t *more) {
    if (json_object_update_new(object, more) == 0)
        return object;
    json_decref(object);
    return NULL;
}

static json_t *with_place(json_t *object, const Excerpt *at, const char *file) {
    return joined(object,
                  json_pack("{so so so so so so}", "file", text_to_json(at->file ? at->file : file),
                            "line", number_or_null(at, at->place.line), "column",
                            number_or_null(at, at->place.column), "end_line",
                            number_or_null(at, at->past.line), "end_column",
                            number_or_null(at, at->past.column), "source", text_to_json(at->line)));
}

static json_t *notes_to_json(const Diagnostic *diagnostic) {
    json_t *notes = json_array();
    for (int i = 0; i < diagnostic->notes.count; i++) {
        const Note *note =
            &diagnostic->notes.items[(i + diagnostic->links) % diagnostic->notes.count];
        json_t *said = json_pack("{so}", "message", text_to_json(note->message));
        if (json_array_append_new(notes, with_place(said, &note->at, NULL)) != 0) {
            json_decref(notes);
            return NULL;
        }
    }
    return notes;
}

json_t *diagnostic_to_json(const Diagnostic *diagnostic, const char *game) {
    const char *severity = diagnostic->severity == SEVERITY_ERROR ? "error" : "warning";
    json_t *head = json_pack("{ss ss}", "severity", severity, "code", diagnostic->code);
    return joined(with_place(head, &diagnostic->at, game),
                  json_pack("{so so so so}", "message", message_to_json(diagnostic), "hint",
                            text_to_json(diagnostic->hint), "summary",
                            text_to_json(diagnostic->message), "notes", notes_to_json(diagnostic)));
}
