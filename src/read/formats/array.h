/* A JSON array: of row strings, or of rows that are arrays of cells. */
#ifndef MAZED_READ_FORMATS_ARRAY_H
#define MAZED_READ_FORMATS_ARRAY_H

#include "wire/json_read.h"

/* Whether every member is an array of two numbers. */
bool array_holds_pairs(const struct json *array);

#endif
