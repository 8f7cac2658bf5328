// Checks the board, its set-up and the pools.
#include "lang/blame.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char labels_only[] =
    "`files` and `ranks` only give names, parted by spaces. The size comes from `setup`.";

typedef char LineNames[MAX_BOARD_SIDE][4];

static bool is_repeated(LineNames names, int index) {
    for (int i = 0; i < index; i++)
        if (strcmp(names[i], names[index]) == 0)
            return true;
    return false;
}

static void read_labels(Checker *checker, const Setting *setting, const char *alphabet, int wanted,
                        LineNames names) {
    if (!setting)
        return;
    Passage passage = passage_of(checker->arena, setting->value);
    const char *text = passage.text;
    int count = 0;
    for (size_t at = strspn(text, " "); text[at]; at += strspn(text + at, " "), count++) {
        size_t length = strcspn(text + at, " ");
        bool fits = length < sizeof names[0] && strspn(text + at, alphabet) == length;
        if (fits && count < wanted)
            (void)snprintf(names[count], sizeof names[0], "%.*s", (int)length, text + at);
        if (!fits || (count < wanted && is_repeated(names, count))) {
            Diagnostic *error =
                report_error(checker->diagnostics, "bad-board",
                             passage_span(&passage, (int)at, (int)(at + length)),
                             "Each label under `%s` is its own, of one to three %s.", setting->name,
                             alphabet[0] == 'a' ? "small letters" : "digits");
            report_hint(checker->diagnostics, error, "%s", labels_only);
            return;
        }
        at += length;
    }
    if (count != wanted)
        report_hint(checker->diagnostics,
                    report_error(checker->diagnostics, "bad-board", setting->value->span,
                                 "The set-up has %d %s, but the labels here number %d.", wanted,
                                 setting->name, count),
                    "%s", labels_only);
}

static void read_parts(Checker *checker, const Setting *setting, Board *board) {
    board->part_files = board->files;
    if (!setting)
        return;
    int parts = (int)setting_number(setting);
    if (board->files % parts != 0)
        report_error(checker->diagnostics, "bad-board", setting->value->span,
                     "The set-up's %d files do not divide into that many boards.", board->files);
    else
        board->part_files = board->files / parts;
}

static void describe_board(Checker *checker, const Placement *placement) {
    const Setting *settings = check_section(checker, "board");
    Board *board = &checker->rules->board;
    *board = (Board){
        .files = placement->files, .ranks = placement->ranks, .squares = placement->squares};
    for (int i = 0; i < MAX_BOARD_SIDE; i++) {
        board->file_names[i][0] = (char)('a' + i);
        (void)snprintf(board->rank_names[i], sizeof board->rank_names[i], "%d", (uint8_t)(i + 1));
    }
    read_labels(checker, setting_get(settings, "files"), "abcdefghijklmnopqrstuvwxyz", board->files,
                board->file_names);
    read_labels(checker, setting_get(settings, "ranks"), "0123456789", board->ranks,
                board->rank_names);
    read_parts(checker, setting_get(settings, "parts"), board);
    const char *wraps = setting_text(settings, "wraps");
    board->wraps_files = wraps && strcmp(wraps, "ranks") != 0;
    board->wraps_ranks = wraps && strcmp(wraps, "files") != 0;
}

// The `letter` that a piece had before a later file removed the piece or changed the letter.
static const Setting *former_letter(const Setting *piece) {
    const Setting *letter = setting_get(piece, "letter");
    return piece->removed || !letter ? letter : letter->inherited;
}

// The key under `use` that removed a piece with its module; or nowhere.
static Span module_removal(const Setting *piece) {
    const Yaml *uses = document_get(piece->file->root, "use");
    const char *module = piece->declared_in->module;
    for (int i = 0; uses && module && i < uses->keys.count; i++)
        if (strcmp(uses->keys.items[i]->text, module) == 0)
            return uses->keys.items[i]->span;
    return (Span){0};
}

// Whether reading the board would stop at that letter.
static bool is_stranded(const Rules *rules, const char *board, char letter) {
    for (int length = 0; *board && !strchr(" [", *board); board += length ? length : 1) {
        Side side = NOBODY;
        if (placement_read_letter(rules, board, &side, &length) == NO_KIND &&
            toupper((unsigned char)*board) == letter)
            return true;
    }
    return false;
}

