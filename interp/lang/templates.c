// Checks how moves are written: templates, marks and other spellings.
#include "lang/patterns.h"

#include <string.h>

static const struct {
    const char *name;
    Type type;
} styles[] = {
    [STYLE_LOWER] = {"lower", TYPE_KINDS}, [STYLE_FILE] = {"file", TYPE_SQUARES},
    [STYLE_RANK] = {"rank", TYPE_SQUARES}, [STYLE_NEEDED] = {"needed", TYPE_SQUARES},
    [STYLE_LEGS] = {"legs", TYPE_SQUARES}, [STYLE_STOPS] = {"stops", TYPE_SQUARES},
};

typedef struct TemplateReader {
    const Context *context;
    Passage passage;
    int at, depth;
    bool failed;
    bool keeps_spaces;
} TemplateReader;

static char next(const TemplateReader *reader) {
    return reader->passage.text[reader->at];
}

static int run_until(const TemplateReader *reader, const char *stops) {
    return (int)strcspn(reader->passage.text + reader->at, stops);
}

static void fail(TemplateReader *reader, int start, int end, const char *message) {
    if (!reader->failed)
        check_refuse(
            reader->context, "bad-template", passage_span(&reader->passage, start, end), message,
            "A template is text with `{value}`, `{value:style}` and `{test ? text | text}`.");
    reader->failed = true;
}

static void read_style(TemplateReader *reader, Template *part) {
    Checker *checker = reader->context->checker;
    int length = run_until(reader, "}");
    const char *name =
        arena_strndup(checker->arena, reader->passage.text + reader->at, (size_t)length);
    const char *names[COUNT_OF(styles)];
    for (int style = STYLE_LOWER; style < COUNT_OF(styles); style++) {
        names[style] = styles[style].name;
        part->style = strcmp(name, names[style]) == 0 ? (Style)style : part->style;
    }
    if (part->style == STYLE_PLAIN) {
        Span span = passage_span(&reader->passage, reader->at, reader->at + length);
        Diagnostic *error =
            check_error(reader->context, "bad-template", span, "No style is called `%s`.", name);
        report_suggestion(checker->diagnostics, error, name, names + 1, COUNT_OF(styles) - 1);
    }
    reader->at += length;
}

static const Template *read_parts(TemplateReader *reader);

static const Expr *check_written(const Context *context, const Syntax *syntax, Style style) {
    if (style != STYLE_PLAIN)
        return check_as(context, syntax, styles[style].type);
    const Expr *value = check_syntax(context, syntax);
    return value->type == TYPE_NUMBER ? value : check_as_set(context, value, syntax->span);
}

// hole = "{" expression [":" STYLE | "?" parts ["|" parts]] "}"
static void read_hole(TemplateReader *reader, Template *part) {
    Checker *checker = reader->context->checker;
    int opener = reader->at++;
    int end = reader->at + run_until(reader, "?:}");
    const Syntax *syntax =
        parser_read(checker->arena, &reader->passage, reader->at, end, checker->diagnostics);
    reader->at = end;
    if (!syntax) {
        reader->failed = true;
    } else if (next(reader) == '?') {
        reader->at++;
        part->test = check_as(reader->context, syntax, TYPE_TRUTH);
        part->then = read_parts(reader);
        if (next(reader) == '|') {
            reader->at++;
            part->otherwise = read_parts(reader);
        }
    } else {
        if (next(reader) == ':') {
            reader->at++;
            read_style(reader, part);
        }
        part->value = check_written(reader->context, syntax, part->style);
    }
    if (next(reader) == '}')
        reader->at++;
    else
        fail(reader, opener, opener + 1, "This `{` is not closed.");
}

static void read_part(TemplateReader *reader, Template *part) {
    Arena *arena = reader->context->checker->arena;
    int length = run_until(reader, "{}| \t\n");
    if (length)
        part->text = arena_strndup(arena, reader->passage.text + reader->at, (size_t)length);
    else
        read_hole(reader, part);
    reader->at += length;
}

static bool is_space(char character) {
    return character && strchr(" \t\n", character);
}

// In a sentence, a run of spaces is one space, except at either end of the parts.
static bool skip_spaces(TemplateReader *reader, bool first) {
    while (is_space(next(reader)))
        reader->at++;
    return reader->keeps_spaces && !first && next(reader) && !strchr("}|", next(reader));
}

// In a move's template, spaces only lay it out: no move is written with one.
static const Template *read_parts(TemplateReader *reader) {
    Arena *arena = reader->context->checker->arena;
    const Template *first = NULL;
    const Template **link = &first;
    if (++reader->depth > MAX_YAML_DEPTH)
        fail(reader, reader->at - 1, reader->at, "This template nests too deeply.");
    while (!reader->failed && next(reader) && !strchr("}|", next(reader))) {
        bool space = is_space(next(reader));
        if (space && !skip_spaces(reader, link == &first))
            continue;
        Template *part = ARENA_NEW(arena, Template);
        if (space)
            part->text = " ";
        else
            read_part(reader, part);
        *link = part;
        link = &part->next;
    }
    reader->depth--;
    return first;
}

static const Template *read_to_end(TemplateReader *reader) {
    const Template *parts = read_parts(reader);
    if (next(reader))
        fail(reader, reader->at, reader->at + 1, "This stands outside any `{`.");
    return parts;
}

