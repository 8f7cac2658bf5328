#include "tools/import/import.h"

#include "base/limits.h"
#include "tools/import/job.h"
#include "tools/saving.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct Importer {
    Arena arena;
    Catalogue catalogue;
    Family family;
    int first;          // the first member that is to be written
    const char *folder; // with a final slash
    bool overwrites;
};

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
    family_add(arena, &importer->family, &defaults, path != NULL);
    for (int i = 0; i < importer->catalogue.parents.count; i++)
        family_add(arena, &importer->family, importer->catalogue.parents.items[i], path != NULL);
    if (!path)
        return true;
    importer->first = importer->family.count;
    const Source *source = library_read_file(arena, path, MAX_FILE_BYTES, (Span){0}, diagnostics);
    Sections sections = {0};
    if (!source || !ini_read(arena, source, &sections, diagnostics))
        return false;
    for (int i = 0; i < sections.count; i++)
        family_add(arena, &importer->family, sections.items[i], false);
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
    return importer->family.count - importer->first;
}

void import_close(Importer *importer) {
    if (importer)
        arena_free(&importer->arena);
    free(importer);
}

static bool save(const Job *job, const char *text, bool overwrites) {
    Diagnostics *all = job->diagnostics;
    // Taking the name first leaves no moment in which another's file could be replaced.
    int claim = open(job->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (claim >= 0) {
        close(claim);
    } else if (errno == EEXIST && !overwrites) {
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
    Member *member = importer->family.items[importer->first + index];
    Arena arena = {0};
    Job job = {.arena = &arena,
               .family = &importer->family,
               .member = member,
               .path = arena_printf(&importer->arena, "%s%s.yaml", importer->folder, member->stem),
               .diagnostics = diagnostics,
               .design = design_new(&arena, &importer->catalogue, member->section, diagnostics)};
    const char *name_fault = family_name_fault(&arena, job.family, member);
    if (name_fault)
        job_refuse(&job, member->section->span, name_fault);
    const char *text = name_fault ? NULL : job_make_text(&job);
    member->has_file = text && save(&job, text, importer->overwrites);
    if (!text && !name_fault && access(job.path, F_OK) == 0)
        report_warning(diagnostics, "file-exists", (Span){0},
                       "`%s` is from before: it is left as it was.", job.path);
    arena_free(&arena);
    return member->has_file ? job.path : NULL;
}
