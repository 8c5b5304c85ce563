/* Whether a step is legal, and what follows from it. */
#ifndef MAZED_RULES_STEP_H
#define MAZED_RULES_STEP_H

#include "rules/board.h"

/* Each is given step->from, and fills in the rest. */

/* The move must be one of the board's. */
bool step_take(const struct board *board, struct move move, struct step *step);

/* For any offset. */
bool step_take_offset(const struct board *board, struct cell offset, struct step *step);

#endif
