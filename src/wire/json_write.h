/* Writing JSON. cJSON would print integers as doubles, and long arrays 60 times slower. */
#ifndef MAZED_WIRE_JSON_WRITE_H
#define MAZED_WIRE_JSON_WRITE_H

#include "base/buffer.h"
#include "base/report.h"
#include "maze/route.h"

/* Each function writes one value, and the comma before it if one is needed. `name` is its name
 * within an object, or NULL elsewhere. */

void put_open(struct buffer *out, const char *name, char bracket);
void put_close(struct buffer *out, char bracket);

void put_null(struct buffer *out, const char *name);
void put_boolean(struct buffer *out, const char *name, bool value);
void put_integer(struct buffer *out, const char *name, int64_t value);

/* Null stands for a negative value. */
void put_integer_or_null(struct buffer *out, const char *name, int64_t value);

/* A number of microseconds, as milliseconds. */
void put_milliseconds(struct buffer *out, const char *name, int64_t microseconds);

/* Any bytes: what is not valid UTF-8 becomes U+FFFD. */
void put_slice(struct buffer *out, const char *name, struct slice text);
void put_string(struct buffer *out, const char *name, const char *text);

void put_pair(struct buffer *out, const char *name, int64_t first, int64_t second);
void put_cell(struct buffer *out, const char *name, struct cell cell);

/* [row, col, arrival] for each of the route's positions. */
void put_path(struct buffer *out, const char *name, const struct route *route);

void put_matrix(struct buffer *out, const char *name, const int32_t *values, int32_t rows,
                int32_t cols);

/* Row strings of "." and "#". */
void put_grid(struct buffer *out, const char *name, const struct grid *grid);

void put_warnings(struct buffer *out, const char *name, const struct report *report);

/* An RFC 9457 problem. It needs less room than this. */
enum { PROBLEM_TEXT_MAX = 2048 };
void put_problem(struct buffer *out, const char *name, const struct error *error);

/* Milliseconds with three decimals, outside JSON too. */
void add_milliseconds(struct buffer *out, int64_t microseconds);

#endif
