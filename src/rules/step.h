/* Whether a step is legal, and what follows from it. */
#ifndef MAZED_RULES_STEP_H
#define MAZED_RULES_STEP_H

#include "rules/board.h"

/* The rule that leaves just one move from a cell, or NULL if all the board's moves do. */
const struct rule *step_forced_by(const struct board *board, size_t index, struct move *move);

/* The next two are given step->from, and fill in the rest. */

/* The move must be one that may leave that cell. */
bool step_take(const struct board *board, struct move move, struct step *step);

/* For any offset. */
bool step_take_offset(const struct board *board, struct cell offset, struct step *step);

#endif
