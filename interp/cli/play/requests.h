// What a player can type.
#pragma once

#include "cli/play/table.h"

// Does what the line asks, if it is a command.
bool requests_obey(Table *table, const char *line);
// The command or call whose name the line nearly is, as a hint on `error`.
void requests_suggest(const Table *table, const char *line, Diagnostic *error);
// For Asking.complete. It knows only what the viewer does.
void requests_complete(void *context, const char *typed, Arena *arena, Names *lines);

// entry.c: any other line.
void entry_try(Table *table, const char *typed);

// leaflet.c
void leaflet_rules(Table *table);
void leaflet_piece(Table *table, const char *words);

// inquiries.c
// The moves that the side to act is offered. Release with free.
Spelt *inquiries_offered(Table *table, int *count);
void inquiries_moves(Table *table, const char *man);
void inquiries_why(Table *table, const char *move);
void inquiries_fen(Table *table);

// retracing.c
void retracing_undo(Table *table);
void retracing_redo(Table *table);
