#include "tools/import/family.h"

#include "base/utf8.h"
#include "load/imported.h"

#include <ctype.h>
#include <string.h>

enum { MOST_NAME_BYTES = 200 };

static const char built_in_prefix[] = "fairy-";

// A name that stays in the folder, is not hidden, and is no option to a command.
static const char *safe_stem(Arena *arena, const char *name) {
    size_t length = strlen(name);
    char *stem = arena_strdup(arena, name);
    for (size_t at = 0; at < length;) {
        Character next = utf8_decode(name + at, length - at);
        bool safe = next.code >= 0x80 ? !utf8_is_control(next.code)
                                      : isalnum(next.code) || (at && strchr("._+-", next.code));
        if (!safe)
            memset(stem + at, at ? '-' : '_', (size_t)next.size);
        at += (size_t)next.size;
    }
    return stem;
}

const Member *family_find(const Family *family, const char *name) {
    const Member *found = NULL;
    for (int i = 1; i < family->count; i++) {
        const Member *member = family->items[i];
        if (strcmp(member->section->name, name) == 0 && (!found || found->section->built_in))
            found = member;
    }
    return found;
}

void family_add(Arena *arena, Family *family, const Section *section, bool has_file) {
    Member *member = ARENA_NEW(arena, Member);
    member->section = section;
    member->stem = section->built_in ? arena_printf(arena, "%s%s", built_in_prefix, section->name)
                                     : safe_stem(arena, section->name);
    member->has_file = has_file;
    if (family->count)
        member->parent =
            section->parent_name ? family_find(family, section->parent_name) : family->items[0];
    LIST_PUSH(arena, *family, member);
}

const char *family_name_fault(Arena *arena, const Family *family, const Member *member) {
    if (member->section->built_in)
        return NULL;
    if (strlen(member->stem) > MOST_NAME_BYTES)
        return "its name is too long for a file";
    if (lookup_import(arena, "fairy", member->stem))
        return "its file would hide the built-in one of that name";
    for (int i = 0; family->items[i] != member; i++) {
        const Section *other = family->items[i]->section;
        if (!other->built_in && strcmp(family->items[i]->stem, member->stem) == 0)
            return arena_printf(arena, "[%s] on line %d has taken the name `%s.yaml`", other->name,
                                span_place(other->span).line, member->stem);
    }
    return NULL;
}
