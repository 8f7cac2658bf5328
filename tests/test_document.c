#include "base/limits.h"
#include "load/document.h"
#include "load/library.h"
#include "load/passage.h"
#include "scratch.h"

#include <criterion/criterion.h>
#include <string.h>
#include <sys/stat.h>

static Arena arena;
static Diagnostics all;

static void tear_down(void) {
    diagnostics_free(&all);
    arena_free(&arena);
    scratch_leave();
}

TestSuite(document, .init = scratch_enter, .fini = tear_down);

static const Yaml *parse(const char *text) {
    diagnostics_free(&all);
    Source *source = ARENA_NEW(&arena, Source);
    *source = (Source){.name = "a.yaml", .text = text, .length = (int)strlen(text)};
    return document_parse(&arena, source, &all);
}

static void expect_refusal(const char *text, const char *expected) {
    cr_expect_null(parse(text), "accepted: %.80s", text);
    cr_expect_str_eq(scratch_summary(&arena, &all), expected, "expected %s, found:\n%s", expected,
                     scratch_render(&arena, &all));
}

static const char *spanned(const Yaml *node) {
    Span span = node->span;
    return arena_strndup(&arena, span.source->text + span.start, (size_t)(span.end - span.start));
}

static const char *repeated(const char *part, int times) {
    char *text = arena_alloc(&arena, strlen(part) * (size_t)times + 1), *end = text;
    for (int i = 0; i < times; i++)
        end = stpcpy(end, part);
    return text;
}

Test(document, spans_are_bytes) {
    const Yaml *root =
        parse("\xEF\xBB\xBF---\r\né: 王将 # note\r\nb: [x, 'ü']\r\nc:\r\n  d: e\r\n\r\nf: g");
    cr_assert(root);
    cr_expect_str_eq(spanned(document_get(root, "é")), "王将");
    cr_expect_str_eq(spanned(document_get(root, "b")), "[x, 'ü']");
    cr_expect_str_eq(spanned(document_get(root, "c")), "d: e");
    cr_expect_str_eq(spanned(root->keys.items[3]), "f");
    cr_expect(document_get(root, "b")->items.items[1]->quoted);
    cr_expect_null(document_get(document_get(root, "b"), "x"));
}

Test(document, offsets_follow_quotes_escapes_and_folds) {
    const char *const texts[] = {
        "k: é one\n   two  mark end",
        "k: 'it''s\n\n  é mark'",
        "k: \"\\\"\\u00e9\\x20\\t a\\\n  \\ b mark\"",
        "k: >- # m\n  one\n  é\n\n  mark\nl: m",
        "k: |\r\n  é\r\n    mark\r\n",
        "k: 'mark'",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const Yaml *scalar = document_get(parse(texts[i]), "k");
        cr_assert(scalar, "%s", texts[i]);
        const int *offsets =
            passage_of(&arena, scalar).offsets + (strstr(scalar->text, "mark") - scalar->text);
        for (int byte = 0; byte <= 4; byte++)
            cr_expect_eq(offsets[byte], strstr(texts[i], "mark") - texts[i] + byte, "%s", texts[i]);
    }
}

Test(document, refuses_what_yaml_would_change_silently) {
    expect_refusal("a: 1\nb: 2\n'a': 3", "duplicate-key 3:1");
    expect_refusal("a: !x and y", "yaml-tag 1:4");
    cr_expect(strstr(all.list.items[0]->hint, "`not`"));
    expect_refusal("a: ! x", "yaml-tag 1:4");
    expect_refusal("a: !x", "yaml-tag 1:4");
    expect_refusal("a: !!map {b: c}", "yaml-tag 1:4");
    expect_refusal("a: &x y", "yaml-anchor 1:4");
    expect_refusal("a: &x [y]", "yaml-anchor 1:4");
    expect_refusal("a: *x", "yaml-alias 1:4");
    expect_refusal("<<: {a: b}", "yaml-merge 1:1");
    expect_refusal("a: b\n---\nc: [", "yaml-second-document 2:1");
    expect_refusal("a: \"b\\0c\"", "bad-character 1:4");
    expect_refusal("[a]: b", "yaml-key 1:1");
    expect_refusal("a: b #c", "yaml-comment 1:6");
    expect_refusal("a: b # c\xE2\x80\xA8x: y", "bad-character 1:9");
    expect_refusal("a:\n\xC2\xA0\xC2\xA0x: y", "bad-character 2:1");
    cr_expect(parse("---\na: b\n---\n# the end\n"));
    cr_expect(parse("#c\na: b#c # d\ne: 'f' #g\nh: #i\n  j: k #"));
}

Test(document, explains_broken_syntax_at_its_cause) {
    expect_refusal("# nothing\n", "empty-file 1:1");
    expect_refusal("é: b: c", "yaml-colon 1:5");
    expect_refusal("a: b\nc\nd: e", "yaml-colon 2:1");
    expect_refusal("a: 'b\nc: d\n", "yaml-unclosed 1:4");
    expect_refusal("a: [b, c\nd: e\n", "yaml-unclosed 1:4");
    expect_refusal("a: {b: c\n", "yaml-unclosed 1:4");
    expect_refusal("a: \"\\d\"", "yaml-escape 1:5");
    expect_refusal("a:\n\tb: c", "yaml-tab 2:1");
    expect_refusal("a:\n    b: c\n  d: e", "yaml-layout 3:3");
    expect_refusal("a: && b", "yaml-anchor 1:4");
    expect_refusal("a: *8*/8", "yaml-alias 1:4");
    expect_refusal("a: @b", "yaml-syntax 1:4");
    expect_refusal("é: \xFF", "bad-encoding 1:4");
    expect_refusal("é: \033", "bad-character 1:4");
}

