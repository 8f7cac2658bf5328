// scripts/install-deps on a machine that has nothing, not even a way to install.
#include "support.h"

Test(install_deps, names_each_missing_package_once) {
    const char *const script = SOURCE_DIR "/scripts/install-deps";
    SupportRun run = support_run(
        "", (const char *[]){"/usr/bin/env", "PATH=/nowhere", script, "test", "lint", NULL});
    cr_expect_eq(run.status, 1);
    EXPECT_CONTAINS(text_string(&run.errors),
                    "apt-get install gcc libc6-dev make cmake pkg-config libyaml-dev libpcre2-dev "
                    "libjansson-dev libedit-dev libcivetweb-dev libcriterion-dev clang-format "
                    "clang-tidy shellcheck python3 pyflakes3\n");
    support_forget(&run);
}
