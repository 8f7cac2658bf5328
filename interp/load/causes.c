#include "load/causes.h"

#include "base/lookalike.h"
#include "base/utf8.h"

#include <string.h>

static const char blanks[] = " \t";

static bool says(const SyntaxFault *fault, const char *words) {
    return strstr(fault->problem, words) != NULL;
}

static const char *text_of(Span span) {
    return span.source->text + span.start;
}

static Span first_byte(Span span) {
    return (Span){span.source, span.start, span.start + 1};
}

static int line_start(Span at) {
    while (at.start > 0 && at.source->text[at.start - 1] != '\n')
        at.start--;
    return at.start;
}

static bool crosses_lines(const Source *source, int start, int end) {
    return end > start && memchr(source->text + start, '\n', (size_t)(end - start)) != NULL;
}

static Span rest_of_line(Span at) {
    return (Span){at.source, at.start, at.start + (int)strcspn(text_of(at), "\r\n")};
}

// The line without its indentation, in which the characters of `margin` count.
static Span content_of_line(Span at, const char *margin) {
    at.start = line_start(at);
    at.start += (int)strspn(text_of(at), margin);
    return rest_of_line(at);
}

// The nearest that is neither blank nor a comment; nowhere if there is none.
static Span line_above(Span at) {
    while ((at.start = line_start(at) - 1) >= 0) {
        Span line = content_of_line(at, " \t-");
        if (line.end > line.start && *text_of(line) != '#')
            return line;
    }
    return (Span){0};
}

static Span first_word(Span line) {
    line.end = line.start + (int)strcspn(text_of(line), " \t\r\n:=");
    return line;
}

static bool holds_key(Span line) {
    const char *text = line.source->text;
    for (int at = line.start; at < line.end; at++)
        if (text[at] == ':' && strchr(" \t\r\n", text[at + 1]))
            return true;
    return false;
}

static bool report_lookalike(Span line, Diagnostics *all) {
    for (Span at = line; at.start < line.end; at.start++) {
        const Lookalike *found = lookalike_at(text_of(at));
        if (!found)
            continue;
        at.end = at.start + utf8_decode(text_of(at), (size_t)(line.end - at.start)).size;
        report_hint(all,
                    report_error(all, "bad-character", at,
                                 "This is a %s, which YAML takes for a letter.", found->name),
                    "It often comes with pasted text; %s.", found->advice);
        return true;
    }
    return false;
}

static void report_lost_colon(Span line, Diagnostics *all) {
    Span key = first_word(line);
    const char *after = line.source->text + key.end;
    int length = key.end - key.start;
    // Only in the key, or just after its colon, can such a character be the cause.
    int reach = *after == ':' && lookalike_at(after + 1) ? line.end : key.end;
    if (report_lookalike((Span){line.source, line.start, reach}, all))
        return;
    if (*after == ':') {
        Span value = {line.source, key.end + 1, line.end};
        report_hint(all,
                    report_error(all, "yaml-colon", (Span){line.source, key.end, key.end + 1},
                                 "A key needs a space after its colon."),
                    "Write `%.*s: %.*s`.", length, text_of(key), value.end - value.start,
                    text_of(value));
        return;
    }
    Diagnostic *error = report_error(all, "yaml-colon", key,
                                     "This line should be a key, but has no colon and space.");
    if (after[strspn(after, blanks)] == '=')
        report_hint(all, error, "Write `%.*s: ...`, with a colon in place of the `=`.", length,
                    text_of(key));
    else
        report_hint(all, error,
                    "Write `%.*s:`; or, to continue the line above, indent this one further.",
                    length, text_of(key));
}

// A word and a colon start the line, and YAML has joined them to the line above.
static bool report_joined_lines(const SyntaxFault *fault, Diagnostics *all) {
    Span key = first_word(content_of_line(fault->at, " \t-"));
    Span above = line_above(fault->at);
    if (key.end != fault->at.start || !above.source)
        return false;
    if (!holds_key(above)) {
        // A value of several lines, unless a key with nothing after it, or nothing, is above.
        Span parent = line_above(above);
        if (parent.source && parent.source->text[parent.end - 1] != ':' &&
            above.start - line_start(above) > parent.start - line_start(parent))
            return false;
        report_lost_colon(above, all);
        return true;
    }
    Span owner = first_word(above);
    Diagnostic *error = report_error(all, "yaml-colon", key,
                                     "This key is indented under one that already has a value.");
    report_note(all, error, above, "That key is here.");
    report_hint(all, error, "Start it in column %d, in line with `%.*s`.", span_place(owner).column,
                owner.end - owner.start, text_of(owner));
    return true;
}

