#include "lang/patterns.h"

#include "load/lookup.h"

#include <pcre2.h>
#include <string.h>

static void release_pattern(void *pattern) {
    pcre2_code_free(pattern);
}

static const void *compile_pattern(Checker *checker, const Yaml *text) {
    int code = 0;
    PCRE2_SIZE offset = 0;
    void **pattern = arena_adopt(checker->arena, release_pattern);
    *pattern =
        pcre2_compile((PCRE2_SPTR)text->text, PCRE2_ZERO_TERMINATED,
                      PCRE2_ANCHORED | PCRE2_ENDANCHORED | PCRE2_UTF | PCRE2_NEVER_BACKSLASH_C,
                      &code, &offset, NULL);
    if (*pattern)
        return *pattern;
    PCRE2_UCHAR message[256];
    pcre2_get_error_message(code, message, sizeof message);
    Passage passage = passage_of(checker->arena, text);
    int end = offset ? (int)offset : 1;
    Diagnostic *error =
        report_error(checker->diagnostics, "bad-pattern", passage_span(&passage, end - 1, end),
                     "This pattern cannot be read: %s.", (const char *)message);
    report_hint(
        checker->diagnostics, error,
        "`reads` is a PCRE2 pattern. For a plain `(`, `[`, `+`, `*` or `?`, put `\\` before it.");
    return NULL;
}

// PCRE2 reads a replacement only after a match, so it is tried on a pattern that always matches.
static void try_replacement(Checker *checker, const Yaml *pattern, const Yaml *means) {
    int code = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *lenient =
        pcre2_compile((PCRE2_SPTR)arena_printf(checker->arena, "|%s", pattern->text),
                      PCRE2_ZERO_TERMINATED, PCRE2_UTF, &code, &offset, NULL);
    if (!lenient)
        return;
    PCRE2_UCHAR text[256];
    PCRE2_SIZE length = sizeof text;
    code = pcre2_substitute(lenient, (PCRE2_SPTR) "", 0, 0,
                            PCRE2_SUBSTITUTE_EXTENDED | PCRE2_SUBSTITUTE_UNSET_EMPTY, NULL, NULL,
                            (PCRE2_SPTR)means->text, PCRE2_ZERO_TERMINATED, text, &length);
    pcre2_code_free(lenient);
    if (code >= 0 || code == PCRE2_ERROR_NOMEMORY)
        return;
    pcre2_get_error_message(code, text, sizeof text);
    Diagnostic *warning =
        report_warning(checker->diagnostics, "bad-pattern", means->span,
                       "This replacement cannot be made: %s.", (const char *)text);
    report_note(checker->diagnostics, warning, pattern->span, "Its pattern is here.");
    report_hint(checker->diagnostics, warning,
                "`$1` or `${1}` is what the pattern's first round brackets matched.");
}

// The offset of a bracket that PCRE2 takes for plain text because its partner is lost; or -1.
static int find_stray(const char *text, const char *pair, bool nests) {
    int depth = 0;
    for (int at = 0; text[at]; at++) {
        if (text[at] == '\\' && text[at + 1]) {
            at++;
        } else if (text[at] == pair[0]) {
            if (depth++ > 0 && !nests && text[at + 1] != ':')
                return at;
        } else if (text[at] == pair[1] && depth-- == 0) {
            return at;
        }
    }
    return -1;
}

// Where the bracket of a `\)` is lost, its backslash escapes the next one, and PCRE2 sees no fault.
static void warn_of_unclosed(Checker *checker, const Yaml *text) {
    const char *opener = strstr(text->text, "\\(");
    const char *doubled = opener && !strstr(opener, "\\)") ? strstr(opener, "\\\\") : NULL;
    if (!doubled)
        return;
    Passage passage = passage_of(checker->arena, text);
    int at = (int)(doubled - text->text);
    Diagnostic *warning =
        report_warning(checker->diagnostics, "bad-pattern", passage_span(&passage, at, at + 2),
                       "This reads a backslash, and nothing closes the `\\(` before it.");
    report_hint(checker->diagnostics, warning, "A `)` may be lost between the two.");
}

static void warn_of_stray(Checker *checker, const Yaml *text, int at) {
    if (at < 0)
        return;
    Passage passage = passage_of(checker->arena, text);
    Diagnostic *warning =
        report_warning(checker->diagnostics, "bad-pattern", passage_span(&passage, at, at + 1),
                       "A bracket seems to be lost, so this `%c` is plain text.", text->text[at]);
    report_hint(checker->diagnostics, warning,
                "Add the lost one, or write `\\%c` if that is meant.", text->text[at]);
}

const void *check_pattern(Checker *checker, const Yaml *reads, const Yaml *as) {
    const Spec *spec = checker->spec;
    const void *pattern = compile_pattern(checker, reads);
    if (!pattern || spec->game->location->embedded ||
        spec_is_library(spec, spec_file_at(spec, as->span)))
        return pattern;
    warn_of_stray(checker, reads, find_stray(reads->text, "[]", false));
    warn_of_stray(checker, as, find_stray(as->text, "{}", true));
    warn_of_unclosed(checker, reads);
    try_replacement(checker, reads, as);
    return pattern;
}
