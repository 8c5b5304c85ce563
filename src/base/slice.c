#include "base/slice.h"

/* A long run goes a piece at a time, which is fast enough that even the largest body needs no look
 * at the deadline on the way. */
enum { PIECE = 1024 };

/* How many of the first bytes of a piece are in `set`. */
static size_t span_of_piece(struct slice piece, const char *set)
{
    char terminated[PIECE + 1];
    *(char *)mempcpy(terminated, piece.data, piece.size) = '\0';
    return strspn(terminated, set);
}

bool slice_is_nocase(struct slice text, const char *word)
{
    return text.size == strlen(word) && slice_starts_nocase(text, word);
}

bool slice_starts_nocase(struct slice text, const char *prefix)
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
    if (text.size && is_space(text.data[0]))
        text = slice_skip_any(text, WHITE_SPACE);
    return text.size && is_space(text.data[text.size - 1]) ? slice_drop_any(text, WHITE_SPACE)
                                                           : text;
}

struct slice slice_without_final(struct slice text, char byte)
{
    const struct slice trimmed = slice_drop_any(text, WHITE_SPACE);
    const struct slice rest = slice_drop_any(trimmed, (const char[]){byte, '\0'});
    return rest.size < trimmed.size ? rest : text;
}

struct slice slice_skip_many(struct slice text, const char *set)
{
    for (size_t span = PIECE; span == PIECE; text = slice_skip(text, span))
        span = span_of_piece(slice_head(text, PIECE), set);
    return text;
}

struct slice slice_drop_any(struct slice text, const char *set)
{
    for (size_t dropped = 1; text.size && is_one_of(text.data[text.size - 1], set); dropped++) {
        text.size--;
        while (dropped == SHORT_RUN && text.size >= PIECE &&
               span_of_piece(slice_skip(text, text.size - PIECE), set) == PIECE)
            text.size -= PIECE;
    }
    return text;
}

struct slice slice_cut_last(struct slice *rest, char separator)
{
    const char *found = rest->size ? memrchr(rest->data, separator, rest->size) : NULL;
    const struct slice piece = slice_skip(*rest, found ? (size_t)(found - rest->data) + 1 : 0);
    rest->size = found ? (size_t)(found - rest->data) : 0;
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
