#include "load/merge.h"

#include "base/limits.h"
#include "base/suggest.h"
#include "load/lookup.h"
#include "load/schema.h"

#include <stdlib.h>
#include <string.h>

static int index_of(const Setting *parent, const char *name) {
    for (int i = 0; parent && i < parent->children.count; i++)
        if (strcmp(parent->children.items[i]->name, name) == 0)
            return i;
    return -1;
}

static Setting *child_of(const Setting *parent, const char *name) {
    int index = index_of(parent, name);
    return index < 0 ? NULL : parent->children.items[index];
}

const Setting *setting_get(const Setting *parent, const char *name) {
    const Setting *child = child_of(parent, name);
    return child && !child->removed ? child : NULL;
}

const char *setting_text(const Setting *parent, const char *name) {
    const Setting *child = setting_get(parent, name);
    return child && child->value->kind == YAML_TEXT ? child->value->text : NULL;
}

bool setting_flag(const Setting *parent, const char *name) {
    const Setting *child = setting_get(parent, name);
    bool truth = false;
    return child && document_truth(child->value, &truth) && truth;
}

long long setting_number(const Setting *setting) {
    return strtoll(setting->value->text, NULL, 10);
}

// Of the setting and those around it, sections apart: the outermost that this file declared, or
// NULL.
static const Setting *outermost_new(const Merger *merger, const Setting *setting) {
    const Setting *found = NULL;
    for (; setting->parent && setting->parent->parent; setting = setting->parent)
        found = setting->declared_in == merger->file ? setting : found;
    return found;
}

static void suggest_child(const Merger *merger, Diagnostic *error, const Setting *parent,
                          const char *wrong) {
    if (!error)
        return;
    const char **names = ARENA_ARRAY(merger->arena, const char *, parent->children.count);
    int count = 0;
    for (int i = 0; i < parent->children.count; i++)
        if (!parent->children.items[i]->removed)
            names[count++] = parent->children.items[i]->name;
    report_suggestion(merger->diagnostics, error, wrong, names, count);
    // The slip may as well be where the name is declared, or in the name of what should hold it.
    const char *nearest = suggest_nearest(wrong, names, count);
    const Setting *meant = nearest ? child_of(parent, nearest) : NULL;
    const Setting *holder = outermost_new(merger, parent);
    if (meant && !meant->declared_in->location->embedded)
        report_note(merger->diagnostics, error, meant->first_key->span, "`%s` is declared here.",
                    nearest);
    else if (holder)
        report_note(merger->diagnostics, error, holder->first_key->span,
                    "`%s` is new here: no earlier file has it.", holder->name);
}

// Where an entry of that name stands, if it is not in this section: `use` for a module. Or NULL.
static const char *home_elsewhere(const Setting *section, const char *name) {
    const Setting *root = section->parent;
    const char *home = NULL;
    for (int i = 0; root && !root->parent && i < root->children.count; i++) {
        const Setting *other = root->children.items[i];
        for (int j = 0; j < other->children.count; j++) {
            const Setting *entry = other->children.items[j];
            const char *module = entry->declared_in->module;
            if (!entry->removed && module && strcmp(module, name) == 0)
                return "use";
            if (!entry->removed && strcmp(entry->name, name) == 0)
                home = other->name;
        }
    }
    return home;
}

static void refuse_absent(const Merger *merger, const Setting *parent, const char *name,
                          const Yaml *key) {
    Diagnostics *all = merger->diagnostics;
    Diagnostic *error = report_error(all, "nothing-to-remove", key->span,
                                     "`%s` has no `%s` to remove.", parent->name, name);
    const char *home = error ? home_elsewhere(parent, name) : NULL;
    if (home)
        report_hint(all, error, "It stands under `%s`, so remove it there.", home);
    else
        suggest_child(merger, error, parent, name);
}

static void remove_child(const Merger *merger, Setting *parent, const char *name, const Yaml *key) {
    Diagnostics *all = merger->diagnostics;
    Setting *child = child_of(parent, name);
    if (!child) {
        refuse_absent(merger, parent, name, key);
    } else if (!child->removed) {
        child->removed = true;
        child->file = merger->file;
        child->key = key;
    } else if (!merger->file->module) { // a module cannot know what else the game has removed
        report_hint(all,
                    report_error(all, "nothing-to-remove", key->span,
                                 "`%s` has been removed already, by %s.", name,
                                 child->file->source->name),
                    "Delete this key.");
    }
}

