// Reads the games of a PGN file one at a time, in the standard's import format and more loosely.
#include "notation/character.h"
#include "notation/pgn_tokens.h"

#include <string.h>

// The first thing that is wrong with a game. It is reported once the game's text is whole.
typedef struct Flaw {
    const char *message, *hint;
    int start, end;
} Flaw;

typedef struct Parser {
    PgnStream *stream;
    PgnGame *game;
    int at;
    int placed; // the offset that `place` is for
    Place place;
    bool has_moves;
    int number, dots; // that were read for the next move
    int depth, outermost;
    Flaw flaw;
} Parser;

static void complain(Parser *parser, int start, int end, const char *message, const char *hint) {
    if (!parser->flaw.message)
        parser->flaw = (Flaw){message, hint, start, end};
}

static char *copy(Parser *parser, int start, int end) {
    return arena_strndup(&parser->game->arena, pgn_window(parser->stream) + start,
                         (size_t)(end - start));
}

// The item runs from the present offset to `end`.
static void take(Parser *parser, PgnItem item, int end) {
    parser->place = pgn_place_after(parser->place, pgn_window(parser->stream) + parser->placed,
                                    parser->at - parser->placed);
    item.start = parser->placed = parser->at;
    item.end = parser->at = end;
    item.place = parser->place;
    if (!parser->flaw.message)
        LIST_PUSH(&parser->game->arena, parser->game->items, item);
}

static char *unescape(char *value) {
    char *out = value;
    for (const char *at = value; *at; at++) {
        at += at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
        *out++ = *at;
    }
    *out = '\0';
    return value;
}

static void read_tag(Parser *parser, const PgnTagShape *shape) {
    PgnGame *game = parser->game;
    int start = parser->at;
    parser->at = shape->end ? shape->end : shape->value_end;
    PgnTag tag = {copy(parser, shape->name, shape->name_end),
                  unescape(copy(parser, shape->value, shape->value_end)), shape->value,
                  shape->value_end};
    const PgnTag *earlier = pgn_tag(game, tag.name);
    if (!shape->end)
        complain(parser, start, parser->at, "This tag is not closed.", "End it with `\"]`.");
    else if (earlier && strcmp(earlier->value, tag.value) != 0)
        complain(parser, start, parser->at, "The game has this tag already, with another value.",
                 "Remove one. If a new game starts here, end the last with its result or `*`.");
    else if (game->tags.count == PGN_MAX_TAGS)
        complain(parser, start, parser->at, "The game has too many tags.", NULL);
    else if (!earlier)
        LIST_PUSH(&game->arena, game->tags, tag);
}

static char *squeeze(char *words) {
    char *out = words;
    for (const char *at = words; *at; at++)
        if (!character_is_space(*at))
            *out++ = *at;
        else if (out > words && at[1] && !character_is_space(at[1]))
            *out++ = ' ';
    *out = '\0';
    return words;
}

// Lines in a row that each start with a semicolon are one comment.
static void read_line_comment(Parser *parser) {
    PgnStream *stream = parser->stream;
    int end = pgn_line_end(stream, parser->at);
    while (pgn_peek(stream, end) && pgn_peek(stream, end + 1) == ';')
        end = pgn_line_end(stream, end + 1);
    char *text = copy(parser, parser->at + 1, end);
    for (char *line = text; (line = strchr(line, '\n'));)
        *++line = ' ';
    take(parser, (PgnItem){.kind = PGN_COMMENT, .text = squeeze(text)}, end);
}

static void read_comment(Parser *parser) {
    if (pgn_peek(parser->stream, parser->at) == ';') {
        read_line_comment(parser);
        return;
    }
    int end = pgn_comment_end(parser->stream, parser->at);
    bool closed = pgn_peek(parser->stream, end) == '}';
    if (!closed) {
        complain(parser, parser->at, parser->at + 1, "This comment is not closed.",
                 "End it with `}`.");
        parser->has_moves = true;
    }
    const char *text = squeeze(copy(parser, parser->at + 1, end));
    take(parser, (PgnItem){.kind = PGN_COMMENT, .text = text}, end + closed);
}

static void read_nag(Parser *parser) {
    int nag = 0, end = pgn_scan_digits(parser->stream, parser->at + 1, &nag);
    if (end == parser->at + 1 || nag > PGN_MAX_NAG)
        complain(parser, parser->at, end, "A `$` takes a number from 0 to 255.", NULL);
    take(parser, (PgnItem){.kind = PGN_NAG, .number = nag}, end);
}

