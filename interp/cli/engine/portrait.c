// Naming a game to XBoard, and teaching it one with `setup` and `piece`.
#include "cli/engine/portrait.h"

#include <ctype.h>
#include <string.h>

enum { PROMOTED_OFFSET = 11 }; // from a picture to the one for a man promoted to it

const Yaml *portrait_built_in(Player *player, const char *game, const char **name) {
    const Yaml *known = document_get(document_get(player->data, "xboard"), "built-in");
    Locations places = lookup_all(&player->scratch, game, NULL);
    for (int i = 0; places.count > 0 && places.items[0]->embedded && i < known->keys.count; i++) {
        if (strcmp(player_datum(known->items.items[i], "game"), game) == 0) {
            *name = known->keys.items[i]->text;
            return known->items.items[i];
        }
    }
    return NULL;
}

// A dot after its first letter keeps XBoard from taking a word for the name of its own variant.
static const char *disguise(Arena *arena, const char *name, const char *words, bool anywhere) {
    while (*words) {
        const char *word = words_next(arena, &words);
        const char *at = strstr(name, word);
        for (; at && (anywhere || (at == name && !isalpha((unsigned char)at[strlen(word)])));
             at = strstr(name, word))
            name = arena_printf(arena, "%.*s.%s", (int)(at - name) + 1, name, at + 1);
    }
    return name;
}

const char *portrait_name(Player *player, const char *game) {
    Arena *arena = &player->scratch;
    const char *name = NULL;
    if (portrait_built_in(player, game, &name))
        return name;
    char *plain = arena_strdup(arena, lookup_name(arena, game));
    for (char *at = plain; *at; at++)
        *at = (char)(isalnum((unsigned char)*at) ? tolower((unsigned char)*at) : '-');
    const Yaml *data = document_get(player->data, "xboard");
    name = disguise(arena, plain, player_datum(data, "claimed-anywhere"), true);
    return disguise(arena, name, player_datum(data, "claimed-first"), false);
}

static bool is_pictured(const Portrait *portrait, int kind) {
    for (int i = 0; i < portrait->picture_count; i++)
        if (portrait->pictures[i] == kind)
            return true;
    return false;
}

typedef enum Fit { FIT_NAME, FIT_LETTER, FIT_FAIRY, FIT_ANY, FIT_COUNT } Fit;

static bool fits(const Portrait *portrait, const Kind *kind, int picture, Fit fit) {
    const char *names = document_get(portrait->data, "pictures")->items.items[picture]->text;
    if (fit == FIT_NAME)
        return words_start_among(kind->label.name, names);
    if (fit != FIT_LETTER)
        return *names != '!' && (fit == FIT_ANY || picture > PROMOTED_OFFSET / 2);
    const char *key = picture == 0 ? "first-letter" : "last-letter";
    return (picture == 0 || picture == portrait->picture_count - 1) &&
           strcmp(kind->letter, player_datum(portrait->data, key)) == 0;
}

static void choose_pictures(Portrait *portrait) {
    const Rules *rules = portrait->player->session.rules;
    int count = portrait->picture_count = document_get(portrait->data, "pictures")->items.count;
    for (int i = 0; i < count; i++)
        portrait->pictures[i] = NO_KIND;
    for (Fit fit = 0; fit < FIT_COUNT; fit++)
        for (int kind = 0; kind < rules->kinds.count; kind++)
            for (int i = 0; i < count && !is_pictured(portrait, kind); i++)
                if (portrait->pictures[i] == NO_KIND &&
                    fits(portrait, &rules->kinds.items[kind], i, fit))
                    portrait->pictures[i] = kind;
    portrait->stepper = portrait->pictures[0];
    portrait->royal = portrait->pictures[count - 1];
}

static const char *obstacle(const Portrait *portrait) {
    const Rules *rules = portrait->player->session.rules;
    if (rules->has_chance)
        return "dice";
    if (rules->keeps_turns)
        return "several moves in a turn";
    if (rules->pools.count > 1)
        return "more than one pool of men";
    for (int i = 0; i < rules->kinds.count; i++) {
        const Kind *kind = &rules->kinds.items[i];
        if (kind->neutral)
            return "men that belong to nobody";
        if (strlen(kind->letter + (*kind->letter == '+')) != 1)
            return "a piece with more than one letter";
        if (!is_pictured(portrait, i))
            return "so many kinds of piece";
    }
    return NULL;
}

bool portrait_draw(Portrait *portrait, Player *player) {
    const char *name = NULL;
    *portrait =
        (Portrait){.player = player,
                   .data = document_get(player->data, "xboard"),
                   .built_in = portrait_built_in(player, text_string(&player->loaded), &name)};
    if (portrait->built_in)
        return true;
    choose_pictures(portrait);
    const char *what = obstacle(portrait);
    player->has_position = what ? player_refuse(player, "XBoard cannot show %s, as %s has.", what,
                                                player->session.rules->name)
                                : portrait_try(portrait);
    return player->has_position;
}

