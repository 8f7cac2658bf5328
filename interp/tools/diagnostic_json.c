#include "tools/diagnostic_json.h"

// JSON holds only UTF-8, which a file's name need not be.
static json_t *text_to_json(const char *text) {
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
        const Note *note = &diagnostic->notes.items[i];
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

json_t *diagnostic_to_json(const Diagnostic *diagnostic, const char *game) {
    const Excerpt *at = &diagnostic->at;
    const char *severity = diagnostic->severity == SEVERITY_ERROR ? "error" : "warning";
    json_t *line = at->file ? json_integer(at->place.line) : json_null();
    json_t *column = at->file ? json_integer(at->place.column) : json_null();
    return json_pack("{ss ss so so so so so}", "severity", severity, "code", diagnostic->code,
                     "file", text_to_json(at->file ? at->file : game), "line", line, "column",
                     column, "message", message_to_json(diagnostic), "hint",
                     text_to_json(diagnostic->hint));
}
