#include "load/syntax.h"

#include "base/utf8.h"
#include "load/causes.h"

#include <string.h>

typedef struct Explanation {
    const char *problem; // part of libyaml's message
    const char *code, *message, *hint;
    bool at_opening; // the cause is where the construct began, not where reading stopped
} Explanation;

static const char quote_it[] = "If this is meant as text, put all of it in single quotes.";
static const char align_it[] = "Keys and items that belong together must start in the same column; "
                               "text that starts with a quote or a bracket must end with it.";

static const Explanation explanations[] = {
    {"mapping values are not allowed", "yaml-colon",
     "YAML takes a colon with a space after it for the end of a key, even within a value.",
     "Put the whole value in single quotes; if this is meant as a key, give it a line of its own.",
     false},
    {"unexpected end of stream", "yaml-unclosed", "This quote is never closed.",
     "End the text with the same quote; within single quotes, write an apostrophe twice.", true},
    {"unexpected document indicator", "yaml-unclosed", "This quote is never closed.",
     "End the text with the same quote.", true},
    {"expected ',' or ']'", "yaml-unclosed", "This `[` is not closed where it should be.",
     "Part the items with commas and end with `]`; quote an item that holds a bracket, a brace or "
     "`: `.",
     true},
    {"expected ',' or '}'", "yaml-unclosed", "This `{` is not closed where it should be.",
     "Part the keys with commas and end with `}`; quote a value that holds a bracket, a brace or "
     "`: `.",
     true},
    {"escape", "yaml-escape", "Within double quotes, a backslash has a meaning of its own.",
     "Use single quotes, as in '\\d+'.", false},
    {"hexdecimal", "yaml-escape", "Within double quotes, a backslash has a meaning of its own.",
     "Use single quotes, as in '\\d+'.", false},
    {"directive", "yaml-syntax", "A line cannot start with `%`.",
     "To write a comment, start it with `#`.", true},
    {"cannot start any token", "yaml-syntax", "Unquoted text cannot start with this character.",
     quote_it, false},
    {"sequence entries are not allowed", "yaml-syntax",
     "A list cannot start on the line of its key.",
     "Start each `- ` on a line of its own, or put the text in single quotes.", false},
    {"expected comment or line break", "yaml-syntax",
     "`>` and `|` start a block of text, which must begin on the next line.", quote_it, true},
    {"expected key", "yaml-layout", "This does not fit with what comes before it.", align_it,
     false},
    {"expected '-' indicator", "yaml-layout", "This does not fit the list before it.", align_it,
     false},
    {"expected <document start>", "yaml-layout", "This does not fit with what comes before it.",
     align_it, false},
    {"expected node content", "yaml-syntax", "A value is missing here.",
     "Look for a stray comma or bracket, or one that is not closed.", false},
    {"control characters", "bad-character", "A rule file cannot hold this control character.",
     "Delete it.", false},
};

static const char hard_space[] = "\xC2\xA0";

static Span first_character(Span span) {
    const Source *source = span.source;
    span.end = span.start;
    if (span.start < source->length)
        span.end +=
            utf8_decode(source->text + span.start, (size_t)(source->length - span.start)).size;
    return span;
}

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static void report_hard_space(Span at, Diagnostics *diagnostics) {
    report_hint(diagnostics,
                report_error(diagnostics, "bad-character", first_character(at),
                             "This is a non-breaking space, which YAML takes for a letter."),
                "It often comes with text pasted from a web page; type an ordinary space instead.");
}

// A non-breaking space that was meant to indent, or to follow a colon or a dash; or -1.
static int find_hard_space(Span span) {
    const char *text = span.source->text;
    for (int at = span.start; at < span.end; at++)
        if (starts_with(text + at, hard_space) &&
            (at == span.start || strchr(":-\n", text[at - 1])))
            return at;
    return -1;
}

static Span line_of(Span span) {
    const char *text = span.source->text;
    while (span.start > 0 && text[span.start - 1] != '\n')
        span.start--;
    span.end = span.start + (int)strcspn(text + span.start, "\n");
    return span;
}

