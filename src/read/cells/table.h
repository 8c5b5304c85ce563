/* A rectangle of whole numbers and symbols, and the step from that to a maze. */
#ifndef MAZED_READ_CELLS_TABLE_H
#define MAZED_READ_CELLS_TABLE_H

#include "read/source.h"

/* A cell is a number up to TABLE_LIMIT either way, or TABLE_SYMBOL plus a code. */
enum {
    TABLE_LIMIT = 2000000000,
    TABLE_SYMBOL = INT32_MIN,
    TABLE_BROKEN = TABLE_SYMBOL + CODE_BROKEN
};

struct table {
    const int32_t *cells;
    size_t pitch;
    int32_t rows;
    int32_t cols;
    bool is_spelled_out; /* some cell has more than one character */
    struct located_symbol (*locate)(const void *origin, struct cell cell);
    const void *origin;
};

static inline int32_t table_cell_of(double number)
{
    return number >= -TABLE_LIMIT && number <= TABLE_LIMIT && number == (int32_t)number
               ? (int32_t)number
               : TABLE_BROKEN;
}

/* Whether wall or floor has numbers with commas between them, which only a table can mean. */
bool options_list_values(const struct read_options *options);

/* Whether the table says no more than a sheet of its characters would. */
bool table_is_sheet(const struct source *source, const struct table *table);

bool table_read(const struct source *source, const struct table *table,
                struct parsed_input *parsed);

#endif
