#include "base/limits.h"
#include "load/library.h"
#include "load/spec.h"
#include "scratch.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static Arena arena;
static Diagnostics all;
static Spec *spec;

// The body starts on line 3.
static void write_file(const char *name, const char *body) {
    scratch_write(arena_printf(&arena, "%s.yaml", name),
                  arena_printf(&arena, "format: 1\nname: Test\n%s\n", body));
}

static void set_up(void) {
    scratch_enter();
    write_file("tolls",
               "params: {fee: 1, table: {a: 1}}\nrules: {toll: {forbid: t}}\ndefine: {gate: g}");
    write_file("base", "setup: 8/8\nuse: [tolls]\n"
                       "pieces: {ox: {letter: O, moves: W}, yak: {letter: Y, moves: {walk: F}}}\n"
                       "define: {close(a; b): one, far: two}\nrules: {toll: {says: Pay.}}");
}

static void tear_down(void) {
    diagnostics_free(&all);
    arena_free(&arena);
    scratch_leave();
}

TestSuite(spec, .init = set_up, .fini = tear_down);

static const char *load_path(const char *game) {
    diagnostics_free(&all);
    spec = spec_load_text(&arena, game, NULL, &all);
    cr_expect_eq(spec == NULL, all.errors > 0);
    return scratch_summary(&arena, &all);
}

// A child of `base`, whose body starts on line 4.
static const char *try_child(const char *body) {
    write_file("game", arena_printf(&arena, "extends: base\n%s", body));
    return load_path("game.yaml");
}

static void load_child(const char *body) {
    cr_assert_str_empty(try_child(body), "%s", scratch_render(&arena, &all));
}

static void expect_error(const char *body, const char *summary, const char *words) {
    const char *found = try_child(body), *rendered = scratch_render(&arena, &all);
    cr_expect_str_eq(found, summary, "expected %s, found:\n%s", summary, rendered);
    cr_expect(strstr(rendered, words), "expected \"%s\" in:\n%s", words, rendered);
}

static const Setting *entry(const char *section, const char *name) {
    return setting_get(setting_get(spec->root, section), name);
}

// The names of the children, with a minus before each that is removed.
static const char *names_in(const Setting *parent) {
    const char *names = "";
    for (int i = 0; i < parent->children.count; i++) {
        const Setting *child = parent->children.items[i];
        names = arena_printf(&arena, "%s%s%s%s", names, i ? " " : "", child->removed ? "-" : "",
                             child->name);
    }
    return names;
}

static const char *file_order(void) {
    const char *names = spec->files.items[0]->source->name;
    for (int i = 1; i < spec->files.count; i++) {
        cr_expect_eq(spec->files.items[i]->order, i);
        names = arena_printf(&arena, "%s %s", names, spec->files.items[i]->source->name);
    }
    return names;
}

static const Module *tolls(void) {
    cr_assert_str_eq(spec->modules.items[1]->name, "tolls");
    return spec->modules.items[1];
}

Test(spec, merges_prelude_parent_modules_then_the_file) {
    write_file("lib/outer", "use: [inner, tolls]");
    write_file("lib/inner", "about: Nothing.");
    load_child("use: [lib/outer.yaml, {inner: {}}, {tolls: }]");
    cr_expect_str_eq(
        file_order(),
        "stdlib/prelude.yaml tolls.yaml base.yaml lib/inner.yaml lib/outer.yaml game.yaml");
    cr_expect_str_eq(spec->files.items[0]->module, "prelude");
    cr_expect_str_eq(spec->files.items[4]->module, "outer");
    cr_expect_eq(spec->game, spec->files.items[5]);
    cr_expect_null(spec->game->module);
}

Test(spec, an_entry_changes_only_the_keys_that_it_gives) {
    load_child("pieces: {elk: {neutral: Yes}, ox: {letter: X}}\ndefine: {close(c): inherited}");
    cr_expect_str_eq(names_in(setting_get(spec->root, "pieces")), "ox yak elk");
    cr_expect_str_eq(names_in(entry("pieces", "ox")), "letter moves");
    cr_expect_str_eq(setting_text(entry("pieces", "ox"), "letter"), "X");
    cr_expect(setting_flag(entry("pieces", "elk"), "neutral"));
    cr_expect_not(setting_flag(entry("pieces", "ox"), "neutral"));
    const Setting *close = entry("define", "close");
    cr_expect_eq(close->file, spec->game);
    cr_expect_str_eq(close->declared_in->source->name, "base.yaml");
    cr_expect_str_eq(close->key->text, "close(c)");
    cr_expect_str_eq(close->inherited->key->text, "close(a; b)");
    cr_expect_str_eq(close->inherited->value->text, "one");
}

