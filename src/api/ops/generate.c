#include "judge/generate.h"

#include "api/operation.h"
#include "judge/contest_file.h"
#include "wire/json_write.h"

/* These are part of the promise that the same request always gives the same bytes. */
enum { DEFAULT_KIND = KIND_ROOMS, DEFAULT_N = 30, DEFAULT_K = 10, DEFAULT_SEED = 1 };

struct generation {
    struct recipe recipe;
    bool wants_answer;
    struct walk_query walk;
    struct walk_result result;
};

static bool decode(struct context *context, struct input *input, void *state)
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
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "n", .limit = MAX_GENERATED_N),
                "n must be from %d to %d.", CONTEST_MIN_N, MAX_GENERATED_N);
}

static bool run(struct context *context, void *state)
{
    struct generation *generation = state;
    return generate_walk(context, &context->arena, &generation->recipe, &generation->walk) &&
           (!generation->wants_answer ||
            walk_solve(context, &generation->walk, &generation->result));
}

static bool render(struct context *context, const void *state, enum format format,
                   struct buffer *out)
{
    const struct generation *generation = state;
    struct slice text;
    if (!contest_write(&context->scratch, &generation->walk, &text))
        return false;
    if (format == FORMAT_TEXT) {
        buffer_add(out, text);
    } else {
        json_put_slice(out, "text", text);
        json_put_string(out, "answer", numeral_of_integer(generation->result.time).text);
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
    .is_reproducible = true,
};
