#include "render/route_segments.h"

struct segment_iter segments_begin(struct context *context, const struct picture *picture,
                                   int index)
{
    const struct problem *problem = picture->problem;
    const struct walker walker = problem->is_ink ? walker_of_size(1) : problem->walk.walker;
    const struct drawn_route *drawn = &picture->routes[index];
    return (struct segment_iter){.context = context,
                                 .maze = problem_maze(problem),
                                 .schedule = schedule_of(&walker),
                                 .legs = drawn->legs,
                                 .until = drawn->until,
                                 .cell = drawn->start};
}

/* A route that is spelled out has many legs with one letter in a row. */
static bool take_whole_leg(struct segment_iter *segments)
{
    struct leg *leg = &segments->left;
    if (!leg_take(&segments->legs, leg))
        return false;
    const int64_t most = segments->until - segments->time;
    leg->count = MIN(leg->count, most);
    struct leg next;
    for (struct slice rest = segments->legs;
         leg_take(&rest, &next) && next.waits == leg->waits && next.direction == leg->direction &&
         context_spend(segments->context, 5);
         segments->legs = rest)
        leg->count += MIN(next.count, most - leg->count);
    return true;
}

bool segments_next(struct segment_iter *segments, struct route_segment *segment)
{
    if (segments->time >= segments->until || (!segments->left.count && !take_whole_leg(segments)))
        return false;
    const struct schedule *schedule = &segments->schedule;
    const int phase = schedule_phase_at(schedule, segments->time);
    *segment = (struct route_segment){segments->left, segments->cell, segments->cell,
                                      segments->time, phase};
    if (segment->leg.waits) {
        segments->time += segment->leg.count;
    } else {
        const int64_t ends = phase + 1 < schedule->count
                                 ? MIN(schedule->phases[phase + 1].since, segments->until)
                                 : segments->until;
        for (segment->leg.count = 0; segment->leg.count < segments->left.count &&
                                     segments->time < ends && context_spend(segments->context, 3);
             segment->leg.count++) {
            segment->to = cell_move(segment->to, segment->leg.direction, 1);
            segments->time += maze_weight(segments->maze, segment->to);
        }
    }
    segments->left.count -= segment->leg.count;
    segments->cell = segment->to;
    return context_spend(segments->context, 50);
}

bool find_broken_walls(struct context *context, const struct picture *picture, int index,
                       struct cells *walls)
{
    *walls = (struct cells){0};
    if (picture->problem->walk.twist.kind != TWIST_BREAKS)
        return true;
    struct segment_iter segments = segments_begin(context, picture, index);
    for (struct route_segment segment; segments_next(&segments, &segment);) {
        for (int32_t step = 1; !segment.leg.waits && step <= segment.leg.count; step++) {
            const struct cell cell = cell_move(segment.from, segment.leg.direction, step);
            if (!context_spend(context, 2) || (breaks_to_enter(&segments.maze->grid, cell) &&
                                               !VEC_PUSH(&context->scratch, walls, cell)))
                return false;
        }
    }
    return true;
}
