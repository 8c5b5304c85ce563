#include "judge/replay.h"

/* A fastest route visits no cell twice. Beyond that, this many steps are checked for a fault. */
enum { SPARE_STEPS = 1 << 22, STEP_EFFORT = 5 /* nanoseconds */ };

/* Saturates, so that no sum of waits overflows. */
static int64_t after_waiting(int64_t time, int64_t ticks)
{
    const int64_t room = (INT64_C(1) << 62) - time;
    return room > 0 ? time + MIN(ticks, room) : time;
}

bool replay_route(struct context *context, const struct walk_query *walk, struct slice legs,
                  struct replay *replay)
{
    const struct schedule schedule = schedule_of(&walk->walker);
    struct clearance clearance;
    if (!clearance_find(context, walk->maze, &schedule, &clearance))
        return false;

    *replay = (struct replay){.end = REPLAY_LEGAL, .cell = walk->start};
    int64_t steps_left = grid_area(&walk->maze->grid) + SPARE_STEPS;
    struct leg leg;
    while (leg_take(&legs, &leg)) {
        if (!context_spend(context, STEP_EFFORT))
            return false;
        if (leg.waits) {
            replay->time = after_waiting(replay->time, leg.count);
            continue;
        }
        for (int64_t step = 0; step < leg.count; step++) {
            const struct cell next = cell_move(replay->cell, leg.direction, 1);
            const int64_t opens_at =
                step_opens_at(&clearance, walk->movement.diagonal, replay->cell, leg.direction);
            if (opens_at > replay->time) {
                replay->end = REPLAY_FAULT;
                replay->fault = (struct illegal_move){
                    replay->time, next, schedule_size_at(&schedule, replay->time), opens_at};
                return true;
            }
            if (steps_left-- == 0) {
                replay->end = REPLAY_ENDLESS;
                return true;
            }
            replay->cell = next;
            replay->time += maze_weight(walk->maze, next);
            replay->diagonal_ticks +=
                is_diagonal(leg.direction) ? maze_weight(walk->maze, next) : 0;
            if (!context_spend(context, STEP_EFFORT))
                return false;
        }
    }
    return true;
}
