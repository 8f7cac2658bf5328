#include "tools/starter.h"

#include "load/lookup.h"
#include "tools/scalar.h"
#include "tools/session.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLE_INITIAL = 'J' }; // of the template's sample piece

typedef struct Blank {
    const char *name;
    const char *value;
} Blank;

// Absolute, with no links, and ending in a slash; NULL if it cannot be found.
static const char *real_folder(Arena *arena, const char *file) {
    char real[PATH_MAX];
    const char *slash = strrchr(file, '/');
    if (!realpath(slash ? arena_strndup(arena, file, (size_t)(slash + 1 - file)) : ".", real))
        return NULL;
    return real[1] ? arena_printf(arena, "%s/", real) : "/";
}

// The path by which the file `user` reaches the file `wanted`.
static const char *path_between(Arena *arena, const char *user, const char *wanted) {
    const char *from = real_folder(arena, user), *to = real_folder(arena, wanted);
    if (*wanted == '/' || !from || !to)
        return wanted;
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        shared = from[i] == '/' ? i + 1 : shared;
    const char *slash = strrchr(wanted, '/');
    const char *path = arena_printf(arena, "%s%s", to + shared, slash ? slash + 1 : wanted);
    for (const char *at = from + shared; (at = strchr(at, '/')); at++)
        path = arena_printf(arena, "../%s", path);
    return lookup_is_path(path) ? path : arena_printf(arena, "./%s", path);
}

// What follows `extends`, which is looked up from the new file and not from the working folder.
// NULL after reporting an error.
static const char *name_parent(Arena *arena, const char *path, const char *from, Diagnostics *all) {
    Game *game = game_load(from, all);
    if (!game)
        return NULL;
    const Location *parent = game->rules->spec->game->location;
    Locations found = lookup_all(arena, from, lookup_path(arena, path));
    bool stands = parent->embedded || (found.count > 0 && lookup_same(found.items[0], parent));
    const char *name = stands ? from : path_between(arena, path, parent->path);
    game_free(game);
    return scalar_spell(arena, name);
}

static const char *list_pieces(Arena *arena, const Rules *rules) {
    const char *lines = "";
    for (int i = 0; i < rules->kinds.count; i++) {
        const Kind *kind = &rules->kinds.items[i];
        lines =
            arena_printf(arena, "%s%s%-3s%s", lines, i ? "\n" : "", kind->letter, kind->label.name);
    }
    return lines;
}

static char *one_line(Arena *arena, const char *text) {
    char *line = arena_alloc(arena, strlen(text) + 1), *end = line;
    for (; *text; text++)
        if (!isspace((unsigned char)*text))
            *end++ = *text;
        else if (end > line && text[1] && !isspace((unsigned char)text[1]))
            *end++ = ' ';
    return line;
}

static int kinds_using(const Rules *rules, char letter) {
    int count = 0;
    for (int i = 0; i < rules->kinds.count; i++)
        count += strchr(rules->kinds.items[i].letter, letter) != NULL;
    return count;
}

// One that no kind has; failing that, the initial with a sign.
static const char *spare_letter(Arena *arena, const Rules *rules) {
    enum { LETTERS = 'Z' - 'A' + 1 };
    for (int i = 0; i < LETTERS; i++) {
        char letter = (char)('A' + (SAMPLE_INITIAL - 'A' + i) % LETTERS);
        if (kinds_using(rules, letter) == 0)
            return arena_printf(arena, "%c", letter);
    }
    return arena_printf(arena, "%c'", SAMPLE_INITIAL);
}

// The letter of the men whose place the sample piece takes, or NUL: the rarest of which White has
// several, since a game is apt to depend on a man who is the only one of his kind.
static char displaced_letter(const Rules *rules, const char *setup) {
    char best = '\0';
    int fewest = INT_MAX;
    for (int i = 0; i < rules->kinds.count; i++) {
        const char *letter = rules->kinds.items[i].letter;
        int count = 0;
        for (const char *at = setup; *at && *at != ' '; at++)
            count += *at == *letter && (at == setup || at[-1] != '+');
        if (!letter[1] && count > 1 && count < fewest) {
            best = *letter;
            fewest = count;
        }
    }
    return best;
}

static const char *sample_setup(Arena *arena, const char *setup, char displaced,
                                const char *letter) {
    char *sample = arena_strdup(arena, setup);
    for (char *at = sample; !letter[1] && *at && *at != ' '; at++)
        if (toupper((unsigned char)*at) == displaced)
            *at = (char)(*at == displaced ? *letter : tolower((unsigned char)*letter));
    return sample;
}

