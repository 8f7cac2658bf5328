// Weighs all the men of a position in one pass over the move tables, for the search. It goes by
// the pieces' ways alone, so rules that give or take powers are not counted.
#pragma once

#include "core/runner.h"

// A score while many men are left, and when few are.
typedef struct Worth {
    int32_t early, late;
} Worth;

// How one side's men of one kind are weighed.
typedef struct Scale {
    Worth place[MAX_SQUARES]; // all that he is worth on each square
    Worth per_move;           // for each square that he can safely go to
    int weight;               // towards the side's force
    int menace;               // for each square by the enemy's vital men that he reaches
    // Of a humble man, by square; or NULL. He earns `unopposed` if no humble enemy is in his
    // `front`, and loses `crowding` if a humble friend is on his `road`.
    const Squares *front, *road;
    Worth unopposed[MAX_SQUARES];
    int way_count;
    uint8_t ways[MAX_WAYS]; // those that tables hold
} Scale;

typedef struct Scales {
    Scale (*of)[2];    // by kind and side
    uint64_t humble;   // kinds that the others should keep away from
    uint64_t vital[2]; // by side: kinds that it cannot afford to leave attacked
    Worth crowding;
    Worth hunted, loose; // for each enemy officer attacked by a humble man; or attacked and alone
} Scales;

typedef struct Standing {
    Worth worth;
    int force;
    int besiegers, menace; // its men that bear on the enemy's vital men, and their sum
    int guards;            // its humble men beside its own vital ones
    int vital_square;      // of one of those, or NO_SQUARE
    bool pressed;          // one of them is attacked
    Squares covered;       // the men of either side on whose squares it could capture
} Standing;

// The runner is on the compiled path. Fills `standings` by side.
void survey_position(Runner *runner, const Scales *scales, const Position *position,
                     Standing standings[2]);
// The sum of the game's own `evaluation`, with `us` that side.
int64_t survey_terms(Runner *runner, const Position *position, Side us);