static bool marks_promoted(const Rules *rules) {
    for (int i = 0; i < rules->states.count; i++)
        if (rules->states.items[i].suffix && strcmp(rules->states.items[i].suffix, "~") == 0)
            return true;
    return false;
}

static void write_pictures(const Portrait *portrait, Side side, Text *out) {
    const Rules *rules = portrait->player->session.rules;
    int last = portrait->picture_count - 1;
    for (int i = 0; i <= last; i++) {
        if (portrait->pictures[i] == NO_KIND) {
            bool is_shadow = marks_promoted(rules) && i > PROMOTED_OFFSET && i < last - 1 &&
                             portrait->pictures[i - PROMOTED_OFFSET] != NO_KIND;
            text_append(out, is_shadow ? "~" : ".");
            continue;
        }
        const char *letter = rules->kinds.items[portrait->pictures[i]].letter;
        unsigned char plain = (unsigned char)letter[*letter == '+'];
        text_printf(out, "%s%c", *letter == '+' ? "^" : "", side == WHITE ? plain : tolower(plain));
    }
}

// Appends a way's Betza, with `prefix` before each of its parts. Returns false if XBoard has no
// such notation.
static bool write_way(const Way *way, const char *prefix, Text *out) {
    const char *text = way->span.source->text;
    bool starts_part = true;
    for (int at = way->span.start; at < way->span.end; at++) {
        unsigned char letter = (unsigned char)text[at];
        if (strchr("\"' ", letter))
            continue;
        if (!isalnum(letter))
            return false;
        bool doubles = isupper(letter) && at > way->span.start && text[at - 1] == text[at];
        if (starts_part && !doubles && !isdigit(letter))
            text_append(out, prefix);
        text_printf(out, "%c", doubles ? '0' : letter);
        starts_part = !islower(letter);
    }
    return true;
}

static bool write_moves(const Portrait *portrait, int kind, Text *out) {
    const Rules *rules = portrait->player->session.rules;
    const Way *ways = rules->ways.items;
    for (int i = 0; i < rules->ways.count; i++) {
        // One string makes two ways if part of it is for a first move.
        bool repeats = i > 0 && ways[i - 1].kind == kind &&
                       ways[i - 1].span.source == ways[i].span.source &&
                       ways[i - 1].span.start == ways[i].span.start;
        bool is_first = ways[i].written_from && !bitset_has(portrait->roaming, i);
        const char *prefix = arena_printf(&portrait->player->scratch, "%s%s", is_first ? "i" : "",
                                          rules->board.wraps_files ? "o" : "");
        if (ways[i].kind == kind && !repeats && !write_way(&ways[i], prefix, out))
            return false;
    }
    if (kind == portrait->stepper && portrait->takes_in_passing)
        text_append(out, player_datum(portrait->data, "in-passing"));
    for (int stride = 0; kind == portrait->royal && stride < MAX_BOARD_SIDE; stride++)
        if (portrait->strides >> stride & 1U)
            text_printf(out, "isO%d", stride);
    return true;
}

static void send_piece(const Portrait *portrait, int kind) {
    Link *link = &portrait->player->link;
    const Kind *piece = &portrait->player->session.rules->kinds.items[kind];
    Text moves = {0};
    if (write_moves(portrait, kind, &moves) && moves.length > 0)
        link_say(link, "piece %s& %s", piece->letter, text_string(&moves));
    else
        link_say(link, "telluser XBoard cannot be told how `%s` moves: turn Test Legality off.",
                 piece->label.name);
    text_free(&moves);
}

static void send_setup(const Portrait *portrait, const char *fen) {
    const Rules *rules = portrait->player->session.rules;
    Text pictures = {0};
    write_pictures(portrait, WHITE, &pictures);
    write_pictures(portrait, BLACK, &pictures);
    int holdings = 0;
    for (int kind = 0; rules->pools.count > 0 && kind < rules->kinds.count; kind++)
        holdings += kind != portrait->royal && *rules->kinds.items[kind].letter != '+';
    const char *parent =
        player_datum(document_get(portrait->data, "parents"),
                     strchr(text_string(&pictures), '^') ? "with-plus-letters" : "usual");
    link_say(&portrait->player->link, "setup (%s) %dx%d+%d_%s %s", text_string(&pictures),
             rules->board.files, rules->board.ranks, holdings, parent, fen);
    text_free(&pictures);
}

void portrait_send(Portrait *portrait) {
    Session *session = &portrait->player->session;
    Text fen = {0};
    if (!portrait->built_in && session_fen(session, &fen)) {
        send_setup(portrait, text_string(&fen));
        for (int kind = 0; kind < session->rules->kinds.count; kind++)
            send_piece(portrait, kind);
    }
    text_free(&fen);
}
