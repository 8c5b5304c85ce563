/* Writing JSON. cJSON would print integers as doubles, and long arrays 60 times slower. */
#ifndef MAZED_WIRE_JSON_WRITE_H
#define MAZED_WIRE_JSON_WRITE_H

#include "base/buffer.h"
#include "base/context.h"

/* Each function writes one value, and the comma before it if one is needed. `name` is its name
 * within an object, or NULL elsewhere. */

void json_put_open(struct buffer *out, const char *name, char bracket);
void json_put_close(struct buffer *out, char bracket);

void json_put_null(struct buffer *out, const char *name);
void json_put_boolean(struct buffer *out, const char *name, bool value);
void json_put_integer(struct buffer *out, const char *name, int64_t value);

/* With 15 digits, which a double always has. It must be finite. */
void json_put_decimal(struct buffer *out, const char *name, double value);

/* Null stands for a negative value. */
void json_put_integer_or_null(struct buffer *out, const char *name, int64_t value);

/* A number of microseconds, as milliseconds. */
void json_put_milliseconds(struct buffer *out, const char *name, int64_t microseconds);

/* Any bytes: what is not valid UTF-8 becomes U+FFFD. */
void json_put_slice(struct buffer *out, const char *name, struct slice text);
void json_put_string(struct buffer *out, const char *name, const char *text);

/* The same for UTF-8 of any length. Past the deadline it is cut short. */
void json_put_long_text(struct context *context, struct buffer *out, const char *name,
                        struct slice text);

void json_put_pair(struct buffer *out, const char *name, int64_t first, int64_t second);

void json_put_warnings(struct buffer *out, const char *name, const struct report *report);

/* A report's error, as RFC 9457 has it. It needs less room than this. */
enum { MAX_ERROR_TEXT = 16384 };
void json_put_error(struct buffer *out, const char *name, const struct report *report);

#endif
