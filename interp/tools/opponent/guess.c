// Makes up positions that fit a view, and tries inputs in them before a referee of its own.
#include "base/random.h"
#include "core/reference.h"
#include "tools/opponent/parts.h"

enum {
    MAX_IMAGINED_MOVES = 3, // of the other side, in one world
    ATTEMPTS = 4,           // at finding a square or a move that fits
    MAX_REPEATS = 32,       // an end that is further off is worth nothing
    WORTH_OF_END = 20000,
    WORTH_OF_STEP = 3000, // towards an end; divided by the square of the steps that it takes
};

static Side other_side(const Position *position) {
    return side_other((Side)position->turn);
}

static Squares empty_squares(const Rules *rules, const Position *position) {
    return bitset_except(rules->board.squares, position_occupied(rules, position));
}

static int count_men(const Rules *rules, const Position *position, int kind, Side side) {
    return bitset_count(bitset_common(position_men_of_side(rules, position, side),
                                      position_men_of_kinds(rules, position, UINT64_C(1) << kind)));
}

static int random_square(Opponent *opponent, Squares squares) {
    int skip = random_below(&opponent->seed, bitset_count(squares));
    BITSET_EACH (square, squares)
        if (skip-- == 0)
            return square;
    return NO_SQUARE;
}

static bool guess_is_over(Opponent *opponent) {
    Session *fancy = &opponent->fancy;
    match_restart(fancy->match, opponent->guess);
    const End *end = match_outcome(fancy->match).end;
    return !session_sound(fancy) || (end && !end->advisory);
}

// The game goes on, so a man without whom it would be over is hidden somewhere.
static void add_vital_man(Opponent *opponent, const Session *view, Squares hiding) {
    const Rules *rules = view->rules;
    Position *guess = opponent->guess;
    Side them = other_side(guess);
    Squares homes = position_men_of_side(rules, view->setup, them);
    BITSET_EACH (home, homes) {
        int kind = position_kind(rules, view->setup, home);
        for (int i = 0; i < ATTEMPTS && count_men(rules, guess, kind, them) == 0; i++) {
            int square = random_square(opponent, hiding);
            if (square == NO_SQUARE)
                return;
            position_put(rules, guess, square, kind, them);
            if (!guess_is_over(opponent))
                return;
            position_lift(rules, guess, square);
        }
    }
}

void opponent_guess(Opponent *opponent, const Session *view) {
    const Rules *rules = view->rules;
    Position *guess = opponent->guess;
    position_copy(rules, guess, match_position(view->match));
    Side them = other_side(guess);
    bool blind = !rules->secrets->unseen && !bitset_any(position_men_of_side(rules, guess, them));
    Squares hiding = blind ? empty_squares(rules, guess) : view->unseen;
    // A man who is not seen elsewhere is taken to be where he started.
    Squares homes = bitset_common(position_men_of_side(rules, view->setup, them), hiding);
    BITSET_EACH (home, homes) {
        int kind = position_kind(rules, view->setup, home);
        if (count_men(rules, guess, kind, them) < count_men(rules, view->setup, kind, them))
            position_put(rules, guess, home, kind, them);
    }
    if (guess_is_over(opponent)) {
        Squares empty = empty_squares(rules, guess);
        add_vital_man(opponent, view,
                      rules->secrets->unseen ? bitset_common(hiding, empty) : empty);
    }
    match_restart(opponent->fancy.match, guess);
}

// Plays a move in the world, if it takes no man and the referee would keep it secret.
static bool slip_past(Session *fancy, Position *world, const Move *move, Side us) {
    const Rules *rules = fancy->rules;
    Text uci = {0};
    spell_uci(fancy->runner, world, move, &uci);
    match_restart(fancy->match, world);
    Referee *referee = referee_open(fancy);
    Ruling ruling;
    bool secret = referee && referee_hear(referee, text_string(&uci), &ruling) &&
                  referee_public_plies(referee) < referee_plies(referee) &&
                  bitset_equal(position_men_of_side(rules, world, us),
                               position_men_of_side(rules, match_position(fancy->match), us));
    if (secret)
        position_restore(rules, world, match_position(fancy->match));
    referee_close(referee);
    text_free(&uci);
    return secret;
}

static void add_hidden_move(Opponent *opponent, Position *world) {
    Session *fancy = &opponent->fancy;
    Side us = (Side)world->turn;
    world->turn = (uint8_t)other_side(world);
    int count = runner_moves(fancy->runner, world, opponent->moves);
    bool sound = session_sound(fancy);
    for (int i = 0; i < ATTEMPTS && sound && count > 0; i++)
        if (slip_past(fancy, world, &opponent->moves[random_below(&opponent->seed, count)], us))
            break;
    world->turn = (uint8_t)us;
}

void opponent_imagine(Opponent *opponent, int hidden_moves) {
    Position *world = opponent->worlds[opponent->world_count++];
    position_copy(opponent->fancy.rules, world, opponent->guess);
    for (int move = 0; move < hidden_moves && move < MAX_IMAGINED_MOVES; move++)
        add_hidden_move(opponent, world);
}

static int worth_to(Side us, Outcome outcome, int worth) {
    if (outcome.winner == NOBODY)
        return 0;
    return outcome.winner == us ? worth : -worth;
}

