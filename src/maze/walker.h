/* The walker's body: which cells it covers, and which size it has when. */
#ifndef MAZED_MAZE_WALKER_H
#define MAZED_MAZE_WALKER_H

#include "maze/grid.h"

/* The rules as a request states them. The sizes decrease; each but the last has a duration. */
struct walker {
    int count;
    int32_t sizes[MAX_SIZES];
    int64_t durations[MAX_SIZES - 1];
};

/* The same over time. The first phase begins at 0, and each lasts at least one tick. */
struct schedule {
    int count;
    struct phase {
        int64_t since;
        int32_t size;
    } phases[MAX_SIZES];
};

/* How many cells a body covers above and left of its position, and below and right of it. */
static inline int32_t reach_before(int32_t size)
{
    return (size - 1) / 2;
}

static inline int32_t reach_after(int32_t size)
{
    return size / 2;
}

/* Sizes 5, 3 and 1, each of the first two for k ticks. */
struct walker walker_of_contest(int64_t k);
struct walker walker_of_size(int32_t size);

/* Where a body of `size` sits flush in the top left, and in the bottom right, of the maze. */
struct cell corner_start(int32_t size);
struct cell corner_goal(const struct grid *grid, int32_t size);

struct schedule schedule_of(const struct walker *walker);

/* Appends a phase. It replaces a last one that would not have lasted a tick. */
void schedule_add(struct schedule *schedule, struct phase phase);

static inline struct phase schedule_last(const struct schedule *schedule)
{
    return schedule->phases[schedule->count - 1];
}

/* The index of the phase that holds at `time`. */
int schedule_phase_at(const struct schedule *schedule, int64_t time);

int32_t schedule_size_at(const struct schedule *schedule, int64_t time);

#endif
