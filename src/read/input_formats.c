#include "read/input_formats.h"

/* In the order in which they are tried. The last declines nothing. */
static const struct input_format {
    format_reader *read;
    bool needs_normalized_text;
} input_formats[] = {
    {read_json_array, false},  {read_clean_grid, false}, {read_points, true},
    {read_movingai_map, true}, {read_grid_text, true},
};

bool input_parse_without(format_reader *left_out, struct context *context,
                         const struct read_options *options, struct document document,
                         struct parsed_input *parsed)
{
    struct source source = {.context = context, .options = options, .document = document};
    if (!symbol_table_init(context, options, &source.symbols))
        return false;

    enum read_status status = READ_DECLINED;
    for (const struct input_format *format = input_formats; status == READ_DECLINED; format++) {
        if (format->needs_normalized_text && !source.normalized.context &&
            !normalize_text(context, &source.symbols, document.text, &source.normalized))
            return false;
        *parsed = (struct parsed_input){0};
        if (format->read != left_out)
            status = format->read(&source, parsed);
    }
    return status == READ_DONE;
}

bool input_parse(struct context *context, const struct read_options *options,
                 struct document document, struct parsed_input *parsed)
{
    return input_parse_without(NULL, context, options, document, parsed);
}
