/* The tokens of a table of numbers, or of an array in a program. */
#ifndef MAZED_WIRE_TOKEN_H
#define MAZED_WIRE_TOKEN_H

#include "base/slice.h"

enum token_kind {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_WORD,
    TOKEN_STRING /* made by callers */,
    TOKEN_SIGN
};

struct token {
    enum token_kind kind;
    struct slice text; /* a sign's is one byte */
    double number;
};

/* Consumes white space and one token. A number may be spelled as 5, -5, 5., .5 or 5.0e+00. */
struct token token_take(struct slice *rest);

/* Whether all of `text` is one number, or inf or nan. Digits after a leading 0 make it none. */
bool token_is_number(struct slice text, double *number);

/* Whether `text` is what Python, JSON or R write for a value that is missing. */
bool token_is_missing(struct slice text);

static inline bool token_is_sign(struct token token, const char *signs)
{
    return token.kind == TOKEN_SIGN && is_one_of(token.text.data[0], signs);
}

#endif
