// The chapter of examples. They have been run, so what they claim is true.
#include "tools/rulebook/parts.h"

#include "tools/examples.h"
#include "tools/record.h"
#include "tools/why.h"

#include <ctype.h>
#include <string.h>

typedef struct Lesson {
    Author *author;
    Session *session;
    const Yaml *example;
    BookCard *card;
    BookFigure *figure;
    Outcome outcome;
} Lesson;

// "Rules 7 and 8." cites a numbering that the book does not have.
static const char *without_citation(const char *says) {
    if (strncmp(says, "Rule", strlen("Rule")) != 0)
        return says;
    const char *at = says + strlen("Rule");
    at += *at == 's';
    if (at[0] != ' ' || !isdigit((unsigned char)at[1]))
        return says;
    at += strspn(at, "0123456789, and");
    return at[0] == '.' && at[1] == ' ' ? at + 2 : says;
}

static void add_line(Lesson *lesson, BookTone tone, const char *term, const char *text) {
    book_line(lesson->author, &lesson->card->lines,
              (BookLine){.term = term, .text = text, .tone = tone});
}

static void add_arrow(Lesson *lesson, BookFigure *figure, const Move *move, BookTone tone) {
    BookArrow arrow = {move_origin(move), move_target(move), tone};
    for (int i = 0; i < figure->arrows.count; i++)
        if (figure->arrows.items[i].origin == arrow.origin &&
            figure->arrows.items[i].target == arrow.target)
            return;
    if (arrow.target != NO_SQUARE)
        LIST_PUSH(lesson->author->arena, figure->arrows, arrow);
}

// NULL after reporting an error.
static const char *spell_line(Lesson *lesson) {
    const Match *match = lesson->session->match;
    Text *line = &lesson->author->scratch;
    text_clear(line);
    for (int ply = 0, number = record_first_number(lesson->session), shown = 0;
         ply < match_plies(match); ply++) {
        text_append(line, ply ? " " : "");
        if (number != shown)
            text_printf(line, "%d.%s", number,
                        match_position_at(match, ply)->turn == WHITE ? "" : "..");
        shown = number;
        number = record_next_number(lesson->session, ply, number);
        if (!session_spell_played(lesson->session, ply, line))
            return NULL;
    }
    return arena_strdup(lesson->author->arena, text_string(line));
}

static bool hear_inputs(Lesson *lesson, const Yaml *inputs) {
    Author *author = lesson->author;
    Referee *referee = referee_open(lesson->session);
    bool heard = referee != NULL;
    for (int i = 0; heard && i < inputs->items.count; i++) {
        const char *input = inputs->items.items[i]->text;
        Side side = referee_turn(referee);
        Ruling ruling;
        heard = referee_hear(referee, input, &ruling);
        if (heard)
            add_line(lesson, ruling.heard <= HEARD_CALL ? TONE_PLAIN : TONE_ILLEGAL,
                     arena_printf(author->arena, "%s: %s", drawing_side_name(side), input),
                     *ruling.told
                         ? arena_printf(author->arena, "%s. The referee says: %s",
                                        book_title(author, ruling.event), ruling.told)
                         : arena_printf(author->arena, "%s.", book_title(author, ruling.event)));
    }
    if (heard)
        lesson->outcome = referee_outcome(referee);
    referee_close(referee);
    return heard;
}

static void show_legal(Lesson *lesson, const char *key, const char *term) {
    const Yaml *list = document_get(lesson->example, key);
    if (!list)
        return;
    const char *moves = NULL;
    for (int i = 0; i < list->items.count; i++) {
        Reading reading = spell_read(lesson->session->match, list->items.items[i]->text);
        add_arrow(lesson, lesson->figure, &reading.move, TONE_LEGAL);
        moves = book_join(lesson->author, moves, list->items.items[i]->text);
    }
    add_line(lesson, TONE_LEGAL, term, moves ? moves : "None.");
}

// A move may be too strange to explain, which is no fault of the example.
static const char *explain_refusal(Lesson *lesson, const char *move) {
    Session aside = *lesson->session;
    Diagnostics unheard = {0};
    aside.diagnostics = &unheard;
    Why why;
    Text *sentence = &lesson->author->scratch;
    text_clear(sentence);
    text_append(sentence, why_move(&aside, move, &why) ? why.sentence : "There is no such move.");
    why_free(&why);
    diagnostics_free(&unheard);
    return arena_strdup(lesson->author->arena, text_string(sentence));
}

// Moves that are refused for one reason share a line.
static void show_illegal(Lesson *lesson, const char *move) {
    Author *author = lesson->author;
    Reading reading = spell_read(lesson->session->match, move);
    const char *reason = NULL;
    if (reading.verdict == VERDICT_REFUSED)
        add_arrow(lesson, lesson->figure, &reading.move, TONE_ILLEGAL);
    // An action's sentence says what you may do, which is no reason.
    if (reading.verdict == VERDICT_REFUSED && reading.rule->kind != RULE_ACTION) {
        reason = book_entry(author, reading.rule->setting->parent, &reading.rule->label).text;
    } else {
        reason = explain_refusal(lesson, move);
    }
    BookLines *lines = &lesson->card->lines;
    BookLine *last = lines->count ? &lines->items[lines->count - 1] : NULL;
    if (last && last->tone == TONE_ILLEGAL && strcmp(last->text, reason) == 0)
        last->term = book_join(author, last->term, move);
    else
        add_line(lesson, TONE_ILLEGAL, arena_printf(author->arena, "Not %s", move), reason);
}

