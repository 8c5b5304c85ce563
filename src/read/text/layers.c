#include "read/text/layers.h"

int64_t layers_stated(const struct read_options *options, const struct optional_int *named)
{
    const struct optional_int layers =
        options->layers.is_set ? options->layers : named[NUMBER_LAYERS];
    return layers.is_set ? layers.value : 1;
}

bool layers_check_height(struct context *context, const struct read_options *options,
                         struct parsed_input *parsed)
{
    const int64_t layers = layers_stated(options, parsed->stated.named);
    const int32_t rows = parsed->maze->grid.rows;
    parsed->layers = 1;
    if (parsed->maze->unit != UNIT_CELL)
        return true;
    if (layers < 1 || rows % layers)
        return FAIL(&context->report,
                    CAUSE(BAD_SHAPE, .option = options->layers.is_set ? "layers" : "numbers"),
                    "The maze has %d rows, which are not %lld layers of one height. Look for "
                    "missing rows, or correct the count of layers.",
                    rows, (long long)layers);
    parsed->layers = (int32_t)layers;
    return true;
}

bool layers_check_gaps(const struct normalized_text *input, struct slice rows, size_t least_row,
                       int64_t height)
{
    for (int64_t count = 0; rows.size;) {
        const struct slice line = text_take_line(input, &rows);
        const bool is_empty = parts_layers(input, line, least_row);
        count += !is_empty;
        if (!is_empty || count % height == 0)
            continue;
        const struct place place = text_place(input, line.data);
        return FAIL(
            &input->context->report, CAUSE(BAD_SHAPE, .place = place),
            "Line %lld is empty, but lies within a layer, as each would have %lld rows. Give "
            "all layers one height, or correct their count.",
            (long long)place.line, (long long)height);
    }
    return true;
}

static int64_t count_gaps(const struct normalized_text *input, struct slice lines, size_t least_row)
{
    int64_t count = 0;
    while (lines.size)
        count += parts_layers(input, text_take_line(input, &lines), least_row);
    return count;
}

void layers_warn_of_margins(const struct normalized_text *input, struct slice above,
                            struct slice below, size_t least_row, int64_t layers)
{
    if (count_gaps(input, above, least_row) + count_gaps(input, below, least_row) >= layers)
        report_warning(&input->context->report, WARNING_ASSUMED,
                       "The empty lines round the maze were not read as rows. If they are floor, "
                       "write out their spaces. Removing them confirms this reading.");
}

void layers_note_readings(struct report *report, const struct size_header *header, int64_t rows,
                          int64_t cols)
{
    static const struct {
        const char *names;
        int layers, rows, cols;
    } orders[] = {{"layers,rows,cols", 0, 1, 2},
                  {"rows,cols,layers", 2, 0, 1},
                  {"cols,rows,layers", 2, 1, 0}};
    const int64_t *numbers = header->numbers;
    for (size_t i = 0; header->count == 3 && i < COUNT_OF(orders); i++) {
        const int64_t layers = numbers[orders[i].layers];
        if (layers > 1 && rows % layers == 0 && numbers[orders[i].rows] == rows / layers &&
            numbers[orders[i].cols] == cols)
            report_reading(report, GUESS(OFFER), "`numbers=%s`", orders[i].names);
    }
}
