// Writes legal moves.
#include "notation/spelling.h"

#include "notation/shortlist.h"

#include <stdlib.h>
#include <string.h>

void spell_uci(Runner *runner, const Position *position, const Move *move, Text *out) {
    Position *after = position_new(runner_rules(runner));
    if (!after) {
        out->failed = true;
        return;
    }
    Subject subject = {runner, position, reference_trace(runner, position, move, after), false};
    template_write_uci(&subject, out);
    free(after);
}

bool spell_san(Runner *runner, const Position *position, const Move *legal, int count,
               const Move *move, Text *out, Diagnostics *diagnostics) {
    Lexicon lexicon;
    bool sound = lexicon_of_legal(&lexicon, runner, position, legal, count);
    const Entry *entry = lexicon_find(&lexicon, move);
    if (sound && entry)
        lexicon_write_marked(&lexicon, entry, out);
    else if (sound)
        spell_uci(runner, position, move, out);
    sound = sound && !out->failed && !runner_faulted(runner);
    if (!sound)
        lexicon_report(&lexicon, diagnostics);
    lexicon_free(&lexicon);
    return sound;
}

bool spell_san_quickly(Runner *runner, const Position *position, const Move *legal, int count,
                       const Move *move, Text *out, Diagnostics *diagnostics) {
    Shortlist list;
    Lexicon lexicon = {0};
    Text san = {0};
    shortlist_begin(&list, runner, position, legal, count);
    bool sound = shortlist_cover(&list, bitset_of(move_target(move)), &lexicon);
    const Entry *entry = sound ? lexicon_find(&lexicon, move) : NULL;
    if (entry)
        lexicon_write_marked(&lexicon, entry, &san);
    // With its mark, it might spell a move that is not in the lexicon.
    Squares named = shortlist_squares_in(&runner_rules(runner)->board, text_string(&san));
    sound = entry && !san.failed && !runner_faulted(runner) && bitset_within(named, list.named);
    if (sound)
        text_append(out, text_string(&san));
    text_free(&san);
    lexicon_free(&lexicon);
    shortlist_free(&list);
    return (sound && !out->failed) ||
           spell_san(runner, position, legal, count, move, out, diagnostics);
}

Spelt *spell_pack(const Text *strings, int count) {
    size_t table = sizeof(Spelt) * (size_t)count;
    Spelt *spelt = malloc(table + strings->length + 1);
    if (!spelt)
        return NULL;
    const char *next = memcpy((char *)spelt + table, text_string(strings), strings->length);
    for (int i = 0; i < count; i++) {
        spelt[i].uci = next;
        next += strlen(next) + 1;
        spelt[i].san = next;
        next += strlen(next) + 1;
    }
    return spelt;
}

Spelt *spell_all(Runner *runner, const Position *position, const Move *legal, int count,
                 Diagnostics *diagnostics) {
    Lexicon lexicon;
    bool sound = lexicon_of_marked(&lexicon, runner, position, legal, count);
    Text strings = {0};
    for (int i = 0; sound && i < count; i++) {
        text_append(&strings, lexicon_uci(&lexicon, &lexicon.entries[i]));
        text_append_bytes(&strings, "", 1);
        lexicon_write_marked(&lexicon, &lexicon.entries[i], &strings);
        text_append_bytes(&strings, "", 1);
        sound = !strings.failed && !runner_faulted(runner);
    }
    Spelt *spelt = sound ? spell_pack(&strings, count) : NULL;
    if (!spelt)
        lexicon_report(&lexicon, diagnostics);
    text_free(&strings);
    lexicon_free(&lexicon);
    return spelt;
}
