#include "maze/movement.h"

const char *const diagonal_words[] = {"never", "no_corners", "one_corner", "always", NULL};

int64_t step_opens_at(const struct clearance *clearance, enum diagonal diagonal, struct cell from,
                      enum direction direction)
{
    /* The same, but sooner: the contest's routes ask this for each step. */
    if (!is_diagonal(direction) && clearance->maze->unit != UNIT_ROOM)
        return clearance_opens_at(clearance, cell_step(from, direction, 1));

    for (int phase = 0; phase < clearance->schedule.count; phase++)
        if (steps_in_phase(clearance, phase, diagonal, from) >> direction & 1)
            return clearance->schedule.phases[phase].since;
    return NEVER;
}
