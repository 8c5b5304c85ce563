/* From a request's body to its options. */
#ifndef MAZED_API_REQUEST_BODY_H
#define MAZED_API_REQUEST_BODY_H

#include "api/input.h"

/* Adds the options in `body`. A file in it becomes the text or items option. */
bool input_add_body(struct context *context, struct slice content_type, struct slice body,
                    struct input *input);

/* Adds the options in a JSON object, such as an item of a batch. */
bool input_add_object(struct context *context, const struct json *object, struct input *input);

#endif
