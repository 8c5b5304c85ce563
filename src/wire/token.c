#include "wire/token.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_NUMBER_LENGTH = 40, MAX_WORD_LENGTH = 64, EXACT_LENGTH = 18 /* fits an integer */ };

static bool has_digit_at(struct slice text, size_t at)
{
    return at < text.size && is_digit(text.data[at]);
}

static inline bool has_at(struct slice text, size_t at, const char *signs)
{
    return at < text.size && is_one_of(text.data[at], signs);
}

/* Its length, or 0 if `text` does not begin with one. */
static size_t read_number(struct slice text, double *number)
{
    text = slice_head(text, MAX_NUMBER_LENGTH);
    const size_t sign = text.data[0] == '-' || text.data[0] == '+';
    size_t length = sign;
    int64_t whole = 0;
    for (; has_digit_at(text, length); length++)
        whole = length < EXACT_LENGTH ? whole * 10 + (text.data[length] - '0') : 0;
    if (length == sign && !(has_at(text, length, ".") && has_digit_at(text, length + 1)))
        return 0;
    *number = (double)(text.data[0] == '-' ? -whole : whole);
    if (length <= EXACT_LENGTH && !has_at(text, length, ".eE"))
        return length;

    char copy[MAX_NUMBER_LENGTH + 1] = {0};
    char *end = NULL;
    *number = strtod(memcpy(copy, text.data, text.size), &end);
    return (size_t)(end - copy);
}

static size_t word_length(struct slice text)
{
    size_t length = 0;
    while (length < text.size && length < MAX_WORD_LENGTH &&
           (is_letter(text.data[length]) || text.data[length] == '_' ||
            (length && is_digit(text.data[length]))))
        length++;
    return length;
}

struct token token_take(struct slice *rest)
{
    *rest = slice_skip_any(*rest, WHITE_SPACE);
    struct token token = {TOKEN_END, slice_head(*rest, 0), 0};
    if (!rest->size)
        return token;

    if ((token.text.size = read_number(*rest, &token.number)))
        token.kind = TOKEN_NUMBER;
    else if ((token.text.size = word_length(*rest)))
        token.kind = TOKEN_WORD;
    else
        token = (struct token){TOKEN_SIGN, slice_head(*rest, 1), 0};
    *rest = slice_skip(*rest, token.text.size);
    return token;
}

bool token_is_number(struct slice text, double *number)
{
    if (!text.size || (text.data[0] == '0' && has_digit_at(text, 1)))
        return false;
    if (read_number(text, number) == text.size)
        return true;
    const struct slice word = slice_skip(text, has_at(text, 0, "+-"));
    *number = slice_is_nocase(word, "nan") ? NAN : INFINITY;
    return isnan(*number) || slice_is_nocase(word, "inf") || slice_is_nocase(word, "infinity");
}

bool token_is_missing(struct slice text)
{
    return slice_is_nocase(text, "none") || slice_is_nocase(text, "null") ||
           slice_equal(text, slice_of("NA"));
}
