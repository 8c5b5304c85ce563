/* Hands the maze or text option to the reader, with the options that say how to read it. */
#ifndef MAZED_API_DOCUMENT_H
#define MAZED_API_DOCUMENT_H

#include "api/input.h"

/* Only the last kind can yield points. */
enum reading { READING_FOR_WALK, READING_FOR_INK_IN_MAZE, READING_FOR_INK, READING_COUNT };

bool document_read(struct context *context, const struct input *input, enum reading reading,
                   struct parsed_input *parsed);

#endif