Test(spec, a_map_and_text_replace_each_other) {
    load_child("pieces: {ox: {moves: {run: R}}, yak: {moves: N}}");
    const Setting *ox = setting_get(entry("pieces", "ox"), "moves"),
                  *yak = setting_get(entry("pieces", "yak"), "moves");
    cr_expect_str_eq(names_in(ox), "run");
    cr_expect_str_eq(ox->inherited->value->text, "W");
    cr_expect_str_eq(names_in(yak), "");
    cr_expect_str_eq(names_in(yak->inherited), "walk");
}

Test(spec, what_is_removed_stays_known_and_may_start_afresh) {
    load_child(
        "pieces: {ox: remove, yak: {moves: remove, letter: 'remove'}}\ndefine: {close: remove}");
    cr_expect_str_eq(names_in(setting_get(spec->root, "pieces")), "-ox yak");
    cr_expect_str_eq(names_in(entry("pieces", "yak")), "letter -moves");
    cr_expect_null(entry("define", "close"));
    write_file("again", "extends: game\npieces: {ox: {letter: Z}}");
    cr_assert_str_empty(load_path("again.yaml"));
    cr_expect_str_eq(names_in(entry("pieces", "ox")), "letter");
    cr_expect_eq(entry("pieces", "ox")->declared_in, spec->game);
    cr_expect_null(setting_get(entry("pieces", "ox"), "letter")->inherited);
    write_file("twice", "extends: game\npieces: {ox: remove}");
    cr_expect_str_eq(load_path("twice.yaml"), "nothing-to-remove 4:10");
    expect_error("pieces: {yack: remove}", "nothing-to-remove 4:10", "Did you mean `yak`");
    expect_error("use: {tols: remove}", "nothing-to-remove 4:7", "Did you mean `tolls`");
}

Test(spec, using_a_module_again_changes_its_arguments) {
    load_child("use: {tolls: {fee: 2, table: {b: 2}}}");
    const Setting *fee = setting_get(tolls()->params, "fee");
    cr_expect_str_eq(fee->value->text, "2");
    cr_expect_eq(fee->file, spec->game);
    cr_expect_str_eq(fee->inherited->value->text, "1");
    cr_expect_eq(fee->inherited->file, tolls()->file);
    cr_expect_str_eq(names_in(setting_get(tolls()->params, "table")), "a b");
    expect_error("use: {tolls: {fees: 2}}", "unknown-parameter 4:15", "Did you mean `fee`");
    expect_error("use: {tolls: {fee: remove}}", "wrong-value 4:20", "needs its parameter");
}

Test(spec, only_a_game_brings_back_a_removed_module) {
    write_file("roads", "use: {tolls: {fee: 3}}");
    load_child("use: {tolls: remove, roads: }");
    cr_expect_eq(tolls()->removed_in, spec->game);
    cr_expect_str_eq(setting_text(tolls()->params, "fee"), "3");
    cr_expect(!entry("rules", "toll") && !entry("define", "gate") && entry("define", "far"));
    load_child("use: [tolls: remove, tolls]");
    cr_expect_null(tolls()->removed_in);
    cr_expect_str_eq(names_in(entry("rules", "toll")), "forbid");
    cr_expect_eq(entry("rules", "toll")->declared_in, tolls()->file);
}

Test(spec, a_module_may_be_added_after_loading) {
    write_file("late", "pieces: {elk: {letter: E}}");
    spec = spec_load_text(&arena, "text", "format: 1\nname: T\nextends: base", &all);
    cr_assert(spec);
    cr_expect(spec_use(&arena, spec, "late", (Span){0}, &all));
    cr_expect(spec_use(&arena, spec, "late", (Span){0}, &all));
    cr_expect_str_eq(file_order(), "stdlib/prelude.yaml tolls.yaml base.yaml text late.yaml");
    cr_expect(entry("pieces", "elk"));
    cr_expect_not(spec_use(&arena, spec, "absent", (Span){0}, &all));
}

Test(spec, looks_beside_the_file_then_along_the_path_and_never_at_itself) {
    write_file("near/same", "extends: same");
    write_file("first/same", "extends: same");
    write_file("second/same", "setup: 8/8\nuse: same");
    write_file("third/same", "about: A module with the name of the game.");
    write_file("near/prelude", "not: read");
    setenv("ROOKERY_PATH", "absent::first:second/:third", 1);
    cr_assert_str_empty(load_path("near/same.yaml"), "%s", scratch_render(&arena, &all));
    cr_expect_str_eq(
        file_order(),
        "stdlib/prelude.yaml third/same.yaml second/same.yaml first/same.yaml near/same.yaml");
}

