#include "render/route_segments.h"

struct segment_iter segments_begin(struct context *context, const struct picture *picture,
                                   int index)
{
    const struct route *route = &picture->routes[index].route;
    return (struct segment_iter){.context = context,
                                 .maze = picture->summary.maze,
                                 .board = picture->summary.board,
                                 .schedule = schedule_of(&picture->summary.walker),
                                 .legs = route->legs,
                                 .cell = route->start};
}

bool segments_next(struct segment_iter *segments, struct route_segment *segment)
{
    if (!segments->left.count && !leg_take(&segments->legs, &segments->left))
        return false;
    const struct schedule *schedule = &segments->schedule;
    const int phase = schedule_phase_at(schedule, segments->time);
    *segment = (struct route_segment){segments->left, segments->cell, segments->cell,
                                      segments->time, phase,          false};
    if (segment->leg.kind == LEG_WAIT) {
        segments->time += segment->leg.count;
    } else {
        const int64_t ends =
            phase + 1 < schedule->count ? schedule->phases[phase + 1].since : NEVER;
        const int64_t most = segment->leg.kind == LEG_STEPS ? segments->left.count : 1;
        for (segment->leg.count = 0; segment->leg.count < most && segments->time < ends &&
                                     context_spend(segments->context, 3);
             segment->leg.count++) {
            segment->to = cell_plus(segment->to, leg_offset(segment->leg));
            segments->time += leg_ticks(segment->leg, maze_weight(segments->maze, segment->to));
        }
    }
    segment->is_leap =
        segment->leg.kind == LEG_TRANSPORT ||
        (segments->board && !board_is_level(segments->board, segment->from, segment->to));
    segments->left.count -= segment->leg.count;
    segments->cell = segment->to;
    return context_spend(segments->context, 50);
}
