// Watching rule files, and `validate --watch` as an editor's pipe sees it.
#include "scratch.h"
#include "support.h"

#include "tools/watch.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define HEAD "format: 1\nname: Trial\n"

TestSuite(watch, .init = scratch_enter, .fini = scratch_leave, .timeout = 300);

static bool settles_changed(Watch *watch) {
    bool changed = false;
    for (int poll = 0; poll < 5; poll++)
        changed = watch_changed(watch);
    return changed;
}

static bool notices(const char *file, const char *text) {
    Watch watch = {0};
    watch_add(&watch, "game.yaml");
    cr_expect_not(settles_changed(&watch));
    scratch_write(file, text);
    bool changed = settles_changed(&watch);
    watch_free(&watch);
    return changed;
}

Test(watch, follows_parents_and_modules_that_do_not_exist_or_load) {
    cr_expect(notices("game.yaml", HEAD "extends: parent\nnonsense: 1\n"));
    cr_expect(notices("parent.yaml", HEAD "extends: game\nuse: [{parts/one.yaml: {a: 1}}]\n"));
    cr_expect(notices("parts/one.yaml", "[broken"));
    cr_expect(notices("parts/one.yaml", HEAD));
    cr_expect_not(notices("unrelated.yaml", HEAD));
}

Test(watch, waits_out_a_file_that_is_missing_for_a_moment) {
    scratch_write("game.yaml", HEAD);
    scratch_write("new", HEAD);
    Watch watch = {0};
    watch_add(&watch, "game.yaml");
    cr_assert_eq(rename("game.yaml", "old"), 0);
    cr_expect_not(watch_changed(&watch));
    cr_assert_eq(rename("new", "game.yaml"), 0);
    cr_expect_not(watch_changed(&watch));
    cr_expect(settles_changed(&watch));
    watch_free(&watch);
}

static void expect_line(FILE *reports, const char *part) {
    char line[2000];
    cr_assert_not_null(fgets(line, sizeof line, reports));
    EXPECT_CONTAINS(line, part);
}

Test(watch, reports_each_save_and_ends_on_an_interrupt) {
    scratch_write("game.yaml", HEAD "extends: chess\n");
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        alarm(60);
        execl(ROOKERY_BINARY, "rookery", "validate", "--watch", "--json", "game.yaml", NULL);
        _exit(127);
    }
    cr_assert_gt(child, 0);
    close(ends[1]);
    FILE *reports = fdopen(ends[0], "r");
    cr_assert_not_null(reports);
    expect_line(reports, "[]\n");
    scratch_write("game.yaml", HEAD "extends: chesss\n");
    expect_line(reports, "unknown-game");
    scratch_write("game.yaml", HEAD "extends: chess\n");
    expect_line(reports, "[]\n");
    int status = -1;
    cr_expect(kill(child, SIGINT) == 0 && waitpid(child, &status, 0) == child && status == 0);
    cr_expect_eq(fclose(reports), 0);
}
