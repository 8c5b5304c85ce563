/* Takes a body out of the form or the multipart that it came in. */
#ifndef MAZED_API_ENVELOPE_H
#define MAZED_API_ENVELOPE_H

#include "wire/urlencoded.h"

struct envelope {
    struct slice document; /* absent if there are only fields */
    struct slice charset;  /* that a Content-Type names for it, or absent */
    struct fields fields;

    /* The body is labelled as a form but is none, which is how `curl -d @file` sends a file after
     * it has removed the line breaks. */
    bool may_have_lost_breaks;
};

/* `is_option` tells a form's first field from text that happens to hold "=". */
bool envelope_open(struct context *context, struct slice content_type, struct slice body,
                   name_test *is_option, struct envelope *envelope);

#endif
