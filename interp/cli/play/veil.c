#include "cli/play/table.h"

#include "tools/prose.h"

#include <inttypes.h>
#include <string.h>

bool veil_open(Table *table) {
    if (!setting_get(table->session.rules->spec->root, "secrets"))
        return true;
    int plies = match_plies(table->session.match);
    table->veil = (Veil){
        .referee = referee_open(&table->session), .first_ply = plies, .seen = {plies, plies}};
    return table->veil.referee != NULL;
}

void veil_close(Veil *veil) {
    referee_close(veil->referee);
    text_free(&veil->inputs);
    text_free(&veil->told);
    *veil = (Veil){0};
}

bool veil_hear(Table *table, const char *input, Ruling *ruling) {
    Veil *veil = &table->veil;
    Side side = referee_turn(veil->referee);
    int seen = referee_public_plies(veil->referee);
    if (!referee_hear(veil->referee, input, ruling))
        return false;
    if (ruling->heard == HEARD_REFUSED)
        return true;
    if (side != veil->teller)
        text_clear(&veil->told);
    veil->teller = side;
    veil->seen[side] = seen;
    text_printf(&veil->inputs, "%s\n", input);
    if (*ruling->told) {
        size_t start = veil->told.length;
        text_printf(&veil->told, "On %s's turn: ", drawing_side_name(side));
        int column = (int)(veil->told.length - start);
        prose_paragraph(&veil->told, ruling->told, column, column, table->console->width);
    }
    return session_had_memory(&table->session, !veil->inputs.failed && !veil->told.failed);
}

bool veil_hear_all(Table *table, const char *inputs, int *refused_line) {
    Text line = {0};
    Ruling ruling = {0};
    bool sound = true;
    for (int number = 1; sound && *inputs; number++) {
        text_clear(&line);
        text_append_bytes(&line, inputs, strcspn(inputs, "\r\n"));
        inputs += strcspn(inputs, "\n");
        inputs += *inputs != '\0';
        sound = line.length == 0 || veil_hear(table, text_string(&line), &ruling);
        if (sound && ruling.heard == HEARD_REFUSED) {
            *refused_line = number;
            sound = false;
        }
    }
    text_free(&line);
    return sound;
}

void veil_answer(Table *table, const Ruling *ruling) {
    Side teller = table->veil.teller;
    table_note_turn(table, teller);
    if (table_is_shared(table) && !table_is_over(table) && table_turn(table) != teller) {
        veil_draw(table);
        return;
    }
    bool is_human = table->seating.players[teller] == PLAYER_HUMAN;
    if (*ruling->told && is_human)
        table_say(table, "%s", ruling->told);
    else if (*ruling->told)
        table_say(table, "On %s's turn: %s", drawing_side_name(teller), ruling->told);
    if (is_human || ruling->heard == HEARD_MOVE || table_is_over(table))
        veil_show(table);
}

// The referee cannot go back, so he hears the game again from its start.
bool veil_undo(Table *table) {
    Veil *veil = &table->veil;
    Text inputs = veil->inputs;
    if (inputs.length == 0)
        return false;
    int first_ply = veil->first_ply;
    veil->inputs = (Text){0};
    veil_close(veil);
    while (match_plies(table->session.match) > first_ply)
        match_undo(table->session.match);
    bool sound = veil_open(table);
    Ruling ruling;
    for (char *line = inputs.bytes, *end; sound && (end = strchr(line, '\n'))[1]; line = end + 1) {
        *end = '\0';
        sound = veil_hear(table, line, &ruling);
    }
    text_free(&inputs);
    return true;
}

// From the first move that was not yet public when he last acted.
static void show_latest_moves(Table *table, Side side) {
    const Referee *referee = table->veil.referee;
    int plies = referee_plies(referee), first = table->veil.seen[side];
    if (first == plies && plies > 0)
        first--;
    Text line = {0};
    text_append(&line, plies - first == 1 ? "Last move:" : "Latest moves:");
    for (int ply = first; ply < plies; ply++) {
        const char *move = referee_known_move(referee, side, ply);
        text_printf(&line, "%s %s's %s%s", ply > first ? "," : "",
                    drawing_side_name(referee_mover(referee, ply)), move ? move : "secret move",
                    move && ply >= referee_public_plies(referee) ? " (secret)" : "");
    }
    if (first < plies)
        prose_paragraph(&table->console->out, text_string(&line), 0, 0, table->console->width);
    table->console->out.failed |= line.failed;
    text_free(&line);
}

// Those that are still 0 or false are no news.
static void show_tallies(Table *table, Side side) {
    Text *out = &table->console->out;
    Tally tally;
    for (int i = 0; (tally = referee_tally(table->veil.referee, i)).state; i++) {
        if (tally.state->scope != PER_SIDE || tally.values[side] == 0)
            continue;
        text_printf(out, "%s's %s: ", drawing_side_name(side), tally.state->label.name);
        if (tally.state->type == TYPE_TRUTH)
            text_append(out, "yes\n");
        else
            text_printf(out, "%" PRId64 "\n", tally.values[side]);
    }
}

static void show_everything(Table *table) {
    Console *console = table->console;
    Text moves = {0};
    table_show_board(table, table_look(table));
    text_append(&moves, "All the moves: ");
    scene_spell_played(&table->session, &moves);
    if (match_plies(table->session.match) > 0)
        prose_paragraph(&console->out, text_string(&moves), 0, 0, console->width);
    console->out.failed |= moves.failed;
    text_free(&moves);
    show_tallies(table, WHITE);
    show_tallies(table, BLACK);
    table_show_result(table);
}

void veil_show(Table *table) {
    text_append(&table->console->out, "\n");
    if (table_is_over(table)) {
        show_everything(table);
        return;
    }
    table_show_board(table, table_look(table));
    show_latest_moves(table, table_viewer(table));
    show_tallies(table, table_viewer(table));
    table_show_offer(table);
}

static void clear_screen(Table *table) {
    console_clear(table->console);
    text_append(&table->console->out, text_string(&table->veil.told));
}

void veil_draw(Table *table) {
    if (!table_is_shared(table)) {
        veil_show(table);
        return;
    }
    clear_screen(table);
    table->veil.drawn = true;
}

void veil_lift(Table *table) {
    clear_screen(table);
    table->veil.drawn = false;
    veil_show(table);
}
