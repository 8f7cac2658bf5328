#include "tools/saving.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_TRIES = 100, MOST_LINKS = 40, USUAL_MODE = 0666, MODE_BITS = 07777 };

// The functions here return 0 or an errno.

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
