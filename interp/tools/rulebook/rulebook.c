#include "tools/rulebook/parts.h"

#include "tools/drawing.h"
#include "tools/examples.h"

#include <ctype.h>

void book_chapter(Author *author, const char *title) {
    BookChapter *chapter = ARENA_NEW(author->arena, BookChapter);
    chapter->title = title;
    LIST_PUSH(author->arena, author->book->chapters, chapter);
}

BookSection *book_section(Author *author, const char *heading, const char *text) {
    BookChapter *chapter = author->book->chapters.items[author->book->chapters.count - 1];
    BookSection *section = ARENA_NEW(author->arena, BookSection);
    *section = (BookSection){.heading = heading, .text = text};
    LIST_PUSH(author->arena, chapter->sections, section);
    return section;
}

BookCard *book_card(Author *author, BookSection *section) {
    BookCard *card = ARENA_NEW(author->arena, BookCard);
    card->kind = NO_KIND;
    LIST_PUSH(author->arena, section->cards, card);
    return card;
}

BookFigure *book_figure(Author *author, const Position *position, const char *caption) {
    Position *copy = arena_alloc(author->arena, (size_t)author->rules->shape.bytes);
    position_copy(author->rules, copy, position);
    BookFigure *figure = ARENA_NEW(author->arena, BookFigure);
    *figure = (BookFigure){.position = copy, .caption = caption};
    return figure;
}

void book_line(Author *author, BookLines *lines, BookLine line) {
    LIST_PUSH(author->arena, *lines, line);
}

const char *book_title(Author *author, const char *name) {
    char *title = arena_strdup(author->arena, name);
    title[0] = (char)toupper((unsigned char)title[0]);
    for (char *at = title; *at; at++)
        if (*at == '-')
            *at = ' ';
    return title;
}

const char *book_join(Author *author, const char *list, const char *item) {
    return list ? arena_printf(author->arena, "%s, %s", list, item) : item;
}

const char *book_file_text(const SpecFile *file, const char *key) {
    const Yaml *value = document_get(file->root, key);
    return value && value->kind == YAML_TEXT && *value->text ? value->text : NULL;
}

const Setting *book_settings(const Author *author, const char *key) {
    return setting_get(author->rules->spec->root, key);
}

static const char *describe_board(Author *author) {
    const Board *board = &author->rules->board;
    int parts = board->files / board->part_files;
    int holes = board->files * board->ranks - bitset_count(board->squares);
    return arena_printf(author->arena, "%s %d files and %d ranks%s.%s%s %s moves first.",
                        parts > 1 ? arena_printf(author->arena, "Each of the %d boards has", parts)
                                  : "The board has",
                        board->part_files, board->ranks,
                        holes ? arena_printf(author->arena, ", less %d of the squares", holes) : "",
                        board->wraps_files ? " Its left edge joins its right." : "",
                        board->wraps_ranks ? " Its top edge joins its bottom." : "",
                        drawing_side_name((Side)author->session->setup->turn));
}

static void add_setup(Author *author) {
    const Rules *rules = author->rules;
    book_chapter(author, "Setting up");
    BookSection *section = book_section(author, NULL, describe_board(author));
    const char *caption = "The starting position.";
    if (rules->starts.count) {
        caption = arena_printf(author->arena, "Start %d, one of %d.", author->session->start,
                               rules->starts.count);
        book_line(author, &section->lines, book_entry(author, NULL, &rules->starts.label));
    }
    section->figure = book_figure(author, author->session->setup, caption);
    for (int i = 0; i < rules->pools.count; i++)
        book_line(author, &section->lines,
                  book_entry(author, book_settings(author, "pools"), &rules->pools.items[i].label));
    for (int i = 0; i < rules->states.count; i++)
        if (rules->states.items[i].shown)
            book_line(
                author, &section->lines,
                book_entry(author, book_settings(author, "state"), &rules->states.items[i].label));
}

static void drop_empty_parts(Rulebook *book) {
    int chapters = 0;
    for (int i = 0; i < book->chapters.count; i++) {
        BookChapter *chapter = book->chapters.items[i];
        int sections = 0;
        for (int j = 0; j < chapter->sections.count; j++) {
            BookSection *section = chapter->sections.items[j];
            if (section->figure || section->lines.count || section->cards.count)
                chapter->sections.items[sections++] = section;
        }
        chapter->sections.count = sections;
        if (sections)
            book->chapters.items[chapters++] = chapter;
    }
    book->chapters.count = chapters;
}

static bool write_book(Author *author) {
    book_trace_lineage(author);
    book_add_changes(author);
    add_setup(author);
    if (!book_add_pieces(author))
        return false;
    book_add_play(author);
    book_add_rulings(author);
    if (!book_add_examples(author))
        return false;
    book_add_bookkeeping(author);
    drop_empty_parts(author->book);
    return session_had_memory(author->session, !author->scratch.failed);
}

static bool write_within_memory(Author *author) {
    jmp_buf escape;
    author->arena->escape = &escape;
    if (setjmp(escape) != 0)
        return session_had_memory(author->session, false);
    return write_book(author);
}

bool rulebook_make(Session *session, Rulebook *book) {
    const Rules *rules = session->rules;
    *book = (Rulebook){.rules = rules,
                       .title = rules->name,
                       .inventor = book_file_text(rules->spec->game, "inventor"),
                       .about = book_file_text(rules->spec->game, "about")};
    Author author = {.session = session, .rules = rules, .book = book, .arena = &book->arena};
    bool made = examples_run(session) && write_within_memory(&author);
    book->arena.escape = NULL;
    text_free(&author.scratch);
    return made;
}

void rulebook_free(Rulebook *book) {
    arena_free(&book->arena);
    *book = (Rulebook){0};
}
