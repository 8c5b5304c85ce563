/* Step 4 of reading, classify: gives each symbol of a sheet its role, and fills the grid. */
#ifndef MAZED_READ_SHEET_H
#define MAZED_READ_SHEET_H

#include "read/symbol_table.h"

enum symbol_error {
    SYMBOL_FINE,
    SYMBOL_UNKNOWN,
    SYMBOL_SECOND_WALL,
    SYMBOL_SECOND_FLOOR,
    SYMBOL_SECOND_START,
    SYMBOL_SECOND_GOAL,
    SYMBOL_TOO_MANY_SOURCES,
};

/* What the cells of a sheet turned out to be. */
struct symbols {
    uint8_t roles[CODE_COUNT]; /* of the codes that occur */
    enum symbol_error error;   /* classifying stops at the first */
    struct cell error_cell;
};

/* Fills the reading's grid and markers, unless there is a misfit. It reports nothing, because only
 * the caller knows where a cell stood in the input. False if memory or time ran out. */
bool symbols_classify(struct context *context, const struct symbol_table *table,
                      const struct read_options *options, const struct sheet *sheet,
                      struct symbols *symbols, struct parsed_input *parsed);

/* Records the error for a misfit, whose symbol was written as `text` at `place`. Always false. */
bool symbols_refuse(struct report *report, const struct symbols *symbols, struct place place,
                    struct excerpt text);

/* For a sheet without a misfit: checks the options against it, and warns of what was assumed. */
bool symbols_conclude(struct report *report, const struct symbol_table *table,
                      const struct read_options *options, const struct symbols *symbols,
                      const struct parsed_input *parsed);

#endif
