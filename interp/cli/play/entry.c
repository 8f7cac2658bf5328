// A line that is no command: a move, several moves, or a call.
#include "cli/play/requests.h"
#include "tools/examples/spellable.h"
#include "tools/prose.h"
#include "tools/why.h"

#include <stdlib.h>
#include <string.h>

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
    requests_suggest(table, typed,
                     report_error(table->session.diagnostics, "unknown-move", (Span){0},
                                  "`%s` is neither a move nor a command.", typed));
    return true;
}

// For a move that no action offers, what stands in its way says more than a list of other moves.
static void refuse_unknown(Table *table, const Diagnostic *refusal, const char *typed) {
    Diagnostics unheard = {0};
    Session view = *table_view(table);
    view.diagnostics = &unheard;
    Why why = {0};
    if (why_move(&view, typed, &why) && why.verdict != WHY_LEGAL) {
        write_sentence(table->console, refusal->message);
        write_sentence(table->console, why.sentence);
    } else {
        write_refusal(table->console, refusal);
    }
    why_free(&why);
    diagnostics_free(&unheard);
}

static void refuse(Table *table, const Reading *reading, const char *typed) {
    Match *match = table->session.match;
    if (reading->verdict != VERDICT_UNKNOWN) {
        spell_report(match, reading, typed, (Span){0}, table->session.diagnostics);
    } else if (!refuse_stray_word(table, typed)) {
        Diagnostics reason = {0};
        spell_report(match, reading, typed, (Span){0}, &reason);
        if (reason.list.count > 0)
            refuse_unknown(table, reason.list.items[0], typed);
        diagnostics_free(&reason);
    }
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
    if (strcmp(refusal->code, "unknown-move") != 0)
        write_refusal(table->console, refusal);
    else if (!refuse_stray_word(table, typed))
        refuse_unknown(table, refusal, typed);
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
    while (played < count && !table_is_over(table) && table_play(table, &moves[played]))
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
    else if (table_play(table, &reading.move))
        table_show(table);
}

void entry_try(Table *table, const char *typed) {
    if (table_is_over(table))
        text_append(&table->console->out, "The game is over. Type undo, quit or help.\n");
    else if (table->veil.referee)
        tell_referee(table, typed);
    else
        play_openly(table, typed);
    answer_refusal(table->console);
}
