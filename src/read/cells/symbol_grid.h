/* A rectangle of symbols, one byte a cell, and the step from that to a maze and its markers. */
#ifndef MAZED_READ_CELLS_SYMBOL_GRID_H
#define MAZED_READ_CELLS_SYMBOL_GRID_H

#include "read/source.h"

struct symbol_grid {
    const char *cells;
    const char *end; /* of the memory that may be read */
    size_t pitch;    /* bytes from one row to the next */
    int32_t rows;
    int32_t cols;

    /* Only whoever made the sheet knows where a cell stood in the input. */
    struct located_symbol (*locate)(const void *origin, struct cell cell);
    const void *origin;
};

static inline const char *symbol_grid_row(const struct symbol_grid *sheet, int32_t row)
{
    return sheet->cells + (size_t)row * sheet->pitch;
}

/* Refuses a maze that has no cells, or too many. */
bool check_maze_size(struct context *context, size_t rows, size_t cols);

/* Refuses a maze that is nearly all blanks that were left off the ends of its lines. Memory and
 * time must follow the bytes that were sent. */
bool check_padding(const struct source *source, size_t cells);

/* Room for the cells of a sheet in scratch memory, or NULL. It checks the size. */
char *symbol_grid_create(struct context *context, size_t rows, size_t cols,
                         struct symbol_grid *sheet);

/* True if `text` is lines of one length, which then are the sheet. It still needs its `locate`. */
bool symbol_grid_view(struct context *context, struct slice text, struct symbol_grid *sheet);

/* Makes the maze and finds its markers. Refuses a symbol that has no role, and warns of guesses. */
bool symbol_grid_read(const struct source *source, const struct symbol_grid *sheet,
                      struct parsed_input *parsed);

/* The same for a sheet that is raw bytes. It declines unless they are all ASCII symbols with a role
 * and none is a space, since only then is the sheet sure to be the whole truth. */
enum read_status symbol_grid_read_if_clean(const struct source *source,
                                           const struct symbol_grid *sheet,
                                           struct parsed_input *parsed);

#endif
