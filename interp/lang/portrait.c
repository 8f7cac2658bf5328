#include "lang/portrait.h"

#include "base/suggest.h"
#include "base/utf8.h"

#include <string.h>

const char *const portrait_touches[TOUCH_COUNT] = {"upside-down", "mirrored", "small", "letter",
                                                   "red"};
static const char text_word[] = "text";

enum { MOST_WORDS = 256 };

static const EmbeddedFile *find_drawing(const char *name) {
    for (int i = 0; i < embedded_picture_count; i++)
        if (embedded_pictures[i].name[0] == name[0] && strcmp(embedded_pictures[i].name, name) == 0)
            return &embedded_pictures[i];
    return NULL;
}

static void refuse(Diagnostics *all, const Yaml *word, const char *message, const char *hint) {
    if (all)
        report_hint(all, report_error(all, "bad-value", word->span, "%s", message), "%s", hint);
}

static void refuse_unknown(Diagnostics *all, const Yaml *word) {
    if (!all)
        return;
    const char *names[MOST_WORDS];
    int count = 0;
    for (int i = 0; i < TOUCH_COUNT; i++)
        names[count++] = portrait_touches[i];
    for (int i = 0; i < embedded_picture_count && count < MOST_WORDS; i++)
        names[count++] = embedded_pictures[i].name;
    Diagnostic *error = report_error(all, "unknown-name", word->span,
                                     "There is no drawing called `%s`.", word->text);
    if (suggest_nearest(word->text, names, count))
        report_suggestion(all, error, word->text, names, count);
    else
        report_hint(all, error,
                    "`rookery list` names the drawings. To write on a man, put `text` first, as "
                    "in `[pawn, text X]`.");
}

// Takes the next word of `*rest`. Returns false if it is too long to fit on a man.
static bool take_text(const char **rest, char text[PORTRAIT_TEXT_SIZE]) {
    const char *word = *rest + strspn(*rest, " ");
    size_t length = strcspn(word, " ");
    int characters = 0;
    for (size_t i = 0; i < length; i++)
        characters += !utf8_is_continuation(word[i]);
    if (characters > PORTRAIT_CHARACTERS || length >= PORTRAIT_TEXT_SIZE)
        return false;
    memcpy(text, word, length);
    text[length] = '\0';
    *rest = word + length;
    return true;
}

static void read_text(Portrait *portrait, const Yaml *word, Diagnostics *all) {
    const char *rest = word->text + strlen(text_word);
    if (portrait->texts[0][0])
        refuse(all, word, "A picture has only one `text`.",
               "For White's and Black's to differ, write both in one, as in `text A B`.");
    else if (!take_text(&rest, portrait->texts[0]) || !take_text(&rest, portrait->texts[1]) ||
             *rest || !portrait->texts[0][0])
        refuse(all, word, "A picture's `text` is one to three characters.",
               "Write `text A`, or `text A B` for White's and Black's to differ.");
    if (!portrait->texts[1][0])
        memcpy(portrait->texts[1], portrait->texts[0], PORTRAIT_TEXT_SIZE);
}

static void read_word(Portrait *portrait, const Yaml *word, Diagnostics *all) {
    const EmbeddedFile *drawing = find_drawing(word->text);
    if (drawing) {
        if (portrait->drawing_count < PORTRAIT_DRAWINGS)
            portrait->drawings[portrait->drawing_count++] = drawing;
        else
            refuse(all, word, "A picture has room for two drawings.",
                   "To tell it from another, add `letter` for a badge.");
        return;
    }
    for (int touch = 0; touch < TOUCH_COUNT; touch++) {
        if (strcmp(word->text, portrait_touches[touch]) == 0) {
            portrait->touches[touch] = true;
            return;
        }
    }
    size_t length = strlen(text_word);
    if (strncmp(word->text, text_word, length) == 0 && strchr(" ", word->text[length]))
        read_text(portrait, word, all);
    else
        refuse_unknown(all, word);
}

Portrait portrait_read(const Setting *piece, Diagnostics *diagnostics) {
    Portrait portrait = {0};
    const Setting *setting = setting_get(piece, "picture");
    if (setting && setting->value->kind == YAML_TEXT)
        read_word(&portrait, setting->value, diagnostics);
    for (int i = 0; setting && i < setting->value->items.count; i++)
        if (setting->value->items.items[i]->kind == YAML_TEXT)
            read_word(&portrait, setting->value->items.items[i], diagnostics);
    if (portrait.drawing_count == 0)
        portrait.drawings[portrait.drawing_count++] = find_drawing("token");
    return portrait;
}
