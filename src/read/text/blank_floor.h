/* The bounds of a maze whose floor is blank: spaces, or a spreadsheet's empty cells. Such
 * floor cannot be told from the margin round it, so only a header or the option outside gives the
 * true size. */
#ifndef MAZED_READ_TEXT_BLANK_FLOOR_H
#define MAZED_READ_TEXT_BLANK_FLOOR_H

#include "read/cells/symbol_grid.h"
#include "read/text/cell_syntax.h"

/* Of all rows. Widths include the indentation. */
struct row_stats {
    size_t count;
    struct row first;
    size_t widest;
    size_t narrowest;
    size_t usual_width; /* that of most rows, if there is one */
    size_t shared_indent;
    size_t shared_written;
    size_t most_written;
};

/* Where the maze lies in the text. */
struct maze_bounds {
    size_t height;
    size_t width;
    size_t indent;
    size_t blank_above;
    unsigned
        cut_sides;     /* a bit for each direction in which blanks were cut off that may be floor */
    bool may_be_wider; /* by its header */
};

/* Extends a frame that fits the rows tightly as far as the header says, and warns of guesses. */
void blank_floor_extend(const struct cell_syntax *syntax, const struct layout *layout,
                        const struct row_stats *all, struct maze_bounds *bounds);

/* Warns of a doubtful margin, unless a solid wall keeps it apart from the maze. */
void blank_floor_warn_of_margins(const struct cell_syntax *syntax, const struct maze_bounds *bounds,
                                 const struct symbol_grid *grid, const struct parsed_input *parsed);

#endif
