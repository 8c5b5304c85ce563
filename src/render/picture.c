#include "render/picture.h"

#include <stdarg.h>
#include <stdio.h>

static void head_ink(struct picture *picture, const struct problem *problem)
{
    const struct ink_result *inked = &problem->inked;
    if (problem->ink.counts_regions)
        picture_set_headline(picture, "Regions: %s. Cells in the largest: %lld", problem->answer,
                             (long long)inked->largest_region);
    else
        picture_set_headline(picture, "%s inked cell%s at time %lld", problem->answer,
                             inked->cells == 1 ? "" : "s", (long long)inked->time);
}

static void head_walk(struct picture *picture, const struct problem *problem)
{
    if (problem->walked.time == NO_ROUTE)
        picture_set_headline(picture, "No route: the answer is -1%s",
                             problem->walked.has_closest ? ". This comes closest" : "");
    else
        picture_set_headline(picture, "%s: %s",
                             problem_has_cost(problem) ? "Least cost" : "Fastest time",
                             problem->answer);
}

struct picture picture_of(const struct problem *problem)
{
    const struct summary summary = problem_summary(problem);
    struct picture picture = {problem, summary, .routes = {{.route = summary.route}},
                              .route_count = 1};
    if (problem->task == TASK_INK)
        head_ink(&picture, problem);
    else
        head_walk(&picture, problem);
    return picture;
}

void picture_set_headline(struct picture *picture, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(picture->headline, sizeof picture->headline, format, arguments);
    va_end(arguments);
}

int64_t band_width(const struct ink_result *inked, int bands)
{
    return inked->time / bands + 1;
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

struct cells picture_goals(const struct picture *picture)
{
    enum { MOST_MARKED = 200 };
    const struct cells goals = picture->summary.goals;
    return goals.count <= MOST_MARKED ? goals : cells_of_one(&picture->problem->walked.goal);
}
