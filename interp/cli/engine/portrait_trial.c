// XBoard keeps its own board, and changes it only in the ways that it knows. Seeded play shows
// whether a game keeps to those, and which of them it uses.
#include "base/random.h"
#include "cli/engine/portrait.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { TRIAL_GAMES = 16, TRIAL_PLIES = 140, TRIAL_MOVES = 60000, REDRAWS = 6 };

// What XBoard makes of a move's text.
typedef struct Gesture {
    int origin, target; // no origin for a drop
    int stop;           // between two legs, or NO_SQUARE
    bool changes_kind;
} Gesture;

static bool read_gesture(const Portrait *portrait, const char *text, Gesture *gesture) {
    *gesture = (Gesture){.origin = NO_SQUARE, .stop = NO_SQUARE};
    if (isupper((unsigned char)text[0]) && text[1] == '@') {
        text += 2;
        gesture->target = portrait_read_square(portrait, &text);
        return gesture->target != NO_SQUARE && !*text;
    }
    gesture->origin = portrait_read_square(portrait, &text);
    gesture->target = portrait_read_square(portrait, &text);
    if (*text == ',') {
        text++;
        gesture->stop = gesture->target;
        if (portrait_read_square(portrait, &text) != gesture->stop)
            return false;
        gesture->target = portrait_read_square(portrait, &text);
    }
    gesture->changes_kind = islower((unsigned char)*text) || *text == '+';
    return gesture->origin != NO_SQUARE && gesture->target != NO_SQUARE &&
           !text[gesture->changes_kind];
}

static int men_in_hand(const Rules *rules, const Position *position, Side side) {
    int count = 0;
    for (int kind = 0; rules->pools.count > 0 && kind < rules->kinds.count; kind++)
        count += position_pool_count(rules, position, (int)side, kind);
    return count;
}

static Squares changed_squares(const Rules *rules, const Position *before, const Position *after) {
    Squares changed = BITSET_EMPTY;
    BITSET_EACH (square, rules->board.squares)
        if (position_kind(rules, before, square) != position_kind(rules, after, square) ||
            position_owner(rules, before, square) != position_owner(rules, after, square))
            bitset_add(&changed, square);
    return changed;
}

// Whether the changes `aside` from the mover's own are one of the two that XBoard makes unasked.
static bool follows_aside(Portrait *portrait, const Gesture *gesture, int mover, Squares aside,
                          const Position *after) {
    const Rules *rules = portrait->player->session.rules;
    const Board *board = &rules->board;
    int rank = board_rank(board, gesture->origin);
    int file = board_file(board, gesture->target);
    int stride = file - board_file(board, gesture->origin);
    int passed = board_square(board, file, rank);
    if (mover == portrait->stepper && bitset_equal(aside, bitset_of(passed)) &&
        position_kind(rules, after, passed) == NO_KIND) {
        portrait->takes_in_passing = true;
        return true;
    }
    if (mover != portrait->royal || abs(stride) < 2 || passed != gesture->target ||
        bitset_count(aside) != 2 || !bitset_has(aside, passed - (stride > 0 ? 1 : -1)))
        return false;
    portrait->strides |= 1U << abs(stride);
    return true;
}

static bool follows_board(Portrait *portrait, const Gesture *gesture, const Position *before,
                          const Position *after) {
    const Rules *rules = portrait->player->session.rules;
    Squares named = bitset_union(bitset_of(gesture->origin), bitset_of(gesture->stop));
    Squares target = bitset_of(gesture->target);
    Squares aside =
        bitset_except(changed_squares(rules, before, after), bitset_union(named, target));
    if (position_owner(rules, after, gesture->target) != before->turn ||
        bitset_meets(bitset_except(named, target), position_occupied(rules, after)))
        return false;
    if (gesture->origin == NO_SQUARE)
        return !bitset_any(aside);
    int mover = position_kind(rules, before, gesture->origin);
    if (position_owner(rules, before, gesture->origin) != before->turn ||
        (!gesture->changes_kind && position_kind(rules, after, gesture->target) != mover))
        return false;
    return !bitset_any(aside) || follows_aside(portrait, gesture, mover, aside, after);
}

// With hands, XBoard gives the mover every man that leaves the board.
static bool follows_hands(const Rules *rules, const Gesture *gesture, const Position *before,
                          const Position *after) {
    if (rules->pools.count == 0)
        return gesture->origin != NO_SQUARE;
    return men_in_hand(rules, after, before->turn) - men_in_hand(rules, before, before->turn) ==
           bitset_count(position_occupied(rules, before)) -
               bitset_count(position_occupied(rules, after));
}

static bool try_move(Portrait *portrait, const Position *before, const Move *move) {
    Player *player = portrait->player;
    Session *session = &player->session;
    const Rules *rules = session->rules;
    runner_play(session->runner, before, move, session->spare);
    Gesture gesture;
    const char *text = portrait_move(portrait, before, move);
    if (!read_gesture(portrait, text, &gesture) ||
        !follows_board(portrait, &gesture, before, session->spare) ||
        !follows_hands(rules, &gesture, before, session->spare))
        return player_refuse(player, "XBoard cannot show what a move such as `%s` does in %s.",
                             player_uci(player, before, move), rules->name);
    if (move->action == ORDINARY &&
        !bitset_has(rules->home[rules->ways.items[move->way].kind][before->turn], gesture.origin))
        bitset_add(&portrait->roaming, move->way);
    return true;
}

// Leaving the royal man and the corners alone keeps castling within reach.
static bool spoils_castling(const Portrait *portrait, const Position *position, const Move *move) {
    const Rules *rules = portrait->player->session.rules;
    if (move_origin(move) == NO_SQUARE)
        return false;
    int file = board_file(&rules->board, move_origin(move));
    return file == 0 || file == rules->board.files - 1 ||
           position_kind(rules, position, move_origin(move)) == portrait->royal;
}

static bool try_game(Portrait *portrait, uint64_t seed, int *moves_left) {
    Session *session = &portrait->player->session;
    int redraws = seed % 2 ? REDRAWS : 0;
    for (int ply = 0; ply<TRIAL_PLIES && * moves_left> 0; ply++) {
        int count = 0;
        const Move *moves = match_moves(session->match, &count);
        const Position *position = match_position(session->match);
        if (count == 0)
            break;
        *moves_left -= count;
        for (int i = 0; i < count; i++)
            if (!try_move(portrait, position, &moves[i]))
                return false;
        Move move = moves[random_below(&seed, count)];
        for (int i = 0; i < redraws && spoils_castling(portrait, position, &move); i++)
            move = moves[random_below(&seed, count)];
        if (!session_play(session, &move))
            return false;
    }
    return session_sound(session);
}

bool portrait_try(Portrait *portrait) {
    Player *player = portrait->player;
    int moves_left = TRIAL_MOVES;
    for (uint64_t game = 0; game < TRIAL_GAMES; game++)
        if (!try_game(portrait, game, &moves_left) || !player_set_up(player, NULL))
            return false;
    return true;
}
