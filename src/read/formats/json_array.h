/* Reads a maze from a JSON array: of row strings, or of rows that are arrays of cells. */
#ifndef MAZED_READ_FORMATS_JSON_ARRAY_H
#define MAZED_READ_FORMATS_JSON_ARRAY_H

#include "read/parsed_input.h"
#include "wire/json_read.h"

bool array_read_maze(struct work *work, const struct hints *hints, const struct json *array,
                     struct reading *reading);

/* Whether every member is an array of two numbers. */
bool array_holds_pairs(const struct json *array);

#endif
