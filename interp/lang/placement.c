#include "lang/placement.h"

#include <string.h>

static char in_case_of(Side side, char c) {
    if (side == WHITE && c >= 'a' && c <= 'z')
        return (char)(c - 'a' + 'A');
    if (side == BLACK && c >= 'A' && c <= 'Z')
        return (char)(c - 'A' + 'a');
    return c;
}

// The length of the letter if `text` starts with it in that side's case, else 0.
static int match_letter(const char *text, const char *letter, Side side) {
    int length = 0;
    for (; letter[length]; length++)
        if (text[length] != in_case_of(side, letter[length]))
            return 0;
    return length;
}

int placement_read_letter(const Rules *rules, const char *text, Side *side, int *length) {
    int best = NO_KIND;
    *side = NOBODY;
    *length = 0;
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        const Kind *declared = &rules->kinds.items[kind];
        for (Side owner = WHITE; owner <= NOBODY; owner++) {
            if (declared->neutral != (owner == NOBODY))
                continue;
            int matched = match_letter(text, declared->letter, owner);
            if (matched > *length) {
                best = kind;
                *side = owner;
                *length = matched;
            }
        }
    }
    return best;
}

void placement_write_letter(const Rules *rules, int kind, Side side, Text *out) {
    const Kind *declared = &rules->kinds.items[kind];
    for (const char *c = declared->letter; *c; c++) {
        char cased = in_case_of(declared->neutral ? NOBODY : side, *c);
        text_append_bytes(out, &cased, 1);
    }
}

typedef struct Reader {
    const Rules *rules;
    const Board *board; // or NULL
    const Passage *passage;
    Diagnostics *diagnostics;
    Placement *out;
    int at;
} Reader;

// What one sign of a rank stands for: a man, a hole, or a run of empty squares.
typedef struct Entry {
    int start, end;
    int width;
    bool hole;
    int kind;
    Side side;
    uint64_t suffixes;
} Entry;

static const char CODE[] = "bad-fen";

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static Span span_of(const Reader *reader, int start, int end) {
    return passage_span(reader->passage, start, end);
}

static bool ends_field(char c) {
    return c == '\0' || strchr(" \t\r\n[", c) != NULL;
}

static bool read_run(Reader *reader, Entry *entry) {
    const char *text = reader->passage->text + reader->at;
    int digits = (int)strspn(text, "0123456789");
    if (text[0] == '0' || digits > 2) {
        report_error(reader->diagnostics, CODE, span_of(reader, reader->at, reader->at + digits),
                     "A run of empty squares is a number from 1 to %d.", MAX_BOARD_SIDE);
        return false;
    }
    entry->width = digits == 1 ? text[0] - '0' : 10 * (text[0] - '0') + text[1] - '0';
    reader->at += digits;
    return true;
}

// The state whose suffix comes next, or -1. A longer letter wins, as `+P` does over a suffix `+`.
static int next_suffix(const Reader *reader, int *length) {
    const char *text = reader->passage->text + reader->at;
    Side side = NOBODY;
    placement_read_letter(reader->rules, text, &side, length);
    int best = -1;
    for (int state = 0; state < reader->rules->states.count; state++) {
        const char *suffix = reader->rules->states.items[state].suffix;
        int matched = suffix ? match_letter(text, suffix, NOBODY) : 0;
        if (matched > *length) {
            best = state;
            *length = matched;
        }
    }
    return best;
}

static bool read_suffixes(Reader *reader, Entry *entry) {
    for (;;) {
        int length = 0;
        int state = next_suffix(reader, &length);
        if (state < 0)
            return true;
        if (entry->suffixes & word_of(state)) {
            report_error(
                reader->diagnostics, CODE, span_of(reader, reader->at, reader->at + length),
                "This man already has the sign `%s`.", reader->rules->states.items[state].suffix);
            return false;
        }
        entry->suffixes |= word_of(state);
        reader->at += length;
    }
}

