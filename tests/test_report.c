// The text and the page that are made from a playtest's JSON.
#include "base/utf8.h"
#include "open_game.h"
#include "tools/report/parts.h"

// With ' for ", to be readable.
static const char SAMPLE[] =
    "{'format':1,'game':'Chess','digest':'5f0c','games':100,"
    "'settings':{'games':100,'seed':7,'nodes':2000,'opening_plies':4,'max_plies':400},"
    "'results':{'first_player':'white','first_wins':42,'second_wins':34,'draws':23,'unfinished':1,"
    " 'score':{'value':0.54,'low':0.4426,'high':0.6344},"
    " 'draw_rate':{'value':0.23,'low':0.1584,'high':0.3215}},"
    "'length':{'mean':{'value':131.2,'low':120.4,'high':142.0},'shortest':4,'median':122,"
    " 'longest':400,'histogram':[{'from':0,'to':249,'games':80},{'from':250,'to':499,'games':20}]},"
    "'branching':{'mean':{'value':27.1,'low':26.2,'high':28.0},'most':68,"
    " 'phases':[{'name':'opening','mean':32.5},{'name':'ending','mean':17.9}]},"
    "'ends':[{'name':'checkmate','says':'Mate wins.','expected':true,'games':76,'first_wins':42,"
    " 'second_wins':34,'draws':0,'example':1}],"
    "'rules':[{'name':'king-safety','says':'Stay safe.','expected':true,'sampled':true,"
    " 'times':9120,'games':100,'example':1},"
    " {'name':'castling','says':'Castle.','expected':true,'times':0,'games':0,'example':null},"
    " {'name':'clock','says':'Count.','expected':false,'times':0,'games':0,'example':null}],"
    "'sampling':{'positions':13120,'examined':5000},"
    "'pieces':[{'name':'knight','letter':'N','share':0.1303,'captures':305,'survival':0.1775},"
    " {'name':'stranger','letter':'S','share':0.001,'captures':0,'survival':null}],"
    "'squares':[{'name':'a1','index':0,'visits':58},{'name':'b2','index':9,'visits':0}],"
    "'forced_win':{'answer':'none','side':null,'turns':3,'moves':null},"
    "'findings':[{'code':'quick','level':'alarm','text':'Black won at once.','game':{'number':3,"
    " 'result':'0-1','end':'checkmate','fen':null,'moves':'1. f3 e5 2. g4 Qh4#'}}],"
    "'comparison':null}";

static const char COMPARISON[] =
    "{'changes':[{'name':'draw rate','unit':'rate','this':0.23,'other':0.61,"
    " 'difference':{'value':0.38,'low':-0.02,'high':0.55},'beyond_chance':false}],"
    "'findings':[{'code':'changed','level':'note','text':'Draws rose.','game':null}]}";

static json_t *report;
static Text page;

static json_t *parse(const char *quoted) {
    Text text = {0};
    text_append(&text, quoted);
    for (char *at = text.bytes; (at = strchr(at, '\''));)
        *at = '"';
    json_t *json = json_loads(text_string(&text), 0, NULL);
    text_free(&text);
    cr_assert_not_null(json);
    return json;
}

static void set_up(void) {
    open_bundled("chess");
    report = parse(SAMPLE);
}

static void tear_down(void) {
    json_decref(report);
    text_free(&page);
    close_game();
}

TestSuite(report, .init = set_up, .fini = tear_down);

static void render(void) {
    text_clear(&written);
    text_clear(&page);
    report_write_text(report, 80, &written);
    report_write_html(report, &session, &page);
    cr_assert(!written.failed && !page.failed);
}

static void in_text(const char *part) {
    EXPECT_CONTAINS(text_string(&written), part);
}

static int count_in(const Text *text, const char *part) {
    int count = 0;
    for (const char *at = text_string(text); (at = strstr(at, part)); at++)
        count++;
    return count;
}

static void in_page(const char *part, int times) {
    cr_expect_eq(count_in(&page, part), times, "`%s` is there %d times", part,
                 count_in(&page, part));
}

static json_t *first_of(const char *list) {
    return json_array_get(json_object_get(report, list), 0);
}

static json_t *add_comparison(void) {
    json_t *comparison = parse(COMPARISON);
    json_t *other = parse(SAMPLE);
    json_object_set_new(comparison, "other", other);
    json_object_set_new(report, "comparison", comparison);
    return other;
}

static void expect_lines_fit(void) {
    Text line = {0};
    for (const char *at = text_string(&written); *at; at += line.length + 1) {
        text_clear(&line);
        text_append_bytes(&line, at, strcspn(at, "\n"));
        cr_expect_leq(utf8_width(text_string(&line)), 80, "%s", text_string(&line));
    }
    text_free(&line);
}

Test(report, rounding_hides_no_exception) {
    cr_expect_str_eq(figure_percent(0).text, "0%");
    cr_expect_str_eq(figure_percent(0.001).text, "<1%");
    cr_expect_str_eq(figure_percent(0.999).text, ">99%");
    cr_expect_str_eq(figure_percent(1).text, "100%");
    cr_expect_str_eq(figure_count(1002003).text, "1,002,003");
    cr_expect_str_eq(figure_tenths(-0.26).text, "-0.3");
    cr_expect_str_eq(figure_tenths(-0.01).text, "0.0");
}

