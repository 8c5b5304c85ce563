#include "api/sample_input.h"

#include "api/judged_problem.h"

enum { DEFAULT_SIDE = 100 };

static bool is_on(const struct value *of, enum option_id id)
{
    return option_table[id].type == TYPE_BOOLEAN ? of[id].integer : of[id].given;
}

static const char fixes_ends[] = "The tests have other sizes than the sample, so their ends "
                                 "must be marked, among their numbers, or in the corners.";
static const char has_no_part[] = "It plays no part in a test or its answer.";
static const struct {
    enum option_id id;
    const char *reason;
} unfit[] = {
    {OPTION_MAZE, "The tests follow the layout of a file, so send the sample as one, or as text."},
    {OPTION_CHARSET, "The tests are in UTF-8, so save the sample in that."},
    {OPTION_NEEDS_ROUTE, "To ask for a route, put {letters} in " CURE("print=") "."},
    {OPTION_START, fixes_ends},
    {OPTION_GOAL, fixes_ends},
    {OPTION_GOALS, fixes_ends},
    {OPTION_SOURCES, fixes_ends},
    {OPTION_CASES, has_no_part},
    {OPTION_ACCEPT, has_no_part},
    {OPTION_CLOSEST, has_no_part},
    {OPTION_PATH, has_no_part},
    {OPTION_DISTANCES, has_no_part},
    {OPTION_ECHO, has_no_part},
    {OPTION_STRICT, has_no_part},
};

bool sample_input_takes(enum option_id id)
{
    for (size_t i = 0; i < COUNT_OF(unfit); i++)
        if (unfit[i].id == id)
            return false;
    return option_table[id].traits & ON_CELLS;
}

static bool check_options(struct context *context, const struct value *of)
{
    for (size_t i = 0; i < COUNT_OF(unfit); i++)
        if (is_on(of, unfit[i].id))
            return FAIL(&context->report,
                        CAUSE(BAD_OPTION, .option = option_table[unfit[i].id].name),
                        "A pack for a sample cannot take %s. %s", option_table[unfit[i].id].name,
                        unfit[i].reason);
    return true;
}

static bool read_test(struct context *context, const void *reader, struct slice text,
                      struct problem *problem)
{
    struct input input = *(const struct input *)reader;
    struct judged_problem judged = {0};
    input.options.of[OPTION_TEXT].text = text;
    const bool is_read = judged_problem_operation.decode(context, &input, &judged);
    *problem = judged.problem;
    return is_read;
}

/* The header of a square test would else be open to doubt. */
static bool name_numbers(struct context *context, const struct number_names *names,
                         struct value *numbers)
{
    *numbers = (struct value){.given = true};
    for (int i = 0; i < MAX(names->count, 1); i++)
        if (!VEC_PUSH(&context->arena, &numbers->integers,
                      names->count ? names->of[i] : NUMBER_NONE))
            return false;
    return true;
}

static bool choose_side(struct context *context, const struct value *n, const struct grid *sample,
                        int32_t *side)
{
    const int32_t least = MAX(box_extent(grid_box(sample)), MIN_TEST_SIDE);
    *side = n->given ? (int32_t)n->integer : MAX(least, DEFAULT_SIDE);
    return (*side >= least && *side <= MAX_TEST_SIDE) ||
           FAIL(&context->report, CAUSE(BAD_OPTION, .option = "n", .limit = MAX_TEST_SIDE),
                "n is the largest side of a test. For this sample it is from %d to %d.", least,
                MAX_TEST_SIDE);
}

bool sample_input_decode(struct context *context, const struct input *input,
                         struct sample_input *kept, struct sample_order *order)
{
    struct value *of = kept->input.options.of;
    kept->input = *input;
    kept->input.is_sample = true;
    kept->input.charset = (struct slice){0};
    of[OPTION_N] = of[OPTION_FORMAT] = (struct value){0};
    if (!check_options(context, of))
        return false;
    for (size_t id = 0; id < OPTION_ID_COUNT; id++)
        if (of[id].text.data && !context_keep(context, of[id].text, &of[id].text))
            return false;

    struct sample *sample = &kept->sample;
    struct judged_problem judged = {0};
    const struct integers *names = &of[OPTION_NUMBERS].integers;
    if (!judged_problem_operation.decode(context, &kept->input, &judged) ||
        (of[OPTION_NUMBERS].given &&
         !number_names_init(context, names->items, names->count, &sample->numbers)))
        return false;
    kept->input.is_sample = kept->input.may_have_lost_breaks = false;
    sample->text = of[OPTION_TEXT].text;
    sample->problem = judged.problem;
    sample->form = judged.judging.form;
    sample->numbers.base = sample->form.base;
    sample->escapes = of[OPTION_ESCAPE].integer;
    sample->start_is_exit = of[OPTION_START_IS_EXIT].integer;

    *order = (struct sample_order){.sample = sample, .read = read_test, .reader = &kept->input};
    return sample_study(context, sample) &&
           name_numbers(context, &sample->numbers, &of[OPTION_NUMBERS]) &&
           choose_side(context, &input->options.of[OPTION_N], &problem_maze(&sample->problem)->grid,
                       &order->side);
}
