#include "judge/words.h"

#include "base/number.h"

static struct slice take_run(struct context *context, struct slice *rest, bool of_spaces)
{
    size_t size = 0;
    while (context_scans(context, size, rest->size) && is_space(rest->data[size]) == of_spaces)
        size++;
    const struct slice run = slice_head(*rest, size);
    *rest = slice_skip(*rest, size);
    return run;
}

bool take_spaces(struct context *context, struct slice *rest)
{
    return take_run(context, rest, true).size > 0;
}

bool take_word(struct context *context, struct slice *rest, struct slice *word)
{
    const size_t before = rest->size;
    take_spaces(context, rest);
    *word = take_run(context, rest, false);
    return word->size && context_spend(context, 5 + MIN(before - rest->size, KIB));
}

struct slice words_begin(struct context *context, struct slice text)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    text = slice_skip(text, slice_starts(text, byte_order_mark) ? strlen(byte_order_mark) : 0);
    take_spaces(context, &text);
    return text;
}

size_t words_count(struct context *context, struct slice text)
{
    size_t count = 0;
    for (struct slice word; take_word(context, &text, &word);)
        count++;
    return count;
}

bool words_take(struct context *context, struct slice words, struct slice *rest)
{
    struct slice after = *rest;
    for (struct slice wanted, word; take_word(context, &words, &wanted);)
        if (!take_word(context, &after, &word) || !slice_equal(word, wanted))
            return false;
    *rest = after;
    return true;
}

bool words_equal(struct context *context, struct slice a, struct slice b)
{
    struct slice word;
    return words_take(context, a, &b) && !take_word(context, &b, &word);
}
