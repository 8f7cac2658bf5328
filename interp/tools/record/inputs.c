// Writes down a game with secrets that may have begun anywhere.
#include "tools/record/parts.h"

#include <string.h>

static bool add_inputs(Session *session, Referee *referee, const char *inputs, PgnGame *game) {
    int number = record_first_number(session);
    while (*(inputs += strspn(inputs, "\n"))) {
        size_t length = strcspn(inputs, "\n");
        const char *input = arena_strndup(&game->arena, inputs, length);
        int ply = match_plies(session->match);
        Ruling ruling;
        inputs += length;
        if (!referee_hear(referee, input, &ruling))
            return false;
        record_add_input(ruling.heard == HEARD_MOVE ? RECORD_TYPED : RECORD_SAID, input, game);
        if (ruling.heard != HEARD_MOVE)
            continue;
        if (!record_add_move(session, ply, number, game))
            return false;
        number = record_next_number(session, ply, number);
    }
    game->result = outcome_score(referee_outcome(referee));
    return true;
}

bool record_of_inputs(const Session *session, int first_ply, const char *inputs, PgnGame *game) {
    pgn_free(game);
    Session again = *session;
    again.match = match_new(session->runner, match_position_at(session->match, first_ply));
    bool begun = session_had_memory(&again, again.match != NULL) && record_add_start(&again, game);
    Referee *referee = begun ? referee_open(&again) : NULL;
    bool written = referee && add_inputs(&again, referee, inputs, game);
    referee_close(referee);
    match_free(again.match);
    return written;
}