// Does again and again what the input did to the secret numbers, to see what end that leads to.
static int worth_of_trend(Session *fancy, const Position *before, Position *now, Side us) {
    const Rules *rules = fancy->rules;
    position_copy(rules, now, match_position(fancy->match));
    for (int steps = 2; steps <= MAX_REPEATS; steps++) {
        bool changes = false;
        position_copy(rules, fancy->spare, now);
        for (int cell = 0; cell < rules->cells.count; cell++) {
            const State *state = &rules->states.items[rules->cells.items[cell].state];
            if (!state->secret || state->type != TYPE_NUMBER)
                continue;
            uint64_t from = (uint64_t)position_cell(rules, before, cell).number;
            uint64_t step = (uint64_t)position_cell(rules, now, cell).number - from;
            position_set_cell(rules, fancy->spare, cell,
                              (Value){.number = (int64_t)(from + step * (uint64_t)steps)});
            changes |= step != 0;
        }
        if (!changes)
            break;
        match_set_secrets(fancy->match, fancy->spare);
        Outcome outcome = match_secret_outcome(fancy->match, us);
        if (!session_sound(fancy))
            break;
        if (outcome.end)
            return worth_to(us, outcome, WORTH_OF_STEP / (steps * steps));
    }
    return 0;
}

static int count_calls(const Referee *referee) {
    int count = 0;
    while (referee_call(referee, count))
        count++;
    return count;
}

static Prospect try_input(Opponent *opponent, Referee *referee, const char *input) {
    Session *fancy = &opponent->fancy;
    Side us = referee_turn(referee);
    position_copy(fancy->rules, opponent->before, match_position(fancy->match));
    uint64_t seen = match_position(referee_view(referee, us)->match)->hash;
    int calls = count_calls(referee);
    Ruling ruling;
    if (!referee_hear(referee, input, &ruling) || ruling.heard == HEARD_REFUSED)
        return (Prospect){0};
    Outcome outcome = referee_outcome(referee);
    if (outcome.end) // the other ends are for the search to weigh
        return (Prospect){.worth = outcome.end->secret ? worth_to(us, outcome, WORTH_OF_END) : 0};
    Prospect prospect = {0};
    if (ruling.heard != HEARD_MOVE) {
        prospect.informs = match_position(referee_view(referee, us)->match)->hash != seen;
        prospect.spent = count_calls(referee) < calls;
    }
    prospect.worth = worth_of_trend(fancy, opponent->before, opponent->after, us);
    return prospect;
}

Prospect opponent_foresee(Opponent *opponent, const Position *view, const char *input, int worlds) {
    Prospect all = {0};
    int informing = 0;
    for (int i = 0; i < worlds; i++) {
        match_restart(opponent->fancy.match, opponent->worlds[i]);
        Referee *referee = referee_imagine(&opponent->fancy, view);
        Prospect one = referee ? try_input(opponent, referee, input) : (Prospect){0};
        referee_close(referee);
        all.worth += one.worth;
        all.spent |= one.spent;
        informing += one.informs;
    }
    all.worth /= worlds > 0 ? worlds : 1;
    all.informs = 2 * informing > worlds;
    return all;
}

typedef struct Gathering {
    Arena arena;
    LIST(Move) moves;
} Gathering;

static void gather(void *context, const Move *move, const Rule *refused_by) {
    (void)refused_by;
    Gathering *gathering = context;
    LIST_PUSH(&gathering->arena, gathering->moves, *move);
}

static void add_candidates(Session *fancy, const Position *position, Arena *arena, Inputs *inputs) {
    Gathering gathering = {0};
    reference_candidates(fancy->runner, position, gather, &gathering);
    session_sound(fancy);
    Text uci = {0};
    for (int i = 0; i < gathering.moves.count; i++) {
        text_clear(&uci);
        spell_uci(fancy->runner, position, &gathering.moves.items[i], &uci);
        if (session_sound(fancy) && uci.length) {
            const char *kept = arena_strdup(arena, text_string(&uci));
            LIST_PUSH(arena, *inputs, kept);
        }
    }
    text_free(&uci);
    arena_free(&gathering.arena);
}

// These are the moves that the actions offer, legal or not: in the view, without the other side's
// men, and with a man of his on any one empty square.
void opponent_long_shots(Opponent *opponent, const Session *view, Arena *arena, Inputs *inputs) {
    const Rules *rules = view->rules;
    Position *position = opponent->before;
    position_copy(rules, position, match_position(view->match));
    add_candidates(&opponent->fancy, position, arena, inputs);
    Side them = other_side(position);
    Squares theirs = position_men_of_side(rules, position, them);
    BITSET_EACH (square, theirs)
        position_lift(rules, position, square);
    add_candidates(&opponent->fancy, position, arena, inputs);
    int commonest = 0;
    for (int kind = 1; kind < rules->kinds.count; kind++)
        if (count_men(rules, view->setup, kind, them) >
            count_men(rules, view->setup, commonest, them))
            commonest = kind;
    Squares empty = empty_squares(rules, position);
    BITSET_EACH (square, empty) {
        position_put(rules, position, square, commonest, them);
        add_candidates(&opponent->fancy, position, arena, inputs);
        position_lift(rules, position, square);
    }
}