Test(document, limits_hold_from_both_sides) {
    cr_expect(parse(arena_printf(&arena, "%s%s", repeated("[", MAX_YAML_DEPTH),
                                 repeated("]", MAX_YAML_DEPTH))));
    expect_refusal(repeated("[", 500000), "too-deep 1:33");
    cr_expect(parse(repeated("a", MAX_FILE_BYTES)));
    expect_refusal(repeated("a", MAX_FILE_BYTES + 1), "file-too-large 1:1");
    Text keys = {0};
    for (int i = 0; i < MAX_MAP_KEYS; i++)
        text_printf(&keys, "k%d: v\n", i);
    cr_expect(parse(text_string(&keys)));
    text_append(&keys, "last: v\n");
    expect_refusal(text_string(&keys), "too-many-keys 2001:1");
    text_free(&keys);
}

// Under LeakSanitizer, this also shows that libyaml's memory is released.
Test(document, running_out_of_memory_reaches_the_callers_escape) {
    const char *text = repeated("- a\n", 100000);
    jmp_buf escape;
    arena.limit = arena.reserved + 200000;
    arena.escape = &escape;
    if (setjmp(escape) == 0) {
        parse(text);
        cr_assert_fail("the limit was not reached");
    }
    cr_expect_eq(arena.escape, &escape);
    arena.escape = NULL;
}

Test(document, truths) {
    const Yaml *list = parse("[True, yes, ON, false, No, off, 1]");
    for (int i = 0; i < 6; i++) {
        bool truth = i >= 3;
        cr_expect(document_truth(list->items.items[i], &truth));
        cr_expect_eq(truth, i < 3);
    }
    cr_expect_not(document_truth(list->items.items[6], &(bool){false}));
}

static const char *read_path(const char *path) {
    diagnostics_free(&all);
    const Source *source = library_read_file(&arena, path, 100, (Span){0}, &all);
    return source ? source->text : scratch_summary(&arena, &all);
}

static const char *read_saved(const char *bytes, size_t length) {
    scratch_write_bytes("saved", bytes, length);
    return read_path("saved");
}

#define READ_SAVED(literal) read_saved(literal, sizeof(literal) - 1)

Test(document, files_are_read_however_they_were_saved) {
    cr_expect_str_eq(READ_SAVED("\xEF\xBB\xBFx\r\ny\rz"), "x\ny\nz");
    cr_expect_str_eq(READ_SAVED("\xFF\xFE\xE9\0\r\0\n\0\x3E\xD8\0\xDE"), "é\n\U0001FA00");
    cr_expect_str_eq(READ_SAVED("\xFE\xFF\0\xE9\0x"), "éx");
    cr_expect_str_eq(READ_SAVED(""), "");
    cr_expect_str_eq(READ_SAVED("\xFF\xFEx\0\x3E\xD8"), "bad-encoding 1:2");
    cr_expect_str_eq(READ_SAVED("\xFF\xFEx\0y"), "bad-encoding 1:2");
    cr_expect_str_eq(READ_SAVED("x\0y\0"), "xy");
    cr_expect_str_eq(READ_SAVED("\0x\0y"), "xy");
    cr_expect_str_eq(READ_SAVED("x\0yz"), "bad-encoding 1:2");
    cr_expect_eq(all.warnings, 0);
    cr_expect_str_eq(READ_SAVED("x\r\ncaf\xE9 \x93\x80\x94"), "x\ncafé “€”");
    cr_expect_str_eq(scratch_summary(&arena, &all), "bad-encoding 2:4");
    cr_expect(all.warnings == 1 && all.errors == 0);
    cr_expect_str_eq(READ_SAVED("é\ncaf\xE9"), "bad-encoding 2:4");
    cr_expect_str_eq(READ_SAVED("x\ncaf\x81"), "bad-encoding 2:4");
}

Test(document, only_files_of_a_bounded_size_are_read) {
    cr_assert_eq(mkfifo("pipe", S_IRWXU), 0);
    cr_expect_str_eq(read_path("pipe"), "unreadable-file 0:0");
    cr_expect_str_eq(read_path("."), "unreadable-file 0:0");
    cr_expect_str_eq(read_path("missing"), "unreadable-file 0:0");
    cr_expect_eq(strlen(read_saved(repeated("a", 100), 100)), 100);
    cr_expect_str_eq(read_saved(repeated("a", 101), 101), "file-too-large 0:0");
}

Test(document, embedded_files_are_sorted_copies_of_the_originals) {
    cr_assert_gt(embedded_file_count, 0);
    const char *last = "";
    for (int i = 0; i < embedded_file_count; i++) {
        const EmbeddedFile *file = &embedded_files[i];
        const char *name = arena_printf(&arena, "%s/%s", file->folder, file->name);
        const Source *original =
            library_read_file(&arena, arena_printf(&arena, SOURCE_DIR "/%s.yaml", name),
                              MAX_FILE_BYTES, (Span){0}, &all);
        cr_assert(original, "%s", name);
        cr_expect(original->length == file->length && strcmp(original->text, file->text) == 0, "%s",
                  name);
        cr_expect_lt(strcmp(last, name), 0);
        last = name;
    }
}