// Where an inherited set-up has a letter that a later file took away, that file is the one to mend.
static bool refuse_lost_letter(Checker *checker, const Yaml *setup) {
    const Setting *pieces = check_section(checker, "pieces");
    bool refused = false;
    for (int i = 0; i < pieces->children.count; i++) {
        const Setting *piece = pieces->children.items[i];
        const Setting *former = former_letter(piece);
        if (!former || !former->value->text || strlen(former->value->text) != 1)
            continue;
        const char *letter = former->value->text;
        Span cause = piece->removed ? piece->key->span : setting_get(piece, "letter")->value->span;
        if (cause.source == former->value->span.source) // its whole module was removed
            cause = module_removal(piece);
        if (!blame_is_later(checker->spec, cause, setup->span) ||
            !is_stranded(checker->rules, setup->text, letter[0]))
            continue;
        Diagnostic *error = report_error(
            checker->diagnostics, "unknown-letter", cause,
            "No piece has the letter `%s` now, but the inherited set-up uses it.", letter);
        report_note(checker->diagnostics, error, setup->span, "That set-up is here.");
        report_hint(checker->diagnostics, error,
                    "Write a `setup` of your own, or give another piece `letter: %s`.", letter);
        refused = true;
    }
    return refused;
}

bool check_board(Checker *checker) {
    Rules *rules = checker->rules;
    const Setting *setup = setting_get(checker->spec->root, "setup");
    if (!setup) {
        Diagnostic *error =
            report_error(checker->diagnostics, "missing-key",
                         checker->spec->game->root->keys.items[0]->span, "A game needs a `setup`.");
        report_hint(checker->diagnostics, error,
                    "Give its start position as a FEN, or name a game under `extends`.");
        return false;
    }
    rules->setup = setup->value;
    Passage passage = passage_of(checker->arena, setup->value);
    Placement *placement = ARENA_NEW(checker->arena, Placement);
    if (refuse_lost_letter(checker, setup->value) ||
        !placement_read(rules, NULL, &passage, 0, placement, checker->diagnostics))
        return false;
    describe_board(checker, placement);
    rules->home = arena_alloc(checker->arena, sizeof *rules->home * MAX_KINDS);
    BITSET_EACH (square, placement->squares) {
        int kind = placement->men[square].kind;
        for (Side side = WHITE; side <= BLACK && kind != NO_KIND; side++)
            if (placement->men[square].side != side_other(side))
                bitset_add(&rules->home[kind][side], square);
    }
    return true;
}

static const char *read_separator(Checker *checker, const Setting *entry) {
    const Rules *rules = checker->rules;
    // A module cannot know whether its pool comes first, so that one may have a sign too.
    const Setting *fen =
        rules->pools.count ? check_required(checker, entry, "fen") : setting_get(entry, "fen");
    if (!fen)
        return "";
    const char *sign = fen->value->text;
    bool usable = strlen(sign) == 1 && strchr("#|:;,^$%&=!?@", sign[0]);
    for (int i = 0; i < rules->pools.count; i++)
        usable &= strcmp(rules->pools.items[i].separator, sign) != 0;
    if (!usable)
        report_error(checker->diagnostics, "bad-value", fen->value->span,
                     "A pool's sign is one of `#|:;,^$%%&=!?@`, and no other pool's.");
    return rules->pools.count ? sign : "";
}

void check_pools(Checker *checker) {
    Rules *rules = checker->rules;
    const Setting *section = check_section(checker, "pools");
    for (int i = 0; i < section->children.count; i++) {
        const Setting *entry = section->children.items[i];
        if (!entry->removed && rules->pools.count == MAX_POOLS) {
            report_error(checker->diagnostics, "limit", entry->key->span,
                         "A game may have %d pools.", MAX_POOLS);
            return;
        }
        check_declare_entry(checker, entry, SYMBOL_POOL, rules->pools.count);
        if (entry->removed)
            continue;
        const char *holds = setting_text(entry, "holds");
        Pool pool = {check_label(checker, entry), holds && strcmp(holds, "theirs") == 0,
                     read_separator(checker, entry)};
        LIST_PUSH(checker->arena, rules->pools, pool);
    }
}
