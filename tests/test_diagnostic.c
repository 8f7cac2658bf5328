#include "base/suggest.h"
#include "base/utf8.h"
#include "scratch.h"
#include "tools/diagnostic_json.h"

#include <criterion/criterion.h>
#include <string.h>

static Arena arena;
static Diagnostics all;

static void tear_down(void) {
    diagnostics_free(&all);
    arena_free(&arena);
}

TestSuite(diagnostic, .fini = tear_down);

static Span span_of(const char *text, const char *part) {
    Source *source = ARENA_NEW(&arena, Source);
    *source = (Source){.name = "a.yaml", .text = text, .length = (int)strlen(text)};
    int start = (int)(strstr(text, part) - text);
    return (Span){source, start, start + (int)strlen(part)};
}

static void expect_rendering(const char *expected) {
    const char *found = scratch_render(&arena, &all);
    cr_expect_str_eq(found, expected, "found:\n%s", found);
}

Test(diagnostic, shows_place_line_notes_and_hint) {
    const char *text = "one: 1\r\ntwo: wrong\r\n";
    Diagnostic *error = report_error(&all, "code", span_of(text, "wrong"), "it is %s", "bad");
    report_hint(&all, error, "mend it");
    report_note(&all, error, span_of(text, "one"), "see this");
    report_note(&all, error, (Span){0}, "and think");
    report_warning(&all, "mild", (Span){0}, "no place");
    expect_rendering("a.yaml:2:6: error[code]: it is bad\n"
                     "    2 | two: wrong\n"
                     "      |      ^^^^^\n"
                     "a.yaml:1:1: note: see this\n"
                     "    1 | one: 1\n"
                     "      | ^^^\n"
                     "note: and think\n"
                     "hint: mend it\n"
                     "warning[mild]: no place\n");
}

Test(diagnostic, json_holds_all_that_the_terminal_shows) {
    Span fault = span_of("a: é b\n  c d", "b\n  c");
    Source part = *fault.source;
    part.name = "part.yaml";
    part.wanted_at = span_of("use: part", "part");
    fault.source = &part;
    Diagnostic *error = report_error(&all, "code", fault, "m");
    report_note(&all, error, (Span){0}, "n");
    report_hint(&all, error, "h");
    json_t *found = diagnostic_to_json(error, "game");
    json_t *expected = json_pack(
        "{ss ss ss si si si si ss ss ss ss s[{ss sn sn sn sn sn sn} {ss ss si si si si ss}]}",
        "severity", "error", "code", "code", "file", "part.yaml", "line", 1, "column", 6,
        "end_line", 2, "end_column", 4, "source", "a: é b", "summary", "m", "message",
        "m\nn\na.yaml:1:6: part.yaml is brought in here.", "hint", "h", "notes", "message", "n",
        "file", "line", "column", "end_line", "end_column", "source", "message",
        "part.yaml is brought in here.", "file", "a.yaml", "line", 1, "column", 6, "end_line", 1,
        "end_column", 10, "source", "use: part");
    cr_expect(json_equal(found, expected));
    json_decref(found);
    json_decref(expected);
}

Test(diagnostic, marks_by_display_width) {
    report_error(&all, "code", span_of("\té王 x将y z", "x将y"), "m");
    expect_rendering("a.yaml:1:5: error[code]: m\n"
                     "    1 |     é王 x将y z\n"
                     "      |         ^^^^\n");
}

Test(diagnostic, marks_the_end_of_a_text_and_the_first_line_of_several) {
    Span end = span_of("ab", "ab");
    end.start = end.end;
    report_error(&all, "end", end, "m");
    report_error(&all, "long", span_of("a bc\nde", "bc\nd"), "m");
    expect_rendering("a.yaml:1:3: error[end]: m\n    1 | ab\n      |   ^\n"
                     "a.yaml:1:3: error[long]: m\n    1 | a bc\n      |   ^^\n");
}

Test(diagnostic, cuts_a_long_line_around_the_mark) {
    const char *text = arena_printf(&arena, "%0*dhere%0*d", 50000, 0, 50000, 0);
    report_error(&all, "code", span_of(text, "here"), "m");
    expect_rendering(arena_printf(
        &arena, "a.yaml:1:50001: error[code]: m\n    1 | ...%040dhere%076d...\n      | %43s^^^^\n",
        0, 0, ""));
}

Test(diagnostic, control_characters_are_made_visible) {
    report_error(&all, "code", span_of("\033[2J\xC2\x9B\xFF x", "x"), "a%sb", "\n\a");
    expect_rendering("a.yaml:1:8: error[code]: a\\n\\x07b\n"
                     "    1 | \\x1b[2J\\u009b\\xff x\n"
                     "      |                   ^\n");
}

Test(diagnostic, colour_is_added_on_request) {
    Text text = {0};
    diagnostic_render(report_error(&all, "code", (Span){0}, "m"), true, &text);
    cr_expect_str_eq(text_string(&text), "\033[1;31merror[code]:\033[0m \033[1mm\033[0m\n");
    text_free(&text);
}

Test(diagnostic, repeats_and_overflow_are_counted_but_not_listed) {
    cr_expect(report_error(&all, "code", span_of("a b", "a"), "m"));
    cr_expect_not(report_error(&all, "code", span_of("a b", "a"), "m"));
    cr_expect(report_error(&all, "code", span_of("a b", "b"), "m"));
    for (int i = 0; i < 100; i++)
        report_hint(&all, report_warning(&all, "code", (Span){0}, "%d", i), "h");
    cr_expect(report_error(&all, "code", (Span){0}, "warnings leave room for this"));
    for (int i = 0; i < 100; i++)
        report_error(&all, "code", (Span){0}, "error %d", i);
    cr_expect_eq(all.list.count, 50);
    cr_expect_eq(all.errors, 104);
    cr_expect_eq(all.warnings, 100);
}

Test(diagnostic, suggests_only_what_is_near) {
    const char *const names[] = {"letter", "moves", "ahead-of", "do"};
    cr_expect_str_eq(suggest_nearest("leter", names, 4), "letter");
    cr_expect_str_eq(suggest_nearest("mvoes", names, 4), "moves");
    cr_expect_str_eq(suggest_nearest("AHEAD_OF", names, 4), "ahead-of");
    cr_expect_null(suggest_nearest("if", names, 4));
    Diagnostic *error = report_error(&all, "code", (Span){0}, "m");
    report_suggestion(&all, error, "colour", names, 3);
    cr_expect_str_eq(error->hint, "The choices are `letter`, `moves` and `ahead-of`.");
}

Test(diagnostic, utf8_reads_back_what_it_writes_and_nothing_else) {
    for (int code = 0; code <= 0x10FFFF; code++) {
        char bytes[UTF8_MOST_BYTES];
        int size = utf8_encode(code, bytes);
        if (utf8_decode(bytes, (size_t)size).code !=
            (code >> 11 == 0xD800 >> 11 ? UTF8_INVALID : code))
            cr_assert_fail("U+%X", code);
    }
    cr_expect_eq(utf8_decode("\xC0\x80", 2).code, UTF8_INVALID);
    cr_expect_eq(utf8_decode("\xE2\x82\xAC", 2).code, UTF8_INVALID);
}
