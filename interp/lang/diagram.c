#include "lang/diagram.h"

#include "load/passage.h"

#include <string.h>

static const char MARKS[] = "@.ox*EXFT";
static const char LEGEND[] =
    "Write `|` after `diagram:`, then a row a line: @ the man, . nothing, o a move, x a capture, "
    "* both, F a friend, E an enemy, X an enemy and T a friend whom he can take.";

typedef struct DiagramReader {
    Passage passage;
    Diagnostics *diagnostics;
    int places[MAX_BOARD_SIDE][MAX_BOARD_SIDE]; // in the text, from the top row down
    int files, ranks;
    bool has_man;
} DiagramReader;

static bool refuse(const DiagramReader *reader, int at, const char *message) {
    int end = at + passage_character_length(&reader->passage, at);
    Diagnostic *error = report_error(reader->diagnostics, "bad-diagram",
                                     passage_span(&reader->passage, at, end), "%s", message);
    report_hint(reader->diagnostics, error, "%s", LEGEND);
    return false;
}

static bool read_row(DiagramReader *reader, int start, int end) {
    int files = 0;
    for (int at = start; at < end; at++) {
        char mark = reader->passage.text[at];
        if (mark == ' ')
            continue;
        if (!strchr(MARKS, mark))
            return refuse(reader, at, "This is not a mark of a diagram.");
        if (files == MAX_BOARD_SIDE || reader->ranks == MAX_BOARD_SIDE)
            return refuse(reader, at, "This diagram is larger than the largest board.");
        if (mark == MARK_MAN && reader->has_man)
            return refuse(reader, at, "A diagram shows the moves of one man, and this is another.");
        reader->has_man |= mark == MARK_MAN;
        reader->places[reader->ranks][files++] = at;
    }
    if (files == 0)
        return true;
    if (reader->ranks > 0 && files != reader->files)
        return refuse(reader, reader->places[reader->ranks][0],
                      "This row is not as long as the first.");
    reader->files = files;
    reader->ranks++;
    return true;
}

static bool read_rows(DiagramReader *reader) {
    const char *text = reader->passage.text;
    for (int start = 0; text[start];) {
        int end = start + (int)strcspn(text + start, "\n");
        if (!read_row(reader, start, end))
            return false;
        start = end + (text[end] != '\0');
    }
    return reader->has_man || refuse(reader, 0, "This diagram has no `@` for the man himself.");
}

const MoveDiagram *diagram_read(Arena *arena, const Yaml *text, Diagnostics *diagnostics) {
    DiagramReader reader = {.passage = passage_of(arena, text), .diagnostics = diagnostics};
    if (!read_rows(&reader))
        return NULL;
    MoveDiagram *diagram = ARENA_NEW(arena, MoveDiagram);
    diagram->source = text->span.source;
    diagram->board =
        (Board){.files = reader.files, .ranks = reader.ranks, .part_files = reader.files};
    for (int square = 0; square < reader.files * reader.ranks; square++) {
        int at = reader.places[reader.ranks - 1 - square / reader.files][square % reader.files];
        bitset_add(&diagram->board.squares, square);
        diagram->marks[square] = text->text[at];
        diagram->offsets[square] = reader.passage.offsets[at];
        if (text->text[at] == MARK_MAN)
            diagram->origin = square;
    }
    return diagram;
}
