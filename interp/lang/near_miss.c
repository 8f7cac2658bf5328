#include "lang/near_miss.h"

#include "load/lookup.h"

#include <stdio.h>
#include <string.h>

enum { MOST_NOTED = 3, LONGEST_NOTED = 200, SHORTEST_OVERRIDE = 3 };

bool near_miss_is_slip(const char *a, const char *b) {
    for (; *a && *a == *b; a++)
        b++;
    if (!*a && !*b)
        return false;
    if ((*a && !strcmp(a + 1, b)) || (*b && !strcmp(a, b + 1)))
        return true;
    return *a && *b &&
           (!strcmp(a + 1, b + 1) || (a[0] == b[1] && a[1] == b[0] && !strcmp(a + 2, b + 2)));
}

typedef struct Search {
    const Spec *spec;
    const char *wanted;
    Diagnostics *all;
    Diagnostic *to;
    int noted;
} Search;

// Reads the files as written, since a later file may have replaced the misspelt entry's map.
static void note_keys(Search *search, const Yaml *map) {
    for (int i = 0; i < map->keys.count && search->noted < MOST_NOTED; i++) {
        const Yaml *key = map->keys.items[i];
        char name[LONGEST_NOTED + 1];
        int length = (int)strcspn(key->text, "( ");
        if (snprintf(name, sizeof name, "%.*s", length, key->text) <= LONGEST_NOTED &&
            near_miss_is_slip(name, search->wanted)) {
            report_note(search->all, search->to, key->span, "Or is `%s` misspelt here?", name);
            search->noted++;
        }
    }
}

static void note_section(Search *search, const Yaml *section) {
    if (!section)
        return;
    note_keys(search, section);
    for (int i = 0; i < section->keys.count; i++) {
        note_section(search, document_get(section->items.items[i], "choose"));
        note_section(search, document_get(section->items.items[i], "moves"));
    }
}

void near_miss_note(const Spec *spec, const char *wanted, Diagnostics *all, Diagnostic *to) {
    static const char *const sections[] = {"params", "pieces",  "pools", "define",
                                           "state",  "actions", "rules", "ends"};
    const char *dot = strchr(wanted, '.');
    Search search = {spec, dot ? dot + 1 : wanted, all, to, 0};
    for (int i = 0; to && i < spec->files.count; i++) {
        const SpecFile *file = spec->files.items[i];
        if (spec_is_library(spec, file))
            continue;
        for (int j = 0; j < COUNT_OF(sections); j++)
            note_section(&search, document_get(file->root, sections[j]));
        const Yaml *secrets = document_get(file->root, "secrets");
        for (int j = 0; secrets && j < secrets->keys.count; j++)
            note_section(&search, secrets->items.items[j]);
    }
}

typedef struct Survey {
    const Spec *spec;
    NearMissJudge *is_meant;
    const void *context;
    Diagnostics *all;
    int first;
} Survey;

// Names such as `check-2` and `check-3`, or `camp-a` and `camp-b`, differ on purpose.
static bool is_one_of_a_series(const char *name, const char *other) {
    size_t same = 0;
    while (name[same] && name[same] == other[same])
        same++;
    bool lone_letter = same && name[same - 1] == '-' && strcspn(name + same, "-") == 1;
    return lone_letter || strspn(name + same, "0123456789") || strspn(other + same, "0123456789");
}

bool near_miss_is_likely(const char *name, const char *other) {
    return strlen(name) >= SHORTEST_OVERRIDE && near_miss_is_slip(name, other) &&
           !is_one_of_a_series(name, other);
}

static Diagnostic *reported_at(const Survey *survey, Span span) {
    Place place = span_place(span);
    for (int i = survey->first; i < survey->all->list.count; i++) {
        Diagnostic *listed = survey->all->list.items[i];
        if (listed->at.file && !strcmp(listed->at.file, span.source->name) &&
            listed->at.place.line == place.line && listed->at.place.column == place.column)
            return listed;
    }
    return NULL;
}

static void warn(const Survey *survey, const Setting *entry, const Setting *earlier) {
    Span span = entry->first_key->span;
    Diagnostic *report = reported_at(survey, span);
    if (!report)
        report = report_warning(survey->all, "misspelt-override", span,
                                "`%s` is a new entry, so `%s` stays as it was.", entry->name,
                                earlier->name);
    report_note(survey->all, report, earlier->first_key->span, "`%s` is declared here.",
                earlier->name);
    report_hint(survey->all, report,
                "Did you mean `%s`? If this is something new, give it a name less like that.",
                earlier->name);
}

// Children are in order of declaration, so those of earlier files come first.
static const Setting *find_missed(const Survey *survey, const Setting *parent,
                                  const Setting *entry) {
    const SpecFile *file = entry->declared_in;
    if (spec_is_library(survey->spec, file))
        return NULL;
    for (int i = 0; parent->children.items[i]->declared_in != file; i++) {
        const Setting *earlier = parent->children.items[i];
        // A file that also changes or removes the earlier entry knows how that is spelt.
        if (!earlier->removed && earlier->file != file &&
            near_miss_is_likely(entry->name, earlier->name) &&
            !survey->is_meant(survey->context, entry, earlier))
            return earlier;
    }
    return NULL;
}

static void survey_children(const Survey *survey, const Setting *parent) {
    for (int i = 0; i < parent->children.count; i++) {
        const Setting *entry = parent->children.items[i];
        const Setting *earlier = entry->removed ? NULL : find_missed(survey, parent, entry);
        if (earlier)
            warn(survey, entry, earlier);
        else if (!entry->removed && entry->file != entry->declared_in)
            survey_children(survey, entry);
    }
}

void near_miss_warn(const Spec *spec, NearMissJudge *is_meant, const void *context,
                    Diagnostics *all, int first) {
    if (spec->game->location->embedded)
        return;
    Survey survey = {spec, is_meant, context, all, first};
    for (int i = 0; i < spec->root->children.count; i++)
        survey_children(&survey, spec->root->children.items[i]);
}