// The child to give a value to. One that was removed starts afresh, as the last of its siblings.
static Setting *declare_child(const Merger *merger, Setting *parent, const char *name,
                              const Yaml *key) {
    int index = index_of(parent, name);
    if (index >= 0 && !parent->children.items[index]->removed)
        return parent->children.items[index];
    if (index >= 0) {
        parent->children.count--;
        for (int i = index; i < parent->children.count; i++)
            parent->children.items[i] = parent->children.items[i + 1];
    }
    if (parent->children.count == MAX_MAP_KEYS) {
        report_error(merger->diagnostics, "too-many-keys", key->span,
                     "`%s` may hold at most %d entries.", parent->name, MAX_MAP_KEYS);
        return NULL;
    }
    Setting *child = ARENA_NEW(merger->arena, Setting);
    *child =
        (Setting){.name = name, .declared_in = merger->file, .first_key = key, .parent = parent};
    LIST_PUSH(merger->arena, parent->children, child);
    return child;
}

static void merge_children(const Merger *merger, Setting *parent, const Yaml *map,
                           bool definitions);

static void give(const Merger *merger, Setting *setting, const Yaml *key, const Yaml *value,
                 bool definitions) {
    if (setting->value && (setting->value->kind != YAML_MAP || value->kind != YAML_MAP)) {
        Setting *former = ARENA_NEW(merger->arena, Setting);
        *former = *setting;
        *setting = (Setting){.name = former->name,
                             .declared_in = former->declared_in,
                             .first_key = former->first_key,
                             .parent = former->parent,
                             .inherited = former};
    }
    setting->key = key;
    setting->value = value;
    setting->file = merger->file;
    if (value->kind == YAML_MAP)
        merge_children(merger, setting, value, definitions);
}

static void merge_children(const Merger *merger, Setting *parent, const Yaml *map,
                           bool definitions) {
    for (int i = 0; i < map->keys.count; i++) {
        const Yaml *key = map->keys.items[i], *value = map->items.items[i];
        const char *name = definitions ? schema_defined_name(merger->arena, key->text) : key->text;
        if (document_is_remove(value)) {
            remove_child(merger, parent, name, key);
            continue;
        }
        Setting *child = declare_child(merger, parent, name, key);
        if (!child)
            return;
        give(merger, child, key, value, false);
    }
}

void merge_file(const Merger *merger, Setting *root) {
    const Yaml *map = merger->file->root;
    for (int i = 0; i < map->keys.count; i++) {
        const Yaml *key = map->keys.items[i];
        const SchemaKey *known = schema_key(&schema_file, key->text);
        Setting *section = known->merged ? declare_child(merger, root, key->text, key) : NULL;
        if (section)
            give(merger, section, key, map->items.items[i], known->shape->names == FORM_DEFINITION);
    }
}

Setting *merge_parameters(const Merger *merger) {
    Setting *params = ARENA_NEW(merger->arena, Setting);
    *params = (Setting){.name = "params", .file = merger->file, .declared_in = merger->file};
    params->value = document_get(merger->file->root, params->name);
    if (params->value)
        merge_children(merger, params, params->value, false);
    return params;
}

static void refuse_argument(const Merger *merger, const Module *module, const Yaml *key) {
    Diagnostics *all = merger->diagnostics;
    Diagnostic *error =
        report_error(all, "unknown-parameter", key->span, "The module `%s` has no parameter `%s`.",
                     module->name, key->text);
    if (module->params->children.count == 0)
        report_hint(all, error, "It takes no arguments.");
    else
        suggest_child(merger, error, module->params, key->text);
}

void merge_arguments(const Merger *merger, Module *module, const Yaml *arguments) {
    Diagnostics *all = merger->diagnostics;
    for (int i = 0; arguments && i < arguments->keys.count; i++) {
        const Yaml *key = arguments->keys.items[i], *value = arguments->items.items[i];
        Setting *parameter = child_of(module->params, key->text);
        if (!parameter)
            refuse_argument(merger, module, key);
        else if (document_is_remove(value))
            report_hint(all,
                        report_error(all, "wrong-value", value->span,
                                     "The module `%s` needs its parameter `%s`.", module->name,
                                     key->text),
                        "Give it another value, or remove the whole module with `%s: remove`.",
                        module->name);
        else
            give(merger, parameter, key, value, false);
    }
}

void merge_removal(const Merger *merger, Setting *root, Module *module) {
    module->removed_in = merger->file;
    for (int i = 0; i < root->children.count; i++) {
        const Setting *section = root->children.items[i];
        for (int j = 0; j < section->children.count; j++) {
            Setting *entry = section->children.items[j];
            if (entry->declared_in == module->file && !entry->removed) {
                entry->removed = true;
                entry->file = merger->file;
            }
        }
    }
}
