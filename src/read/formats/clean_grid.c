/* The fast path: a clean file already is a rectangle of codes, and is packed where it lies. */
#include "read/cells/roles.h"
#include "read/source.h"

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

/* True if `text` is lines of one length, with one kind of line end. */
static bool view_lines(struct context *context, struct slice text, struct symbol_grid *grid)
{
    struct slice rest = text;
    const struct slice line = slice_cut(&rest, '\n');
    if (line.size == 0 || line.size == text.size || line.size > MAX_CELLS + 1 ||
        slice_has(line, ' ') || !context_spend(context, line.size / 16))
        return false;
    const bool crlf = line.data[line.size - 1] == '\r';
    const size_t pitch = line.size + 1;
    const size_t cols = line.size - crlf;

    /* The last row may lack its line end, or have empty lines after it. */
    const size_t size = slice_drop_any(text, "\r\n").size;
    const size_t rows = size / pitch + 1;
    if (cols == 0 || size % pitch != cols || cols > MAX_CELLS / rows)
        return false;
    for (size_t end = pitch; end < size; end += pitch)
        if (!context_spend(context, 2) || text.data[end - 1] != '\n' ||
            (crlf && text.data[end - 2] != '\r'))
            return false;
    *grid = (struct symbol_grid){.cells = text.data,
                                 .end = text.data + text.size,
                                 .pitch = pitch,
                                 .rows = (int32_t)rows,
                                 .cols = (int32_t)cols};

    /* Two short lines of digits may as well be a count and a time. */
    return rows > 2 || cols > MAX_HEADER_LENGTH;
}

static struct located_symbol locate(const void *origin, struct cell cell)
{
    const struct source *source = origin;
    const char *at = (const char *)symbol_grid_row(&source->clean.grid, cell.row) + cell.col;
    return (struct located_symbol){{cell.row + 1 + (source->clean_header.at != NULL), cell.col + 1},
                                   excerpt((struct slice){at, 1})};
}

bool view_clean_grid(struct source *source)
{
    /* Raw bytes are codes only if they are ASCII, and options can make a cell of a digit or a
     * space. */
    const struct read_options *options = source->options;
    if (source->symbols.settled || source->symbols.wide_count > 1 ||
        source->symbols.lists_long_numbers || options->numbers.are_given || options->costs.count ||
        options->lists[LIST_START].data || options->lists[LIST_GOAL].data ||
        options->feature_list_count || options->keeps_source_layout || options->listed ||
        options->outside != OUTSIDE_AS_SEEN)
        return true;

    struct slice text = source->document.text;
    struct slice rest = text;
    const struct slice first = slice_cut(&rest, '\n');
    if (first.size <= MAX_HEADER_LENGTH && is_surely_header(first, options->weighted) &&
        header_add_line(&source->clean_header, first))
        text = rest;
    struct symbol_grid *grid = &source->clean.grid;
    if (!view_lines(source->context, text, grid) ||
        !header_fits(&source->clean_header, grid->rows, grid->cols))
        return true;
    grid->locate = locate;
    grid->origin = source;
    return symbol_grid_pack(source->context, &source->symbols, &source->clean);
}

bool is_clean_grid(const struct source *source)
{
    const uint8_t *roles = source->clean.roles;
    return source->clean.is_whole && !roles[' '] && !roles[CODE_BLOCK] && !roles[CODE_BARRED] &&
           !roles[CODE_HEAVY] && !(source->options->weighted && roles['.']);
}

bool read_clean_grid(struct source *source, struct parsed_input *parsed)
{
    const struct size_header *header = &source->clean_header;
    header_state(header, &source->clean.maze->grid, &parsed->stated);
    if (header->at)
        parsed->stated.header_place =
            (struct place){1, header->at - source->document.text.data + 1};
    return has_many_markers(&source->clean)
               ? roles_read(source->context, &source->symbols, &source->clean.grid, parsed)
               : roles_conclude(source->context, &source->symbols, &source->clean, parsed);
}
