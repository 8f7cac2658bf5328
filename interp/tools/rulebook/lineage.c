// Which game each entry comes from, what this one changes, and the rulings that it takes over.
#include "tools/rulebook/parts.h"

#include <string.h>

void book_trace_lineage(Author *author) {
    const Spec *spec = author->rules->spec;
    LIST_PUSH(author->arena, author->lineage, spec->game);
    // A parent is merged before its child, and the prelude before all.
    for (int i = spec->game->order - 1; i > 0; i--)
        if (!spec->files.items[i]->module)
            LIST_PUSH(author->arena, author->lineage, spec->files.items[i]);
}

static const SpecFile *file_of(const Spec *spec, const Source *source) {
    for (int i = 0; i < spec->files.count; i++)
        if (spec->files.items[i]->source == source)
            return spec->files.items[i];
    return NULL;
}

int book_generation(const Author *author, const SpecFile *file) {
    const Spec *spec = author->rules->spec;
    for (int steps = 0; file && steps < spec->files.count; steps++) {
        for (int i = 0; i < author->lineage.count; i++)
            if (author->lineage.items[i] == file)
                return i;
        file = file_of(spec, file->wanted_at.source);
    }
    return author->lineage.count - 1;
}

static bool is_own(const Author *author, const SpecFile *file) {
    return author->lineage.count > 1 && book_generation(author, file) == 0;
}

static const char *badge_of(const Author *author, const Setting *entry) {
    if (!entry || !is_own(author, entry->file))
        return NULL;
    if (is_own(author, entry->declared_in))
        return entry->removed ? NULL : "new";
    return entry->removed ? "removed" : "changed";
}

// For an entry with no sentence, its own words are better than nothing.
static const char *quote(Author *author, const Setting *entry) {
    const char *words = entry->value && entry->value->kind == YAML_TEXT ? entry->value->text : NULL;
    for (int i = 0; i < entry->children.count; i++) {
        const char *key = entry->children.items[i]->name;
        const char *text = setting_text(entry, key);
        if (text)
            words = book_join(author, words, arena_printf(author->arena, "%s: %s", key, text));
    }
    return words ? arena_printf(author->arena, "In the words of the rule file: %s", words) : "";
}

BookLine book_entry(Author *author, const Setting *section, const Label *label) {
    const Setting *entry = setting_get(section, label->name);
    bool silent = entry && !setting_text(entry, "says");
    return (BookLine){.term = book_title(author, label->name),
                      .text = silent ? quote(author, entry) : label->says,
                      .badge = badge_of(author, entry)};
}

static void list_names(Author *author, BookLines *lines, const char *key, const char *what,
                       const char *badge) {
    const Setting *section = book_settings(author, key);
    const char *names = NULL;
    for (int i = 0; section && i < section->children.count; i++) {
        const Setting *entry = section->children.items[i];
        const char *found = badge_of(author, entry);
        if (found && strcmp(found, badge) == 0 && !setting_get(entry, "impossible"))
            names = book_join(author, names, book_title(author, entry->name));
    }
    if (names)
        book_line(author, lines,
                  (BookLine){
                      .term = book_title(author, arena_printf(author->arena, "%s %s", badge, what)),
                      .text = arena_printf(author->arena, "%s.", names)});
}

static bool has_own(const Author *author, const char *key) {
    const Setting *setting = book_settings(author, key);
    return setting && is_own(author, setting->file);
}

static const char *name_of(const SpecFile *file) {
    const char *name = book_file_text(file, "name");
    return name ? name : "the parent game";
}

void book_add_changes(Author *author) {
    static const char *const PARTS[][2] = {{"pools", "places for men"},
                                           {"pieces", "pieces"},
                                           {"actions", "moves"},
                                           {"rules", "rules"},
                                           {"ends", "endings"}};
    if (author->lineage.count < 2)
        return;
    const char *parent = name_of(author->lineage.items[1]);
    book_chapter(author, arena_printf(author->arena, "What changes from %s", parent));
    BookLines *lines =
        &book_section(author, NULL,
                      "A summary for those who know that game. All the rules follow in full.")
             ->lines;
    if (has_own(author, "board"))
        book_line(author, lines,
                  (BookLine){.term = "Board", .text = "It differs, as drawn below."});
    if (has_own(author, "setup") || has_own(author, "starts"))
        book_line(author, lines,
                  (BookLine){.term = "Set-up", .text = "The starting position differs."});
    if (has_own(author, "secrets"))
        book_line(author, lines, (BookLine){.term = "Secrets", .text = "A referee keeps some."});
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        list_names(author, lines, PARTS[i][0], PARTS[i][1], "new");
        list_names(author, lines, PARTS[i][0], PARTS[i][1], "changed");
        list_names(author, lines, PARTS[i][0], PARTS[i][1], "removed");
    }
}

// Rulings are not inherited, so a parent's are given only if the child's refer to it by name.
void book_add_rulings(Author *author) {
    book_chapter(author, "Rulings");
    bool wanted = true;
    for (int i = 0; wanted && i < author->lineage.count; i++) {
        const SpecFile *file = author->lineage.items[i];
        const Yaml *rulings = document_get(file->root, "rulings");
        BookSection *section =
            i == 0 ? book_section(author, NULL, "How doubtful points are settled.")
                   : book_section(author, arena_printf(author->arena, "From %s", name_of(file)),
                                  "Where these differ from what is said above, that holds.");
        wanted = false;
        for (int j = 0; rulings && j < rulings->items.count; j++) {
            const char *text = rulings->items.items[j]->text;
            book_line(author, &section->lines, (BookLine){.text = text});
            wanted |= i + 1 < author->lineage.count &&
                      strstr(text, name_of(author->lineage.items[i + 1])) != NULL;
        }
    }
}
