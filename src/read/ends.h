/* Finds the start and the goal, for a maze of any format: from an option, else from a marker, else
 * in a corner. */
#ifndef MAZED_READ_ENDS_H
#define MAZED_READ_ENDS_H

#include "base/context.h"
#include "read/parsed_input.h"

enum end { END_START, END_GOAL };

/* `given` is the option's cell, or NULL. `size` is the body's first. The end must be in the maze.
 */
bool end_find(struct context *context, const struct parsed_input *parsed, enum end end,
              const struct cell *given, int32_t size, struct cell *cell);

/* Refuses a start or source that is on a wall because 1 was assumed to be one. */
bool end_check_digits(struct context *context, const struct parsed_input *parsed,
                      struct cell start);

#endif
