// Checks `starts`: the numbered positions from which a game may begin.
#include "lang/checker.h"

void check_starts(Checker *checker) {
    const Setting *section = setting_get(checker->spec->root, "starts");
    if (!setting_get(section, "count") && !setting_get(section, "default") &&
        !setting_get(section, "do"))
        return;
    const Setting *count = check_required(checker, section, "count");
    const Setting *usual = setting_get(section, "default");
    if (!check_required(checker, section, "do") || !count)
        return;
    Starts *starts = &checker->rules->starts;
    *starts = (Starts){.label = check_label(checker, section), .count = (int)setting_number(count)};
    if (usual && setting_number(usual) >= starts->count)
        report_error(checker->diagnostics, "bad-value", usual->value->span,
                     "The starts are numbered from 0 to %d.", starts->count - 1);
    else if (usual)
        starts->usual = (int)setting_number(usual);

    Context context = check_context(checker, SIGHT_SET_UP);
    context.start_number = check_bind(&context, NULL, NULL,
                                      check_constant(&context, TYPE_NUMBER, 0, count->key->span));
    starts->effects = check_key(&context, section, "do", TYPE_EFFECT);
}
