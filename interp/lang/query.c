#include "lang/query.h"

#include "lang/checker.h"

void check_query(Checker *checker, Query *query) {
    const Source *source = &query->source;
    Span span = {source, 0, source->length};
    Context context = check_context(checker, query->sees_move ? SIGHT_MOVE : SIGHT_POSITION);
    context.sees_history = true;
    context.sight_hint =
        query->sees_move ? NULL : "If it speaks of a move, give one with `--move`.";
    Passage passage = {.text = source->text, .source = source};
    query->expr = check_syntax(
        &context, parser_read(checker->arena, &passage, 0, source->length, checker->diagnostics));
    if (query->expr->type == TYPE_EFFECT)
        check_refuse(&context, "wrong-type", span, "This is an effect, which has no value.",
                     "Ask what would hold afterwards, with `supposing EFFECT then QUESTION`.");
    else if (query->expr->type == TYPE_LAYOUT)
        check_refuse(&context, "wrong-type", span, "This is a layout, which cannot be printed.",
                     "Ask about its men, as in `supposing restore LAYOUT then men`.");
}