static void report_unknown_letter(const Reader *reader) {
    int length = passage_character_length(reader->passage, reader->at);
    Diagnostic *error = report_error(
        reader->diagnostics, "unknown-letter", span_of(reader, reader->at, reader->at + length),
        "No piece has the letter `%.*s`.", length, reader->passage->text + reader->at);
    if (strchr(".-_", reader->passage->text[reader->at])) {
        report_hint(reader->diagnostics, error,
                    "For empty squares, write how many there are in a row, as in `8` or `3P4`.");
        return;
    }
    Text letters = {0};
    for (int kind = 0; kind < reader->rules->kinds.count; kind++) {
        text_append(&letters, kind ? " " : "");
        placement_write_letter(reader->rules, kind, WHITE, &letters);
    }
    if (letters.length)
        report_hint(reader->diagnostics, error, "The letters are %s; Black's are in lower case.%s",
                    text_string(&letters),
                    reader->board ? "" : " For another, add its piece under `use` or `pieces`.");
    else
        report_hint(reader->diagnostics, error,
                    "This game has no pieces: list some under `pieces`.");
    text_free(&letters);
}

static bool read_entry(Reader *reader, Entry *entry) {
    const char *text = reader->passage->text + reader->at;
    *entry = (Entry){.start = reader->at, .width = 1, .kind = NO_KIND, .side = NOBODY};
    if (text[0] >= '0' && text[0] <= '9')
        return read_run(reader, entry);
    int length = 0;
    entry->kind = placement_read_letter(reader->rules, text, &entry->side, &length);
    if (entry->kind != NO_KIND) {
        reader->at += length;
        return read_suffixes(reader, entry);
    }
    if (text[0] != '*') {
        report_unknown_letter(reader);
        return false;
    }
    entry->hole = true;
    reader->at++;
    return true;
}

static bool check_hole(const Reader *reader, const Entry *entry, int square) {
    if (!reader->board || bitset_has(reader->board->squares, square) != entry->hole)
        return true;
    char name[SQUARE_NAME_SIZE];
    board_name(reader->board, square, name);
    Span span = span_of(reader, entry->start, entry->end);
    if (entry->hole) {
        report_error(reader->diagnostics, CODE, span, "`*` marks a hole, but %s is a square.",
                     name);
        return false;
    }
    Diagnostic *error =
        report_error(reader->diagnostics, CODE, span,
                     "The square %s is a hole in this board, but here it is %s.", name,
                     entry->kind == NO_KIND ? "an empty square" : "given a man");
    report_hint(reader->diagnostics, error, "Write `*` for each hole.");
    return false;
}

// The first rank read sets the width, if no board has.
static bool check_width(const Reader *reader, int rank, int width, int start) {
    Span span = span_of(reader, start, reader->at);
    Placement *out = reader->out;
    if (!out->files && width >= 1 && width <= MAX_BOARD_SIDE)
        out->files = width;
    if (out->files && width == out->files)
        return true;
    if (reader->board)
        report_error(reader->diagnostics, CODE, span,
                     "Rank %s has %d square%s, but the board is %d wide.",
                     reader->board->rank_names[rank], width, plural(width), out->files);
    else if (out->files)
        report_hint(reader->diagnostics,
                    report_error(reader->diagnostics, CODE, span,
                                 "Rank %d has %d square%s, but rank %d has %d.", rank + 1, width,
                                 plural(width), out->ranks, out->files),
                    "Every rank is as wide as the first. A letter is one square, and a number is "
                    "that many empty ones.");
    else
        report_error(reader->diagnostics, CODE, span,
                     "Rank %d has %d squares, but a board is from 1 to %d wide.", rank + 1, width,
                     MAX_BOARD_SIDE);
    return false;
}

