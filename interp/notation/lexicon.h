// Some of a position's moves, each with its spellings but without its mark.
#pragma once

#include "notation/template.h"

typedef struct Entry {
    Move move;
    const Rule *refused_by;  // NULL for a legal move
    bool unfinished;         // it died for want of a choice
    Detail detail;           // that its SAN needs
    bool falls_back;         // no SAN tells it from another move, so its UCI form stands in
    const char *mark;        // NULL unless it was found in advance
    size_t uci, sketch, san; // where these strings start
} Entry;

typedef struct Lexicon {
    Runner *runner;
    const Position *position;
    Position *after;
    Entry *entries;
    int count, capacity;
    Text spellings;        // UCI forms and sketches, each ended by a NUL
    Text sans;             // likewise
    struct Key *keys;      // of legal moves: every UCI form and SAN, sorted
    const Entry *clash[2]; // legal moves with one UCI form; the same twice, if that is empty
    bool out_of_memory;
} Lexicon;

// These return false if the lexicon is of no use; lexicon_report says why. Free it either way.
bool lexicon_of_legal(Lexicon *lexicon, Runner *runner, const Position *position, const Move *legal,
                      int count);
// The same, but quicker if every move will be written with its mark.
bool lexicon_of_marked(Lexicon *lexicon, Runner *runner, const Position *position,
                       const Move *legal, int count);
// The moves that are offered and refused. Their SAN shows nothing for a `needed` part.
bool lexicon_of_refused(Lexicon *lexicon, Runner *runner, const Position *position);
void lexicon_report(const Lexicon *lexicon, Diagnostics *diagnostics);
void lexicon_free(Lexicon *lexicon);

const char *lexicon_uci(const Lexicon *lexicon, const Entry *entry);
const char *lexicon_sketch(const Lexicon *lexicon, const Entry *entry);
const char *lexicon_san(const Lexicon *lexicon, const Entry *entry);
const Entry *lexicon_find(const Lexicon *lexicon, const Move *move); // or NULL
// Appends a legal move's SAN and its mark, unless together they would spell another move.
void lexicon_write_marked(const Lexicon *lexicon, const Entry *entry, Text *out);
