/* Text as a pointer and a length. A slice owns nothing and need not end in NUL. */
#ifndef MAZED_BASE_SLICE_H
#define MAZED_BASE_SLICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The result of a search that found nothing. */
#define NOWHERE SIZE_MAX

enum { MAX_DIGITS = 1000 /* in a number */ };

#define WHITE_SPACE " \t\r\n"

struct slice {
    const char *data; /* NULL for "absent", which differs from empty */
    size_t size;
};

typedef bool name_test(struct slice name);

static inline struct slice make_slice(const char *data, size_t size)
{
    const struct slice slice = {data, size};
    return slice;
}

/* NULL gives the absent slice. */
static inline struct slice slice_of(const char *text)
{
    return make_slice(text, text ? strlen(text) : 0);
}

/* The first `size` bytes, or all if there are fewer. */
static inline struct slice slice_head(struct slice text, size_t size)
{
    return make_slice(text.data, size < text.size ? size : text.size);
}

/* What follows the first `size` bytes. */
static inline struct slice slice_skip(struct slice text, size_t size)
{
    const size_t skipped = size < text.size ? size : text.size;
    return skipped ? make_slice(text.data + skipped, text.size - skipped) : text;
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static inline char to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool slice_equal(struct slice one, struct slice other)
{
    return one.size == other.size && (!one.size || memcmp(one.data, other.data, one.size) == 0);
}

/* These few are inline, so that a constant string costs no call. */
static inline bool is_one_of(char c, const char *set)
{
    bool is_one = false;
#pragma GCC unroll 8
    for (size_t i = 0, size = strlen(set); i < size; i++)
        is_one |= c == set[i];
    return is_one;
}

static inline bool slice_starts(struct slice text, const char *prefix)
{
    const size_t size = strlen(prefix);
    return size == 0 || (text.size >= size && memcmp(text.data, prefix, size) == 0);
}

/* For slice_skip_any, once a run is longer than this. */
enum { SHORT_RUN = 16 };
struct slice slice_skip_many(struct slice text, const char *set);

/* `text` without the bytes of `set` at its start. */
static inline struct slice slice_skip_any(struct slice text, const char *set)
{
    size_t span = 0;
    while (span < text.size && is_one_of(text.data[span], set))
        if (++span == SHORT_RUN)
            return slice_skip_many(text, set);
    return slice_skip(text, span);
}

/* These two ignore the case of ASCII letters. */
bool slice_is_nocase(struct slice text, const char *word);
bool slice_starts_nocase(struct slice text, const char *prefix);

size_t slice_find(struct slice text, struct slice needle);
bool slice_has(struct slice text, char byte);
struct slice slice_trim(struct slice text);

/* `text` up to a final run of `byte`, which white space may follow. */
struct slice slice_without_final(struct slice text, char byte);

/* `text` without the bytes of `set` at its end. */
struct slice slice_drop_any(struct slice text, const char *set);

/* Returns what precedes the first `separator`, or everything, and leaves what follows in *rest. */
static inline struct slice slice_cut(struct slice *rest, char separator)
{
    const char *found = rest->size ? (const char *)memchr(rest->data, separator, rest->size) : NULL;
    const struct slice piece = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    *rest = slice_skip(*rest, piece.size + 1);
    return piece;
}

/* The same from the end: returns what follows the last one. */
struct slice slice_cut_last(struct slice *rest, char separator);

/* Consumes the digits at the start of *rest; false if there are none, or more than a number can
 * have. Saturates at INT64_MAX. */
static inline bool slice_take_digits(struct slice *rest, int64_t *value)
{
    size_t length = 0;
    int64_t sum = 0;
    for (; length < rest->size && is_digit(rest->data[length]); length++) {
        if (length == MAX_DIGITS)
            return false;
        const int digit = rest->data[length] - '0';
        sum = sum > INT64_MAX / 10 || sum * 10 > INT64_MAX - digit ? INT64_MAX : sum * 10 + digit;
    }
    *rest = slice_skip(*rest, length);
    *value = sum;
    return length > 0;
}

/* The same, with an optional sign before and an optional fraction of zeros ("5.0") after. */
bool slice_take_integer(struct slice *rest, int64_t *value);

/* True if `text`, trimmed, is one such integer and nothing else. */
bool slice_to_integer(struct slice text, int64_t *value);

#endif
