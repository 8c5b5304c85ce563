#include "judge/mistakes_by_cell.h"

enum { CELL_EFFORT = 20 /* nanoseconds */ };

/* A breadth-first search that goes through the phases of the body. */
struct simulation {
    struct context *context;
    const struct walk_query *walk;
    struct clearance clearance;
    struct grid unseen;
    int phase;
    int64_t time;

    /* The cells in the order in which they were reached, and in that of the contestant's queue. */
    struct visit {
        struct cell cell;
        uint32_t next_in_queue; /* 0 at its end */
        bool may_go_on;         /* when the body shrinks */
    } * visits;
    uint32_t count;
    uint32_t *frontier;          /* room for the visits that go on at a shrink */
    const enum direction *order; /* NULL for the search that tests the cell that it leaves */
};

static bool is_inside(const struct grid *grid, struct cell cell, int32_t size)
{
    return box_contains((struct box){corner_start(size), corner_goal(grid, size)}, cell);
}

static void expand(struct simulation *simulation, uint32_t index)
{
    const struct grid *fits = &simulation->clearance.fits[simulation->phase];
    const int32_t size = simulation->clearance.schedule.phases[simulation->phase].size;
    struct visit *visits = simulation->visits;
    const struct cell from = visits[index].cell;
    uint32_t last = index;
    bool has_unseen = false;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const struct cell to =
            cell_step(from, simulation->order ? simulation->order[way] : (enum direction)way, 1);
        if (!grid_is_floor(&simulation->unseen, to))
            continue;
        has_unseen = true;
        if (simulation->order ? !grid_is_floor(fits, to)
                              : !grid_is_floor(fits, from) || !is_inside(fits, to, size))
            continue;
        grid_set(&simulation->unseen, to, false);
        visits[simulation->count] = (struct visit){to, visits[last].next_in_queue, true};
        last = visits[last].next_in_queue = simulation->count++;
    }
    visits[index].may_go_on = has_unseen && (last == index || !simulation->order);
}

/* The first tick of a phase takes up all that waits, in the order of the queue. */
static void resume(struct simulation *simulation)
{
    uint32_t count = 0;
    uint32_t index = 0;
    do {
        simulation->frontier[count] = index;
        count += simulation->visits[index].may_go_on;
    } while ((index = simulation->visits[index].next_in_queue));
    for (uint32_t i = 0; i < count; i++)
        expand(simulation, simulation->frontier[i]);
}

static bool simulate(struct simulation *simulation, int64_t *answer)
{
    const struct walk_query *walk = simulation->walk;
    const struct schedule *schedule = &simulation->clearance.schedule;
    const bool goal_is_floor = grid_is_floor(&simulation->unseen, walk->goal);
    *answer = cell_equal(walk->start, walk->goal) ? 0 : NO_ROUTE;
    simulation->visits[simulation->count++] = (struct visit){walk->start, 0, true};
    grid_set(&simulation->unseen, walk->start, false);

    for (; goal_is_floor && *answer == NO_ROUTE && simulation->phase < schedule->count;
         simulation->phase++) {
        const int64_t end = simulation->phase + 1 < schedule->count
                                ? schedule->phases[simulation->phase + 1].since
                                : NEVER;
        uint32_t head = simulation->count;
        resume(simulation);
        simulation->time = schedule->phases[simulation->phase].since + 1;
        for (; grid_is_floor(&simulation->unseen, walk->goal) && simulation->time < end &&
               head < simulation->count;
             simulation->time++) {
            const uint32_t tail = simulation->count;
            if (!context_spend(simulation->context, CELL_EFFORT * (size_t)(tail - head)))
                return false;
            while (head < tail)
                expand(simulation, head++);
        }
        *answer = grid_is_floor(&simulation->unseen, walk->goal) ? NO_ROUTE : simulation->time;
    }
    return true;
}

static bool run(struct context *context, const struct walk_query *walk, const enum direction *order,
                int64_t *answer)
{
    const struct schedule schedule = schedule_of(&walk->walker);
    const size_t most = (size_t)grid_area(&walk->maze->grid);
    struct simulation simulation = {
        .context = context,
        .walk = walk,
        .visits = arena_take(&context->scratch, most, sizeof(struct visit)),
        .frontier = arena_take(&context->scratch, most, sizeof(uint32_t)),
        .order = order,
    };
    return simulation.visits && simulation.frontier &&
           clearance_find(context, walk->maze, &schedule, &simulation.clearance) &&
           grid_copy(&context->scratch, &walk->maze->grid, &simulation.unseen) &&
           simulate(&simulation, answer);
}

bool simulate_waiting_when_stuck(struct context *context, const struct walk_query *walk,
                                 const enum direction order[DIRECTION_COUNT], int64_t *answer)
{
    return run(context, walk, order, answer);
}

bool simulate_testing_cell_left(struct context *context, const struct walk_query *walk,
                                int64_t *answer)
{
    return run(context, walk, NULL, answer);
}
