/* From the options of a request to its rules, and to its choice among routes. */
#ifndef MAZED_API_RULE_OPTIONS_H
#define MAZED_API_RULE_OPTIONS_H

#include "api/input.h"

/* Tells the reader which symbols are features. */
void rule_options_list_features(const struct options *options, struct read_options *reading);

/* The rules of one operation. *rules stays NULL if none is in force. */
bool rule_options_decode(struct context *context, const struct input *input,
                         const struct parsed_input *parsed, enum scope scope,
                         const struct rule_set **rules);

/* The walk has its maze, body and steps. It refuses the mixes that cannot work. */
bool rule_options_decode_walk(struct context *context, const struct input *input,
                              const struct parsed_input *parsed, struct walk_query *walk);

#endif
