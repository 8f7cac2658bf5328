// Reads `startFen` as the engine does, and spells each of its parts in full.
#include "tools/import/design.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COUNT = 100000 };

typedef struct Man {
    const char *spelt;      // NULL for none
    const DesignKind *kind; // NULL for a wall too
    bool black;
} Man;

typedef struct Start {
    Design *design;
    const char *at;
    Man cells[ENGINE_RANKS][ENGINE_FILES];
    const char *hand;
    StartPart held;
    const char *fault; // or NULL
    bool misfits;      // the board that it shows is not the variant's
} Start;

static void fail(Start *start, const char *what, const char *text) {
    if (!start->fault)
        start->fault = arena_printf(start->design->arena, "`%s` %s", text, what);
}

static const char *rest_of_word(const Start *start) {
    return arena_strndup(start->design->arena, start->at, strcspn(start->at, " "));
}

// Its kind is NULL after failing.
static Man read_man(Start *start, bool in_hand) {
    const Design *design = start->design;
    bool promoted = *start->at == '+' && !in_hand;
    char letter = start->at[promoted];
    int type = catalogue_lettered(design->catalogue, design->letters, letter);
    if (type < 0)
        type = catalogue_lettered(design->catalogue, design->synonyms, letter);
    Man man = {.kind = type < 0 ? NULL : design_kind(design, type, promoted),
               .black = islower((unsigned char)letter)};
    if (!man.kind) {
        fail(start, "is no piece of this variant",
             isalpha((unsigned char)letter) ? arena_strndup(design->arena, start->at, 1U + promoted)
                                            : rest_of_word(start));
        return man;
    }
    start->at += 1 + promoted;
    bool marked = *start->at == '~' && !in_hand;
    start->at += marked;
    man.spelt = arena_printf(design->arena, "%s%c%s", promoted ? "+" : "",
                             man.black ? tolower(design->letters[type]) : design->letters[type],
                             marked ? "~" : "");
    return man;
}

static void read_rank(Start *start, int rank) {
    Design *design = start->design;
    int file = 0;
    while (*start->at && !strchr("/[ ", *start->at) && !start->fault) {
        if (isdigit((unsigned char)*start->at)) {
            int run = *start->at++ - '0';
            file += isdigit((unsigned char)*start->at) ? 10 * run + *start->at++ - '0' : run;
            continue;
        }
        bool wall = *start->at == '*';
        start->at += wall;
        Man cell = wall ? (Man){.spelt = "*"} : read_man(start, false);
        if (file >= design->files) {
            fail(start, "stands beyond the last file, which `maxFile` gives",
                 cell.spelt ? cell.spelt : "");
            return;
        }
        start->cells[rank][file] = cell;
        design->walls.members[rank * ENGINE_FILES + file++] = wall;
    }
    start->misfits |= file != design->files;
}

static void read_men(Start *start) {
    for (int rank = start->design->ranks - 1; rank >= 0; rank--) {
        read_rank(start, rank);
        if (*start->at != '/') {
            start->misfits |= rank > 0;
            break;
        }
        start->at++;
    }
    // The hand follows in brackets, or as one rank more.
    for (start->at += *start->at == '['; *start->at && *start->at != ' ' && !start->fault;) {
        if (strchr("]-", *start->at)) {
            start->at++;
        } else if (isdigit((unsigned char)*start->at) || *start->at == '/') {
            fail(start, "lies beyond the last rank, which `maxRank` gives", rest_of_word(start));
        } else {
            Man man = read_man(start, true);
            if (!man.kind)
                return;
            start->hand = arena_printf(start->design->arena, "%s%s", start->hand, man.spelt);
            start->held.sides[man.black].members[man.kind->type] = 1;
        }
    }
}

static const char *spell_board(const Start *start) {
    const Design *design = start->design;
    const char *board = "";
    for (int rank = design->ranks - 1; rank >= 0; rank--) {
        for (int file = 0; file < design->files;) {
            int run = 0;
            for (; file < design->files && !start->cells[rank][file].spelt; file++)
                run++;
            board =
                run ? arena_printf(design->arena, "%s%d", board, run)
                    : arena_printf(design->arena, "%s%s", board, start->cells[rank][file++].spelt);
        }
        board = arena_printf(design->arena, "%s%s", board, rank ? "/" : "");
    }
    return board;
}

// The next field if `fits` says so, or else `otherwise`.
static const char *take_field(Start *start, bool (*fits)(const char *), const char *otherwise) {
    start->at += strspn(start->at, " ");
    const char *word = rest_of_word(start);
    if (!*word || !fits(word))
        return otherwise;
    start->at += strlen(word);
    return word;
}

