#include "tools/import/import.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "tools/import/job.h"
#include "tools/saving.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_NAME_BYTES = 200 };

static const char built_in_prefix[] = "fairy-";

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

const Member *import_find(const Importer *importer, const char *name) {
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
        member->parent = section->parent_name ? import_find(importer, section->parent_name)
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
        job_refuse(job, own->section->span, reason);
    return !reason;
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
    Job job = {.arena = &arena,
               .importer = importer,
               .member = member,
               .path = arena_printf(&importer->arena, "%s%s.yaml", importer->folder, member->stem),
               .diagnostics = diagnostics,
               .design = design_new(&arena, &importer->catalogue, member->section, diagnostics)};
    bool is_namesake = !has_own_file(&job);
    const char *text = is_namesake ? NULL : job_make_text(&job);
    member->has_file = text && save(&job, text);
    if (!text && access(job.path, F_OK) == 0 && !is_namesake)
        report_warning(diagnostics, "file-exists", (Span){0},
                       "`%s` is from before: it is left as it was.", job.path);
    arena_free(&arena);
    return member->has_file ? job.path : NULL;
}
