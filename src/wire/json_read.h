/* Reading JSON: cJSON on an arena, behind the checks that it leaves out. */
#ifndef MAZED_WIRE_JSON_READ_H
#define MAZED_WIRE_JSON_READ_H

#include "base/context.h"

enum { JSON_MAX_DEPTH = 32 };

struct json;
struct array_rows;

enum json_kind { JSON_NULL, JSON_BOOLEAN, JSON_NUMBER, JSON_STRING, JSON_ARRAY, JSON_OBJECT };

/* Parses `text` from `offset` on, into the context's arena; places in errors count from its start.
 *
 * A string may hold what is not text: a NUL, half a surrogate pair, broken UTF-8. It then comes out
 * whole but as invalid UTF-8, and whoever uses it decides whether that is an error.
 *
 * An array under a name that passes `holds_rows`, which may be NULL, is to be read with
 * array_rows_of_json alone. */
bool json_parse(struct context *context, struct slice text, size_t offset, name_test *holds_rows,
                const struct json **root);

enum json_kind json_kind(const struct json *value);

/* The members of an array or object, in order; NULL at the end. */
const struct json *json_first(const struct json *container);
const struct json *json_next(const struct json *member);
size_t json_count(const struct json *container);
struct slice json_name(const struct json *member);

#define JSON_EACH(member, container)                                                               \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses): `member` is a name being declared */            \
    for (const struct json *member = json_first(container); member; member = json_next(member))

/* Absent if the value is no string. */
struct slice json_string(const struct json *value);

/* NULL unless the value is an array that has been scanned into rows, and has no members. */
const struct array_rows *json_scanned_rows(const struct json *value);

bool json_is_true(const struct json *value);

/* Takes 5, 5.0 and "5". False for all else, and for numbers that a double cannot hold exactly. */
bool json_integer(const struct json *value, int64_t *integer);

/* False unless it is a number. */
bool json_number(const struct json *value, double *number);

#endif
