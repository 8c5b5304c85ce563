/*
 * Ink from the start gives each cell its earliest time. The fastest routes are those made of
 * *tight* steps, which arrive at just that time, and both choices are a search over these steps
 * alone.
 */
#include "solve/twists/prefer.h"

#include "base/cpu.h"
#include "solve/ink.h"
#include "solve/reverse_path.h"

enum { CELL_EFFORT = 10 /* nanoseconds */ };

/* A cell's marks: a bit for each direction in which it has been entered, and these two. */
enum { MARK_END = 1 << DIRECTION_COUNT, MARK_SEEN = MARK_END << 1 };

struct chooser {
    struct context *context;
    const struct clearance *clearance;
    const struct grid *grid;
    struct ink_result inked;
    uint8_t *marks;
    struct reverse_path path;
};

static inline uint8_t *marks_of(const struct chooser *chooser, struct cell cell)
{
    return &chooser->marks[grid_index(chooser->grid, cell)];
}

KERNEL bool is_tight(const struct chooser *chooser, struct cell from, enum direction direction)
{
    /* The same test, but the second is quicker. */
    const bool has_rooms = chooser->clearance->maze->unit == UNIT_ROOM;
    if (has_rooms ? !(steps_in_phase(chooser->clearance, 0, DIAGONAL_NEVER, from) >> direction & 1)
                  : !grid_is_floor(chooser->grid, cell_step(from, direction, 1)))
        return false;
    const size_t to = grid_index(chooser->grid, cell_step(from, direction, 1));
    return ink_arrival(&chooser->inked, to) ==
           ink_arrival(&chooser->inked, grid_index(chooser->grid, from)) +
               maze_weight_at(chooser->clearance->maze, to);
}

static struct cell step_back(const struct chooser *chooser, struct cell cell, enum direction *entry)
{
    *entry = (enum direction)lowest_bit(*marks_of(chooser, cell));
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
        if (!reverse_path_add(chooser->context, &chooser->path, entry, 1) ||
            !context_spend(chooser->context, CELL_EFFORT))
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
        if ((!(*marks & MARK_SEEN) &&
             !VEC_PUSH(&chooser->context->scratch, corners, (struct corner){cell, from})) ||
            !context_spend(chooser->context, CELL_EFFORT))
            return false;
        *marks |= (uint8_t)(MARK_SEEN | 1 << direction);
    }
    return true;
}

static bool add_leg(struct chooser *chooser, struct cell from, struct cell to)
{
    return reverse_path_add(chooser->context, &chooser->path,
                            direction_of(from.row == to.row, reads_before(from, to)),
                            cell_distance(from, to)) &&
           context_spend(chooser->context, CELL_EFFORT);
}

/* Breadth first, with a whole leg for a move. */
static bool find_straightest(struct chooser *chooser, struct cell start, struct cell *end)
{
    struct corners corners = {0};
    if (!VEC_PUSH(&chooser->context->scratch, &corners, (struct corner){start, 0}))
        return false;
    uint32_t next = 0;
    for (; !(*marks_of(chooser, corners.items[next].cell) & MARK_END); next++) {
#pragma GCC unroll 4
        for (enum direction direction = UP; direction <= RIGHT; direction++)
            if (!run_leg(chooser, &corners, next, direction))
                return false;
        if (!context_spend(chooser->context, CELL_EFFORT))
            return false;
    }

    *end = corners.items[next].cell;
    for (; next; next = corners.items[next].before)
        if (!add_leg(chooser, corners.items[corners.items[next].before].cell,
                     corners.items[next].cell))
            return false;
    return true;
}

bool prefer_route(struct context *context, const struct search_query *query,
                  const struct twist *twist, struct search_result *found)
{
    struct maze fitted = *query->clearance->maze;
    fitted.grid = *clearance_last(query->clearance);
    fitted.is_shared = false;
    struct chooser chooser = {
        .context = context, .clearance = query->clearance, .grid = &fitted.grid};
    const struct ink_query ink = {
        .maze = &fitted, .sources = query->starts, .time = found->time, .wants_arrivals = true};
    chooser.marks = arena_take_zeroed(&context->scratch, (size_t)grid_area(&fitted.grid), 1);
    if (!chooser.marks || !ink_solve(context, &ink, &chooser.inked))
        return false;
    for (size_t i = 0; context_scans(context, i, query->goals.count); i++)
        *marks_of(&chooser, query->goals.items[i]) = MARK_END;

    const struct cell start = query->starts.items[0];
    return !context->is_late &&
           (twist->kind == TWIST_ORDER ? find_first(&chooser, twist->order, start, &found->goal)
                                       : find_straightest(&chooser, start, &found->goal)) &&
           route_from_reverse_path(context, query->clearance, DIAGONAL_NEVER, start, &chooser.path,
                                   &found->route);
}
