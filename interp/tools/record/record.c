// Plays a written game, with its variations.
#include "tools/drawing.h"
#include "tools/record/parts.h"

#include <stdlib.h>
#include <string.h>

// The main line, or a variation.
typedef struct Line {
    int first_ply;
    int number, last_number; // of its next move, and of the one before
    Move replaced;           // by a variation
} Line;

typedef struct Player {
    Session *session;
    const PgnGame *game;
    Playback *playback;
    Line lines[PGN_MAX_DEPTH + 1];
    int depth;
    Text words; // of moves that follow one another
    Arena arena;
    LIST(int) offsets; // in the game's source, of each byte of those
    Text typed;        // the input that plays the next move, or nothing
} Player;

static bool refuse(const Player *player, const PgnItem *item, const char *message) {
    report_error(player->session->diagnostics, "bad-pgn",
                 pgn_span(player->game, item->start, item->end), "%s", message);
    return false;
}

static bool note_move(Player *player) {
    Line *line = &player->lines[player->depth];
    int ply = match_plies(player->session->match) - 1;
    line->last_number = line->number;
    line->number = record_next_number(player->session, ply, line->number);
    return record_add_move(player->session, ply, line->last_number, player->playback->clean);
}

static bool hear(Player *player, const char *input, Ruling *ruling) {
    Playback *playback = player->playback;
    Side side = referee_turn(playback->referee);
    if (!referee_hear(playback->referee, input, ruling))
        return false;
    record_add_input(ruling->heard == HEARD_MOVE ? RECORD_TYPED : RECORD_SAID, input,
                     playback->clean);
    return !playback->listener || playback->listener(playback->context, side, input, ruling);
}

// The move has been played in truth. It is taken back, and put to the referee.
static bool submit_move(Player *player, Span span) {
    Session *session = player->session;
    int ply = match_plies(session->match) - 1;
    Move move = *match_move_at(session->match, ply);
    match_undo(session->match);
    if (player->typed.length == 0)
        spell_uci(session->runner, match_position(session->match), &move, &player->typed);
    Ruling ruling;
    if (!hear(player, text_string(&player->typed), &ruling))
        return false;
    text_clear(&player->typed);
    if (ruling.heard == HEARD_MOVE && move_compare(match_move_at(session->match, ply), &move) == 0)
        return true;
    const Diagnostics *reason = ruling.reason;
    report_error(session->diagnostics, "illegal-move", span, "%s",
                 reason->list.count ? reason->list.items[0]->message
                                    : "This is not the move that the player typed.");
    return false;
}

// The export format has a NAG in place of `!` or `?` after a move.
static void note_suffix(const Player *player, int end) {
    PgnGame *clean = player->playback->clean;
    const char *words = text_string(&player->words);
    int start = end;
    while (start > 0 && strchr("!?", words[start - 1]))
        start--;
    if (!clean || start == end || strpbrk(clean->items.items[clean->items.count - 1].text, "!?"))
        return;
    for (; start < end; start += 2) {
        int nag = pgn_nag_of(words + start, end - start > 1 ? 2 : 1);
        pgn_add(clean, (PgnItem){.kind = PGN_NAG, .number = nag});
    }
}

static void name_move(const Player *player, Side side, int first_listed) {
    Diagnostics *all = player->session->diagnostics;
    for (int i = first_listed; i < all->list.count; i++)
        all->list.items[i]->message =
            arena_printf(&all->arena, "%s's move %d%s: %s", drawing_side_name(side),
                         player->lines[player->depth].number,
                         player->depth ? ", in a variation" : "", all->list.items[i]->message);
}

