/* From a request's body to its options. */
#ifndef MAZED_API_REQUEST_BODY_H
#define MAZED_API_REQUEST_BODY_H

#include "api/options.h"

struct input {
    struct options options;
    bool is_bare_array; /* the maze option is a whole file, and so may be a list of sources */
    bool may_have_lost_breaks;
    bool floor_is_from_query;
    struct shared_input *shared; /* for an item of a batch; else NULL */
    bool uses_shared_maze;       /* and reads it as the batch does */
};

/* Adds the options in `body`. A file in it becomes the text, maze or items option. */
bool input_add_body(struct context *context, struct slice content_type, struct slice body,
                    struct input *input);

/* Adds the options in a JSON object, such as an item of a batch. */
bool input_add_object(struct context *context, const struct json *object, struct input *input);

bool input_has_document(const struct input *input);

#endif
