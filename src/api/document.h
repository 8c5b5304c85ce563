/* Hands the maze or text option to the reader, with the options that say how to read it. */
#ifndef MAZED_API_DOCUMENT_H
#define MAZED_API_DOCUMENT_H

#include "api/input.h"
#include "read/text/cases.h"

/* Only the last kind can yield points. */
enum document_use {
    DOCUMENT_FOR_WALK,
    DOCUMENT_FOR_INK_IN_MAZE,
    DOCUMENT_FOR_INK,
    DOCUMENT_USE_COUNT
};

bool document_read(struct context *context, const struct input *input, enum document_use use,
                   struct parsed_input *parsed);

/* By the option cases. */
bool document_split(struct context *context, const struct input *input, struct file_cases *cases);

void document_list_ends(const struct options *options, struct given_ends *ends);

#endif
