#include "load/library.h"

#include "base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static int utf16_unit(Bytes bytes, int at) {
    int high = bytes.start[0] == '\xFE' || bytes.start[0] == '\0' ? 0 : 1;
    return (unsigned char)bytes.start[at + high] << 8 | (unsigned char)bytes.start[at + 1 - high];
}

// Half a pair, or half a unit, becomes invalid UTF-8, which is then reported in its place.
static Bytes from_utf16(Arena *arena, Bytes wide) {
    Bytes narrow = {arena_alloc(arena, 2 * (size_t)wide.length + 1), 0};
    for (int at = has_utf16_mark(wide) ? 2 : 0; at + 1 < wide.length; at += 2) {
        int code = utf16_unit(wide, at);
        if (code >> 10 == 0xD800 >> 10 && at + 3 < wide.length &&
            utf16_unit(wide, at + 2) >> 10 == 0xDC00 >> 10) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (utf16_unit(wide, at) & 0x3FF));
        }
        narrow.length += utf8_encode(code, narrow.start + narrow.length);
    }
    if (wide.length % 2)
        narrow.start[narrow.length++] = '\xFF';
    return narrow;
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
    bytes = tidy(is_utf16(bytes) ? from_utf16(arena, bytes) : bytes);
    Source *source = ARENA_NEW(arena, Source);
    *source = (Source){arena_strdup(arena, name), bytes.start, bytes.length, wanted_at};
    return library_check_text(source, diagnostics) ? source : NULL;
}

static const Source *refuse_size(const char *name, int most_bytes, Span span,
                                 Diagnostics *diagnostics) {
    report_error(diagnostics, "file-too-large", span, "`%s` holds more than the limit of %d bytes.",
                 name, most_bytes);
    return NULL;
}

static const Source *refuse_reading(const char *name, const char *failure, Span span,
                                    Diagnostics *diagnostics) {
    report_error(diagnostics, "unreadable-file", span, "Cannot read `%s`: %s.", name, failure);
    return NULL;
}

const Source *library_read_file(Arena *arena, const char *path, int most_bytes, Span wanted_at,
                                Diagnostics *diagnostics) {
    off_t size = 0;
    const char *failure = measure(path, &size);
    if (size > most_bytes)
        return refuse_size(path, most_bytes, wanted_at, diagnostics);
    Bytes bytes = {arena_alloc(arena, (size_t)size + 1), (int)size};
    failure = failure ? failure : read_exactly(path, bytes);
    return failure ? refuse_reading(path, failure, wanted_at, diagnostics)
                   : source_of(arena, path, bytes, wanted_at, diagnostics);
}

static void refuse_byte(Span at, Diagnostics *all) {
    int byte = (unsigned char)at.source->text[at.start];
    Diagnostic *error =
        report_error(all, "bad-encoding", at, "%s",
                     byte == 0 ? "There is a NUL character here, which text does not hold."
                               : "This is not a character of UTF-8.");
    char letter[UTF8_MOST_BYTES + 1] = {0};
    utf8_encode(byte, letter);
    if (byte > 0xA0)
        report_note(all, error, (Span){0},
                    "It is `%s` if the file was saved as Latin-1, which Notepad calls ANSI.",
                    letter);
    else if (byte != 0)
        report_note(all, error, (Span){0},
                    "It may be a curly quote, a dash or a non-breaking space, in a file saved as "
                    "Windows-1252, which Notepad calls ANSI.");
    report_hint(all, error, "Save the file as plain text, with the encoding UTF-8.");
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
