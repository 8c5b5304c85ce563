#include "judge/generate.h"

#include "api/operation.h"
#include "judge/contest_file.h"
#include "wire/json_write.h"

/* These are part of the promise that the same request always gives the same bytes. */
enum { DEFAULT_KIND = KIND_ROOMS, DEFAULT_N = 30, DEFAULT_K = 10, DEFAULT_SEED = 1 };

struct generation {
    struct recipe recipe;
    bool wants_answer;
    struct walk walk;
    struct solution solution;
};

static bool decode(struct work *work, struct input *input, void *state)
{
    const struct options *options = &input->options;
    struct generation *generation = state;
    generation->wants_answer = options->of[OPTION_FORMAT].integer == FORMAT_JSON;
    generation->recipe = (struct recipe){
        .kind = (enum maze_kind)options_integer(options, OPTION_KIND, DEFAULT_KIND),
        .n = (int32_t)options_integer(options, OPTION_N, DEFAULT_N),
        .k = options_integer(options, OPTION_K, DEFAULT_K),
        .seed = (uint64_t)options_integer(options, OPTION_SEED, DEFAULT_SEED),
    };
    if (generation->recipe.n >= CONTEST_MIN_N && generation->recipe.n <= MAX_GENERATED_N)
        return true;
    return FAIL(&work->report, CAUSE(BAD_OPTION, .option = "n", .limit = MAX_GENERATED_N),
                "n must be from %d to %d.", CONTEST_MIN_N, MAX_GENERATED_N);
}

static bool run(struct work *work, void *state)
{
    struct generation *generation = state;
    return generate_walk(work, &work->arena, &generation->recipe, &generation->walk) &&
           (!generation->wants_answer ||
            walk_solve(work, &generation->walk, false, &generation->solution));
}

static bool render(struct work *work, const void *state, enum format format, struct buffer *out)
{
    const struct generation *generation = state;
    struct slice text;
    if (!contest_write(&work->scratch, &generation->walk, &text))
        return false;
    if (format == FORMAT_TEXT) {
        buffer_add(out, text);
    } else {
        put_slice(out, "text", text);
        put_string(out, "answer", numeral_of_integer(generation->solution.time).text);
    }
    return true;
}

const struct operation generate_operation = {
    .name = "generate",
    .summary = "make a contest maze from a seed",
    .scope = FOR_GENERATE,
    .formats = 1U << FORMAT_JSON | 1U << FORMAT_TEXT,
    .state_size = sizeof(struct generation),
    .decode = decode,
    .run = run,
    .render = render,
    .is_bare = true,
};
