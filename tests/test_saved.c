// A bundled game, saved again as editors save it, is the same game.
#include "base/utf8.h"
#include "scratch.h"
#include "support.h"

typedef struct Habit {
    const char *name;
    const char *before, *after;
    const char *from, *to; // replaced throughout
    bool clips;            // the final newline is lost
    enum { AS_UTF8, AS_UTF16_LITTLE, AS_UTF16_BIG } encoding;
} Habit;

static const char mark[] = "\xEF\xBB\xBF";

static const Habit habits[] = {
    {"a byte-order mark", .before = mark},
    {"CRLF", .from = "\n", .to = "\r\n"},
    {"CR", .from = "\n", .to = "\r"},
    {"Notepad's Unicode", .before = mark, .from = "\n", .to = "\r\n", .encoding = AS_UTF16_LITTLE},
    {"big-endian UTF-16", .before = mark, .encoding = AS_UTF16_BIG},
    {"UTF-16 with no mark", .encoding = AS_UTF16_LITTLE},
    {"dashes around it", .before = "---\n", .after = "---\n"},
    {"a directive and dots", .before = "%YAML 1.2\n---\n", .after = "...\n"},
    {"no final newline", .clips = true},
    {"trailing spaces", .from = "\n", .to = "  \n"},
    {"yes", .from = "optional: true", .to = "optional: yes"},
    {"True", .from = "neutral: true", .to = "neutral: True"},
    {"tabs after colons", .from = "letter: ", .to = "letter:\t"},
    {"accents", .from = "\nname: ", .to = "\nname: Échecs 将棋 "},
};

static void retype(const char *clean, const Habit *habit, Text *out) {
    text_append(out, habit->before ? habit->before : "");
    for (const char *found = NULL; habit->from && (found = strstr(clean, habit->from));
         clean = found + strlen(habit->from))
        text_printf(out, "%.*s%s", (int)(found - clean), clean, habit->to);
    text_append_bytes(out, clean, strlen(clean) - habit->clips);
    text_append(out, habit->after ? habit->after : "");
}

static void save(const char *path, const char *clean, const Habit *habit) {
    Text narrow = {0}, wide = {0};
    retype(clean, habit, &narrow);
    for (size_t at = 0; habit->encoding != AS_UTF8 && at < narrow.length;) {
        Character character = utf8_decode(narrow.bytes + at, narrow.length - at);
        cr_assert_leq(character.code, 0xFFFF);
        char unit[2];
        unit[habit->encoding == AS_UTF16_BIG] = (char)(character.code & 0xFF);
        unit[habit->encoding != AS_UTF16_BIG] = (char)(character.code >> 8);
        text_append_bytes(&wide, unit, sizeof unit);
        at += (size_t)character.size;
    }
    const Text *saved = habit->encoding == AS_UTF8 ? &narrow : &wide;
    scratch_write_bytes(path, saved->bytes, saved->length);
    text_free(&narrow);
    text_free(&wide);
}

TestSuite(saved, .init = scratch_enter, .fini = scratch_leave);

ParameterizedTestParameters(saved, again_it_is_the_same_game) {
    return support_files(
        (const char *[]){"rules/chess.yaml", "rules/duck.yaml", "rules/grand.yaml", NULL});
}

// `validate` runs the file's examples, which hold its perft counts and results.
ParameterizedTest(SupportFile *file, saved, again_it_is_the_same_game) {
    static const char path[] = "mes échecs/été.yaml";
    Text clean = {0};
    support_read(file->path, &clean);
    SupportRun expected =
        support_run("", (const char *[]){ROOKERY_BINARY, "moves", file->path, NULL});
    cr_assert_eq(expected.status, 0);
    for (int i = 0; i < COUNT_OF(habits); i++) {
        save(path, text_string(&clean), &habits[i]);
        SupportRun moves = support_run("", (const char *[]){ROOKERY_BINARY, "moves", path, NULL});
        cr_expect_str_eq(text_string(&moves.out), text_string(&expected.out), "%s with %s: %s",
                         file->path, habits[i].name, text_string(&moves.errors));
        SupportRun check =
            support_run("", (const char *[]){ROOKERY_BINARY, "validate", "--strict", path, NULL});
        cr_expect_eq(check.status, 0, "%s with %s: %s", file->path, habits[i].name,
                     text_string(&check.errors));
        support_forget(&moves);
        support_forget(&check);
    }
    support_forget(&expected);
    text_free(&clean);
}
