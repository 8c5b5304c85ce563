#include "render/route_segments.h"

struct stroll stroll_begin(const struct schedule *schedule, struct cell start,
                           const struct track *track)
{
    return (struct stroll){
        .schedule = schedule, .moves = track->moves, .until = track->until, .cell = start};
}

struct stroll stroll_of_stain(const struct stain *stain)
{
    static const struct schedule thin = {1, {{.size = 1}}};
    const struct track track = {.moves = stain->route.moves, .until = stain->goal_time};
    return stroll_begin(&thin, stain->route.start, &track);
}

/* A route that is spelled out has many legs with one letter in a row. */
static bool take_whole_leg(struct stroll *stroll)
{
    struct leg *leg = &stroll->left;
    if (!route_take_leg(&stroll->moves, leg))
        return false;
    const int64_t most = stroll->until - stroll->time;
    leg->ticks = MIN(leg->ticks, most);
    struct leg next;
    for (struct slice rest = stroll->moves;
         route_take_leg(&rest, &next) && next.waits == leg->waits &&
         next.direction == leg->direction;
         stroll->moves = rest)
        leg->ticks += MIN(next.ticks, most - leg->ticks);
    return true;
}

bool stroll_next(struct stroll *stroll, struct stretch *stretch)
{
    if (stroll->time >= stroll->until || (!stroll->left.ticks && !take_whole_leg(stroll)))
        return false;
    const struct schedule *schedule = stroll->schedule;
    const int phase = schedule_phase_at(schedule, stroll->time);
    *stretch = (struct stretch){stroll->left, stroll->cell, stroll->cell, stroll->time, phase};
    if (!stretch->leg.waits) {
        if (phase + 1 < schedule->count)
            stretch->leg.ticks =
                MIN(stretch->leg.ticks, schedule->phases[phase + 1].since - stroll->time);
        stretch->to = cell_step(stretch->from, stretch->leg.direction, (int32_t)stretch->leg.ticks);
    }
    stroll->left.ticks -= stretch->leg.ticks;
    stroll->time += stretch->leg.ticks;
    stroll->cell = stretch->to;
    return true;
}

int64_t band_width(const struct stain *stain, int bands)
{
    return stain->time / bands + 1;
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
