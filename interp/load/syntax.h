// What goes wrong in YAML, told in a designer's words.
#pragma once

#include "base/diagnostic.h"

// libyaml's account of why it stopped.
typedef struct SyntaxFault {
    const char *problem;
    Span at;
    const char *context; // what it was reading, or NULL
    Span context_at;     // where that began
    Span open_bracket;   // the innermost `[` or `{` that is not closed yet, or nowhere
    Span last_closed;    // the last value read, if it ended with a quote or a bracket
} SyntaxFault;

void syntax_report(const SyntaxFault *fault, Diagnostics *diagnostics);
// For a value that YAML reads as a tag (`!`), an anchor (`&`) or an alias (`*`).
void syntax_report_sign(Span value, Diagnostics *diagnostics);
// Reports unquoted text that YAML has read otherwise than it looks.
void syntax_check_unquoted(Span text, Diagnostics *diagnostics);
// Refuses the characters that end a line for YAML but not for an editor.
bool syntax_check_line_ends(const Source *source, Diagnostics *diagnostics);
