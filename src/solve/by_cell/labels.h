/*
 * The notes of a search that goes a cell at a time.
 *
 * The body only shrinks and waiting is free, so arriving earlier is never worse, and a cell needs
 * one label. That is just a byte, the direction of the step into it; times live in the queue.
 */
#ifndef MAZED_SOLVE_BY_CELL_LABELS_H
#define MAZED_SOLVE_BY_CELL_LABELS_H

#include "solve/by_cell/radix_queue.h"
#include "solve/search.h"

/* An entry is how a cell was reached: 1 plus a direction, or one of the first two. A cell is queued
 * again, as having waited, for the time at which more steps open from it. */
enum { ENTRY_START = WITH_DIAGONALS + 1, ENTRY_WAITED, ENTRY_KINDS = 16, LABEL_GOAL = 0x80 };

/* With a surcharge, keys count in parts of a tick. */
static inline int64_t straight_tick(struct movement movement)
{
    return movement.surcharge > 0 ? INT64_C(1) << 30 : 1;
}

static inline int64_t diagonal_tick(struct movement movement)
{
    return straight_tick(movement) +
           surcharge_in_parts(movement.surcharge, straight_tick(movement));
}

struct labels {
    const struct search_query *query;
    struct grid floor; /* where the last size fits */
    uint8_t *of;       /* each cell's entry, or 0, and LABEL_GOAL. Any neighbour's may be touched */
    struct box written; /* but for a rim of one cell, and the goals */
};

/* Marks the goals. */
bool labels_begin(struct context *context, const struct search_query *query, struct labels *labels);

/* Traces the route to the result's goal if there is one and it is needed, and gives the labels
 * back. */
bool labels_end(struct context *context, const struct labels *labels, struct search_result *result);

static inline struct arrival arrival_of(int64_t key, struct cell cell, unsigned entry)
{
    return (struct arrival){key, cell.row, (uint32_t)cell.col * ENTRY_KINDS + entry};
}

static inline struct cell arrival_cell(struct arrival arrival)
{
    return (struct cell){arrival.row, (int32_t)(arrival.col_and_entry / ENTRY_KINDS)};
}

static inline unsigned arrival_entry(struct arrival arrival)
{
    return arrival.col_and_entry % ENTRY_KINDS;
}

/* The steps from `cell` that are open in this phase. If more will be, it queues the cell again,
 * with that time plus `estimate` as its key. */
static inline unsigned steps_or_wait(const struct search_query *query, struct radix_queue *queue,
                                     int phase, struct cell cell, int64_t estimate)
{
    const struct clearance *clearance = query->clearance;
    const unsigned steps = steps_in_phase(clearance, phase, query->movement.diagonal, cell);
    while (++phase < clearance->schedule.count) {
        if (steps_in_phase(clearance, phase, query->movement.diagonal, cell) != steps) {
            const int64_t since = clearance->schedule.phases[phase].since;
            radix_queue_push(queue, arrival_of(since + estimate, cell, ENTRY_WAITED));
            break;
        }
    }
    return steps;
}

#endif
