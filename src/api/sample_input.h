/* From a request for a pack with a sample, to the problem that the sample shows. */
#ifndef MAZED_API_SAMPLE_INPUT_H
#define MAZED_API_SAMPLE_INPUT_H

#include "api/input.h"
#include "judge/from_sample/testpack.h"

/* It no longer points into the request's body, and must not move. */
struct sample_input {
    struct input input; /* with which each test is read */
    struct sample sample;
};

/* Whether a sample can be solved with this option. */
bool sample_input_takes(enum option_id id);

/* Fills in the order, but for its seed and count. */
bool sample_input_decode(struct context *context, const struct input *input,
                         struct sample_input *kept, struct sample_order *order);

#endif
