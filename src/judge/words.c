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

bool words_equal(struct context *context, struct slice a, struct slice b)
{
    for (struct slice one, other;;) {
        const bool has_one = take_word(context, &a, &one);
        if (!take_word(context, &b, &other) || !has_one)
            return !one.size && !other.size;
        if (one.size != other.size || memcmp(one.data, other.data, one.size) != 0)
            return false;
    }
}
