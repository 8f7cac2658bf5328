// Every link from a page of the manual to a file of the project, or to a heading, leads somewhere.
#include "scratch.h"
#include "support.h"

#include <ctype.h>
#include <unistd.h>

static void blank(char *from, const char *to) {
    for (; from < to; from++)
        if (*from != '\n')
            *from = ' ';
}

// The page, with spaces in place of its fenced blocks.
static char *read_prose(Arena *arena, const char *path) {
    Text page = {0};
    support_read(path, &page);
    char *prose = arena_printf(arena, "\n%s\n", text_string(&page));
    text_free(&page);
    for (char *at = prose; (at = strstr(at, "\n```"));) {
        const char *end = strstr(at + 1, "\n```");
        cr_assert_not_null(end, "%s has an open block", path);
        blank(at, end + strlen("\n```"));
    }
    return prose;
}

// A span of code ends at the same run of backticks, within its paragraph.
static void blank_code(Arena *arena, char *prose) {
    for (char *at = prose; (at = strchr(at, '`'));) {
        size_t length = strspn(at, "`");
        const char *end = strstr(at + length, arena_strndup(arena, at, length));
        const char *gap = strstr(at, "\n\n");
        blank(at, (end && (!gap || end < gap) ? end : at) + length);
    }
}

// As GitHub makes it: small letters, hyphens for spaces, and no punctuation.
static const char *anchor_of(Arena *arena, const char *heading) {
    char *anchor = arena_strndup(arena, heading, strcspn(heading, "\n"));
    char *end = anchor;
    for (const char *at = anchor; *at; at++) {
        if (*at == ' ')
            *end++ = '-';
        else if (!ispunct((unsigned char)*at) || *at == '-' || *at == '_')
            *end++ = (char)tolower((unsigned char)*at);
    }
    *end = '\0';
    return anchor;
}

static bool has_anchor(Arena *arena, const char *path, const char *anchor) {
    for (const char *at = read_prose(arena, path); (at = strstr(at, "\n#"));) {
        at += strspn(at + 1, "#") + 1;
        if (*at == ' ' && strcmp(anchor_of(arena, at + 1), anchor) == 0)
            return true;
    }
    return false;
}

static bool leads_somewhere(Arena *arena, const char *page, const char *link) {
    if (strstr(link, "://"))
        return true;
    int folder = (int)(strrchr(page, '/') - page);
    int name = (int)strcspn(link, "#");
    const char *path = name ? arena_printf(arena, "%.*s/%.*s", folder, page, name, link) : page;
    return access(path, R_OK) == 0 && (!link[name] || has_anchor(arena, path, link + name + 1));
}

// The page's links and pictures that lead nowhere, each followed by a space.
static const char *dead_links(Arena *arena, const char *page) {
    static const struct {
        const char *opening, *closing;
    } forms[] = {{"](", ")"}, {" src=\"", "\""}, {" href=\"", "\""}};
    char *prose = read_prose(arena, page);
    blank_code(arena, prose);
    const char *dead = "";
    for (int i = 0; i < COUNT_OF(forms); i++) {
        for (const char *at = prose; (at = strstr(at, forms[i].opening));) {
            at += strlen(forms[i].opening);
            const char *link = arena_strndup(arena, at, strcspn(at, forms[i].closing));
            if (!leads_somewhere(arena, page, link))
                dead = arena_printf(arena, "%s%s ", dead, link);
        }
    }
    return dead;
}

ParameterizedTestParameters(links, lead_somewhere) {
    return support_files((const char *[]){"*.md", "docs/*.md", NULL});
}

ParameterizedTest(SupportFile *file, links, lead_somewhere) {
    Arena arena = {0};
    const char *dead = dead_links(&arena, file->path);
    cr_expect_str_empty(dead, "In %s, these lead nowhere: %s", file->path, dead);
    arena_free(&arena);
}

Test(links, dead_ones_are_found, .init = scratch_enter, .fini = scratch_leave) {
    scratch_write("other.md", "# Other\n\n## Runs, and `--json`\n\n```\n# comment\n```\n");
    scratch_write("page.md", "# Page\n\n[a](other.md#runs-and---json) [b](#page) `[c](code.md)`\n"
                             "[`d [e]`](lost.md) [f](#other) [g](other.md#comment)\n"
                             "<img src=\"lost.svg\">\n\n```\n[h](block.md)\n```\n");
    Arena arena = {0};
    cr_expect_str_eq(dead_links(&arena, "./page.md"), "lost.md #other other.md#comment lost.svg ");
    arena_free(&arena);
}
