// A game at the terminal: who plays it, and how it stands.
#pragma once

#include "cli/play/clocks.h"
#include "cli/play/keyboard.h"
#include "cli/play/seats.h"
#include "cli/play/veil.h"
#include "cli/scene.h"
#include "notation/pgn.h"

// An end that the players chose, and not the rules.
typedef enum Parting { PARTING_NONE, PARTING_RESIGNED, PARTING_AGREED } Parting;

// The file that the game was last saved in, or loaded from.
typedef struct Kept {
    Text path;
    Text
        contents; // as we wrote them, or would have; if the file differs, it is not ours to replace
    bool diverged; // it holds moves that have been taken back since
} Kept;

// Whatever goes wrong in the rules themselves is reported to the console, and ends the sitting.
struct Table {
    Console *console;
    Keyboard *keyboard;
    Seating seating;
    Clocks clocks;
    Text game;       // as game_load takes it
    Session session; // the true game
    Veil veil;
    Opponent *opponents[2]; // made when first needed; a human's gives him hints
    Parting parting;
    Side resigner;
    bool offers_draw[2];
    Arena arena;
    LIST(Move) undone; // the next to redo is the last
    PgnGame loaded;    // for its tags
    bool is_loaded;    // so the command line does not describe it
    Kept kept;
    bool unsaved;
    bool left;
};

// Releases the game, but leaves the players seated.
void table_clear(Table *table);

// By the rules. A fallen flag is for them to judge too.
Outcome table_outcome(Table *table);
bool table_is_over(Table *table);
const char *table_score(Table *table);
Side table_turn(const Table *table);
// Whether two people use the screen.
bool table_is_shared(const Table *table);
// The only human, or else the side to act.
Side table_viewer(const Table *table);
// The game as the viewer may see it.
Session *table_view(Table *table);
// The square of just that name, or NO_SQUARE.
int table_square_named(const Table *table, const char *name);

// Plays a move in a game without secrets.
bool table_play(Table *table, const Move *move);
// After that side has acted: sees to the clocks, and to an offer of a draw.
void table_note_turn(Table *table, Side actor);
// Tells the rules that the side's time is up, and shows what they make of it.
void table_flag(Table *table, Side side);
// Whether a flag that fell now would end the game.
bool table_heeds_flags(Table *table);

// These are in display.c.

// A wrapped paragraph, in which a user's text is safe.
void table_say(Table *table, const char *format, ...) __attribute__((format(printf, 2, 3)));
// The console's look, with what the viewer knows of the last move marked.
Look table_look(Table *table);
// The viewer's board, with the players and their clocks beside it.
void table_show_board(Table *table, Look look);
// The board, the last move, and the result if there is one.
void table_show(Table *table);
// Nothing while the game goes on.
void table_show_result(Table *table);
// Nothing, unless the side to act has been offered a draw.
void table_show_offer(Table *table);
// Appends "White's Nf3".
bool table_describe_last_move(Table *table, Text *out);
