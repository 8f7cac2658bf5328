#include "cli/play/requests.h"

#include "cli/play/keeping.h"
#include "tools/prose.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { COMMAND_COLUMN = 16 };

static void flip(Table *table) {
    table->console->look.bottom = side_other(table->console->look.bottom);
    table_show(table);
}

static bool goes_on(Table *table) {
    if (table_is_over(table))
        table_say(table, "The game is already over.");
    return !table_is_over(table);
}

static void hint(Table *table) {
    if (goes_on(table))
        seats_hint(table);
}

static void part(Table *table, Parting parting) {
    table->parting = parting;
    table->resigner = table_turn(table);
    table->unsaved = true;
    clocks_run(&table->clocks, NOBODY);
    if (table->veil.referee)
        table_show(table);
    else
        table_show_result(table);
}

static void resign(Table *table) {
    if (goes_on(table))
        part(table, PARTING_RESIGNED);
}

// Where nothing is secret, the other player may lean over and answer at once.
static bool may_accept(const Table *table) {
    Side turn = table_turn(table);
    return table->offers_draw[side_other(turn)] ||
           (table->offers_draw[turn] && !table->veil.referee);
}

static void accept_draw(Table *table) {
    if (!goes_on(table))
        return;
    if (may_accept(table))
        part(table, PARTING_AGREED);
    else
        table_say(table, "You have not been offered a draw.");
}

static void offer_draw(Table *table) {
    Side turn = table_turn(table), other = side_other(turn);
    if (!goes_on(table))
        return;
    if (may_accept(table) || seats_accept_draw(table, other)) {
        part(table, PARTING_AGREED);
    } else if (table->seating.players[other] != PLAYER_HUMAN) {
        table_say(table, "%s declines the draw.", drawing_side_name(other));
    } else {
        table->offers_draw[turn] = true;
        table_say(table, "%s offers a draw. %s may type accept%s after %s's move.",
                  drawing_side_name(turn), drawing_side_name(other),
                  table->veil.referee ? "" : ", now or", drawing_side_name(turn));
    }
}

static void quit(Table *table) {
    table->left = true;
}

static void show_help(Table *table);

typedef enum Operand { TAKES_NOTHING, TAKES_MAN, TAKES_MOVE, TAKES_PIECE, TAKES_FILE } Operand;

static const char *const OPERAND_NAMES[] = {"", " [MAN]", " [MOVE]", " [NAME]", " FILE"};

typedef struct Request {
    const char *name;
    const char *help;
    void (*obey)(Table *table); // or else the next
    void (*obey_with)(Table *table, const char *operand);
    Operand operand;
    bool is_reserved; // typed alone, it is never a move or a call; the others give way to those
} Request;

static const Request REQUESTS[] = {
    {"moves", "List the legal moves, or draw those of a square or a piece.", NULL, inquiries_moves,
     TAKES_MAN, true},
    {"why", "Say why a move is illegal or what it does, or why the game ended.", NULL,
     inquiries_why, TAKES_MOVE, false},
    {"hint", "Ask the computer for a move.", .obey = hint},
    {"undo", "Take back the last move, and the computer's reply.", retracing_undo,
     .is_reserved = true},
    {"redo", "Play again what was taken back.", .obey = retracing_redo},
    {"flip", "Turn the board round.", flip, .is_reserved = true},
    {"rules", "Read this game's rules.", leaflet_rules, .is_reserved = true},
    {"piece", "List the pieces, or draw how one moves.", NULL, leaflet_piece, TAKES_PIECE, false},
    {"fen", "Print the position as a FEN.", inquiries_fen, .is_reserved = true},
    {"save", "Save the game as PGN; without FILE, under a new name.", NULL, keeping_save,
     TAKES_FILE, false},
    {"save!", "The same, even over another file.", NULL, keeping_save_over, TAKES_FILE, false},
    {"load", "Go on with a saved game.", NULL, keeping_load, TAKES_FILE, false},
    {"draw", "Offer a draw.", .obey = offer_draw},
    {"accept", "Accept a draw.", .obey = accept_draw},
    {"resign", "Give up, for the side to move.", resign, .is_reserved = true},
    {"help", "Show this list.", show_help, .is_reserved = true},
    {"quit", "Leave. A game in progress is saved.", quit, .is_reserved = true},
};

typedef const Label *LabelAt(const Referee *referee, int index);

static void write_labels(Table *table, const char *heading, LabelAt *label_at) {
    const Label *label;
    for (int i = 0; (label = label_at(table->veil.referee, i)); i++) {
        text_append(&table->console->out, i == 0 ? heading : "");
        prose_entry(&table->console->out, label->name, label->says, COMMAND_COLUMN,
                    table->console->width);
    }
}

static void show_help(Table *table) {
    Console *console = table->console;
    Arena arena = {0};
    text_append(&console->out, "Type a move in SAN (Nf3) or UCI form (g1f3), or one of these:\n");
    for (const Request *request = REQUESTS; request < REQUESTS + COUNT_OF(REQUESTS); request++)
        prose_entry(&console->out,
                    arena_printf(&arena, "%s%s", request->name, OPERAND_NAMES[request->operand]),
                    request->help, COMMAND_COLUMN, console->width);
    arena_free(&arena);
    if (table->veil.referee) {
        write_labels(table, "Calls that you may make now:\n", referee_call);
        write_labels(table, "Words that you may type before a move:\n", referee_option);
    }
}

