// XBoard's commands that prepare a game: features, variants, positions, clocks and options.
#include "cli/engine/xboard.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool xboard_number(XBoard *xboard, const char *text, int64_t least, int64_t most, int64_t *number) {
    return words_number(text, least, most, number) ||
           player_refuse(xboard->player, "needs a whole number from %" PRId64 " to %" PRId64, least,
                         most);
}

// XBoard starts with the first, so a game on the command line is offered alone.
static void write_variants(Player *player, Text *out) {
    const char *first = player_find(player, "");
    const char *left_out = player_datum(document_get(player->data, "xboard"), "left-out");
    text_append(out, portrait_name(player, first));
    for (int i = 0; !player->given && i < embedded_file_count; i++) {
        const char *game = embedded_files[i].name;
        if (lookup_embedded_role(&embedded_files[i]) == ROLE_GAME && strcmp(game, first) != 0 &&
            !words_start_among(game, left_out))
            text_printf(out, ",%s", portrait_name(player, game));
    }
}

bool xboard_send_features(XBoard *xboard, const char *version) {
    Link *link = &xboard->player->link;
    int64_t number = 0;
    if (!xboard_number(xboard, version, 2, MAX_NUMBER, &number))
        return false;
    link_say(link, "feature done=0");
    link_say(link, "feature myname=\"" ENGINE_NAME "\" ping=1 setboard=1 usermove=1 playother=1 "
                   "colors=0 sigint=0 sigterm=0 memory=1 analyze=1 highlight=1 nps=0 name=0");
    Text variants = {0};
    write_variants(xboard->player, &variants);
    link_say(link, "feature variants=\"%s\"", text_string(&variants));
    text_free(&variants);
    link_say(link, "feature option=\"Skill Level -spin %d 1 %d\"", MAX_LEVEL, MAX_LEVEL);
    link_say(link, "feature option=\"Seed -spin 0 0 %d\"", MOST_SEED);
    link_say(link, "feature done=1");
    return true;
}

static bool begin(XBoard *xboard, const char *game) {
    Player *player = xboard->player;
    if (player_load(player, game) && portrait_draw(&xboard->portrait, player))
        return true;
    xboard_alert(xboard);
    player_load(player, NULL);
    return false;
}

bool xboard_new(XBoard *xboard, const char *rest) {
    (void)rest;
    xboard->side = xboard->analyses ? NOBODY : BLACK;
    xboard->depth = xboard->period_start = xboard->score = 0;
    xboard->variety = 0;
    xboard->left = xboard->base;
    player_forget(xboard->player);
    begin(xboard, player_find(xboard->player, ""));
    return true;
}

static const char *game_named(Player *player, const char *name) {
    if (player->given && strcmp(name, portrait_name(player, player->given)) == 0)
        return player->given;
    for (int i = 0; i < embedded_file_count; i++)
        if (lookup_embedded_role(&embedded_files[i]) == ROLE_GAME &&
            strcmp(name, portrait_name(player, embedded_files[i].name)) == 0)
            return embedded_files[i].name;
    return player_find(player, name);
}

bool xboard_variant(XBoard *xboard, const char *name) {
    if (!begin(xboard, game_named(xboard->player, name)))
        return player_refuse(xboard->player, "unsupported variant");
    portrait_send(&xboard->portrait);
    return true;
}

bool xboard_set_board(XBoard *xboard, const char *fen) {
    Player *player = xboard->player;
    if (!player_set_up(player,
                       player->session.game ? portrait_read_fen(&xboard->portrait, fen) : fen))
        link_say(&player->link, "tellusererror Illegal position: %s", player_complaint(player));
    xboard->period_start = 0;
    return true;
}

// Steps over a number that may have a fraction.
static bool read_time(const char **text, double unit, int64_t *milliseconds) {
    char *end = NULL;
    double value = strtod(*text, &end) * unit;
    if (end == *text || !(value >= 0 && value <= (double)MOST_MILLISECONDS))
        return false;
    *text = end;
    *milliseconds += (int64_t)value;
    return true;
}

bool xboard_level(XBoard *xboard, const char *rest) {
    Player *player = xboard->player;
    int64_t period = 0;
    int64_t base = 0;
    int64_t increment = 0;
    bool read = words_number(words_next(&player->scratch, &rest), 0, MAX_NUMBER, &period);
    // The protocol keeps whatever follows the minutes and seconds for its later versions.
    const char *time = words_next(&player->scratch, &rest);
    read = read && read_time(&time, 60000, &base);
    if (read && *time++ == ':')
        read = read_time(&time, 1000, &base);
    if (!read || !read_time(&rest, 1000, &increment) || *rest)
        return player_refuse(player, "needs moves, minutes and an increment");
    xboard->period = period;
    xboard->left = xboard->base = base;
    xboard->increment = increment;
    xboard->move_time = 0;
    xboard->period_start = player->has_position ? match_plies(player->session.match) : 0;
    return true;
}

bool xboard_move_time(XBoard *xboard, const char *seconds) {
    int64_t time = 0;
    if (!read_time(&seconds, 1000, &time) || *seconds || time == 0)
        return player_refuse(xboard->player, "needs seconds above 0");
    xboard->move_time = time;
    return true;
}

bool xboard_option(XBoard *xboard, const char *setting) {
    Player *player = xboard->player;
    size_t length = strcspn(setting, "=");
    const char *name = arena_strndup(&player->scratch, setting, length);
    const char *value = setting + length + (setting[length] == '=');
    if (strcmp(name, "Skill Level") == 0)
        return xboard_number(xboard, value, 1, MAX_LEVEL, &player->level);
    if (strcmp(name, "Seed") == 0)
        return xboard_number(xboard, value, 0, MOST_SEED, &player->seed);
    return player_refuse(player, "unknown option");
}
