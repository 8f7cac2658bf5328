#include "tools/validation.h"

#include "tools/diagrams.h"
#include "tools/examples.h"
#include "tools/warnings.h"

#include <stdlib.h>

// Listing the first moves finds what only running the rules can, in a file with no examples too.
static bool can_begin(Session *session) {
    int count = 0;
    Outcome outcome;
    Spelt *spelt = session_spell_moves(session, &count);
    bool spelt_all = spelt != NULL;
    free(spelt);
    return spelt_all && session_outcome(session, &outcome);
}

Validation validation_run(const char *name, Diagnostics *diagnostics) {
    Trial trial = trial_load(name, diagnostics);
    Validation validation = {.trial = trial};
    Session *session = &validation.session;
    int errors = diagnostics->errors;
    if (!session_open(session, trial.game, PATH_COMPILED, diagnostics) || !can_begin(session))
        return validation;
    diagrams_run(session, trial.file);
    examples_run(session);
    // The game in which a module is tried is not the one that it was written for.
    if (!trial.setting)
        warnings_run(session);
    validation.sound = diagnostics->errors == errors;
    return validation;
}

void validation_close(Validation *validation) {
    session_close(&validation->session);
}
