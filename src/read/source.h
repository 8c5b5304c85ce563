/* What the formats are given, and what each of them offers to the table in formats.c.
 *
 * All text that is a grid takes the same steps:
 *
 *   text/normalized_text   one byte a character, and one kind of line end
 *   text/layout            the title, the numbers, the rows, and the numbers below them
 *   text/rows              the cells of the rows, as a rectangle with one code for each
 *   cells/roles            a role for each code, and one bit for each cell
 *
 * A clean file or a matrix already is such a rectangle, and goes straight to the last step.
 */
#ifndef MAZED_READ_SOURCE_H
#define MAZED_READ_SOURCE_H

#include "read/cells/symbol_grid.h"
#include "read/cells/symbol_lists.h"
#include "read/drawing/lattice.h"
#include "read/text/layout.h"
#include "wire/array_rows.h"

struct source {
    struct context *context;
    const struct read_options *options;
    struct document document;
    struct symbol_table symbols;

    /* Views of the document. Each is made once, when the table gets to the first row that needs it.
     */
    struct array_rows array;
    const struct json *tree; /* if the array came as one, or is more than rows of cells */
    struct size_header clean_header;
    struct packed_grid clean;
    struct normalized_text normalized;
    struct drawing drawing;
    struct layout layout;
};

/* A view fails only on bytes that no format could take. Asking changes nothing, and a reader never
 * hands the document back. */
typedef bool view_maker(struct source *source);
typedef bool format_test(const struct source *source);
typedef bool format_reader(struct source *source, struct parsed_input *parsed);

view_maker view_array, view_clean_grid;
format_test is_png, is_jpeg, is_gif, is_webp, is_bmp, is_netpbm, is_unread, is_room_matrix,
    is_array;
format_test is_clean_grid, is_listed, is_movingai_map, is_room_list, is_map_description,
    is_line_drawing, is_point_list;
format_reader read_png, read_jpeg, read_gif, read_webp, read_bmp, read_netpbm, refuse_unread;
format_reader read_room_matrix, read_array, read_clean_grid, read_movingai_map, read_room_list;
format_reader read_listed, refuse_map_description, read_line_drawing, read_points, read_grid;

/* For a matrix of two columns of numbers. */
bool read_point_matrix(struct context *context, const struct tape *tape,
                       struct parsed_input *parsed);

/* read_document without one format. Tests leave out the fast path, which must change no result. */
bool read_document_without(format_reader *left_out, struct context *context,
                           const struct read_options *options, struct document document,
                           struct parsed_input *parsed);

#endif
