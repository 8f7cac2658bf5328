#include "core/engine.h"

void survey_position(Runner *runner, const Scales *scales, const Position *position,
                     Standing standings[2]) {
    runner->engine->survey(runner->code, scales, position, standings);
}

static void add_terms(Runner *runner, const Position *position, Side us, volatile int64_t *sum) {
    for (int i = 0; i < runner->rules->terms.count; i++)
        *sum += runner->engine->forecast(runner, position, runner->rules->terms.items[i], us, NULL);
}

int64_t survey_terms(Runner *runner, const Position *position, Side us) {
    volatile int64_t sum = 0;
    RUNNER_GUARD(runner, add_terms(runner, position, us, &sum));
    return sum;
}
