// `rookery play`: two people at one keyboard.
#include "cli/way_back.h"
#include "tools/prose.h"
#include "tools/spellable.h"

#include <ctype.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const Option white_option = {"--white", "human", "Who plays White."};
static const Option black_option = {"--black", "human", "Who plays Black."};
static const Option resume_option = {"--resume", "FILE",
                                     "Go on with a game with secrets that was saved there."};

#define DEFAULT_GAME "chess"

static void write_sentence(Console *console, const char *text) {
    prose_paragraph(&console->out, text, 0, 0, console->width);
}

static void write_refusal(Console *console, const Diagnostic *refusal) {
    write_sentence(console, refusal->message);
    if (refusal->hint)
        write_sentence(console, refusal->hint);
}

// A move that is not taken is part of the game, and no error: the player gets plain sentences.
// Anything else that has been reported stays an error.
static void answer_refusal(Console *console) {
    static const char *const codes[] = {"unknown-move", "ambiguous-move", "incomplete-move",
                                        "illegal-move", "game-over"};
    Diagnostics *all = &console->diagnostics;
    for (int i = 0; i < COUNT_OF(codes) && all->list.count == 1; i++) {
        const Diagnostic *refusal = all->list.items[0];
        if (strcmp(refusal->code, codes[i]) != 0)
            continue;
        write_refusal(console, refusal);
        diagnostics_free(all);
    }
}

// Reports a line that looks like no move at all, and returns whether it is one.
static bool refuse_stray_word(Table *table, const char *typed) {
    if (strpbrk(typed, "0123456789") || spellable_move(table_view(table)->match, typed))
        return false;
    table_suggest(table, typed,
                  report_error(table->session.diagnostics, "unknown-move", (Span){0},
                               "`%s` is neither a move nor a command.", typed));
    return true;
}

static void refuse(Table *table, const Reading *reading, const char *typed) {
    if (reading->verdict != VERDICT_UNKNOWN || !refuse_stray_word(table, typed))
        spell_report(table->session.match, reading, typed, (Span){0}, table->session.diagnostics);
}

static void tell_referee(Table *table, const char *typed) {
    Ruling ruling;
    if (!veil_hear(table, typed, &ruling))
        return;
    if (ruling.heard != HEARD_REFUSED) {
        veil_answer(table, &ruling);
        return;
    }
    const Diagnostic *refusal = ruling.reason->list.items[0];
    if (strcmp(refusal->code, "unknown-move") != 0 || !refuse_stray_word(table, typed))
        write_refusal(table->console, refusal);
}

// A list of moves goes on through an advisory end, and a game at the table does not.
static void stop_at_first_end(Table *table, int first_ply) {
    Match *match = table->session.match;
    int count = match_plies(match) - first_ply;
    Move *moves = calloc((size_t)count, sizeof(Move));
    if (!moves) {
        session_had_memory(&table->session, false);
        return;
    }
    for (int i = count - 1; i >= 0; i--) {
        moves[i] = *match_move_at(match, first_ply + i);
        match_undo(match);
    }
    int played = 0;
    while (played < count && !table_is_over(table) && session_play(&table->session, &moves[played]))
        played++;
    if (played < count)
        text_append(&table->console->out, "The game ended before the last of those moves.\n");
    free(moves);
}

// Several moves on a line, as when a game is pasted in.
static void play_several(Table *table, const char *line) {
    int plies = match_plies(table->session.match);
    spell_play_text(table->session.match, line, table->session.diagnostics);
    if (match_plies(table->session.match) > plies) {
        stop_at_first_end(table, plies);
        table_show(table);
    } else if (table->session.diagnostics->errors == 0) {
        text_append(&table->console->out, "There is no move in that line.\n");
    }
}

static void play_openly(Table *table, const char *typed) {
    Session *session = &table->session;
    Reading reading = spell_read(session->match, typed);
    if (reading.verdict == VERDICT_UNKNOWN && strpbrk(typed, " \t."))
        play_several(table, typed);
    else if (reading.verdict != VERDICT_LEGAL)
        refuse(table, &reading, typed);
    else if (session_play(session, &reading.move))
        table_show(table);
}

static void try_move(Table *table, const char *typed) {
    if (table_is_over(table))
        text_append(&table->console->out, "The game is over. Type undo, quit or help.\n");
    else if (table->veil.referee)
        tell_referee(table, typed);
    else
        play_openly(table, typed);
    answer_refusal(table->console);
}

