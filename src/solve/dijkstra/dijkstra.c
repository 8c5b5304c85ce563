/*
 * The body only shrinks and waiting is free, so arriving earlier is never worse, and a cell needs
 * one label. That is just a byte, the direction of the step into it; times live in the queue.
 *
 * A step costs what its target weighs, wherever it comes from. So the first step into a cell is a
 * best one, and the cell is labelled as soon as it is queued. A step that must wait would break
 * that: its origin is queued again instead, for the time at which the step opens. A surcharge on
 * diagonals breaks it too, and then a cell is labelled only when it leaves the queue.
 */
#include "solve/dijkstra/dijkstra.h"

#include "base/cpu.h"
#include "solve/dijkstra/radix_queue.h"
#include "solve/reverse_path.h"

/* An entry is how a cell was reached: 1 plus a direction, or one of the first two. */
enum { ENTRY_START = WITH_DIAGONALS + 1, ENTRY_WAITED, ENTRY_KINDS = 16, LABEL_GOAL = 0x80 };

enum { CELL_EFFORT = 20 /* nanoseconds */ };

/* With a surcharge, keys count in parts of a tick. The queue takes keys of any size. */
#define FINE_TICK (INT64_C(1) << 30)

struct search {
    const struct dijkstra_query *query;
    struct dijkstra_result *result;
    struct grid floor; /* where the last size fits */
    const struct maze *maze;
    uint8_t *labels;     /* each cell's entry, or 0, and LABEL_GOAL */
    struct box labelled; /* but for a rim of one cell */
    int64_t tick; /* as a key. Keys are whole numbers, so that every CPU picks the same route */
    int64_t diagonal_tick;
    int64_t last_shrink;
    int32_t lowest_rank;
    struct radix_queue queue;
};

static inline void enqueue(struct search *search, int64_t key, struct cell cell, unsigned entry)
{
    radix_queue_push(&search->queue,
                     (struct arrival){key, cell.row, (uint32_t)cell.col * ENTRY_KINDS + entry});
}

KERNEL void expand(struct search *search, struct cell cell, int64_t key, bool has_surcharge)
{
    const enum diagonal diagonal = search->query->movement.diagonal;
    int64_t next_opening = NEVER;
    for (enum direction direction = UP; direction <= (diagonal ? DOWN_RIGHT : RIGHT); direction++) {
        const struct cell to = cell_move(cell, direction, 1);
        const size_t index = grid_index(&search->floor, to);
        if (!grid_is_floor(&search->floor, to) || search->labels[index] % ENTRY_KINDS)
            continue;

        const int64_t opens_at = step_opens_at(search->query->clearance, diagonal, cell, direction);
        if (opens_at > key) {
            next_opening = MIN(next_opening, opens_at);
            continue;
        }
        if (!has_surcharge)
            search->labels[index] |= (uint8_t)(direction + 1);
        const int64_t tick = is_diagonal(direction) ? search->diagonal_tick : search->tick;
        enqueue(search, key + tick * maze_weight_at(search->maze, index), to, direction + 1);
    }
    if (next_opening != NEVER)
        enqueue(search, next_opening, cell, ENTRY_WAITED);
}

/* Notes that a cell is reached. False if that ends the search. */
KERNEL bool settle(struct search *search, struct cell cell, size_t index, int64_t key)
{
    const struct dijkstra_query *query = search->query;
    struct dijkstra_result *result = search->result;
    box_include(&search->labelled, cell);
    result->cells++;
    result->last_time = key;
    if (query->arrivals)
        query->arrivals[index] = key;

    bool is_end = search->labels[index] & LABEL_GOAL && !result->found;
    if (query->rank) {
        const int32_t rank = query->rank(query->ranking, cell);
        is_end = rank < search->lowest_rank;
        search->lowest_rank = MIN(search->lowest_rank, rank);
    }
    if (!is_end)
        return true;
    result->found = true;
    result->end = cell;
    result->time = key;
    return !query->stops_at_goal;
}

