/*
 * A key is the cost of getting to a cell, plus that of the way on to a goal if there were no walls
 * and no weights. Of equal keys the newest is taken, and the step that heads for the goal is queued
 * last. So on open floor the search looks at little more than its route.
 */
#include "solve/by_cell/astar.h"

#include "base/cpu.h"
#include "solve/by_cell/labels.h"

/* With more goals than this, it aims at the box round them all. */
enum { MAX_TARGETS = 4 };

enum { ARRIVAL_EFFORT = 30 /* nanoseconds */ };

struct search {
    struct labels labels;
    struct box targets[MAX_TARGETS];
    size_t target_count;
    int64_t tick;     /* as a key */
    int64_t slanting; /* to go one row and one column, by whichever steps there are */
    struct radix_queue queue;
};

/* The rows and columns from `cell` to a target, with their signs. */
static inline struct cell offset_to(struct box target, struct cell cell)
{
    const struct cell nearest = box_nearest(target, cell);
    return (struct cell){nearest.row - cell.row, nearest.col - cell.col};
}

static inline int64_t cost_across(const struct search *search, struct cell offset)
{
    const int32_t rows = abs(offset.row);
    const int32_t cols = abs(offset.col);
    return MIN(rows, cols) * search->slanting + abs(rows - cols) * search->tick;
}

/* The offset to the nearest target. */
static inline struct cell aim(const struct search *search, struct cell cell)
{
    struct cell best = offset_to(search->targets[0], cell);
    for (size_t i = 1; i < search->target_count; i++) {
        const struct cell offset = offset_to(search->targets[i], cell);
        best = cost_across(search, offset) < cost_across(search, best) ? offset : best;
    }
    return best;
}

static inline enum direction heading_for(struct cell offset, enum diagonal diagonal)
{
    const enum direction vertical = direction_of(false, offset.row > 0);
    const enum direction horizontal = direction_of(true, offset.col > 0);
    if (diagonal && offset.row && offset.col)
        return diagonal_of(vertical, horizontal);
    return abs(offset.col) > abs(offset.row) ? horizontal : vertical;
}

/* Those of `steps` that lead to a cell without an entry. */
static inline unsigned steps_to_new(const struct labels *labels, size_t index, unsigned steps)
{
    unsigned fresh = 0;
#pragma GCC unroll 8
    for (enum direction direction = UP; direction <= DOWN_RIGHT; direction++) {
        const struct cell move = cell_move((struct cell){0}, direction, 1);
        const ptrdiff_t next =
            (ptrdiff_t)index + (ptrdiff_t)move.row * labels->floor.cols + move.col;
        fresh |= (unsigned)(labels->of[next] % ENTRY_KINDS == 0) << direction;
    }
    return steps & fresh;
}

KERNEL void step(struct search *search, struct cell from, int64_t cost, enum direction direction)
{
    const struct cell to = cell_move(from, direction, 1);
    cost += (is_diagonal(direction) ? search->slanting : search->tick) *
            maze_weight(search->labels.query->clearance->maze, to);
    radix_queue_push(&search->queue,
                     arrival_of(cost + cost_across(search, aim(search, to)), to, direction + 1));
}

static void expand(struct search *search, struct cell cell, size_t index, int64_t key)
{
    const struct search_query *query = search->labels.query;
    const struct cell offset = aim(search, cell);
    const int64_t rest = cost_across(search, offset);

    /* A body that shrinks has no surcharge, so its costs are times. */
    const struct schedule *schedule = &query->clearance->schedule;
    const int phase = schedule->count > 1 ? schedule_phase_at(schedule, key - rest) : 0;
    const unsigned open = steps_or_wait(query, &search->queue, phase, cell, rest);
    const unsigned steps = steps_to_new(&search->labels, index, open);
    const unsigned ahead = steps & 1U << heading_for(offset, query->movement.diagonal);
    for (unsigned others = steps ^ ahead; others; others ^= 1U << highest_bit(others))
        step(search, cell, key - rest, (enum direction)highest_bit(others));
    if (ahead)
        step(search, cell, key - rest, (enum direction)lowest_bit(ahead));
}

static bool explore(struct context *context, struct search *search, struct search_result *result)
{
    struct labels *labels = &search->labels;
    const int64_t effort_before = context->effort;
    for (struct arrival next; radix_queue_pop(&search->queue, &next);) {
        if (!context_spend(context, ARRIVAL_EFFORT))
            return false;
        const struct cell cell = arrival_cell(next);
        const size_t index = grid_index(&labels->floor, cell);
        if (arrival_entry(next) != ENTRY_WAITED) {
            if (labels->of[index] % ENTRY_KINDS)
                continue;
            labels->of[index] |= (uint8_t)arrival_entry(next);
            box_include(&labels->written, cell);
        }
        if (labels->of[index] & LABEL_GOAL) {
            result->goal = cell;
            result->time = next.key;
            break;
        }
        result->gave_up = context->effort - effort_before > labels->query->patience;
        if (result->gave_up)
            break;
        expand(search, cell, index, next.key);
    }
    return !search->queue.refused;
}

static void find_targets(struct context *context, struct search *search, struct cells goals)
{
    search->target_count = goals.count <= MAX_TARGETS ? goals.count : 1;
    for (size_t i = 0; i < search->target_count; i++)
        search->targets[i] = EMPTY_BOX;
    for (size_t i = 0; context_scans(context, i, goals.count); i++)
        box_include(&search->targets[search->target_count > 1 ? i : 0], goals.items[i]);
}

bool astar(struct context *context, const struct search_query *query, struct search_result *result)
{
    const struct movement movement = query->movement;
    struct search search = {
        .tick = straight_tick(movement),
        .slanting = movement.diagonal ? diagonal_tick(movement) : 2 * straight_tick(movement),
        .queue.arena = &context->scratch,
    };
    find_targets(context, &search, query->goals);
    if (!labels_begin(context, query, &search.labels))
        return false;

    const struct cell start = query->starts.items[0];
    radix_queue_push(&search.queue,
                     arrival_of(cost_across(&search, aim(&search, start)), start, ENTRY_START));
    return explore(context, &search, result) && labels_end(context, &search.labels, result);
}
