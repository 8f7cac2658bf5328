// A rulebook as one web page, which has no script and fetches nothing.
#include "tools/rulebook.h"

#include "lang/diagram.h"
#include "tools/markup.h"
#include "tools/picture.h"

#include <stdlib.h>

enum { SETUP_SQUARE_PIXELS = 48, CARD_SQUARE_PIXELS = 36, MAN_PIXELS = 44 };

static const char STYLE[] =
    "*{box-sizing:border-box}\n"
    "body{margin:0;background:#faf7f0;color:#29241d;overflow-wrap:anywhere;\n"
    "  font:17px/1.5 Charter,'Bitstream Charter',Georgia,'DejaVu Serif',serif}\n"
    "header,main{max-width:64rem;margin:auto;padding:0 clamp(.9rem,4vw,2rem)}\n"
    "header{text-align:center;padding-top:3rem}main{padding-bottom:4rem}\n"
    "h1{font-size:clamp(1.9rem,6vw,3.1rem);line-height:1.1;margin:.3rem 0 .6rem}\n"
    "h2{font-size:1.6rem;margin:2.8rem 0 1rem;padding-bottom:.3rem;border-bottom:2px solid "
    "#8a4b24}\n"
    "h3{font-size:1.15rem;margin:1.6rem 0 .5rem;color:#7a3f1b}\n"
    "p{margin:.5rem 0}.inventor{font-style:italic;color:#665b4c}\n"
    ".about{max-width:44rem;margin:1rem auto;font-size:1.12rem}\n"
    "nav,figcaption,.badge,.kicker,.key,.card ul{font-family:system-ui,sans-serif}\n"
    ".kicker{letter-spacing:.25em;text-transform:uppercase;font-size:.8rem;color:#8a4b24}\n"
    "nav{display:flex;flex-wrap:wrap;justify-content:center;gap:.3rem 1.2rem;margin-top:1.5rem;\n"
    "  font-size:.88rem}a{color:#7a3f1b}\n"
    "ul{list-style:none;margin:.5rem 0;padding:0}\n"
    "li{padding:.5rem 0;border-top:1px solid #e5ddcc;break-inside:avoid}li:first-child{border:0}\n"
    ".part>ul .named{display:grid;grid-template-columns:14rem 1fr;gap:0 1.2rem}\n"
    ".badge{font-size:.68rem;font-weight:600;letter-spacing:.04em;text-transform:uppercase;\n"
    "  padding:.1em .55em;border-radius:1em;background:#f1dfc0;color:#6b3614;white-space:nowrap;\n"
    "  vertical-align:.15em}\n"
    "figure{margin:0;break-inside:avoid;min-width:0}\n"
    "figure>svg{display:block;max-width:100%;height:auto;margin:auto}\n"
    "figcaption{font-size:.8rem;color:#665b4c;text-align:center;margin-top:.3rem}\n"
    ".part>figure{margin:1rem 0}.key{font-size:.88rem;color:#665b4c}\n"
    ".part>ul .plain:not(.named){list-style:square;margin-left:1.2rem;border:0;padding:.25rem 0}\n"
    ".cards{display:flex;flex-wrap:wrap;gap:1rem;margin-top:1rem}\n"
    ".card{flex:1 1 18rem}.card.wide{flex:2 1 37rem}\n"
    ".card{background:#fff;border:1px solid #e5ddcc;border-radius:.5rem;padding:.9rem;\n"
    "  break-inside:avoid;min-width:0;display:flex;flex-direction:column}\n"
    ".card h3{display:flex;align-items:center;gap:.4rem;margin:0;font-size:1.05rem}\n"
    ".card h3 svg{flex:none}.card p{font-size:.95rem;line-height:1.4;margin:.3rem 0 .7rem}\n"
    ".figures{display:grid;gap:.8rem 1.5rem;margin-top:.2rem;\n"
    "  grid-template-columns:repeat(auto-fit,minmax(min(14rem,100%),1fr))}\n"
    ".piece .figures{margin-top:auto}.card ul{font-size:.84rem;line-height:1.35;margin-bottom:0}\n"
    ".card li{border:0;border-left:3px solid #cfc5b0;padding:.1rem .6rem;margin-top:.4rem}\n"
    ".card li.legal{border-color:#2e7d32}.legal b{color:#256629}\n"
    ".card li.illegal{border-color:#c62828}.illegal b{color:#b02020}\n"
    ".card li.result{border-color:#8a4b24}.card li b:after{content:':'}\n"
    ".card.pooled{flex-basis:25rem}.card.pooled.wide{flex-basis:50rem}\n"
    "@media(min-width:64rem){.card.piece{flex:0 0 19.3rem}.card.piece.wide{flex-basis:39.6rem}}\n"
    "@media(max-width:38rem){.part>ul .named{display:block}.part>ul b{display:block}}\n"
    "@media "
    "print{body{background:none;font-size:10.5pt;print-color-adjust:exact}nav{display:none}\n"
    "  header{padding-top:0}h2,h3{break-after:avoid}.card{flex-basis:13rem}}\n";

