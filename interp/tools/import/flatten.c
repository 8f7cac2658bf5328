#include "tools/import/difference.h"

#include "tools/import/tree.h"

#include <string.h>

typedef struct Flattener {
    Arena *arena;
    const Spec *spec;
} Flattener;

static bool is_expression(const Setting *setting) {
    static const char *const others[] = {"says", "about",   "picture", "diagram", "also", "uci",
                                         "san",  "despite", "reads",   "as",      "per"};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (strcmp(setting->name, others[i]) == 0)
            return false;
    return true;
}

// Within a module, its parameters go by their short names.
static const char *qualify(const Flattener *flattener, const Setting *setting, const char *text) {
    Arena *arena = flattener->arena;
    const char *own = setting->file->module, *locals = strchr(setting->key->text, '(');
    for (int i = 0; own && i < flattener->spec->modules.count; i++) {
        const Module *module = flattener->spec->modules.items[i];
        for (int j = 0; strcmp(module->name, own) == 0 && j < module->params->children.count; j++) {
            const char *name = module->params->children.items[j]->name;
            if (!locals || tree_replace_word(arena, locals, name, "") == locals)
                text =
                    tree_replace_word(arena, text, name, arena_printf(arena, "%s.%s", own, name));
        }
    }
    return text;
}

static const Yaml *flatten_setting(const Flattener *flattener, const Setting *setting);

static const Yaml *flatten_text(const Flattener *flattener, const Setting *setting,
                                const char *text) {
    Arena *arena = flattener->arena;
    size_t length = strlen(text);
    while (length && text[length - 1] == '\n')
        length--;
    text = arena_strndup(arena, text, length);
    if (!is_expression(setting))
        return tree_text(arena, text);
    text = qualify(flattener, setting, text);
    if (setting->inherited && strstr(text, "inherited")) {
        // A list or a table is spelt only to be compared: no expression can hold one.
        const Yaml *former = flatten_setting(flattener, setting->inherited);
        Yaml *holder = tree_new(arena, YAML_MAP);
        tree_put(arena, holder, "was", former);
        const char *spelt = former->kind == YAML_TEXT ? former->text : tree_write(arena, holder);
        text = tree_replace_word(arena, text, "inherited", arena_printf(arena, "(%s)", spelt));
    }
    return tree_text(arena, text);
}

static const Yaml *flatten_children(const Flattener *flattener, const Setting *setting) {
    Yaml *map = tree_new(flattener->arena, YAML_MAP);
    for (int i = 0; i < setting->children.count; i++) {
        const Setting *child = setting->children.items[i];
        if (!child->removed && strcmp(child->name, "ahead-of") != 0)
            tree_put(flattener->arena, map, child->key->text, flatten_setting(flattener, child));
    }
    return map;
}

static const Yaml *flatten_setting(const Flattener *flattener, const Setting *setting) {
    const Yaml *value = setting->value;
    if (value->kind == YAML_MAP)
        return flatten_children(flattener, setting);
    if (value->kind == YAML_TEXT)
        return flatten_text(flattener, setting, value->text);
    Yaml *list = tree_copy(flattener->arena, value);
    for (int i = 0; i < list->items.count; i++)
        if (list->items.items[i]->kind == YAML_TEXT)
            list->items.items[i] = flatten_text(flattener, setting, list->items.items[i]->text);
    return list;
}

const Yaml *difference_flatten(Arena *arena, const Spec *spec) {
    Flattener flattener = {arena, spec};
    Yaml *root = tree_copy(arena, flatten_children(&flattener, spec->root));
    Yaml *modules = tree_new(arena, YAML_MAP);
    for (int i = 0; i < spec->modules.count; i++) {
        const Module *module = spec->modules.items[i];
        if (!module->removed_in)
            tree_put(arena, modules, module->name, flatten_children(&flattener, module->params));
    }
    tree_put(arena, root, "use", modules);
    return root;
}
