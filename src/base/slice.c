#include "base/slice.h"

bool slice_is(struct slice text, const char *word)
{
    return text.size == strlen(word) && slice_starts(text, word);
}

bool slice_starts(struct slice text, const char *prefix)
{
    for (size_t i = 0; prefix[i]; i++)
        if (i == text.size || to_lower(text.data[i]) != to_lower(prefix[i]))
            return false;
    return true;
}

size_t slice_find(struct slice text, struct slice needle)
{
    const char *found = text.size ? memmem(text.data, text.size, needle.data, needle.size) : NULL;
    return found ? (size_t)(found - text.data) : NOWHERE;
}

bool slice_has(struct slice text, char byte)
{
    return text.size && memchr(text.data, byte, text.size);
}

struct slice slice_trim(struct slice text)
{
    while (text.size && is_space(text.data[0]))
        text = slice_skip(text, 1);
    while (text.size && is_space(text.data[text.size - 1]))
        text.size--;
    return text;
}

struct slice slice_without_final(struct slice text, char byte)
{
    size_t size = text.size;
    while (size && is_space(text.data[size - 1]))
        size--;
    while (size && text.data[size - 1] == byte)
        text.size = --size;
    return text;
}

struct slice slice_skip_any(struct slice text, const char *set)
{
    /* Most runs are short. A long one is worth a table. */
    enum { SHORT_RUN = 16 };
    size_t size = 0;
    while (size < SHORT_RUN && size < text.size && text.data[size] && strchr(set, text.data[size]))
        size++;
    if (size == SHORT_RUN) {
        bool is_in_set[UINT8_MAX + 1] = {0};
        for (; *set; set++)
            is_in_set[(uint8_t)*set] = true;
        while (size < text.size && is_in_set[(uint8_t)text.data[size]])
            size++;
    }
    return slice_skip(text, size);
}

struct slice slice_cut(struct slice *rest, char separator)
{
    const char *found = rest->size ? memchr(rest->data, separator, rest->size) : NULL;
    const struct slice piece = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    *rest = slice_skip(*rest, piece.size + 1);
    return piece;
}

bool slice_take_integer(struct slice *rest, int64_t *value)
{
    struct slice text = *rest;
    const bool negative = text.size && text.data[0] == '-';
    if (negative || (text.size && text.data[0] == '+'))
        text = slice_skip(text, 1);
    if (!slice_take_digits(&text, value))
        return false;
    if (negative)
        *value = -*value;

    *rest = text;
    if (text.size && text.data[0] == '.') {
        int64_t fraction = 0;
        text = slice_skip(text, 1);
        if (slice_take_digits(&text, &fraction) && fraction == 0)
            *rest = text;
    }
    return true;
}

bool slice_to_integer(struct slice text, int64_t *value)
{
    text = slice_trim(text);
    return slice_take_integer(&text, value) && text.size == 0;
}
