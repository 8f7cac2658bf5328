// Follows docs/tutorial.md as its reader would, in an empty folder.
//
// A `yaml` block that has `format` becomes the game's file. In any other, each top-level key takes
// the place of the file's section with that key, or else goes at the end. In a `console` block,
// each
// `$ ` line is run, with what follows the prompts below it as its input, and must print the lines
// shown; `...` stands for any number of lines. `--watch` keeps running, and a block with no command
// shows what it prints next.
#include "scratch.h"
#include "support.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define GAME "raiders.yaml"
#define WATCHED "watched.txt"

enum { PAUSE_MICROSECONDS = 20000, MOST_PAUSES = 1500 };

static Arena arena;
static pid_t watcher;
static size_t watched; // the bytes of its output that the page has shown

static void leave(void) {
    if (watcher > 0 && kill(watcher, SIGKILL) == 0)
        waitpid(watcher, NULL, 0);
    scratch_leave();
    arena_free(&arena);
}

TestSuite(tutorial, .init = scratch_enter, .fini = leave);

static const char *file_text(const char *path) {
    Text text = {0};
    support_read(path, &text);
    const char *copy = arena_strdup(&arena, text_string(&text));
    text_free(&text);
    return copy;
}

static bool starts(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *next_line(const char *text) {
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

// With the line's end, but not the spaces before it.
static bool same_line(const char *shown, const char *printed) {
    size_t length = strcspn(shown, "\n");
    return *printed && strncmp(shown, printed, length) == 0 &&
           strcspn(printed + length, "\n") == strspn(printed + length, " ");
}

static bool shows(const char *shown, const char *printed) {
    if (starts(shown, "...\n"))
        return shows(next_line(shown), printed) || (*printed && shows(shown, next_line(printed)));
    if (!*shown)
        return !*printed;
    return same_line(shown, printed) && shows(next_line(shown), next_line(printed));
}

// After a top-level key's last indented line.
static const char *section_end(const char *section) {
    do
        section = next_line(section);
    while (*section == ' ');
    return section;
}

static const char *with_section(const char *file, const char *section) {
    const char *key = arena_printf(&arena, "\n%.*s:", (int)strcspn(section, ":"), section);
    const char *old = strstr(file, key);
    if (!old)
        return arena_printf(&arena, "%s\n%s", file, section);
    return arena_printf(&arena, "%.*s%s%s", (int)(old + 1 - file), file, section,
                        section_end(old + 1));
}

static void edit(const char *block) {
    bool is_whole = strstr(block, "format: ") != NULL;
    const char *file = is_whole ? block : file_text(GAME);
    for (const char *at = block; !is_whole && *at;) {
        const char *end = section_end(at);
        file = with_section(file, arena_strndup(&arena, at, (size_t)(end - at)));
        at = end + strspn(end, "\n");
    }
    scratch_write("draft", file);
    cr_assert_eq(rename("draft", GAME), 0);
}

static const char *script_for(const char *command) {
    int folder = (int)(strrchr(ROOKERY_BINARY, '/') - ROOKERY_BINARY);
    return arena_printf(&arena, "PATH='%.*s' exec %s 2>&1", folder, ROOKERY_BINARY, command);
}

static void expect_watched(const char *shown) {
    const char *pattern = arena_printf(&arena, "...\n%s...\n", shown);
    for (int i = 0; i < MOST_PAUSES && !shows(pattern, file_text(WATCHED) + watched); i++)
        usleep(PAUSE_MICROSECONDS);
    const char *printed = file_text(WATCHED) + watched;
    cr_assert(shows(pattern, printed), "The page shows:\n%s\nbut --watch printed:\n%s", shown,
              printed);
    watched += strlen(printed);
}

static void start_watching(const char *command) {
    const char *script = arena_printf(&arena, "exec >" WATCHED "; %s", script_for(command));
    scratch_write(WATCHED, "");
    watcher = fork();
    if (watcher == 0) {
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }
    cr_assert_gt(watcher, 0);
}

static const char *typed_in(const char *shown) {
    const char *typed = "";
    for (; *shown; shown = next_line(shown))
        if (starts(shown, "White> ") || starts(shown, "Black> ")) {
            const char *words = strchr(shown, ' ') + 1;
            typed = arena_printf(&arena, "%s%.*s", typed, (int)(next_line(words) - words), words);
        }
    return typed;
}

static void run_command(const char *command, const char *shown) {
    if (strstr(command, "--watch")) {
        start_watching(command);
        expect_watched(shown);
        return;
    }
    SupportRun run =
        support_run(typed_in(shown), (const char *[]){"/bin/sh", "-c", script_for(command), NULL});
    cr_expect(shows(shown, text_string(&run.out)),
              "For `%s` the page shows:\n%s\nbut it printed:\n%s", command, shown,
              text_string(&run.out));
    support_forget(&run);
}

// Returns how many commands it ran.
static int run_block(const char *block) {
    int count = 0;
    if (!starts(block, "$ "))
        expect_watched(block);
    for (; starts(block, "$ "); count++) {
        const char *shown = next_line(block), *end = shown;
        while (*end && !starts(end, "$ "))
            end = next_line(end);
        run_command(arena_strndup(&arena, block + 2, strcspn(block + 2, "\n")),
                    arena_strndup(&arena, shown, (size_t)(end - shown)));
        block = end;
    }
    return count;
}

Test(tutorial, does_what_the_page_shows) {
    int commands = 0;
    for (const char *at = file_text(SOURCE_DIR "/docs/tutorial.md"); (at = strstr(at, "\n```"));) {
        const char *kind = at + strlen("\n```"), *body = next_line(kind);
        const char *end = strstr(body, "```\n");
        cr_assert(end && (starts(kind, "yaml\n") || starts(kind, "console\n")));
        const char *block = arena_strndup(&arena, body, (size_t)(end - body));
        if (starts(kind, "yaml\n"))
            edit(block);
        else
            commands += run_block(block);
        at = end + strlen("```");
    }
    cr_expect_geq(commands, 5);
    cr_expect_str_eq(next_line(file_text(GAME)), file_text(SOURCE_DIR "/examples/" GAME));
}

Test(tutorial, notices_other_output) {
    cr_expect(shows("a\n...\nd\n", "a\nb\nc\nd\n"));
    cr_expect_not(shows("a\nc\n", "a\nb\nc\n"));
    cr_expect_not(shows("a\n", "a\nb\n"));
    cr_expect_not(shows("...\nb\n...\n", "a\nbc\n"));
}
