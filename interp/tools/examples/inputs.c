#include "tools/examples/inputs.h"

#include "tools/referee.h"

#include <string.h>

static bool is_well_formed(Session *session, const Yaml *inputs, const Yaml *events) {
    Diagnostics *all = session->diagnostics;
    if (!inputs)
        report_error(all, "bad-example", events->span, "`events` needs `inputs`.");
    else if (!session->rules->secrets)
        report_error(all, "bad-example", inputs->span,
                     "`inputs` is for a game with `secrets`. Write these moves under `play`.");
    else if (events && events->items.count != inputs->items.count)
        report_error(all, "bad-example", events->span,
                     "Each input needs one event, but `inputs` has %d and `events` has %d.",
                     inputs->items.count, events->items.count);
    else
        return true;
    return false;
}

// With no `event` given, any will do but a refusal.
static bool hear(Referee *referee, const Yaml *input, const Yaml *event, Diagnostics *all) {
    Ruling ruling;
    if (!referee_hear(referee, input->text, &ruling))
        return false;
    if (event ? strcmp(event->text, ruling.event) == 0 : ruling.heard != HEARD_REFUSED)
        return true;
    Diagnostic *error =
        event ? report_error(all, "example-failed", event->span,
                             "The event of `%s` is `%s`, not `%s`.", input->text, ruling.event,
                             event->text)
              : report_error(all, "example-failed", input->span, "`%s` is refused.", input->text);
    if (ruling.reason->list.count)
        report_note(all, error, input->span, "%s", ruling.reason->list.items[0]->message);
    return false;
}

bool example_hear_inputs(Session *session, const Yaml *example, Outcome *outcome) {
    const Yaml *inputs = document_get(example, "inputs");
    const Yaml *events = document_get(example, "events");
    Referee *referee = is_well_formed(session, inputs, events) ? referee_open(session) : NULL;
    bool heard = referee != NULL;
    for (int i = 0; heard && i < inputs->items.count; i++)
        heard = hear(referee, inputs->items.items[i], events ? events->items.items[i] : NULL,
                     session->diagnostics);
    if (heard)
        *outcome = referee_outcome(referee);
    referee_close(referee);
    return heard;
}
