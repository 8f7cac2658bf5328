// Plays a lobby's game.
#include "tools/lobby/bout.h"

#include "base/random.h"
#include "tools/drawing.h"
#include "tools/record.h"
#include "tools/variant.h"

#include <stdlib.h>
#include <string.h>

Edition *edition_new(Game *game, Diagnostics *diagnostics) {
    Edition *edition = game ? malloc(sizeof *edition) : NULL;
    if (edition) {
        edition->game = game;
        atomic_init(&edition->users, 1);
    } else if (game) {
        report_error(diagnostics, "out-of-memory", (Span){0}, "Memory ran out.");
        game_free(game);
    }
    return edition;
}

Edition *edition_share(Edition *edition) {
    edition->users++;
    return edition;
}

void edition_release(Edition *edition) {
    if (!edition || --edition->users > 0)
        return;
    game_free(edition->game);
    free(edition);
}

static void rest(Stage *stage) {
    for (Side side = WHITE; side <= BLACK; side++) {
        opponent_free(stage->opponents[side]);
        stage->opponents[side] = NULL;
    }
}

void bout_rest(Bout *bout) {
    rest(bout->stage);
}

static void free_stage(Stage *stage) {
    if (!stage)
        return;
    rest(stage);
    referee_close(stage->referee);
    stage->session.game = NULL; // the edition's
    session_close(&stage->session);
    edition_release(stage->edition);
    free(stage);
}

static bool reach_opening(Bout *bout, Stage *stage) {
    const Opening *opening = &bout->opening;
    Session *session = &stage->session;
    if (!session_open(session, stage->edition->game, PATH_COMPILED, &bout->diagnostics) ||
        (session->rules->has_chance && !session_choose_seed(session, opening->seed)) ||
        (opening->start >= 0 &&
         !session_choose_start(session, (uint64_t)opening->start, (Span){0})) ||
        !session_reach(session, opening->fen, NULL))
        return false;
    // The rules may have changed since these moves were checked. Then no input can follow them.
    Diagnostics unheard = {0};
    if (opening->moves)
        spell_play_text(session->match, opening->moves, &unheard);
    diagnostics_free(&unheard);
    stage->first_ply = match_plies(session->match);
    stage->referee = referee_open(session);
    return stage->referee != NULL;
}

// What is told of it is told anew, as other rules may tell less.
static bool hear_again(Stage *stage, Input *input) {
    Ruling ruling;
    if (input->ply != referee_plies(stage->referee) ||
        input->side != referee_turn(stage->referee) ||
        !referee_hear(stage->referee, input->text, &ruling) || ruling.heard != input->heard)
        return false;
    char *told = strdup(ruling.told);
    if (told) {
        free(input->told);
        input->told = told;
    }
    return session_had_memory(&stage->session, told != NULL);
}

bool bout_stage(Bout *bout, Edition *edition, int count) {
    Stage *stage = calloc(1, sizeof *stage);
    if (!stage) {
        report_error(&bout->diagnostics, "out-of-memory", (Span){0}, "Memory ran out.");
        return false;
    }
    stage->edition = edition_share(edition);
    if (!reach_opening(bout, stage)) {
        free_stage(stage);
        return false;
    }
    while (stage->heard < count && hear_again(stage, &bout->inputs[stage->heard]))
        stage->heard++;
    if (stage->heard < count) {
        // The input that went otherwise may have left its mark.
        count = stage->heard;
        free_stage(stage);
        return bout_stage(bout, edition, count);
    }
    free_stage(bout->stage);
    bout->stage = stage;
    bout->changes++;
    return true;
}

static void keep_inputs(Bout *bout, int count) {
    while (bout->input_count > count) {
        Input *input = &bout->inputs[--bout->input_count];
        free(input->text);
        free(input->told);
    }
}

void bout_free(Bout *bout) {
    if (!bout)
        return;
    free_stage(bout->stage);
    keep_inputs(bout, 0);
    free(bout->inputs);
    free(bout->fen);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        json_decref(bout->seats[seat].state);
    json_decref(bout->reload);
    diagnostics_free(&bout->diagnostics);
    free(bout);
}

Outcome bout_outcome(const Bout *bout) {
    Outcome outcome = referee_outcome(bout->stage->referee);
    return outcome.end ? outcome : (Outcome){NULL, side_other(bout->resigner)};
}

const char *bout_score(const Bout *bout) {
    Outcome outcome = bout_outcome(bout);
    if (outcome.end || outcome.winner == NOBODY)
        return outcome_score(outcome);
    return record_score_of_parting(bout->resigner);
}

bool bout_is_over(const Bout *bout) {
    return bout->resigner != NOBODY || referee_outcome(bout->stage->referee).end;
}

bool bout_is_veiled(const Bout *bout) {
    return bout->stage->session.rules->secrets && !bout_is_over(bout);
}

bool bout_seat_plays(const Bout *bout, int seat, Side side) {
    return !bout->is_computer[side] && (seat == SEAT_SCREEN || seat == (int)side);
}

bool bout_seat_is_to_move(const Bout *bout, int seat) {
    return !bout_is_over(bout) && bout_seat_plays(bout, seat, referee_turn(bout->stage->referee));
}

Side bout_viewer(const Bout *bout, int seat) {
    Side turn = referee_turn(bout->stage->referee);
    if (!bout_is_veiled(bout))
        return NOBODY;
    if (bout_seat_plays(bout, seat, turn))
        return turn;
    return bout_seat_plays(bout, seat, side_other(turn)) ? side_other(turn) : NOBODY;
}

Session *bout_view(const Bout *bout, int seat) {
    Side viewer = bout_viewer(bout, seat);
    return viewer == NOBODY ? &bout->stage->session : referee_view(bout->stage->referee, viewer);
}

