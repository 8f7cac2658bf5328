#include "cli/play/keyboard.h"

#include "base/clock.h"
#include "base/utf8.h"
#include "cli/interrupts.h"
#include "cli/play/clocks.h"
#include "tools/prose.h"

#include <ctype.h>
#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GLANCE = 50, HISTORY_LINES = 500, MOST_LISTED = 200 };

struct Keyboard {
    Console *console;
    Interrupts interrupts;
    EditLine *editor; // NULL unless a terminal can take it
    History *history;
    locale_t utf8; // for the editor alone; or 0
    const Asking *asking;
    Typed stopped; // why no more bytes come; TYPED_LINE while they do
    Text prompt, line;
};

bool keyboard_is_terminal(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool keyboard_interrupted(const Keyboard *keyboard) {
    return keyboard->interrupts.came;
}

void keyboard_carry_on(Keyboard *keyboard) {
    keyboard->interrupts.came = false;
}

static Keyboard *keyboard_of(EditLine *editor) {
    void *keyboard = NULL;
    el_get(editor, EL_CLIENTDATA, &keyboard);
    return keyboard;
}

// Only a line that has not wrapped can be drawn again from its start.
static void refresh_prompt(Keyboard *keyboard) {
    Text prompt = {0};
    keyboard->asking->prompt(keyboard->asking->context, &prompt);
    const LineInfoW *line = el_wline(keyboard->editor);
    if (strcmp(text_string(&prompt), text_string(&keyboard->prompt)) != 0 &&
        (long)prompt.length + 2 * (line->lastchar - line->buffer) < keyboard->console->width) {
        text_clear(&keyboard->prompt);
        text_append(&keyboard->prompt, text_string(&prompt));
        (void)fputs("\r\033[K", stdout);
        el_set(keyboard->editor, EL_REFRESH);
    }
    text_free(&prompt);
}

// Unbuffered, so that poll sees all that waits.
static bool read_byte(Keyboard *keyboard, char *byte) {
    while (!keyboard_interrupted(keyboard)) {
        if (clock_milliseconds() >= keyboard->asking->deadline) {
            keyboard->stopped = TYPED_LATE;
            return false;
        }
        int ready = poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, GLANCE);
        if (ready == 0) {
            if (keyboard->editor)
                refresh_prompt(keyboard);
            continue;
        }
        ssize_t count = ready > 0 ? read(STDIN_FILENO, byte, 1) : -1;
        if (count == 1)
            return true;
        if (count == 0 || (errno != EINTR && errno != EAGAIN))
            break;
    }
    keyboard->stopped = TYPED_NO_MORE;
    return false;
}

// Bytes that are not UTF-8 are dropped.
static int read_character(EditLine *editor, wchar_t *character) {
    char bytes[UTF8_MOST_BYTES];
    size_t count = 0;
    for (char byte; read_byte(keyboard_of(editor), &byte);) {
        if (count == sizeof bytes || !utf8_is_continuation(byte))
            count = 0;
        bytes[count++] = byte;
        int code = utf8_decode(bytes, count).code;
        if (code != UTF8_INVALID) {
            *character = (wchar_t)code;
            return 1;
        }
    }
    *character = 0;
    return 0;
}

static char *give_prompt(EditLine *editor) {
    return (char *)text_string(&keyboard_of(editor)->prompt);
}

