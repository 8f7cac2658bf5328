// Readers of PGN over files, memory and single values.
#include "notation/pgn_tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static long read_file(void *file, char *bytes, size_t room) {
    size_t count = feof(file) ? 0 : fread(bytes, 1, room, file);
    return count == 0 && ferror(file) ? -1 : (long)count;
}

static long read_memory(void *context, char *bytes, size_t room) {
    PgnReader *reader = context;
    size_t count = room < reader->memory_length ? room : reader->memory_length;
    if (count > 0) {
        memcpy(bytes, reader->memory, count);
        reader->memory += count;
        reader->memory_length -= count;
    }
    return (long)count;
}

PgnReader *pgn_open(const char *name, PgnInput *input, void *context) {
    PgnReader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->name = name;
        reader->stream.input = input;
        reader->stream.context = context;
        reader->stream.place = (Place){1, 1};
    }
    return reader;
}

PgnReader *pgn_open_file(const char *name, FILE *file) {
    return pgn_open(name, read_file, file);
}

PgnReader *pgn_open_memory(const char *name, const char *bytes, size_t length) {
    PgnReader *reader = pgn_open(name, read_memory, NULL);
    if (reader) {
        reader->stream.context = reader;
        reader->memory = bytes;
        reader->memory_length = length;
    }
    return reader;
}

void pgn_close(PgnReader *reader) {
    if (reader)
        text_free(&reader->stream.text);
    free(reader);
}

const char *pgn_score(const char *text) {
    PgnReader reader = {.memory = text, .memory_length = strlen(text)};
    reader.stream.input = read_memory;
    reader.stream.context = &reader;
    const char *score = NULL;
    int end = pgn_scan_result(&reader.stream, pgn_skip_space(&reader.stream, 0), &score);
    bool is_whole = !pgn_peek(&reader.stream, pgn_skip_space(&reader.stream, end));
    text_free(&reader.stream.text);
    return is_whole ? score : NULL;
}

bool pgn_can_hold(const char *move) {
    size_t length = strlen(move);
    if (isalpha((unsigned char)move[0]) && !strpbrk(move, "(){};$., \t\n"))
        return true;
    PgnReader *reader = pgn_open_memory("", move, length);
    PgnGame game = {0};
    Diagnostics unheard = {0};
    bool holds = reader && pgn_read(reader, &game, &unheard) == PGN_GAME && game.items.count <= 2;
    int at = 0;
    for (int i = 0; holds && i < game.items.count; i++) {
        const PgnItem *item = &game.items.items[i];
        holds = item->kind == PGN_MOVE && item->start == at;
        at += holds ? (int)strlen(item->text) + 1 : 0;
    }
    diagnostics_free(&unheard);
    pgn_free(&game);
    pgn_close(reader);
    return holds && (size_t)at == length + 1;
}
