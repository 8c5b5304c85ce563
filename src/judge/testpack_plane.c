#include "base/numeral.h"
#include "base/random.h"
#include "judge/contest_file.h"
#include "judge/generate.h"
#include "judge/mistakes.h"
#include "judge/testpack.h"

enum { SAMPLE_INDEX = 1, SHORT_TIME = 254, MEDIUM_TIME = 504 };

struct maker {
    struct test_set *set;
    int count;
    struct random random;
};

static struct ink_query ink_of(const struct point *points, size_t count, int64_t time)
{
    return (struct ink_query){.points = {(struct point *)points, count, count}, .time = time};
}

/* The last two tests defeat every mistake: their ink overlaps, and crosses both axes. */
static bool make_ink(struct context *context, struct random *random, int index, int count,
                     struct ink_query *ink)
{
    static const struct point sample[] = {{0, 0}, {2, 0}};
    static const struct point contest[] = {{0, 0}, {2020, 11}, {11, 14}, {2000, 2000}};
    if (index == SAMPLE_INDEX || index == count - 2) {
        *ink = index == SAMPLE_INDEX ? ink_of(sample, COUNT_OF(sample), 1)
                                     : ink_of(contest, COUNT_OF(contest), CONTEST_MAX_TIME);
        return true;
    }

    /* The times grow, slowly at first, so no two tests are the same. */
    const int64_t last = count - 1;
    const int32_t time =
        (int32_t)(index + (CONTEST_MAX_TIME - last) * index * index * index / (last * last * last));
    const int32_t most = MAX(1, CONTEST_MAX_SOURCES * index / (count - 1));
    const int32_t sources = index == last ? most : random_between(random, (most + 1) / 2, most);
    return generate_plane(&context->arena, sources, time, random_next(random), ink);
}

static bool add_test(struct context *trial, void *state)
{
    struct maker *maker = state;
    struct ink_query ink;
    struct ink_result result;
    struct mistake_answers wrong = {0};
    struct slice input;
    if (!make_ink(trial, &maker->random, maker->set->count, maker->count, &ink) ||
        !ink_solve(trial, &ink, &result) ||
        !mistakes_on_plane(trial, &ink.points, ink.time, &wrong) ||
        !contest_write_plane(&trial->arena, &ink, &input))
        return false;
    char output[MAX_INTEGER_TEXT + 2];
    snprintf(output, sizeof output, "%" PRIu64 "\n", result.cells);
    return test_set_add(
        maker->set,
        (struct test){input, slice_of(output), (int64_t)result.cells,
                      .is_sample = maker->set->count == SAMPLE_INDEX,
                      .subtask = 1 + (ink.time > SHORT_TIME) + (ink.time > MEDIUM_TIME),
                      .defeats = mistakes_defeated(&wrong, (int64_t)result.cells),
                      .measures = {{"count", (int64_t)ink.points.count}, {"time", ink.time}}});
}

bool testpack_for_plane(struct contest_order order, struct test_set *set)
{
    struct maker maker = {set, order.count, {order.seed}};
    while (set->count < order.count)
        if (!test_set_attempt(set, add_test, &maker))
            return false;
    return true;
}