static int compare_lines(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// Sorted, and each once.
static Names lines_that_fit(const Asking *asking, const char *typed, Arena *arena) {
    Names all = {0}, fitting = {0};
    if (asking->complete)
        asking->complete(asking->context, typed, arena, &all);
    if (all.count > 0)
        qsort((void *)all.items, (size_t)all.count, sizeof *all.items, compare_lines);
    for (int i = 0; i < all.count; i++)
        if (strncmp(all.items[i], typed, strlen(typed)) == 0 &&
            (i == 0 || strcmp(all.items[i], all.items[i - 1]) != 0))
            LIST_PUSH(arena, fitting, all.items[i]);
    return fitting;
}

static void list_lines(Console *console, Names lines, const char *typed) {
    const char *space = strrchr(typed, ' ');
    int count = lines.count < MOST_LISTED ? lines.count : MOST_LISTED;
    for (int i = 0; space && i < count; i++)
        lines.items[i] += space + 1 - typed;
    text_append(&console->out, "\n");
    prose_columns(&console->out, lines.items, count, console->width);
    if (count < lines.count)
        text_printf(&console->out, "  and %d more\n", lines.count - count);
    console_flush(console);
}

// Adds what all the lines that fit have in common; if that is nothing, lists them.
static unsigned char complete(EditLine *editor, int key) {
    (void)key;
    Keyboard *keyboard = keyboard_of(editor);
    const LineInfo *line = el_line(editor);
    Arena arena = {0};
    size_t length = (size_t)(line->cursor - line->buffer), common = length;
    const char *typed = arena_strndup(&arena, line->buffer, length);
    Names lines = lines_that_fit(keyboard->asking, typed, &arena);
    unsigned char done = CC_ERROR;
    if (lines.count > 0) {
        const char *first = lines.items[0], *last = lines.items[lines.count - 1];
        while (first[common] && first[common] == last[common])
            common++;
        while (common > length && utf8_is_continuation(first[common]))
            common--;
        done = CC_REFRESH;
        if (common > length) {
            el_insertstr(editor, arena_strndup(&arena, first + length, common - length));
        } else if (lines.count > 1) {
            list_lines(keyboard->console, lines, typed);
            done = CC_REDISPLAY;
        }
    }
    arena_free(&arena);
    return done;
}

static void open_editor(Keyboard *keyboard) {
    const char *terminal = getenv("TERM");
    if (!keyboard_is_terminal() || !terminal || strcmp(terminal, "dumb") == 0)
        return;
    locale_t usual = uselocale(keyboard->utf8);
    keyboard->history = history_init();
    EditLine *editor = keyboard->history ? el_init("rookery", stdin, stdout, stderr) : NULL;
    if (editor) {
        HistEvent event;
        history(keyboard->history, &event, H_SETSIZE, HISTORY_LINES);
        history(keyboard->history, &event, H_SETUNIQUE, 1);
        el_set(editor, EL_CLIENTDATA, keyboard);
        el_set(editor, EL_EDITOR, "emacs");
        el_set(editor, EL_SIGNAL, 1);
        el_set(editor, EL_PROMPT, give_prompt);
        el_set(editor, EL_HIST, history, keyboard->history);
        el_set(editor, EL_GETCFN, read_character);
        // The narrow form of this call leaks copies of its two texts.
        el_wset(editor, EL_ADDFN, L"complete", L"Complete a move or a command", complete);
        el_set(editor, EL_BIND, "^I", "complete", NULL);
    }
    keyboard->editor = editor;
    uselocale(usual);
}

static void close_editor(Keyboard *keyboard) {
    if (keyboard->editor)
        el_end(keyboard->editor);
    if (keyboard->history)
        history_end(keyboard->history);
    keyboard->editor = NULL;
    keyboard->history = NULL;
}

void keyboard_forget(Keyboard *keyboard) {
    close_editor(keyboard);
    open_editor(keyboard);
}

Keyboard *keyboard_open(Console *console) {
    Keyboard *keyboard = calloc(1, sizeof *keyboard);
    if (!keyboard)
        return NULL;
    keyboard->console = console;
    if (keyboard_is_terminal())
        keyboard->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    // The Ctrl-C that ends a game also ends a `tee` after it.
    if (isatty(STDIN_FILENO))
        (void)signal(SIGPIPE, SIG_IGN);
    interrupts_watch(&keyboard->interrupts);
    open_editor(keyboard);
    return keyboard;
}

void keyboard_close(Keyboard *keyboard) {
    if (!keyboard)
        return;
    close_editor(keyboard);
    interrupts_close(&keyboard->interrupts);
    if (keyboard->utf8)
        freelocale(keyboard->utf8);
    text_free(&keyboard->prompt);
    text_free(&keyboard->line);
    free(keyboard);
}

static bool read_edited(Keyboard *keyboard) {
    locale_t usual = uselocale(keyboard->utf8);
    int count = 0;
    const char *line = el_gets(keyboard->editor, &count);
    bool is_whole = line && count > 0 && keyboard->stopped == TYPED_LINE;
    if (is_whole)
        text_append_bytes(&keyboard->line, line, strcspn(line, "\r\n"));
    if (keyboard->line.length > 0)
        history(keyboard->history, &(HistEvent){0}, H_ENTER, text_string(&keyboard->line));
    uselocale(usual);
    return is_whole;
}

static bool read_plainly(Keyboard *keyboard) {
    for (char byte; read_byte(keyboard, &byte);) {
        if (byte == '\n')
            return true;
        text_append_bytes(&keyboard->line, &byte, 1);
    }
    // The last line of a file needs no end.
    return keyboard->line.length > 0 && keyboard->stopped == TYPED_NO_MORE &&
           !keyboard_interrupted(keyboard);
}

static const char *trim(Text *line) {
    while (line->length > 0 && isspace((unsigned char)line->bytes[line->length - 1]))
        line->bytes[--line->length] = '\0';
    return text_string(line) + strspn(text_string(line), " \t");
}

Typed keyboard_read(Keyboard *keyboard, const Asking *asking, const char **line) {
    Console *console = keyboard->console;
    keyboard->asking = asking;
    keyboard->stopped = TYPED_LINE;
    text_clear(&keyboard->line);
    text_clear(&keyboard->prompt);
    asking->prompt(asking->context, &keyboard->prompt);
    if (!keyboard->editor)
        text_append(&console->out, text_string(&keyboard->prompt));
    if (!console_flush(console))
        return TYPED_NO_MORE;
    if (!(keyboard->editor ? read_edited(keyboard) : read_plainly(keyboard))) {
        text_append(&console->out, "\n");
        return keyboard->stopped == TYPED_LATE ? TYPED_LATE : TYPED_NO_MORE;
    }
    *line = trim(&keyboard->line);
    // A terminal shows what is typed; without one, the output would not read as a dialogue.
    if (!keyboard_is_terminal()) {
        text_append_safely(&console->out, *line);
        text_append(&console->out, "\n");
    }
    return TYPED_LINE;
}
