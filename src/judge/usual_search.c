#include "judge/usual_search.h"

#include "maze/clearance.h"

enum { CELL_EFFORT = 20 /* nanoseconds */ };

/* Returns the new count. */
static size_t add_neighbours(const struct grid *fits, struct grid *unseen, struct cell from,
                             struct cell *cells, size_t count)
{
    for (enum direction way = UP; way <= RIGHT; way++) {
        const struct cell to = cell_step(from, way, 1);
        if (grid_is_floor(unseen, to) && grid_is_floor(fits, to)) {
            grid_set(unseen, to, false);
            cells[count++] = to;
        }
    }
    return count;
}

/* It counts those pops without making them: a cell goes on only when it is new, or at a shrink. */
bool usual_search_count_pops(struct context *context, const struct walk_query *walk, int64_t *pops)
{
    const struct schedule schedule = schedule_of(&walk->walker);
    struct clearance clearance;
    struct grid unseen;
    struct cell *const reached =
        arena_take(&context->scratch, (size_t)grid_area(&walk->maze->grid), sizeof *reached);
    if (!reached || !clearance_find(context, walk->maze, &schedule, &clearance) ||
        !grid_copy(&context->scratch, &walk->maze->grid, &unseen))
        return false;

    size_t head = 0;
    size_t count = 0;
    int phase = 0;
    reached[count++] = walk->start;
    grid_set(&unseen, walk->start, false);
    *pops = 0;
    for (int64_t time = 0; grid_is_floor(&unseen, walk->goal); time++) {
        if (phase + 1 < schedule.count && time == schedule.phases[phase + 1].since) {
            phase++;
            head = 0;
        }
        if (!context_spend(context, CELL_EFFORT * (count - head + 1)))
            return false;
        *pops += (int64_t)count;
        for (const size_t end = count; head < end; head++)
            count = add_neighbours(&clearance.fits[phase], &unseen, reached[head], reached, count);
    }
    return true;
}
