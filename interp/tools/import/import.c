#include "tools/import/import.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "tools/import/difference.h"
#include "tools/import/mapping.h"
#include "tools/import/tree.h"
#include "tools/saving.h"
#include "tools/session.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_NAME_BYTES = 200, MOST_ANCESTORS = 100 };

static const char built_in_prefix[] = "fairy-";

typedef struct Member {
    const Section *section;
    const struct Member *parent; // NULL for the defaults, and where the parent is unknown
    const char *stem;            // its file's name, without `.yaml`
    bool has_file;               // that this run has written, or that is built in
} Member;

struct Importer {
    Arena arena;
    Catalogue catalogue;
    LIST(Member *) members; // the defaults, the built-in variants, and the file's sections
    int first;              // the first that is to be written
    const char *folder;     // with a final slash
    bool overwrites;
};

typedef struct Job {
    Arena *arena;
    const Importer *importer;
    const Member *member;
    const char *path;
    Diagnostics *diagnostics;
} Job;

// A name that stays in the folder, is not hidden, and is no option to a command.
static const char *safe_stem(Arena *arena, const char *name) {
    size_t length = strlen(name);
    char *stem = arena_strdup(arena, name);
    for (size_t at = 0; at < length;) {
        Character next = utf8_decode(name + at, length - at);
        bool safe = next.code >= 0x80 ? !utf8_is_control(next.code)
                                      : isalnum(next.code) || (at && strchr("._+-", next.code));
        if (!safe)
            memset(stem + at, at ? '-' : '_', (size_t)next.size);
        at += (size_t)next.size;
    }
    return stem;
}

// A section of the file comes before a built-in variant of its name.
static const Member *find_member(const Importer *importer, const char *name) {
    const Member *found = NULL;
    for (int i = 1; i < importer->members.count; i++) {
        const Member *member = importer->members.items[i];
        if (strcmp(member->section->name, name) == 0 && (!found || found->section->built_in))
            found = member;
    }
    return found;
}

static void add_member(Importer *importer, const Section *section, bool has_file) {
    Arena *arena = &importer->arena;
    Member *member = ARENA_NEW(arena, Member);
    member->section = section;
    member->stem = section->built_in ? arena_printf(arena, "%s%s", built_in_prefix, section->name)
                                     : safe_stem(arena, section->name);
    member->has_file = has_file;
    if (importer->members.count)
        member->parent = section->parent_name ? find_member(importer, section->parent_name)
                                              : importer->members.items[0];
    LIST_PUSH(arena, importer->members, member);
}

static bool make_folder(Arena *arena, const char *folder, Diagnostics *diagnostics) {
    char *path = arena_strdup(arena, folder);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        struct stat status;
        bool is_there = stat(path, &status) == 0;
        if (is_there ? !S_ISDIR(status.st_mode) : mkdir(path, 0777) != 0) {
            report_error(diagnostics, "cannot-write", (Span){0}, "Cannot make the folder `%s`: %s.",
                         path, is_there ? "a file has that name" : strerror(errno));
            return false;
        }
        *slash = '/';
    }
    return true;
}

static bool gather(Importer *importer, const char *path, Diagnostics *diagnostics) {
    static const Section defaults = {
        .name = "defaults",
        .about = "What a variant with no parent starts from: the rules of chess, with no pieces.",
        .built_in = true};
    Arena *arena = &importer->arena;
    if (!catalogue_load(arena, &importer->catalogue, diagnostics))
        return false;
    add_member(importer, &defaults, path != NULL);
    for (int i = 0; i < importer->catalogue.parents.count; i++)
        add_member(importer, importer->catalogue.parents.items[i], path != NULL);
    if (!path)
        return true;
    importer->first = importer->members.count;
    const Source *source = library_read_file(arena, path, MAX_FILE_BYTES, (Span){0}, diagnostics);
    Sections sections = {0};
    if (!source || !ini_read(arena, source, &sections, diagnostics))
        return false;
    for (int i = 0; i < sections.count; i++)
        add_member(importer, sections.items[i], false);
    return true;
}

