/* The maze begins at the first line that resembles a row, and ends at the last. */
#include "read/text/sections.h"

#include "read/text/line_labels.h"

static bool more_numbers(const struct normalized_text *input, const char *at)
{
    const struct place place = text_place(input, at);
    return FAIL(&input->context->report, CAUSE(BAD_SHAPE, .place = place),
                "Line %lld holds numbers that are neither a header nor a row. If they are "
                "coordinates, their order and base vary by judge: remove them, and give "
                "start=row,col and goal=row,col, counted from 0.",
                (long long)place.line);
}

/* For a line that resembles a row. Where 1 is the wall and the floor is blank, any short line of
 * ones does, so there it is a header if it counts the lines below it. */
static bool is_header_anyway(const struct model *model, struct slice line, struct slice below)
{
    struct size_header header = {0};
    if (!header_add_line(&header, line) || header.overfull)
        return false;
    if (header.n.is_set || header.k.is_set)
        return true;
    if (!model->row.is_numeric || model->has_floor_symbol || header_rows(&header) < 2)
        return false;
    int64_t lines = 0;
    while (below.size)
        lines += text_trim(model->input, text_take_line(model->input, &below)).size > 0;
    return lines == header_rows(&header);
}

/* Consumes what is above the first row. */
static bool read_top(const struct model *model, struct slice *text, struct sections *sections)
{
    const struct normalized_text *input = model->input;
    const char *first_prose = NULL;
    sections->above = slice_head(*text, 0);
    for (struct slice rest = *text; rest.size; *text = rest) {
        const struct slice line = text_take_line(input, &rest);
        const struct slice trimmed = text_trim(input, line);
        if (!trimmed.size) {
            sections->above.size = (size_t)(rest.data - sections->above.data);
            continue;
        }
        if (model_resembles(model, line) && !is_header_anyway(model, line, rest))
            break;
        if (header_add_line(&sections->header, line)) {
            if (sections->header.overfull)
                return more_numbers(input, trimmed.data);
        } else if (sections->header.at &&
                   census_of(input, line, model->own).cells == model->row.cells) {
            break; /* between a header and its maze, even an odd line is a row */
        } else if (!first_prose) {
            first_prose = trimmed.data;
        }
        sections->above = slice_head(rest, 0);
    }
    if (first_prose)
        text_warn_skipped(input, first_prose);
    return true;
}

/* Takes `line`, the only one below the maze, as the time if it can be that. */
static bool take_time(const struct model *model, const struct read_options *options,
                      struct slice line, struct sections *sections)
{
    /* Without a header, "110" below a maze of digits is as likely a row that lost a cell. */
    const struct census census = census_of(model->input, line, model->own);
    const bool may_be_row =
        model->row.is_numeric && census.known == census.cells && !sections->header.at;
    sections->time.is_set = !options->for_solve && sections->header.count < 3 && !may_be_row &&
                            slice_to_integer(text_trim(model->input, line), &sections->time.value);
    return sections->time.is_set;
}

static bool read_bottom(const struct model *model, const struct read_options *options,
                        struct slice text, struct sections *sections)
{
    const struct normalized_text *input = model->input;
    const char *end = text.data + text.size;
    struct slice first_below = {0};
    size_t lines_below = 0;
    struct slice rest = text;
    struct slice line = text_take_last_line(input, &rest);
    for (; rest.size && line.data && !model_resembles(model, line);
         line = text_take_last_line(input, &rest)) {
        first_below = line;
        end = line.data;
        lines_below++;
    }
    const char *const rows_end = line.data ? line.data + line.size : text.data;
    sections->rows = (struct slice){text.data, (size_t)(rows_end - text.data)};
    sections->below = slice_skip((struct slice){rows_end, (size_t)(end - rows_end)}, 1);
    if (!lines_below || (lines_below == 1 && take_time(model, options, first_below, sections)))
        return true;

    const char *const at = text_trim(input, first_below).data;
    const struct census census = census_of(input, first_below, model->own);
    if (model->row.is_numeric && census.known == census.cells && lines_below == 1 &&
        header_rows(&sections->header) < 0) {
        sections->rows.size = (size_t)(first_below.data + first_below.size - text.data);
        return true; /* so that it is refused as a row of the wrong width */
    }
    if (header_add_line(&(struct size_header){0}, first_below))
        return more_numbers(input, at);
    const struct place place = text_place(input, at);
    return FAIL(&input->context->report, CAUSE(BAD_SHAPE, .place = place),
                "Line %lld, \"%s\", is not a row of the maze above it. Send one maze, with nothing "
                "below it.",
                (long long)place.line, text_rest_of_line(input, at).text);
}

bool sections_find(const struct normalized_text *input, const struct read_options *options,
                   struct slice text, struct sections *sections)
{
    struct model model;
    if (!model_find(input, text, &model))
        return FAIL(&input->context->report, CAUSE(BAD_SHAPE),
                    "The input holds no rows of a maze.");
    return read_top(&model, &text, sections) && read_bottom(&model, options, text, sections) &&
           context_in_time(input->context);
}
