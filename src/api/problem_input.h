/* From the options of a request to its maze or points, and to the ends. */
#ifndef MAZED_API_PROBLEM_INPUT_H
#define MAZED_API_PROBLEM_INPUT_H

#include "api/document.h"
#include "read/ends/ends.h"

/* Reads the maze or text option, or takes what the batch has read, and checks the options against
 * it. */
bool input_read(struct context *context, const struct input *input, enum document_use use,
                struct parsed_input *parsed);

/* Sets *ticks from the option, else from what the file states, and checks its range. */
bool input_ticks(struct context *context, const struct input *input, enum option_id id,
                 struct optional_int stated, struct optional_int *ticks);

/* What the options say of the ends. `start` is room for that option's cell. */
bool input_ends(struct context *context, const struct input *input, struct cell *start,
                struct ends_query *query);

/* Refuses strict where the problem is not a file. */
bool input_check_strict(struct context *context, const struct input *input);

#endif
