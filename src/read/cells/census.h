/* How often each code occurs in a grid, and where. */
#ifndef MAZED_READ_CELLS_CENSUS_H
#define MAZED_READ_CELLS_CENSUS_H

#include "read/cells/symbol_grid.h"

struct census {
    int64_t counts[CODE_COUNT];
    int64_t on_edge[CODE_COUNT];
    struct cell first[CODE_COUNT];
    int kinds;
    uint8_t order[CODE_COUNT]; /* the codes that occur, as they are first met */
};

bool census_take(struct context *context, const struct symbol_grid *grid, struct census *census);

/* Whether one symbol makes all but a few of the cells that are not blank. */
bool census_has_one_material(const struct census *census);

#endif
