/* The fast way through a row of a table or a matrix.
 *
 * The scanner of either reads a cell by its own grammar and shows it here. What follows in the same
 * form then goes onto the tape in bulk: cells at a fixed stride, plain integers, and spellings that
 * were shown before. A run stops at anything else, so it knows no grammar and reports no error.
 */
#ifndef MAZED_WIRE_CELL_RUN_H
#define MAZED_WIRE_CELL_RUN_H

#include "wire/tape.h"

struct cell_run {
    struct context *context;
    struct tape *tape;
    struct slice text;    /* holds the rows, and all of it may be read */
    const char *last_end; /* of the cell before; the scanner sets it to NULL for a new row */

    struct slice pattern; /* the last cell that was written with its symbol in it */
    size_t symbol_at;
    bool is_symbol[UINT8_MAX + 1]; /* the bytes that have been shown in that place */

    struct shown_cell {
        struct slice text;
        tape_value value;
    } shown[UINT8_MAX + 1]; /* by hash */
};

void cell_run_init(struct cell_run *run, struct context *context, struct tape *tape,
                   struct slice text);

/* `text` is the cell that has just become `value`, and *rest is what follows it. Consumes further
 * cells, each with the gap before it. False if memory is refused. */
bool cell_run_follow(struct cell_run *run, struct slice text, tape_value value, struct slice *rest);

#endif
