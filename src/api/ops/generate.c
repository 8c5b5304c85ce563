#include "judge/generate.h"

#include "api/operation.h"
#include "judge/contest_file.h"
#include "solve/problem.h"
#include "wire/json_write.h"

/* These are part of the promise that the same request always gives the same bytes. */
enum { DEFAULT_KIND = KIND_ROOMS, DEFAULT_N = 30, DEFAULT_K = 10, DEFAULT_SEED = 1 };

enum { DEFAULT_SOURCES = 4, DEFAULT_TIME = 20 };

struct generation {
    struct recipe recipe;
    bool wants_answer;
    struct problem problem;
};

static bool decode_plane(struct context *context, const struct options *options,
                         struct ink_query *ink)
{
    const int64_t time = options_integer(options, OPTION_TIME, DEFAULT_TIME);
    if (time > CONTEST_MAX_TIME)
        return FAIL(&context->report,
                    CAUSE(BAD_OPTION, .option = "time", .limit = CONTEST_MAX_TIME),
                    "The time of a test must be from 0 to %d.", CONTEST_MAX_TIME);
    return generate_plane(
        &context->arena, (int32_t)options_integer(options, OPTION_COUNT, DEFAULT_SOURCES),
        (int32_t)time, (uint64_t)options_integer(options, OPTION_SEED, DEFAULT_SEED), ink);
}

/* Refuses the options of the other problem. */
static bool check_task(struct context *context, const struct options *options, enum task task)
{
    static const enum option_id own[][3] = {{OPTION_KIND, OPTION_N, OPTION_K},
                                            {OPTION_COUNT, OPTION_TIME, OPTION_TIME}};
    for (size_t i = 0; i < COUNT_OF(own[0]); i++) {
        const char *const name = option_table[own[!task][i]].name;
        if (options->of[own[!task][i]].given)
            return FAIL(&context->report, CAUSE(UNKNOWN_OPTION, .option = name),
                        "%s is for tests of the other problem. Leave it out, or give `task=%s`.",
                        name, task == TASK_INK ? "solve" : "diffuse");
    }
    return true;
}

static bool decode(struct context *context, struct input *input, void *state)
{
    const struct options *options = &input->options;
    struct generation *generation = state;
    generation->wants_answer = options->of[OPTION_FORMAT].integer == FORMAT_JSON;
    generation->problem.task = options_task(options);
    if (!check_task(context, options, generation->problem.task))
        return false;
    if (generation->problem.task == TASK_INK)
        return decode_plane(context, options, &generation->problem.ink);

    generation->recipe = (struct recipe){
        .kind = (enum maze_kind)options_integer(options, OPTION_KIND, DEFAULT_KIND),
        .n = (int32_t)options_integer(options, OPTION_N, DEFAULT_N),
        .k = options_integer(options, OPTION_K, DEFAULT_K),
        .seed = (uint64_t)options_integer(options, OPTION_SEED, DEFAULT_SEED),
    };
    if (generation->recipe.n >= CONTEST_MIN_N && generation->recipe.n <= MAX_GENERATED_N)
        return true;
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "n", .limit = MAX_GENERATED_N),
                "n must be from %d to %d.", CONTEST_MIN_N, MAX_GENERATED_N);
}

static bool run(struct context *context, void *state)
{
    struct generation *generation = state;
    struct problem *problem = &generation->problem;
    return (problem->task == TASK_INK ||
            generate_walk(context, &context->arena, &generation->recipe, &problem->walk)) &&
           (!generation->wants_answer || problem_solve(context, problem));
}

static bool render(struct context *context, const void *state, enum format format,
                   struct buffer *out)
{
    const struct problem *problem = &((const struct generation *)state)->problem;
    struct slice text;
    if (problem->task == TASK_INK ? !contest_write_plane(&context->scratch, &problem->ink, &text)
                                  : !contest_write(&context->scratch, &problem->walk, &text))
        return false;
    if (format == FORMAT_TEXT) {
        buffer_add(out, text);
    } else {
        json_put_slice(out, "text", text);
        json_put_string(out, "answer", problem->answer);
    }
    return true;
}

const struct operation generate_operation = {
    .name = "generate",
    .summary = "make one test from a seed",
    .scope = FOR_GENERATE,
    .formats = 1U << FORMAT_JSON | 1U << FORMAT_TEXT,
    .state_size = sizeof(struct generation),
    .decode = decode,
    .run = run,
    .render = render,
    .is_reproducible = true,
};
