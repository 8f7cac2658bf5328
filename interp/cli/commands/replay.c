// `rookery replay`: checks a written game.
#include "cli/scene.h"
#include "tools/prose.h"
#include "tools/record.h"
#include "tools/variant.h"

#include <errno.h>
#include <string.h>

static const Option game_option = {
    "--game", "GAME", "A bundled name or a path. The default is the `Variant` tag, or `chess`."};
static const Option pgn_option = {"--pgn", NULL, "Write the games again, as clean PGN."};

enum { OPEN_GAMES = 8 }; // kept, so that a file of mixed variants does not load one for each game

typedef struct Table {
    Text variant; // the tag that it was opened for
    Text name;    // of its rules, as game_load takes it
    Text tag;     // that is written for it
    Session session;
} Table;

typedef struct Replay {
    Console *console;
    const Arguments *arguments;
    const char *path;
    Table tables[OPEN_GAMES];
    int tables_opened;
    Table *table;
    Session *session;
    PgnGame game, clean;
    long long number; // of the game in the file, from 1
    Playback playback;
    json_t *events; // of a game with secrets
    Text log;       // the same, for people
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

static bool note_ruling(void *context, Side side, const char *input, const Ruling *ruling) {
    Replay *replay = context;
    log_ruling(replay, side, input, ruling);
    bool noted = json_array_append_new(replay->events, text_to_json(ruling->event)) == 0;
    return session_had_memory(replay->session, noted && !replay->log.failed);
}

static Tally tally_at(const Replay *replay, int index) {
    return replay->playback.referee ? referee_tally(replay->playback.referee, index) : (Tally){0};
}

static json_t *value_to_json(const Tally *tally, Side side) {
    int64_t value = tally->values[side];
    return tally->state->type == TYPE_TRUTH ? json_boolean(value) : json_integer(value);
}

static bool add_tally(Replay *replay, json_t *object, const Tally *tally) {
    const Label *label = &tally->state->label;
    if (json_object_get(object, label->name)) {
        report_error(replay->session->diagnostics, "name-in-use", label->span,
                     "`--json` has its own use for `%s`, so this state needs another name.",
                     label->name);
        return false;
    }
    json_t *value = value_to_json(tally, WHITE);
    if (tally->state->scope == PER_SIDE)
        value = json_pack("[oo]", value, value_to_json(tally, BLACK));
    return session_had_memory(replay->session,
                              json_object_set_new(object, label->name, value) == 0);
}

// A secret state may have one of these names, and then keeps it.
static void add_origin(const Replay *replay, json_t *object) {
    json_t *tags = json_object();
    for (int i = 0; i < replay->game.tags.count; i++)
        json_object_set_new(tags, replay->game.tags.items[i].name,
                            text_to_json(replay->game.tags.items[i].value));
    json_object_update_missing_new(object,
                                   json_pack("{sI si so}", "game", (json_int_t)replay->number,
                                             "line", replay->game.origin.line, "tags", tags));
}

static bool write_json(Replay *replay, const char *fen) {
    Outcome outcome = replay->playback.outcome;
    json_t *object = json_pack("{so ss so si ss* sO*}", "fen", text_to_json(fen), "result",
                               replay->playback.score, "reason",
                               text_to_json(outcome.end ? outcome.end->label.name : NULL), "plies",
                               match_plies(replay->session->match), "stated",
                               replay->playback.stated, "events", replay->events);
    Tally tally;
    for (int i = 0; (tally = tally_at(replay, i)).state; i++) {
        if (!add_tally(replay, object, &tally)) {
            json_decref(object);
            return false;
        }
    }
    if (replay->game.tags.count > 0 || replay->number > 1)
        add_origin(replay, object);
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

static void write_heading(const Replay *replay, Text *out) {
    const PgnTag *white = pgn_tag(&replay->game, "White"), *black = pgn_tag(&replay->game, "Black");
    Text line = {0};
    text_printf(&line, "Game %lld, line %d: %s", replay->number, replay->game.origin.line,
                replay->session->rules->name);
    if (white && black && (strcmp(white->value, "?") != 0 || strcmp(black->value, "?") != 0))
        text_printf(&line, ", %s against %s", white->value, black->value);
    text_append(out, replay->number > 1 ? "\n" : "");
    text_append_safely(out, text_string(&line));
    text_append(out, "\n\n");
    text_free(&line);
}

static void write_text(Replay *replay, const char *fen) {
    Text *out = &replay->console->out;
    if (replay->game.tags.count > 0 || replay->number > 1)
        write_heading(replay, out);
    if (replay->log.length)
        text_printf(out, "%s\n", text_string(&replay->log));
    scene_write_board(replay->session, replay->console);
    text_append_safely(out, fen);
    int plies = match_plies(replay->session->match);
    text_printf(out, "\n%d %s played.\n", plies, plies == 1 ? "ply" : "plies");
    Tally tally;
    for (int i = 0; (tally = tally_at(replay, i)).state; i++)
        write_tally(&tally, out);
    Outcome outcome = replay->playback.outcome;
    if (outcome.end)
        scene_write_result(outcome, replay->console);
    else
        text_printf(out, "%s to move.\n",
                    drawing_side_name((Side)match_position(replay->session->match)->turn));
    if (!outcome.end && replay->playback.stated && strcmp(replay->playback.stated, "*") != 0)
        text_printf(out, "The file gives %s, though no rule has ended the game.\n",
                    replay->playback.stated);
}

static void close_table(Table *table) {
    text_free(&table->variant);
    text_free(&table->name);
    text_free(&table->tag);
    session_close(&table->session);
}

static bool open_table(Replay *replay, Table *table, const char *variant) {
    const char *given = option_value(replay->arguments, &game_option);
    Session *session = &table->session;
    if (given)
        text_append(&table->name, given);
    else if (!variant_find(&replay->game, replay->path, &table->name,
                           &replay->console->diagnostics))
        return false;
    if (!scene_open(session, replay->console, text_string(&table->name), replay->arguments))
        return false;
    position_copy(session->rules, session->setup, match_position(session->match));
    text_append(&table->variant, variant);
    variant_write_tag(text_string(&table->name), session->rules, &table->tag);
    return session_had_memory(session, !table->variant.failed && !table->tag.failed);
}

// Opens the rules of the game that was last read.
static bool choose_table(Replay *replay) {
    const PgnTag *tag = pgn_tag(&replay->game, "Variant");
    const char *variant = tag && !option_value(replay->arguments, &game_option) ? tag->value : "";
    for (Table *table = replay->tables; table < replay->tables + OPEN_GAMES; table++) {
        replay->table = table;
        replay->session = &table->session;
        if (table->session.match && strcmp(text_string(&table->variant), variant) == 0)
            return true;
    }
    replay->table = &replay->tables[replay->tables_opened % OPEN_GAMES];
    replay->session = &replay->table->session;
    close_table(replay->table);
    if (!open_table(replay, replay->table, variant)) {
        close_table(replay->table);
        return false;
    }
    replay->tables_opened++;
    return true;
}

static bool write_game(Replay *replay) {
    if (replay->playback.clean) {
        const Text *tag = &replay->table->tag;
        pgn_set_tag(&replay->clean, "Variant", tag->length ? text_string(tag) : NULL);
        pgn_write(&replay->clean, &replay->console->out);
        return true;
    }
    Text fen = {0};
    bool done = session_fen(replay->session, &fen);
    if (done && option_value(replay->arguments, &json_option))
        done = write_json(replay, text_string(&fen));
    else if (done)
        write_text(replay, text_string(&fen));
    text_free(&fen);
    return done;
}

static void warn_of_two_starts(const Replay *replay) {
    const PgnTag *fen = pgn_tag(&replay->game, "FEN");
    Diagnostics *all = &replay->console->diagnostics;
    int listed = all->list.count;
    if (fen && (option_value(replay->arguments, &fen_option) ||
                option_value(replay->arguments, &start_option) ||
                option_value(replay->arguments, &seed_option)))
        report_warning(all, "bad-start", pgn_span(&replay->game, fen->start, fen->end),
                       "This game starts from its own FEN, not as the command line says.");
    pgn_place_diagnostics(&replay->game, all, listed);
}

static bool replay_game(Replay *replay, bool holds_inputs) {
    if (!choose_table(replay))
        return false;
    warn_of_two_starts(replay);
    replay->playback = (Playback){
        .clean = option_value(replay->arguments, &pgn_option) ? &replay->clean : NULL,
        .listener = note_ruling,
        .context = replay,
    };
    replay->events = replay->session->rules->secrets ? json_array() : NULL;
    bool played = holds_inputs
                      ? record_hear(replay->session, replay->game.source.text, &replay->playback)
                      : record_play(replay->session, &replay->game, &replay->playback);
    bool done = played && write_game(replay);
    text_clear(&replay->log);
    json_decref(replay->events);
    referee_close(replay->playback.referee);
    return done;
}

static void warn_of_no_moves(const Replay *replay) {
    report_warning(&replay->console->diagnostics, "empty-file", (Span){0}, "`%s` holds no moves.",
                   replay->path ? replay->path : "standard input");
}

static bool replay_inputs(Replay *replay, PgnReader *reader) {
    if (pgn_read_plain(reader, &replay->game, &replay->console->diagnostics) != PGN_GAME)
        return false;
    const char *text = replay->game.source.text;
    if (!text[strspn(text, " \t\n")])
        warn_of_no_moves(replay);
    return replay_game(replay, true);
}

static bool replay_all(Replay *replay, PgnReader *reader) {
    bool has_tags = pgn_has_tags(reader), all_good = true;
    if ((!has_tags || option_value(replay->arguments, &game_option)) && !choose_table(replay))
        return false;
    if (!has_tags && replay->session->rules->secrets)
        return replay_inputs(replay, reader);
    PgnStatus status = PGN_GAME;
    while ((status = pgn_read(reader, &replay->game, &replay->console->diagnostics)) != PGN_END) {
        replay->number++;
        all_good &= status == PGN_GAME && replay_game(replay, false);
        if (!console_flush(replay->console))
            return false;
    }
    if (replay->number > 0)
        return all_good;
    warn_of_no_moves(replay);
    return option_value(replay->arguments, &pgn_option) || replay_game(replay, false);
}

static bool replay_file(Replay *replay) {
    Diagnostics *all = &replay->console->diagnostics;
    FILE *file = replay->path ? fopen(replay->path, "rb") : stdin;
    PgnReader *reader =
        file ? pgn_open_file(replay->path ? replay->path : "standard input", file) : NULL;
    if (!reader)
        report_error(all, "unreadable-file", (Span){0}, "Cannot read `%s`: %s.",
                     replay->arguments->operands[0],
                     errno == ENOENT ? "there is no such file" : strerror(errno));
    bool done = reader && replay_all(replay, reader);
    pgn_close(reader);
    if (file && replay->path)
        (void)fclose(file);
    return done;
}

static Status run(Console *console, const Arguments *arguments) {
    if (option_value(arguments, &json_option) && option_value(arguments, &pgn_option)) {
        report_error(&console->diagnostics, "usage", (Span){0},
                     "`--json` and `--pgn` each say what to write, so give only one.");
        return STATUS_USAGE;
    }
    const char *path = arguments->operands[0];
    Replay replay = {
        .console = console, .arguments = arguments, .path = strcmp(path, "-") == 0 ? NULL : path};
    bool done = replay_file(&replay);
    for (int i = 0; i < OPEN_GAMES; i++)
        close_table(&replay.tables[i]);
    text_free(&replay.log);
    pgn_free(&replay.game);
    pgn_free(&replay.clean);
    return done ? STATUS_SUCCESS : STATUS_FAILURE;
}

const Command replay_command = {
    .name = "replay",
    .purpose = PURPOSE_PLAY,
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .options = {&game_option, FIRST_POSITION_OPTIONS, &json_option, &pgn_option},
    .summary = "Check written games, and show how they end.",
    .details =
        "FILE is PGN or a list of moves, or `-` for standard input. For a game with secrets, "
        "a file with no tags holds what the players typed, one input a line.",
    .example = "games.pgn --json",
    .run = run,
};
