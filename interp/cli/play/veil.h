// A game with secrets at one terminal: each player sees only what the referee lets him know, and
// the screen is cleared and handed over between turns.
#pragma once

#include "tools/referee.h"

typedef struct Table Table;

typedef struct Veil {
    Referee *referee; // NULL in a game without secrets
    int first_ply;    // where the referee took over
    Text inputs;      // all that he has accepted since, a line each
    Text told;        // what was announced in the latest turn
    Side teller;      // whose turn that was
    int seen[2];      // the moves that were public when each side last acted
    bool drawn;       // the screen is blank until the side to act presses Enter
} Veil;

// Starts to referee from the table's position, if its game has secrets.
bool veil_open(Table *table);
void veil_close(Veil *veil);

// Passes on an input and keeps a record of it, but shows nothing.
bool veil_hear(Table *table, const char *input, Ruling *ruling);
// The same for one input a line. Sets `refused_line` if that is why it returns false.
bool veil_hear_all(Table *table, const char *inputs, int *refused_line);
// Shows what follows from an input that was not refused.
void veil_answer(Table *table, const Ruling *ruling);
// Takes back the last input. Returns false if there is none.
bool veil_undo(Table *table);

// What the viewer knows; or, once the game is over, everything.
void veil_show(Table *table);
// Clears the screen but for what was told, to wait for the side to act. With nobody to hand
// over to, it shows the game.
void veil_draw(Table *table);
void veil_lift(Table *table);
