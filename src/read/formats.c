#include "read/source.h"
#include "read/text/layers.h"
#include "read/text/literal_readings.h"

static bool view_text(struct source *source)
{
    literal_wall_find(source->context, source->document.text, &source->symbols);
    return normalize_text(source->context, &source->symbols, source->document.text,
                          &source->normalized);
}

static bool view_drawing(struct source *source)
{
    return source->symbols.settled || source->options->numbers.count ||
           drawing_find(&source->normalized, &source->drawing);
}

static bool view_layout(struct source *source)
{
    const struct normalized_text *input = &source->normalized;
    source->layout = layout_find(input, (struct size_header){0}, input->text);
    if (symbol_table_settle_plus(&source->symbols, source->layout.rows))
        source->layout = layout_find(input, (struct size_header){0}, input->text);
    return true;
}

enum { SIGNED_FORMATS = 7 };

/* In the order in which they are asked. The first have a signature, and the last takes all. */
static const struct format {
    view_maker *view; /* that it needs beside those of the rows above, or NULL */
    format_test *recognise;
    format_reader *read;
} formats[] = {
    {NULL, is_png, read_png},
    {NULL, is_jpeg, read_jpeg},
    {NULL, is_gif, read_gif},
    {NULL, is_webp, read_webp},
    {NULL, is_bmp, read_bmp},
    {NULL, is_netpbm, read_netpbm},
    {NULL, is_unread, refuse_unread},
    {view_array, is_room_matrix, read_room_matrix},
    {NULL, is_array, read_array},
    {view_clean_grid, is_clean_grid, read_clean_grid},
    {view_text, is_listed, read_listed},
    {NULL, is_movingai_map, read_movingai_map},
    {NULL, is_room_list, read_room_list},
    {NULL, is_map_description, refuse_map_description},
    {view_drawing, is_line_drawing, read_line_drawing},
    {view_layout, is_point_list, read_points},
    {NULL, NULL, read_grid},
};

bool read_has_signature(struct slice bytes)
{
    struct source source;
    source.document.text = bytes;
    for (size_t i = 0; i < SIGNED_FORMATS; i++)
        if (formats[i].recognise(&source))
            return true;
    return false;
}

/* So that neither is ignored by a format that is known by its looks. */
static bool check_takes_options(struct report *report, const struct read_options *options,
                                format_reader *read)
{
    if (options->listed && read != read_listed)
        return FAIL(report, CAUSE(BAD_OPTION, .option = "listed"),
                    "listed applies to a text of whole numbers. Leave it out.");
    return !options->has_sides || read == read_grid || read == read_array ||
           FAIL(report, CAUSE(BAD_OPTION, .option = "sides"),
                "sides applies to rows of numbers. Leave it out.");
}

bool read_document_without(format_reader *left_out, struct context *context,
                           const struct read_options *options, struct document document,
                           struct parsed_input *parsed)
{
    struct source source = {.context = context, .options = options, .document = document};
    *parsed = (struct parsed_input){0};
    if (!symbol_table_init(context, options, &source.symbols))
        return false;
    for (const struct format *format = formats;; format++) {
        if ((format->view && !format->view(&source)) ||
            !context_spend(context, document.text.size / 16))
            return false;
        if (format->read != left_out && (!format->recognise || format->recognise(&source)))
            return check_takes_options(&context->report, options, format->read) &&
                   format->read(&source, parsed) && !context->is_late &&
                   (!parsed->maze || layers_check_height(context, options, parsed));
    }
}

bool read_document(struct context *context, const struct read_options *options,
                   struct document document, struct parsed_input *parsed)
{
    return read_document_without(NULL, context, options, document, parsed);
}
