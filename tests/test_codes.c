// docs/diagnostics.md explains every code that the sources report, and no other.
#include "support.h"

#include <glob.h>
#include <regex.h>

// In each of these, the last group is a code.
static const char *const reports[] = {
    "(error|warning|warn|refuse|fail)\\([^,;\"()]*,[^,;\"]*\"([a-z-]+)\"[ \n]*[,:]",
    "(error|warning)\\([^,;\"()]*,[^,;\"]*\"[a-z-]+\" : \"([a-z-]+)\",",
    "(code|CODE\\[\\]) = \"([a-z-]+)\"",
    "\"(yaml-[a-z-]+)\"",
    "\"(unknown-[a-z-]+)\"",
};

static void read_sources(Text *out) {
    glob_t found;
    cr_assert_eq(glob(SOURCE_DIR "/interp/*/*.c", 0, NULL, &found), 0);
    cr_assert_eq(glob(SOURCE_DIR "/interp/*/*/*.c", GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        support_read(found.gl_pathv[i], out);
    globfree(&found);
}

// Expects each code that the pattern finds in `text` to be in `other`, between `before` and
// `after`.
static int expect_each(const char *pattern, const char *text, const char *other, const char *before,
                       const char *after) {
    regex_t regex;
    cr_assert_eq(regcomp(&regex, pattern, REG_EXTENDED), 0);
    regmatch_t groups[3];
    int count = 0;
    for (; regexec(&regex, text, 3, groups, 0) == 0; text += groups[0].rm_eo, count++) {
        regmatch_t code = groups[regex.re_nsub];
        Text wanted = {0};
        text_printf(&wanted, "%s%.*s%s", before, code.rm_eo - code.rm_so, text + code.rm_so, after);
        cr_expect_not_null(strstr(other, text_string(&wanted)), "%s is missing",
                           text_string(&wanted));
        text_free(&wanted);
    }
    regfree(&regex);
    return count;
}

Test(codes, the_manual_has_a_row_for_each_and_no_other) {
    Text sources = {0};
    Text manual = {0};
    read_sources(&sources);
    support_read(SOURCE_DIR "/docs/diagnostics.md", &manual);
    const char *code = text_string(&sources);
    const char *rows = text_string(&manual);
    for (int i = 0; i < COUNT_OF(reports); i++)
        cr_expect_gt(expect_each(reports[i], code, rows, "\n| `", "` |"), 0, "%s", reports[i]);
    cr_expect_gt(expect_each("\n\\| `([a-z-]+)` \\|", rows, code, "\"", "\""), 0);
    text_free(&manual);
    text_free(&sources);
}
