#include "bench/textbook.h"

#include "base/number.h"
#include "support/expect.h"

enum { BORDER = 2, PHASES = 3, CLOSED = PHASES };

struct entry {
    int32_t cell;
    int32_t time;
};

struct queue {
    struct entry *first;
    struct entry *end;
};

/* For each cell, the first phase in which the body fits, from the largest square that ends there.
 */
static uint8_t *find_phases(struct context *context, const struct grid *grid, const char *text)
{
    const ptrdiff_t width = grid->cols + 2 * BORDER;
    const size_t area = (size_t)width * (size_t)(grid->rows + 2 * BORDER);
    uint8_t *squares = arena_take_zeroed(&context->scratch, area, 1);
    uint8_t *phases = arena_take(&context->scratch, area, 1);
    MUST(squares && phases);
    for (int32_t row = 0; row < grid->rows; row++, text++) {
        uint8_t *at = squares + (row + BORDER) * width + BORDER;
        for (int32_t col = 0; col < grid->cols; col++, at++) {
            const int above = MIN(at[-width], at[-width - 1]);
            const int least = MIN(above, at[-1]);
            *at = (uint8_t)((*text++ == '+') * (least + (least < 5)));
        }
    }
    memset(phases, CLOSED, area);
    for (ptrdiff_t i = 0; i < (ptrdiff_t)area - 2 * width - 2; i++)
        phases[i] = (uint8_t)(CLOSED - (squares[i] >= 1) - (squares[i + width + 1] >= 3) -
                              (squares[i + 2 * width + 2] >= 5));
    return phases;
}

int64_t textbook_solve(struct context *context, const struct walk_query *walk, const char *text)
{
    const int32_t width = walk->maze->grid.cols + 2 * BORDER;
    const int32_t k = (int32_t)walk->walker.durations[0];
    const int32_t goal = (walk->goal.row + BORDER) * width + walk->goal.col + BORDER;
    const int32_t start = (walk->start.row + BORDER) * width + walk->start.col + BORDER;
    const int32_t steps[] = {1, width, -1, -width};
    uint8_t *phases = find_phases(context, &walk->maze->grid, text);

    /* Queue 0 has the cells that were entered at once; the others, those that wait for a phase. */
    struct queue queues[PHASES];
    for (int i = 0; i < PHASES; i++) {
        queues[i].first = queues[i].end = arena_take(
            &context->scratch, (size_t)grid_area(&walk->maze->grid), sizeof(struct entry));
        MUST(queues[i].first);
    }
    *queues[0].end++ = (struct entry){start, 0};
    phases[start] = CLOSED;
    for (;;) {
        struct queue *soonest = NULL;
        for (struct queue *queue = queues; queue < queues + PHASES; queue++)
            if (queue->first < queue->end &&
                (!soonest || queue->first->time < soonest->first->time))
                soonest = queue;
        if (!soonest)
            return NO_ROUTE;
        const struct entry entry = *soonest->first++;
        if (entry.cell == goal)
            return entry.time;
        for (size_t way = 0; way < COUNT_OF(steps); way++) {
            const int32_t next = entry.cell + steps[way];
            const int32_t phase = phases[next];
            if (phase == CLOSED)
                continue;
            const bool waits = phase * k > entry.time;
            *queues[waits ? phase : 0].end++ = (struct entry){next, MAX(phase * k, entry.time) + 1};
            phases[next] = CLOSED;
        }
    }
}
