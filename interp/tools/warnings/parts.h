// What the files that find warnings share.
#pragma once

#include "tools/session.h"
#include "tools/warnings/census.h"

typedef struct Review {
    Session *session;
    const Rules *rules;
    Diagnostics *diagnostics;
    Estimator estimator;
    Census all; // whatever a FEN could hold
} Review;

// Whether the designer answers for a file's text: it is the game's, or a module of his without
// parameters. A parent's or a library's text may be switched off on purpose.
bool review_owns(const Review *review, const SpecFile *file);
// The span, or if it is in a bundled file, the designer's line that brings that file in.
Span review_own_line(const Review *review, Span span);
// The `setup`, as such a line.
Span review_setup_line(const Review *review);

void warn_of_pieces(Review *review);
void warn_of_conditions(Review *review);
void warn_of_move_words(Review *review);
// Returns whether the game has a way to end.
bool warn_of_ends(Review *review);
void warn_of_play(Review *review, bool can_end);
