#include "core/game.h"

#include "compile/plan.h"
#include "core/engine.h"
#include "core/query.h"

#include <stdlib.h>
#include <string.h>

static const Engine *engine_for(int words) {
#ifdef HAVE_FAST_FLAVOUR
    // Every processor that has these also has the flavour's other instructions.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return words == 1 ? &engine_64_fast : words == 2 ? &engine_128_fast : &engine_256_fast;
#endif
    return words == 1 ? &engine_64_plain : words == 2 ? &engine_128_plain : &engine_256_plain;
}

// Whether the error would stand whatever the values that a draft leaves out had been.
static bool stands_alone(const Diagnostic *error) {
    static const char *const codes[] = {"syntax",          "needs-brackets", "unknown-name",
                                        "wrong-arguments", "bad-betza",      "bad-pattern"};
    for (int i = 0; i < COUNT_OF(codes); i++)
        if (strcmp(error->code, codes[i]) == 0)
            return true;
    return false;
}

static void check_draft(Arena *arena, Spec *spec, Diagnostics *all) {
    int first = all->list.count;
    rules_check(arena, spec, all);
    for (int i = all->list.count - 1; i >= first; i--) {
        const Diagnostic *found = all->list.items[i];
        if (found->severity != SEVERITY_ERROR ||
            (spec->draft == DRAFT_INCOMPLETE && !stands_alone(found)))
            diagnostics_withdraw(all, i);
    }
}

// `stage` follows the work, to say where memory ran out. The compiler says that for itself.
static bool build(Game *game, const char *name, const char *text, Query *query,
                  const char *volatile *stage, Diagnostics *diagnostics) {
    Arena *arena = &game->arena;
    Spec *spec = spec_load_or_draft(arena, name, text, diagnostics);
    *stage = "checking its pieces and expressions";
    if (spec && spec->draft != DRAFT_NONE) {
        check_draft(arena, spec, diagnostics);
        return false;
    }
    game->rules = spec ? rules_check_with_query(arena, spec, query, diagnostics) : NULL;
    *stage = "preparing its rules for play";
    game->plan = game->rules ? plan_compile(arena, game->rules, diagnostics) : NULL;
    if (!game->plan)
        return false;
    game->engine = engine_for(game->rules->shape.words);
    game->code = game->engine->prepare(arena, game->plan);
    return true;
}

static bool build_within_limit(Game *game, const char *name, const char *text, Query *query,
                               Diagnostics *diagnostics) {
    jmp_buf escape;
    const char *volatile stage = "reading its files";
    game->arena = (Arena){.limit = MAX_GAME_BYTES, .escape = &escape};
    if (setjmp(escape) != 0) {
        report_error(diagnostics, "limit", (Span){0},
                     "`%s` needs more than %d MiB to load: it ran out while %s.", name,
                     MAX_GAME_BYTES >> 20, stage);
        return false;
    }
    bool built = build(game, name, text, query, &stage, diagnostics);
    game->arena.escape = NULL;
    return built;
}

static Game *load(const char *name, const char *text, Query *query, Diagnostics *diagnostics) {
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        report_error(diagnostics, "limit", (Span){0}, "There is no memory to load `%s`.", name);
    } else if (!build_within_limit(game, name, text, query, diagnostics)) {
        game_free(game);
        return NULL;
    }
    return game;
}

Game *game_load_text(const char *name, const char *text, Diagnostics *diagnostics) {
    return load(name, text, NULL, diagnostics);
}

Game *game_load_with_query(const char *name, Query *query, Diagnostics *diagnostics) {
    return load(name, NULL, query, diagnostics);
}

Game *game_load(const char *name, Diagnostics *diagnostics) {
    return game_load_text(name, NULL, diagnostics);
}

void game_free(Game *game) {
    if (game)
        arena_free(&game->arena);
    free(game);
}
