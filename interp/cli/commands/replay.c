// `rookery replay`: checks a written game.
#include "cli/scene.h"
#include "load/library.h"
#include "tools/prose.h"
#include "tools/record.h"
#include "tools/referee.h"

#include <string.h>
#include <unistd.h>

static const Option game_option = {"--game", "GAME",
                                   "A bundled name or a path. The default is `chess`."};

typedef struct Replay {
    Console *console;
    Session session;
    Referee *referee;
    const char *stated; // the result that the file gives, or NULL
    json_t *events;     // of a game with secrets
    Text log;           // the same, for people
} Replay;

static void log_ruling(Replay *replay, Side side, const char *input, const Ruling *ruling) {
    const Diagnostics *reason = ruling->reason;
    const char *words = reason->list.count ? reason->list.items[0]->message : ruling->told;
    Text line = {0};
    text_printf(&line, "%s %s: %s.%s%s", drawing_side_name(side), input, ruling->event,
                *words ? " " : "", words);
    prose_paragraph(&replay->log, text_string(&line), 0, 0, replay->console->width);
    replay->log.failed |= line.failed;
    text_free(&line);
}

static bool hear(Replay *replay, const char *input) {
    Side side = referee_turn(replay->referee);
    Ruling ruling;
    if (!referee_hear(replay->referee, input, &ruling))
        return false;
    log_ruling(replay, side, input, &ruling);
    bool noted = json_array_append_new(replay->events, console_json_text(ruling.event)) == 0;
    return session_had_memory(&replay->session, noted && !replay->log.failed);
}

static bool hear_lines(Replay *replay, Arena *arena, const Source *record) {
    replay->events = json_array();
    for (const char *line = record->text; *(line += strspn(line, " \t\n"));) {
        size_t length = strcspn(line, "\n");
        if (!hear(replay, arena_strndup(arena, line, length)))
            return false;
        line += length;
    }
    return true;
}

static bool play_file(Replay *replay, Arena *arena, const char *path) {
    Session *session = &replay->session;
    Diagnostics *all = session->diagnostics;
    const Source *record =
        strcmp(path, "-") == 0
            ? library_read_stream(arena, STDIN_FILENO, "standard input", MAX_RECORD_BYTES, all)
            : library_read_file(arena, path, MAX_RECORD_BYTES, (Span){0}, all);
    if (record && !record->text[strspn(record->text, " \t\n")])
        report_warning(all, "empty-file", (Span){0}, "`%s` holds no moves.", record->name);
    bool has_secrets = session->rules->secrets != NULL;
    if (!record || (!has_secrets && !record_play(session, record, &replay->stated)))
        return false;
    replay->referee = referee_open(session);
    return replay->referee && (!has_secrets || hear_lines(replay, arena, record));
}

static json_t *value_to_json(const Tally *tally, Side side) {
    int64_t value = tally->values[side];
    return tally->state->type == TYPE_TRUTH ? json_boolean(value) : json_integer(value);
}

static bool add_tally(Replay *replay, json_t *object, const Tally *tally) {
    const Label *label = &tally->state->label;
    if (json_object_get(object, label->name)) {
        report_error(replay->session.diagnostics, "name-in-use", label->span,
                     "`--json` has its own use for `%s`, so this state needs another name.",
                     label->name);
        return false;
    }
    json_t *value = value_to_json(tally, WHITE);
    if (tally->state->scope == PER_SIDE)
        value = json_pack("[oo]", value, value_to_json(tally, BLACK));
    return session_had_memory(&replay->session,
                              json_object_set_new(object, label->name, value) == 0);
}

static bool write_json(Replay *replay, const char *fen) {
    Outcome outcome = referee_outcome(replay->referee);
    json_t *object = json_pack(
        "{so ss so si ss* sO*}", "fen", console_json_text(fen), "result", outcome_score(outcome),
        "reason", console_json_text(outcome.end ? outcome.end->label.name : NULL), "plies",
        referee_plies(replay->referee), "stated", replay->stated, "events", replay->events);
    Tally tally;
    for (int i = 0; (tally = referee_tally(replay->referee, i)).state; i++) {
        if (!add_tally(replay, object, &tally)) {
            json_decref(object);
            return false;
        }
    }
    console_add_json(replay->console, object);
    return true;
}

static void write_value(const Tally *tally, Side side, Text *out) {
    if (tally->state->type == TYPE_TRUTH)
        text_append(out, tally->values[side] ? "yes" : "no");
    else
        text_printf(out, "%lld", (long long)tally->values[side]);
}

static void write_tally(const Tally *tally, Text *out) {
    bool per_side = tally->state->scope == PER_SIDE;
    text_printf(out, "%s: %s", tally->state->label.name, per_side ? "White " : "");
    write_value(tally, WHITE, out);
    if (per_side) {
        text_append(out, ", Black ");
        write_value(tally, BLACK, out);
    }
    text_append(out, "\n");
}

static void write_text(Replay *replay, const char *fen) {
    Text *out = &replay->console->out;
    if (replay->log.length)
        text_printf(out, "%s\n", text_string(&replay->log));
    scene_write_board(&replay->session, replay->console);
    text_append_safely(out, fen);
    int plies = referee_plies(replay->referee);
    text_printf(out, "\n%d %s played.\n", plies, plies == 1 ? "ply" : "plies");
    Tally tally;
    for (int i = 0; (tally = referee_tally(replay->referee, i)).state; i++)
        write_tally(&tally, out);
    Outcome outcome = referee_outcome(replay->referee);
    if (outcome.end)
        scene_write_result(outcome, replay->console);
    else
        text_printf(out, "%s to move.\n", drawing_side_name(referee_turn(replay->referee)));
    if (!outcome.end && replay->stated && strcmp(replay->stated, "*") != 0)
        text_printf(out, "The file gives %s, though no rule has ended the game.\n", replay->stated);
}

static Status run(Console *console, const Arguments *arguments) {
    const char *game = option_value(arguments, &game_option);
    Replay replay = {.console = console};
    Arena arena = {0};
    Text fen = {0};
    bool done = scene_open(&replay.session, console, game ? game : "chess", arguments) &&
                play_file(&replay, &arena, arguments->operands[0]) &&
                session_fen(&replay.session, &fen);
    if (done && option_value(arguments, &json_option))
        done = write_json(&replay, text_string(&fen));
    else if (done)
        write_text(&replay, text_string(&fen));
    text_free(&fen);
    text_free(&replay.log);
    json_decref(replay.events);
    referee_close(replay.referee);
    session_close(&replay.session);
    arena_free(&arena);
    return done ? STATUS_SUCCESS : STATUS_FAILURE;
}

const Command replay_command = {
    .name = "replay",
    .purpose = PURPOSE_PLAY,
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .options = {&game_option, FIRST_POSITION_OPTIONS, &json_option},
    .summary = "Check a written game, and show how it ends.",
    .details = "FILE is a list of moves, or `-` for standard input. For a game with secrets, it "
               "holds what the players typed, one input a line.",
    .example = "game.txt --game chess",
    .run = run,
};
