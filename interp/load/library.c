#include "load/library.h"

#include "base/encoding.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char save_as_utf8[] = "Save the file again as plain text, with the encoding UTF-8: "
                                   "most editors offer that under Save As.";

typedef struct Bytes {
    char *start; // with a NUL after the last
    int length;
} Bytes;

// Reads at most one byte more than `room` is long. Returns NULL, or why it failed.
static const char *read_all(int file, Bytes room, int *total) {
    ssize_t count = 0;
    do {
        count = read(file, room.start + *total, (size_t)(room.length + 1 - *total));
        *total += count > 0 ? (int)count : 0;
    } while ((count > 0 && *total <= room.length) || (count < 0 && errno == EINTR));
    return count < 0 ? strerror(errno) : NULL;
}

// Returns NULL, or why it could not fill `bytes`. It allocates nothing, so the file is always
// closed.
static const char *read_exactly(const char *path, Bytes bytes) {
    // Non-blocking, in case a pipe has taken the file's place since it was measured.
    int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0)
        return strerror(errno);
    int total = 0;
    const char *failure = read_all(file, bytes, &total);
    close(file);
    return failure || total == bytes.length ? failure : "it changed while it was being read";
}

static const char *measure(const char *path, off_t *size) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT ? "there is no such file" : strerror(errno);
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? "it is a folder" : "it is a device or a pipe, not a file";
    *size = status.st_size;
    return NULL;
}

static bool has_utf16_mark(Bytes bytes) {
    return strncmp(bytes.start, "\xFF\xFE", 2) == 0 || strncmp(bytes.start, "\xFE\xFF", 2) == 0;
}

// Without a mark, it shows in the NUL beside each of the first two letters.
static bool is_utf16(Bytes bytes) {
    const char *b = bytes.start;
    return has_utf16_mark(bytes) ||
           (bytes.length >= 4 && !b[0] != !b[1] && !b[0] == !b[2] && !b[1] == !b[3]);
}

// Half a pair, or half a unit, becomes invalid UTF-8, which is then reported in its place.
static Bytes from_utf16(Arena *arena, Bytes wide) {
    Bytes narrow = {arena_alloc(arena, 2 * (size_t)wide.length + 1), 0};
    bool big_endian = wide.start[0] == '\xFE' || wide.start[0] == '\0';
    for (int at = has_utf16_mark(wide) ? 2 : 0; at < wide.length;) {
        Character character =
            encoding_from_utf16(wide.start + at, (size_t)(wide.length - at), big_endian);
        if (character.code == UTF8_INVALID)
            narrow.start[narrow.length++] = '\xFF';
        else
            narrow.length += utf8_encode(character.code, narrow.start + narrow.length);
        at += character.size;
    }
    return narrow;
}

// Text in which no accent is UTF-8. One that has both sorts was pasted together, or is damaged.
static bool is_windows_text(Bytes bytes) {
    bool accented = false;
    for (int at = 0; at < bytes.length; at++) {
        Character character = utf8_decode(bytes.start + at, (size_t)(bytes.length - at));
        if (character.size > 1 || character.code == 0 ||
            encoding_from_windows(bytes.start[at]) == ENCODING_UNASSIGNED)
            return false;
        accented |= character.code == UTF8_INVALID;
    }
    return accented;
}

static Bytes from_windows(Arena *arena, Bytes bytes) {
    Bytes text = {arena_alloc(arena, 3 * (size_t)bytes.length + 1), 0};
    for (int at = 0; at < bytes.length; at++)
        text.length +=
            utf8_encode(encoding_from_windows(bytes.start[at]), text.start + text.length);
    return text;
}

// The bytes do not say which of the older encodings they are in, so the guess is shown.
static void warn_of_guess(const Source *source, Diagnostics *all) {
    int at = 0;
    while ((unsigned char)source->text[at] < 0x80)
        at++;
    int size = utf8_decode(source->text + at, (size_t)(source->length - at)).size;
    report_hint(all,
                report_warning(all, "bad-encoding", (Span){source, at, at + size},
                               "This file is not UTF-8, so it is read as Windows-1252 (Latin-1), "
                               "in which this is `%.*s`.",
                               size, source->text + at),
                "%s", save_as_utf8);
}

// Drops the byte-order mark, and ends every line with a line feed alone.
static Bytes tidy(Bytes bytes) {
    int length = 0;
    for (int at = library_mark_length(bytes.start); at < bytes.length; at++) {
        if (bytes.start[at] != '\r')
            bytes.start[length++] = bytes.start[at];
        else if (bytes.start[at + 1] != '\n')
            bytes.start[length++] = '\n';
    }
    bytes.start[length] = '\0';
    return (Bytes){bytes.start, length};
}

static const Source *source_of(Arena *arena, const char *name, Bytes bytes, Span wanted_at,
                               Diagnostics *diagnostics) {
    bool wide = is_utf16(bytes), guessed = !wide && is_windows_text(bytes);
    if (wide || guessed)
        bytes = wide ? from_utf16(arena, bytes) : from_windows(arena, bytes);
    bytes = tidy(bytes);
    Source *source = ARENA_NEW(arena, Source);
    *source = (Source){arena_strdup(arena, name), bytes.start, bytes.length, wanted_at};
    if (guessed)
        warn_of_guess(source, diagnostics);
    return library_check_text(source, diagnostics) ? source : NULL;
}

const Source *library_read_file(Arena *arena, const char *path, int most_bytes, Span wanted_at,
                                Diagnostics *diagnostics) {
    off_t size = 0;
    const char *failure = measure(path, &size);
    if (size > most_bytes) {
        report_error(diagnostics, "file-too-large", wanted_at,
                     "`%s` holds more than the limit of %d bytes.", path, most_bytes);
        return NULL;
    }
    Bytes bytes = {arena_alloc(arena, (size_t)size + 1), (int)size};
    failure = failure ? failure : read_exactly(path, bytes);
    if (failure) {
        report_error(diagnostics, "unreadable-file", wanted_at, "Cannot read `%s`: %s.", path,
                     failure);
        return NULL;
    }
    return source_of(arena, path, bytes, wanted_at, diagnostics);
}

static void refuse_byte(Span at, Diagnostics *all) {
    report_hint(all,
                report_error(all, "bad-encoding", at, "%s",
                             at.source->text[at.start]
                                 ? "This is not a character of UTF-8."
                                 : "There is a NUL character here, which text does not hold."),
                "%s", save_as_utf8);
}

bool library_check_text(const Source *source, Diagnostics *diagnostics) {
    for (int at = 0; at < source->length;) {
        Character character = utf8_decode(source->text + at, (size_t)(source->length - at));
        if (character.code == UTF8_INVALID || character.code == 0) {
            refuse_byte((Span){source, at, at + 1}, diagnostics);
            return false;
        }
        at += character.size;
    }
    return true;
}

int library_mark_length(const char *text) {
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}
