#include "tools/import/mapping.h"

#include "tools/import/tree.h"

#include <string.h>

typedef struct Run {
    Mapper mapper;
    const Yaml *whole;
    const Yaml *entry;
    Yaml *given; // what the entry's `let` has gathered
} Run;

void mapping_fault(Mapper *mapper, const Yaml *node, const char *what) {
    mapper->design->refused = true;
    report_error(mapper->design->diagnostics, "wrong-value", node->span,
                 "The importer expects %s here.", what);
}

// Returns false after reporting a fault.
static bool find_named(Mapper *mapper, const Yaml *name, Term *term) {
    bool found = name->kind == YAML_TEXT && term_find(mapper, name->text, term);
    if (!found)
        mapping_fault(mapper, name, "an option");
    return found;
}

static void gather_modules(Arena *arena, const Yaml *node, Yaml *modules) {
    if (node->kind == YAML_TEXT && *node->text)
        tree_put(arena, modules, node->text, tree_new(arena, YAML_MAP));
    for (int i = 0; i < node->items.count; i++) {
        const Yaml *item = node->items.items[i];
        if (node->kind == YAML_LIST)
            gather_modules(arena, item, modules);
        else
            tree_put(arena, modules, node->keys.items[i]->text,
                     item->kind == YAML_TEXT && !*item->text ? tree_new(arena, YAML_MAP) : item);
    }
}

static void write_fragment(Run *run, const Yaml *fragment) {
    Arena *arena = run->mapper.design->arena;
    const Yaml *filled = fragment_fill(&run->mapper, fragment, false);
    if (!filled)
        return;
    if (filled->kind != YAML_MAP) {
        mapping_fault(&run->mapper, fragment, "a map");
        return;
    }
    Yaml *copy = tree_copy(arena, filled), *modules = tree_new(arena, YAML_MAP);
    if (document_get(copy, "use"))
        gather_modules(arena, document_get(copy, "use"), modules);
    tree_put(arena, copy, "use", modules);
    run->whole = tree_merge(arena, run->whole, copy);
}

// In a loop, each turn's value is joined to those before it.
static void gather_lets(Run *run, const Yaml *lets) {
    Arena *arena = run->mapper.design->arena;
    for (int i = 0; i < lets->keys.count; i++) {
        const char *name = lets->keys.items[i]->text, *earlier = tree_get_text(run->given, name);
        const Yaml *value = fragment_fill(&run->mapper, lets->items.items[i], false);
        if (value && value->kind != YAML_TEXT) {
            mapping_fault(&run->mapper, lets->items.items[i], "text");
            continue;
        }
        const char *text = value ? value->text : "";
        if (earlier)
            text = arena_printf(arena, "%s plus %s", earlier, text);
        tree_put(arena, run->given, name, tree_text(arena, text));
    }
}

// The line that set a term, or NULL. Of a pair's two, the section's own comes first.
static const Assignment *origin_of(const Design *design, const Term *term) {
    const Assignment *origin = NULL;
    for (int side = 0; side < 2; side++) {
        const Assignment *given =
            term->options[side] < 0 ? NULL : design->values[term->options[side]].origin;
        if (given && given->section == design->section)
            return given;
        origin = origin ? origin : given;
    }
    return origin;
}

static void refuse(Run *run, const Yaml *name) {
    Mapper *mapper = &run->mapper;
    Design *design = mapper->design;
    Term term;
    if (!find_named(mapper, name, &term))
        return;
    bool is_piece = mapper->it && strcmp(name->text, "it") == 0;
    const Yaml *because = document_get(run->entry, "because");
    because = because ? fragment_fill(mapper, because, true) : NULL;
    design_refuse(design, is_piece ? design->declared[mapper->it->type] : origin_of(design, &term),
                  name->text,
                  because && because->text ? because->text : "Rookery cannot honour it");
}

