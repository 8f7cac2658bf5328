// Pictures of men and boards, and the escaping of users' text.
#include "support.h"

#include "lang/portrait.h"
#include "tools/markup.h"
#include "tools/picture.h"
#include "tools/trial.h"

static int occurrences(const Text *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text_string(text), part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

static void expect_escaped(void (*escape)(Text *, const char *), const char *given,
                           const char *expected) {
    Text out = {0};
    escape(&out, given);
    cr_expect_str_eq(text_string(&out), expected);
    text_free(&out);
}

Test(picture, text_stays_text_in_a_page) {
    expect_escaped(markup_append, "<a b=\"c\" d='e'>&",
                   "&lt;a b=&quot;c&quot; d=&#39;e&#39;&gt;&amp;");
    expect_escaped(markup_append, "歩\té\n", "歩\té\n");
    expect_escaped(markup_append, "\033|\xFF|\xEF\xBF\xBF|\xC3", "\uFFFD|\uFFFD|\uFFFD|\uFFFD");
}

Test(picture, text_stays_text_in_markdown) {
    static const char *const cases[][2] = {
        {"A well-known man (e.g. 2.5).", "A well-known man (e.g. 2.5)."},
        {"![a](b) *c* `d` |", "!\\[a\\](b) \\*c\\* \\`d\\` \\|"},
        {"<b>&", "&lt;b&gt;&amp;"},
        {"a\n\n# b\033", "a  \\# b\uFFFD"},
        {"     - a", " \\- a"},
        {"12. a", "12\\. a"},
        {"x://y www.z", "x\\://y www\\.z"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_escaped(markup_append_markdown, cases[i][0], cases[i][1]);
}

// His shapes, without the id.
static const char *figure(Arena *arena, const Rules *rules, int kind, Side side) {
    Text man = {0};
    picture_write_man(rules, &(Picture){0}, kind, side, &man);
    const char *start = strstr(text_string(&man), "<g ");
    const char *shapes = arena_strndup(arena, start, (size_t)(strstr(start, "</symbol>") - start));
    text_free(&man);
    return shapes;
}

ParameterizedTestParameters(picture, no_two_kinds_look_alike) {
    return support_files((const char *[]){"rules/*.yaml", "examples/*.yaml", NULL});
}

ParameterizedTest(SupportFile *file, picture, no_two_kinds_look_alike) {
    Diagnostics diagnostics = {0};
    Game *game = game_load(file->path, &diagnostics);
    cr_assert_not_null(game, "%s", support_render(&diagnostics));
    const Rules *rules = game->rules;
    const Setting *pieces = setting_get(rules->spec->root, "pieces");
    const char *figures[2 * MAX_KINDS];
    for (int i = 0; i < 2 * rules->kinds.count; i++) {
        const Kind *kind = &rules->kinds.items[i / 2];
        cr_expect(setting_get(setting_get(pieces, kind->label.name), "picture") != NULL,
                  "%s: `%s` has no picture", file->path, kind->label.name);
        figures[i] = figure(&game->arena, rules, i / 2, (Side)(i % 2));
        for (int j = 0; j < (kind->neutral ? i - i % 2 : i); j++)
            cr_assert(strcmp(figures[i], figures[j]) != 0, "%s: `%s` looks like `%s`", file->path,
                      kind->label.name, rules->kinds.items[j / 2].label.name);
    }
    game_free(game);
    diagnostics_free(&diagnostics);
}

ParameterizedTestParameters(picture, every_piece_of_the_library_has_one) {
    return support_files((const char *[]){"pieces/*.yaml", NULL});
}

ParameterizedTest(SupportFile *file, picture, every_piece_of_the_library_has_one) {
    Diagnostics diagnostics = {0};
    Game *game = trial_load(file->path, &diagnostics).game;
    cr_assert_not_null(game, "%s", support_render(&diagnostics));
    const Setting *pieces = setting_get(game->rules->spec->root, "pieces");
    for (int i = 0; i < game->rules->kinds.count; i++) {
        const char *name = game->rules->kinds.items[i].label.name;
        cr_expect_not_null(setting_get(setting_get(pieces, name), "picture"), "%s", name);
    }
    game_free(game);
    diagnostics_free(&diagnostics);
}

Test(picture, drawings_can_be_copied_and_are_in_the_manual) {
    Text sheet = {0};
    support_read(SOURCE_DIR "/docs/images/drawings.svg", &sheet);
    Arena arena = {0};
    for (int i = 0; i < embedded_picture_count; i++) {
        const EmbeddedFile *file = &embedded_pictures[i];
        cr_expect(strncmp(file->text, "<svg ", 5) == 0 && strstr(file->text, "</svg>") &&
                      !strstr(file->text, " id=") && !strstr(file->text, "<!"),
                  "%s", file->name);
        cr_expect_eq(occurrences(&sheet, arena_printf(&arena, ">%s</text>", file->name)), 1,
                     "Run scripts/draw-pictures to add %s", file->name);
    }
    arena_free(&arena);
    text_free(&sheet);
}

static SupportRun draw_queen(const char *keys) {
    Text text = {0};
    text_printf(&text,
                "format: 1\nname: <b>\nextends: chess\nsetup: 4k3/8/8/8/8/8/8/4K2Q w - - 0 1\n"
                "pieces:\n  queen:\n    %s\n",
                keys);
    SupportFile file = support_write(text_string(&text));
    SupportRun run =
        support_run("", (const char *[]){ROOKERY_BINARY, "moves", file.path, "--svg", NULL});
    support_remove(&file);
    text_free(&text);
    return run;
}

Test(picture, a_designer_picks_and_changes_drawings) {
    static const char *const cases[][2] = {
        {"picture: remove", ">Q</text>"},
        {"picture: token", ">Q</text>"},
        {"picture: [rook, letter]", ">Q</text>"},
        {"picture: [rook, red]", "#b3261e"},
        {"picture: [rook, upside-down]", "matrix(1 0 0 -1 "},
        {"picture: [rook, mirrored]", "matrix(-1 0 0 1 "},
        {"picture: [rook, small]", "scale(.78)"},
        {"picture: [rook, knight]", "scale(.72)"},
        {"picture: text <&> B", ">&lt;&amp;&gt;</text>"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SupportRun run = draw_queen(cases[i][0]);
        EXPECT_CONTAINS(text_string(&run.out), cases[i][1]);
        EXPECT_CONTAINS(text_string(&run.out), "<title>&lt;b&gt;: 4k3/");
        support_forget(&run);
    }
}

Test(picture, it_stays_when_the_moves_change) {
    SupportRun changed = draw_queen("moves: W");
    SupportRun named = draw_queen("picture: queen");
    cr_expect_eq(changed.status, 0);
    cr_expect_str_eq(text_string(&changed.out), text_string(&named.out));
    support_forget(&changed);
    support_forget(&named);
}

Test(picture, a_bad_one_is_refused) {
    static const char *const cases[][2] = {
        {"picture: knigt", "`knight`"},           {"picture: [rook, upsidedown]", "`upside-down`"},
        {"picture: aeroplane", "`rookery list`"}, {"picture: [rook, knight, pawn]", "room for two"},
        {"picture: text", "one to three"},        {"picture: text ABCD", "one to three"},
        {"picture: text A B C", "one to three"},  {"picture: [text A, text B]", "only one"},
        {"picture: {a: b}", "a drawing's name"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SupportRun run = draw_queen(cases[i][0]);
        cr_expect_eq(run.status, 1, "%s", cases[i][0]);
        EXPECT_CONTAINS(text_string(&run.errors), cases[i][1]);
        support_forget(&run);
    }
}

static Text draw(const char *game, const char *moves, Picture picture) {
    Diagnostics diagnostics = {0};
    Session session;
    support_open(&session, game, PATH_COMPILED, &diagnostics);
    cr_assert(session_reach(&session, NULL, moves), "%s", support_render(&diagnostics));
    picture.position = picture.men ? NULL : match_position(session.match);
    Text out = {0};
    picture_write_board(session.rules, &picture, &out);
    if (picture.shared)
        picture_write_defs(session.rules, picture.prefix, &out);
    session_close(&session);
    diagnostics_free(&diagnostics);
    return out;
}

Test(picture, a_man_stands_on_his_square_from_either_side) {
    PictureMan man = {.square = 1, .kind = 0, .side = BLACK};
    Text near = draw("chess", NULL, (Picture){.men = &man, .man_count = 1});
    Text far = draw("chess", NULL, (Picture){.men = &man, .man_count = 1, .bottom = BLACK});
    EXPECT_CONTAINS(text_string(&near), "#man-0-b\" x=\"144\" y=\"744\"");
    EXPECT_CONTAINS(text_string(&far), "#man-0-b\" x=\"644\" y=\"44\"");
    cr_expect_eq(occurrences(&near, "<symbol "), 1);
    text_free(&near);
    text_free(&far);
}

Test(picture, shared_symbols_are_there_once_for_every_man) {
    Text page = draw("minishogi", NULL, (Picture){.shared = true, .prefix = "a-", .bottom = BLACK});
    cr_expect_eq(occurrences(&page, "<use href=\"#a-man-"), 12);
    cr_expect_eq(occurrences(&page, PICTURE_FLIPPED "\" x="), 12);
    Arena arena = {0};
    for (const char *at = strstr(page.bytes, "\"#a-"); at; at = strstr(at + 1, "\"#a-")) {
        const char *id = arena_printf(&arena, "id=\"%.*s\"", (int)strcspn(at + 2, "\""), at + 2);
        cr_expect_eq(occurrences(&page, id), 1, "%s", id);
    }
    arena_free(&arena);
    text_free(&page);
}

Test(picture, pools_and_counters_stand_beside_the_board) {
    const char *moves = "e4 d5 exd5 e6 dxe6";
    Text pools = draw("crazyhouse", moves, (Picture){0});
    Text bare = draw("crazyhouse", moves, (Picture){.bare = true});
    Text counters = draw("three-check", NULL, (Picture){0});
    cr_expect_eq(occurrences(&pools, "<use "), 31);
    EXPECT_CONTAINS(text_string(&pools), "\"#fff\">2</text>");
    cr_expect_eq(occurrences(&bare, "<use "), 30);
    cr_expect_eq(occurrences(&counters, "checks-to-give: 3<"), 2);
    text_free(&pools);
    text_free(&bare);
    text_free(&counters);
}

Test(picture, every_mark_shows_and_differs) {
    Text boards[PICTURE_MARK_COUNT + 1];
    for (int mark = 0; mark <= PICTURE_MARK_COUNT; mark++) {
        Picture picture = {0};
        if (mark < PICTURE_MARK_COUNT)
            picture.marks[mark] = bitset_of(20);
        boards[mark] = draw("chess", NULL, picture);
        for (int other = 0; other < mark; other++)
            cr_expect(strcmp(boards[mark].bytes, boards[other].bytes) != 0, "%d", other);
    }
    for (int mark = 0; mark <= PICTURE_MARK_COUNT; mark++)
        text_free(&boards[mark]);
}

Test(picture, arrows_heat_and_notes) {
    PictureArrow arrows[] = {{12, 28, false}, {NO_SQUARE, 28, false}};
    double heat[64] = {[0] = 1};
    const char *notes[64] = {[0] = "<most>"};
    Text board = draw("chess", NULL,
                      (Picture){.arrows = arrows, .arrow_count = 2, .heat = heat, .notes = notes});
    cr_expect_eq(occurrences(&board, "rotate("), 1);
    EXPECT_CONTAINS(text_string(&board), "translate(494 694) rotate(-900e-1)");
    cr_expect_eq(occurrences(&board, "#9e1c28"), 1);
    cr_expect_eq(occurrences(&board, "#fff8e2"), 63);
    EXPECT_CONTAINS(text_string(&board), "<title>&lt;most&gt;</title>");
    text_free(&board);
}

Test(picture, svg_and_json_do_not_go_together) {
    SupportRun run = support_run(
        "", (const char *[]){ROOKERY_BINARY, "moves", "chess", "--svg", "--json", NULL});
    cr_expect_eq(run.status, 2);
    support_forget(&run);
}
