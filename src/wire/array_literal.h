/* An array as Python, JavaScript, C or Java write it, or as numpy prints it, turned into JSON. */
#ifndef MAZED_WIRE_ARRAY_LITERAL_H
#define MAZED_WIRE_ARRAY_LITERAL_H

#include "base/context.h"

/* Sets *json to text in scratch memory, or leaves it absent if `text` is not one such array. */
bool array_literal_to_json(struct context *context, struct slice text, struct slice *json);

#endif
