/* A rectangle with one code for each cell, and its packing into a maze. */
#ifndef MAZED_READ_CELLS_SYMBOL_GRID_H
#define MAZED_READ_CELLS_SYMBOL_GRID_H

#include "read/cells/symbol_table.h"
#include "wire/tape.h"

struct symbol_grid {
    const char *cells;
    const char *end; /* of the memory that may be read */
    size_t pitch;    /* bytes from one row to the next */
    int32_t rows;
    int32_t cols;

    /* If it was decoded: the rows as they are on their tape, which has the weights above 9. */
    const struct symbol_grid *marks;
    struct tape_reader reader;
    uint32_t heaviest;

    /* Only whoever made the grid knows where a cell stood in the input. */
    struct located_symbol (*locate)(const void *origin, struct cell cell);
    const void *origin;
};

static inline const uint8_t *symbol_grid_row(const struct symbol_grid *grid, int32_t row)
{
    return (const uint8_t *)grid->cells + (size_t)row * grid->pitch;
}

/* Cells of one row, few enough that a loop over them need not look at the deadline. */
struct stretch {
    int32_t row;
    int32_t col;
    struct slice cells;
};

/* Moves on to the next stretch, or from all zeros to the first. The caller may shorten one. False
 * at the end or the deadline.
 */
static inline bool symbol_grid_next_stretch(struct context *context, const struct symbol_grid *grid,
                                            struct stretch *stretch)
{
    const size_t effort = 10 + 2 * stretch->cells.size;
    stretch->col += (int32_t)stretch->cells.size;
    if (stretch->col == grid->cols)
        *stretch = (struct stretch){.row = stretch->row + 1};
    if (!context_spend(context, effort) || stretch->row == grid->rows)
        return false;
    stretch->cells =
        (struct slice){(const char *)symbol_grid_row(grid, stretch->row) + stretch->col,
                       MIN((size_t)(grid->cols - stretch->col), 4 * KIB)};
    return true;
}

/* Refuses a maze that has no cells, or too many. */
bool check_maze_size(struct context *context, size_t rows, size_t cols);

/* Room for the cells in scratch memory, all blank, or NULL. It checks the size. */
char *symbol_grid_create(struct context *context, size_t rows, size_t cols,
                         struct symbol_grid *grid);

/* For rows of `cols` cells that lie in `text` with one byte between them. It checks the size. */
bool symbol_grid_view(struct context *context, struct slice text, size_t rows, size_t cols,
                      struct symbol_grid *grid);

/* Makes a grid of codes from one whose cells lie on a tape, from `reader` on. */
bool symbol_grid_decode(struct context *context, struct symbol_table *table,
                        const struct symbol_grid *marks, struct tape_reader reader,
                        struct symbol_grid *grid);

struct packed_grid {
    struct symbol_grid grid;
    struct maze *maze;
    struct cells marked[2]; /* the starts, and the goals */
    struct feature_map *features;
    uint8_t roles[CODE_COUNT];     /* of the codes that occur; ROLE_NONE for the others */
    char first[ROLE_FLOOR + 1][3]; /* the walls and the floors of a parsed_input */
    bool is_whole;                 /* else it stopped at a symbol that has no role, or at a rival */
};

enum { FEW_MARKERS = 3 };

static inline bool has_many_markers(const struct packed_grid *packed)
{
    return MAX(packed->marked[0].count, packed->marked[1].count) > FEW_MARKERS;
}

/* Fills in the rest of `packed` from its grid. False only if it lacks memory or time. */
bool symbol_grid_pack(struct context *context, const struct symbol_table *table,
                      struct packed_grid *packed);

/* Adds a cell, unless there are too many to be of use already. */
static inline bool marked_add(struct arena *arena, struct cells *marked, struct cell cell)
{
    return marked->count > MAX_SOURCES || VEC_PUSH(arena, marked, cell);
}

/* Without options, a maze has one kind of wall and one of floor. Letter case makes no rival. */
static inline bool are_rivals(const struct symbol_table *table, uint8_t code, uint8_t other)
{
    return !table->settled && !table->roles[code] && !table->roles[other] && usual_role(code) &&
           usual_role(code) == usual_role(other) && to_lower((char)code) != to_lower((char)other);
}

#endif
