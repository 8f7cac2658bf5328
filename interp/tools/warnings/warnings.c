#include "tools/warnings.h"

#include "tools/warnings/parts.h"

#include <stdlib.h>

enum { STEPS_FOR_EACH_PART = 2000000 };

bool review_owns(const Review *review, const SpecFile *file) {
    const Spec *spec = review->rules->spec;
    return file == spec->game ||
           (file->module && !spec_is_library(spec, file) && !document_get(file->root, "params"));
}

Span review_own_line(const Review *review, Span span) {
    const Spec *spec = review->rules->spec;
    Span own = spec_own_line(spec, span);
    const SpecFile *file = spec_file_at(spec, own);
    return file && !spec_is_library(spec, file) ? own
                                                : document_get(spec->game->root, "name")->span;
}

Span review_setup_line(const Review *review) {
    return review_own_line(review, review->rules->setup->span);
}

void warnings_run(Session *session) {
    Review *review = calloc(1, sizeof *review);
    if (!review) {
        session_had_memory(session, false);
        return;
    }
    review->session = session;
    review->rules = review->estimator.rules = session->rules;
    review->diagnostics = session->diagnostics;
    review->estimator.runner = session->runner;
    review->estimator.setup = session->setup;
    review->all = census_of_all(session->rules);
    review->estimator.steps_left = STEPS_FOR_EACH_PART;
    warn_of_pieces(review);
    review->estimator.steps_left = STEPS_FOR_EACH_PART;
    warn_of_conditions(review);
    warn_of_move_words(review);
    review->estimator.steps_left = STEPS_FOR_EACH_PART;
    bool can_end = warn_of_ends(review);
    // An estimate may ask what play never would, so its faults are not the game's.
    Diagnostics unheard = {0};
    runner_report_fault(session->runner, &unheard);
    diagnostics_free(&unheard);
    warn_of_play(review, can_end);
    free(review);
}
