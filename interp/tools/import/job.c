#include "tools/import/job.h"

#include "tools/import/difference.h"
#include "tools/import/mapping.h"
#include "tools/import/tree.h"
#include "tools/session.h"

#include <string.h>

enum { MOST_ANCESTORS = 100 };

Diagnostic *job_refuse(const Job *job, Span span, const char *reason) {
    return report_error(job->diagnostics, "cannot-import", span, "[%s] is not written: %s.",
                        job->member->section->name, reason);
}

static void refuse_parent(const Job *job, const Section *orphan) {
    Diagnostic *error =
        job_refuse(job, orphan->span,
                   arena_printf(job->arena,
                                "the parent `%s` on line %d is neither an earlier "
                                "section nor a built-in variant",
                                orphan->parent_name, span_place(orphan->span).line));
    Names names = {0};
    for (int i = 1; job->family->items[i]->section != orphan; i++)
        LIST_PUSH(job->arena, names, job->family->items[i]->section->name);
    const Member *later = family_find(job->family, orphan->parent_name);
    if (later && later->section != orphan)
        report_hint(job->diagnostics, error, "Move [%s] above it.", orphan->parent_name);
    else
        report_suggestion(job->diagnostics, error, orphan->parent_name, names.items, names.count);
}

// Returns false after reporting an error.
static bool inherit(const Job *job, const Member *member, int depth, Design *design) {
    const Section *section = member->section;
    if (section->fault_text)
        job_refuse(job, section->fault, section->fault_text);
    else if (section->parent_name && !member->parent)
        refuse_parent(job, section);
    else if (depth > MOST_ANCESTORS)
        job_refuse(job, job->member->section->span, "it has more than a hundred ancestors");
    else if (!member->parent || inherit(job, member->parent, depth + 1, design)) {
        design_apply(design, section);
        return true;
    }
    return false;
}

// A text that stays one, even if it is `remove`.
static const Yaml *quoted(Arena *arena, const char *text) {
    Yaml *node = tree_new(arena, YAML_TEXT);
    node->text = text;
    node->quoted = true;
    return node;
}

static const Yaml *make_whole(const Job *job) {
    Design *design = job->design;
    Arena *arena = job->arena;
    const Section *section = job->member->section;
    if (!inherit(job, job->member, 0, design))
        return NULL;
    // The usual start needs pieces, and the defaults have none.
    int fen = catalogue_option(design->catalogue, "startFen");
    if (!job->member->parent && fen >= 0)
        design->values[fen].text = "8/8/8/8/8/8/8/8";
    const Yaml *mapped = design_finish(design) ? mapping_run(design) : NULL;
    if (!mapped)
        return NULL;
    Yaml *whole = tree_copy(arena, mapped);
    const char *about =
        section->about ? section->about : "A variant imported from Fairy-Stockfish.";
    tree_put(arena, whole, "format", tree_text(arena, "1"));
    tree_put(arena, whole, "name",
             quoted(arena, section->built_in ? job->member->stem : section->name));
    tree_put(arena, whole, "about", quoted(arena, about));
    return whole;
}

static void refuse_unplayable(const Job *job, const char *path, const Diagnostic *cause) {
    bool is_own = cause->at.file && strcmp(cause->at.file, path) == 0;
    if (is_own && strncmp(cause->at.line, "setup:", strlen("setup:")) == 0) {
        design_refuse(job->design, design_value(job->design, "startFen")->origin, "startFen",
                      cause->message);
        return;
    }
    Diagnostic *error = job_refuse(job, job->member->section->span,
                                   "its options together make a game that Rookery cannot play");
    report_note(job->diagnostics, error, (Span){0}, "%s", cause->message);
    if (cause->at.file)
        report_note(job->diagnostics, error, (Span){0}, "That is about `%s` in %s.",
                    cause->at.line + strspn(cause->at.line, " "),
                    is_own ? "its rules" : cause->at.file);
}

// Whether the text loads and its game begins. If not, and `reports`, says why.
static bool plays(const Job *job, const char *path, const char *text, bool reports) {
    Diagnostics found = {0};
    Session session;
    bool sound = session_open(&session, game_load_text(path, text, &found), PATH_COMPILED, &found);
    session_close(&session);
    for (int i = 0; reports && !sound && i < found.list.count; i++)
        if (found.list.items[i]->severity == SEVERITY_ERROR)
            refuse_unplayable(job, path, found.list.items[i]);
    diagnostics_free(&found);
    return sound;
}

// As a change to the nearest ancestor that will serve, or failing all, on its own.
static const char *shorten(const Job *job, const Yaml *whole) {
    Arena *arena = job->arena;
    // No file can lie beside this one, so its modules are the built-in ones.
    const char *apart = arena_printf(arena, "%s/whole", job->path),
               *full = tree_write(arena, whole);
    const Spec *wanted = difference_load(arena, apart, full);
    for (const Member *base = job->member; wanted && base; base = base->parent) {
        const Member *parent = base->parent;
        if (parent && !parent->has_file)
            continue;
        const char *name = parent ? parent->stem : NULL;
        if (name && lookup_is_path(name))
            name = arena_printf(arena, "%s.yaml", name);
        const char *text = difference_write(arena, whole, wanted, job->path, name);
        if (text && plays(job, job->path, text, false))
            return text;
    }
    if (!plays(job, apart, full, true))
        return NULL;
    const Spec *placed = difference_load(arena, job->path, full);
    if (placed && tree_equal(difference_flatten(arena, placed), difference_flatten(arena, wanted)))
        return full;
    job_refuse(
        job, job->member->section->span,
        "a file in that folder has the name of a module that it uses, and would change its rules");
    return NULL;
}

static const char *top_comment(const Job *job) {
    if (job->member->section->built_in)
        return "# Made from import/parents.yaml by scripts/make-fairy.\n";
    const Catalogue *catalogue = job->design->catalogue;
    const char *names = "";
    for (int i = 0; i < catalogue->options.count; i++) {
        const EngineOption *option = &catalogue->options.items[i];
        if (option->display && ini_find(job->member->section, option->name))
            names = arena_printf(job->arena, "%s%s%s", names, *names ? ", " : "", option->name);
    }
    return *names ? arena_printf(job->arena, "# Left out, as they change no rule: %s.\n", names)
                  : "";
}

const char *job_make_text(const Job *job) {
    const Yaml *whole = make_whole(job);
    const char *text = whole ? shorten(job, whole) : NULL;
    return text ? arena_printf(job->arena, "%s%s", top_comment(job), text) : NULL;
}
