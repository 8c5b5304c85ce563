/* Whether a line is a row depends on what the maze looks like. So one line that surely is a row is
 * found first, the model. The maze begins at the first line that resembles it and ends at the last.
 */
#include "codec/layout.h"

/* How many lines are looked at to choose the model, and to learn the maze's symbols. */
enum { SAMPLE_LINES = 32 };

struct census {
    size_t length; /* without the separators at its ends */
    size_t cells;
    size_t known;        /* cells that are in the set of symbols it was taken with */
    size_t fields;       /* runs of cells between separators */
    size_t known_fields; /* those that are one known cell */
    size_t markers;
    size_t strange_letters; /* those that are not in the set */
    bool has_gaps;          /* separators between cells */
    bool has_joins;         /* cells that touch */
    bool has_word;
    bool is_numeric;
};

struct model {
    const struct plain *plain;
    bool usual[CODE_COUNT]; /* the symbols that any maze may have */
    bool own[CODE_COUNT];   /* those that this one has, or could have beside them */
    bool has_floor_symbol;
    struct census row;
};

static struct census census_of(const struct plain *plain, struct slice line, const bool *symbols)
{
    line = plain_trim(plain, line);
    struct census census = {.length = line.size, .is_numeric = true};
    bool after_cell = false;
    bool after_letter = false;
    for (size_t i = 0; i < line.size; i++) {
        const char c = line.data[i];
        const bool is_cell = !legend_separates(plain->legend, c);
        const bool letter = is_letter(c) || (uint8_t)c >= CODE_OTHER;
        census.cells += is_cell;
        census.known += is_cell && symbols[(uint8_t)c];
        census.markers += plain->legend->roles[(uint8_t)c] > ROLE_FLOOR;
        census.strange_letters += letter && !symbols[(uint8_t)c];
        census.fields += is_cell && !after_cell;
        census.known_fields +=
            is_cell && !after_cell && symbols[(uint8_t)c] &&
            (i + 1 == line.size || legend_separates(plain->legend, line.data[i + 1]));
        census.has_gaps |= !is_cell;
        census.has_joins |= is_cell && after_cell;
        census.has_word |= letter && after_letter;
        census.is_numeric &= !is_cell || is_digit(c);
        after_cell = is_cell;
        after_letter = letter;
    }
    return census;
}

/* Consumes lines from the end of *rest, and returns the first that is not blank, or absent. */
static struct slice take_last_line(const struct plain *plain, struct slice *rest)
{
    while (rest->size) {
        const char *const newline = memrchr(rest->data, '\n', rest->size);
        struct slice tail = slice_skip(*rest, newline ? (size_t)(newline - rest->data) + 1 : 0);
        rest->size = newline ? (size_t)(newline - rest->data) : 0;
        const struct slice line = plain_take_line(plain, &tail);
        if (plain_trim(plain, line).size)
            return line;
    }
    return (struct slice){0};
}

static void note_symbols(struct slice line, bool *symbols)
{
    for (size_t i = 0; i < line.size; i++)
        symbols[(uint8_t)line.data[i]] = true;
}

/* The last line that is not a number, or else the last of all. */
static struct slice last_likely_row(const struct model *model, struct slice text)
{
    const struct slice last = take_last_line(model->plain, &text);
    struct slice line = last;
    for (int i = 0; i < SAMPLE_LINES && line.data; i++, line = take_last_line(model->plain, &text))
        if (!census_of(model->plain, line, model->usual).is_numeric)
            return model->plain->legend->others && i > 1 ? last : line;
    return last;
}

/* The longest of the first lines that hold only maze symbols. In a maze of digits the header is
 * such a line too, so there the model is the last one, unless that is a lone number below it. */
static struct slice choose_model_row(const struct model *model, struct slice text)
{
    struct slice longest = {0};
    struct slice digits = {0};
    size_t most_cells = 0;
    size_t digit_cells = 0;
    size_t line_number = 0;
    int candidates = 0;
    for (struct slice rest = text; rest.size && candidates < SAMPLE_LINES;) {
        const struct slice line = plain_take_line(model->plain, &rest);
        const struct census census = census_of(model->plain, line, model->usual);
        line_number += census.cells > 0;
        if (!census.cells || census.known < census.cells)
            continue;
        candidates++;
        if (!census.is_numeric && census.cells > most_cells) {
            longest = line;
            most_cells = census.cells;
        } else if (census.is_numeric && (line_number <= 2 || census.cells >= digit_cells)) {
            digits = line;
            digit_cells = census.cells;
        }
    }
    if (longest.data && (candidates < SAMPLE_LINES || most_cells >= digit_cells || most_cells > 2))
        return longest;
    return digits.data ? digits : last_likely_row(model, text);
}

