#include "tools/import/mapping.h"

#include "tools/import/tree.h"

#include <string.h>

typedef struct Run {
    Mapper mapper;
    const Yaml *whole;
    const Yaml *entry;
    Yaml *given; // what the entry's `let` has gathered
    bool applied;
} Run;

void mapping_fault(Mapper *mapper, const Yaml *node, const char *what) {
    mapper->design->refused = true;
    report_error(mapper->design->diagnostics, "wrong-value", node->span,
                 "The importer expects %s here.", what);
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

static void gather_lets(Run *run, const Yaml *lets) {
    Arena *arena = run->mapper.design->arena;
    const char *joint = tree_get_text(run->entry, "join");
    joint = joint ? joint : "plus";
    for (int i = 0; i < lets->keys.count; i++) {
        const char *name = lets->keys.items[i]->text, *earlier = tree_get_text(run->given, name);
        const Yaml *value = fragment_fill(&run->mapper, lets->items.items[i], false);
        value = value ? value : tree_text(arena, "");
        // These would swallow what is joined to them.
        if (run->mapper.it && value->kind == YAML_TEXT && strcmp(joint, "plus") == 0 &&
            (strncmp(value->text, "if ", 3) == 0 || strstr(value->text, " where ")))
            value = tree_text(arena, arena_printf(arena, "(%s)", value->text));
        if (earlier && value->kind == YAML_TEXT)
            value = tree_text(arena, arena_printf(arena, "%s%s%s%s%s", earlier,
                                                  strchr(",;", *joint) ? "" : " ", joint,
                                                  *joint ? " " : "", value->text));
        else if (value->kind != YAML_TEXT)
            value = tree_merge(arena, document_get(run->given, name), value);
        tree_put(arena, run->given, name, value);
    }
}

static void refuse(Run *run, const Yaml *name) {
    Mapper *mapper = &run->mapper;
    Design *design = mapper->design;
    Term term;
    if (name->kind != YAML_TEXT || !term_find(mapper, name->text, &term)) {
        mapping_fault(mapper, name, "an option");
        return;
    }
    const Assignment *origin = NULL;
    for (int side = 1; side >= 0; side--) {
        const Assignment *given =
            term.options[side] < 0 ? NULL : design->values[term.options[side]].origin;
        if (given &&
            (!origin || origin->section != design->section || given->section == design->section))
            origin = given;
    }
    int type = mapper->it && strncmp(name->text, "it", 2) == 0
                   ? mapper->it->type
                   : catalogue_type(design->catalogue, name->text);
    if (!origin && type >= 0)
        origin = design->declared[type];
    const Yaml *because = document_get(run->entry, "because");
    because = because ? fragment_fill(mapper, because, true) : NULL;
    term_honour(mapper, &term); // it needs no second message
    design_refuse(design, origin, name->text,
                  because && because->text ? because->text : "Rookery cannot honour it");
}

static void apply(Run *run) {
    Mapper *mapper = &run->mapper;
    const Yaml *entry = run->entry, *when = document_get(entry, "when");
    if (conditions_hold(mapper, document_get(entry, "unless"), false) ||
        (when && !conditions_hold(mapper, when, true)))
        return;
    run->applied = true;
    const Yaml *covered = document_get(entry, "covers");
    for (int i = 0; i < tree_count(covered); i++) {
        const Yaml *name = tree_item(covered, i);
        Term term;
        if (name->kind == YAML_TEXT && term_find(mapper, name->text, &term))
            term_honour(mapper, &term);
        else
            mapping_fault(mapper, name, "an option");
    }
    if (document_get(entry, "refuse"))
        refuse(run, document_get(entry, "refuse"));
    if (document_get(entry, "let"))
        gather_lets(run, document_get(entry, "let"));
    if (document_get(entry, "write"))
        write_fragment(run, document_get(entry, "write"));
}

static Term mapped_to(const Design *design, const Term *map, int type) {
    int number = map->sides[0].members[type];
    if (map->type == VALUE_PIECE_PIECES)
        return term_of_kind(design_kind(design, number - 1, false));
    return (Term){.type = VALUE_NUMBER,
                  .sides = {{.number = number}, {.number = number}},
                  .options = {-1, -1}};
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
    bool is_map = over.type == VALUE_PIECE_NUMBERS || over.type == VALUE_PIECE_PIECES;
    for (int i = 0; i < design->kinds.count; i++) {
        const DesignKind *kind = &design->kinds.items[i];
        if ((kind->original >= 0 && !all) ||
            !(term_holds(design, VALUE_PIECES, &over.sides[0], kind->type) ||
              term_holds(design, VALUE_PIECES, &over.sides[1], kind->type)))
            continue;
        Term to = mapped_to(design, &over, kind->type);
        mapper->it = kind;
        mapper->to = is_map ? &to : NULL;
        run->applied = false;
        apply(run);
        if (run->applied)
            term_honour(mapper, &over);
    }
    mapper->it = NULL;
    mapper->to = NULL;
}

// Whether it says nothing of this game: it is about pieces that the game lacks.
static bool is_idle(const Design *design, int index) {
    const Catalogue *catalogue = design->catalogue;
    ValueType shape = catalogue->options.items[index].type;
    bool is_map = shape == VALUE_PIECE_NUMBERS || shape == VALUE_PIECE_PIECES;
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
    // Reading the start has used these.
    static const char *const used[] = {"maxFile", "maxRank"};
    for (int i = 0; i < COUNT_OF(used); i++) {
        Term term;
        if (term_find(&run.mapper, used[i], &term))
            term_honour(&run.mapper, &term);
    }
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
