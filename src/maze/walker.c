#include "maze/walker.h"

struct walker walker_of_contest(int64_t k)
{
    return (struct walker){.count = 3, .sizes = {5, 3, 1}, .durations = {k, k}};
}

struct walker walker_of_size(int32_t size)
{
    return (struct walker){.count = 1, .sizes = {size}};
}

struct cell corner_start(int32_t size)
{
    return (struct cell){reach_before(size), reach_before(size)};
}

struct cell corner_goal(const struct grid *grid, int32_t size)
{
    return (struct cell){grid->rows - 1 - reach_after(size), grid->cols - 1 - reach_after(size)};
}

struct schedule schedule_of(const struct walker *walker)
{
    struct schedule schedule = {0};
    int64_t since = 0;
    for (int i = 0; i < walker->count; i++) {
        since += i ? walker->durations[i - 1] : 0;
        schedule_add(&schedule, (struct phase){since, walker->sizes[i]});
    }
    return schedule;
}

void schedule_add(struct schedule *schedule, struct phase phase)
{
    if (schedule->count && schedule_last(schedule).since == phase.since)
        schedule->count--;
    schedule->phases[schedule->count++] = phase;
}

int schedule_phase_at(const struct schedule *schedule, int64_t time)
{
    int phase = schedule->count - 1;
    while (schedule->phases[phase].since > time)
        phase--;
    return phase;
}

int32_t schedule_size_at(const struct schedule *schedule, int64_t time)
{
    return schedule->phases[schedule_phase_at(schedule, time)].size;
}
