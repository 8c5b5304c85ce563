/* From the options prefer, fire and breaks to the twist of a walk. */
#ifndef MAZED_API_TWIST_OPTIONS_H
#define MAZED_API_TWIST_OPTIONS_H

#include "api/options.h"

/* The walk has its maze, body and steps. It refuses the mixes that cannot work. */
bool twist_options_decode(struct context *context, const struct options *options,
                          struct cells fires, uint32_t breaks, struct walk_query *walk);

#endif