static bool report_unseen_cause(const SyntaxFault *fault, Diagnostics *diagnostics) {
    const Source *source = fault->at.source;
    if (source->text[fault->at.start] == '\t') {
        report_hint(diagnostics,
                    report_error(diagnostics, "yaml-tab", first_character(fault->at),
                                 "YAML does not allow a tab here."),
                    "Indent with spaces; most editors can be set to type them for the Tab key.");
        return true;
    }
    int at = find_hard_space(line_of(fault->at));
    if (at < 0 && strstr(fault->problem, "expected ':'"))
        at = find_hard_space(line_of(fault->context_at));
    if (at >= 0)
        report_hard_space((Span){source, at, at}, diagnostics);
    return at >= 0;
}

static void report_explained(const SyntaxFault *fault, const Explanation *explanation,
                             Diagnostics *diagnostics) {
    bool at_opening = explanation->at_opening && fault->context;
    Span span = first_character(at_opening ? fault->context_at : fault->at);
    Diagnostic *error =
        report_error(diagnostics, explanation->code, span, "%s", explanation->message);
    if (at_opening && strstr(fault->problem, "','") && fault->at.start < fault->at.source->length)
        report_note(diagnostics, error, first_character(fault->at), "It is still open here.");
    report_hint(diagnostics, error, "%s", explanation->hint);
}

static bool is_about_sign(const SyntaxFault *fault) {
    return fault->context &&
           (strstr(fault->context, "a tag") || strstr(fault->context, "an anchor") ||
            strstr(fault->context, "an alias") || strstr(fault->problem, "tag handle"));
}

void syntax_report(const SyntaxFault *fault, Diagnostics *diagnostics) {
    if (is_about_sign(fault)) {
        syntax_report_sign(fault->context_at, diagnostics);
        return;
    }
    if (report_unseen_cause(fault, diagnostics) || causes_report(fault, diagnostics))
        return;
    for (int i = 0; i < COUNT_OF(explanations); i++) {
        if (strstr(fault->problem, explanations[i].problem)) {
            report_explained(fault, &explanations[i], diagnostics);
            return;
        }
    }
    report_error(diagnostics, "yaml-syntax", first_character(fault->at),
                 "This is not valid YAML: %s.", fault->problem);
}

void syntax_report_sign(Span value, Diagnostics *diagnostics) {
    char sign = value.source->text[value.start];
    const char *code = "yaml-tag", *meaning = "a tag";
    const char *hint = "To deny a condition, write `not`, as in `not x`; if this is meant as text, "
                       "put it in single quotes.";
    if (sign == '&') {
        code = "yaml-anchor";
        meaning = "an anchor";
        hint = "To join conditions, write `and`; to use a value twice, name it under `define`.";
    } else if (sign == '*') {
        code = "yaml-alias";
        meaning = "an alias";
        hint = "Put text that starts with `*` in single quotes; to use a value twice, name it "
               "under `define`.";
    }
    report_hint(diagnostics,
                report_error(diagnostics, code, first_character(value),
                             "YAML reads a leading `%c` as %s, which rule files do not use.", sign,
                             meaning),
                "%s", hint);
}

void syntax_check_unquoted(Span text, Diagnostics *diagnostics) {
    const char *bytes = text.source->text;
    int at = find_hard_space(text);
    if (at >= 0)
        report_hard_space((Span){text.source, at, at}, diagnostics);
    at = text.end + (int)strspn(bytes + text.end, " \t");
    int signs = (int)strspn(bytes + at, "#");
    if (signs == 0 || strchr(" \t\r\n", bytes[at + signs]))
        return;
    Span comment = {text.source, at, at + (int)strcspn(bytes + at, "\r\n")};
    report_hint(
        diagnostics,
        report_error(diagnostics, "yaml-comment", comment,
                     "YAML takes this for a comment, and leaves it out of the value."),
        "Put the whole value in single quotes; if this is a comment, put a space after the `#`.");
}

bool syntax_check_line_ends(const Source *source, Diagnostics *diagnostics) {
    for (int at = 0; at < source->length;) {
        Character character = utf8_decode(source->text + at, (size_t)(source->length - at));
        if (character.code == 0x85 || character.code == 0x2028 || character.code == 0x2029) {
            report_hint(diagnostics,
                        report_error(diagnostics, "bad-character",
                                     first_character((Span){source, at, at}),
                                     "This invisible character would end the line."),
                        "Delete it, or start a new line there.");
            return false;
        }
        at += character.size;
    }
    return true;
}