static bool is_made_of(const char *word, const char *signs) {
    return *word && !word[strspn(word, signs)];
}

static bool is_turn(const char *word) {
    return strcmp(word, "w") == 0 || strcmp(word, "b") == 0;
}

static bool is_castling(const char *word) {
    return strcmp(word, "-") == 0 || is_made_of(word, "KQABCDEFGHIJLkqabcdefghijl");
}

static bool is_count(const char *word) {
    return is_made_of(word, "0123456789") && strtol(word, NULL, 10) <= MOST_COUNT;
}

static bool is_passant(const char *word) {
    return strcmp(word, "-") == 0 || (islower((unsigned char)*word) && is_count(word + 1));
}

static bool is_checks(const char *word) {
    return strlen(word) == 3 && isdigit((unsigned char)word[0]) && word[1] == '+' &&
           isdigit((unsigned char)word[2]);
}

static void add_text(Design *design, const char *name, const char *text) {
    StartPart part = {.name = name, .type = VALUE_TEXT, .sides = {{.text = text}}};
    LIST_PUSH(design->arena, design->start, part);
}

static void add_count(Design *design, const char *name, const char *text, int least) {
    int number = (int)strtol(text, NULL, 10);
    StartPart part = {.name = name, .type = VALUE_NUMBER};
    part.sides[0].number = number < least ? least : number;
    LIST_PUSH(design->arena, design->start, part);
}

// The letters of the castling field that name the file of a man, and those men.
static void add_gates(Start *start, const char *castling) {
    Design *design = start->design;
    StartPart gated = {.name = "gated", .type = VALUE_PIECES, .is_pair = true};
    int own_rank = design_value(design, "castlingRank")->number;
    const char *gates = "";
    for (const char *at = castling; *at && own_rank > 0 && own_rank <= design->ranks; at++) {
        bool black = islower((unsigned char)*at);
        int file = tolower((unsigned char)*at) - 'a';
        if (file < 0 || file >= design->files)
            continue;
        Man man = start->cells[black ? design->ranks - own_rank : own_rank - 1][file];
        if (man.kind && man.black == black) {
            gated.sides[black].members[man.kind->type] = 1;
            gates = arena_printf(design->arena, "%s%c", gates, *at);
        }
    }
    add_text(design, "gates", *gates ? gates : "-");
    LIST_PUSH(design->arena, design->start, gated);
}

static void read_fields(Start *start) {
    Design *design = start->design;
    add_text(design, "turn", take_field(start, is_turn, "w"));
    const char *castling = take_field(start, is_castling, NULL);
    const char *passant = take_field(start, is_passant, NULL);
    add_text(design, "castling", castling ? castling : "-");
    add_gates(start, castling ? castling : "-");
    add_text(design, "passant", passant ? passant : "-");
    // Looking for that square, the engine loses a digit: `w - 0 1` starts its clock at 1.
    start->at += castling && !passant && isdigit((unsigned char)*start->at);
    const char *checks = take_field(start, is_checks, "");
    add_text(design, "checks", checks);
    StartPart left = {.name = "checksLeft", .type = VALUE_NUMBER, .is_pair = true};
    left.sides[0].number = *checks ? checks[0] - '0' : 1;
    left.sides[1].number = *checks ? checks[2] - '0' : 1;
    LIST_PUSH(design->arena, design->start, left);
    add_count(design, "clock", take_field(start, is_count, "0"), 0);
    add_count(design, "move", take_field(start, is_count, "1"), 1);
    start->at += strspn(start->at, " ");
    if (*start->at)
        fail(start, "is not a field that Rookery can read there", rest_of_word(start));
}

void design_read_start(Design *design) {
    const OptionValue *fen = design_value(design, "startFen");
    Start start = {.design = design,
                   .at = fen->text,
                   .hand = "",
                   .held = {.name = "held", .type = VALUE_PIECES, .is_pair = true}};
    read_men(&start);
    read_fields(&start);
    add_text(design, "board", spell_board(&start));
    add_text(design, "hand", start.hand);
    StartPart walls = {.name = "walls", .type = VALUE_REGION, .sides = {design->walls}};
    LIST_PUSH(design->arena, design->start, walls);
    LIST_PUSH(design->arena, design->start, start.held);
    if (start.fault)
        design_refuse(design, fen->origin, "startFen", start.fault);
    else if (start.misfits)
        report_warning(design->diagnostics, "ini-skipped", design->section->span,
                       "The `startFen` of [%s] does not fit its board of %d files and %d ranks. As "
                       "in the engine, missing squares are empty and extra ones are skipped.",
                       design->section->name, design->files, design->ranks);
}
