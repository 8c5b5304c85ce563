#include "support/naive.h"

#include "base/number.h"
#include "support/expect.h"

static const struct cell offsets[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static struct cell moved(struct cell cell, size_t way)
{
    return (struct cell){cell.row + offsets[way].row, cell.col + offsets[way].col};
}

static size_t index_of(const struct grid *grid, struct cell cell)
{
    return (size_t)cell.row * (size_t)grid->cols + (size_t)cell.col;
}

static int phase_at(const struct walker *walker, int64_t time)
{
    int phase = 0;
    while (phase + 1 < walker->count && time >= walker->durations[phase])
        time -= walker->durations[phase++];
    return phase;
}

static bool fits(const struct grid *grid, struct cell cell, int32_t size, enum mistake mistake)
{
    for (int32_t down = -((size - 1) / 2); down <= size / 2; down++) {
        for (int32_t right = -((size - 1) / 2); right <= size / 2; right++) {
            const struct cell covered = {cell.row + down, cell.col + right};
            if (mistake == MISTAKE_IGNORES_CORNERS && down && right)
                continue;
            if (grid_contains(grid, covered) ? !grid_is_floor(grid, covered)
                                             : mistake != MISTAKE_IGNORES_BORDER)
                return false;
        }
    }
    return grid_contains(grid, cell);
}

bool naive_fits(const struct grid *grid, struct cell cell, int32_t size)
{
    return fits(grid, cell, size, NO_MISTAKE);
}

/* With change number `change` off by `shift` ticks. */
static int32_t size_with_shift(const struct walker *walker, int64_t time, int change, int shift)
{
    int changes = 0;
    int64_t since = 0;
    for (int i = 1; i < walker->count; i++) {
        since += walker->durations[i - 1];
        changes += time >= since + (i == change ? shift : 0);
    }
    return walker->sizes[changes];
}

static int32_t size_for_move(const struct walker *walker, int64_t time, enum mistake mistake)
{
    switch (mistake) {
    case MISTAKE_SIZE_ON_ARRIVAL:
    case MISTAKE_WAITS_ONLY_TO_SHRINK:
        return walker->sizes[phase_at(walker, time + 1)];
    case MISTAKE_LATE_SHRINK:
        return walker->sizes[phase_at(walker, time ? time - 1 : 0)];
    case MISTAKE_FIRST_SHRINK_EARLY:
        return size_with_shift(walker, time, 1, -1);
    case MISTAKE_FIRST_SHRINK_LATE:
        return size_with_shift(walker, time, 1, 1);
    case MISTAKE_SECOND_SHRINK_EARLY:
        return size_with_shift(walker, time, 2, -1);
    case MISTAKE_SECOND_SHRINK_LATE:
        return size_with_shift(walker, time, 2, 1);
    case MISTAKE_IGNORES_SIZE:
        return 1;
    case MISTAKE_NEVER_SHRINKS:
        return walker->sizes[0];
    default:
        return walker->sizes[phase_at(walker, time)];
    }
}

static bool is_done(const struct walk_query *walk, struct cell cell, int64_t time,
                    enum mistake mistake)
{
    const int phase = phase_at(&walk->walker, time);
    if (mistake == MISTAKE_THIN_AT_GOAL && phase + 1 < walk->walker.count)
        return false;
    const int32_t size = mistake == MISTAKE_GOAL_WHEN_COVERED ? walk->walker.sizes[phase] : 1;
    const struct cell gap = {walk->goal.row - cell.row, walk->goal.col - cell.col};
    return gap.row >= -((size - 1) / 2) && gap.row <= size / 2 && gap.col >= -((size - 1) / 2) &&
           gap.col <= size / 2;
}

static bool may_wait(const struct walker *walker, int64_t time, enum mistake mistake)
{
    if (mistake == MISTAKE_WAITS_ONLY_TO_SHRINK)
        return phase_at(walker, time) != phase_at(walker, time + 1);

    /* Once even a late shrink is over, to wait gains nothing. */
    return mistake != MISTAKE_NEVER_WAITS && mistake != MISTAKE_WAITS_ONLY_WHEN_STUCK &&
           phase_at(walker, time - 1) + 1 < walker->count;
}

struct simulation {
    struct context *context;
    const struct walk_query *walk;
    enum mistake mistake;
    bool *visited;
    struct cells positions; /* where the walker can be now */
    struct cells next;
};

static void arrive(struct simulation *simulation, struct cell cell)
{
    simulation->visited[index_of(&simulation->walk->maze->grid, cell)] = true;
    MUST(VEC_PUSH(&simulation->context->arena, &simulation->next, cell));
}

static bool may_step(const struct grid *grid, struct cell from, struct cell to, int32_t size,
                     enum mistake mistake)
{
    if (mistake != MISTAKE_TESTS_CELL_LEFT)
        return fits(grid, to, size, mistake);
    return naive_fits(grid, from, size) && naive_fits(grid, to, 1) && to.row >= (size - 1) / 2 &&
           to.col >= (size - 1) / 2 && to.row + size / 2 < grid->rows &&
           to.col + size / 2 < grid->cols;
}

static void play_tick(struct simulation *simulation, int64_t time)
{
    const struct walk_query *walk = simulation->walk;
    const struct cells now = simulation->positions;
    const int32_t size = size_for_move(&walk->walker, time, simulation->mistake);
    const bool waits = may_wait(&walk->walker, time, simulation->mistake);
    if (waits && simulation->mistake == MISTAKE_WAITS_ONLY_TO_SHRINK)
        memset(simulation->visited, 0, (size_t)grid_area(&walk->maze->grid));
    for (size_t i = 0; waits && i < now.count; i++)
        arrive(simulation, now.items[i]);
    for (size_t i = 0; i < now.count; i++) {
        const size_t before = simulation->next.count;
        for (size_t way = 0; way < COUNT_OF(offsets); way++) {
            const struct cell to =
                moved(now.items[i], (const size_t[]){RIGHT, LEFT, UP, DOWN}[way]);
            if (grid_contains(&walk->maze->grid, to) &&
                !simulation->visited[index_of(&walk->maze->grid, to)] &&
                may_step(&walk->maze->grid, now.items[i], to, size, simulation->mistake))
                arrive(simulation, to);
        }
        if (simulation->mistake == MISTAKE_WAITS_ONLY_WHEN_STUCK &&
            simulation->next.count == before && may_wait(&walk->walker, time, NO_MISTAKE))
            arrive(simulation, now.items[i]);
    }
}

int64_t naive_walk(struct context *context, const struct walk_query *walk, enum mistake mistake)
{
    struct simulation simulation = {.context = context, .walk = walk, .mistake = mistake};
    simulation.visited =
        arena_take_zeroed(&context->arena, (size_t)grid_area(&walk->maze->grid), 1);
    MUST(simulation.visited);
    arrive(&simulation, walk->start);
    for (int64_t time = 0; simulation.next.count; time++) {
        const struct cells spent = simulation.positions;
        simulation.positions = simulation.next;
        simulation.next = (struct cells){spent.items, 0, spent.capacity};
        for (size_t i = 0; i < simulation.positions.count; i++)
            if (is_done(walk, simulation.positions.items[i], time, mistake))
                return time;
        play_tick(&simulation, time);
    }
    return NO_ROUTE;
}

int64_t naive_replay(const struct walk_query *walk, struct slice legs)
{
    struct cell cell = walk->start;
    int64_t time = 0;
    for (struct leg leg; leg_take(&legs, &leg); time += leg.count) {
        for (int64_t step = 0; leg.kind != LEG_WAIT && step < leg.count; step++) {
            cell = moved(cell, leg.direction);
            if (!naive_fits(&walk->maze->grid, cell,
                            size_for_move(&walk->walker, time + step, NO_MISTAKE)))
                return NO_ROUTE;
        }
    }
    return cell_equal(cell, walk->goal) ? time : NO_ROUTE;
}

int32_t *naive_spread(struct context *context, const struct ink_query *query)
{
    const struct grid *grid = &query->maze->grid;
    const size_t area = (size_t)grid_area(grid);
    int32_t *arrivals = arena_take(&context->arena, area, sizeof *arrivals);
    struct cell *queue = arena_take(&context->arena, area + query->sources.count, sizeof *queue);
    MUST(arrivals && queue);
    memset(arrivals, -1, area * sizeof *arrivals);

    size_t count = 0;
    for (; count < query->sources.count; count++) {
        queue[count] = query->sources.items[count];
        arrivals[index_of(grid, queue[count])] = 0;
    }
    for (size_t i = 0; i < count; i++) {
        const int32_t time = arrivals[index_of(grid, queue[i])];
        for (size_t way = 0; time < query->time && way < COUNT_OF(offsets); way++) {
            const struct cell to = moved(queue[i], way);
            if (naive_fits(grid, to, 1) && arrivals[index_of(grid, to)] < 0) {
                arrivals[index_of(grid, to)] = time + 1;
                queue[count++] = to;
            }
        }
    }
    return arrivals;
}

static int64_t sources_near(const struct points *sources, struct point cell, int32_t time)
{
    int64_t count = 0;
    for (size_t i = 0; i < sources->count; i++)
        count += abs(sources->items[i].x - cell.x) + abs(sources->items[i].y - cell.y) <= time;
    return count;
}

int64_t naive_plane(const struct points *sources, int32_t time, enum mistake mistake)
{
    time += (mistake == MISTAKE_ONE_TICK_LONG) - (mistake == MISTAKE_ONE_TICK_SHORT);
    int32_t bound = 0;
    for (size_t i = 0; i < sources->count; i++) {
        const int32_t reach = abs(sources->items[i].x) + abs(sources->items[i].y) + time;
        bound = MAX(bound, reach);
    }
    const int32_t low = mistake == MISTAKE_CLIPS_NEGATIVE ? 0 : -bound;
    int64_t cells = 0;
    for (int32_t x = low; x <= bound; x++) {
        for (int32_t y = low; y <= bound; y++) {
            const int64_t near = sources_near(sources, (struct point){x, y}, time);
            cells += mistake == MISTAKE_COUNTS_OVERLAP ? near : near > 0;
        }
    }
    return cells;
}
