// A game of a PGN file, as data.
#include "notation/pgn.h"

#include <string.h>
#include <strings.h>

void pgn_free(PgnGame *game) {
    arena_free(&game->arena);
    *game = (PgnGame){0};
}

const PgnTag *pgn_tag(const PgnGame *game, const char *name) {
    for (int i = 0; i < game->tags.count; i++)
        if (strcasecmp(game->tags.items[i].name, name) == 0)
            return &game->tags.items[i];
    return NULL;
}

void pgn_set_tag(PgnGame *game, const char *name, const char *value) {
    const PgnTag *old = pgn_tag(game, name);
    int index = old ? (int)(old - game->tags.items) : game->tags.count;
    if (value) {
        PgnTag tag = {.name = arena_strdup(&game->arena, name),
                      .value = arena_strdup(&game->arena, value)};
        if (old)
            game->tags.items[index] = tag;
        else
            LIST_PUSH(&game->arena, game->tags, tag);
    } else if (old) {
        game->tags.count--;
        memmove(game->tags.items + index, old + 1,
                sizeof(PgnTag) * (size_t)(game->tags.count - index));
    }
}

void pgn_add(PgnGame *game, PgnItem item) {
    if (item.text)
        item.text = arena_strdup(&game->arena, item.text);
    LIST_PUSH(&game->arena, game->items, item);
}

Span pgn_span(const PgnGame *game, int start, int end) {
    return game->source.text && end > 0 ? (Span){&game->source, start, end} : (Span){0};
}

static void place_in_file(const PgnGame *game, Place *place) {
    if (place->line == 1)
        place->column += game->origin.column - 1;
    place->line += game->origin.line - 1;
}

static void place_excerpt(const PgnGame *game, Excerpt *at) {
    if (!at->file || !game->source.name || strcmp(at->file, game->source.name) != 0)
        return;
    place_in_file(game, &at->place);
    place_in_file(game, &at->past);
}

void pgn_place_diagnostics(const PgnGame *game, Diagnostics *diagnostics, int first) {
    for (int i = first; i < diagnostics->list.count; i++) {
        Diagnostic *diagnostic = diagnostics->list.items[i];
        place_excerpt(game, &diagnostic->at);
        for (int note = 0; note < diagnostic->notes.count; note++)
            place_excerpt(game, &diagnostic->notes.items[note].at);
    }
}
