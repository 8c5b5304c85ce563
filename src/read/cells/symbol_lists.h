/* How the options that list symbols are written, and their entry in a table of symbols. */
#ifndef MAZED_READ_CELLS_SYMBOL_LISTS_H
#define MAZED_READ_CELLS_SYMBOL_LISTS_H

#include "read/cells/symbol_table.h"

/* Both are included. */
struct symbol_range {
    uint32_t first;
    uint32_t last;
};

/* Consumes one character, or a range such as a..f. *rest must not be empty. */
struct symbol_range symbol_range_take(struct slice *rest);

/* The first option that says what the symbols of rows mean, or NULL. */
const char *symbols_named_by(const struct read_options *options);

/* Takes each character of the lists for a symbol. */
bool symbol_table_init(struct context *context, const struct read_options *options,
                       struct symbol_table *table);

/* For a table: takes the lists again, now as values where they are written as numbers. */
bool symbol_table_list_values(struct context *context, struct symbol_table *table);

/* Refuses lists that contradict each other. */
bool symbol_table_check(struct context *context, const struct symbol_table *table);

/* Lists the space as floor, and is true, if a plus in that list may be one and `cells` have none.
 */
bool symbol_table_settle_plus(struct symbol_table *table, struct slice cells);

#endif