/* False if it ends the search. */
KERNEL bool settle_chunk(struct search *search, const struct chunk *chunk, bool has_surcharge)
{
    const int64_t key = chunk->items[0].key;
    for (size_t i = 0; i < chunk->count; i++) {
        const struct cell cell = {chunk->items[i].row,
                                  (int32_t)(chunk->items[i].col_and_entry / ENTRY_KINDS)};
        const uint8_t entry = chunk->items[i].col_and_entry % ENTRY_KINDS;
        const size_t index = grid_index(&search->floor, cell);
        if (has_surcharge && entry != ENTRY_START) {
            if (search->labels[index] % ENTRY_KINDS)
                continue;
            search->labels[index] |= entry;
        }
        if (entry != ENTRY_WAITED && !settle(search, cell, index, key))
            return false;
        expand(search, cell, key, has_surcharge);
    }
    return true;
}

/* The same for four directions after the last shrink. Whether a neighbour is new is a coin toss, so
 * the new ones are gathered without a branch, and only then queued. */
static bool settle_straight(struct search *search, const struct chunk *chunk)
{
    const struct grid floor = search->floor;
    uint8_t *const labels = search->labels;
    const int64_t key = chunk->items[0].key;
    const bool settles_each = search->query->arrivals || search->query->rank;
    struct step {
        struct cell to;
        uint32_t entry;
        union {
            uint32_t index;
            uint32_t weight;
        };
    } steps[CHUNK_ITEMS * DIRECTION_COUNT];
    struct step *end = steps;
    struct box labelled = search->labelled;
    uint64_t cells = 0;

    /* The cells of one key lie far apart, and the time goes into waiting for memory. */
    for (size_t i = 0; i < chunk->count; i++) {
        const size_t index = grid_index(
            &floor, (struct cell){chunk->items[i].row,
                                  (int32_t)(chunk->items[i].col_and_entry / ENTRY_KINDS)});
        __builtin_prefetch(labels + index - floor.cols);
        __builtin_prefetch(labels + index);
        __builtin_prefetch(labels + index + floor.cols);
    }
    for (const struct arrival *item = chunk->items, *last = item + chunk->count; item < last;
         item++) {
        const struct cell cell = {item->row, (int32_t)(item->col_and_entry / ENTRY_KINDS)};
        const ptrdiff_t index = (ptrdiff_t)grid_index(&floor, cell);
        const bool is_new = item->col_and_entry % ENTRY_KINDS != ENTRY_WAITED;
        box_include(&labelled, cell);
        if (!settles_each && !(labels[index] & LABEL_GOAL)) {
            cells += is_new;
        } else if (is_new && !settle(search, cell, (size_t)index, key)) {
            search->labelled = labelled;
            return false;
        }
#pragma GCC unroll 4
        for (enum direction direction = UP; direction <= RIGHT; direction++) {
            const struct cell to = cell_step(cell, direction, 1);
            const ptrdiff_t next =
                index + (ptrdiff_t)(to.row - cell.row) * floor.cols + (to.col - cell.col);
            const unsigned label = labels[next];
            const unsigned enters = (label % ENTRY_KINDS == 0) & grid_is_floor(&floor, to);
            labels[next] = (uint8_t)(label | (-enters & (direction + 1)));
            *end = (struct step){to, direction + 1, {(uint32_t)next}};
            end += enters;
        }
    }
    search->labelled = labelled;
    search->result->cells += cells;
    search->result->last_time = cells ? key : search->result->last_time;

    /* In a loop of their own, the loads overlap. */
    for (struct step *step = steps; step < end; step++)
        step->weight = maze_weight_at(search->maze, step->index);
    for (const struct step *step = steps; step < end; step++)
        enqueue(search, key + step->weight, step->to, step->entry);
    return true;
}

static bool explore(struct context *context, struct search *search)
{
    const struct dijkstra_query *query = search->query;
    const bool may_be_straight =
        !query->movement.diagonal && query->clearance->maze->unit != UNIT_ROOM;
    for (struct chunk *chunk; (chunk = radix_queue_take(&search->queue));) {
        const int64_t key = chunk->items[0].key;
        if (key > query->until)
            break;
        const bool goes_on = query->movement.surcharge > 0 ? settle_chunk(search, chunk, true)
                             : may_be_straight && key >= search->last_shrink
                                 ? settle_straight(search, chunk)
                                 : settle_chunk(search, chunk, false);
        if (!goes_on)
            break;
        if (!context_spend(context, CELL_EFFORT * chunk->count))
            return false;
        radix_queue_recycle(&search->queue, chunk);
    }
    return !search->queue.refused;
}

