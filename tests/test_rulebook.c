// `rookery rulebook`, in its three forms.
#include "scratch.h"
#include "support.h"

#include "tools/markup.h"
#include "tools/rulebook.h"

#include <ctype.h>

#define RUN(...) support_run("", (const char *[]){ROOKERY_BINARY, "rulebook", __VA_ARGS__, NULL})
#define EXPECT_LACKS(text, part) cr_expect(!strstr(text, part), "`%s` is in:\n%s", part, text)

enum { WIDE = 100000, DEEPEST = 32 };

typedef struct Forms {
    Diagnostics diagnostics;
    Session session;
    Rulebook book;
    Text text, markdown, html;
} Forms;

static void open_forms(Forms *forms, const char *game) {
    *forms = (Forms){0};
    support_open(&forms->session, game, PATH_COMPILED, &forms->diagnostics);
    cr_assert(rulebook_make(&forms->session, &forms->book), "%s",
              support_render(&forms->diagnostics));
    rulebook_write_text(&forms->book, WIDE, &forms->text);
    rulebook_write_markdown(&forms->book, &forms->markdown);
    rulebook_write_html(&forms->book, &forms->html);
}

static void close_forms(Forms *forms) {
    text_free(&forms->text);
    text_free(&forms->markdown);
    text_free(&forms->html);
    rulebook_free(&forms->book);
    session_close(&forms->session);
    diagnostics_free(&forms->diagnostics);
}

static void expect_escaped(const Text *form, void (*escape)(Text *, const char *),
                           const char *sentence) {
    Text escaped = {0};
    escape(&escaped, sentence);
    cr_expect(strstr(text_string(form), text_string(&escaped)), "`%s` is lost", sentence);
    text_free(&escaped);
}

static void expect_sentence(const Forms *forms, const Label *label) {
    expect_escaped(&forms->text, text_append, label->says);
    expect_escaped(&forms->markdown, markup_append_markdown, label->says);
    expect_escaped(&forms->html, markup_append, label->says);
}

static void expect_duties(const Forms *forms, const Duties *duties) {
    for (int i = 0; i < duties->count; i++)
        expect_sentence(forms, &duties->items[i].label);
}

static void expect_tags_nest(const char *html) {
    const char *open[DEEPEST] = {0};
    int depth = 0;
    for (const char *at = strchr(html + 1, '<'); at; at = strchr(at + 1, '<')) {
        const char *end = strpbrk(at + 1, "<>");
        cr_assert(end && *end == '>', "%.40s", at);
        if (at[1] == '/') {
            size_t length = (size_t)(end - at) - 2;
            cr_assert(depth > 0 && strncmp(open[depth - 1], at + 2, length) == 0 &&
                          !isalnum((unsigned char)open[depth - 1][length]),
                      "%.40s", at);
            depth--;
        } else if (end[-1] != '/') {
            cr_assert_lt(depth, DEEPEST);
            open[depth++] = at + 1;
        }
    }
    cr_expect_eq(depth, 0);
}