static int compare_moves(const void *a, const void *b) {
    return strcmp(((const Spelt *)a)->san, ((const Spelt *)b)->san);
}

// A short move from the middle of the list, and if possible none of the men that the sample
// displaces. "" if there is no move; NULL after reporting an error.
static const char *first_move(Arena *arena, Session *session, char displaced) {
    int count = 0;
    Spelt *moves = session_spell_moves(session, &count);
    if (!moves)
        return NULL;
    qsort(moves, (size_t)count, sizeof(Spelt), compare_moves);
    const char *best = NULL;
    size_t least = SIZE_MAX;
    for (int i = 0; i < count; i++) {
        const char *san = moves[(i + count / 2) % count].san;
        size_t cost = *san == displaced ? SIZE_MAX - 1 : strlen(san);
        if (cost < least) {
            best = san;
            least = cost;
        }
    }
    best = best ? scalar_spell(arena, arena_strdup(arena, best)) : "";
    free(moves);
    return best;
}

// Each further line of a value starts as the template's line does, and so stays in its comment.
static void fill_blank(Text *out, const char *value, const char *line, const char *blank) {
    for (const char *end; (end = strchr(value, '\n')); value = end + 1) {
        text_append_bytes(out, value, (size_t)(end + 1 - value));
        text_append_bytes(out, line, (size_t)(blank - line));
    }
    text_append(out, value);
}

static void fill(Text *out, const char *form, const Blank *blanks, int count) {
    const char *line = form;
    for (const char *at = form; *at;) {
        const Blank *blank = blanks;
        while (blank < blanks + count && strncmp(at, blank->name, strlen(blank->name)) != 0)
            blank++;
        if (blank < blanks + count) {
            fill_blank(out, blank->value, line, at);
            at += strlen(blank->name);
        } else {
            line = *at == '\n' ? at + 1 : line;
            text_append_bytes(out, at++, 1);
        }
    }
}

// NULL after reporting an error.
static const char *compose(Arena *arena, Session *session, const char *form, const char *title,
                           const char *parent) {
    const Rules *rules = session->rules;
    const char *setup = one_line(arena, rules->setup->text), *letter = spare_letter(arena, rules);
    char displaced = displaced_letter(rules, setup);
    const char *move = first_move(arena, session, displaced);
    if (!move)
        return NULL;
    const Blank blanks[] = {
        {"{{schema-file}}", STARTER_SCHEMA_FILE},
        {"{{name}}", scalar_spell(arena, title)},
        {"{{parent}}", parent},
        {"{{pieces}}", list_pieces(arena, rules)},
        {"{{setup}}", scalar_spell(arena, setup)},
        {"{{spare-letter}}", scalar_spell(arena, letter)},
        {"{{sample-setup}}", scalar_spell(arena, sample_setup(arena, setup, displaced, letter))},
        {"{{claim}}", *move ? "legal" : "only"},
        {"{{first-move}}", move},
    };
    Text out = {0};
    fill(&out, form, blanks, COUNT_OF(blanks));
    const char *text =
        session_had_memory(session, !out.failed) ? arena_strdup(arena, text_string(&out)) : NULL;
    text_free(&out);
    return text;
}

static void note_parent(Arena *arena, const Spec *spec, Starter *starter) {
    for (int i = 0; i < spec->files.count; i++) {
        const SpecFile *file = spec->files.items[i];
        if (file->module || file == spec->game)
            continue;
        starter->parent_title = one_line(arena, document_get(file->root, "name")->text);
        starter->parent_path =
            file->location->embedded ? NULL : arena_strdup(arena, file->location->path);
    }
}

bool starter_make(Arena *arena, const char *path, const char *from, Starter *starter,
                  Diagnostics *diagnostics) {
    Source source = {.name = starter_template.name,
                     .text = starter_template.text,
                     .length = starter_template.length};
    const Yaml *form = document_parse(arena, &source, diagnostics);
    if (!form)
        return false;
    const char *parent =
        name_parent(arena, path, from ? from : document_get(form, "parent")->text, diagnostics);
    if (!parent)
        return false;
    // Loaded as the new file will load it: a neighbour may take the place of a bundled game.
    const char *bare = arena_printf(arena, "format: 1\nname: New\nextends: %s\n", parent);
    Session session;
    *starter = (Starter){0};
    if (session_open(&session, game_load_text(path, bare, diagnostics), PATH_COMPILED,
                     diagnostics)) {
        note_parent(arena, session.rules->spec, starter);
        starter->text = compose(arena, &session, document_get(form, "text")->text,
                                lookup_name(arena, path), parent);
    }
    session_close(&session);
    return starter->text != NULL;
}
