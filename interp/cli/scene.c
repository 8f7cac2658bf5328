#include "cli/scene.h"

#include "cli/start.h"
#include "tools/prose.h"

#include <stdlib.h>
#include <string.h>

bool scene_open(Session *session, Console *console, const char *game, const Arguments *arguments) {
    return scene_open_game(session, console, game_load(game, &console->diagnostics), arguments);
}

bool scene_open_game(Session *session, Console *console, Game *game, const Arguments *arguments) {
    Diagnostics *all = &console->diagnostics;
    Path path = option_value(arguments, &reference_option) ? PATH_REFERENCE : PATH_COMPILED;
    return session_open(session, game, path, all) && start_choose(session, arguments) &&
           session_reach(session, option_value(arguments, &fen_option),
                         option_value(arguments, &moves_option)) &&
           start_check_seed(session, arguments);
}

void scene_write_board(const Session *session, Console *console) {
    Look look = console->look;
    look.marked = session_last_squares(session);
    look.unseen = session->unseen;
    drawing_write(session->rules, match_position(session->match), &look, &console->out);
    text_append(&console->out, "\n");
}

void scene_write_result(Outcome outcome, Console *console) {
    Text line = {0};
    if (outcome.winner == NOBODY)
        text_printf(&line, "%s: drawn", outcome_score(outcome));
    else
        text_printf(&line, "%s: %s wins", outcome_score(outcome),
                    drawing_side_name(outcome.winner));
    text_printf(&line, " by %s. %s", outcome.end->label.name, outcome.end->label.says);
    prose_paragraph(&console->out, text_string(&line), 0, 0, console->width);
    console->out.failed |= line.failed;
    text_free(&line);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void scene_write_moves(const Spelt *moves, int count, Console *console) {
    text_printf(&console->out, "%d legal move%s%s\n", count, count == 1 ? "" : "s",
                count ? ":" : ".");
    const char **names = calloc((size_t)count + 1, sizeof(const char *));
    if (!names) {
        console->out.failed = true;
        return;
    }
    for (int i = 0; i < count; i++)
        names[i] = moves[i].san;
    qsort(names, (size_t)count, sizeof(const char *), compare_texts);
    prose_columns(&console->out, names, count, console->width);
    free(names);
}

void scene_spell_played(Session *session, Text *out) {
    Text move = {0};
    for (int ply = 0; ply < match_plies(session->match); ply++) {
        text_clear(&move);
        if (!session_spell_played(session, ply, &move) || strchr(text_string(&move), ' ')) {
            text_clear(&move);
            spell_uci(session->runner, match_position_at(session->match, ply),
                      match_move_at(session->match, ply), &move);
        }
        text_printf(out, "%s%s", ply ? " " : "", text_string(&move));
    }
    out->failed |= move.failed;
    text_free(&move);
}