static int occurrences(const Text *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text_string(text), part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

static void expect_well_formed(const Forms *forms) {
    expect_tags_nest(text_string(&forms->html));
    int figures = occurrences(&forms->html, "<figure>");
    cr_expect_gt(figures, 0);
    cr_expect_eq(occurrences(&forms->markdown, "\n```text\n"), figures);
    cr_expect_eq(occurrences(&forms->markdown, "\n```\n"), figures);
    cr_expect_eq(occurrences(&forms->markdown, "\n## "), occurrences(&forms->html, "<h2>"));
    cr_expect_eq(occurrences(&forms->html, "<script"), 0);
    cr_expect_eq(occurrences(&forms->html, "href=\""), occurrences(&forms->html, "href=\"#"));
}

ParameterizedTestParameters(rulebook, holds_every_sentence) {
    return support_games();
}

ParameterizedTest(SupportFile *file, rulebook, holds_every_sentence) {
    Forms forms;
    open_forms(&forms, file->path);
    const Rules *rules = forms.session.rules;
    for (int i = rules->ways.count ? ORDINARY : ORDINARY + 1; i < rules->rules.count; i++)
        expect_sentence(&forms, &rules->rules.items[i].label);
    for (int i = 0; i < rules->ends.count; i++)
        expect_sentence(&forms, &rules->ends.items[i].label);
    if (rules->secrets) {
        expect_duties(&forms, &rules->secrets->rules);
        expect_duties(&forms, &rules->secrets->calls);
        expect_duties(&forms, &rules->secrets->mistakes);
    }
    expect_well_formed(&forms);
    close_forms(&forms);
}

static void expect_in_order(const char *game, const char *const *parts) {
    Forms forms;
    open_forms(&forms, game);
    const char *at = text_string(&forms.text);
    for (; *parts; parts++) {
        at = strstr(at, *parts);
        cr_assert(at, "`%s` is missing or early in:\n%s", *parts, text_string(&forms.text));
    }
    close_forms(&forms);
}

#define EXPECT_IN_ORDER(game, ...) expect_in_order(game, (const char *[]){__VA_ARGS__, NULL})

Test(rulebook, gives_own_rules_first_and_bookkeeping_last) {
    EXPECT_IN_ORDER("kiss-the-queen", "What changes from Harem Chess", "This game's own",
                    "Stay dressed:", "As in Harem Chess", "Queen safety:", "As in Chess",
                    "King safety:", "Winning and losing", "Kiss (new):", "Checkmate:", "Drawing",
                    "Stalemate:", "Rulings", "\nOne capture strips the queen",
                    "Black wins: Kissing", "Legal: Qxb5",
                    "Not cxb5: You may not leave your own queen kissed", "For the arbiter",
                    "Keep count:");
    EXPECT_IN_ORDER("hostage", "Removed endings: Dead position.", "Prison (new):");
    EXPECT_IN_ORDER("los-alamos", "The choice: Knight, Rook, Queen.");
    EXPECT_IN_ORDER("radioactive-queen-high", "Rulings", "From Radioactive Queen Chess");
    EXPECT_IN_ORDER("poker", "Secrets", "Reveal:", "After 10.a3 a6 11.h3 h6.",
                    "White: h3: Secret.");
}

Test(rulebook, charts_screens_confinement_and_sides) {
    EXPECT_IN_ORDER("chess", "Pawn (P)", " 5  .  .  x  o  x ", "From d2.", " 4  .  .  .  o ");
    EXPECT_IN_ORDER("xiangqi", "Adviser (A)", "Kept to the marked squares.", "[*][.][*]");
    EXPECT_IN_ORDER("xiangqi", "Cannon (C)", "with a man in the way", " 8  .  .  .  .  x ");
    EXPECT_IN_ORDER("xiangqi", "Horse (N)", "with a man in the way", "Cannon (C)");
    EXPECT_IN_ORDER("horde", "Pawn (P)", "Black's, from d7");
}

TestSuite(rulebook_files, .init = scratch_enter, .fini = scratch_leave);

Test(rulebook_files, charts_first_moves_and_quotes_a_rule_with_no_sentence) {
    scratch_write("mine.yaml", "format: 1\nname: Mine\nextends: chess\nuse: [camel]\n"
                               "pieces:\n  king:\n    moves: KimN\n"
                               "rules:\n  shy:\n    forbid: mover is queen and capture\n");
    EXPECT_IN_ORDER("mine.yaml", "From e1, as a first move.", " 3  .  .  .  o  .  o ",
                    "Shy: In the words of the rule file: forbid: mover is queen and capture");
    SupportRun run = RUN("mine.yaml");
    EXPECT_LACKS(text_string(&run.out), "Camel (");
    support_forget(&run);
}

#define HOSTILE "\"<script>x</script> [a](b) \\e[31m &amp;\\n\\n# big\\n```\\n\""

Test(rulebook_files, keeps_text_as_text) {
    scratch_write("mine.yaml", "format: 1\nextends: chess\nname: " HOSTILE "\nabout: " HOSTILE
                               "\ninventor: " HOSTILE "\nrulings: [" HOSTILE "]\n"
                               "pieces:\n  king:\n    says: " HOSTILE "\n"
                               "rules:\n  king-safety:\n    says: " HOSTILE "\n"
                               "ends:\n  checkmate:\n    says: " HOSTILE "\n"
                               "examples:\n  - says: " HOSTILE "\n    play: f3 e5 g4 Qh4\n"
                               "    by: checkmate\n");
    Forms forms;
    open_forms(&forms, "mine.yaml");
    expect_well_formed(&forms);
    cr_expect_eq(occurrences(&forms.text, "<script>x</script>"), 9);
    const char *markdown = text_string(&forms.markdown);
    EXPECT_LACKS(markdown, "<script");
    EXPECT_LACKS(markdown, "[a](b)");
    EXPECT_LACKS(markdown, "\n# big");
    EXPECT_LACKS(markdown, "\033");
    EXPECT_LACKS(text_string(&forms.text), "\033");
    EXPECT_LACKS(text_string(&forms.html), "\033");
    EXPECT_CONTAINS(text_string(&forms.html), "&amp;amp;");
    close_forms(&forms);
}

static void expect(SupportRun run, int status, const char *words) {
    cr_expect_eq(run.status, status, "%s", text_string(&run.errors));
    EXPECT_CONTAINS(text_string(status ? &run.errors : &run.out), words);
    support_forget(&run);
}

static void expect_file(const char *path, const char *words) {
    Text saved = {0};
    support_read(path, &saved);
    EXPECT_CONTAINS(text_string(&saved), words);
    text_free(&saved);
}

Test(rulebook_files, saves_or_prints_and_loses_nothing) {
    expect(RUN("chess"), 0, "Chess\n=====\n");
    expect(RUN("chess", "--markdown", "-"), 0, "# Chess\n");
    expect(RUN("chess", "--html", "book.html"), 0, "");
    expect_file("book.html", "<h1>Chess</h1>");
    expect(RUN("chess", "--html", "a", "--markdown", "b"), 2, "not both");
    expect(RUN("chess", "--html", "nowhere/book.html"), 1, "nowhere/book.html");
    scratch_write("wrong.yaml",
                  "format: 1\nname: Mine\nextends: chess\nexamples:\n  - legal: [e5]\n");
    expect(RUN("wrong.yaml", "--html", "book.html"), 1, "e5");
    expect_file("book.html", "<h1>Chess</h1>");
    scratch_write("mine.yaml", "format: 1\nname: Mine\nextends: chess\n");
    expect(RUN("mine.yaml", "--markdown", "./mine.yaml"), 2, "a file of its own");
    expect_file("mine.yaml", "extends: chess");
}
