/*
 * The fastest routes are those made of *tight* steps, which arrive at a cell at its earliest time.
 * Both choices are a search over these steps alone.
 */
#include "rules/prefer.h"

#include "base/cpu.h"
#include "maze/leg_writer.h"

enum { CELL_EFFORT = 10 /* nanoseconds */ };

/* A cell's marks: a bit for each direction in which it has been entered, and these two. */
enum { MARK_END = 1 << DIRECTION_COUNT, MARK_SEEN = MARK_END << 1 };

struct chooser {
    struct context *context;
    const struct board *board;
    const struct grid *grid;
    struct arrivals arrivals;
    uint8_t *marks;
    struct leg_writer writer;
    int64_t steps;
};

static inline uint8_t *marks_of(const struct chooser *chooser, struct cell cell)
{
    return &chooser->marks[grid_index(chooser->grid, cell)];
}

KERNEL bool is_tight(const struct chooser *chooser, struct cell from, enum direction direction)
{
    const struct cell to = cell_step(from, direction, 1);
    if (!grid_is_floor(chooser->grid, to) || board_has_thin_wall(chooser->board, from, to))
        return false;
    const size_t index = grid_index(chooser->grid, to);
    return arrival_at(&chooser->arrivals, index) ==
           arrival_at(&chooser->arrivals, grid_index(chooser->grid, from)) +
               board_weight(chooser->board, index);
}

/* They are added from the last to the first. */
static bool add_steps(struct chooser *chooser, enum direction direction, int32_t count)
{
    leg_writer_add(&chooser->writer, leg_of_steps(direction, count));
    chooser->steps += count;
    return context_spend(chooser->context, CELL_EFFORT);
}

static struct cell step_back(const struct chooser *chooser, struct cell cell, enum direction *entry)
{
    *entry = UP;
    while (!(*marks_of(chooser, cell) >> *entry & 1))
        *entry = (enum direction)(*entry + 1);
    return cell_step(cell, *entry, -1);
}

/* Depth first, trying the directions in order. A cell that has been left leads to no end. */
static bool find_first(struct chooser *chooser, const enum direction *order, struct cell start,
                       struct cell *end)
{
    enum direction entry;
    struct cell cell = start;
    while (!(*marks_of(chooser, cell) & MARK_END)) {
        int i = 0;
        while (i < DIRECTION_COUNT &&
               (!is_tight(chooser, cell, order[i]) ||
                *marks_of(chooser, cell_step(cell, order[i], 1)) & ALL_DIRECTIONS))
            i++;
        if (i < DIRECTION_COUNT) {
            cell = cell_step(cell, order[i], 1);
            *marks_of(chooser, cell) |= (uint8_t)(1 << order[i]);
        } else {
            cell = step_back(chooser, cell, &entry);
        }
        if (!context_spend(chooser->context, CELL_EFFORT))
            return false;
    }

    *end = cell;
    while (!cell_equal(cell, start)) {
        cell = step_back(chooser, cell, &entry);
        if (!add_steps(chooser, entry, 1))
            return false;
    }
    return true;
}

struct corner {
    struct cell cell;
    uint32_t before; /* the index of the corner at which the leg to this one begins */
};

struct corners {
    VEC_OF(struct corner);
};

/* Lists the new cells that one leg from a corner can end on. Where an earlier leg went the same
 * way, that has listed the rest. */
KERNEL bool run_leg(struct chooser *chooser, struct corners *corners, uint32_t from,
                    enum direction direction)
{
    for (struct cell cell = corners->items[from].cell; is_tight(chooser, cell, direction);) {
        cell = cell_step(cell, direction, 1);
        uint8_t *const marks = marks_of(chooser, cell);
        if (*marks >> direction & 1)
            break;
        const struct corner corner = {cell, from};
        if ((!(*marks & MARK_SEEN) && !VEC_PUSH(&chooser->context->scratch, corners, corner)) ||
            !context_spend(chooser->context, CELL_EFFORT))
            return false;
        *marks |= (uint8_t)(MARK_SEEN | 1 << direction);
    }
    return true;
}

static bool add_leg(struct chooser *chooser, struct cell from, struct cell to)
{
    return add_steps(chooser, direction_of(from.row == to.row, reads_before(from, to)),
                     cell_distance(from, to));
}

/* Breadth first, with a whole leg for a move. */
static bool find_straightest(struct chooser *chooser, struct cell start, struct cell *end)
{
    struct corners corners = {NULL, 0, 0};
    const struct corner first = {start, 0};
    if (!VEC_PUSH(&chooser->context->scratch, &corners, first))
        return false;
    uint32_t next = 0;
    for (; !(*marks_of(chooser, corners.items[next].cell) & MARK_END); next++) {
        if (!run_leg(chooser, &corners, next, UP) || !run_leg(chooser, &corners, next, DOWN) ||
            !run_leg(chooser, &corners, next, LEFT) || !run_leg(chooser, &corners, next, RIGHT) ||
            !context_spend(chooser->context, CELL_EFFORT))
            return false;
    }

    *end = corners.items[next].cell;
    for (; next; next = corners.items[next].before)
        if (!add_leg(chooser, corners.items[corners.items[next].before].cell,
                     corners.items[next].cell))
            return false;
    return true;
}

bool prefer_route(struct context *context, const struct board *board, struct preference preference,
                  struct arrivals arrivals, struct cells goals, struct route *route,
                  struct cell *goal)
{
    uint8_t *const marks =
        (uint8_t *)arena_take_zeroed(&context->scratch, (size_t)grid_area(&board->floor), 1);
    struct chooser chooser = {
        context, board, &board->floor, arrivals, marks, leg_writer_begin(context, true), 0};
    if (!marks)
        return false;
    for (size_t i = 0; context_scans(context, i, goals.count); i++)
        *marks_of(&chooser, goals.items[i]) = MARK_END;
    const bool is_found =
        !context->is_late && (preference.kind == PREFER_ORDER
                                  ? find_first(&chooser, preference.order, route->start, goal)
                                  : find_straightest(&chooser, route->start, goal));
    route->steps = chooser.steps;
    return is_found && leg_writer_finish(&chooser.writer, &route->legs);
}
