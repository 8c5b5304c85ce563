/*
 * A table whose cells are separated numbers in any spelling, as numpy, pandas or a spreadsheet
 * saves it. One that has only single characters is left to grid text.
 */
#include "read/cells/symbol_grid.h"
#include "read/cells/table.h"
#include "read/text/named_numbers.h"
#include "wire/token.h"

enum { LEAST_LABELS = 3, MAX_HEADER_CELLS = 3, TOKEN_EFFORT = 10 };

/* What one line is made of. */
struct record {
    size_t cells;        /* 0 unless it is all cells */
    bool is_spelled_out; /* a cell has more than one character */
    bool has_number;
    bool has_high_digit;
    bool has_only_ones; /* with spaces between, they are walls and floor */
    bool counts_up;     /* 0, 1, 2 and so on */
    bool is_alphabet;   /* A, B, C and so on */
};

/* What numpy writes for these. They are broken cells, and do not make their line a title. */
static bool is_not_a_number(struct slice word)
{
    return slice_is_nocase(word, "inf") || slice_is_nocase(word, "nan");
}

/* Consumes one cell and the separator before it. TOKEN_STRING stands for what is no cell. */
static struct token take_cell(struct slice *rest)
{
    struct token token = token_take(rest);
    if (token_is_sign(token, ",;"))
        token = token_take(rest);
    const bool is_padded =
        token.text.size > 1 && token.text.data[0] == '0' && is_digit(token.text.data[1]);
    const bool stands_alone = !rest->size || strchr(" \t,;", rest->data[0]);
    if (!stands_alone || is_padded || token_is_sign(token, ",;") ||
        (token.kind == TOKEN_WORD && token.text.size > 1 && !is_not_a_number(token.text)))
        token.kind = TOKEN_STRING;
    return token;
}

/* Writes its cells at `to`, unless that is NULL. */
static struct record read_record(struct context *context, struct slice line, int32_t *to)
{
    struct record record = {
        .has_only_ones = !slice_skip_any(line, "1 ").size, .counts_up = true, .is_alphabet = true};
    for (struct token token; (token = take_cell(&line)).kind != TOKEN_END; record.cells++) {
        if (token.kind == TOKEN_STRING || !context_spend(context, TOKEN_EFFORT))
            return (struct record){0};
        const bool is_number = token.kind == TOKEN_NUMBER;
        record.is_spelled_out |= token.text.size > 1;
        record.has_number |= is_number;
        record.has_high_digit |= is_number && token.number > 1;
        record.counts_up &= is_number && token.number == (double)record.cells;
        record.is_alphabet &=
            token.text.size == 1 && (size_t)token.text.data[0] == 'A' + record.cells;
        if (to)
            *to++ = is_number             ? table_cell_of(token.number)
                    : token.text.size > 1 ? TABLE_BROKEN
                                          : TABLE_SYMBOL + (uint8_t)token.text.data[0];
    }
    return record;
}

static struct slice take_filled_line(const struct normalized_text *input, struct slice *rest)
{
    while (rest->size) {
        const struct slice line = text_take_line(input, rest);
        if (slice_skip_any(line, " \t,;").size)
            return line;
    }
    return (struct slice){0};
}

struct layout {
    const struct normalized_text *input;
    struct size_header header;
    const char *first_title;
    struct slice rows;
    struct slice footer;
    size_t row_count;
    size_t width;
    size_t skipped_cols;  /* 1 for pandas' row numbers */
    bool may_be_numbered; /* the request does not say what the numbers are */
    bool has_column_labels;
    bool is_spelled_out;
    bool needs_closer_look; /* it has more than the 0, 1 and symbols of grid text */
    bool has_only_ones;
    const char *ragged; /* the first line of another width */
};

/* The last line, or the one above a lone number, gives the width. */
static void find_width(struct layout *layout)
{
    struct slice rest = layout->rows;
    const struct slice last = text_take_last_line(layout->input, &rest);
    layout->width = read_record(layout->input->context, last, NULL).cells;
    if (layout->width == 1 && !layout->header.is_named) {
        layout->footer = slice_trim(last);
        layout->rows = rest;
        layout->width =
            read_record(layout->input->context, text_take_last_line(layout->input, &rest), NULL)
                .cells;
    }
}

/* Letters label the columns only above numbers. Above other letters they are cells. */
static bool labels_columns(const struct layout *layout, struct record record, struct slice below)
{
    if (!layout->may_be_numbered || record.cells < LEAST_LABELS || layout->width - record.cells > 1)
        return false;
    if (record.counts_up)
        return slice_trim(below).size;
    return record.is_alphabet && !layout->input->table->listed['C'] &&
           read_record(layout->input->context, take_filled_line(layout->input, &below), NULL)
               .has_number;
}

