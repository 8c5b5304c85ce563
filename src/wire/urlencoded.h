/* Named values, as a query string, a form or a command line gives them. */
#ifndef MAZED_WIRE_URLENCODED_H
#define MAZED_WIRE_URLENCODED_H

#include "base/context.h"
#include "base/vec.h"

/* Enough for lists that are sent an item at a time. It keeps a body of "a&a&" from taking memory.
 */
enum { MAX_FIELDS = 4096 };

struct field {
    struct slice name;
    struct slice value;   /* absent if there was no "=" */
    struct slice charset; /* absent unless its part of an upload names one */
    bool is_file;
    bool is_joined; /* to an earlier field of its name, as an item of a list */
};

struct fields {
    VEC_OF(struct field);
};

bool fields_add(struct context *context, struct fields *fields, struct field field);

/* Both split "a=1&b=2", and decode %XX and the "+" that stands for a space. In a query, the fields
 * that pass `keeps_plus` keep theirs, so that a plus can be typed. */
bool query_parse(struct context *context, struct slice query, name_test *keeps_plus,
                 struct fields *fields);
bool urlencoded_parse(struct context *context, struct slice form, struct fields *fields);

#endif
