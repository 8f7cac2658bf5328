// Finds the line that a designer can mend, which is often not the one at which checking failed.
#pragma once

#include "lang/checker.h"

// Whether `cause` is in a file of the designer's that was merged after the one that holds `span`.
bool blame_is_later(const Spec *spec, Span cause, Span span);
// Where an expression's value is written, looking through sides and arguments.
Span blame_origin(const Expr *expr);

// Reports a failure at `span`: at `cause` if that is later, and never in the library if a line of
// the designer's led there. `span` is then a note. `cause` may point nowhere.
Diagnostic *blame_error(const Context *context, const char *code, Span span, Span cause,
                        const char *message);

// unknown_names.c: these report an error, and return the checker's.
const Expr *check_unknown_name(const Context *context, const Syntax *syntax);
const Expr *check_removed_name(const Context *context, const Symbol *symbol, const Syntax *syntax);
