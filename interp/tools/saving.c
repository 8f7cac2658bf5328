#include "tools/saving.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_TRIES = 100,
    MOST_LINKS = 40,
    USUAL_MODE = 0666,
    SECRET_MODE = 0600,
    MODE_BITS = 07777
};

// The functions up to `replace` that return a number give 0 or an errno.

static int write_all(int file, const char *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t count = write(file, bytes + done, length - done);
        if (count < 0 && errno != EINTR)
            return errno;
        done += count > 0 ? (size_t)count : 0;
    }
    return 0;
}

static int write_in_place(const char *path, const char *bytes, size_t length) {
    int file = open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
    if (file < 0)
        return errno;
    int failure = write_all(file, bytes, length);
    return close(file) != 0 && !failure ? errno : failure;
}

// With its last slash.
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

// The file at the end of any links, which need not exist yet.
static const char *follow_links(Arena *arena, const char *path) {
    char target[PATH_MAX];
    for (int i = 0; i < MOST_LINKS; i++) {
        ssize_t length = readlink(path, target, sizeof target);
        if (length <= 0)
            break;
        path = arena_printf(arena, "%.*s%.*s", target[0] == '/' ? 0 : folder_length(path), path,
                            (int)length, target);
    }
    return path;
}

// Makes the new name last through a loss of power. Not every file system can.
static void sync_folder(Arena *arena, const char *path) {
    int folder =
        open(arena_printf(arena, "%.*s.", folder_length(path), path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        (void)fsync(folder);
        close(folder);
    }
}

static int fill(int file, const struct stat *old, const char *bytes, size_t length) {
    int failure = write_all(file, bytes, length);
    if (!failure && old && fchmod(file, old->st_mode & MODE_BITS) != 0)
        failure = errno;
    if (!failure && fsync(file) != 0)
        failure = errno;
    return close(file) != 0 && !failure ? errno : failure;
}

static int replace(Arena *arena, const char *path, const struct stat *old, const char *bytes,
                   size_t length) {
    if (old && access(path, W_OK) != 0)
        return errno;
    const char *temporary = NULL;
    int file = -1;
    for (int i = 0; file < 0; i++) {
        temporary = arena_printf(arena, "%.*s.rookery-%ld-%d.tmp", folder_length(path), path,
                                 (long)getpid(), i);
        file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                    old ? S_IRUSR | S_IWUSR : USUAL_MODE);
        if (file < 0 && (errno != EEXIST || i == MOST_TRIES))
            return errno;
    }
    int failure = fill(file, old, bytes, length);
    if (!failure && rename(temporary, path) != 0)
        failure = errno;
    if (failure)
        unlink(temporary);
    else
        sync_folder(arena, path);
    return failure;
}

bool saving_write(const char *path, const char *bytes, size_t length, Diagnostics *diagnostics) {
    Arena arena = {0};
    struct stat old;
    int failure = stat(path, &old) == 0 ? 0 : errno;
    if (!failure && !S_ISREG(old.st_mode))
        failure = write_in_place(path, bytes, length);
    else if (!failure || failure == ENOENT)
        failure = replace(&arena, follow_links(&arena, path), failure ? NULL : &old, bytes, length);
    arena_free(&arena);
    if (failure)
        report_error(diagnostics, "cannot-write", (Span){0}, "Cannot write `%s`: %s.", path,
                     strerror(failure));
    return !failure;
}

// Takes the name, so that no other program can, and sets the mode that saving_write will keep.
static bool claim(const char *path, bool is_secret) {
    int file =
        open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, is_secret ? SECRET_MODE : USUAL_MODE);
    return file >= 0 && close(file) == 0;
}

static bool fill_claimed(const char *path, const Text *contents, Diagnostics *diagnostics) {
    bool written = saving_write(path, text_string(contents), contents->length, diagnostics);
    if (!written)
        (void)unlink(path);
    return written;
}

bool saving_write_secret(const char *path, const Text *contents, Diagnostics *diagnostics) {
    struct stat status;
    if (claim(path, true))
        return fill_claimed(path, contents, diagnostics);
    if (errno == EEXIST && (stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
                            chmod(path, status.st_mode & SECRET_MODE) != 0)) {
        report_error(diagnostics, "cannot-write", (Span){0},
                     "A game with secrets goes only in a file that you alone can read, and `%s` "
                     "cannot be made one.",
                     path);
        return false;
    }
    return saving_write(path, text_string(contents), contents->length, diagnostics);
}

static bool write_new_in(const char *folder, const Text *contents, const char *ending,
                         bool is_secret, Text *path) {
    for (int number = 1;; number++) {
        text_clear(path);
        text_printf(path, "%s/rookery-game-%d.%s", folder, number, ending);
        if (claim(text_string(path), is_secret))
            break;
        if (errno != EEXIST)
            return false;
    }
    Diagnostics unheard = {0};
    bool written = fill_claimed(text_string(path), contents, &unheard);
    diagnostics_free(&unheard);
    return written;
}

bool saving_write_new(const Text *contents, const char *ending, bool is_secret, Text *path) {
    const char *spare = getenv("TMPDIR");
    return write_new_in(".", contents, ending, is_secret, path) ||
           write_new_in(spare && *spare ? spare : "/tmp", contents, ending, is_secret, path);
}

bool saving_would_replace(const char *path, const char *other) {
    struct stat one, two;
    return path && other && stat(path, &one) == 0 && S_ISREG(one.st_mode) &&
           stat(other, &two) == 0 && one.st_dev == two.st_dev && one.st_ino == two.st_ino;
}

bool saving_would_replace_rules(const char *path, const Spec *spec) {
    for (int i = 0; i < spec->files.count; i++)
        if (saving_would_replace(path, spec->files.items[i]->source->name))
            return true;
    return false;
}