static bool trace(struct context *context, const struct search *search)
{
    struct reverse_path path = {0};
    struct cell cell = search->result->end;
    for (unsigned entry;
         (entry = search->labels[grid_index(&search->floor, cell)] % ENTRY_KINDS) != ENTRY_START;) {
        if (!reverse_path_add(context, &path, (enum direction)(entry - 1), 1) ||
            !context_spend(context, CELL_EFFORT))
            return false;
        cell = cell_move(cell, (enum direction)(entry - 1), -1);
    }
    if (!route_from_reverse_path(context, search->query->clearance,
                                 search->query->movement.diagonal, cell, &path,
                                 &search->result->route))
        return false;
    search->result->time = search->result->route.ticks;
    return true;
}

static void begin(struct context *context, struct search *search)
{
    const struct dijkstra_query *query = search->query;
    if (query->movement.surcharge > 0) {
        search->tick = FINE_TICK;
        search->diagonal_tick =
            search->tick + (int64_t)((double)search->tick * query->movement.surcharge);
    }
    for (size_t i = 0; context_scans(context, i, query->goals.count); i++)
        search->labels[grid_index(&search->floor, query->goals.items[i])] = LABEL_GOAL;
    for (size_t i = 0; context_scans(context, i, query->starts.count); i++) {
        uint8_t *label = &search->labels[grid_index(&search->floor, query->starts.items[i])];
        if (*label % ENTRY_KINDS == 0)
            enqueue(search, 0, query->starts.items[i], ENTRY_START);
        *label |= ENTRY_START;
    }
}

static void clear_cells(struct context *context, const struct search *search,
                        const struct cells *cells)
{
    for (size_t i = 0; context_scans(context, i, cells->count); i++)
        search->labels[grid_index(&search->floor, cells->items[i])] = 0;
}

/* Makes the labels zeros again. False if the deadline cuts that short. */
static bool clear_labels(struct context *context, const struct search *search)
{
    clear_cells(context, search, &search->query->starts);
    clear_cells(context, search, &search->query->goals);
    const struct box box = search->labelled;
    const int32_t left = MAX(box.first.col - 1, 0);
    const int32_t right = MIN(box.last.col + 1, search->floor.cols - 1);
    for (int32_t row = MAX(box.first.row - 1, 0);
         row <= MIN(box.last.row + 1, search->floor.rows - 1) && context_spend(context, 5); row++)
        context_fill(context, search->labels + grid_index(&search->floor, (struct cell){row, left}),
                     0, (size_t)right + 1 - (size_t)left);
    return !context->is_late;
}

bool dijkstra(struct context *context, const struct dijkstra_query *query,
              struct dijkstra_result *result)
{
    const struct clearance *clearance = query->clearance;
    const struct grid *floor = clearance_last(clearance);
    *result = (struct dijkstra_result){0};

    /* With a row to spare at either end, so that any neighbour's label may be touched. */
    uint8_t *const labels = maze_lend_zeros(context, clearance->maze,
                                            (size_t)(grid_area(floor) + 2 * (int64_t)floor->cols));
    if (!labels)
        return false;
    struct search search = {
        .query = query,
        .result = result,
        .floor = *floor,
        .maze = clearance->maze,
        .labels = labels + floor->cols,
        .labelled = EMPTY_BOX,
        .tick = 1,
        .diagonal_tick = 1,
        .last_shrink = clearance->schedule.phases[clearance->schedule.count - 1].since,
        .lowest_rank = INT32_MAX,
        .queue.arena = &context->scratch,
    };
    begin(context, &search);
    const bool needs_route = query->wants_route || query->movement.surcharge > 0;
    const bool searched =
        explore(context, &search) && (!result->found || !needs_route || trace(context, &search));
    clearance->maze->zeros_are_clear = clearance->maze->is_shared && clear_labels(context, &search);
    return searched && !context->is_late;
}
