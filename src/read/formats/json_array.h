/* Reads a maze from a JSON array: of row strings, or of rows that are arrays of cells. */
#ifndef MAZED_READ_FORMATS_JSON_ARRAY_H
#define MAZED_READ_FORMATS_JSON_ARRAY_H

#include "read/parsed_input.h"
#include "wire/json_read.h"

bool array_read_maze(struct context *context, const struct read_options *options,
                     const struct json *array, struct parsed_input *parsed);

/* Whether every member is an array of two numbers. */
bool array_holds_pairs(const struct json *array);

#endif