/* Consumes the titles, the header and the labels of the columns. */
static void take_top(struct layout *layout)
{
    struct slice rest = layout->rows;
    for (struct slice line;
         !layout->has_column_labels && (line = take_filled_line(layout->input, &rest)).data;
         layout->rows = rest) {
        const struct record record = read_record(layout->input->context, line, NULL);
        layout->has_column_labels = labels_columns(layout, record, rest);
        if (layout->has_column_labels)
            layout->skipped_cols = layout->width - record.cells;
        else if (record.cells == layout->width || record.cells > MAX_HEADER_CELLS)
            return;
        else if (header_add_line(&layout->header, line))
            continue;
        layout->first_title = layout->first_title ? layout->first_title : line.data;
    }
}

/* False if a line is not made of cells. */
static bool measure(struct layout *layout)
{
    layout->has_only_ones = true;
    struct slice rest = layout->rows;
    for (struct slice line; (line = take_filled_line(layout->input, &rest)).data;
         layout->row_count++) {
        const struct record record = read_record(layout->input->context, line, NULL);
        if (!record.cells)
            return false;
        layout->ragged =
            layout->ragged || record.cells == layout->width ? layout->ragged : line.data;
        layout->needs_closer_look |= record.is_spelled_out || record.has_high_digit;
        layout->is_spelled_out |= record.is_spelled_out;
        layout->has_only_ones &=
            record.has_only_ones || (!layout->row_count && slice_trim(rest).size); /* a header? */
    }
    return layout->row_count > 0;
}

static struct located_symbol locate(const void *origin, struct cell cell)
{
    const struct layout *layout = origin;
    struct slice rest = layout->rows;
    struct slice line = rest;
    for (int32_t row = 0; row <= cell.row && rest.size; row++)
        line = take_filled_line(layout->input, &rest);
    struct token token = {.text = layout->rows};
    for (size_t col = 0; line.size && col <= (size_t)cell.col + layout->skipped_cols; col++)
        token = take_cell(&line);
    struct located_symbol symbol = text_symbol(layout->input, token.text.data);
    if (token.text.size > 1)
        symbol.text = excerpt(token.text);
    return symbol;
}

static bool first_row_fits_as_header(const struct layout *layout, struct size_header *header)
{
    struct slice rest = layout->rows;
    return !header->at && !header->is_named && !layout->has_column_labels &&
           layout->width <= MAX_HEADER_CELLS &&
           header_add_line(header, take_filled_line(layout->input, &rest)) &&
           header_fits(header, (int64_t)layout->row_count - 1, (int64_t)layout->width);
}

/* A header that is as wide as the rows gives itself away by a value that they lack. */
static bool first_row_has_own_value(const struct layout *layout, const int32_t *cells)
{
    const size_t width = layout->width;

    unsigned recurring = 0;
    for (size_t at = width; at < layout->row_count * width; at++)
        for (size_t col = 0; col < width; col++)
            recurring |= (unsigned)(cells[at] == cells[col]) << col;
    return recurring != (1U << width) - 1;
}

static bool take_wide_header(const struct source *source, struct layout *layout,
                             const int32_t *cells)
{
    struct size_header header = layout->header;
    if (!first_row_fits_as_header(layout, &header))
        return false;

    const bool is_header = first_row_has_own_value(layout, cells);
    if (source->options->weighted)
        report_warning(
            &source->context->report, WARNING_ASSUMED,
            "The first line fits as a header and as a row, and was read as a %s. Give "
            "`numbers=none` if it is a row, or name its numbers, as in `numbers=rows,cols`.",
            is_header ? "header" : "row");
    if (is_header) {
        layout->header = header;
        take_filled_line(layout->input, &layout->rows);
    }
    return is_header;
}

static void warn_of_row_numbers(const struct layout *layout, const int32_t *cells, size_t rows)
{
    if (!layout->may_be_numbered || layout->skipped_cols || rows < LEAST_LABELS)
        return;
    /* R counts from 1, under a line of names. Without that line, 1, 2, 3 are likely to be costs. */
    const int32_t first = cells[0] == 1 && layout->first_title;
    for (size_t row = 0; row < rows; row++)
        if (cells[row * layout->width] != first + (int32_t)row)
            return;
    report_warning(&layout->input->context->report, WARNING_ASSUMED,
                   "The first column counts up from %d, and was read as cells. `numbers=none` "
                   "confirms this. If it numbers the rows, remove it.",
                   first);
}

