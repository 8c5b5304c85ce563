/*
 * A step costs what its target weighs, wherever it comes from. So the first step into a cell is a
 * best one, and no other is queued. With a surcharge, the first straight step may still beat a
 * diagonal one that came before it.
 */
#include "solve/by_cell/dijkstra.h"

#include "base/cpu.h"
#include "solve/by_cell/labels.h"

enum { CELL_EFFORT = 20 /* nanoseconds */ };

/* In a label: no more steps of this kind need be queued for the cell. */
enum { HAS_STRAIGHT = 0x10, HAS_DIAGONAL = 0x20, HAS_BOTH = HAS_STRAIGHT | HAS_DIAGONAL };

/* Each has its own copy of the inner loop. Straight steps need only a look at the floor. */
enum rules { STRAIGHT, GENERAL, SURCHARGED };

struct search {
    struct labels labels;
    struct coverage *coverage;
    struct search_result *result;
    bool stops_at_goal;
    int64_t ticks[2]; /* as keys: straight and diagonal */
    struct radix_queue queue;
};

struct step {
    struct cell to;
    uint32_t entry;
    union {
        uint32_t index;
        uint32_t weight;
    };
};

/* With a surcharge, a cell gets its entry only as it leaves the queue. Drops those that have one.
 */
KERNEL void drop_repeats(const struct labels *labels, struct chunk *chunk)
{
    size_t kept = 0;
    for (size_t i = 0; i < chunk->count; i++) {
        const struct arrival item = chunk->items[i];
        uint8_t *const label = &labels->of[grid_index(&labels->floor, arrival_cell(item))];
        if (*label % ENTRY_KINDS == 0) {
            *label |= (uint8_t)(HAS_BOTH | arrival_entry(item));
            chunk->items[kept++] = item;
        }
    }
    chunk->count = kept;
}

/* The cells of one key lie far apart, and the time goes into waiting for memory. */
KERNEL void prefetch(const struct labels *labels, const struct chunk *chunk)
{
    for (size_t i = 0; i < chunk->count; i++) {
        const uint8_t *const label =
            labels->of + grid_index(&labels->floor, arrival_cell(chunk->items[i]));
        __builtin_prefetch(label - labels->floor.cols);
        __builtin_prefetch(label);
        __builtin_prefetch(label + labels->floor.cols);
    }
}

static void note_arrival(struct search *search, struct cell cell, int64_t key)
{
    const size_t index = grid_index(&search->labels.floor, cell);
    if (search->coverage->arrivals)
        search->coverage->arrivals[index] = key;
    if (search->labels.of[index] & LABEL_GOAL && search->result->time == NO_ROUTE) {
        search->result->goal = cell;
        search->result->time = key;
    }
}

/* Lists the steps from `cell` that may be best, from `end` on. Whether one is is a coin toss, so
 * there is no branch. `open` is not needed for straight rules. */
KERNEL struct step *gather(const struct labels *labels, struct cell cell, enum rules rules,
                           unsigned open, struct step *end)
{
    const ptrdiff_t index = (ptrdiff_t)grid_index(&labels->floor, cell);
    const enum direction last = rules == STRAIGHT ? RIGHT : DOWN_RIGHT;
#pragma GCC unroll 8
    for (enum direction direction = UP; direction <= last; direction++) {
        const struct cell to = cell_move(cell, direction, 1);
        const ptrdiff_t next =
            index + (ptrdiff_t)(to.row - cell.row) * labels->floor.cols + (to.col - cell.col);
        const unsigned kind = is_diagonal(direction) ? HAS_DIAGONAL : HAS_STRAIGHT;
        const unsigned marks =
            rules == SURCHARGED ? kind | HAS_DIAGONAL : HAS_BOTH | (direction + 1);
        const unsigned label = labels->of[next];
        const unsigned is_open =
            rules == STRAIGHT ? grid_is_floor(&labels->floor, to) : open >> direction;
        const unsigned enters = ((label & kind) == 0) & is_open;
        labels->of[next] = (uint8_t)(label | (-enters & marks));
        *end = (struct step){to, direction + 1, {(uint32_t)next}};
        end += enters;
    }
    return end;
}