// The value before has ended with a quote or a bracket, and its line goes on.
static bool report_early_end(const SyntaxFault *fault, Diagnostics *all) {
    Span last = fault->last_closed;
    if (!last.source || last.end > fault->at.start ||
        crosses_lines(last.source, last.end, fault->at.start))
        return false;
    char opener = *text_of(last);
    Span closer = {last.source, last.end - 1, last.end};
    Span rest = {last.source, last.end + (int)strspn(text_of(closer) + 1, blanks), 0};
    bool quoted = opener == '\'' || opener == '"';
    if (quoted && crosses_lines(last.source, last.start, last.end)) {
        Diagnostic *error = report_error(all, "yaml-unclosed", first_byte(last),
                                         "This quote is not closed where it should be.");
        report_note(all, error, closer, "The text runs on to here.");
        report_hint(all, error, "End the text with the same quote.");
        return true;
    }
    if (fault->open_bracket.source || *text_of(rest) == ':')
        return false;
    Diagnostic *error =
        report_error(all, "yaml-layout", rest_of_line(rest),
                     "A value that starts with `%c` ends at its `%c`, so this is left over.",
                     opener, *text_of(closer));
    if (opener == '\'')
        report_hint(all, error, "Within single quotes, write an apostrophe twice: 'it''s'.");
    else if (*text_of(rest) == (opener == '[' ? ']' : '}'))
        report_hint(all, error, "Delete it, or add the bracket that it should close.");
    else
        report_hint(all, error, "If all of it is one value, put all of it in single quotes.");
    return true;
}

static bool report_open_bracket(const SyntaxFault *fault, Diagnostics *all) {
    Span open = fault->open_bracket;
    bool at_end = fault->at.start >= fault->at.source->length;
    if (!says(fault, "expected node content") ||
        !(at_end || crosses_lines(open.source, open.start, fault->at.start)) ||
        *text_of(fault->at) == ',')
        return false;
    Diagnostic *error = report_error(all, "yaml-unclosed", first_byte(open),
                                     "This `%c` is never closed.", *text_of(open));
    report_hint(all, error, "End it with `%c`.", *text_of(open) == '[' ? ']' : '}');
    return true;
}

static bool report_misaligned(const SyntaxFault *fault, Diagnostics *all) {
    Span line = content_of_line(fault->at, blanks);
    if (line.start != fault->at.start || !fault->context)
        return false;
    bool is_item = *text_of(line) == '-', in_list = says(fault, "'-'");
    int column = span_place(line).column, outer = span_place(fault->context_at).column;
    Diagnostic *error = NULL;
    if (column == outer && is_item != in_list) {
        error = report_error(all, "yaml-layout", first_word(line), "%s",
                             is_item ? "This dash starts an item of a list, but stands among keys."
                                     : "This stands among the items of a list, but has no dash.");
        report_hint(all, error, "%s",
                    is_item ? "Take the dash away, or indent it under the key that it belongs to."
                            : "Start it with `- `, or indent it to join the item above.");
        return true;
    }
    Span above = line_above(line);
    if (!above.source)
        return false;
    error = report_error(all, "yaml-layout", first_word(line),
                         "This starts in column %d, which does not line up with the lines above.",
                         column);
    report_note(all, error, first_word(above), "This starts in column %d.",
                span_place(above).column);
    report_hint(all, error, "Keys or items that belong together must start in the same column.");
    return true;
}

// Curly quotes do not quote, so the colon between them ends a key.
static bool report_false_quote(const SyntaxFault *fault, Diagnostics *all) {
    Span line = content_of_line(fault->at, " \t-");
    Span value = {line.source, first_word(line).end + 1, fault->at.start};
    if (value.start >= value.end)
        return false;
    value.start += (int)strspn(text_of(value), blanks);
    return lookalike_at(text_of(value)) && report_lookalike(value, all);
}

static bool report_fence(const SyntaxFault *fault, Diagnostics *all) {
    if (strncmp(text_of(fault->at), "```", 3) != 0)
        return false;
    report_hint(all,
                report_error(all, "yaml-syntax", rest_of_line(fault->at),
                             "This line is a Markdown fence, which is no part of a rule file."),
                "Delete it, and the ``` at the other end.");
    return true;
}

static bool report_other_format(const Source *source, Diagnostics *all) {
    Span line = rest_of_line((Span){source, 0, 0});
    if (strncmp(source->text, "{\\rtf", 5) == 0) {
        report_hint(all,
                    report_error(all, "bad-encoding", (Span){source, 0, 5},
                                 "This file was saved as rich text (RTF)."),
                    "Save it as plain text. In TextEdit, first choose Make Plain Text from the "
                    "Format menu.");
        return true;
    }
    while (line.end < source->length && strchr("#;\r\n", *text_of(line)))
        line = rest_of_line((Span){source, line.end + 1, 0});
    if (*text_of(line) != '[' || source->text[line.end - 1] != ']' ||
        !strchr(source->text + line.end, '='))
        return false;
    report_hint(all,
                report_error(all, "yaml-syntax", line,
                             "This starts a section of an INI file, but a rule file is YAML."),
                "If it is a `variants.ini`, `rookery import` makes rule files of it.");
    return true;
}

bool causes_report(const SyntaxFault *fault, Diagnostics *diagnostics) {
    if (report_other_format(fault->at.source, diagnostics))
        return true;
    if (says(fault, "escape") || says(fault, "unexpected ") || says(fault, "control characters"))
        return false;
    if (report_fence(fault, diagnostics) || report_early_end(fault, diagnostics))
        return true;
    if (fault->open_bracket.source)
        return report_open_bracket(fault, diagnostics);
    if (says(fault, "mapping values are not allowed"))
        return report_false_quote(fault, diagnostics) || report_joined_lines(fault, diagnostics);
    if (says(fault, "could not find expected ':'")) {
        report_lost_colon(rest_of_line(fault->context_at), diagnostics);
        return true;
    }
    return (says(fault, "expected key") || says(fault, "expected '-'")) &&
           report_misaligned(fault, diagnostics);
}
