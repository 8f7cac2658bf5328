#include "tools/import/tree.h"

#include "base/utf8.h"
#include "tools/scalar.h"

#include <string.h>

enum { WIDTH = 100, STEP = 2 };

typedef struct Writer {
    Arena *arena;
    LIST(char) bytes;
    int line_start;
} Writer;

static void put(Writer *writer, const char *text) {
    for (; *text; text++) {
        LIST_PUSH(writer->arena, writer->bytes, *text);
        if (*text == '\n')
            writer->line_start = writer->bytes.count;
    }
}

static void new_line(Writer *writer, int indent) {
    put(writer, arena_printf(writer->arena, "\n%*s", indent, ""));
}

static bool fits(const Writer *writer, size_t length) {
    return (size_t)(writer->bytes.count - writer->line_start) + length <= WIDTH;
}

static bool is_printable(const char *text) {
    for (size_t at = 0, length = strlen(text); at < length;) {
        Character next = utf8_decode(text + at, length - at);
        if (next.code < ' ' || utf8_is_control(next.code) || next.code == 0x2028 ||
            next.code == 0x2029 || next.code == 0xFEFF || next.code >> 1 == 0xFFFF >> 1)
            return false;
        at += (size_t)next.size;
    }
    return true;
}

static const char *spell(Arena *arena, const Yaml *node, bool in_brackets) {
    const char *text = node->text;
    if (!is_printable(text) || (node->quoted && strcmp(text, "remove") == 0))
        return scalar_spell(arena, text);
    bool plain = *text && !strchr("-?:,[]{}#&*!|>'\"%@`~ ", *text) && !strstr(text, ": ") &&
                 !strstr(text, " #") && !strchr(": ", text[strlen(text) - 1]) &&
                 !(in_brackets && strpbrk(text, ",[]{}:?"));
    if (plain)
        return text;
    return strchr(text, '\'') ? scalar_spell(arena, text) : arena_printf(arena, "'%s'", text);
}

// A folded block ends in a line feed, which only sentences and expressions can bear.
static bool may_fold(const char *key, const char *text) {
    static const char *const exact[] = {"name", "setup", "uci", "san", "reads", "as", "extends"};
    for (int i = 0; i < COUNT_OF(exact); i++)
        if (strcmp(key, exact[i]) == 0)
            return false;
    return strchr(text, ' ') && *text != ' ' && !strstr(text, "  ") && is_printable(text);
}

static void write_text(Writer *writer, const char *key, const Yaml *node, int indent) {
    const char *spelt = spell(writer->arena, node, false);
    if (fits(writer, strlen(spelt) + 1) || !may_fold(key, node->text)) {
        put(writer, arena_printf(writer->arena, " %s", spelt));
        return;
    }
    put(writer, " >");
    for (const char *word = node->text; *word; word += *word == ' ') {
        size_t length = strcspn(word, " ");
        if (word == node->text || !fits(writer, length + 1))
            new_line(writer, indent);
        else
            put(writer, " ");
        put(writer, arena_strndup(writer->arena, word, length));
        word += length;
    }
}

// NULL unless the list is of short texts.
static const char *on_one_line(Arena *arena, const Yaml *list) {
    const char *line = "";
    for (int i = 0; i < list->items.count; i++) {
        const Yaml *item = list->items.items[i];
        if (item->kind != YAML_TEXT || strlen(item->text) > WIDTH / 4)
            return NULL;
        line = arena_printf(arena, "%s%s%s", line, i ? ", " : "", spell(arena, item, true));
    }
    return arena_printf(arena, " [%s]", line);
}

static void write_value(Writer *writer, const char *key, const Yaml *node, int indent);

static void write_entry(Writer *writer, const Yaml *key, const Yaml *value, int indent) {
    put(writer, arena_printf(writer->arena, "%s:", spell(writer->arena, key, false)));
    write_value(writer, key->text, value, indent + STEP);
}

static void write_value(Writer *writer, const char *key, const Yaml *node, int indent) {
    if (node->kind == YAML_TEXT) {
        write_text(writer, key, node, indent);
        return;
    }
    const char *line = node->kind == YAML_LIST ? on_one_line(writer->arena, node)
                       : node->items.count     ? NULL
                                               : " {}";
    if (line && (!node->items.count || fits(writer, strlen(line)))) {
        put(writer, line);
        return;
    }
    for (int i = 0; i < node->items.count; i++) {
        new_line(writer, indent);
        if (node->kind == YAML_MAP) {
            write_entry(writer, node->keys.items[i], node->items.items[i], indent);
        } else {
            put(writer, "-");
            write_value(writer, key, node->items.items[i], indent + STEP);
        }
    }
}

static void write_modules(Writer *writer, const Yaml *modules) {
    put(writer, "use:");
    for (int i = 0; i < modules->keys.count; i++) {
        const Yaml *arguments = modules->items.items[i];
        new_line(writer, STEP);
        put(writer, "- ");
        if (arguments->items.count || document_is_remove(arguments))
            write_entry(writer, modules->keys.items[i], arguments, 2 * STEP);
        else
            put(writer, spell(writer->arena, modules->keys.items[i], false));
    }
}

static void write_section(Writer *writer, const char *key, const Yaml *value, bool set_apart) {
    if (!value || (value->kind != YAML_TEXT && !value->items.count))
        return;
    put(writer, set_apart ? "\n" : "");
    if (strcmp(key, "use") == 0)
        write_modules(writer, value);
    else
        write_entry(writer, tree_text(writer->arena, key), value, 0);
    put(writer, "\n");
}

const char *tree_write(Arena *arena, const Yaml *root) {
    static const char *const order[] = {"format", "name",  "about",   "rulings", "extends",
                                        "use",    "board", "setup",   "pools",   "pieces",
                                        "define", "state", "actions", "rules",   "ends"};
    enum { HEAD = 4 }; // so many keys stand together at the top
    Writer writer = {.arena = arena};
    Yaml *rest = tree_copy(arena, root);
    for (int i = 0; i < COUNT_OF(order); i++) {
        write_section(&writer, order[i], document_get(root, order[i]), i >= HEAD);
        tree_put(arena, rest, order[i], NULL);
    }
    for (int i = 0; i < rest->keys.count; i++)
        write_section(&writer, rest->keys.items[i]->text, rest->items.items[i], true);
    LIST_PUSH(arena, writer.bytes, '\0');
    return writer.bytes.items;
}
