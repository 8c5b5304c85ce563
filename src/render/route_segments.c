#include "render/route_segments.h"

struct segment_iter segments_begin(const struct schedule *schedule, struct cell start,
                                   const struct drawn_route *drawn)
{
    return (struct segment_iter){
        .schedule = schedule, .moves = drawn->moves, .until = drawn->until, .cell = start};
}

struct segment_iter segments_of_ink(const struct ink_result *ink)
{
    static const struct schedule thin = {1, {{.size = 1}}};
    const struct drawn_route drawn = {.moves = ink->route.moves, .until = ink->goal_time};
    return segments_begin(&thin, ink->route.start, &drawn);
}

/* A route that is spelled out has many legs with one letter in a row. */
static bool take_whole_leg(struct segment_iter *segments)
{
    struct leg *leg = &segments->left;
    if (!route_take_leg(&segments->moves, leg))
        return false;
    const int64_t most = segments->until - segments->time;
    leg->ticks = MIN(leg->ticks, most);
    struct leg next;
    for (struct slice rest = segments->moves;
         route_take_leg(&rest, &next) && next.waits == leg->waits &&
         next.direction == leg->direction;
         segments->moves = rest)
        leg->ticks += MIN(next.ticks, most - leg->ticks);
    return true;
}

bool segments_next(struct segment_iter *segments, struct route_segment *segment)
{
    if (segments->time >= segments->until || (!segments->left.ticks && !take_whole_leg(segments)))
        return false;
    const struct schedule *schedule = segments->schedule;
    const int phase = schedule_phase_at(schedule, segments->time);
    *segment = (struct route_segment){segments->left, segments->cell, segments->cell,
                                      segments->time, phase};
    if (!segment->leg.waits) {
        if (phase + 1 < schedule->count)
            segment->leg.ticks =
                MIN(segment->leg.ticks, schedule->phases[phase + 1].since - segments->time);
        segment->to = cell_step(segment->from, segment->leg.direction, (int32_t)segment->leg.ticks);
    }
    segments->left.ticks -= segment->leg.ticks;
    segments->time += segment->leg.ticks;
    segments->cell = segment->to;
    return true;
}

int64_t band_width(const struct ink_result *ink, int bands)
{
    return ink->time / bands + 1;
}

struct extent extent_of(const struct points *points, int64_t time)
{
    if (!points->count)
        return (struct extent){-1, 1, -1, 1};
    struct extent extent = {INT64_MAX, INT64_MIN, INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < points->count; i++) {
        const struct point point = points->items[i];
        extent.left = MIN(extent.left, point.x - time);
        extent.right = MAX(extent.right, point.x + time);
        extent.bottom = MIN(extent.bottom, point.y - time);
        extent.top = MAX(extent.top, point.y + time);
    }
    return extent;
}
