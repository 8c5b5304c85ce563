/* The code round an array in a program: comments, a declaration, and the end of the statement. */
#ifndef MAZED_WIRE_PROGRAM_CODE_H
#define MAZED_WIRE_PROGRAM_CODE_H

#include "base/context.h"
#include "wire/token.h"

struct array_place {
    size_t offset;            /* NOWHERE if the text does not begin with an array */
    bool is_assigned_by_rows; /* as in "m[0] = ..." */
    bool has_title;
};

struct array_place code_find_array(struct context *context, struct slice text);

/* The next token, with a string as one. */
struct token code_take_token(struct context *context, struct slice *rest);

/* The next token that is not part of a comment. */
struct token code_take(struct context *context, struct slice *rest);

/* Consumes "m[2] =", and gives the index; else -1. */
double code_take_assignment(struct context *context, struct slice *rest);

/* Only the end of a statement, such as ", dtype=int8);", may follow. */
bool code_ends_statement(struct context *context, struct slice rest);

#endif