// What a player has seen cannot be taken back, so a game with secrets has no undo.
int bout_undo_point(const Bout *bout, int seat) {
    if (bout->stage->session.rules->secrets)
        return -1;
    int count = bout->stage->heard;
    if (bout->resigner != NOBODY)
        return bout_seat_plays(bout, seat, bout->resigner) ? count : -1;
    while (count > 0 && !bout_seat_plays(bout, seat, bout->inputs[count - 1].side))
        count--;
    return count - 1;
}

bool bout_undo(Bout *bout, int seat) {
    if (!bout_stage(bout, bout->stage->edition, bout_undo_point(bout, seat)))
        return false;
    keep_inputs(bout, bout->stage->heard);
    bout->resigner = NOBODY;
    return true;
}

void bout_resign(Bout *bout, Side side) {
    bout->resigner = side;
    bout->changes++;
}

// An open move is noted in UCI form, which a change to the rules is least likely to alter.
static bool note(Bout *bout, Input input, const char *typed, const char *told) {
    Session *session = &bout->stage->session;
    Text text = {0};
    if (session->rules->secrets)
        text_append(&text, typed);
    else
        spell_uci(session->runner, match_position_at(session->match, input.ply),
                  match_move_at(session->match, input.ply), &text);
    input.text = text.failed ? NULL : strdup(text_string(&text));
    input.told = strdup(told);
    text_free(&text);
    keep_inputs(bout, bout->stage->heard);
    Input *inputs = realloc(bout->inputs, sizeof input * (size_t)(bout->input_count + 1));
    if (inputs)
        bout->inputs = inputs;
    if (!inputs || !input.text || !input.told) {
        free(input.text);
        free(input.told);
        return session_had_memory(session, false);
    }
    inputs[bout->input_count++] = input;
    bout->stage->heard++;
    bout->changes++;
    return true;
}

bool bout_hear(Bout *bout, const char *input, Ruling *ruling) {
    Stage *stage = bout->stage;
    Input heard = {.side = referee_turn(stage->referee), .ply = referee_plies(stage->referee)};
    if (referee_hear(stage->referee, input, ruling)) {
        heard.heard = ruling->heard;
        if (ruling->heard == HEARD_REFUSED || note(bout, heard, input, ruling->told))
            return true;
    }
    bout_stage(bout, stage->edition, stage->heard);
    return false;
}

static bool must_stop(void *context) {
    const Bout *bout = context;
    return *bout->hurried;
}

static bool choose(Bout *bout, Opponent *opponent, const Effort *effort, Text *out) {
    Session *session = &bout->stage->session;
    if (session->rules->secrets) {
        const char *input = opponent_input(opponent, bout->stage->referee, effort);
        text_append(out, input ? input : "");
        return input && session_had_memory(session, !out->failed);
    }
    Finding finding;
    if (!opponent_move(opponent, session, effort, &finding))
        return false;
    if (finding.length > 0)
        spell_uci(session->runner, match_position(session->match), &finding.line[0], out);
    return session_sound(session) && session_had_memory(session, !out->failed);
}

// Each try after a refusal has half the time of the one before.
bool bout_think(Bout *bout) {
    Stage *stage = bout->stage;
    Side side = referee_turn(stage->referee);
    if (!stage->opponents[side])
        stage->opponents[side] =
            opponent_new(&stage->session, PLAYING_BY_SEARCH, random_mix(bout->opening.seed) + side);
    Effort effort = {.level = bout->level,
                     .milliseconds = LOBBY_THOUGHT_MILLISECONDS,
                     .stop = must_stop,
                     .context = bout};
    Ruling ruling = {.heard = HEARD_REFUSED};
    Text input = {0};
    bool sound = stage->opponents[side] != NULL;
    while (sound && ruling.heard == HEARD_REFUSED) {
        text_clear(&input);
        sound = choose(bout, stage->opponents[side], &effort, &input);
        if (!sound || must_stop(bout))
            break;
        if (input.length == 0) {
            bout_resign(bout, side);
            break;
        }
        sound = bout_hear(bout, text_string(&input), &ruling);
        if (sound && !stage->session.rules->secrets)
            break;
        if (sound)
            opponent_learn(stage->opponents[side], &ruling);
        effort.milliseconds = (effort.milliseconds + 1) / 2;
    }
    text_free(&input);
    return sound;
}

static void add_tags(const Bout *bout, PgnGame *game) {
    record_date_today(game);
    Text variant = {0};
    variant_write_tag(bout->name, bout->stage->session.rules, &variant);
    pgn_set_tag(game, "Variant", variant.length ? text_string(&variant) : NULL);
    text_free(&variant);
    for (Side side = WHITE; side <= BLACK; side++)
        if (bout->is_computer[side])
            pgn_set_tag(game, drawing_side_name(side),
                        arena_printf(&game->arena, "Rookery (computer, level %d)", bout->level));
    game->result = bout_score(bout);
}

bool bout_write_pgn(Bout *bout, Text *out) {
    Session *session = &bout->stage->session;
    PgnGame game = {0};
    Text inputs = {0};
    for (int i = 0; i < bout->stage->heard; i++)
        text_printf(&inputs, "%s\n", bout->inputs[i].text);
    bool written = session->rules->secrets ? record_of_inputs(session, bout->stage->first_ply,
                                                              text_string(&inputs), &game)
                                           : record_of_match(session, &game);
    if (written) {
        add_tags(bout, &game);
        pgn_write(&game, out);
    }
    written = written && session_had_memory(session, !inputs.failed && !out->failed);
    text_free(&inputs);
    pgn_free(&game);
    return written;
}
