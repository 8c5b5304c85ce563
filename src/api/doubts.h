/* Decides what comes of the doubts of a request: an answer, another reading, or a question. */
#ifndef MAZED_API_DOUBTS_H
#define MAZED_API_DOUBTS_H

#include "api/operation.h"

enum resolution { RESOLVED_AS_READ, RESOLVED_BY_ERROR, RESOLVED_BY_OTHER_READING };

/* `state` has been run, or is NULL if decoding failed. The report gets any choices, and `other` the
 * reading to take instead. */
enum resolution doubts_resolve(struct context *context, const struct operation *operation,
                               const struct input *input, void *state, struct reading *other);

#endif
