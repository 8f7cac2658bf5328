#include "tools/position_note.h"

#include "notation/fen.h"
#include "tools/drawing.h"

#include <string.h>

void position_note(Session *session, Diagnostic *diagnostic) {
    Diagnostics *all = session->diagnostics;
    const Position *position = match_position(session->match);
    const char *side = drawing_side_name((Side)position->turn);
    Text text = {0};
    fen_write(session->runner, position, &text);
    // The fault that is being reported may also keep a FEN from being written.
    Diagnostics unheard = {0};
    if (runner_report_fault(session->runner, &unheard))
        report_note(all, diagnostic, (Span){0}, "The position, with %s to move:", side);
    else
        report_note(all, diagnostic, (Span){0},
                    "The position is `%s`, with %s to move:", text_string(&text), side);
    diagnostics_free(&unheard);
    text_clear(&text);
    drawing_write(session->rules, position, &(Look){0}, &text);
    for (const char *line = text_string(&text); *line; line += *line == '\n') {
        int length = (int)strcspn(line, "\n");
        if (length)
            report_note(all, diagnostic, (Span){0}, "%.*s", length, line);
        line += length;
    }
    text_free(&text);
}
