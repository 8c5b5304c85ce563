#include "read/text/table_width.h"

#include "read/text/record.h"
#include "wire/token.h"

enum { SAMPLE_LINES = 32 };

/* The last lines of the text, from the bottom up. */
struct sample {
    int count;
    struct slice lines[SAMPLE_LINES];
    struct record records[SAMPLE_LINES]; /* without fields for a line that is no record */
    int top;                             /* the uppermost record */
    size_t width;                        /* of most records */
    int rows;                            /* of that width */
};

static void take_sample(const struct normalized_text *input, struct slice text, size_t least_fields,
                        struct sample *sample)
{
    *sample = (struct sample){0};
    for (struct slice line;
         sample->count < SAMPLE_LINES && (line = text_take_last_line(input, &text)).data;
         sample->count++) {
        const struct record record = record_of(input, line);
        sample->lines[sample->count] = text_trim(input, line);
        if (record.fields >= least_fields && 2 * record.cells > record.fields)
            sample->records[sample->top = sample->count] = record;
    }
    for (int i = 0; i < sample->count; i++) {
        int rows = 0;
        for (int other = i; sample->records[i].fields && other < sample->count; other++)
            rows += sample->records[other].fields == sample->records[i].fields;
        sample->width = rows > sample->rows ? sample->records[i].fields : sample->width;
        sample->rows = MAX(sample->rows, rows);
    }
}

/* A bit for each role that the symbols of a line have. */
static unsigned roles_in(const struct normalized_text *input, struct slice line)
{
    bool occurs[CODE_COUNT] = {false};
    for (size_t i = 0; context_scans(input->context, i, line.size); i++)
        occurs[(uint8_t)line.data[i]] = true;
    unsigned roles = 0;
    for (int code = 0; code < CODE_COUNT && context_spend(input->context, 1); code++)
        if (occurs[code] && !is_separator(input->table, (char)code))
            roles |= 1U << symbol_role(input->table, (uint8_t)code);
    return roles;
}

static bool may_be_header(struct slice line)
{
    struct size_header header = {0};
    return header_add_line(&header, line) && !header.overfull && header.numbers[0] > 0 &&
           header.numbers[1] > 0;
}

/* The lines that would be rows if the records were a header and coordinates. */
static int count_packed_rows(const struct normalized_text *input, const struct sample *sample)
{
    int count = 0;
    for (int i = 0; i < sample->count; i++) {
        const bool is_number = token_is_number(sample->lines[i], &(double){0});
        const bool is_footer =
            i == 0 && is_number && (sample->top > 1 || !may_be_header(sample->lines[1]));
        const bool is_title =
            input->table->others || roles_in(input, sample->lines[i]) & 1U << ROLE_NONE;
        count +=
            !sample->records[i].fields && (i < sample->top ? !is_footer : !is_number && !is_title);
    }
    return count;
}

/* Whether each line is one number, and not all of them could be rows of digits. */
static bool is_column(const struct normalized_text *input, const struct sample *sample)
{
    const struct read_options *options = input->table->options;
    bool is_spelled_out = false;
    for (int i = 0; i < sample->count; i++) {
        const struct slice line = sample->lines[i];
        if (!token_is_number(line, &(double){0}))
            return is_spelled_out && i + 1 == sample->count;
        is_spelled_out |=
            slice_skip_any(line, options->weighted ? "0123456789Ee" : "0123456789Ee.+").size ||
            slice_starts(line, "0.0");
        for (int list = 0; line.size > 1 && list < LIST_COUNT; list++)
            is_spelled_out |= line.size == options->lists[list].size &&
                              slice_find(line, options->lists[list]) == 0 &&
                              line.size != sample->lines[!i].size;
    }
    return is_spelled_out;
}

/* A delimiter at an end of a line may stand for a blank cell, and so may a second tab. */
static bool may_have_blank_cells(const struct normalized_text *input, struct slice text)
{
    for (text = slice_head(text, MIB); text.size;) {
        const struct slice line = text_take_line(input, &text);
        if (is_delimited(input, slice_head(line, 1)) ||
            (line.size && is_delimited(input, slice_skip(line, line.size - 1))) ||
            (slice_has(line, '\t') && slice_find(line, slice_of("\t\t")) != NOWHERE))
            return true;
    }
    return false;
}

size_t table_width(const struct normalized_text *input, struct slice text,
                   const struct size_header *header)
{
    const struct symbol_table *table = input->table;
    const size_t named = header->is_named ? (size_t)header->numbers[1] : 0;
    struct sample sample;
    take_sample(input, text, named == 1 ? 1 : 2, &sample);
    if ((!named || header->numbers[1] == ANY_SIZE) && is_column(input, &sample))
        return 1;
    const bool has_footer = named != 1 && token_is_number(sample.lines[0], &(double){0});
    if (!sample.records[has_footer].fields || sample.rows <= count_packed_rows(input, &sample))
        return 0;

    /* Between walls and markers alone, the gaps may be the floor. */
    bool has_floor = table->lists_long_numbers || table->options->weighted ||
                     (table->options->lists[LIST_FLOOR].data && !table->listed[' ']);
    const bool has_blanks = may_have_blank_cells(input, text);
    bool has_number = false;
    bool is_as_named = false;
    size_t empty = 0;
    for (int i = 0; i < sample.count; i++) {
        const struct slice line = sample.lines[i];
        if (sample.records[i].fields != sample.width)
            continue;
        if (table->listed[' '] && slice_has(line, ' ') && !is_delimited(input, line))
            return 0;
        empty += sample.records[i].empty;
        is_as_named |= sample.width == named && line.size > 1 && !is_delimited(input, line);
        has_floor |=
            !has_blanks && is_delimited(input, line) && sample.rows + has_footer >= sample.top;
        if (i == sample.top && !header->is_named && !table->options->weighted &&
            may_be_header(line))
            continue;
        has_number |= sample.records[i].numbers;
        has_floor |= roles_in(input, line) & (1U << ROLE_NONE | 1U << ROLE_FLOOR);
    }
    const bool is_full = empty <= (size_t)sample.rows * sample.width / 8;
    return is_as_named || (has_number && has_floor && is_full) ? sample.width : 0;
}