Importer *import_open(const char *path, const char *folder, bool overwrites,
                      Diagnostics *diagnostics) {
    Importer *importer = calloc(1, sizeof *importer);
    if (!importer) {
        report_error(diagnostics, "limit", (Span){0}, "There is no memory to import anything.");
        return NULL;
    }
    bool has_slash = *folder && folder[strlen(folder) - 1] == '/';
    importer->folder =
        arena_printf(&importer->arena, "%s%s", *folder ? folder : ".", has_slash ? "" : "/");
    importer->overwrites = overwrites;
    if (gather(importer, path, diagnostics) &&
        make_folder(&importer->arena, importer->folder, diagnostics))
        return importer;
    import_close(importer);
    return NULL;
}

int import_count(const Importer *importer) {
    return importer->members.count - importer->first;
}

void import_close(Importer *importer) {
    if (importer)
        arena_free(&importer->arena);
    free(importer);
}

static Diagnostic *refuse(const Job *job, Span span, const char *reason) {
    return report_error(job->diagnostics, "cannot-import", span, "[%s] is not written: %s.",
                        job->member->section->name, reason);
}

static void refuse_parent(const Job *job, const Section *orphan) {
    const Importer *importer = job->importer;
    Diagnostic *error = refuse(job, orphan->span,
                               arena_printf(job->arena,
                                            "the parent `%s` on line %d is neither an earlier "
                                            "section nor a built-in variant that Rookery knows",
                                            orphan->parent_name, span_place(orphan->span).line));
    Names names = {0};
    for (int i = 1; importer->members.items[i]->section != orphan; i++)
        LIST_PUSH(job->arena, names, importer->members.items[i]->section->name);
    const Member *later = find_member(importer, orphan->parent_name);
    if (later && later->section != orphan)
        report_hint(job->diagnostics, error, "Move [%s] above it.", orphan->parent_name);
    else
        report_suggestion(job->diagnostics, error, orphan->parent_name, names.items, names.count);
}

static bool has_own_file(const Job *job) {
    const Member *own = job->member;
    const char *reason = NULL;
    if (strlen(own->stem) > MOST_NAME_BYTES)
        reason = "its name is too long for a file";
    if (!own->section->built_in &&
        strncmp(own->stem, built_in_prefix, strlen(built_in_prefix)) == 0 &&
        lookup_import(job->arena, "fairy", own->stem))
        reason = "its file would hide the built-in one of that name";
    for (Member *const *other = job->importer->members.items + job->importer->first;
         *other != own && !reason; other++)
        if (strcmp((*other)->stem, own->stem) == 0)
            reason = arena_printf(job->arena, "[%s] on line %d has taken the name `%s.yaml`",
                                  (*other)->section->name, span_place((*other)->section->span).line,
                                  own->stem);
    if (reason)
        refuse(job, own->section->span, reason);
    return !reason;
}

// Returns false after reporting an error.
static bool inherit(const Job *job, const Member *member, int depth, Design *design) {
    const Section *section = member->section;
    if (section->fault_text)
        refuse(job, section->fault, section->fault_text);
    else if (section->parent_name && !member->parent)
        refuse_parent(job, section);
    else if (depth > MOST_ANCESTORS)
        refuse(job, job->member->section->span, "it has more than a hundred ancestors");
    else if (!member->parent || inherit(job, member->parent, depth + 1, design)) {
        design_apply(design, section);
        return true;
    }
    return false;
}

static const Yaml *make_whole(const Job *job, Design *design) {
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
    Yaml *whole = tree_copy(arena, mapped), *name = tree_new(arena, YAML_TEXT);
    Yaml *about = tree_new(arena, YAML_TEXT);
    name->text = section->built_in ? job->member->stem : section->name;
    about->text = section->about ? section->about : "A variant imported from Fairy-Stockfish.";
    about->text = arena_strndup(arena, about->text, strcspn(about->text, "\n"));
    name->quoted = about->quoted = true;
    tree_put(arena, whole, "format", tree_text(arena, "1"));
    tree_put(arena, whole, "name", name);
    tree_put(arena, whole, "about", about);
    return whole;
}

