/* The fast path: a clean file already is a sheet, and is packed where it lies. */
#include "read/cells/symbol_grid.h"
#include "read/text/size_header.h"

enum { MAX_HEADER_LENGTH = 40 };

/* A line of only 0 and 1, or of any weights, could be a row, which takes the other steps to tell.
 */
static bool is_surely_header(struct slice line, bool has_weights)
{
    bool is_no_row = false;
    for (size_t i = 0; i < line.size; i++) {
        const char c = line.data[i];
        if (!is_digit(c) && c != ' ' && (c != '\r' || i + 1 < line.size))
            return false;
        is_no_row |= c == ' ' || (c > '1' && !has_weights);
    }
    return is_no_row;
}

/* True if `text` is an optional line of numbers and then lines of one length that it fits. Whether
 * those hold only cells shows when they are classified. */
static bool view_as_sheet(const struct source *source, struct size_header *header,
                          struct symbol_grid *sheet)
{

    struct slice text = source->document.text;
    *header = (struct size_header){0};
    struct slice rest = text;
    const struct slice first = slice_cut(&rest, '\n');
    if (first.size <= MAX_HEADER_LENGTH && is_surely_header(first, source->options->weighted) &&
        header_add_line(header, first))
        text = rest;

    return symbol_grid_view(source->context, text, sheet) &&
           header_fits(header, sheet->rows, sheet->cols);
}

struct clean_grid {
    struct size_header header;
    struct symbol_grid sheet;
};

static struct located_symbol locate(const void *origin, struct cell cell)
{
    const struct clean_grid *grid = origin;
    const char *at = grid->sheet.cells + (size_t)cell.row * grid->sheet.pitch + cell.col;
    return (struct located_symbol){{cell.row + 1 + (grid->header.at != NULL), cell.col + 1},
                                   excerpt((struct slice){at, 1})};
}

enum read_status read_clean_grid(struct source *source, struct parsed_input *parsed)
{
    /* Raw bytes are codes only if they are ASCII, and options can make a cell of a digit or a
     * space. */
    struct clean_grid grid;
    const struct read_options *options = source->options;
    if (source->symbols.settled || source->symbols.wide_count > 1 || options->numbers.are_given ||
        options->costs.count || options->start_marker.data || options->goal_marker.data ||
        !view_as_sheet(source, &grid.header, &grid.sheet))
        return READ_DECLINED;
    grid.sheet.locate = locate;
    grid.sheet.origin = &grid;
    const enum read_status status = symbol_grid_read_if_clean(source, &grid.sheet, parsed);
    if (status != READ_DONE)
        return status;
    header_interpret(&grid.header, parsed);
    if (parsed->stated.k_doubt == K_OR_COLS)
        parsed->stated.header_place =
            (struct place){1, grid.header.at - source->document.text.data + 1};
    return READ_DONE;
}
