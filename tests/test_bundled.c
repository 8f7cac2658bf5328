// The files that ship with the program are held to what is asked of a designer's.
#include "support.h"

#include "tools/examples.h"
#include "tools/validation.h"

ParameterizedTestParameters(bundled, validates_without_a_warning) {
    return support_files((const char *[]){"rules/*.yaml", "examples/*.yaml", "pieces/*.yaml",
                                          "stdlib/*.yaml", NULL});
}

ParameterizedTest(SupportFile *file, bundled, validates_without_a_warning) {
    // The hints are data for messages, not a rule file.
    if (strstr(file->path, "stdlib/hints.yaml"))
        return;
    Diagnostics diagnostics = {0};
    Validation validation = validation_run(file->path, &diagnostics);
    cr_expect(validation.sound && diagnostics.warnings == 0, "%s", support_render(&diagnostics));
    validation_close(&validation);
    diagnostics_free(&diagnostics);
}

ParameterizedTestParameters(bundled, describes_itself) {
    return support_files((const char *[]){"rules/*.yaml", NULL});
}

ParameterizedTest(SupportFile *file, bundled, describes_itself) {
    Diagnostics diagnostics = {0};
    Session session;
    support_open(&session, file->path, PATH_COMPILED, &diagnostics);
    const Yaml *root = session.rules->spec->game->root;
    cr_expect_not_null(document_get(root, "about"), "%s has no `about`", file->path);
    cr_expect_not_null(document_get(root, "inventor"), "%s has no `inventor`", file->path);
    cr_expect_gt(examples_count(session.rules), 0, "%s has no `examples`", file->path);
    session_close(&session);
    diagnostics_free(&diagnostics);
}