// Returns whether the entry applied.
static bool apply(Run *run) {
    Mapper *mapper = &run->mapper;
    const Yaml *entry = run->entry, *when = document_get(entry, "when");
    if (conditions_hold(mapper, document_get(entry, "unless"), false) ||
        (when && !conditions_hold(mapper, when, true)))
        return false;
    const Yaml *covered = document_get(entry, "covers");
    for (int i = 0; i < tree_count(covered); i++) {
        Term term;
        if (find_named(mapper, tree_item(covered, i), &term))
            term_honour(mapper, &term);
    }
    if (document_get(entry, "refuse"))
        refuse(run, document_get(entry, "refuse"));
    if (document_get(entry, "let"))
        gather_lets(run, document_get(entry, "let"));
    if (document_get(entry, "write"))
        write_fragment(run, document_get(entry, "write"));
    return true;
}

static Term mapped_to(const Design *design, const Term *map, int type) {
    int number = map->sides[0].members[type];
    return map->type == VALUE_PIECE_PIECES ? term_of_kind(design_kind(design, number - 1, false))
                                           : term_of_number(number);
}

static void apply_to_each(Run *run, const Yaml *each) {
    Mapper *mapper = &run->mapper;
    const Design *design = mapper->design;
    bool all = each->kind == YAML_TEXT && strcmp(each->text, "kinds") == 0;
    Term over;
    if (each->kind != YAML_TEXT || !term_find(mapper, all ? "pieces" : each->text, &over)) {
        mapping_fault(mapper, each, "`pieces`, `kinds` or an option");
        return;
    }
    for (int i = 0; i < design->kinds.count; i++) {
        const DesignKind *kind = &design->kinds.items[i];
        if ((kind->original >= 0 && !all) ||
            !(term_holds(design, VALUE_PIECES, &over.sides[0], kind->type) ||
              term_holds(design, VALUE_PIECES, &over.sides[1], kind->type)))
            continue;
        Term to = mapped_to(design, &over, kind->type);
        mapper->it = kind;
        mapper->to = value_is_map(over.type) ? &to : NULL;
        if (apply(run))
            term_honour(mapper, &over);
    }
    mapper->it = NULL;
    mapper->to = NULL;
}

// Whether it says nothing of this game: it is about pieces that the game lacks.
static bool is_idle(const Design *design, int index) {
    const Catalogue *catalogue = design->catalogue;
    bool is_map = value_is_map(catalogue->options.items[index].type);
    for (int type = 0; type < catalogue->types.count; type++) {
        int offset = index - catalogue->types.items[type].mobility;
        if (offset == 1 || offset == 2)
            return !design->letters[type];
        if (is_map && design->letters[type] && design->values[index].members[type])
            return false;
    }
    return is_map;
}

static void refuse_the_rest(const Mapper *mapper) {
    Design *design = mapper->design;
    for (int i = 0; i < design->catalogue->options.count; i++) {
        const EngineOption *option = &design->catalogue->options.items[i];
        if (!mapper->honoured[i] && !option->is_alias && !option->display &&
            !value_equal(&design->values[i], &option->normal) && !is_idle(design, i))
            design_refuse(design, design->values[i].origin, option->name,
                          "Rookery cannot honour that value in this variant");
    }
}

const Yaml *mapping_run(Design *design) {
    Arena *arena = design->arena;
    const Catalogue *catalogue = design->catalogue;
    Run run = {.mapper = {.design = design,
                          .honoured = ARENA_ARRAY(arena, bool, catalogue->options.count),
                          .lets = tree_new(arena, YAML_MAP)},
               .whole = tree_new(arena, YAML_MAP)};
    for (int i = 0; i < catalogue->entries.count; i++) {
        run.entry = catalogue->entries.items[i];
        run.given = tree_new(arena, YAML_MAP);
        if (document_get(run.entry, "each"))
            apply_to_each(&run, document_get(run.entry, "each"));
        else
            apply(&run);
        run.mapper.lets = tree_copy(arena, tree_merge(arena, run.mapper.lets, run.given));
    }
    if (!design->refused)
        refuse_the_rest(&run.mapper);
    return design->refused ? NULL : run.whole;
}
