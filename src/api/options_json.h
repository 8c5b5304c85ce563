/* Options as a JSON object that gives them again. */
#ifndef MAZED_API_OPTIONS_JSON_H
#define MAZED_API_OPTIONS_JSON_H

#include "api/options.h"

/* Those that are given and in that scope, but for any document. */
void json_put_options(struct buffer *out, const struct options *options, unsigned scope);

#endif
