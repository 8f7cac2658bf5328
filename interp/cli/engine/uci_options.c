// UCI's options: listing them, and setting one.
#include "cli/engine/uci.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#define EMPTY "<empty>"

static void list_variants(Player *player) {
    Arena *arena = &player->scratch;
    const char *first = lookup_name(arena, player_find(player, ""));
    Text list = {0};
    text_printf(&list, "var %s", first);
    for (int i = 0; i < embedded_file_count; i++)
        if (lookup_embedded_role(&embedded_files[i]) == ROLE_GAME &&
            strcmp(embedded_files[i].name, first) != 0)
            text_printf(&list, " var %s", embedded_files[i].name);
    for (const char *others = player_datum(document_get(player->data, "uci"), "other-names");
         *others;) {
        const char *name = words_next(arena, &others);
        if (strcmp(name, first) != 0)
            text_printf(&list, " var %s", name);
    }
    link_say(&player->link, "option name UCI_Variant type combo default %s %s", first,
             text_string(&list));
    text_free(&list);
}

void uci_list_options(Uci *uci) {
    Link *link = &uci->player->link;
    list_variants(uci->player);
    link_say(link, "option name Rule File type string default " EMPTY);
    link_say(link, "option name UCI_Chess960 type check default false");
    link_say(link, "option name Hash type spin default %d min 1 max %d", USUAL_TABLE_BYTES >> 20,
             MOST_MEGABYTES);
    link_say(link, "option name Clear Hash type button");
    link_say(link, "option name Ponder type check default false");
    link_say(link, "option name Skill Level type spin default %d min 1 max %d", MAX_LEVEL,
             MAX_LEVEL);
    link_say(link, "option name Seed type spin default 0 min 0 max %d", MOST_SEED);
}

static bool load_game(Uci *uci) {
    Player *player = uci->player;
    const char *game = uci->rule_file.length ? text_string(&uci->rule_file)
                                             : player_find(player, text_string(&uci->variant));
    if (game && uci->shuffled) {
        const Yaml *games = document_get(document_get(player->data, "uci"), "shuffled");
        if (*player_datum(games, game))
            game = player_datum(games, game);
        else
            link_say(&player->link, "info string UCI_Chess960 does not change `%s`.", game);
    }
    return player_load(player, game);
}

static bool set_game(Uci *uci, Text *setting, const char *value) {
    text_clear(setting);
    text_append(setting, strcmp(value, EMPTY) == 0 ? "" : value);
    if (setting == &uci->variant && uci->rule_file.length)
        link_say(&uci->player->link, "info string Rule File is played until it is emptied.");
    return load_game(uci);
}

static bool read_truth(Player *player, const char *name, const char *value, bool *truth) {
    if (strcasecmp(value, "true") != 0 && strcasecmp(value, "false") != 0)
        return player_refuse(player, "%s must be `true` or `false`, not `%s`.", name, value);
    *truth = strcasecmp(value, "true") == 0;
    return true;
}

static bool read_spin(Player *player, const char *name, const char *value, int least, int most,
                      int64_t *number) {
    return words_number(value, least, most, number) ||
           player_refuse(player, "%s must be a whole number from %d to %d, not `%s`.", name, least,
                         most, value);
}

static bool set_named(Uci *uci, const char *name, const char *value) {
    Player *player = uci->player;
    if (strcasecmp(name, "UCI_Variant") == 0)
        return set_game(uci, &uci->variant, value);
    if (strcasecmp(name, "Rule File") == 0)
        return set_game(uci, &uci->rule_file, value);
    if (strcasecmp(name, "UCI_Chess960") == 0) {
        bool was = uci->shuffled;
        return read_truth(player, name, value, &uci->shuffled) &&
               (was == uci->shuffled || load_game(uci));
    }
    if (strcasecmp(name, "Skill Level") == 0)
        return read_spin(player, name, value, 1, MAX_LEVEL, &player->level);
    if (strcasecmp(name, "Seed") == 0)
        return read_spin(player, name, value, 0, MOST_SEED, &player->seed);
    if (strcasecmp(name, "Hash") == 0) {
        int64_t megabytes = player->megabytes;
        bool read = read_spin(player, name, value, 1, MOST_MEGABYTES, &megabytes);
        player_set_megabytes(player, megabytes);
        return read;
    }
    if (strcasecmp(name, "Clear Hash") == 0) {
        player_forget(player);
        return true;
    }
    bool ponders = false; // it only tells the GUI that `go ponder` works
    if (strcasecmp(name, "Ponder") == 0)
        return read_truth(player, name, value, &ponders);
    return player_refuse(player, "There is no option `%s`.", name);
}

bool uci_set_option(Uci *uci, const char *rest) {
    Arena *arena = &uci->player->scratch;
    if (!words_take(&rest, "name"))
        return player_refuse(uci->player, "`setoption` needs `name` and an option's name.");
    const char *name = words_next(arena, &rest);
    while (*rest && !words_take(&rest, "value"))
        name = arena_printf(arena, "%s %s", name, words_next(arena, &rest));
    return set_named(uci, name, rest);
}