Test(report, text_gives_findings_and_then_figures) {
    render();
    in_text("Findings\n  ! ALARM: Black won at once.\n"
            "      Game 3, Black won (checkmate): 1. f3 e5 2. g4 Qh4#\n\nFigures\n"
            "  White's score     54%  likely 44% to 63%\n");
    in_text("  checkmate    76%         42         34      0\n");
    in_text("  king-safety   100%  *9,120              1\n  * Counted in only 5,000 of the 13,120");
    in_text("  Never fired: castling.\n  Did not fire, which is no alarm: clock.\n");
    in_text("  stranger    <1%         0         -\n");
    expect_lines_fit();
}

Test(report, wins_go_to_the_right_side_when_black_starts) {
    json_object_set_new(json_object_get(report, "results"), "first_player", json_string("black"));
    render();
    in_text("Black's score");
    in_text("  checkmate    76%         34         42      0\n");
    in_page("Black won <b>42</b>", 1);
}

Test(report, page_draws_the_figures_and_fetches_nothing) {
    render();
    in_page("class=\"first\" x=\"0.0%\" y=\"0\" width=\"42.0%\"", 1);
    in_page("class=\"second\" x=\"66.0%\" y=\"0\" width=\"34.0%\"", 1);
    in_page("class=\"range\" x=\"44.3%\" y=\"34\" width=\"19.2%\"", 1);
    in_page("height=\"35\"><title>250 to 499 plies: 20 games", 1);
    in_page("a1: 58 moves", 1);
    in_page("<h4>Never fired</h4><ul><li><b>castling</b>: Castle.", 1);
    in_page("--games 100 --seed 7 --nodes 2000", 1);
    in_page("<script", 0);
    in_page("src=", 0);
    in_page("href=\"", count_in(&page, "href=\"#"));
    in_page("url(", count_in(&page, "url(#"));
}

Test(report, a_position_is_drawn_only_if_its_moves_can_be_played) {
    render();
    in_page("<figure class=\"last\">", 1);
    cr_expect_eq(match_plies(session.match), 0);
    json_object_set_new(json_object_get(first_of("findings"), "game"), "moves",
                        json_string("1. e5"));
    render();
    in_page("<figure class=\"last\">", 0);
    cr_expect_eq(diagnostics.list.count, 0);
}

Test(report, a_game_is_shown_once_and_a_long_one_is_shortened_in_text) {
    Text moves = {0};
    for (int i = 1; i < 100; i += 2)
        text_printf(&moves, "%d. Nf3 Nf6 %d. Ng1 Ng8 ", i, i + 1);
    json_object_set_new(json_object_get(first_of("findings"), "game"), "moves",
                        json_string(text_string(&moves)));
    json_array_append_new(json_object_get(report, "findings"),
                          json_deep_copy(first_of("findings")));
    render();
    cr_expect_eq(count_in(&written, "[...]"), 1);
    in_text("Game 3, Black won (checkmate), is shown above.");
    in_page(text_string(&moves), 1);
    text_free(&moves);
}

Test(report, names_in_a_finding_are_set_as_code) {
    json_object_set_new(first_of("findings"), "text", json_string("<`<a>` never ` fired"));
    render();
    in_page("<span>&lt;</span><code>&lt;a&gt;</code> never ` fired", 1);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the sample.
static void poison(json_t *json) {
    if (json_is_string(json))
        json_string_set(json, "</style><evil a=\"b\">&\x1b[2J\xc2\x9b%n");
    for (size_t i = 0; i < json_array_size(json); i++)
        poison(json_array_get(json, i));
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
        poison(json_object_iter_value(at));
}

Test(report, the_users_text_stays_text) {
    add_comparison();
    json_object_set_new(json_object_get(first_of("findings"), "game"), "fen", json_string(""));
    poison(report);
    render();
    in_page("<evil", 0);
    in_page("</style>", 1);
    in_page("\x1b", 0);
    cr_expect_gt(count_in(&page, "&lt;evil"), 20);
    in_text("\\x1b[2J\\u009b%n");
    cr_expect_eq(count_in(&written, "\x1b") + count_in(&written, "\xc2\x9b"), 0);
}

Test(report, compares_with_a_game_on_another_board) {
    json_t *squares = json_array();
    for (int i = 1; i < 256; i++)
        json_array_append_new(squares, json_pack("{s:o,s:i,s:i}", "name",
                                                 json_sprintf("%c%d", 'a' + i % 16, i / 16 + 1),
                                                 "index", i, "visits", i));
    json_object_set_new(add_comparison(), "squares", squares);
    render();
    in_text("  draw rate  23%  61%  +38 (-2 to +55)             no\n");
    in_text("Playtest of B, Chess");
    in_page("Draws rose.", 1);
    in_page("<figure class=\"heat\">", 2);
    in_page("p16: 255 moves", 1);
    in_page("<figure class=\"last\">", 1);
    expect_lines_fit();
}

Test(report, many_rules_with_long_names_fit_the_terminal) {
    for (int i = 0; i < 60; i++) {
        json_t *rule = json_deep_copy(first_of("rules"));
        json_object_set_new(rule, "name", json_sprintf("rule-%0*d", i + 1, i));
        json_object_set_new(rule, "games", json_integer(i % 3));
        json_array_append_new(json_object_get(report, "rules"), rule);
    }
    render();
    cr_expect_eq(count_in(&written, "rule-"), 60);
    in_page("rule-0", 60);
    expect_lines_fit();
}

Test(report, claims_nothing_of_one_game_or_none) {
    json_object_set_new(report, "games", json_integer(1));
    render();
    in_text("played 1 game against itself, of the 100 planned");
    in_text("54%  from one game only");
    json_object_set_new(report, "games", json_integer(0));
    render();
    cr_expect_str_eq(text_string(&written),
                     "Playtest of Chess\n  No games were played, so there are no figures.\n");
    in_page("No games were played", 1);
    in_page("class=\"chart", 0);
}