static void show_claims(Lesson *lesson) {
    static const char *const RESULTS[] = {
        [WHITE] = "White wins", [BLACK] = "Black wins", [NOBODY] = "Drawn"};
    show_legal(lesson, "legal", "Legal");
    show_legal(lesson, "only", "The only legal moves");
    const Yaml *illegal = document_get(lesson->example, "illegal");
    for (int i = 0; illegal && i < illegal->items.count; i++)
        show_illegal(lesson, illegal->kind == YAML_MAP ? illegal->keys.items[i]->text
                                                       : illegal->items.items[i]->text);
    const Yaml *perft = document_get(lesson->example, "perft");
    if (perft && perft->items.count)
        add_line(lesson, TONE_PLAIN, "Number of legal moves", perft->items.items[0]->text);
    const End *end = lesson->outcome.end;
    if (end)
        add_line(
            lesson, TONE_RESULT, RESULTS[lesson->outcome.winner],
            book_entry(lesson->author, book_settings(lesson->author, "ends"), &end->label).text);
    else if (document_get(lesson->example, "result"))
        add_line(lesson, TONE_RESULT, NULL, "The game goes on.");
}

// Where the point is what the moves do to the board, it takes two figures to see it.
static void show_before(Lesson *lesson, int plies) {
    const Match *match = lesson->session->match;
    int ply = document_get(lesson->example, "fen") ? 0 : plies - 1;
    BookFigure *figure = book_figure(lesson->author, match_position_at(match, ply),
                                     ply ? "Before the last move." : "Before.");
    for (; ply < plies; ply++)
        add_arrow(lesson, figure, match_move_at(match, ply), TONE_PLAIN);
    LIST_PUSH(lesson->author->arena, lesson->card->figures, figure);
}

static bool show_position(Lesson *lesson) {
    Author *author = lesson->author;
    const Match *match = lesson->session->match;
    int plies = match_plies(match);
    const char *line = spell_line(lesson);
    if (!line)
        return false;
    const char *caption = plies ? arena_printf(author->arena, "After %s.", line) : "";
    if (!plies || !lesson->outcome.end)
        caption = arena_printf(author->arena, "%s%s%s to move.", caption, plies ? " " : "",
                               drawing_side_name((Side)match_position(match)->turn));
    lesson->figure = book_figure(author, match_position(match), caption);
    lesson->figure->marked = session_last_squares(lesson->session);
    if (plies &&
        (document_get(lesson->example, "board") || document_get(lesson->example, "inputs")))
        show_before(lesson, plies);
    else if (plies && lesson->outcome.end)
        add_arrow(lesson, lesson->figure, match_move_at(match, plies - 1), TONE_PLAIN);
    LIST_PUSH(author->arena, lesson->card->figures, lesson->figure);
    return true;
}

static bool teach(Lesson *lesson) {
    const Yaml *says = document_get(lesson->example, "says");
    const Yaml *inputs = document_get(lesson->example, "inputs");
    const Yaml *late = document_get(lesson->example, "out-of-time");
    lesson->card->text = says ? without_citation(says->text) : NULL;
    if (inputs && !hear_inputs(lesson, inputs))
        return false;
    if (late) {
        Side side = strcmp(late->text, "white") == 0 ? WHITE : BLACK;
        match_flag(lesson->session->match, side);
        add_line(
            lesson, TONE_PLAIN, NULL,
            arena_printf(lesson->author->arena, "%s runs out of time.", drawing_side_name(side)));
    }
    if (!lesson->outcome.end && !session_outcome(lesson->session, &lesson->outcome))
        return false;
    if (!show_position(lesson))
        return false;
    show_claims(lesson);
    return session_sound(lesson->session);
}

// A count of the lines of play is a test of the program, and teaches a player nothing.
static bool only_counts(const Yaml *example) {
    static const char *const LESSONS[] = {"legal", "only",  "illegal", "result",
                                          "by",    "board", "inputs"};
    for (int i = 0; i < COUNT_OF(LESSONS); i++)
        if (document_get(example, LESSONS[i]))
            return false;
    return true;
}

bool book_add_examples(Author *author) {
    const Yaml *examples = document_get(author->rules->spec->game->root, "examples");
    book_chapter(author, "Examples");
    BookSection *section = book_section(author, NULL, NULL);
    for (int i = 0; examples && i < examples->items.count; i++) {
        if (only_counts(examples->items.items[i]))
            continue;
        Lesson lesson = {author, author->session, examples->items.items[i],
                         .card = book_card(author, section)};
        lesson.card->title = arena_printf(author->arena, "Example %d", section->cards.count);
        if (!examples_reach(author->session, i) || !teach(&lesson))
            return false;
    }
    return true;
}
