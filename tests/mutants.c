#include "mutants.h"

#include "base/random.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { SHORTEST_WORD = 3 };

typedef struct Site {
    int start, end;
    Span value;
} Site;

typedef struct Finder {
    Arena arena;
    const char *text;
    Slip slip;
    LIST(Site) sites;
} Finder;

// Under these keys a text is prose, or a notation in which other letters are as good.
static const char wordless[] = " name about says rulings inventor diagram setup fen moves betza "
                               "reads as mark optional play legal only illegal event board "
                               "symbol letter inputs ";
static const char prose[] = " name about says rulings inventor diagram ";
static const char templates[] = " uci san tells ";

static bool is_among(const char *keys, const char *key) {
    char spaced[80];
    (void)snprintf(spaced, sizeof spaced, " %s ", key);
    return strstr(keys, spaced) != NULL;
}

static bool is_in_word(char c) {
    return isalnum((unsigned char)c) || c == '-';
}

static void add_site(Finder *finder, int start, int end, Span value) {
    LIST_PUSH(&finder->arena, finder->sites, ((Site){start, end, value}));
}

// In a template, only what follows `{` is sure to be a name.
static void find_words(Finder *finder, Span span, bool in_template) {
    const char *text = finder->text;
    for (int start = span.start, end = 0; start < span.end; start = end + 1) {
        for (end = start; end < span.end && is_in_word(text[end]);)
            end++;
        bool is_name = strspn(text + start, "abcdefghijklmnopqrstuvwxyz") >= SHORTEST_WORD;
        if (end > start && is_name && (!in_template || text[start - 1] == '{'))
            add_site(finder, start, end, span);
    }
}

static void find_brackets(Finder *finder, int start, int end, Span value) {
    for (int at = start; at < end; at++)
        if (finder->text[at] && strchr("()[]{}", finder->text[at]))
            add_site(finder, at, at + 1, value);
}

static void find_in_key(Finder *finder, Span key) {
    const char *text = finder->text;
    int start = key.start;
    while (start > 0 && text[start - 1] == ' ')
        start--;
    if (finder->slip == SLIP_KEY)
        find_words(finder, key, false);
    else if (finder->slip == SLIP_BRACKET)
        find_brackets(finder, key.start, key.end, key);
    else if (finder->slip == SLIP_REPEAT && (start == 0 || text[start - 1] == '\n'))
        add_site(finder, start, start + (int)strcspn(text + start, "\n") + 1, key);
}

// A player types the name of a call or an optional rule, so any spelling of it is as good.
static bool is_typed(const char *section, const Yaml *entry) {
    return !strcmp(section, "calls") ||
           (!strcmp(section, "rules") && document_get(entry, "optional"));
}

static void find_sites(Finder *finder, const Yaml *node, const char *key) {
    Span span = node->span;
    if (is_among(prose, key))
        return;
    if (node->kind == YAML_TEXT && finder->slip == SLIP_NAME && !is_among(wordless, key))
        find_words(finder, span, is_among(templates, key));
    if (node->kind == YAML_TEXT && finder->slip == SLIP_BRACKET)
        find_brackets(finder, span.start, span.end, span);
    if (node->kind != YAML_TEXT && finder->slip == SLIP_BRACKET &&
        strchr("[{", finder->text[span.start])) {
        find_brackets(finder, span.start, span.start + 1, span);
        find_brackets(finder, span.end - 1, span.end, span);
    }
    for (int i = 0; i < node->items.count; i++) {
        const Yaml *name = node->kind == YAML_MAP ? node->keys.items[i] : NULL;
        if (name && (finder->slip != SLIP_KEY || !is_typed(key, node->items.items[i])))
            find_in_key(finder, name->span);
        // A way's own name stands between `moves` and its Betza string.
        bool is_way = !strcmp(key, "moves") && node->items.items[i]->kind == YAML_TEXT;
        find_sites(finder, node->items.items[i], name && !is_way ? name->text : key);
    }
}

static bool has_word(const char *text, const char *word) {
    size_t length = strlen(word);
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word))
        if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[length]))
            return true;
    return false;
}

// Swaps, drops, doubles or changes one letter.
static bool misspell(const char *word, int length, uint64_t *seed, Mutant *out) {
    int at = random_below(seed, length);
    int how = random_below(seed, 4);
    if (!islower((unsigned char)word[at]) ||
        (how == 0 && (at + 1 == length || !islower((unsigned char)word[at + 1]))))
        return false;
    const char other = (char)('a' + random_below(seed, 26));
    const char middles[][3] = {{word[at + 1], word[at]}, "", {word[at], word[at]}, {other}};
    int rest = at + 1 + (how == 0);
    (void)snprintf(out->word, sizeof out->word, "%.*s%s%.*s", at, word, middles[how], length - rest,
                   word + rest);
    return true;
}

static int line_at(const Source *source, int offset) {
    return span_place((Span){source, offset, offset}).line;
}

static void apply(const Source *source, Slip slip, Site site, Mutant *out) {
    text_append_bytes(&out->text, source->text,
                      (size_t)(slip == SLIP_REPEAT ? site.end : site.start));
    text_append(&out->text, out->word);
    text_append(&out->text, source->text + (slip == SLIP_REPEAT ? site.start : site.end));
    bool whole_value = slip == SLIP_BRACKET;
    out->first_line = line_at(source, whole_value ? site.value.start : site.start);
    out->last_line =
        whole_value ? line_at(source, site.value.end - 1) : out->first_line + (slip == SLIP_REPEAT);
}

bool mutant_make(const Source *source, Slip slip, const char *dictionary, uint64_t *seed,
                 Mutant *out) {
    *out = (Mutant){0};
    Diagnostics diagnostics = {0};
    Finder finder = {.text = source->text, .slip = slip};
    const Yaml *root = document_parse(&finder.arena, source, &diagnostics);
    if (root)
        find_sites(&finder, root, "file");
    bool made = finder.sites.count > 0;
    if (made) {
        Site site = finder.sites.items[random_below(seed, finder.sites.count)];
        for (bool misspelt = slip != SLIP_KEY && slip != SLIP_NAME; !misspelt;)
            misspelt = misspell(source->text + site.start, site.end - site.start, seed, out) &&
                       !has_word(dictionary, out->word);
        apply(source, slip, site, out);
    }
    diagnostics_free(&diagnostics);
    arena_free(&finder.arena);
    return made;
}
