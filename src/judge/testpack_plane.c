#include "base/random.h"
#include "judge/generate.h"
#include "judge/testpack.h"

static struct ink_query ink_of(const struct point *points, size_t count, int64_t time)
{
    return (struct ink_query){.points = {(struct point *)points, count, count}, .time = time};
}

/* The last two tests defeat every mistake: their ink overlaps, and crosses both axes. */
static bool make_test(struct context *context, struct random *random, int index, int count,
                      struct test *test)
{
    static const struct point sample[] = {{0, 0}, {2, 0}};
    static const struct point contest[] = {{0, 0}, {2020, 11}, {11, 14}, {2000, 2000}};
    *test = (struct test){.is_sample = index == 1};
    if (test->is_sample || index == count - 2) {
        test->ink = test->is_sample ? ink_of(sample, COUNT_OF(sample), 1)
                                    : ink_of(contest, COUNT_OF(contest), CONTEST_MAX_TIME);
        return true;
    }

    /* The times grow, slowly at first, so no two tests are the same. */
    const int64_t last = count - 1;
    const int32_t time =
        (int32_t)(index + (CONTEST_MAX_TIME - last) * index * index * index / (last * last * last));
    const int32_t most = MAX(1, CONTEST_MAX_SOURCES * index / (count - 1));
    const int32_t sources = index == last ? most : random_between(random, (most + 1) / 2, most);
    return generate_plane(&context->arena, sources, time, random_next(random), &test->ink);
}

bool testpack_for_plane(struct context *context, uint64_t seed, int count, struct test *tests)
{
    struct random random = {seed};
    for (int i = 0; i < count; i++) {
        struct test *test = &tests[i];
        struct ink_result result;
        if (!make_test(context, &random, i, count, test) ||
            !ink_solve(context, &test->ink, &result) ||
            !mistakes_on_plane(context, &test->ink.points, test->ink.time, &test->wrong))
            return false;
        test->answer = (int64_t)result.cells;
        test_note_defeats(test);
    }
    return true;
}