// Whoever types here may still be the player who has just moved, so no command may show anything.
static void await_player(Table *table, const char *line) {
    if (!*line)
        veil_lift(table);
    else if (strcasecmp(line, "quit") == 0)
        table->left = true;
    else
        text_append(&table->console->out, "Press Enter alone to go on, or type quit.\n");
}

static char *trim(char *line) {
    size_t length = strlen(line);
    while (length > 0 && isspace((unsigned char)line[length - 1]))
        line[--length] = '\0';
    return line + strspn(line, " \t");
}

// Returns false if the sitting cannot go on.
static bool prompt(Table *table) {
    Console *console = table->console;
    const char *asked = table_is_over(table) ? "Game over" : drawing_side_name(table_turn(table));
    if (!session_sound(&table->session) || console->diagnostics.errors > 0)
        return false;
    text_printf(&console->out, table->veil.drawn ? "Pass to %s, press Enter> " : "%s> ", asked);
    return console_flush(console);
}

static void converse(Table *table) {
    char *buffer = NULL;
    size_t capacity = 0;
    while (!table->left && prompt(table)) {
        if (getline(&buffer, &capacity, stdin) < 0) {
            text_append(&table->console->out, "\n");
            break;
        }
        const char *line = trim(buffer);
        // A terminal shows what is typed; without one, the output would not read as a dialogue.
        if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
            text_append_safely(&table->console->out, line);
            text_append(&table->console->out, "\n");
        }
        if (table->veil.drawn)
            await_player(table, line);
        else if (*line && !table_obey(table, line))
            try_move(table, line);
    }
    free(buffer);
}

static void interrupt_reading(int signal_number) {
    (void)signal_number;
}

// With no SA_RESTART, Ctrl-C makes the read fail, which ends the game as the end of input does.
// A second Ctrl-C stops the program, should it be busy.
static void catch_interrupt(void) {
    struct sigaction action = {.sa_handler = interrupt_reading, .sa_flags = (int)SA_RESETHAND};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
}

static bool check_player(const char *player, const char *option, Diagnostics *diagnostics) {
    if (!player || strcmp(player, "human") == 0)
        return true;
    report_error(diagnostics, "usage", (Span){0}, "`%s` can only be `human`, not `%s`.", option,
                 player);
    return false;
}

static void sit(Table *table) {
    Console *console = table->console;
    bool is_resumed = table->veil.inputs.length > 0 && !table_is_over(table);
    if (is_resumed)
        veil_draw(table);
    text_append_safely(&console->out, table->session.rules->name);
    text_append(&console->out, table->veil.referee
                                   ? ". Type a move, or: moves, rules, help, quit.\n"
                                   : ". Type a move, or: moves, rules, undo, help, quit.\n");
    if (!is_resumed)
        table_show(table);
    converse(table);
    if (table->veil.referee && !table_is_over(table))
        console_clear(console);
}

static Status run(Console *console, const Arguments *arguments) {
    if (!check_player(option_value(arguments, &white_option), "--white", &console->diagnostics) ||
        !check_player(option_value(arguments, &black_option), "--black", &console->diagnostics))
        return STATUS_USAGE;
    const char *game = arguments->operand_count ? arguments->operands[0] : DEFAULT_GAME;
    Table table = {.console = console};
    const char *saved = option_value(arguments, &resume_option);
    Arguments opening = *arguments;
    // Moves that are already written down were played with the default seed, or name their own.
    opening.wants_fresh_dice = !saved && !option_value(arguments, &moves_option);
    if (scene_open(&table.session, console, game, &opening) && veil_open(&table) &&
        (!saved || way_back_resume(&table, saved))) {
        catch_interrupt();
        sit(&table);
        way_back_write(&table, game, arguments);
    }
    veil_close(&table.veil);
    session_close(&table.session);
    return console->diagnostics.errors ? STATUS_FAILURE : STATUS_SUCCESS;
}

const Command play_command = {
    .name = "play",
    .purpose = PURPOSE_PLAY,
    .operands = "[GAME]",
    .most_operands = 1,
    .options = {POSITION_OPTIONS, &white_option, &black_option, &resume_option},
    .summary = "Play a game, with two people at one keyboard.",
    .details = "GAME is a bundled game's name, or the path of a rule file; the default "
               "is " DEFAULT_GAME ". Type help during the game for its commands.",
    .example = "my-variant.yaml",
    .run = run,
};
