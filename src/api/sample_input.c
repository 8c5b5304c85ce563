#include "api/sample_input.h"

#include "api/cases.h"
#include "api/judged_problem.h"
#include "api/op_run.h"
#include "api/options_json.h"
#include "api/values.h"
#include "judge/words.h"

static bool is_on(const struct value *of, enum option_id id)
{
    return option_table[id].type == TYPE_BOOLEAN ? of[id].integer : of[id].given;
}

static const char fixes_ends[] = "The tests have their ends marked, among their numbers or in the "
                                 "corners, or keep one start and one goal.";
static const char has_no_part[] = "It plays no part in a test or its answer.";
static const struct {
    enum option_id id;
    const char *reason;
} unfit[] = {
    {OPTION_MAZE, "The tests follow the layout of a file, so send the sample as one, or as text."},
    {OPTION_CHARSET, "The tests are in UTF-8, so save the sample in that."},
    {OPTION_NEEDS_ROUTE, "To ask for a route, put {letters} in " CURE("print=") "."},
    {OPTION_GOALS, fixes_ends},
    {OPTION_SOURCES, fixes_ends},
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
    return option_table[id].traits & (ON_CELLS | ON_ROOMS);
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

/* A reading that takes over stays in the input. */
static bool read_cases(struct context *context, struct input *input, case_visitor *visit,
                       void *visitor)
{
    struct case_file file;
    if (input->options.of[OPTION_CASES].given)
        return case_file_open(context, input, &file) &&
               case_file_visit(context, &file, &judged_problem_operation, visit, visitor);
    struct op_run run = op_run_begin(&judged_problem_operation, context->turn, clock_now());
    const bool is_read = op_run_work(&run, context, input, NULL);
    context->report.doubts.count = 0; /* they are resolved */
    return is_read && visit(context, run.state, true, visitor);
}

static bool read_test(struct context *context, const void *reader, struct slice text,
                      case_visitor *visit, void *visitor)
{
    struct input input = *(const struct input *)reader;
    input.options.of[OPTION_TEXT].text = text;
    return read_cases(context, &input, visit, visitor);
}

static bool decode_allowance(struct context *context, const struct value *allow, unsigned *allowed)
{
    for (size_t i = 0; i < allow->integers.count; i++)
        *allowed |= 1U << allow->integers.items[i];
    if (allow->given && !*allowed)
        *allowed = 1U << ALLOW_NONE;
    return !(*allowed >> ALLOW_NONE & 1) || *allowed == 1U << ALLOW_NONE ||
           FAIL(&context->report, CAUSE(BAD_OPTION, .option = "allow"),
                "allow has none among other words. Give one or the other.");
}

static struct end_form end_of(const struct value *value)
{
    const int64_t *cell = value->integers.items;
    return value->given ? (struct end_form){END_FIXED, {(int32_t)cell[0], (int32_t)cell[1]}}
                        : (struct end_form){0};
}

/* What the options say outright. */
static bool describe(struct context *context, const struct value *of, struct sample *sample)
{
    struct test_form *form = &sample->form;
    const struct integers *names = &of[OPTION_NUMBERS].integers;
    if ((of[OPTION_NUMBERS].given || of[OPTION_CASES].given) &&
        !number_names_init(context, names->items, names->count, &form->numbers))
        return false;
    form->numbers.base = (int)of[OPTION_BASE].integer;
    if (of[OPTION_CASES].given)
        form->case_style =
            of[OPTION_CASES].integer == CASES_COUNT ? CASES_COUNTED : CASES_TO_THE_END;
    if (of[OPTION_LISTED].given)
        form->body = (enum body)(BODY_WALL_PAIRS + of[OPTION_LISTED].integer);
    if (directions_from_text(of[OPTION_SIDES].text, "nswe", sample->sides))
        form->body = BODY_ROOMS;
    form->is_ink = of[OPTION_TASK].integer == TASK_INK;
    form->counts_regions = of[OPTION_REGIONS].integer;
    form->start = end_of(&of[OPTION_START]);
    form->goal =
        of[OPTION_ESCAPE].integer ? (struct end_form){.style = END_EDGE} : end_of(&of[OPTION_GOAL]);
    form->start_is_exit = of[OPTION_START_IS_EXIT].integer;
    form->diagonal = (enum diagonal)of[OPTION_DIAGONAL].integer;
    form->print = of[OPTION_PRINT].text;
    form->print_else = of[OPTION_PRINT_ELSE].text;
    form->accepts_any_route = of[OPTION_ACCEPT].integer;
    return decode_allowance(context, &of[OPTION_ALLOW], &sample->allowed);
}

/* Else it is the largest side, and nothing that a test is read with. */
static bool n_is_the_size(struct context *context, const struct value *of,
                          const struct test_form *form)
{
    const struct slice text = of[OPTION_TEXT].text;
    const bool has_no_rows =
        of[OPTION_LISTED].given ||
        (form->numbers.count && words_count(context, text) <= (size_t)form->numbers.count &&
         !slice_skip_any(text, "0123456789,;()" WHITE_SPACE).size);
    return !form_names_side(form, NUMBER_ROWS) && (of[OPTION_CASES].given || has_no_rows);
}

/* An option that a number of the layout has too gives that number's largest value. */
static void take_largest(struct value *of, struct sample *sample)
{
    static const struct {
        enum option_id id;
        enum number_name name;
        enum measure measure;
    } numbers[] = {{OPTION_TIME, NUMBER_TIME, MEASURE_TIME},
                   {OPTION_BREAKS, NUMBER_BREAKS, MEASURE_BREAKS},
                   {OPTION_LAYERS, NUMBER_LAYERS, MEASURE_LAYERS}};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (of[numbers[i].id].given && form_names(&sample->form, numbers[i].name) &&
            number_varies(&sample->form, numbers[i].name)) {
            sample->largest[numbers[i].measure] = of[numbers[i].id].integer;
            of[numbers[i].id] = (struct value){0};
        }
    }
}