static void write_element(Text *out, const char *tag, const char *class, const char *text) {
    if (!text || !*text)
        return;
    text_printf(out, "<%s", tag);
    if (class)
        text_printf(out, " class=\"%s\"", class);
    text_append(out, ">");
    markup_append(out, text);
    text_printf(out, "</%s>\n", tag);
}

static void write_lines(const BookLines *lines, Text *out) {
    static const char *const TONES[] = {[TONE_PLAIN] = "plain",
                                        [TONE_LEGAL] = "legal",
                                        [TONE_ILLEGAL] = "illegal",
                                        [TONE_RESULT] = "result"};
    if (!lines->count)
        return;
    text_append(out, "<ul>\n");
    for (int i = 0; i < lines->count; i++) {
        const BookLine *line = &lines->items[i];
        text_printf(out, "<li class=\"%s%s\">", TONES[line->tone], line->term ? " named" : "");
        if (line->term) {
            text_append(out, "<b>");
            markup_append(out, line->term);
            text_append(out, line->badge ? " " : "");
            write_element(out, "span", "badge", line->badge);
            text_append(out, "</b> ");
        }
        write_element(out, "span", NULL, line->text);
        text_append(out, "</li>\n");
    }
    text_append(out, "</ul>\n");
}

static void mark_signs(const Board *board, const char *signs, Picture *picture) {
    BITSET_EACH (square, board->squares) {
        if (signs[square] == MARK_MOVE || signs[square] == MARK_BOTH)
            bitset_add(&picture->marks[PICTURE_MOVE], square);
        if (signs[square] == MARK_CAPTURE || signs[square] == MARK_BOTH)
            bitset_add(&picture->marks[PICTURE_CAPTURE], square);
    }
}

// A move that starts on no other square gets a mark in place of an arrow.
static void point_out(const BookArrow *arrow, PictureArrow *arrows, Picture *picture) {
    static const PictureMark MARKS[] = {[TONE_PLAIN] = PICTURE_LAST_MOVE,
                                        [TONE_LEGAL] = PICTURE_MOVE,
                                        [TONE_ILLEGAL] = PICTURE_REFUSED,
                                        [TONE_RESULT] = PICTURE_LAST_MOVE};
    if (arrow->origin == NO_SQUARE || arrow->origin == arrow->target)
        bitset_add(&picture->marks[MARKS[arrow->tone]], arrow->target);
    else
        arrows[picture->arrow_count++] =
            (PictureArrow){arrow->origin, arrow->target, arrow->tone == TONE_ILLEGAL};
}