static bool play_words(Player *player) {
    Session *session = player->session;
    const Source *source = player->game->source.text ? &player->game->source : NULL;
    Passage passage = {text_string(&player->words), source, player->offsets.items};
    bool is_refereed = player->playback->referee && player->depth == 0;
    for (int at = 0; passage.text[at];) {
        int start = at + (passage.text[at] == ' '), plies = match_plies(session->match);
        int listed = session->diagnostics->list.count;
        Side side = (Side)match_position(session->match)->turn;
        bool played = spell_play_next(session->match, &passage, &at, session->diagnostics);
        if (played && match_plies(session->match) == plies)
            continue;
        if (!played || (is_refereed && !submit_move(player, passage_span(&passage, start, at)))) {
            name_move(player, side, listed);
            return false;
        }
        if (!note_move(player))
            return false;
        note_suffix(player, at);
    }
    return true;
}

// Two games with neither tags nor a result between them may be legal as one.
static void warn_of_second_game(const Player *player, const PgnItem *item) {
    if (player->depth > 0 || item->number != 1 || item->by_black ||
        player->lines[0].number == record_first_number(player->session))
        return;
    Diagnostics *all = player->session->diagnostics;
    report_hint(all,
                report_warning(all, "bad-pgn", pgn_span(player->game, item->start, item->end),
                               "This is numbered 1, but is read as move %d of the same game.",
                               player->lines[0].number),
                "If another game begins here, end the one before with its result, or with `*`.");
}

// Plays the moves from that item to the next that is numbered or is no move, and moves past them.
static bool play_moves(Player *player, int *index) {
    const PgnItem *items = player->game->items.items;
    warn_of_second_game(player, &items[*index]);
    text_clear(&player->words);
    player->offsets.count = 0;
    do {
        const PgnItem *item = &items[(*index)++];
        text_append(&player->words, player->words.length ? " " : "");
        text_append(&player->words, item->text);
        for (int at = 0, length = (int)strlen(item->text); at <= length; at++)
            LIST_PUSH(&player->arena, player->offsets, item->start + at);
    } while (*index < player->game->items.count && items[*index].kind == PGN_MOVE &&
             (items[*index].number == 0 || !player->game->source.text));
    return session_had_memory(player->session, !player->words.failed) && play_words(player);
}

static bool open_variation(Player *player, const PgnItem *item) {
    Match *match = player->session->match;
    const Line *outer = &player->lines[player->depth];
    int ply = match_plies(match) - 1;
    if (ply < outer->first_ply)
        return refuse(player, item, "A variation must follow the move that it replaces.");
    if (player->depth == PGN_MAX_DEPTH)
        return refuse(player, item, "This variation is too deep.");
    if (player->depth == 0)
        position_copy(player->session->rules, player->session->spare, match_position(match));
    player->lines[++player->depth] = (Line){
        .first_ply = ply, .number = outer->last_number, .replaced = *match_move_at(match, ply)};
    return match_undo(match);
}

static bool close_variation(Player *player, const PgnItem *item) {
    Session *session = player->session;
    if (player->depth == 0)
        return refuse(player, item, "This `)` closes no variation.");
    const Line *line = &player->lines[player->depth--];
    while (match_plies(session->match) > line->first_ply)
        match_undo(session->match);
    if (!session_play(session, &line->replaced))
        return false;
    // What the referee made of that move was undone with it.
    if (player->depth == 0)
        match_set_secrets(session->match, session->spare);
    return true;
}

static bool play_other(Player *player, const PgnItem *item) {
    bool may_be_input =
        item->kind == PGN_COMMENT && player->playback->referee && player->depth == 0;
    if (may_be_input && record_read_input(RECORD_TYPED, item->text, &player->typed))
        return true;
    if (may_be_input && record_read_input(RECORD_SAID, item->text, &player->words)) {
        Ruling ruling;
        return hear(player, text_string(&player->words), &ruling) &&
               (ruling.heard != HEARD_MOVE || refuse(player, item, "This input plays a move."));
    }
    if (player->playback->clean)
        pgn_add(player->playback->clean, *item);
    if (item->kind == PGN_OPEN)
        return open_variation(player, item);
    return item->kind != PGN_CLOSE || close_variation(player, item);
}

