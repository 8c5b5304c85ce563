/* The checker of a sample's package, as C and as C++, on outputs that are each wrong in one way. */
#include <stdio.h>
#include <unistd.h>

#include "support/expect.h"
#include "support/packages.h"
#include "support/program.h"

struct trial {
    const char *output;
    const char *said; /* a part of it */
};

static const struct problem_case {
    const char *options;
    const char *input;
    struct trial trials[12]; /* the first is right */
} problems[] = {
    {"print={time}+{letters}+{time}&print_else=NO",
     "S.#.\n.#..\n...E\n",
     {{"5 DDRRR 5", "ok"},
      {"5 RRDDR 5", "time 1 to [0, 2] is not legal: it would hit a wall"},
      {"5 LRDDR 5", "time 0 to [0, -1] is not legal"},
      {"5 DDRRU 5", "ends at [1, 2]"},
      {"7 DDRRURD 7", "there is a faster one"},
      {"6 DDRRR 6", "its time is 5"},
      {"4 DDRRR 5", "do not agree"},
      {"5 5", "The route is missing"},
      {"NO", "it is not the answer"},
      {"5 DDRRR", "wrong output format"}}},
    /* The fire gets to the goal on the right together with the walker, and to the lower one first.
     */
    {"fire=F&goal_marker=E&print={letters}",
     "E.S.E.F\n##.####\n##EF###\n",
     {{"LL", "ok"},
      {"RR", "time 1 to [0, 4] is not legal: the fire gets there no later"},
      {"DD", "time 1 to [2, 2] is not legal: the fire"}}},
    {"fire=F&goal_marker=E&print={letters}&lang=zh",
     "E.S.E.F\n#######\n",
     {{"LL", "ok 答案正确"}, {"RR", "时刻 1 走向 [0, 4] 的一步不合法：人到达时"}}},
    {"breaks=1&base=1&print={cells}%5Cn{row}+{col}",
     "S#.\n##.\n..E\n",
     {{"5 1 1 1 2 1 3 2 3 3 3", "ok"},
      {"5 1 1 1 2 2 2 2 3 3 3",
       "time 1 to [2, 2] is not legal: that is a wall, and the route has broken"},
      {"5 1 1 1 2 1 3 3 2 3 3", "not neighbours"},
      {"5 2 1 1 2 1 3 2 3 3 3", "not the start"},
      {"4 1 1 1 2 1 3 2 3 3 3", "with both ends, is 5"}}},
    {"fire=F&breaks=1&print={letters}",
     "S#.E\n..#.\nF.#.\n",
     {{"RRR", "ok"}, {"DRU", "the fire gets there"}, {"RRD", "broken as many"}}},
    {"prefer=straight&wall=%23&print={letters}",
     "S...\n.#..\n...E\n",
     {{"RRRDD", "ok"}, {"DDRRR", "ok"}, {"RRDDR", "fewer turns"}}},
    {"escape&print={time}+{letters}",
     "#S##\n#..#\n#.##\n",
     {{"2 DD", "ok"}, {"0", "ends at [0, 1]"}}},
    {"escape&start_is_exit&print={time}+{letters}",
     "#S##\n#..#\n#.##\n",
     {{"0", "ok"}, {"2 DD", "there is a faster one"}}},
};

static void try_problem(const struct problem_case *problem, enum dialect dialect)
{
    const char *const checker = "tests/unit/judge/sample-checker";
    struct context *context = fresh_context();
    const struct slice input = slice_of(problem->input);
    char query[200];
    snprintf(query, sizeof query, "%s&n=24&count=10&seed=1", problem->options);
    compile(unzipped(context, reply_to(context, &pack_operation, query, input), "checker.cpp"),
            dialect, checker);

    const struct slice right = slice_of(problem->trials[0].output);
    for (const struct trial *trial = problem->trials; trial->output; trial++) {
        const struct slice tried = slice_of(trial->output);
        const int verdict = expect_as_check(context, checker, problem->options, input, tried);
        const struct exit exit = run_program(checker, input, tried, right);
        EXPECT(strstr(exit.said, trial->said), "%s: %s", trial->output, exit.said);

        /* As the jury's answer, it is the jury's fault. */
        MUST(run_program(checker, input, right, tried).status == (verdict ? 3 : 0));
    }
    unlink(checker);
}

TEST(each_fault_is_named)
{
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        try_problem(&problems[i], AS_C11);
        try_problem(&problems[i], AS_CPP14);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_fault_is_named)};
    return RUN_TESTS(tests);
}
