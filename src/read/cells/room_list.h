/* Rooms that each give their own four walls, on their way to a maze. */
#ifndef MAZED_READ_CELLS_ROOM_LIST_H
#define MAZED_READ_CELLS_ROOM_LIST_H

#include "read/cells/symbol_grid.h"

struct room_list {
    struct context *context;
    struct grid size;
    uint8_t *open; /* for each room, a bit for each side that is open */
};

/* With all sides closed, in scratch memory. */
bool room_list_create(struct room_list *list, size_t rows, size_t cols);

/* Refuses neighbours that disagree on their wall. */
bool room_list_build(const struct room_list *list, const struct symbol_table *table,
                     struct parsed_input *parsed);

/* For a grid whose cells are such rooms, as the option sides has them. */
bool room_list_read_sides(struct context *context, const struct symbol_table *table,
                          const struct symbol_grid *grid, struct parsed_input *parsed);

#endif