static void write_figure(const Rules *rules, const BookFigure *figure, int pixels, Text *out) {
    PictureArrow *arrows = calloc((size_t)figure->arrows.count + 1, sizeof(PictureArrow));
    if (!arrows) {
        out->failed = true;
        return;
    }
    Picture picture = {.position = figure->position,
                       .marks = {[PICTURE_LAST_MOVE] = figure->marked},
                       .arrows = arrows,
                       .title = figure->caption,
                       .square_pixels = pixels,
                       .bare = figure->signs != NULL,
                       .shared = true};
    if (figure->signs)
        mark_signs(&rules->board, figure->signs, &picture);
    for (int i = 0; i < figure->arrows.count; i++)
        point_out(&figure->arrows.items[i], arrows, &picture);
    text_append(out, "<figure>");
    picture_write_board(rules, &picture, out);
    write_element(out, "figcaption", NULL, figure->caption);
    text_append(out, "</figure>\n");
    free(arrows);
}

static void write_card(const Rules *rules, const BookCard *card, Text *out) {
    const char *example = rules->pools.count ? " pooled" : "";
    text_printf(out, "<article class=\"card%s%s\">\n<h3>",
                card->kind == NO_KIND ? example : " piece", card->figures.count > 1 ? " wide" : "");
    if (card->kind != NO_KIND) {
        Picture picture = {.square_pixels = MAN_PIXELS, .shared = true};
        picture_write_man(rules, &picture, card->kind,
                          rules->kinds.items[card->kind].neutral ? NOBODY : WHITE, out);
    }
    write_element(out, "span", NULL, card->title);
    write_element(out, "span", "badge", card->badge);
    text_append(out, "</h3>\n");
    write_element(out, "p", NULL, card->text);
    text_append(out, "<div class=\"figures\">\n");
    for (int i = 0; i < card->figures.count; i++)
        write_figure(rules, card->figures.items[i], CARD_SQUARE_PIXELS, out);
    text_append(out, "</div>\n");
    write_lines(&card->lines, out);
    text_append(out, "</article>\n");
}

static void write_section(const Rules *rules, const BookSection *section, Text *out) {
    text_append(out, "<div class=\"part\">\n");
    write_element(out, "h3", NULL, section->heading);
    write_element(out, "p", NULL, section->text);
    if (section->keyed)
        write_element(out, "p", "key",
                      "A dot marks a square that the man can move to, and a ring one where he can "
                      "capture.");
    if (section->figure)
        write_figure(rules, section->figure, SETUP_SQUARE_PIXELS, out);
    write_lines(&section->lines, out);
    if (section->cards.count) {
        text_append(out, "<div class=\"cards\">\n");
        for (int i = 0; i < section->cards.count; i++)
            write_card(rules, section->cards.items[i], out);
        text_append(out, "</div>\n");
    }
    text_append(out, "</div>\n");
}

static void write_header(const Rulebook *book, Text *out) {
    text_append(out, "<header>\n");
    write_element(out, "p", "kicker", "The rules of");
    write_element(out, "h1", NULL, book->title);
    if (book->inventor) {
        text_append(out, "<p class=\"inventor\">Inventor: ");
        markup_append(out, book->inventor);
        text_append(out, "</p>\n");
    }
    write_element(out, "p", "about", book->about);
    text_append(out, "<nav aria-label=\"Contents\">\n");
    for (int i = 0; i < book->chapters.count; i++) {
        text_printf(out, "<a href=\"#chapter-%d\">", i + 1);
        markup_append(out, book->chapters.items[i]->title);
        text_append(out, "</a>\n");
    }
    text_append(out, "</nav>\n</header>\n");
}

void rulebook_write_html(const Rulebook *book, Text *out) {
    text_append(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n");
    write_element(out, "title", NULL, book->title);
    text_printf(out, "<style>\n%s</style>\n</head>\n<body>\n", STYLE);
    picture_write_defs(book->rules, NULL, out);
    write_header(book, out);
    text_append(out, "<main>\n");
    for (int i = 0; i < book->chapters.count; i++) {
        const BookChapter *chapter = book->chapters.items[i];
        text_printf(out, "<section id=\"chapter-%d\">\n", i + 1);
        write_element(out, "h2", NULL, chapter->title);
        for (int j = 0; j < chapter->sections.count; j++)
            write_section(book->rules, chapter->sections.items[j], out);
        text_append(out, "</section>\n");
    }
    text_append(out, "</main>\n</body>\n</html>\n");
}
