/* Named values, as a query string, a form or a command line gives them. */
#ifndef MAZED_WIRE_URLENCODED_H
#define MAZED_WIRE_URLENCODED_H

#include "base/context.h"
#include "base/vec.h"

/* No operation has nearly as many options. The bound keeps a body of "&&&" from taking memory. */
enum { MAX_FIELDS = 64 };

struct field {
    struct slice name;
    struct slice value; /* absent if there was no "=" */
    bool is_file;
};

struct fields {
    VEC_OF(struct field);
};

bool fields_add(struct context *context, struct fields *fields, struct field field);

/* Both split "a=1&b=2" and decode %XX. They differ in "+": in a query it stays a plus sign, so
 * that floor=+ works. */
bool query_parse(struct context *context, struct slice query, struct fields *fields);
bool urlencoded_parse(struct context *context, struct slice form, struct fields *fields);

#endif
