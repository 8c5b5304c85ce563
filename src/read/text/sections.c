/* The maze begins at the first line that resembles a row, and ends at the last. */
#include "read/text/sections.h"

#include "read/text/line_labels.h"

static bool more_numbers(const struct plain *plain, const char *at)
{
    const struct place place = plain_place(plain, at);
    return FAIL(&plain->work->report, CAUSE(BAD_SHAPE, .place = place),
                "Line %lld holds numbers that are neither a header nor a row. If they are "
                "coordinates, their order and base vary by judge: remove them, and give "
                "start=row,col and goal=row,col, counted from 0.",
                (long long)place.line);
}

/* For a line that resembles a row. Where 1 is the wall and the floor is blank, any short line of
 * ones does, so there it is a header if it counts the lines below it. */
static bool is_header_anyway(const struct model *model, struct slice line, struct slice below)
{
    struct header header = {0};
    if (!header_add_line(&header, line) || header.overfull)
        return false;
    if (header.n.is_stated || header.k.is_stated)
        return true;
    if (!model->row.is_numeric || model->has_floor_symbol || header_rows(&header) < 2)
        return false;
    int64_t lines = 0;
    while (below.size)
        lines += plain_trim(model->plain, plain_take_line(model->plain, &below)).size > 0;
    return lines == header_rows(&header);
}

/* Consumes what is above the first row. */
static bool read_top(const struct model *model, struct slice *text, struct layout *layout)
{
    const struct plain *plain = model->plain;
    const char *first_prose = NULL;
    layout->above = slice_head(*text, 0);
    for (struct slice rest = *text; rest.size; *text = rest) {
        const struct slice line = plain_take_line(plain, &rest);
        const struct slice trimmed = plain_trim(plain, line);
        if (!trimmed.size) {
            layout->above.size = (size_t)(rest.data - layout->above.data);
            continue;
        }
        if (model_resembles(model, line) && !is_header_anyway(model, line, rest))
            break;
        if (header_add_line(&layout->header, line)) {
            if (layout->header.overfull)
                return more_numbers(plain, trimmed.data);
        } else if (layout->header.at &&
                   census_of(plain, line, model->own).cells == model->row.cells) {
            break; /* between a header and its maze, even an odd line is a row */
        } else if (!first_prose) {
            first_prose = trimmed.data;
        }
        layout->above = slice_head(rest, 0);
    }
    if (first_prose)
        plain_warn_skipped(plain, first_prose);
    return true;
}

/* Takes `line`, the only one below the maze, as the time if it can be that. */
static bool take_time(const struct model *model, const struct hints *hints, struct slice line,
                      struct layout *layout)
{
    /* Without a header, "110" below a maze of digits is as likely a row that lost a cell. */
    const struct census census = census_of(model->plain, line, model->own);
    const bool may_be_row =
        model->row.is_numeric && census.known == census.cells && !layout->header.at;
    layout->time.is_stated = !hints->for_solve && layout->header.count < 3 && !may_be_row &&
                             slice_to_integer(plain_trim(model->plain, line), &layout->time.value);
    return layout->time.is_stated;
}

static bool read_bottom(const struct model *model, const struct hints *hints, struct slice text,
                        struct layout *layout)
{
    const struct plain *plain = model->plain;
    const char *end = text.data + text.size;
    struct slice first_below = {0};
    size_t lines_below = 0;
    struct slice rest = text;
    struct slice line = plain_take_last_line(plain, &rest);
    for (; rest.size && line.data && !model_resembles(model, line);
         line = plain_take_last_line(plain, &rest)) {
        first_below = line;
        end = line.data;
        lines_below++;
    }
    const char *const rows_end = line.data ? line.data + line.size : text.data;
    layout->rows = (struct slice){text.data, (size_t)(rows_end - text.data)};
    layout->below = slice_skip((struct slice){rows_end, (size_t)(end - rows_end)}, 1);
    if (!lines_below || (lines_below == 1 && take_time(model, hints, first_below, layout)))
        return true;

    const char *const at = plain_trim(plain, first_below).data;
    const struct census census = census_of(plain, first_below, model->own);
    if (model->row.is_numeric && census.known == census.cells && lines_below == 1 &&
        header_rows(&layout->header) < 0) {
        layout->rows.size = (size_t)(first_below.data + first_below.size - text.data);
        return true; /* so that it is refused as a row of the wrong width */
    }
    if (header_add_line(&(struct header){0}, first_below))
        return more_numbers(plain, at);
    const struct place place = plain_place(plain, at);
    return FAIL(&plain->work->report, CAUSE(BAD_SHAPE, .place = place),
                "Line %lld, \"%s\", is not a row of the maze above it. Send one maze, with nothing "
                "below it.",
                (long long)place.line, plain_rest_of_line(plain, at).text);
}

bool layout_find(const struct plain *plain, const struct hints *hints, struct slice text,
                 struct layout *layout)
{
    struct model model;
    if (!model_find(plain, text, &model))
        return FAIL(&plain->work->report, CAUSE(BAD_SHAPE), "The input holds no rows of a maze.");
    return read_top(&model, &text, layout) && read_bottom(&model, hints, text, layout) &&
           work_in_time(plain->work);
}