KERNEL void expand(struct search *search, struct chunk *chunk, enum rules rules)
{
    const int64_t key = chunk->items[0].key;
    struct labels labels = search->labels;
    prefetch(&labels, chunk);
    if (rules == SURCHARGED)
        drop_repeats(&labels, chunk);

    const bool notes_all = search->coverage->arrivals;
    const int phase = schedule_phase_at(&labels.query->clearance->schedule, key);
    struct step steps[CHUNK_ITEMS * WITH_DIAGONALS];
    struct step *end = steps;
    for (size_t i = 0, count = chunk->count; i < count; i++) {
        const struct cell cell = arrival_cell(chunk->items[i]);
        box_include(&labels.written, cell);
        if (notes_all || labels.of[grid_index(&labels.floor, cell)] & LABEL_GOAL)
            note_arrival(search, cell, key);
        const unsigned open =
            rules == STRAIGHT ? 0 : steps_or_wait(labels.query, &search->queue, phase, cell, 0);
        end = gather(&labels, cell, rules, open, end);
    }
    search->labels.written = labels.written;
    search->coverage->cells += chunk->count;
    search->coverage->last_time = key;

    /* In a loop of their own, the loads overlap. */
    const struct maze *maze = labels.query->clearance->maze;
    for (struct step *step = steps; step < end; step++)
        step->weight = maze_weight_at(maze, step->index);
    for (const struct step *step = steps; step < end; step++) {
        const int64_t tick = rules == SURCHARGED ? search->ticks[is_diagonal(step->entry - 1)] : 1;
        radix_queue_push(&search->queue,
                         arrival_of(key + tick * step->weight, step->to, step->entry));
    }
}

static bool explore(struct context *context, struct search *search)
{
    const struct movement movement = search->labels.query->movement;
    const struct clearance *clearance = search->labels.query->clearance;
    const bool may_be_straight = !movement.diagonal && clearance->maze->unit != UNIT_ROOM;
    for (struct chunk *chunk; (chunk = radix_queue_take(&search->queue)) &&
                              chunk->items[0].key <= search->coverage->until;) {
        if (!context_spend(context, CELL_EFFORT * chunk->count))
            return false;
        if (may_be_straight && chunk->items[0].key >= schedule_last(&clearance->schedule).since)
            expand(search, chunk, STRAIGHT);
        else if (movement.surcharge > 0)
            expand(search, chunk, SURCHARGED);
        else
            expand(search, chunk, GENERAL);
        if (search->stops_at_goal && search->result->time != NO_ROUTE)
            break;
        radix_queue_recycle(&search->queue, chunk);
    }
    return !search->queue.refused;
}

static bool run(struct context *context, const struct search_query *query, struct search *search)
{
    search->queue.arena = &context->scratch;
    search->ticks[0] = straight_tick(query->movement);
    search->ticks[1] = diagonal_tick(query->movement);
    if (!labels_begin(context, query, &search->labels))
        return false;
    for (size_t i = 0; context_scans(context, i, query->starts.count); i++) {
        const struct cell start = query->starts.items[i];
        uint8_t *label = &search->labels.of[grid_index(&search->labels.floor, start)];
        if (!(*label & HAS_BOTH))
            radix_queue_push(&search->queue, arrival_of(0, start, ENTRY_START));
        *label |= query->movement.surcharge > 0 ? HAS_BOTH : HAS_BOTH | ENTRY_START;
        box_include(&search->labels.written, start);
    }
    return explore(context, search) && labels_end(context, &search->labels, search->result);
}

bool dijkstra(struct context *context, const struct search_query *query,
              struct search_result *result)
{
    struct coverage coverage = {.until = NEVER};
    return run(context, query,
               &(struct search){.coverage = &coverage, .result = result, .stops_at_goal = true});
}

bool dijkstra_cover(struct context *context, const struct search_query *query,
                    struct coverage *coverage, struct search_result *result)
{
    return run(context, query, &(struct search){.coverage = coverage, .result = result});
}
