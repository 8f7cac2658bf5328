// Each file in tests/broken stands beside all that `rookery validate --strict` says of it. To make
// one, in that folder: rookery validate --strict NAME.yaml 2> NAME.txt; then read it.
#include "support.h"

#include <unistd.h>

ParameterizedTestParameters(broken, gets_its_whole_message) {
    return support_files((const char *[]){"tests/broken/*.yaml", NULL});
}

ParameterizedTest(SupportFile *file, broken, gets_its_whole_message) {
    cr_assert_eq(chdir(SOURCE_DIR "/tests/broken"), 0);
    const char *name = strrchr(file->path, '/') + 1;
    Text path = {0};
    Text expected = {0};
    text_printf(&path, "%.*s.txt", (int)(strlen(name) - strlen(".yaml")), name);
    support_read(text_string(&path), &expected);
    SupportRun run =
        support_run("", (const char *[]){ROOKERY_BINARY, "validate", "--strict", name, NULL});
    cr_expect_eq(run.status, 1, "%s gave status %d", name, run.status);
    cr_expect_str_eq(text_string(&run.errors), text_string(&expected), "%s said:\n%s", name,
                     text_string(&run.errors));
    support_forget(&run);
    text_free(&expected);
    text_free(&path);
}
