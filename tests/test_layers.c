// The rules of interp/ that no compiler holds.
#include "support.h"

#include <glob.h>

// Each may include only itself and those before it.
static const char *const LAYERS[] = {"base/",     "load/",   "lang/",  "compile/", "core/",
                                     "notation/", "search/", "tools/", "api/",     "cli/"};

// -1 for a path in none.
static int layer_of(const char *path) {
    for (int layer = 0; layer < COUNT_OF(LAYERS); layer++)
        if (strncmp(path, LAYERS[layer], strlen(LAYERS[layer])) == 0)
            return layer;
    return -1;
}

static void check_source(const char *path, const char *text) {
    static const char include[] = "#include \"";
    static const char *const outputs[] = {" printf(", " puts(", " exit(", "stdout", "stderr"};
    int layer = layer_of(path);
    cr_assert_geq(layer, 0, "%s is in no layer.", path);
    for (const char *at = text; (at = strstr(at, include));) {
        at += strlen(include);
        cr_expect_leq(layer_of(at), layer, "%s includes %.*s", path, (int)strcspn(at, "\""), at);
    }
    for (int i = 0; layer < COUNT_OF(LAYERS) - 1 && i < COUNT_OF(outputs); i++)
        cr_expect_null(strstr(text, outputs[i]), "%s has `%s`.", path, outputs[i]);
}

Test(layers, depend_one_way_and_only_the_commands_print) {
    glob_t found = {0};
    cr_assert_eq(glob(SOURCE_DIR "/interp/*/*.[ch]", 0, NULL, &found), 0);
    cr_assert_eq(glob(SOURCE_DIR "/interp/*/*/*.[ch]", GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Text source = {0};
        support_read(found.gl_pathv[i], &source);
        check_source(found.gl_pathv[i] + strlen(SOURCE_DIR "/interp/"), text_string(&source));
        text_free(&source);
    }
    globfree(&found);
}
