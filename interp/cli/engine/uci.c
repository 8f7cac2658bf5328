// The Universal Chess Interface: its commands, but for `go` and the options.
#include "cli/engine/uci.h"

#include <string.h>

void uci_complain(Uci *uci) {
    link_say(&uci->player->link, "info string error: %s", player_complaint(uci->player));
}

static bool identify(Uci *uci, const char *rest) {
    (void)rest;
    link_say(&uci->player->link, "id name " ENGINE_NAME " " ROOKERY_VERSION);
    link_say(&uci->player->link, "id author the " ENGINE_NAME " project");
    uci_list_options(uci);
    link_say(&uci->player->link, "uciok");
    return true;
}

static bool get_ready(Uci *uci, const char *rest) {
    (void)rest;
    if (!player_prepare(uci->player))
        uci_complain(uci);
    link_say(&uci->player->link, "readyok");
    return true;
}

static bool new_game(Uci *uci, const char *rest) {
    (void)rest;
    player_forget(uci->player);
    return player_set_up(uci->player, NULL);
}

static bool play_moves(Player *player, const char *rest) {
    while (*rest) {
        Move move;
        if (!player_read_move(player, words_next(&player->scratch, &rest), &move) ||
            !session_play(&player->session, &move))
            return false;
    }
    return true;
}

static bool set_position(Uci *uci, const char *rest) {
    Player *player = uci->player;
    player->has_position = false;
    const char *fen = NULL;
    if (words_take(&rest, "fen")) {
        const char *start = rest;
        while (*rest && !words_start_with(rest, "moves"))
            words_next(&player->scratch, &rest);
        fen = arena_strndup(&player->scratch, start, (size_t)(rest - start));
    } else if (!words_take(&rest, "startpos")) {
        return player_refuse(player, "`position` needs `startpos`, or `fen` and a FEN.");
    }
    if (*rest && !words_take(&rest, "moves"))
        return player_refuse(player, "`position` needs `moves` before `%s`.", rest);
    player->has_position = player_set_up(player, fen) && play_moves(player, rest);
    return player->has_position;
}

static bool show_fen(Uci *uci, const char *rest) {
    (void)rest;
    Player *player = uci->player;
    Text fen = {0};
    bool written = player_require_position(player) && session_fen(&player->session, &fen);
    if (written)
        link_say(&player->link, "Fen: %s", text_string(&fen));
    text_free(&fen);
    return written;
}

static bool set_debug(Uci *uci, const char *rest) {
    if (!words_start_among(rest, "on off"))
        return player_refuse(uci->player, "`debug` needs `on` or `off`.");
    link_say(&uci->player->link, "info string Errors are always told; `debug` adds nothing.");
    return true;
}

static bool refuse_register(Uci *uci, const char *rest) {
    (void)rest;
    return player_refuse(uci->player, ENGINE_NAME " needs no registration.");
}

// A search may end by itself while one of these is on its way.
static bool come_late(Uci *uci, const char *rest) {
    (void)uci;
    (void)rest;
    return true;
}

static bool quit(Uci *uci, const char *rest) {
    (void)rest;
    uci->quits = true;
    return true;
}

static const struct UciCommand {
    const char *name;
    bool (*obey)(Uci *uci, const char *rest);
    bool takes_words;
} commands[] = {
    {"uci", identify, false},         {"isready", get_ready, false},
    {"ucinewgame", new_game, false},  {"setoption", uci_set_option, true},
    {"position", set_position, true}, {"go", uci_go, true},
    {"stop", come_late, false},       {"ponderhit", come_late, false},
    {"debug", set_debug, true},       {"register", refuse_register, true},
    {"d", show_fen, false},           {"quit", quit, false},
};

// The protocol asks that unknown words be skipped, and the rest of the line be tried.
static void obey(Uci *uci, const char *line) {
    Player *player = uci->player;
    const char *rest = line;
    const char *name = line;
    const struct UciCommand *command = NULL;
    while (*rest && !command) {
        name = rest;
        const char *word = words_next(&player->scratch, &rest);
        for (int i = 0; i < COUNT_OF(commands); i++)
            command = strcmp(word, commands[i].name) == 0 ? &commands[i] : command;
    }
    if (*line && (!command || name != line)) {
        player_refuse(player, "There is no command `%.*s`.", (int)strcspn(line, " "), line);
        uci_complain(uci);
    }
    if (command && *rest && !command->takes_words) {
        player_refuse(player, "`%s` has no use for `%s`.", command->name, rest);
        uci_complain(uci);
    }
    if (command && !command->obey(uci, rest))
        uci_complain(uci);
}

void uci_converse(Player *player, Text *line) {
    Uci uci = {.player = player};
    do {
        obey(&uci, text_string(line));
        arena_free(&player->scratch);
        diagnostics_free(&player->trouble);
    } while (!uci.quits && link_take(&player->link, line));
    text_free(&uci.variant);
    text_free(&uci.rule_file);
}
