#include "judge/sentences.h"

#include "base/numeral.h"

const char *const language_codes[LANGUAGE_COUNT + 1] = {"en", "zh"};

const struct sentence_row sentence_table[SENTENCE_COUNT] = {
#define SENTENCE(name, english, chinese) [SAY_##name] = {"SAY_" #name, {english, chinese}},
#include "judge/sentences.def"
#undef SENTENCE
};

void blanks_fill(struct slice text, const struct blank *blanks, struct buffer *out)
{
    while (text.size) {
        buffer_add(out, slice_cut(&text, '{'));
        const struct slice name = slice_cut(&text, '}');
        for (const struct blank *blank = blanks; name.size && blank->name; blank++)
            if (slice_is_nocase(name, blank->name))
                buffer_add_text(out,
                                blank->text ? blank->text : numeral_of_integer(blank->number).text);
    }
}

void sentence_add(enum sentence sentence, enum language language, const struct blank *blanks,
                  struct buffer *out)
{
    static const char *const gaps[LANGUAGE_COUNT] = {" ", ""};
    if (sentence == SAY_NOTHING)
        return;
    buffer_add_text(out, out->size ? gaps[language] : "");
    blanks_fill(slice_of(sentence_table[sentence].in[language]), blanks, out);
}
