#include "read/formats/points.h"
#include "read/source.h"

/* In the order in which they are tried. The last declines nothing. */
static const struct input_format {
    bool (*has_signature)(struct slice bytes); /* NULL for the kinds of text */
    format_reader *read;
    bool needs_normalized_text;
} input_formats[] = {
    /* clang-format off */
    {NULL, read_json_array, false},
    {is_png, read_png, false},
    {is_jpeg, read_jpeg, false},
    {is_netpbm, read_netpbm, false},
    {is_unread, refuse_unread, false},
    {NULL, read_clean_grid, false},
    {NULL, read_points, true},
    {NULL, read_movingai_map, true},
    {NULL, read_line_drawing, true},
    {NULL, read_number_table, true},
    {NULL, read_grid_text, true},
    /* clang-format on */
};

bool input_has_signature(struct slice bytes)
{
    for (size_t i = 0; i < COUNT_OF(input_formats); i++)
        if (input_formats[i].has_signature && input_formats[i].has_signature(bytes))
            return true;
    return false;
}

bool input_parse_without(format_reader *left_out, struct context *context,
                         const struct read_options *options, struct document document,
                         struct parsed_input *parsed)
{
    struct source source = {.context = context, .options = options, .document = document};
    if (!symbol_table_init(context, options, &source.symbols))
        return false;

    enum read_status status = READ_DECLINED;
    for (const struct input_format *format = input_formats; status == READ_DECLINED; format++) {
        if (format->has_signature && !format->has_signature(document.text))
            continue;
        if (format->needs_normalized_text && !source.normalized.context &&
            !normalize_text(context, &source.symbols, document.text, &source.normalized))
            return false;
        *parsed = (struct parsed_input){0};
        if (format->read != left_out)
            status = format->read(&source, parsed);
        if (context->is_late)
            return false;
    }
    return status == READ_DONE;
}

/* Reads the input as if each "+" in floor were a space. */
static bool parse_with_spaces(struct context *context, struct read_options options,
                              struct document document, struct parsed_input *parsed)
{
    char *const floor = arena_take(&context->arena, options.floor.size, 1);
    if (!floor)
        return false;
    for (size_t i = 0; i < options.floor.size; i++)
        floor[i] = (char)(options.floor.data[i] == '+' ? ' ' : options.floor.data[i]);
    options.floor.data = floor;
    return input_parse_without(NULL, context, &options, document, parsed);
}

bool input_parse(struct context *context, const struct read_options *options,
                 struct document document, struct parsed_input *parsed)
{
    const bool is_read = input_parse_without(NULL, context, options, document, parsed);
    if (!options->plus_may_be_space || !slice_has(options->floor, '+') ||
        (is_read && parsed->has_plus) || context->arena.account->refusal)
        return is_read;

    /* Only the whole reading tells whether a cell is a plus. If one is, the first way was right. */

    report_clear(&context->report);
    if (parse_with_spaces(context, *options, document, parsed) && !parsed->has_plus)
        return true;
    report_clear(&context->report);
    return !context->arena.account->refusal &&
           input_parse_without(NULL, context, options, document, parsed);
}

bool input_holds_points(struct context *context, struct slice text)
{
    const struct read_options options = {.accepts_points = true, .time = {true, -1}};
    const struct report before = context->report;
    struct source source = {.context = context, .options = &options};
    struct parsed_input parsed = {0};
    const bool holds_points = symbol_table_init(context, &options, &source.symbols) &&
                              normalize_text(context, &source.symbols, text, &source.normalized) &&
                              read_points(&source, &parsed) == READ_DONE;
    context->report = before;
    return holds_points && !points_are_binary(&parsed.points);
}
