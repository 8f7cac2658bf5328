#include "tools/answer_json.h"

#include "lang/sides.h"

// JSON holds only UTF-8, which a file's name or a typed move need not be.
static json_t *string_or_null(const char *text) {
    json_t *value = text ? json_string(text) : json_null();
    if (value)
        return value;
    Text safe = {0};
    text_append_safely(&safe, text);
    value = json_string(text_string(&safe));
    text_free(&safe);
    return value;
}

// Gives up both if either is NULL.
static json_t *with_item(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

static json_t *strings_to_json(const char *const *texts, int count) {
    json_t *array = json_array();
    for (int i = 0; i < count && texts[i]; i++)
        array = with_item(array, string_or_null(texts[i]));
    return array;
}

static json_t *squares_to_json(const Rules *rules, Squares squares) {
    json_t *array = json_array();
    BITSET_EACH (square, squares) {
        char name[SQUARE_NAME_SIZE];
        board_name(&rules->board, square, name);
        array = with_item(array, json_string(name));
    }
    return array;
}

static json_t *place_to_json(Span span) {
    if (!span.source)
        return json_null();
    Place place = span_place(span);
    return json_pack("{so si si}", "file", string_or_null(span.source->name), "line", place.line,
                     "column", place.column);
}

static json_t *rule_to_json(const WhyRule *rule) {
    return json_pack(
        "{ss so so so so so sb so si}", "role", why_role_name(rule->role), "name",
        string_or_null(rule->label->name), "says", string_or_null(rule->label->says), "place",
        place_to_json(rule->label->span), "condition", place_to_json(rule->condition), "involved",
        string_or_null(rule->involved), "after", rule->after, "tries",
        strings_to_json(rule->tries.sans, WHY_MOST_MOVES), "try_count", rule->tries.count);
}

json_t *why_to_json(const Rules *rules, const Why *why) {
    json_t *cited = json_array();
    for (int i = 0; i < why->rules.count; i++)
        cited = with_item(cited, rule_to_json(&why->rules.items[i]));
    const End *end = why->outcome.end;
    return json_pack(
        "{so so ss so so so so si so sb ss so}", "move", string_or_null(why->move), "legal",
        why->move ? json_boolean(why->verdict == WHY_LEGAL) : json_null(), "verdict",
        why_verdict_name(why->verdict), "sentence", string_or_null(why->sentence), "details",
        strings_to_json(why->details.items, why->details.count), "rules", cited, "moves",
        strings_to_json(why->moves.sans, WHY_MOST_MOVES), "move_count", why->moves.count, "marked",
        squares_to_json(rules, why->marked), "after", why->after, "result",
        outcome_score(why->outcome), "reason", string_or_null(end ? end->label.name : NULL));
}

static json_t *kinds_to_json(const Rules *rules, uint64_t kinds) {
    json_t *array = json_array();
    WORD_EACH (kind, kinds)
        array = with_item(array, string_or_null(rules->kinds.items[kind].label.name));
    return array;
}

static json_t *pool_to_json(const Rules *rules, const Position *position, int pool) {
    json_t *men = json_array();
    for (int kind = 0; kind < rules->kinds.count; kind++)
        for (int i = position_pool_count(rules, position, pool, kind); i > 0; i--)
            men = with_item(men, string_or_null(rules->kinds.items[kind].label.name));
    return json_pack("{so ss so}", "name", string_or_null(rules->pools.items[pool / 2].label.name),
                     "side", side_word((Side)(pool % 2)), "men", men);
}

static json_t *typed(const char *type, json_t *value) {
    return json_pack("{ss so}", "type", type, "value", value);
}

json_t *evaluation_to_json(const Rules *rules, const Evaluation *evaluation) {
    int64_t number = evaluation->value.number;
    switch (evaluation->type) {
    case TYPE_TRUTH:
        return typed("truth", json_boolean(number));
    case TYPE_NUMBER:
        return typed("number", json_integer(number));
    case TYPE_SIDE:
        return typed("side", json_string(side_word((Side)number)));
    case TYPE_KINDS:
        return typed("kinds", kinds_to_json(rules, (uint64_t)number));
    case TYPE_POOL:
        return typed("pool", pool_to_json(rules, evaluation->position, (int)number));
    default:
        return typed("squares", squares_to_json(rules, evaluation->value.squares));
    }
}
