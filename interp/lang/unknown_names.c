// Says what is wrong with a name that means nothing, and what to write or add.
#include "lang/blame.h"
#include "lang/habits.h"
#include "lang/near_miss.h"
#include "load/lookup.h"

#include <ctype.h>
#include <string.h>

static bool looks_like_a_place(const char *word) {
    bool square =
        islower((unsigned char)word[0]) && word[1] && !word[1 + strspn(word + 1, "0123456789")];
    bool line = (!strncmp(word, "rank-", 5) || !strncmp(word, "file-", 5)) && strlen(word) <= 7;
    return square || line;
}

static void suggest_name(const Context *context, Diagnostic *error, const char *word) {
    Checker *checker = context->checker;
    LIST(const char *) names = {0};
    for (const Binding *binding = context->bindings; binding; binding = binding->outer)
        LIST_PUSH(checker->arena, names, binding->name);
    for (int i = 0; i < checker->symbols.count; i++)
        if (checker->symbols.items[i]->index >= 0)
            LIST_PUSH(checker->arena, names, checker->symbols.items[i]->name);
    for (int i = 0; check_builtin_name(i); i++)
        LIST_PUSH(checker->arena, names, check_builtin_name(i));
    LIST_PUSH(checker->arena, names, "inherited");
    for (int i = 0; i < checker->spec->modules.count; i++) {
        const Module *module = checker->spec->modules.items[i];
        bool inside = context->trail && context->trail->setting->file == module->file;
        for (int j = 0; module->params && j < module->params->children.count; j++) {
            const char *name = module->params->children.items[j]->name;
            const char *full =
                inside ? name : arena_printf(checker->arena, "%s.%s", module->name, name);
            if (strcmp(name, word) == 0) {
                report_hint(checker->diagnostics, error, "Did you mean `%s`?", full);
                return;
            }
            LIST_PUSH(checker->arena, names, full);
        }
    }
    report_suggestion(checker->diagnostics, error, word, names.items, names.count);
}

// `a.b`, where `a` is no module.
static const char *hint_for_dot(const Checker *checker, const char *word) {
    const char *dot = strchr(word, '.');
    const char *owner = dot ? arena_strndup(checker->arena, word, (size_t)(dot - word)) : NULL;
    for (int i = 0; owner && i < checker->spec->modules.count; i++) {
        const Module *module = checker->spec->modules.items[i];
        if (module->params->children.count &&
            (!strcmp(module->name, owner) || near_miss_is_slip(module->name, owner)))
            return NULL;
    }
    if (!owner)
        return NULL;
    bool known = check_symbol(checker, dot + 1) || check_is_builtin(dot + 1);
    return known ? arena_printf(checker->arena,
                                "Write `%s(%s)`: a dot is only for a module's parameter.", dot + 1,
                                owner)
                 : "A dot is only for a module's parameter. Ask with brackets, as in "
                   "`rank(target)` or `owner(target)`.";
}

static const char *hint_for_piece(const Checker *checker, const char *word) {
    for (int i = 0; i < checker->rules->kinds.count; i++) {
        const Kind *kind = &checker->rules->kinds.items[i];
        if (!strcmp(kind->letter, word))
            return arena_printf(checker->arena, "A piece goes by its name here: write `%s`.",
                                kind->label.name);
    }
    if (!lookup_embedded(checker->arena, "pieces", word))
        return NULL;
    return arena_printf(checker->arena, "The library has that piece: add `%s` under `use`.", word);
}

static bool is_place(const Board *board, const char *word) {
    Squares squares;
    return check_literal(board, word, &squares, &squares);
}

