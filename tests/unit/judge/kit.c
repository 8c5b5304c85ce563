/* The stand-alone checker and validators, as programs, against /check and strict. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "judge/contest_file.h"
#include "judge/generate.h"
#include "judge/verdict.h"
#include "support/expect.h"
#include "support/fixture.h"

static int file_of(struct slice bytes)
{
    const int file = memfd_create("kit", 0);
    MUST(file >= 0 && pwrite(file, bytes.data, bytes.size, 0) == (ssize_t)bytes.size);
    return file;
}

/* The input is standard input and the first argument, and the output the second. */
static int status_of(const char *program, struct slice input, struct slice output)
{
    const int files[] = {file_of(input), file_of(output)};
    char paths[3][64];
    snprintf(paths[0], sizeof paths[0], "src/judge/kit/%s", program);
    for (int i = 0; i < 2; i++)
        snprintf(paths[i + 1], sizeof paths[0], "/dev/fd/%d", files[i]);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, files[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = 0;
    MUST(posix_spawn(&child, paths[0], &actions, NULL,
                     (char *[]){paths[0], paths[1], paths[2], NULL}, environ) == 0);
    MUST(waitpid(child, &status, 0) == child && WIFEXITED(status));
    posix_spawn_file_actions_destroy(&actions);
    close(files[0]);
    close(files[1]);
    return WEXITSTATUS(status);
}

/* Up to two times, it puts some text in the place of a byte, or of none. */
static struct slice damage(struct context *context, struct random *random, struct slice text)
{
    static const char *const insertions[] = {
        "",  "",  "0", "1", "9",  "-", " ", "\n", "\r",           "W",
        "U", "D", "L", "R", "RL", "*", "+", "x",  "\xef\xbb\xbf", "99999999999999999999"};
    for (int32_t rounds = random_between(random, 0, 2); rounds > 0; rounds--) {
        const size_t last = random_chance(random, 30) ? MIN(text.size, 6) : text.size;
        const size_t at = (size_t)random_between(random, 0, (int32_t)last);
        const struct slice inserted =
            slice_of(insertions[random_between(random, 0, COUNT_OF(insertions) - 1)]);
        const struct slice tail = slice_skip(text, at + random_chance(random, 50));
        char *const copy = arena_take(&context->arena, text.size + inserted.size, 1);
        MUST(copy);
        const char *end =
            mempcpy(mempcpy(mempcpy(copy, text.data, at), inserted.data, inserted.size), tail.data,
                    tail.size);
        text = (struct slice){copy, (size_t)(end - copy)};
    }
    return text;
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
        EXPECT(status_of("checker", input, output) == (int)ruling.verdict, "seed %d: %.*s",
               (int)seed, (int)output.size, output.data);
        verdicts[ruling.verdict]++;
    }
    MUST(verdicts[VERDICT_ACCEPTED] > 50 && verdicts[VERDICT_WRONG_ANSWER] > 50 &&
         verdicts[VERDICT_BAD_FORMAT] > 50);
}

TEST(the_validators_give_the_verdicts_of_strict)
{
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
        EXPECT(status_of(seed % 2 ? "validator" : "ink_validator", file, slice_of("")) ==
                   (is_strict ? 0 : 3),
               "seed %d", (int)seed);
        valid += is_strict;
    }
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