Test(spec, files_must_exist_and_fit_their_role) {
    expect_error("use: [tols]", "unknown-module 4:7", "Did you mean `tolls`");
    expect_error("use: [./absent.yaml]", "unreadable-file 4:7", "no such file");
    expect_error("use: [base]", "game-or-module 4:7", "extends: base");
    expect_error("params: {a: 1}", "game-or-module 4:1", "Only a module has `params`");
    write_file("lib/tolls", "about: Another.");
    expect_error("use: [lib/tolls.yaml]", "duplicate-module 4:7", "another name");
    write_file("child", "extends: tolls");
    cr_expect_str_eq(load_path("child.yaml"), "game-or-module 3:10");
    cr_expect_str_eq(load_path("prelude"), "game-or-module 0:0");
    cr_expect_str_eq(load_path("no-such-game"), "unknown-game 0:0");
}

Test(spec, cycles_and_errors_in_other_files_show_the_chain) {
    write_file("one", "use: [two]");
    write_file("two", "use: [one]");
    expect_error("use: [one]", "file-cycle 3:7", "one.yaml uses two.yaml, which uses one.yaml");
    write_file("two", "rulez: {}");
    expect_error("use: [one]", "unknown-key 3:1",
                 "one.yaml:3:7: note: two.yaml is brought in here");
    cr_expect_eq(all.list.items[0]->notes.count, 2);
    write_file("base", "extends: game");
    expect_error("", "file-cycle 3:10", "game.yaml extends base.yaml, which extends game.yaml");
}

Test(spec, chains_of_files_have_a_limit) {
    write_file("g1", "setup: 8/8");
    for (int i = 2; i <= MAX_FILE_CHAIN + 1; i++)
        write_file(arena_printf(&arena, "g%d", i), arena_printf(&arena, "extends: g%d", i - 1));
    cr_expect_str_empty(load_path(arena_printf(&arena, "g%d.yaml", MAX_FILE_CHAIN)));
    cr_expect_str_eq(load_path(arena_printf(&arena, "g%d.yaml", MAX_FILE_CHAIN + 1)),
                     "too-many-files 3:10");
}

Test(spec, keys_and_values_are_checked) {
    expect_error("peices: {}", "unknown-key 4:1", "Did you mean `pieces`");
    expect_error("weather: {view: a}", "unknown-key 4:1", "The choices are");
    expect_error("forbid: a", "unknown-key 4:1", "under `rules`");
    expect_error("ends: {e: {says: One, two}}", "unknown-key 4:23", "a comma ends a value");
    expect_error("pieces: [ox]", "wrong-shape 4:9", "this is a list");
    expect_error("rules: {r: {forbid: [[a]]}}", "wrong-shape 4:22", "An item of `forbid`");
    expect_error("define: {t: {a: {b: c}}}", "wrong-shape 4:17", "this is a map");
    expect_error("examples: [{play: [e4]}]", "wrong-shape 4:19", "parted by spaces");
    expect_error("examples: [{legal: e4}]", "wrong-shape 4:20", "[a, b]");
    expect_error("rules: remove", "wrong-shape 4:8", "one entry or key at a time");
    expect_error("state: {s: {per: all}}", "wrong-value 4:18", "`game`, `side` and `man`");
    expect_error("ends: {e: {advisory: maybe}}", "wrong-value 4:22", "`true` and `false`");
    expect_error("state: {s: {fen: {field: 2}}}", "wrong-value 4:26", "from 3");
    expect_error("examples: [{perft: [-1]}]", "wrong-value 4:21", "whole number");
    expect_error("rules:", "empty-value 4:1", "indented");
    expect_error("notation:\n  m:\n    mark: #", "empty-value 6:5", "'#'");
    expect_error("pieces: {bigOx: {letter: B}}", "bad-name 4:10", "`big-ox`");
    expect_error("define: {a-: b, c--d(e): f}", "bad-name 4:10, bad-name 4:17", "`c-d`");
    expect_error("define: {a(b): c, a (each d): e}", "duplicate-key 4:19", "defined twice");
    load_child("pools: {bag: {}}\ndefine: {t: {1: [a, b], Any Key: c}}\nexamples: [{only: []}]");
}

static const char *load_text(const char *text) {
    diagnostics_free(&all);
    cr_expect_null(spec_load_text(&arena, "text", text, &all));
    return scratch_summary(&arena, &all);
}

Test(spec, every_file_has_a_format_and_a_name) {
    cr_expect_str_eq(load_text("name: A"), "missing-key 1:1");
    cr_expect_str_eq(load_text("format: 1"), "missing-key 1:1");
    cr_expect_str_eq(load_text("fromat: 1\nname: A"), "unknown-key 1:1");
    cr_expect_str_eq(load_text("format: 0\nname: A"), "wrong-value 1:9");
    cr_expect_str_eq(load_text("format: 2\nfuture: key"), "newer-format 1:9");
    cr_expect_str_eq(load_text("just words"), "wrong-shape 1:1");
}