const Template *check_sentence(const Context *context, const Setting *setting) {
    Context inner = *context;
    Trail trail = {.setting = setting};
    inner.trail = &trail;
    return read_to_end(
        &(TemplateReader){.context = &inner,
                          .passage = passage_of(context->checker->arena, setting->value),
                          .keeps_spaces = true});
}

static Spelling read_spelling(Checker *checker, const Setting *setting) {
    static const char continuation[] = "...";
    Context context = check_context(checker, SIGHT_MOVE);
    Trail trail = {.setting = setting};
    context.trail = &trail;
    TemplateReader reader = {.context = &context,
                             .passage = passage_of(checker->arena, setting->value)};
    Spelling spelling = {.appends =
                             !strncmp(reader.passage.text, continuation, sizeof continuation - 1)};
    reader.at = spelling.appends ? (int)sizeof continuation - 1 : 0;
    spelling.parts = read_to_end(&reader);
    return spelling;
}

static const Template *prepend(Checker *checker, Template part, const Template *rest) {
    Template *copy = ARENA_NEW(checker->arena, Template);
    *copy = part;
    copy->next = rest;
    return copy;
}

static const char *sign_before_choice(bool suffix, bool san, bool follows_name) {
    if (suffix)
        return san ? "=" : "";
    return follows_name ? ":" : ",";
}

// With no template, every choice is written, so that no two moves look alike. An action that moves
// from an origin to a target starts as the ordinary one does; any other starts with its name.
static Spelling default_spelling(Checker *checker, int index, bool san) {
    const Rules *rules = checker->rules;
    const Rule *rule = &rules->rules.items[index];
    const RuleBody *body = &rules->sets.items[0]->bodies[index];
    Context context = check_context(checker, SIGHT_MOVE);
    int ends = 0;
    for (int i = 0; i < body->choices.count; i++)
        ends += body->choices.items[i].name <= CHOICE_TARGET;
    bool action = rule->kind == RULE_ACTION;
    const Template *parts = NULL;
    for (int i = body->choices.count - 1; i >= 0; i--) {
        int name = body->choices.items[i].name;
        if (ends == 2 && name <= CHOICE_TARGET)
            continue;
        Type type = rules->choices.items[name].type;
        bool suffix = type == TYPE_KINDS && (!action || ends == 2);
        Template value = {.value = check_leaf(&context, OP_CHOICE, type, rule->label.span, name),
                          .style = suffix && !san ? STYLE_LOWER : STYLE_PLAIN};
        const char *sign = sign_before_choice(suffix, san, action && ends < 2 && i == 0);
        parts = prepend(checker, (Template){.text = sign}, prepend(checker, value, parts));
    }
    if (action && ends == 2) {
        const Rule *ordinary = &rules->rules.items[ORDINARY];
        Template same = {.test = check_constant(&context, TYPE_TRUTH, true, rule->label.span),
                         .then = san ? ordinary->san.parts : ordinary->uci.parts};
        parts = prepend(checker, same, parts);
    } else if (action || (rule->optional && !parts)) {
        const char *name =
            arena_printf(checker->arena, "%s%s", action ? "" : ",", rule->label.name);
        parts = prepend(checker, (Template){.text = name}, parts);
    }
    return (Spelling){parts, !action};
}

static void read_spellings(Checker *checker, int index) {
    Rule *rule = &checker->rules->rules.items[index];
    if (rule->kind != RULE_ACTION && rule->kind != RULE_DO)
        return;
    const Setting *uci = setting_get(rule->setting, "uci");
    const Setting *san = setting_get(rule->setting, "san");
    rule->uci = uci ? read_spelling(checker, uci) : default_spelling(checker, index, false);
    rule->san = san   ? read_spelling(checker, san)
                : uci ? rule->uci
                      : default_spelling(checker, index, true);
}

static void read_notation_rule(Checker *checker, const Setting *entry) {
    NotationRule rule = {.label = check_label(checker, entry),
                         .mark = setting_text(entry, "mark"),
                         .optional = setting_text(entry, "optional")};
    const Setting *pattern = setting_get(entry, "reads");
    if (!!rule.mark + !!rule.optional + !!pattern != 1) {
        report_error(checker->diagnostics, "missing-key", entry->key->span,
                     "`%s` needs just one of `mark`, `reads` and `optional`.", entry->name);
        return;
    }
    if (pattern && check_required(checker, entry, "as")) {
        rule.pattern = check_pattern(checker, pattern->value, setting_get(entry, "as")->value);
        rule.means = setting_text(entry, "as");
    } else if (!pattern) {
        check_no_key(checker, entry, "as", "it goes with `reads`");
    }
    if (rule.optional)
        check_no_key(checker, entry, "when", "optional characters are always optional");
    Context context = check_context(checker, rule.mark ? SIGHT_MOVE : SIGHT_POSITION);
    rule.when = check_key(&context, entry, "when", TYPE_TRUTH);
    LIST_PUSH(checker->arena, checker->rules->notation, rule);
}

void check_notation(Checker *checker) {
    for (int rule = 0; rule < checker->rules->rules.count; rule++)
        read_spellings(checker, rule);
    const Setting *section = check_section(checker, "notation");
    Entries entries = {0};
    check_gather(checker, section, &entries);
    if (entries.count > MAX_RULES) {
        report_error(checker->diagnostics, "limit", section->key->span,
                     "`notation` may have %d entries.", MAX_RULES);
        return;
    }
    check_reorder(checker, section, &entries);
    for (int i = 0; i < entries.count; i++)
        read_notation_rule(checker, entries.items[i]);
}
