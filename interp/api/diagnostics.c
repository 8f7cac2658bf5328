// Diagnostics, as the library's callers see them.
#include "api/handles.h"

#include <stdlib.h>

bool api_hand_over(Diagnostics *found, rookery_diagnostics *to, bool succeeded) {
    diagnostics_free(to ? &to->all : found);
    if (to) {
        to->all = *found;
        text_free(&to->text);
        to->text = (Text){0};
    }
    *found = (Diagnostics){0};
    return succeeded;
}

bool api_is_given(const void *argument, const char *name, Diagnostics *diagnostics) {
    if (!argument)
        report_error(diagnostics, "bad-call", (Span){0}, "`%s` is NULL.", name);
    return argument != NULL;
}

bool api_is_allocated(const void *memory, Diagnostics *diagnostics) {
    if (!memory)
        report_error(diagnostics, "out-of-memory", (Span){0}, "Memory ran out.");
    return memory != NULL;
}

rookery_diagnostics *rookery_diagnostics_new(void) {
    return calloc(1, sizeof(rookery_diagnostics));
}

void rookery_diagnostics_free(rookery_diagnostics *diagnostics) {
    if (!diagnostics)
        return;
    diagnostics_free(&diagnostics->all);
    text_free(&diagnostics->text);
    free(diagnostics);
}

int rookery_diagnostics_count(const rookery_diagnostics *diagnostics) {
    return diagnostics ? diagnostics->all.list.count : 0;
}

const rookery_diagnostic *rookery_diagnostics_get(const rookery_diagnostics *diagnostics,
                                                  int index) {
    if (index < 0 || index >= rookery_diagnostics_count(diagnostics))
        return NULL;
    return (const rookery_diagnostic *)diagnostics->all.list.items[index];
}

const char *rookery_diagnostics_text(rookery_diagnostics *diagnostics) {
    if (!diagnostics)
        return "";
    if (diagnostics->text.length == 0)
        for (int i = 0; i < diagnostics->all.list.count; i++)
            diagnostic_render(diagnostics->all.list.items[i], false, &diagnostics->text);
    return text_string(&diagnostics->text);
}

static const Diagnostic *inner(const rookery_diagnostic *diagnostic) {
    return (const Diagnostic *)diagnostic;
}

rookery_severity rookery_diagnostic_severity(const rookery_diagnostic *diagnostic) {
    return inner(diagnostic)->severity == SEVERITY_ERROR ? ROOKERY_ERROR : ROOKERY_WARNING;
}

const char *rookery_diagnostic_code(const rookery_diagnostic *diagnostic) {
    return inner(diagnostic)->code;
}

const char *rookery_diagnostic_message(const rookery_diagnostic *diagnostic) {
    return inner(diagnostic)->message;
}

const char *rookery_diagnostic_hint(const rookery_diagnostic *diagnostic) {
    return inner(diagnostic)->hint;
}

const char *rookery_diagnostic_file(const rookery_diagnostic *diagnostic) {
    return inner(diagnostic)->at.file;
}

int rookery_diagnostic_line(const rookery_diagnostic *diagnostic) {
    return inner(diagnostic)->at.place.line;
}

int rookery_diagnostic_column(const rookery_diagnostic *diagnostic) {
    return inner(diagnostic)->at.place.column;
}
