/* How often each code occurs in a grid, and where. */
#ifndef MAZED_READ_CELLS_CENSUS_H
#define MAZED_READ_CELLS_CENSUS_H

#include "read/cells/symbol_grid.h"

struct census {
    int64_t counts[CODE_COUNT];
    int64_t on_edge[CODE_COUNT];
    struct cell first[CODE_COUNT];
    struct grid size; /* without bits */
    int kinds;
    uint8_t order[CODE_COUNT]; /* the codes that occur, as they are first met */
};

bool census_take(struct context *context, const struct symbol_grid *grid, struct census *census);

/* Whether a letter that is a marker only by custom has too many cells to be one. */
bool census_has_crowded_marker(const struct census *census, const struct symbol_table *table);

/* By the options, else by custom. Such a letter has none. Nor has the rarer of two rivals. */
enum role census_role(const struct census *census, const struct symbol_table *table, uint8_t code);

#endif
