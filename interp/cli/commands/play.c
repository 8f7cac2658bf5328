// `rookery play`: a game in the terminal. Its parts are in cli/play/.
#include "base/limits.h"
#include "cli/play/keeping.h"
#include "cli/play/menu.h"
#include "cli/play/sitting.h"
#include "cli/play/way_back.h"
#include "cli/start.h"

#include <unistd.h>

static const Option white_option = {"--white", "WHO",
                                    "Who plays White: human (the default), computer or random."};
static const Option black_option = {"--black", "WHO", "Who plays Black."};
static const Option level_option = {
    "--level", "N",
    "How well the computer plays, from 1 to 10. The default is 4, or 10 with --movetime."};
static const Option movetime_option = {"--movetime", "SECONDS",
                                       "The longest that the computer thinks about a move."};
static const Option clock_option = {"--clock", "5+3",
                                    "Minutes for each side, and seconds added for each turn."};
static const Option own_seed_option = {
    "--seed", "N",
    "Decides the dice, a random start, and the choices of a computer or random player."};
static const Option ascii_option = {"--ascii", NULL,
                                    "Draw the board in plain letters, without colour."};
static const Option resume_option = {"--resume", "FILE",
                                     "Go on with the game that was saved there."};

static bool refuse(const Option *option, const char *takes, const char *given, Diagnostics *all) {
    report_error(all, "usage", (Span){0}, "`%s` takes %s, not `%s`.", option->name, takes, given);
    return false;
}

static bool read_player(const Arguments *arguments, const Option *option, Player *player,
                        Diagnostics *all) {
    const char *name = option_value(arguments, option);
    *player = name ? seats_player_named(name) : PLAYER_HUMAN;
    return *player != PLAYER_COUNT || refuse(option, "`human`, `computer` or `random`", name, all);
}

static bool read_times(const Arguments *arguments, Seating *seating, Diagnostics *all) {
    const char *movetime = option_value(arguments, &movetime_option);
    const char *clock = option_value(arguments, &clock_option);
    const char *rest = movetime ? clocks_read_time(movetime, SECOND, &seating->movetime) : NULL;
    if (movetime && (!rest || *rest || seating->movetime == 0))
        return refuse(&movetime_option, "seconds, such as 2 or 0.5", movetime, all);
    return !clock || clocks_read(&seating->clocks, clock, MINUTE) ||
           refuse(&clock_option, "minutes and added seconds, such as 5+3", clock, all);
}

static bool read_seating(const Arguments *arguments, Seating *seating, Diagnostics *all) {
    int64_t level = 0;
    bool read = read_player(arguments, &white_option, &seating->players[WHITE], all) &&
                read_player(arguments, &black_option, &seating->players[BLACK], all) &&
                option_number(arguments, &level_option, 1, MAX_LEVEL, &level, all) &&
                read_times(arguments, seating, all);
    seating->level = (int)level;
    seating->seed = start_given_or_fresh_seed(arguments);
    return read;
}

static bool gives_position(const Arguments *arguments) {
    return option_value(arguments, &fen_option) || option_value(arguments, &start_option) ||
           option_value(arguments, &moves_option);
}

// Takes over the game, whose name is on the table.
static bool open_game(Table *table, Game *game, const Arguments *arguments) {
    Arguments opening = *arguments;
    // Moves that are already written down were played with the default seed, or name their own.
    opening.wants_fresh_dice =
        !option_value(arguments, &resume_option) && !option_value(arguments, &moves_option);
    opening.has_use_for_seed = !table_is_shared(table);
    return scene_open_game(&table->session, table->console, game, &opening) && veil_open(table);
}

static bool open_named(Table *table, const char *name, const Arguments *arguments) {
    text_append(&table->game, name ? name : DEFAULT_GAME);
    return open_game(table, game_load(text_string(&table->game), &table->console->diagnostics),
                     arguments);
}

static bool open_from_menu(Table *table, const Arguments *arguments) {
    bool settled[] = {option_value(arguments, &white_option) != NULL,
                      option_value(arguments, &black_option) != NULL};
    Game *game = menu_choose_game(table);
    if (game && menu_choose_players(table, settled))
        return open_game(table, game, arguments);
    game_free(game);
    return false;
}

static bool resume_pgn(Table *table, const Source *saved, const char *name,
                       const Arguments *arguments) {
    Diagnostics *all = &table->console->diagnostics;
    if (gives_position(arguments) ||
        (option_value(arguments, &seed_option) && table_is_shared(table))) {
        report_error(all, "usage", (Span){0},
                     "%s says how its game began, so leave out --fen, --start, --seed and --moves.",
                     saved->name);
        return false;
    }
    return keeping_open(table, saved, option_value(arguments, &resume_option), name, all);
}

// A file without tags holds the inputs of a game with secrets, or else a list of moves.
static bool resume(Table *table, const char *name, const Arguments *arguments) {
    Arena arena = {0};
    const Source *saved =
        library_read_file(&arena, option_value(arguments, &resume_option), MAX_FILE_BYTES,
                          (Span){0}, &table->console->diagnostics);
    bool resumed = saved && (keeping_is_pgn(saved) || open_named(table, name, arguments));
    if (resumed)
        resumed = table->veil.referee ? way_back_resume(table, saved)
                                      : resume_pgn(table, saved, name, arguments);
    arena_free(&arena);
    return resumed;
}

static bool open_table(Table *table, const Arguments *arguments) {
    const char *name = arguments->operand_count ? arguments->operands[0] : NULL;
    if (option_value(arguments, &resume_option))
        return resume(table, name, arguments);
    if (!name && keyboard_is_terminal() && !gives_position(arguments))
        return open_from_menu(table, arguments);
    return open_named(table, name, arguments);
}

static Status run(Console *console, const Arguments *arguments) {
    Table table = {.console = console};
    if (!read_seating(arguments, &table.seating, &console->diagnostics))
        return STATUS_USAGE;
    table.clocks = table.seating.clocks;
    if (option_value(arguments, &ascii_option))
        console->look = (Look){0};
    if (isatty(STDOUT_FILENO)) {
        console->look.counters = true;
        console->look.width = console->width;
    }
    table.keyboard = keyboard_open(console);
    console->out.failed |= !table.keyboard;
    if (table.keyboard && open_table(&table, arguments)) {
        sitting_run(&table);
        way_back_write(&table, arguments);
    }
    table_clear(&table);
    keyboard_close(table.keyboard);
    return console->diagnostics.errors ? STATUS_FAILURE : STATUS_SUCCESS;
}

const Command play_command = {
    .name = "play",
    .purpose = PURPOSE_PLAY,
    .operands = "[GAME]",
    .most_operands = 1,
    .options = {&white_option, &black_option, &level_option, &movetime_option, &clock_option,
                &ascii_option, &resume_option, &fen_option, &start_option, &own_seed_option,
                &moves_option},
    .summary = "Play a game, against the computer or another person.",
    .details = "GAME is a bundled game's name, or the path of a rule file. Without one, a terminal "
               "gets a menu, and anything else " DEFAULT_GAME
               ". Type help during the game for its commands.",
    .example = "my-variant.yaml --black computer --level 3",
    .run = run,
};
