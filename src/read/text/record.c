#include "read/text/record.h"

struct record record_of(const struct normalized_text *input, struct slice line)
{
    struct record record = {0};
    struct field_reader reader = fields_of(input, line);
    for (struct slice field; take_field(&reader, &field); record.fields++) {
        const bool is_number = field.size == 1 ? is_digit(field.data[0])
                                               : cell_is_number(input->table, field, &(double){0});
        record.cells += is_number || field.size <= 1;
        record.numbers += is_number;
        record.empty += !field.size;
        record.has_listed_marker |=
            field.size == 1 && is_listed_marker(input->table, field.data[0]);
    }
    return record;
}