// `E4`, `rank4`, or two squares together: `e2e4`, `a1-h1`.
static const char *hint_for_place(const Checker *checker, const char *word) {
    Arena *arena = checker->arena;
    const Board *board = &checker->rules->board;
    char *small = arena_strdup(arena, word);
    for (char *at = small; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    const char *meant = small;
    if ((!strncmp(small, "rank", 4) || !strncmp(small, "file", 4)) && small[4] != '-')
        meant = arena_printf(arena, "%.4s-%s", small, small + 4);
    if (is_place(board, meant))
        return arena_printf(arena, "Write `%s`.", meant);
    int length = 0;
    if (board_read_square(board, small, &length) == NO_SQUARE)
        return NULL;
    const char *second = small + length + (small[length] == '-');
    if (!is_place(board, second))
        return NULL;
    return arena_printf(arena,
                        "For the line of squares, write `%.*s through %s`; for the move, `origin = "
                        "%.*s and target = %s`.",
                        length, small, second, length, small, second);
}

static const char *known_hint(const Checker *checker, const char *word) {
    const char *hint = habit_hint(checker->arena, checker->diagnostics, "names", word);
    hint = hint ? hint : habit_hint(checker->arena, checker->diagnostics, "words", word);
    hint = hint ? hint : hint_for_piece(checker, word);
    hint = hint ? hint : hint_for_place(checker, word);
    return hint ? hint : hint_for_dot(checker, word);
}

// The parameter whose default is being checked, or NULL.
static const Setting *default_in_use(const Context *context) {
    const Spec *spec = context->checker->spec;
    const Setting *setting = context->trail ? context->trail->setting : NULL;
    for (int i = 0; setting && i < spec->modules.count; i++)
        if (spec->modules.items[i]->file == setting->file &&
            setting_get(spec->modules.items[i]->params, setting->name) == setting)
            return setting;
    return NULL;
}

static void hint_at_addition(const Context *context, Diagnostic *error, const char *hint) {
    const Setting *parameter = default_in_use(context);
    if (parameter)
        report_hint(context->checker->diagnostics, error,
                    "%s Or, under `use`, give `%s` another value for `%s`.", hint,
                    parameter->file->module, parameter->name);
    else
        report_hint(context->checker->diagnostics, error, "%s", hint);
}

static Diagnostic *refuse_place(const Context *context, const Syntax *syntax, bool in_library) {
    Checker *checker = context->checker;
    const Board *board = &checker->rules->board;
    // The library's squares were on its own board, so it is the later set-up that lacks them.
    Span cause = in_library ? checker->rules->setup->span : (Span){0};
    Diagnostic *error =
        blame_error(context, "off-the-board", syntax->span, cause,
                    arena_printf(checker->arena, "`%s` is not on this board.", syntax->word));
    hint_at_addition(context, error,
                     arena_printf(checker->arena, "It has files %s to %s, and %d rank%s.",
                                  board->file_names[0], board->file_names[board->files - 1],
                                  board->ranks, board->ranks == 1 ? "" : "s"));
    return error;
}

static void note_parameters(const Context *context, Diagnostic *error, const char *word) {
    for (const Binding *binding = context->bindings; binding; binding = binding->outer) {
        const Trail *trail = context->trail;
        if (trail && strcmp(binding->name, "it") != 0 && near_miss_is_slip(binding->name, word))
            report_note(context->checker->diagnostics, error, trail->setting->key->span,
                        "Or is `%s` misspelt here?", binding->name);
    }
}

const Expr *check_unknown_name(const Context *context, const Syntax *syntax) {
    Checker *checker = context->checker;
    const char *word = syntax->word;
    const SpecFile *file = spec_file_at(checker->spec, syntax->span);
    bool in_library = spec_is_library(checker->spec, file);
    if (strcmp(word, "it") == 0)
        return check_refuse(context, "unknown-name", syntax->span, "`it` stands for nothing here.",
                            "`it` is the member in `where`, `with-least`, `total` and `for`.");
    if (looks_like_a_place(word)) {
        near_miss_note(checker->spec, word, checker->diagnostics,
                       refuse_place(context, syntax, in_library));
        return checker->error;
    }
    Diagnostic *error =
        in_library ? check_error(context, "unknown-name", syntax->word_span,
                                 "`%s` needs `%s`, and this game has nothing of that name.",
                                 lookup_name(checker->arena, file->source->name), word)
                   : check_error(context, "unknown-name", syntax->word_span,
                                 "Nothing is called `%s`.", word);
    if (!error)
        return checker->error;
    const char *hint = known_hint(checker, word);
    if (in_library)
        hint_at_addition(context, error, hint ? hint : "Declare it, or give it under `define`.");
    else if (hint)
        report_hint(checker->diagnostics, error, "%s", hint);
    else
        suggest_name(context, error, word);
    if (!error->hint)
        report_hint(checker->diagnostics, error,
                    "To make a name of your own, put it under `define`.");
    near_miss_note(checker->spec, word, checker->diagnostics, error);
    note_parameters(context, error, word);
    return checker->error;
}

const Expr *check_removed_name(const Context *context, const Symbol *symbol, const Syntax *syntax) {
    Checker *checker = context->checker;
    const Setting *setting = symbol->setting;
    // Removing a whole module leaves its entries' keys where they were.
    Span removal =
        setting && setting->key->span.source == setting->file->source ? symbol->span : (Span){0};
    bool elsewhere = blame_is_later(checker->spec, removal, syntax->span);
    Diagnostic *error =
        blame_error(context, "unknown-name", syntax->span, removal,
                    arena_printf(checker->arena, "`%s` has been removed%s.", syntax->word,
                                 elsewhere ? ", but another file still needs it" : ""));
    if (setting && !elsewhere)
        report_note(checker->diagnostics, error, symbol->span, "It is %s here.",
                    removal.source ? "removed" : "declared");
    const SpecFile *user = spec_file_at(checker->spec, syntax->span);
    if (elsewhere && user->module && user->wanted_at.source)
        report_hint(checker->diagnostics, error,
                    "Keep it, or remove the whole module: under `use`, write `%s: remove`.",
                    user->module);
    else
        report_hint(checker->diagnostics, error, "Keep it, or remove what uses it too.");
    return checker->error;
}
