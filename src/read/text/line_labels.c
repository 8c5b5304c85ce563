#include "read/text/line_labels.h"

/* How many lines are looked at to choose the model, and to learn the maze's symbols. */
enum { SAMPLE_LINES = 32 };

struct census census_of(const struct normalized_text *input, struct slice line, const bool *symbols)
{
    line = text_trim(input, line);
    struct census census = {.length = line.size, .is_numeric = true};
    bool after_cell = false;
    bool after_letter = false;
    for (size_t i = 0; i < line.size; i++) {
        const char c = line.data[i];
        const bool is_cell = !is_separator(input->table, c);
        const bool letter = is_letter(c) || (uint8_t)c >= CODE_OTHER;
        census.cells += is_cell;
        census.known += is_cell && symbols[(uint8_t)c];
        census.markers += input->table->roles[(uint8_t)c] > ROLE_FLOOR;
        census.strange_letters += letter && !symbols[(uint8_t)c];
        census.fields += is_cell && !after_cell;
        census.known_fields += is_cell && !after_cell && symbols[(uint8_t)c] &&
                               (i + 1 == line.size || is_separator(input->table, line.data[i + 1]));
        census.has_gaps |= !is_cell;
        census.has_joins |= is_cell && after_cell;
        census.has_word |= letter && after_letter;
        census.is_numeric &= !is_cell || is_digit(c);
        after_cell = is_cell;
        after_letter = letter;
    }
    return census;
}

static void note_symbols(struct slice line, bool *symbols)
{
    for (size_t i = 0; i < line.size; i++)
        symbols[(uint8_t)line.data[i]] = true;
}

/* The last line that is not a number, or else the last of all. */
static struct slice last_likely_row(const struct model *model, struct slice text)
{
    const struct slice last = text_take_last_line(model->input, &text);
    struct slice line = last;
    for (int i = 0; i < SAMPLE_LINES && line.data;
         i++, line = text_take_last_line(model->input, &text))
        if (!census_of(model->input, line, model->usual).is_numeric)
            return model->input->table->others && i > 1 ? last : line;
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
        const struct slice line = text_take_line(model->input, &rest);
        const struct census census = census_of(model->input, line, model->usual);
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
    const struct symbol_table *table = model->input->table;
    bool seen[CODE_COUNT] = {0};
    note_symbols(model_row, seen);
    struct slice rest = {model_row.data, (size_t)(end - model_row.data)};
    for (int i = 0; i < SAMPLE_LINES && rest.size; i++) {
        const struct slice line = text_take_line(model->input, &rest);
        const struct census census = census_of(model->input, line, model->usual);
        if (!census.is_numeric || (model->row.is_numeric && census.cells == model->row.cells))
            note_symbols(line, seen);
    }

    bool has_role[ROLE_GOAL + 1] = {0};
    for (int code = 0; code < CODE_COUNT; code++)
        has_role[usual_role((uint8_t)code)] |= seen[code] && code != ' ';
    for (int code = 0; code < CODE_COUNT; code++) {
        const enum role role = usual_role((uint8_t)code);
        model->own[code] = table->roles[code] || (seen[code] && (role || table->others)) ||
                           (role && !has_role[role]);
    }
    model->has_floor_symbol = has_role[ROLE_FLOOR];
}

/* The model of a maze of digits may be its solid last row, with all the floor above it. */
static bool has_row_with_zero(const struct model *model, struct slice text)
{
    while (text.size) {
        const struct slice line = text_take_line(model->input, &text);
        if (!slice_has(line, '0'))
            continue;
        const struct census census = census_of(model->input, line, model->usual);
        if (census.cells == model->row.cells && census.known == census.cells &&
            census.has_gaps == model->row.has_gaps)
            return true;
    }
    return false;
}

bool model_find(const struct normalized_text *input, struct slice text, struct model *model)
{
    *model = (struct model){.input = input};
    for (int code = 0; code < CODE_COUNT; code++)
        model->usual[code] = input->table->roles[code] || usual_role((uint8_t)code);
    if (input->table->others)
        note_symbols(last_likely_row(model, text), model->usual);

    const struct slice row = choose_model_row(model, text);
    if (!row.data)
        return false;
    model->row = census_of(input, row, model->usual);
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

bool model_resembles(const struct model *model, struct slice line)
{
    const struct census own = census_of(model->input, line, model->own);
    const bool as_wide =
        is_as_wide(model, &own) || (!own.is_numeric && own.length == model->row.length);
    /* Too many fields for a header or a title, and at most one of them is no cell. */
    if (own.fields > 3 && own.fields == model->row.cells &&
        (own.known_fields + 1 >= own.fields || (own.is_numeric && as_wide)))
        return true;
    if (own.is_numeric) {
        const bool padded = own.has_joins && slice_starts(text_trim(model->input, line), "0");
        const bool has_blank_floor = model->row.is_numeric && !model->has_floor_symbol &&
                                     own.known == own.cells && !slice_has(line, '0');
        return has_blank_floor || (2 * own.known > own.cells && (as_wide || padded));
    }
    if (own.known == own.cells)
        return true;
    /* In "Sample 1", S, a and e are letters of a word, not markers. */
    if (own.has_word && own.strange_letters > 1 && 2 * (own.known - own.markers) <= own.cells &&
        census_of(model->input, line, model->usual).known < own.cells)
        return false;
    if (!as_wide)
        return 4 * own.known >= 3 * own.cells && !own.has_word;
    const size_t usual = census_of(model->input, line, model->usual).known;
    return 2 * own.known > own.cells || (!own.has_word && 2 * usual >= own.cells && own.known) ||
           usual == own.cells;
}