static bool read_rank(Reader *reader, int rank) {
    const char *text = reader->passage->text;
    Entry row[MAX_BOARD_SIDE] = {0};
    int start = reader->at;
    int width = 0;
    while (!ends_field(text[reader->at]) && text[reader->at] != '/') {
        Entry entry;
        if (!read_entry(reader, &entry))
            return false;
        entry.end = reader->at;
        for (int file = width; file < width + entry.width && file < MAX_BOARD_SIDE; file++)
            row[file] = entry;
        width = width < MAX_NUMBER ? width + entry.width : width;
    }
    if (!check_width(reader, rank, width, start))
        return false;
    for (int file = 0; file < width; file++) {
        int square = rank * width + file;
        if (!check_hole(reader, &row[file], square))
            return false;
        if (!row[file].hole)
            bitset_add(&reader->out->squares, square);
        reader->out->men[square].kind = row[file].kind;
        reader->out->men[square].side = row[file].side;
        reader->out->men[square].suffixes = row[file].suffixes;
    }
    return true;
}

// Whether the next word is more of the board, and not the side to move or a `name=value`.
static bool board_goes_on(const char *rest) {
    static const char spaces[] = " \t\r\n";
    const char *word = rest + strspn(rest, spaces);
    size_t length = strcspn(word, spaces);
    return word > rest && length > 1 && !memchr(word, '=', length) && *word != '[' &&
           (memchr(word, '/', length) || word[length] == '\n');
}

static bool refuse_break(const Reader *reader, int end) {
    const char *text = reader->passage->text;
    bool slash = text[end - 1] == '/', goes_on = board_goes_on(text + end);
    if (!slash && !goes_on)
        return false;
    report_hint(
        reader->diagnostics,
        report_error(reader->diagnostics, CODE, span_of(reader, end - 1, end), "%s",
                     slash ? "No rank follows this `/`."
                           : "The board ends here, but more of it seems to follow."),
        "Write the board as one word: a `/` between each two ranks, and no space or line break.");
    return true;
}

static bool count_ranks(const Reader *reader) {
    const Board *board = reader->board;
    int ranks = 1;
    int end = reader->at;
    for (; !ends_field(reader->passage->text[end]); end++)
        ranks += reader->passage->text[end] == '/';
    if (board && reader->rules->pools.count && ranks == board->ranks + 1)
        ranks--;
    else if (end > reader->at && refuse_break(reader, end))
        return false;
    reader->out->ranks = ranks;
    Span span = span_of(reader, reader->at, end);
    if (end == reader->at)
        report_error(reader->diagnostics, CODE, span,
                     "The board is missing: a FEN starts with its ranks, parted by `/`.");
    else if (board && ranks != board->ranks)
        report_error(reader->diagnostics, CODE, span, "This has %d rank%s, but the board has %d.",
                     ranks, plural(ranks), board->ranks);
    else if (ranks > MAX_BOARD_SIDE)
        report_error(reader->diagnostics, CODE, span,
                     "This has %d ranks, but a board has at most %d.", ranks, MAX_BOARD_SIDE);
    else
        return true;
    return false;
}

bool placement_read(const Rules *rules, const Board *board, const Passage *passage, int start,
                    Placement *out, Diagnostics *diagnostics) {
    *out = (Placement){.files = board ? board->files : 0};
    for (int square = 0; square < MAX_SQUARES; square++) {
        out->men[square].kind = NO_KIND;
        out->men[square].side = NOBODY;
    }
    Reader reader = {rules, board, passage, diagnostics, out, start};
    if (!count_ranks(&reader))
        return false;
    for (int rank = out->ranks - 1; rank >= 0; rank--) {
        if (!read_rank(&reader, rank))
            return false;
        if (rank > 0 && passage->text[reader.at] == '/')
            reader.at++;
    }
    out->length = reader.at - start;
    if (bitset_any(out->squares))
        return true;
    report_error(diagnostics, CODE, span_of(&reader, start, reader.at),
                 "This board is all holes: it needs at least one square.");
    return false;
}