static void learn_symbols(struct model *model, struct slice model_row, const char *end)
{
    const struct legend *legend = model->plain->legend;
    bool seen[CODE_COUNT] = {0};
    note_symbols(model_row, seen);
    struct slice rest = {model_row.data, (size_t)(end - model_row.data)};
    for (int i = 0; i < SAMPLE_LINES && rest.size; i++) {
        const struct slice line = plain_take_line(model->plain, &rest);
        const struct census census = census_of(model->plain, line, model->usual);
        if (!census.is_numeric || (model->row.is_numeric && census.cells == model->row.cells))
            note_symbols(line, seen);
    }

    bool has_role[ROLE_GOAL + 1] = {0};
    for (int code = 0; code < CODE_COUNT; code++)
        has_role[usual_role((uint8_t)code)] |= seen[code] && code != ' ';
    for (int code = 0; code < CODE_COUNT; code++) {
        const enum role role = usual_role((uint8_t)code);
        model->own[code] = legend->roles[code] || (seen[code] && (role || legend->others)) ||
                           (role && !has_role[role]);
    }
    model->has_floor_symbol = has_role[ROLE_FLOOR];
}

/* The model of a maze of digits may be its solid last row, with all the floor above it. */
static bool has_row_with_zero(const struct model *model, struct slice text)
{
    while (text.size) {
        const struct slice line = plain_take_line(model->plain, &text);
        if (!slice_has(line, '0'))
            continue;
        const struct census census = census_of(model->plain, line, model->usual);
        if (census.cells == model->row.cells && census.known == census.cells &&
            census.has_gaps == model->row.has_gaps)
            return true;
    }
    return false;
}

/* False if all lines are blank. */
static bool find_model(const struct plain *plain, struct slice text, struct model *model)
{
    *model = (struct model){.plain = plain};
    for (int code = 0; code < CODE_COUNT; code++)
        model->usual[code] = plain->legend->roles[code] || usual_role((uint8_t)code);
    if (plain->legend->others)
        note_symbols(last_likely_row(model, text), model->usual);

    const struct slice row = choose_model_row(model, text);
    if (!row.data)
        return false;
    model->row = census_of(plain, row, model->usual);
    learn_symbols(model, row, text.data + text.size);
    if (model->row.is_numeric && !model->has_floor_symbol)
        model->has_floor_symbol = has_row_with_zero(model, text);
    for (size_t i = 0; i < row.size; i++)
        model->own[(uint8_t)row.data[i]] = true;
    return true;
}

static bool is_as_wide(const struct model *model, const struct census *line)
{
    const struct census *row = &model->row;
    if (line->length == row->length && !model->has_floor_symbol &&
        (!line->is_numeric || line->known == line->cells))
        return true;
    return line->cells == row->cells && (!line->is_numeric || (line->has_gaps == row->has_gaps &&
                                                               line->has_joins == row->has_joins));
}

static bool resembles_row(const struct model *model, struct slice line)
{
    const struct census own = census_of(model->plain, line, model->own);
    const bool as_wide =
        is_as_wide(model, &own) || (!own.is_numeric && own.length == model->row.length);
    /* Too many fields for a header or a title, and at most one of them is no cell. */
    if (own.fields > 3 && own.fields == model->row.cells &&
        (own.known_fields + 1 >= own.fields || (own.is_numeric && as_wide)))
        return true;
    if (own.is_numeric) {
        const bool padded = own.has_joins && slice_starts(plain_trim(model->plain, line), "0");
        const bool has_blank_floor = model->row.is_numeric && !model->has_floor_symbol &&
                                     own.known == own.cells && !slice_has(line, '0');
        return has_blank_floor || (2 * own.known > own.cells && (as_wide || padded));
    }
    if (own.known == own.cells)
        return true;
    /* In "Sample 1", S, a and e are letters of a word, not markers. */
    if (own.has_word && own.strange_letters > 1 && 2 * (own.known - own.markers) <= own.cells &&
        census_of(model->plain, line, model->usual).known < own.cells)
        return false;
    if (!as_wide)
        return 4 * own.known >= 3 * own.cells && !own.has_word;
    const size_t usual = census_of(model->plain, line, model->usual).known;
    return 2 * own.known > own.cells || (!own.has_word && 2 * usual >= own.cells && own.known) ||
           usual == own.cells;
}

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
        if (resembles_row(model, line) && !is_header_anyway(model, line, rest))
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
    struct slice line = take_last_line(plain, &rest);
    for (; rest.size && line.data && !resembles_row(model, line);
         line = take_last_line(plain, &rest)) {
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
    if (!find_model(plain, text, &model))
        return FAIL(&plain->work->report, CAUSE(BAD_SHAPE), "The input holds no rows of a maze.");
    return read_top(&model, &text, layout) && read_bottom(&model, hints, text, layout) &&
           work_in_time(plain->work);
}
