#include "judge/mistakes.h"
#include "solve/plane/sweep.h"

/* The black cells with x >= 0 on one line. The sources are sorted by x. */
static int64_t count_line(const struct point *sources, size_t count, int64_t time, int64_t y)
{
    struct span {
        int64_t low;
        int64_t end;
    } spans[MISTAKES_MAX_SOURCES];
    size_t depth = 0;
    for (size_t i = 0; i < count; i++) {
        const int64_t reach = time - llabs(y - sources[i].y);
        struct span span = {MAX(sources[i].x - reach, 0), sources[i].x + reach + 1};
        if (reach < 0 || span.end <= span.low)
            continue;
        for (; depth && spans[depth - 1].end >= span.low; depth--)
            span = (struct span){MIN(span.low, spans[depth - 1].low),
                                 MAX(span.end, spans[depth - 1].end)};
        spans[depth++] = span;
    }
    int64_t cells = 0;
    while (depth--)
        cells += spans[depth].end - spans[depth].low;
    return cells;
}

static int compare_x(const void *a, const void *b)
{
    const int32_t first = ((const struct point *)a)->x;
    const int32_t second = ((const struct point *)b)->x;
    return (first > second) - (first < second);
}

/* Goes up the lines y >= 0, a stretch at a time in which the same diamonds cross them. */
static bool count_quadrant(struct context *context, const struct points *sources, int64_t time,
                           int64_t *cells)
{
    *cells = 0;
    for (int64_t y = 0; y != NEVER;) {
        struct point crossing[MISTAKES_MAX_SOURCES];
        size_t count = 0;
        int64_t change = NEVER;
        for (size_t i = 0; i < sources->count; i++) {
            const struct point source = sources->items[i];
            if (y < source.y - time) {
                change = MIN(change, source.y - time);
            } else if (y <= source.y + time) {
                change = MIN(change, source.y + time + 1);
                crossing[count++] = source;
            }
        }
        qsort(crossing, count, sizeof *crossing, compare_x);
        for (; count && y < change; y++)
            *cells += count_line(crossing, count, time, y);
        y = change;
        if (!context_in_time(context))
            return false;
    }
    return true;
}

bool mistakes_on_plane(struct context *context, const struct points *sources, int64_t time,
                       struct mistake_answers *wrong)
{
    *wrong = (struct mistake_answers){0};
    if (sources->count > MISTAKES_MAX_SOURCES || time > MISTAKES_MAX_TIME)
        return true;
    uint64_t shorter = 0;
    uint64_t longer = 0;
    if (!count_quadrant(context, sources, time, &wrong->answers[MISTAKE_CLIPS_NEGATIVE]) ||
        (time > 0 && !plane_count_ink(context, sources, time - 1, false, &shorter)) ||
        !plane_count_ink(context, sources, time + 1, false, &longer))
        return false;

    const int64_t diamond = 2 * time * (time + 1) + 1;
    wrong->answers[MISTAKE_COUNTS_OVERLAP] = (int64_t)sources->count * diamond;
    wrong->answers[MISTAKE_ONE_TICK_SHORT] = (int64_t)shorter;
    wrong->answers[MISTAKE_ONE_TICK_LONG] = (int64_t)longer;
    wrong->tried = (1U << MISTAKE_COUNT) - (1U << WALK_MISTAKE_COUNT);
    return true;
}
