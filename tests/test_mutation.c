// Makes one slip at a time in a copy of the bundled files. A mutant must get a diagnostic that
// cites the slip's line, or else be the same game. ROOKERY_MUTANTS says how many, from
// ROOKERY_MUTANT_SEED.
#include "base/random.h"
#include "mutants.h"
#include "scratch.h"
#include "support.h"
#include "tools/diagrams.h"
#include "tools/examples.h"
#include "tools/trial.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

enum { USUAL_MUTANTS = 500, PLAYOUTS = 3, PLIES = 40 };

typedef struct Subject {
    Source source;    // named by its path in the copy
    const char *host; // the game through which it is loaded: itself, if no game uses it
    bool is_game;
} Subject;

typedef struct Library {
    Arena arena;
    LIST(Subject) subjects;
    Text dictionary;
} Library;

static void copy_files(Library *library, const char *folder, bool are_games) {
    glob_t found;
    cr_assert_eq(
        glob(arena_printf(&library->arena, SOURCE_DIR "/%s/*.yaml", folder), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = arena_strdup(&library->arena, found.gl_pathv[i] + sizeof SOURCE_DIR);
        // These two are only ever read from within the program.
        if (!strcmp(name, "stdlib/prelude.yaml") || !strcmp(name, "stdlib/hints.yaml"))
            continue;
        Text text = {0};
        support_read(found.gl_pathv[i], &text);
        Source source = {.name = name,
                         .text = arena_strdup(&library->arena, text_string(&text)),
                         .length = (int)text.length};
        scratch_write(name, source.text);
        text_append(&library->dictionary, source.text);
        LIST_PUSH(&library->arena, library->subjects, ((Subject){source, name, are_games}));
        text_free(&text);
    }
    globfree(&found);
}

static void adopt_modules(Library *library, const char *game) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    const Spec *spec = spec_load_text(&arena, game, NULL, &diagnostics);
    cr_assert_not_null(spec, "%s", support_render(&diagnostics));
    for (int i = 0; i < library->subjects.count; i++) {
        Subject *subject = &library->subjects.items[i];
        for (int j = 0; !subject->is_game && j < spec->files.count; j++)
            if (subject->host == subject->source.name &&
                !strcmp(spec->files.items[j]->source->name, subject->source.name))
                subject->host = game;
    }
    diagnostics_free(&diagnostics);
    arena_free(&arena);
}

static void open_library(Library *library) {
    copy_files(library, "rules", true);
    copy_files(library, "examples", true);
    copy_files(library, "stdlib", false);
    copy_files(library, "pieces", false);
    setenv("ROOKERY_PATH", "rules:stdlib:pieces", 1);
    for (int i = 0; i < library->subjects.count; i++)
        if (library->subjects.items[i].is_game)
            adopt_modules(library, library->subjects.items[i].source.name);
}

static void describe_playout(Session *session, uint64_t seed, Text *out) {
    bool going = session_restart(session, NULL);
    for (int ply = 0; going && ply < PLIES; ply++) {
        int count = 0;
        Outcome outcome = {0};
        going = session_fen(session, out) && session_outcome(session, &outcome);
        const Move *moves = match_moves(session->match, &count);
        text_printf(out, " %d %s ", count, outcome_score(outcome));
        going = going && count > 0 && session_play(session, &moves[random_below(&seed, count)]) &&
                session_spell_played(session, ply, out);
    }
}

// All that tells one game from another. Names are left out: an entry that nothing else mentions is
// as good under any name, while one that fails to replace another makes a list longer.
static void describe(Session *session, const SpecFile *file, Text *out) {
    const Rules *rules = session->rules;
    text_printf(out, "%d %d %d %d %d %d %d\n", rules->kinds.count, rules->ways.count,
                rules->pools.count, rules->states.count, rules->rules.count, rules->ends.count,
                rules->notation.count);
    text_printf(out, "%d\n", diagrams_run(session, file) && examples_run(session));
    for (uint64_t seed = 0; seed < PLAYOUTS; seed++)
        describe_playout(session, seed, out);
    text_printf(out, "%d errors\n", session->diagnostics->errors);
}

static bool is_at_slip(const Excerpt *at, const Subject *subject, const Mutant *mutant) {
    return at->file && !strcmp(at->file, subject->source.name) &&
           at->place.line >= mutant->first_line && at->place.line <= mutant->last_line;
}

static bool cites(const Diagnostics *all, const Subject *subject, const Mutant *mutant) {
    for (int i = 0; i < all->list.count; i++) {
        const Diagnostic *diagnostic = all->list.items[i];
        if (is_at_slip(&diagnostic->at, subject, mutant))
            return true;
        for (int j = 0; j < diagnostic->notes.count; j++)
            if (is_at_slip(&diagnostic->notes.items[j].at, subject, mutant))
                return true;
    }
    return false;
}

// Describes the subject's game as it now stands on disk, unless loading cites the mutant's slip.
static void examine(const Subject *subject, const Mutant *mutant, Diagnostics *all, Text *out) {
    Session session;
    Trial trial = trial_load(subject->host, all);
    if (session_open(&session, trial.game, PATH_COMPILED, all) &&
        !(mutant && cites(all, subject, mutant)))
        describe(&session, trial.file, out);
    session_close(&session);
}

// Returns whether the slip was cited.
static bool try_mutant(const Subject *subject, const Mutant *mutant) {
    Diagnostics said = {0};
    Text game = {0};
    scratch_write(subject->source.name, text_string(&mutant->text));
    examine(subject, mutant, &said, &game);
    scratch_write(subject->source.name, subject->source.text);
    bool cited = cites(&said, subject, mutant);
    if (!cited) {
        Diagnostics usual = {0};
        Text original = {0};
        examine(subject, NULL, &usual, &original);
        cr_assert_eq(usual.errors, 0, "%s", support_render(&usual));
        cr_expect(!strcmp(text_string(&game), text_string(&original)),
                  "Nothing cites %s:%d (`%s`), loaded through %s:\n%.700s", subject->source.name,
                  mutant->first_line, mutant->word, subject->host, support_render(&said));
        text_free(&original);
        diagnostics_free(&usual);
    }
    text_free(&game);
    diagnostics_free(&said);
    return cited;
}

// Pieces are many and alike, so a file is drawn in proportion to its length.
static const Subject *draw_subject(const Library *library, uint64_t *seed) {
    const Subject *subject = library->subjects.items;
    for (int at = random_below(seed, (int)library->dictionary.length); at >= subject->source.length;
         subject++)
        at -= subject->source.length;
    return subject;
}

Test(mutation, every_slip_that_matters_is_cited, .init = scratch_enter, .fini = scratch_leave) {
    Library library = {0};
    open_library(&library);
    uint64_t seed = (uint64_t)support_setting("ROOKERY_MUTANT_SEED", 1);
    long wanted = support_setting("ROOKERY_MUTANTS", USUAL_MUTANTS);
    long cited = 0;
    for (long made = 0; made < wanted;) {
        const Subject *subject = draw_subject(&library, &seed);
        Mutant mutant;
        if (!mutant_make(&subject->source, (Slip)(made % SLIP_COUNT),
                         text_string(&library.dictionary), &seed, &mutant))
            continue;
        cited += try_mutant(subject, &mutant);
        made++;
        text_free(&mutant.text);
    }
    cr_log_info("%ld of %ld mutants were cited.", cited, wanted);
    cr_expect_gt(cited, wanted / 2, "Most slips should matter.");
    text_free(&library.dictionary);
    arena_free(&library.arena);
}
