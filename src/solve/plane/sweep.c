/* With u = x + y and v = x - y, the diamond round a source is a square, and the cells are the
 * points where u and v are both even or both odd. A line sweeps along u and keeps count of the even
 * and of the odd v that the squares cover on it.
 *
 * With diagonal steps the shapes are squares already: u is x, v is y, and every point counts.
 *
 * All squares have one size. So they leave the line in the order that they entered it, and what a
 * square adds to the line depends only on its two neighbours there.
 */
#include "solve/plane/sweep.h"

#include "base/number.h"
#include "solve/plane/rankset.h"

enum { SQUARE_EFFORT = 50 /* nanoseconds */, RADIX_BITS = 8, RADIX = 1 << RADIX_BITS };

/* Added to u and v, it makes them fit 32 unsigned bits and keeps their parity. */
#define BIAS (INT64_C(2) * MAX_COORDINATE)

struct keyed {
    uint32_t key;
    uint32_t value;
};

/* A radix sort by key. `spare` is as long as `items`; the four passes end where they began. */
static void sort_keyed(struct context *context, struct keyed *items, struct keyed *spare,
                       size_t count)
{
    for (int shift = 0; shift < 32 && context_spend(context, 5 * count); shift += RADIX_BITS) {
        uint32_t starts[RADIX + 1] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(items[i].key >> shift) % RADIX + 1]++;
        for (size_t digit = 1; digit < RADIX; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            spare[starts[(items[i].key >> shift) % RADIX]++] = items[i];

        struct keyed *const sorted = spare;
        spare = items;
        items = sorted;
    }
}

struct sweep {
    int64_t time;
    bool has_diagonals;
    const uint32_t *v_of_rank;
    struct rankset on_line;
    int64_t covered[2]; /* how many even and how many odd v */
};

/* How many numbers from `low` up to but not including `end` have this parity. */
static int64_t count_of_parity(int64_t low, int64_t end, int parity)
{
    return low < end ? ((end - parity + 1) >> 1) - ((low - parity + 1) >> 1) : 0;
}

/* Adds to the line (sign 1), or takes from it (-1), what only the square of `rank` covers. */
static void count_square(struct sweep *sweep, uint32_t rank, int sign)
{
    int64_t low = sweep->v_of_rank[rank] - sweep->time;
    int64_t end = sweep->v_of_rank[rank] + sweep->time + 1;
    uint32_t neighbour = 0;
    if (rankset_before(&sweep->on_line, rank, &neighbour))
        low = MAX(low, sweep->v_of_rank[neighbour] + sweep->time + 1);
    if (rankset_after(&sweep->on_line, rank, &neighbour))
        end = MIN(end, sweep->v_of_rank[neighbour] - sweep->time);
    for (int parity = 0; parity < 2; parity++)
        sweep->covered[parity] += sign * count_of_parity(low, end, parity);
    rankset_toggle(&sweep->on_line, rank);
}

/* `squares` holds each one's u and its rank by v, sorted by u. */
static bool sweep_squares(struct context *context, struct sweep *sweep, const struct keyed *squares,
                          size_t count, uint64_t *cells)
{
    int64_t u = 0;
    for (size_t entered = 0, left = 0; left < count;) {
        const int64_t enters_at = entered < count ? squares[entered].key - sweep->time : INT64_MAX;
        const int64_t leaves_at = squares[left].key + sweep->time + 1;
        const int64_t next = MIN(enters_at, leaves_at);
        for (int parity = 0; parity < 2; parity++)
            *cells +=
                (uint64_t)(sweep->has_diagonals ? next - u : count_of_parity(u, next, parity)) *
                (uint64_t)sweep->covered[parity];
        u = next;
        if (enters_at < leaves_at)
            count_square(sweep, squares[entered++].value, 1);
        else
            count_square(sweep, squares[left++].value, -1);
        if (!context_spend(context, SQUARE_EFFORT))
            return false;
    }
    return true;
}

bool plane_count_ink(struct context *context, const struct points *sources, int64_t time,
                     bool has_diagonals, uint64_t *cells)
{
    const size_t count = sources->count;
    struct keyed *squares = arena_take(&context->scratch, 2 * count, sizeof *squares);
    uint32_t *v_of_rank = arena_take(&context->scratch, count, sizeof *v_of_rank);
    struct sweep sweep = {.time = time, .has_diagonals = has_diagonals, .v_of_rank = v_of_rank};
    if (!squares || !v_of_rank || !rankset_init(&sweep.on_line, &context->scratch, count))
        return false;

    for (size_t i = 0; i < count; i++) {
        const struct point source = sources->items[i];
        squares[i] = (struct keyed){
            .key = (uint32_t)(BIAS + (has_diagonals ? source.y : source.x - source.y)),
            .value = (uint32_t)(BIAS + source.x + (has_diagonals ? 0 : source.y))};
    }
    sort_keyed(context, squares, squares + count, count);
    for (size_t rank = 0; rank < count; rank++) {
        v_of_rank[rank] = squares[rank].key;
        squares[rank] = (struct keyed){.key = squares[rank].value, .value = (uint32_t)rank};
    }
    sort_keyed(context, squares, squares + count, count);
    *cells = 0;
    return !context->is_late && sweep_squares(context, &sweep, squares, count, cells);
}