// Whether the text loads and its game begins. If not, and `reports`, says why.
static bool plays(const Job *job, const char *path, const char *text, bool reports) {
    Diagnostics found = {0};
    Session session;
    bool sound = session_open(&session, game_load_text(path, text, &found), PATH_COMPILED, &found);
    session_close(&session);
    for (int i = 0; reports && !sound && i < found.list.count; i++) {
        const Diagnostic *cause = found.list.items[i];
        if (cause->severity != SEVERITY_ERROR)
            continue;
        Diagnostic *error = refuse(job, job->member->section->span,
                                   "its options together make a game that Rookery cannot play");
        report_note(job->diagnostics, error, (Span){0}, "%s", cause->message);
        if (cause->at.file)
            report_note(job->diagnostics, error, (Span){0}, "That is about `%s` in %s.",
                        cause->at.line + strspn(cause->at.line, " "),
                        strcmp(cause->at.file, path) == 0 ? "its rules" : cause->at.file);
    }
    diagnostics_free(&found);
    return sound;
}

// As a change to the nearest ancestor that will serve, or failing all, on its own.
static const char *shorten(const Job *job, const Yaml *whole) {
    Arena *arena = job->arena;
    // No file can lie beside this one, so its modules are the built-in ones.
    const char *apart = arena_printf(arena, "%s/whole", job->path),
               *full = tree_write(arena, whole);
    Diagnostics unheard = {0};
    const Spec *wanted = spec_load_text(arena, apart, full, &unheard);
    diagnostics_free(&unheard);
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
    Diagnostics beside = {0};
    const Spec *placed = spec_load_text(arena, job->path, full, &beside);
    diagnostics_free(&beside);
    if (placed && tree_equal(difference_flatten(arena, placed), difference_flatten(arena, wanted)))
        return full;
    refuse(
        job, job->member->section->span,
        "a file in that folder has the name of a module that it uses, and would change its rules");
    return NULL;
}

static const char *display_comment(const Job *job) {
    const Catalogue *catalogue = &job->importer->catalogue;
    const char *names = "";
    for (int i = 0; i < catalogue->options.count; i++) {
        const EngineOption *option = &catalogue->options.items[i];
        if (option->display && ini_find(job->member->section, option->name))
            names = arena_printf(job->arena, "%s%s%s", names, *names ? ", " : "", option->name);
    }
    if (job->member->section->built_in)
        return "# Made from import/parents.yaml by scripts/make-fairy.\n";
    return *names ? arena_printf(job->arena, "# Left out, as they change no rule: %s.\n", names)
                  : "";
}

static bool save(const Job *job, const char *text) {
    Diagnostics *all = job->diagnostics;
    // Taking the name first leaves no moment in which another's file could be replaced.
    int claim = open(job->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (claim >= 0) {
        close(claim);
    } else if (errno == EEXIST && !job->importer->overwrites) {
        report_hint(all,
                    report_error(all, "file-exists", (Span){0},
                                 "[%s] is not written: `%s` is there already.",
                                 job->member->section->name, job->path),
                    "It is left as it was. `--force` replaces it.");
        return false;
    }
    bool saved = saving_write(job->path, text, strlen(text), all);
    if (!saved && claim >= 0)
        (void)unlink(job->path);
    return saved;
}

const char *import_write(Importer *importer, int index, Diagnostics *diagnostics) {
    Member *member = importer->members.items[importer->first + index];
    Arena arena = {0};
    Job job = {&arena, importer, member,
               arena_printf(&importer->arena, "%s%s.yaml", importer->folder, member->stem),
               diagnostics};
    Design *design = design_new(&arena, &importer->catalogue, member->section, diagnostics);
    bool is_namesake = !has_own_file(&job);
    const Yaml *whole = is_namesake ? NULL : make_whole(&job, design);
    const char *text = whole ? shorten(&job, whole) : NULL;
    member->has_file =
        text && save(&job, arena_printf(&arena, "%s%s", display_comment(&job), text));
    if (!text && access(job.path, F_OK) == 0 && !is_namesake)
        report_warning(diagnostics, "file-exists", (Span){0},
                       "`%s` is left as it was, and is not this import's.", job.path);
    arena_free(&arena);
    return member->has_file ? job.path : NULL;
}
