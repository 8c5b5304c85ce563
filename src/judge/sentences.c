#include "judge/sentences.h"

#include <stdarg.h>

const char *const language_codes[LANGUAGE_COUNT + 1] = {"en", "zh", NULL};

const struct sentence_row sentence_table[SENTENCE_COUNT] = {
    {"SAY_NOTHING", {"", ""}},
#define SENTENCE(name, english, chinese) {"SAY_" #name, {english, chinese}},
#include "judge/sentences.def"
#undef SENTENCE
};

void blank_set(struct blanks *blanks, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(blanks->of[blanks->count].text, sizeof blanks->of[0].text, format, arguments);
    va_end(arguments);
    blanks->of[blanks->count++].name = name;
}

static void blanks_fill(struct slice text, const struct blanks *blanks, struct buffer *out)
{
    while (text.size) {
        buffer_add(out, slice_cut(&text, '{'));
        const struct slice name = slice_cut(&text, '}');
        for (int i = 0; i < blanks->count; i++)
            if (name.size == strlen(blanks->of[i].name) && slice_starts(name, blanks->of[i].name))
                buffer_add_text(out, blanks->of[i].text);
    }
}

void sentence_add(enum sentence sentence, enum language language, const struct blanks *blanks,
                  struct buffer *out)
{
    static const char *const gaps[LANGUAGE_COUNT] = {" ", ""};
    if (sentence == SAY_NOTHING)
        return;
    buffer_add_text(out, out->size ? gaps[language] : "");
    blanks_fill(slice_of(sentence_table[sentence].in[language]), blanks, out);
}
