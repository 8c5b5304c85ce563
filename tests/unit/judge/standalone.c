/* The stand-alone checker and validators, as programs, against /check and strict. */
#include <unistd.h>

#include "base/random.h"
#include "judge/contest_file.h"
#include "judge/generate.h"
#include "judge/verdict.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/program.h"

static void compile_printed(const struct operation *operation, const char *query,
                            const char *program)
{
    struct request request;
    ask(&request, fresh_context()->arena.account->budget,
        &(struct question){.operation = operation, .query = query});
    compile(buffer_slice(&request.reply), AS_C11, program);
    request_release(&request);
}

/* With a few more walls, so that some have no route. */
static struct slice random_file(struct context *context, struct random *random,
                                struct walk_query *walk)
{
    struct recipe recipe = {.kind = (enum maze_kind)random_between(random, 0, KIND_COUNT - 1)};
    recipe.n = random_between(random, CONTEST_MIN_N, 24);
    recipe.k = random_between(random, 1, 30);
    recipe.seed = random_next(random);
    MUST(generate_walk(context, &context->arena, &recipe, walk));
    for (struct cell cell = {recipe.n - 4, 0};
         recipe.n > 9 && recipe.seed % 8 == 0 && cell.col < recipe.n; cell.col++)
        grid_set(&walk->maze->grid, cell, random_chance(random, 5));
    struct slice text;
    MUST(contest_write(&context->arena, walk, &text));
    return text;
}

TEST(the_checker_gives_the_verdicts_of_check)
{
    const char *const checker = "tests/unit/judge/walker-checker";
    compile_printed(&checker_operation, "format=text", checker);
    int verdicts[3] = {0};
    for (uint64_t seed = 0; seed < 600; seed++) {
        struct context *context = fresh_context();
        struct random random = {seed};
        struct problem problem = {0};
        const struct slice input = random_file(context, &random, &problem.walk);
        problem.walk.wants_route = true;
        MUST(problem_solve(context, &problem));

        char storage[4096];
        struct buffer right = buffer_over(storage, sizeof storage);
        buffer_format(&right, "%s\n", problem.answer);
        for (struct leg leg; seed % 5 && leg_take(&problem.walked.route.legs, &leg);)
            buffer_format(&right, "%s%lld", leg_letters(leg), (long long)leg.count);
        const struct slice output = damage(context, &random, buffer_slice(&right));

        struct ruling ruling;
        MUST(judge_output(context, &problem, (struct judging){0}, output, &ruling));
        EXPECT(run_program(checker, input, output, (struct slice){0}).status == (int)ruling.verdict,
               "seed %d: %.*s", (int)seed, (int)output.size, output.data);
        verdicts[ruling.verdict]++;
    }
    unlink(checker);
    MUST(verdicts[VERDICT_ACCEPTED] > 50 && verdicts[VERDICT_WRONG_ANSWER] > 50 &&
         verdicts[VERDICT_BAD_FORMAT] > 50);
}

TEST(the_validators_give_the_verdicts_of_strict)
{
    const char *const validators[] = {"tests/unit/judge/ink-validator",
                                      "tests/unit/judge/validator"};
    compile_printed(&validator_operation, "format=text&task=diffuse", validators[0]);
    compile_printed(&validator_operation, "format=text", validators[1]);
    int valid = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        struct context *context = fresh_context();
        struct random random = {seed};
        struct ink_query ink = {0};
        struct slice file = random_file(context, &random, &(struct walk_query){0});
        MUST(seed % 2 || (generate_plane(&context->arena, 3, (int32_t)seed, seed, &ink) &&
                          contest_write_plane(&context->arena, &ink, &file)));
        file = damage(context, &random, file);

        const bool is_strict = seed % 2 ? contest_validate(context, file)
                                        : contest_validate_plane(context, file, &ink);
        EXPECT(run_program(validators[seed % 2], file, slice_of(""), (struct slice){0}).status ==
                   (is_strict ? 0 : 3),
               "seed %d", (int)seed);
        valid += is_strict;
    }
    unlink(validators[0]);
    unlink(validators[1]);
    assert_in_range(valid, 100, 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_checker_gives_the_verdicts_of_check),
        cmocka_unit_test(the_validators_give_the_verdicts_of_strict),
    };
    return RUN_TESTS(tests);
}
