/* solve and diffuse for a file of cases: their answers, each on a new line. */
#include "api/answer.h"
#include "api/cases.h"
#include "wire/json_write.h"

struct answers {
    struct case_file file;
    const struct operation *of_one_case;
    struct slice text;
};

static bool decode(struct context *context, const struct input *input,
                   const struct operation *of_one_case, struct answers *answers)
{
    answers->of_one_case = of_one_case;
    if (!case_file_open(context, input, &answers->file))
        return false;
    answers->file.input.options.of[OPTION_FORMAT].integer = FORMAT_TEXT;
    return true;
}

static bool decode_walks(struct context *context, struct input *input, void *state)
{
    return decode(context, input, &solve_operation, state);
}

static bool decode_inks(struct context *context, struct input *input, void *state)
{
    return decode(context, input, &diffuse_operation, state);
}

static bool add_answer(struct context *context, void *state, bool is_last, void *out)
{
    (void)is_last;
    return answer_render(context, state, FORMAT_TEXT, out);
}

static bool run(struct context *context, void *state)
{
    struct answers *answers = state;
    struct buffer text = {.account = context->arena.account};
    const bool is_done =
        case_file_visit(context, &answers->file, answers->of_one_case, add_answer, &text) &&
        !text.failed && context_keep(context, buffer_slice(&text), &answers->text);
    buffer_release(&text);
    return is_done;
}

/* Only an item of a batch asks for JSON. */
static bool render(struct context *context, const void *state, enum format format,
                   struct buffer *out)
{
    const struct slice text = ((const struct answers *)state)->text;
    if (format == FORMAT_JSON)
        json_put_long_text(context, out, "answer", slice_head(text, text.size - 1));
    else
        buffer_add(out, text);
    return true;
}

const struct operation solve_cases_operation = {
    .name = "cases",
    .formats = 1U << FORMAT_TEXT,
    .keeps_body = true,
    .state_size = sizeof(struct answers),
    .decode = decode_walks,
    .run = run,
    .render = render,
};

const struct operation diffuse_cases_operation = {
    .name = "cases",
    .formats = 1U << FORMAT_TEXT,
    .keeps_body = true,
    .state_size = sizeof(struct answers),
    .decode = decode_inks,
    .run = run,
    .render = render,
};
