#include "read/text/table_heading.h"

#include "read/text/record.h"
#include "wire/token.h"

enum { LEAST_LABELS = 3 };

bool table_counts_rows(const struct normalized_text *input, struct slice rows, int64_t first)
{
    int64_t expected = first;
    while (rows.size) {
        struct field_reader reader = fields_of(input, text_take_line(input, &rows));
        struct slice field;
        int64_t number = 0;
        if (!take_field(&reader, &field))
            continue;
        if (!reader.rest.size) /* a footer */
            break;
        if (!slice_to_integer(field, &number) || number != expected++)
            return false;
    }
    return expected > first;
}

/* Whether the fields are 0, 1, 2 and so on, or V1, V2, V3, or A, B, C. A listed marker that no row
 * below has makes them cells. */
static bool counts_columns(const struct normalized_text *input, struct slice line,
                           struct slice below)
{
    struct field_reader reader = fields_of(input, line);
    const char first = (char)(reader.rest.size ? reader.rest.data[0] : 0);
    const bool has_prefix = first == 'V';
    const bool is_alphabet =
        !has_prefix && is_letter(first) && !input->table->listed[(uint8_t)first + 2];
    int64_t index = 0;
    for (struct slice field; take_field(&reader, &field); index++) {
        int64_t number = -1;
        if (is_alphabet ? field.size != 1 || field.data[0] != first + index
                        : !slice_to_integer(slice_skip(field, has_prefix), &number) ||
                              number != index + has_prefix)
            return false;
        if (field.size == 1 && is_listed_marker(input->table, field.data[0]) &&
            !slice_has(below, field.data[0]))
            return false;
    }
    return index >= LEAST_LABELS && slice_skip_any(below, WHITE_SPACE).size;
}

enum table_labels table_labels_of(const struct normalized_text *input, size_t width,
                                  struct slice line, struct slice below)
{
    const size_t fields = record_of(input, line).fields;
    if (fields == width)
        return counts_columns(input, line, below) ? COLUMN_LABELS : NO_LABELS;
    const bool has_empty_corner =
        line.size && line.data[0] != ' ' && is_separator(input->table, line.data[0]);
    return fields + 1 == width && (has_empty_corner || counts_columns(input, line, below)) &&
                   (table_counts_rows(input, below, 0) || table_counts_rows(input, below, 1))
               ? COLUMN_AND_ROW_LABELS
               : NO_LABELS;
}

/* A bit for each number of the header that the rows have too. It clears *is_binary unless they have
 * only 0 and 1. */
static unsigned find_recurring(const struct normalized_text *input,
                               const struct size_header *header, struct slice rows, bool *is_binary)
{
    unsigned recurring = 0;
    while (rows.size) {
        struct field_reader reader = fields_of(input, text_take_line(input, &rows));
        double number = 0;
        for (struct slice field; take_field(&reader, &field);) {
            const bool is_number = token_is_number(field, &number);
            *is_binary &= !is_number || number == 0 || number == 1;
            for (int i = 0; is_number && i < header->count; i++)
                recurring |= (unsigned)(number == (double)header->numbers[i]) << i;
        }
    }
    return recurring;
}

bool table_row_is_header(const struct normalized_text *input, struct slice line, struct slice below,
                         bool *fits)
{
    struct size_header header = {0};
    if (!header_add_line(&header, line) || header.overfull || !below.size)
        return false;
    const int64_t rows = text_count_filled_lines(input, below);
    *fits = header_fits(&header, rows, header.count);
    const bool fits_swapped =
        !input->table->options->weighted && header_swap_if_fits(&header, rows, header.count);
    const bool has_own_gaps =
        !is_delimited(input, text_trim(input, line)) &&
        is_delimited(input, text_trim(input, text_take_line(
                                                 input, &(struct slice){below.data, below.size})));
    if ((*fits || fits_swapped) && has_own_gaps)
        return true;

    /* Else it gives itself away by values that the rows lack. */
    bool is_binary = !input->table->options->weighted;
    const unsigned recurring = find_recurring(input, &header, below, &is_binary);
    int foreign = 0;
    for (int i = 0; i < header.count; i++) {
        const int64_t value = header.numbers[i];
        if (recurring >> i & 1 || value <= 0)
            continue;
        if (value <= 9 && is_listed_marker(input->table, (char)('0' + value)))
            return false;
        foreign++;
    }
    if ((*fits || fits_swapped) && foreign)
        return true;
    return is_binary && !input->table->lists_long_numbers && header.numbers[0] > 1 &&
           2 * foreign > header.count;
}
