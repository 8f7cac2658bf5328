#include "cli/engine/link.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK_BYTES = 4096, MOST_WAITING_BYTES = 4 << 20 };

static void end_input(Link *link) {
    text_append(&link->heard, "\n");
    link->ended = true;
}

void link_listen(Link *link, bool waits) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    bool is_full = !waits && link->heard.length > MOST_WAITING_BYTES;
    if (link->ended || is_full || poll(&input, 1, waits ? -1 : 0) <= 0)
        return;
    char bytes[CHUNK_BYTES];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return;
    for (ssize_t i = 0; i < count; i++)
        if (bytes[i] == '\r' || bytes[i] == '\0')
            bytes[i] = bytes[i] ? '\n' : '?';
    if (count > 0)
        text_append_bytes(&link->heard, bytes, (size_t)count);
    if (count <= 0 || link->heard.failed)
        end_input(link);
}

bool link_peek(const Link *link, size_t *at, Text *line) {
    const char *next = text_string(&link->heard) + *at;
    const char *end = strchr(next, '\n');
    if (!end)
        return false;
    *at += (size_t)(end - next) + 1;
    text_clear(line);
    while ((next += strspn(next, " \t")) < end) {
        size_t length = strcspn(next, " \t\n");
        text_append(line, line->length ? " " : "");
        text_append_bytes(line, next, length);
        next += length;
    }
    return true;
}

void link_drop(Link *link, size_t start, size_t end) {
    Text *heard = &link->heard;
    memmove(heard->bytes + start, heard->bytes + end, heard->length - end + 1);
    heard->length -= end - start;
}

bool link_take(Link *link, Text *line) {
    size_t end = 0;
    while (!link_peek(link, &end, line)) {
        if (link->ended)
            return false;
        if (link->heard.length > MOST_WAITING_BYTES) {
            report_error(&link->console->diagnostics, "usage", (Span){0},
                         "A line of input is longer than %d bytes.", MOST_WAITING_BYTES);
            return false;
        }
        link_listen(link, true);
    }
    link_drop(link, 0, end);
    return !link->console->broken;
}

void link_say(Link *link, const char *format, ...) {
    Arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    char *line = arena_vprintf(&arena, format, arguments);
    va_end(arguments);
    for (char *feed = strchr(line, '\n'); feed; feed = strchr(feed, '\n'))
        *feed = ' ';
    text_append_safely(&link->console->out, line);
    text_append(&link->console->out, "\n");
    console_flush(link->console);
    arena_free(&arena);
}

bool words_start_with(const char *line, const char *word) {
    size_t length = strlen(word);
    return strncmp(line, word, length) == 0 && (line[length] == ' ' || !line[length]);
}

static const char *after_word(const char *line) {
    line += strcspn(line, " ");
    return line + strspn(line, " ");
}

bool words_take(const char **line, const char *word) {
    if (!words_start_with(*line, word))
        return false;
    *line = after_word(*line);
    return true;
}

const char *words_next(Arena *arena, const char **line) {
    const char *word = arena_strndup(arena, *line, strcspn(*line, " "));
    *line = after_word(*line);
    return word;
}

bool words_start_among(const char *line, const char *list) {
    size_t length = strcspn(line, " ");
    for (; *list; list = after_word(list))
        if (strcspn(list, " ") == length && strncmp(line, list, length) == 0)
            return true;
    return false;
}

bool words_number(const char *text, int64_t least, int64_t most, int64_t *number) {
    char *end = NULL;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (errno || end == text || *end || value < least || value > most)
        return false;
    *number = value;
    return true;
}
