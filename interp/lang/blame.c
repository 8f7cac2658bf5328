#include "lang/blame.h"

static bool in_library(const Spec *spec, Span span) {
    return spec_is_library(spec, spec_file_at(spec, span));
}

bool blame_is_later(const Spec *spec, Span cause, Span span) {
    const SpecFile *causing = spec_file_at(spec, cause);
    const SpecFile *failing = spec_file_at(spec, span);
    return causing && failing && !spec_is_library(spec, causing) &&
           (causing->order > failing->order || spec_is_library(spec, failing));
}

Span blame_origin(const Expr *expr) {
    while ((expr->op == OP_SEAT || expr->op == OP_LET) && expr->operands[1])
        expr = expr->operands[1];
    return expr->span;
}

// The designer's nearest use of what failed, or else the line that brought in its file.
static Span own_place(const Context *context, Span span) {
    const Spec *spec = context->checker->spec;
    Span brought = spec_own_line(spec, span);
    for (const Trail *trail = context->trail; trail && in_library(spec, span);
         trail = trail->outer) {
        if (trail->used_at.source && !in_library(spec, trail->used_at))
            return trail->used_at;
        if (in_library(spec, brought))
            brought = spec_own_line(spec, trail->setting->key->span);
    }
    return in_library(spec, brought) ? span : brought;
}

Diagnostic *blame_error(const Context *context, const char *code, Span span, Span cause,
                        const char *message) {
    Checker *checker = context->checker;
    const Spec *spec = checker->spec;
    if (checker->exhausted)
        return NULL;
    Span place = blame_is_later(spec, cause, span) ? cause : own_place(context, span);
    Diagnostic *error = report_error(checker->diagnostics, code, place, "%s", message);
    if (place.source != span.source)
        report_note(checker->diagnostics, error, span, "It is needed here.");
    // An error in another file makes sense only with the lines that led there.
    const Source *shown = span.source;
    for (const Trail *trail = context->trail; trail; trail = trail->outer) {
        Span use = trail->used_at;
        if (!use.source || use.source == shown || in_library(spec, use))
            continue;
        if (use.source != place.source || use.start != place.start)
            report_note(checker->diagnostics, error, use, "`%s` is used here.",
                        trail->setting->name);
        shown = use.source;
    }
    return error;
}