static bool starts_with_word(const char *line, const char *word) {
    return strcspn(line, " \t") == strlen(word) && strncasecmp(line, word, strlen(word)) == 0;
}

static bool names_duty(const Duties *duties, const char *line, bool only_optional) {
    for (int i = 0; i < duties->count; i++)
        if ((duties->items[i].optional || !only_optional) &&
            starts_with_word(line, duties->items[i].label.name))
            return true;
    return false;
}

static bool is_games_own(Table *table, const char *line) {
    const Secrets *secrets = table->session.rules->secrets;
    if (secrets &&
        (names_duty(&secrets->calls, line, false) || names_duty(&secrets->rules, line, true)))
        return true;
    return spell_read(table_view(table)->match, line).verdict == VERDICT_LEGAL;
}

bool requests_obey(Table *table, const char *line) {
    const char *operand = line + strcspn(line, " \t");
    operand += strspn(operand, " \t");
    for (const Request *request = REQUESTS; request < REQUESTS + COUNT_OF(REQUESTS); request++) {
        if (!starts_with_word(line, request->name))
            continue;
        if ((*operand || !request->is_reserved) && is_games_own(table, line))
            return false;
        if (request->obey_with)
            request->obey_with(table, operand);
        else if (*operand)
            table_say(table, "Type %s alone.", request->name);
        else
            request->obey(table);
        return true;
    }
    return false;
}

void requests_suggest(const Table *table, const char *line, Diagnostic *error) {
    Diagnostics *diagnostics = table->session.diagnostics;
    Names names = {0};
    const Label *call;
    for (int i = 0; i < COUNT_OF(REQUESTS); i++)
        LIST_PUSH(&diagnostics->arena, names, REQUESTS[i].name);
    for (int i = 0; table->veil.referee && (call = referee_call(table->veil.referee, i)); i++)
        LIST_PUSH(&diagnostics->arena, names, call->name);
    report_suggestion(diagnostics, error, line, names.items, names.count);
    if (error && !error->hint)
        report_hint(diagnostics, error, "Type help for the commands.");
}

typedef struct Completion {
    Table *table;
    Arena *arena;
    Names *lines;
    const char *lead; // the line before the word in hand
    const char *word;
} Completion;

static void offer(const Completion *completion, const char *word, const char *after) {
    const char *line = arena_printf(completion->arena, "%s%s%s", completion->lead, word, after);
    LIST_PUSH(completion->arena, *completion->lines, line);
}

// In UCI form only if no SAN starts so, or each move would be listed twice.
static void offer_moves(const Completion *completion) {
    int count = 0;
    Table *table = completion->table;
    Spelt *moves = table_is_over(table) ? NULL : inquiries_offered(table, &count);
    bool fits = false;
    for (int i = 0; moves && i < count; i++) {
        fits |= strncmp(moves[i].san, completion->word, strlen(completion->word)) == 0;
        offer(completion, moves[i].san, "");
    }
    for (int i = 0; moves && !fits && i < count; i++)
        offer(completion, moves[i].uci, "");
    free(moves);
}

static void offer_men(const Completion *completion, Operand operand) {
    const Session *view = table_view(completion->table);
    const Rules *rules = view->rules;
    for (int kind = 0; kind < rules->kinds.count; kind++)
        offer(completion, rules->kinds.items[kind].label.name, "");
    if (operand != TAKES_MAN)
        return;
    Squares men =
        position_men_of_side(rules, match_position(view->match), table_turn(completion->table));
    BITSET_EACH (square, men) {
        char name[SQUARE_NAME_SIZE];
        board_name(&rules->board, square, name);
        offer(completion, name, "");
    }
}

static void offer_files(const Completion *completion) {
    DIR *folder = opendir(".");
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *ending = strrchr(entry->d_name, '.');
        if (ending && strcasecmp(ending, ".pgn") == 0)
            offer(completion, entry->d_name, "");
    }
    closedir(folder);
}

static void offer_first_words(const Completion *completion) {
    const Referee *referee = completion->table->veil.referee;
    const Label *label;
    for (int i = 0; i < COUNT_OF(REQUESTS); i++)
        offer(completion, REQUESTS[i].name, REQUESTS[i].operand ? " " : "");
    for (int i = 0; referee && (label = referee_call(referee, i)); i++)
        offer(completion, label->name, "");
    for (int i = 0; referee && (label = referee_option(referee, i)); i++)
        offer(completion, label->name, " ");
}

void requests_complete(void *context, const char *typed, Arena *arena, Names *lines) {
    Completion completion = {context, arena, lines, "", typed};
    offer_first_words(&completion);
    offer_moves(&completion);
    for (int i = 0, count = lines->count; i < count; i++) {
        const char *lead = lines->items[i];
        size_t length = strlen(lead);
        if (length == 0 || lead[length - 1] != ' ' || strncmp(typed, lead, length) != 0)
            continue;
        completion.lead = lead;
        completion.word = typed + length;
        lines->items[i] = "";
        Operand operand = i < COUNT_OF(REQUESTS) ? REQUESTS[i].operand : TAKES_MOVE;
        if (operand == TAKES_MOVE)
            offer_moves(&completion);
        else if (operand == TAKES_FILE)
            offer_files(&completion);
        else
            offer_men(&completion, operand);
    }
}
