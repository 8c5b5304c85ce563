/* multipart/form-data, as `curl -F` and upload forms send it. */
#ifndef MAZED_WIRE_MULTIPART_H
#define MAZED_WIRE_MULTIPART_H

#include "wire/urlencoded.h"

/* The fields point into `body`. */
bool multipart_parse(struct context *context, struct slice content_type, struct slice body,
                     struct fields *fields);

#endif
