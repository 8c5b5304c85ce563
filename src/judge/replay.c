#include "judge/replay.h"

/* A fastest route visits no cell twice. Beyond that, this many steps are checked for a fault. */
enum { SPARE_STEPS = 1 << 22, STEP_EFFORT = 5 /* nanoseconds */ };

/* Saturates, so that no sum of waits overflows. */
static int64_t after_waiting(int64_t time, int64_t ticks)
{
    const int64_t room = (INT64_C(1) << 62) - time;
    return room > 0 ? time + MIN(ticks, room) : time;
}

struct player {
    const struct problem *problem;
    struct clearance clearance;
    bool omits_waits;
    uint32_t breaks; /* that are used */
};

/* When a step may begin, or NEVER. It tells what would stand in its way before then. */
static int64_t step_opens(struct player *player, struct replay *replay, enum direction direction)
{
    const struct walk_query *walk = &player->problem->walk;
    const struct grid *grid = &walk->maze->grid;
    const struct cell next = cell_move(replay->cell, direction, 1);
    if (walk->twist.kind == TWIST_BREAKS && grid_contains(grid, next) && !is_diagonal(direction)) {
        replay->obstacle = OBSTACLE_NO_BREAKS;
        player->breaks += breaks_to_enter(grid, next);
        return player->breaks > walk->twist.breaks ? NEVER : 0;
    }
    const int64_t opens_at =
        step_opens_at(&player->clearance, walk->movement.diagonal, replay->cell, direction);
    const int32_t *const burns_at = player->problem->walked.burns_at;
    const bool burns = burns_at && opens_at != NEVER &&
                       !beats_fire(replay->time + 1, burns_at[grid_index(grid, next)]);
    replay->obstacle = burns ? OBSTACLE_FIRE : OBSTACLE_WALL;
    return burns ? NEVER : opens_at;
}

static void play_step(struct player *player, struct replay *replay, enum direction direction)
{
    const struct maze *maze = player->clearance.maze;
    const struct cell next = cell_move(replay->cell, direction, 1);
    const int64_t opens_at = step_opens(player, replay, direction);
    if (player->omits_waits && opens_at != NEVER)
        replay->time = MAX(replay->time, opens_at);
    if (opens_at > replay->time) {
        replay->end = REPLAY_FAULT;
        replay->fault = (struct illegal_move){
            replay->time, next, schedule_size_at(&player->clearance.schedule, replay->time),
            opens_at};
    } else if (replay->steps == grid_area(&maze->grid) + SPARE_STEPS) {
        replay->end = REPLAY_ENDLESS;
    } else {
        replay->cell = next;
        replay->steps++;
        replay->time += maze_weight(maze, next);
        replay->diagonal_ticks += is_diagonal(direction) ? maze_weight(maze, next) : 0;
    }
}

bool replay_route(struct context *context, const struct problem *problem, struct slice legs,
                  bool omits_waits, struct replay *replay)
{
    const struct schedule schedule = schedule_of(&problem->walk.walker);
    struct player player = {.problem = problem, .omits_waits = omits_waits};
    if (!clearance_find(context, problem->walk.maze, &schedule, &player.clearance))
        return false;

    *replay = (struct replay){.end = REPLAY_LEGAL, .cell = problem->walk.start};
    for (struct leg leg; replay->end == REPLAY_LEGAL && context_spend(context, STEP_EFFORT) &&
                         leg_take(&legs, &leg);) {
        if (leg.waits)
            replay->time = after_waiting(replay->time, leg.count);
        for (; !leg.waits && leg.count && replay->end == REPLAY_LEGAL &&
               context_spend(context, STEP_EFFORT);
             leg.count--)
            play_step(&player, replay, leg.direction);
    }
    return !context->is_late;
}
