/* multipart/form-data, as `curl -F` and upload forms send it. */
#ifndef MAZED_WIRE_MULTIPART_H
#define MAZED_WIRE_MULTIPART_H

#include "wire/urlencoded.h"

/* The value of `name` in a header such as `form-data; name="a;b"; x=1`, or absent. */
struct slice header_parameter(struct slice header, const char *name);

/* The fields point into `body`. */
bool multipart_parse(struct context *context, struct slice content_type, struct slice body,
                     struct fields *fields);

#endif