static bool restart(const Player *player) {
    Session *session = player->session;
    const PgnGame *game = player->game;
    const PgnTag *fen = pgn_tag(game, "FEN"), *setup = pgn_tag(game, "SetUp");
    if (!fen && setup && strcmp(setup->value, "1") == 0) {
        report_error(session->diagnostics, "bad-pgn", pgn_span(game, setup->start, setup->end),
                     "The SetUp tag promises a FEN tag, but the game has none.");
        return false;
    }
    if (!fen)
        return session_restart(session, NULL);
    size_t length = strlen(fen->value);
    int *offsets = calloc(length + 1, sizeof *offsets);
    for (size_t at = 0; offsets && at <= length; at++)
        offsets[at] = fen->start + (int)at;
    const Source *source = pgn_span(game, fen->start, fen->end).source;
    bool started = session_had_memory(session, offsets != NULL) &&
                   session_restart(session, &(Passage){fen->value, source, offsets});
    free(offsets);
    return started;
}

static bool begin(Player *player) {
    Session *session = player->session;
    Playback *playback = player->playback;
    if (!restart(player))
        return false;
    player->depth = 0;
    player->lines[0] = (Line){.number = record_first_number(session)};
    if (playback->clean)
        pgn_free(playback->clean);
    for (int i = 0; playback->clean && i < player->game->tags.count; i++)
        pgn_set_tag(playback->clean, player->game->tags.items[i].name,
                    player->game->tags.items[i].value);
    if (!record_add_start(session, playback->clean))
        return false;
    playback->referee = session->rules->secrets ? referee_open(session) : NULL;
    return playback->referee || !session->rules->secrets;
}

static bool play_items(Player *player) {
    const PgnGame *game = player->game;
    bool played = begin(player);
    for (int i = 0; played && i < game->items.count;)
        played = game->items.items[i].kind == PGN_MOVE
                     ? play_moves(player, &i)
                     : play_other(player, &game->items.items[i++]);
    return played;
}

// A game's own moves may hold the signs that PGN has for comments and variations.
static bool is_plain_list(Player *player) {
    const PgnGame *game = player->game;
    Session *session = player->session;
    if (game->tags.count > 0 || session->rules->secrets || !game->source.text)
        return false;
    const char *list =
        arena_strndup(&player->arena, game->source.text,
                      (size_t)(game->result ? game->result_start : game->source.length));
    Diagnostics unheard = {0};
    bool is_list =
        session_restart(session, NULL) && spell_play_text(session->match, list, &unheard);
    diagnostics_free(&unheard);
    return is_list;
}

static bool play_game(Player *player) {
    Session *session = player->session;
    Diagnostics *all = session->diagnostics;
    int errors = all->errors, listed = all->list.count;
    if (play_items(player))
        return true;
    if (!is_plain_list(player))
        return false;
    all->errors = errors;
    all->list.count = listed;
    return !player->playback->clean || record_of_match(session, player->playback->clean);
}

static void release(Player *player) {
    text_free(&player->words);
    text_free(&player->typed);
    arena_free(&player->arena);
}

bool record_play(Session *session, const PgnGame *game, Playback *playback) {
    Player player = {.session = session, .game = game, .playback = playback};
    int listed = session->diagnostics->list.count;
    bool played = play_game(&player) && record_judge(session, game, playback);
    pgn_place_diagnostics(game, session->diagnostics, listed);
    release(&player);
    return played;
}

bool record_hear(Session *session, const char *inputs, Playback *playback) {
    const PgnGame untitled = {0};
    Player player = {.session = session, .game = &untitled, .playback = playback};
    bool played = begin(&player);
    if (played && !playback->referee)
        played = (playback->referee = referee_open(session)) != NULL;
    while (played && *(inputs += strspn(inputs, " \t\n"))) {
        size_t length = strcspn(inputs, "\n");
        Ruling ruling;
        played = hear(&player, arena_strndup(&player.arena, inputs, length), &ruling) &&
                 (ruling.heard != HEARD_MOVE || note_move(&player));
        inputs += length;
    }
    release(&player);
    return played && record_judge(session, &untitled, playback);
}
