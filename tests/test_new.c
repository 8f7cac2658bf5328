// `rookery new` and `rookery schema`. scripts/check-schema tries the schema in a real validator.
#include "scratch.h"
#include "support.h"

#include "load/lookup.h"

#include <jansson.h>
#include <unistd.h>

#define RUN(...) support_run("", (const char *[]){ROOKERY_BINARY, __VA_ARGS__, NULL})

static Arena arena;

static void leave(void) {
    scratch_leave();
    arena_free(&arena);
}

TestSuite(new, .init = scratch_enter, .fini = leave);

static void expect(SupportRun run, int status, const char *words) {
    const char *all = arena_printf(&arena, "%s%s", text_string(&run.out), text_string(&run.errors));
    cr_expect_eq(run.status, status, "exit %d:\n%s", run.status, all);
    EXPECT_CONTAINS(all, words);
    support_forget(&run);
}

static const char *contents(const char *path) {
    Text text = {0};
    support_read(path, &text);
    const char *copy = arena_strdup(&arena, text_string(&text));
    text_free(&text);
    return copy;
}

Test(new, starts_from_every_bundled_game) {
    for (int i = 0; i < embedded_file_count; i++) {
        const EmbeddedFile *game = &embedded_files[i];
        if (lookup_embedded_role(game) != ROLE_GAME)
            continue;
        const char *file = arena_printf(&arena, "my-%s.yaml", game->name);
        expect(RUN("new", file, "--from", game->name), 0, file);
        expect(RUN("validate", "--strict", file), 0, "1 example holds)");
        expect(RUN("play", file), 0, arena_printf(&arena, "my-%s", game->name));
        cr_expect_null(strstr(contents(file), "{{"), "%s has a blank", file);
    }
}

// Switches on the samples whose bits are in `chosen`, and returns how many there are.
static int uncomment(const char *starter, unsigned chosen, const char *path) {
    Text text = {0};
    int samples = 0;
    bool within = false;
    for (const char *line = strchr(starter, '\n') + 1; *line; line = strchr(line, '\n') + 1) {
        bool is_sample = strncmp(line, "# ", 2) == 0;
        samples += is_sample && !within;
        within = is_sample;
        line += is_sample && (chosen >> (samples - 1) & 1) ? 2 : 0;
        text_append_bytes(&text, line, strcspn(line, "\n") + 1);
    }
    scratch_write(path, text_string(&text));
    text_free(&text);
    return samples;
}

Test(new, samples_work_alone_and_together) {
    static const struct {
        const char *moves, *shows;
    } SAMPLES[] = {
        {"Jc3 Jf6 Jc4", "[J]"},
        {"Nc3 e5 Nb5 e4 Nd6+ Ke7 Nxe4", "No man may capture backwards."},
        {"Nc3 a6 Nd5 a5 Nb6 a4 Nxa8", "breakthrough"},
        {"e4 d5 a3", "If you can capture, you must."},
    };
    expect(RUN("new", "mine"), 0, "play mine.yaml");
    const char *starter = contents("mine.yaml");
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        cr_assert_eq(uncomment(starter, 1U << i, "mine.yaml"), COUNT_OF(SAMPLES));
        expect(RUN("validate", "--strict", "mine.yaml"), 0, "ok");
        expect(RUN("moves", "mine.yaml", "--moves", SAMPLES[i].moves), i % 2, SAMPLES[i].shows);
    }
    uncomment(starter, ~0U, "mine.yaml");
    expect(RUN("validate", "--strict", "mine.yaml"), 0, "ok");
}

Test(new, any_name_stays_text) {
    static const char *const names[] = {
        "Échecs féeriques", "it's \"new\"", "a: b # c",     "#1",   "[x]",    "1984",
        "{{parent}}",       "a\nrules: x",  "back\\slash ", "null", "remove", "a\xE2\x80\xA8z",
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        Diagnostics all = {0};
        expect(RUN("new", names[i]), 0, "Wrote");
        Game *game = game_load(arena_printf(&arena, "%s.yaml", names[i]), &all);
        cr_assert_not_null(game, "%s", support_render(&all));
        cr_expect_str_eq(game->rules->name, names[i]);
        game_free(game);
        diagnostics_free(&all);
    }
}

Test(new, finds_a_parent_from_the_new_file) {
    scratch_write("old/a #1.yaml", "format: 1\nname: Old\nextends: los-alamos\n");
    scratch_write("here.yaml", "format: 1\nname: Here\nextends: shogi\n");
    scratch_write("new/chess.yaml", "format: 1\nname: Mine\nextends: xiangqi\n");
    static const char *const cases[][3] = {
        {"new/a.yaml", "old/a #1.yaml", "extends: \"../old/a #1.yaml\"\n"},
        {"new/b.yml", "here", "extends: ../here.yaml\n"},
        {"c.yaml", "here.yaml", "extends: here.yaml\n"},
        {"new/d.yaml", "chess", " cannon\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect(RUN("new", cases[i][0], "--from", cases[i][1]), 0, " in ");
        EXPECT_CONTAINS(contents(cases[i][0]), cases[i][2]);
        expect(RUN("validate", "--strict", cases[i][0]), 0, "1 example holds");
    }
}

Test(new, overwrites_nothing_and_leaves_nothing_on_failure) {
    expect(RUN("new", "lost", "--from", "chss"), 1, "Did you mean `chess`");
    expect(RUN("new", "lost", "--from", "camel"), 1, "not a game");
    expect(RUN("new", "nowhere/lost"), 1, "no such folder");
    expect(RUN("new", "games/"), 2, "no name");
    cr_expect(access("lost.yaml", F_OK) != 0 && access("rookery.schema.json", F_OK) != 0);
    scratch_write("kept.yaml", "mine");
    scratch_write("rookery.schema.json", "mine");
    expect(RUN("new", "kept"), 1, "file-exists");
    expect(RUN("new", "other"), 0, "Wrote other.yaml");
    cr_expect_str_eq(contents("kept.yaml"), "mine");
    cr_expect_str_eq(contents("rookery.schema.json"), "mine");
}

Test(new, points_editors_to_the_schema) {
    expect(RUN("new", "mine"), 0, "Wrote rookery.schema.json");
    EXPECT_CONTAINS(contents("mine.yaml"),
                    "# yaml-language-server: $schema=./rookery.schema.json\n");
    expect(RUN("schema"), 0, contents("rookery.schema.json"));
    json_t *schema = json_load_file("rookery.schema.json", 0, NULL);
    const char *says = "";
    cr_expect_eq(json_unpack(schema, "{s{s{s{s{s{s{ss}}}}}}}", "definitions", "arguments",
                             "properties", "check-count", "properties", "checks", "description",
                             &says),
                 0);
    EXPECT_CONTAINS(says, "The default is `3`.");
    json_decref(schema);
}