static void read_bracket(Parser *parser, bool opens) {
    int at = parser->at;
    if (opens && parser->depth == 0)
        parser->outermost = at;
    if (opens && parser->depth == PGN_MAX_DEPTH)
        complain(parser, at, at + 1, "Variations may be at most 100 deep.", NULL);
    if (!opens && parser->depth == 0)
        complain(parser, at, at + 1, "This `)` closes no variation.", NULL);
    else
        parser->depth += opens ? 1 : -1;
    take(parser, (PgnItem){.kind = opens ? PGN_OPEN : PGN_CLOSE}, at + 1);
}

static bool read_move_number(Parser *parser) {
    int number = 0, dots = 0;
    int digits_end = pgn_scan_digits(parser->stream, parser->at, &number);
    int end = pgn_scan_dots(parser->stream, digits_end, &dots);
    if (dots == 0)
        return false;
    if (digits_end > parser->at) {
        parser->number = number;
        parser->dots = 0;
    }
    parser->dots += dots;
    parser->at = end;
    return true;
}

// As in a sentence, a comma or a full stop may follow a move.
static void drop_stop(char *word) {
    size_t last = strlen(word) - 1;
    if (last > 0 && (word[last] == ',' || strchr(word, '.') == word + last))
        word[last] = '\0';
}

static void read_word(Parser *parser, int end) {
    char *text = copy(parser, parser->at, end);
    drop_stop(text);
    int nag = pgn_nag_of(text, strlen(text));
    if (nag) {
        take(parser, (PgnItem){.kind = PGN_NAG, .number = nag}, end);
        return;
    }
    PgnItem move = {
        .kind = PGN_MOVE, .number = parser->number, .by_black = parser->dots > 1, .text = text};
    parser->number = parser->dots = 0;
    take(parser, move, end);
}

static void read_movetext(Parser *parser, char first) {
    parser->has_moves = true;
    if (read_move_number(parser))
        return;
    int end = pgn_scan_word(parser->stream, parser->at);
    if (end > parser->at) {
        read_word(parser, end);
    } else if (first == '$') {
        read_nag(parser);
    } else if (first == '}') {
        complain(parser, parser->at, parser->at + 1, "This `}` closes no comment.", NULL);
        parser->at++;
    } else {
        read_bracket(parser, first == '(');
    }
}

static bool starts_comment(char byte) {
    return byte == '{' || byte == ';';
}

static int past_comments(PgnStream *stream, int at) {
    for (at = pgn_skip_space(stream, at); starts_comment(pgn_peek(stream, at));) {
        at = pgn_comment_end(stream, at);
        at = pgn_skip_space(stream, at + (pgn_peek(stream, at) == '}'));
    }
    return at;
}

// Comments after a result are that game's if they start on its line, or if no game follows.
static void read_last_comments(Parser *parser) {
    PgnStream *stream = parser->stream;
    bool is_last = !pgn_peek(stream, past_comments(stream, parser->at));
    for (;;) {
        int next = pgn_skip_space(stream, parser->at);
        if (!starts_comment(pgn_peek(stream, next)) ||
            (!is_last &&
             memchr(pgn_window(stream) + parser->at, '\n', (size_t)(next - parser->at))))
            return;
        parser->at = next;
        read_comment(parser);
    }
}

// Returns whether the game goes on: a result that closes a variation is only a remark.
static bool read_result(Parser *parser, const char *score, int end) {
    if (parser->depth > 0 && pgn_peek(parser->stream, past_comments(parser->stream, end)) == ')') {
        take(parser, (PgnItem){.kind = PGN_COMMENT, .text = score}, end);
        return true;
    }
    parser->game->result = score;
    parser->game->result_start = parser->at;
    parser->game->result_end = parser->at = end;
    read_last_comments(parser);
    return false;
}

// The end of a result that stands alone in brackets, last on its line; else `at`.
static int scan_bracketed_result(Parser *parser, int at, const char **score) {
    PgnStream *stream = parser->stream;
    const char *inner = NULL;
    if (parser->depth > 0 || pgn_peek(stream, at) != '(')
        return at;
    int close = pgn_scan_result(stream, at + 1, &inner);
    if (!inner || pgn_peek(stream, close) != ')' ||
        pgn_skip_space(stream, close + 1) < pgn_line_end(stream, close))
        return at;
    *score = inner;
    return close + 1;
}

// Such as `[Event Casual]`. A move may start with a bracket, but has no space within it.
static bool is_bad_tag(Parser *parser) {
    PgnStream *stream = parser->stream;
    if (parser->has_moves || pgn_peek(stream, parser->at) != '[')
        return false;
    int end = pgn_scan_word(stream, parser->at);
    const char *close = memchr(pgn_window(stream) + parser->at, ']', (size_t)(end - parser->at));
    return !close || close == pgn_window(stream) + end - 1;
}

