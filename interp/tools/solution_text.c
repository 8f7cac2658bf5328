#include "tools/prose.h"
#include "tools/solution.h"

#include <string.h>

typedef struct Page {
    Text *out;
    Text line; // the paragraph being gathered
    int width;
} Page;

static const char *string_at(const json_t *object, const char *name) {
    const char *string = json_string_value(json_object_get(object, name));
    return string ? string : "";
}

static int number_at(const json_t *object, const char *name) {
    return (int)json_integer_value(json_object_get(object, name));
}

static bool says(const json_t *object, const char *name, const char *value) {
    return strcmp(string_at(object, name), value) == 0;
}

// Lines after the first are indented further.
static void end_paragraph(Page *page, int indent) {
    int hanging = indent ? indent + 4 : 0;
    text_printf(page->out, "%*s", indent, "");
    prose_paragraph(page->out, text_string(&page->line), hanging, hanging, page->width);
    page->out->failed |= page->line.failed;
    text_clear(&page->line);
}

static void add_turn(Page *page, const json_t *turn) {
    const json_t *moves = json_object_get(turn, "moves");
    for (size_t i = 0; i < json_array_size(moves); i++)
        text_printf(&page->line, "%s%s", i ? " " : "", string_at(json_array_get(moves, i), "san"));
}

static void add_answers(Page *page, const json_t *answers, int allowed) {
    size_t count = json_array_size(answers);
    text_append(&page->line, count ? " 2." : " and the game is lost");
    for (size_t i = 0; i < count; i++) {
        const json_t *answer = json_array_get(answers, i);
        text_append(&page->line, i ? ", " : " ");
        add_turn(page, answer);
        if (number_at(answer, "wins_in") < allowed)
            text_printf(&page->line, " (in %d)", number_at(answer, "wins_in"));
    }
    if (count > 1)
        text_append(&page->line, " (dual)");
}

static bool same_answers(const json_t *defences, size_t a, size_t b) {
    return json_equal(json_object_get(json_array_get(defences, a), "answers"),
                      json_object_get(json_array_get(defences, b), "answers"));
}

// Defences that have the same answers share a line, which stands where the first of them would.
static void write_variation(Page *page, const json_t *defences, size_t first, int allowed) {
    for (size_t i = 0; i < first; i++)
        if (same_answers(defences, i, first))
            return;
    for (size_t i = first; i < json_array_size(defences); i++) {
        if (!same_answers(defences, i, first))
            continue;
        text_append(&page->line, i == first ? "1... " : ", ");
        add_turn(page, json_array_get(defences, i));
    }
    add_answers(page, json_object_get(json_array_get(defences, first), "answers"), allowed);
    end_paragraph(page, 2);
}

static void write_line(Page *page, const json_t *line) {
    const char *winner = string_at(json_array_get(line, 0), "side");
    text_append(&page->line, "Longest line:");
    int number = 0;
    bool attacked = false;
    for (size_t i = 0; i < json_array_size(line); i++) {
        const json_t *move = json_array_get(line, i);
        bool attacks = says(move, "side", winner);
        if (attacks && !attacked)
            text_printf(&page->line, " %d.", ++number);
        attacked = attacks;
        text_printf(&page->line, " %s", string_at(move, "san"));
    }
    end_paragraph(page, 2);
}

static void add_end(Page *page, const json_t *end) {
    text_printf(&page->line, "%s by %s. %s", string_at(end, "result"), string_at(end, "reason"),
                string_at(end, "says"));
}

static void write_key(Page *page, const json_t *key) {
    text_append(page->out, "\n");
    text_append(&page->line, "1. ");
    add_turn(page, key);
    text_printf(&page->line, " wins in %d.", number_at(key, "wins_in"));
    end_paragraph(page, 0);
    const json_t *defences = json_object_get(key, "defences");
    if (!defences)
        return;
    for (size_t i = 0; i < json_array_size(defences); i++)
        write_variation(page, defences, i, number_at(key, "wins_in") - 1);
    if (json_array_size(defences) > 0)
        write_line(page, json_object_get(key, "line"));
    add_end(page, json_object_get(key, "end"));
    end_paragraph(page, 2);
}

static void add_keys(Page *page, const json_t *solution) {
    const json_t *keys = json_object_get(solution, "keys");
    size_t count = json_array_size(keys);
    if (count == 0)
        return;
    text_printf(&page->line, " %zu key%s%s:", count, count == 1 ? "" : "s",
                number_at(solution, "searched") < number_at(solution, "in") ? " so far" : "");
    for (size_t i = 0; i < count; i++) {
        text_append(&page->line, i ? ", " : " ");
        add_turn(page, json_array_get(keys, i));
    }
    text_append(&page->line, ".");
}

static void write_verdict(Page *page, const json_t *solution) {
    const char *side = says(solution, "turn", "white") ? "White" : "Black";
    const json_t *over = json_object_get(solution, "over");
    int turns = number_at(solution, "in");
    int shortest = number_at(solution, "shortest");
    int searched = number_at(solution, "searched");
    Text *line = &page->line;
    if (json_is_object(over)) {
        text_append(line, "There is nothing to solve, as the game is over: ");
        add_end(page, over);
    } else if (says(solution, "verdict", "no-win")) {
        text_printf(line, "%s has no forced win in %d.", side, turns);
    } else if (says(solution, "verdict", "short")) {
        text_printf(line, "Short solution: %s wins in %d, not %d.", side, shortest, turns);
    } else if (!says(solution, "verdict", "unknown")) {
        text_printf(line, "%s: %s wins in %d.",
                    says(solution, "verdict", "sound") ? "Sound" : "Cooked", side, turns);
    } else if (shortest) {
        text_printf(line, "%s wins in %d, but whether there is a cook is unknown.", side, turns);
    } else {
        text_printf(line, "It is unknown whether %s wins in %d.", side, turns);
        if (searched)
            text_printf(line, " There is no forced win in %d.", searched);
    }
    add_keys(page, solution);
    end_paragraph(page, 0);
}

static void write_caveats(Page *page, const json_t *solution) {
    if (says(solution, "stopped", "nodes"))
        text_append(&page->line, "The search used up its nodes before it was done. ");
    else if (says(solution, "stopped", "interrupted"))
        text_append(&page->line, "The search was interrupted before it was done. ");
    else if (says(solution, "stopped", "long-line"))
        text_printf(&page->line, "The search gave up at a line of %d moves. ", MAX_SOLVE_PLIES);
    if (json_is_true(json_object_get(solution, "ignores_secrets")))
        text_append(&page->line, "This game has secrets. It is solved as if both sides saw "
                                 "everything, without the referee's calls, rules and ends.");
    if (page->line.length > 0)
        end_paragraph(page, 0);
}

void solution_write(const json_t *solution, int width, Text *out) {
    Page page = {.out = out, .width = width};
    write_verdict(&page, solution);
    write_caveats(&page, solution);
    const json_t *keys = json_object_get(solution, "keys");
    for (size_t i = 0; i < json_array_size(keys); i++)
        write_key(&page, json_array_get(keys, i));
    text_free(&page.line);
}