static enum read_status fill(const struct source *source, struct layout *layout,
                             struct table *table)
{
    struct context *context = source->context;
    const size_t width = layout->width;
    int32_t *cells = check_maze_size(context, layout->row_count, width)
                         ? arena_take(&context->scratch, layout->row_count * width, sizeof *cells)
                         : NULL;
    if (!cells)
        return READ_FAILED;

    bool first_is_spelled_out = false;
    bool rest_is_spelled_out = false;
    struct slice rest = layout->rows;
    for (size_t row = 0; row < layout->row_count; row++) {
        const struct record record =
            read_record(context, take_filled_line(layout->input, &rest), cells + row * width);
        if (context->is_late)
            return READ_FAILED;
        if (layout->skipped_cols && cells[row * width] != (int32_t)row)
            return READ_DECLINED;
        *(row ? &rest_is_spelled_out : &first_is_spelled_out) |= record.is_spelled_out;
    }

    const bool has_header = take_wide_header(source, layout, cells);
    warn_of_row_numbers(layout, cells + has_header * width, layout->row_count - has_header);
    *table = (struct table){
        .cells = cells + has_header * width + layout->skipped_cols,
        .pitch = width,
        .rows = (int32_t)(layout->row_count - has_header),
        .cols = (int32_t)(width - layout->skipped_cols),
        .is_spelled_out = rest_is_spelled_out || (first_is_spelled_out && !has_header),
        .locate = locate,
        .origin = layout,
    };
    return READ_DONE;
}

static bool conclude(const struct source *source, const struct layout *layout,
                     const struct table *table, struct parsed_input *parsed)
{
    const struct normalized_text *input = layout->input;
    if (!header_fits(&layout->header, table->rows, table->cols))
        return header_refuse(input, &layout->header, table->rows, table->cols);
    if (layout->first_title)
        text_warn_skipped(input, layout->first_title);
    if (!table_read(source, table, parsed))
        return false;

    header_interpret(&layout->header, parsed);
    parsed->stated.time.is_set = slice_to_integer(layout->footer, &parsed->stated.time.value);
    if (layout->footer.data)
        parsed->stated.footer_place = text_place(input, layout->footer.data);
    return true;
}

static enum read_status read_layout(const struct source *source, struct layout *layout,
                                    struct parsed_input *parsed)
{
    const bool weighted = source->options->weighted;
    find_width(layout);
    if (layout->width < 2 ||
        (layout->footer.data && !slice_to_integer(layout->footer, &(int64_t){0})))
        return READ_DECLINED;
    take_top(layout);
    if (!measure(layout) || (layout->has_only_ones && !weighted))
        return READ_DECLINED;
    if (layout->ragged && layout->is_spelled_out && (weighted || slice_has(layout->rows, ','))) {
        const struct place place = text_place(layout->input, layout->ragged);
        return read_done_if(FAIL(&source->context->report, CAUSE(BAD_SHAPE, .place = place),
                                 "Line %lld does not have the %zu cells that the last row has. "
                                 "Send one table, with rows of one width.",
                                 (long long)place.line, layout->width));
    }

    const bool is_surely_table = layout->has_column_labels || weighted;
    if (layout->ragged ||
        !(is_surely_table || layout->needs_closer_look || options_list_values(source->options)))
        return READ_DECLINED;

    /* Grid text might take the spaces for floor, and then blame a header that fits the table. */
    const bool header_agrees =
        !source->symbols.settled && layout->header.at && layout->needs_closer_look &&
        header_fits(&layout->header, (int64_t)layout->row_count, (int64_t)layout->width);
    struct table table;
    const enum read_status status = fill(source, layout, &table);
    if (status != READ_DONE)
        return status;
    if (!is_surely_table && !header_agrees && !table.is_spelled_out &&
        table_is_sheet(source, &table))
        return READ_DECLINED;
    return read_done_if(conclude(source, layout, &table, parsed));
}

enum read_status read_number_table(struct source *source, struct parsed_input *parsed)
{
    const struct normalized_text *input = &source->normalized;
    const struct number_names *names = &source->options->numbers;
    struct layout layout = {
        .input = input, .rows = input->text, .may_be_numbered = !names->are_given};
    if (source->options->may_have_lost_breaks && !slice_has(input->text, '\n'))
        return READ_DECLINED;
    if (!names->are_given)
        return read_layout(source, &layout, parsed);

    struct row_likeness likeness;
    struct named_numbers numbers;
    row_likeness_find(input, input->text, &likeness);
    if (!named_numbers_find(input, names, &likeness, &numbers))
        return READ_DECLINED;
    layout.header = named_numbers_header(&numbers);
    layout.rows = numbers.data;
    const enum read_status status = read_layout(source, &layout, parsed);
    return status == READ_DONE
               ? read_done_if(named_numbers_interpret(input, names, &numbers, parsed))
               : status;
}
