#include "search/memory.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { WORD = sizeof(uint64_t) };

static bool mentions(const Expr *expr, int cell) {
    if (!expr)
        return false;
    bool found = expr->op == OP_STATE && expr->index == cell;
    for (int i = 0; i < MAX_OPERANDS && !found; i++)
        found = mentions(expr->operands[i], cell);
    return found;
}

static bool decides_play(const Rules *rules, int cell) {
    for (int i = 0; i < rules->ends.count; i++)
        if (!rules->ends.items[i].advisory && mentions(rules->ends.items[i].when, cell))
            return true;
    for (int i = 0; i < rules->rules.count; i++) {
        const RuleBody *body = &rules->sets.items[0]->bodies[i];
        bool read = mentions(body->test, cell);
        for (int choice = 0; choice < body->choices.count; choice++)
            read |= mentions(body->choices.items[choice].among, cell);
        if (read)
            return true;
    }
    return false;
}

// A layout stands for itself by its hash, which is its first word.
static void list_words(Memory *memory, const Rules *rules) {
    for (int i = 0; i < rules->cells.count; i++) {
        const Cell *cell = &rules->cells.items[i];
        const State *state = &rules->states.items[cell->state];
        if (state->secret || (state->counter && !decides_play(rules, i)))
            continue;
        for (int word = 0; word < (cell->type == TYPE_SQUARES ? rules->shape.words : 1); word++)
            memory->words[memory->word_count++] = cell->offset / WORD + word;
    }
}

bool memory_open(Memory *memory, const Rules *rules, size_t bytes) {
    *memory = (Memory){.count = 2};
    while (2 * memory->count * sizeof(Memo) <= bytes)
        memory->count *= 2;
    memory->memos = calloc(memory->count, sizeof(Memo));
    memory->words = calloc((size_t)rules->cells.count * BITSET_WORDS + 1, sizeof(int));
    if (!memory->memos || !memory->words)
        return false;
    list_words(memory, rules);
    return true;
}

void memory_close(Memory *memory) {
    free(memory->memos);
    free(memory->words);
}

void memory_clear(Memory *memory) {
    memset(memory->memos, 0, memory->count * sizeof(Memo));
    memory->age = 0;
}

uint64_t memory_key(const Memory *memory, const Position *position) {
    uint64_t state = position->turn + 2U * position->actor;
    for (int i = 0; i < memory->word_count; i++) {
        uint64_t word = 0;
        memcpy(&word, (const uint8_t *)position + (ptrdiff_t)memory->words[i] * WORD, WORD);
        state = random_mix(state) ^ word;
    }
    return position->hash ^ random_mix(state);
}

// Each key has a pair of places.
const Memo *memory_find(const Memory *memory, uint64_t key) {
    const Memo *pair = &memory->memos[key & (memory->count - 2)];
    for (int i = 0; i < 2; i++)
        if (pair[i].key == key && pair[i].bound != BOUND_NONE)
            return &pair[i];
    return NULL;
}

// The first of the pair keeps the deepest of this search; the second takes the rest.
void memory_store(Memory *memory, Memo memo) {
    Memo *pair = &memory->memos[memo.key & (memory->count - 2)];
    bool first =
        pair[0].key == memo.key || pair[0].age != memory->age || pair[0].depth <= memo.depth;
    Memo *place = first ? &pair[0] : &pair[1];
    if (place->key == memo.key && memo.move == NO_MOVE)
        memo.move = place->move;
    memo.age = memory->age;
    *place = memo;
}