struct noting {
    struct context *keeper;
    struct sample *sample;
};

static bool note_case(struct context *context, void *state, bool is_last, void *visitor)
{
    const struct noting *noting = visitor;
    (void)is_last;
    return sample_note_case(context, noting->keeper, state, noting->sample);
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

/* Several goals that are marked by usual letters would else earn each check a warning. */
static bool name_goals(struct context *context, const struct test_form *form, struct value *marker)
{
    if (marker->given || form->limits[MEASURE_GOALS].most <= 1)
        return true;
    char storage[MAX_SYMBOLS];
    struct buffer letters = buffer_over(storage, sizeof storage);
    for (int i = 0; i < form->symbol_count; i++)
        buffer_add_text(&letters, form->symbols[i].part == PART_GOAL ? form->symbols[i].text : "");
    marker->given = true;
    return context_keep(context, buffer_slice(&letters), &marker->text);
}

/* Each keeps a copy of a text in the context's arena. */

static bool keep_with_last_break(struct context *context, struct slice text, struct slice *kept)
{
    const char *const end = !text.size || text.data[text.size - 1] == '\n' ? ""
                            : slice_has(text, '\r')                        ? "\r\n"
                                                                           : "\n";
    char *const copy = arena_take(&context->arena, text.size + strlen(end) + 1, 1);
    if (!copy || !context_copy(context, copy, text.data, text.size))
        return false;
    *kept = (struct slice){copy, (size_t)(stpcpy(copy + text.size, end) - copy)};
    return true;
}

static bool keep_options(struct context *context, const struct options *options, struct slice *kept)
{
    struct buffer json = {.account = context->arena.account};
    json_put_options(&json, options, FOR_CHECK | FOR_SOLVERS);
    const bool is_kept = !json.failed && keep_with_last_break(context, buffer_slice(&json), kept);
    buffer_release(&json);
    return is_kept;
}

bool sample_input_decode(struct context *context, const struct input *input,
                         struct sample_input *kept, struct sample_order *order)
{
    struct sample *sample = &kept->sample;
    struct value *of = kept->input.options.of;
    kept->input = *input;
    kept->input.is_sample = true;
    of[OPTION_FORMAT] = of[OPTION_DEADLINE_MS] = (struct value){0};
    of[OPTION_TASK].given = true;
    if (!check_options(context, of))
        return false;
    for (size_t id = 0; id < OPTION_ID_COUNT; id++)
        if (of[id].text.data && !context_keep(context, of[id].text, &of[id].text))
            return false;
    if (!describe(context, of, sample))
        return false;
    if (of[OPTION_N].given && !n_is_the_size(context, of, &sample->form)) {
        sample->largest[MEASURE_COLS] = MAX(of[OPTION_N].integer, 1);
        of[OPTION_N] = (struct value){0};
    }

    take_largest(of, sample);
    if (!read_cases(context, &kept->input, note_case, &(struct noting){context, sample}))
        return false;
    take_largest(of, sample); /* for numbers that only the reading has named */
    kept->input.is_sample = kept->input.may_have_lost_breaks = false;
    sample->form.limits[MEASURE_TIME].least = of[OPTION_TIME].given ? of[OPTION_TIME].integer : -1;

    *order = (struct sample_order){.sample = sample, .read = read_test, .reader = &kept->input};
    if (!keep_with_last_break(context, of[OPTION_TEXT].text, &sample->text) ||
        !sample_study(context, sample) ||
        !name_numbers(context, &sample->form.numbers, &of[OPTION_NUMBERS]) ||
        !name_goals(context, &sample->form, &of[OPTION_GOAL_MARKER]))
        return false;
    rivals_list(sample, &order->rivals);
    return keep_options(context, &kept->input.options, &sample->options);
}