// Returns whether the game goes on.
static bool read_next(Parser *parser) {
    PgnStream *stream = parser->stream;
    int at = parser->at = pgn_skip_space(stream, parser->at);
    char first = pgn_peek(stream, at);
    PgnTagShape shape;
    const char *score = NULL;
    int result_end = pgn_scan_result(stream, at, &score);
    if (!first)
        return false;
    if (!score)
        result_end = scan_bracketed_result(parser, at, &score);
    if (score)
        return read_result(parser, score, result_end);
    if (pgn_scan_tag(stream, at, &shape)) {
        if (parser->has_moves)
            return false;
        read_tag(parser, &shape);
    } else if (is_bad_tag(parser)) {
        parser->at = pgn_line_end(stream, at);
        complain(parser, at, parser->at, "This is not a tag.", "Write it as `[Name \"value\"]`.");
    } else if (starts_comment(first)) {
        read_comment(parser);
    } else {
        read_movetext(parser, first);
    }
    return true;
}

static void skip_to_next_game(PgnStream *stream, int from) {
    pgn_stream_drop(stream, from);
    while (pgn_peek(stream, 0) && !pgn_is_between_games(stream, 0))
        pgn_stream_drop(stream, 1);
}

static void report_flaws(const Parser *parser, Diagnostics *all) {
    const Source *source = &parser->game->source;
    const char *not_text = strchr(source->text, PGN_NOT_TEXT);
    const Flaw *flaw = &parser->flaw;
    if (parser->stream->failure) {
        report_error(all, "unreadable-file", (Span){0}, "Cannot read `%s`: %s.", source->name,
                     strerror(parser->stream->failure));
    } else if (not_text) {
        int at = (int)(not_text - source->text);
        Diagnostic *error = report_error(all, "bad-encoding", (Span){source, at, at + 1},
                                         "This is not a character of text.");
        report_hint(all, error, "Save the file as plain text, with the encoding UTF-8.");
    } else if (parser->stream->overflowed) {
        report_error(all, "file-too-large", (Span){source, 0, 1},
                     "This game holds more than the limit of %d bytes.", PGN_MAX_GAME_BYTES);
    } else if (flaw->message) {
        Diagnostic *error = report_error(all, "bad-pgn", (Span){source, flaw->start, flaw->end},
                                         "%s", flaw->message);
        if (flaw->hint)
            report_hint(all, error, "%s", flaw->hint);
    }
}

// Keeps the game's text, and moves the stream past it.
static PgnStatus finish(PgnReader *reader, Parser *parser, Diagnostics *diagnostics) {
    PgnStream *stream = parser->stream;
    PgnGame *game = parser->game;
    int errors = diagnostics->errors, listed = diagnostics->list.count;
    game->source = (Source){.name = arena_strdup(&game->arena, reader->name),
                            .text = copy(parser, 0, parser->at),
                            .length = parser->at};
    game->origin = stream->place;
    report_flaws(parser, diagnostics);
    pgn_place_diagnostics(game, diagnostics, listed);
    if (stream->failure)
        pgn_stream_drop(stream, (int)(stream->text.length - stream->start));
    else if (stream->overflowed && !game->result)
        skip_to_next_game(stream, parser->at);
    else
        pgn_stream_drop(stream, parser->at);
    stream->failure = 0;
    return diagnostics->errors == errors ? PGN_GAME : PGN_BROKEN;
}

// Returns whether there is anything more to read or report.
static bool drop_space(PgnStream *stream) {
    for (int length; (length = pgn_skip_space(stream, 0));)
        pgn_stream_drop(stream, length);
    return pgn_peek(stream, 0) || stream->failure;
}

PgnStatus pgn_read(PgnReader *reader, PgnGame *game, Diagnostics *diagnostics) {
    pgn_free(game);
    if (!drop_space(&reader->stream))
        return PGN_END;
    Parser parser = {.stream = &reader->stream, .game = game, .place = reader->stream.place};
    while (read_next(&parser))
        continue;
    if (parser.depth > 0)
        complain(&parser, parser.outermost, parser.outermost + 1, "This variation is not closed.",
                 "End it with `)`.");
    return finish(reader, &parser, diagnostics);
}

bool pgn_has_tags(PgnReader *reader) {
    PgnTagShape shape;
    return pgn_scan_tag(&reader->stream, past_comments(&reader->stream, 0), &shape);
}

PgnStatus pgn_read_plain(PgnReader *reader, PgnGame *game, Diagnostics *diagnostics) {
    pgn_free(game);
    Parser parser = {.stream = &reader->stream, .game = game};
    while (pgn_peek(parser.stream, parser.at))
        parser.at++;
    return finish(reader, &parser, diagnostics);
}
