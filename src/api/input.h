/* The options of one problem, and what is known of where they came from. */
#ifndef MAZED_API_INPUT_H
#define MAZED_API_INPUT_H

#include "api/options.h"

struct input {
    struct options options;
    bool may_have_lost_breaks;
    bool floor_is_from_query;
    struct slice charset; /* that the file was decoded from, or absent */
    struct slice reading; /* the options that replace the request's own, if they change the maze */
    bool is_sample;       /* of a package, whose tests are written in its layout */

    /* For one case of a file. */
    int case_number; /* from 1; else 0 */
    int64_t lines_above;
    bool file_has_markers;

    /* For an item of a batch. */
    struct shared_input *shared;
    bool batch_is_strict;
    bool uses_shared_maze; /* and reads it as the batch does */
};

static inline bool input_has_document(const struct input *input)
{
    return input->options.of[OPTION_MAZE].given || input->options.of[OPTION_TEXT].given;
}

#endif
