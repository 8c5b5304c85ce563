#include "api/ops/pack.h"

#include <stdio.h>
#include <sys/random.h>

#include "api/judged_problem.h"
#include "api/sample_input.h"
#include "judge/export/exporters.h"
#include "wire/json_write.h"

enum { DEFAULT_COUNT = 20, DEFAULT_TIME_LIMIT_MS = 3000 };

struct testpack {
    struct package package;
    struct test_set set;
    struct sample_input sample_input; /* these two if there is a sample */
    struct sample_order order;
};

bool package_decode(struct context *context, struct input *input, void *state)
{
    const struct options *options = &input->options;
    struct package *package = state;
    *package = (struct package){
        .context = context,
        .exporter = &exporters[options->of[OPTION_JUDGE].integer],
        .task = options_task(options),
        .needs_route = options->of[OPTION_NEEDS_ROUTE].integer,
        .is_hard = options->of[OPTION_HARD].integer,
        .language = (enum language)options->of[OPTION_LANG].integer,
        .time_limit_ms = (int)options_integer(options, OPTION_TIME_LIMIT_MS, DEFAULT_TIME_LIMIT_MS),
        .folder = "",
        .count = (int)options_integer(options, OPTION_COUNT, DEFAULT_COUNT),
        .draft.account = context->arena.account,
    };
    if (package->count < MIN_TESTS)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "count"),
                    "A pack has from %d to %d tests, as in `count=%d`.", MIN_TESTS, MAX_TESTS,
                    DEFAULT_COUNT);
    if (package->is_hard && (package->task == TASK_INK || input_has_document(input)))
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "hard"),
                    "Only the contest's walker has hard tests. Leave out hard.");
    return package->task == TASK_WALK || !package->needs_route || refuse_route_for_ink(context);
}

/* One that is drawn has 53 bits, so that JavaScript can hold it. */
static bool choose_seed(struct report *report, const struct value *option, uint64_t *seed)
{
    uint64_t drawn = 0;
    if (!option->given && getrandom(&drawn, sizeof drawn, 0) != sizeof drawn)
        return FAIL(report, CAUSE(INTERNAL), "The system has no random numbers. Give `seed=`.");
    *seed = option->given ? (uint64_t)option->integer : drawn >> 11 | UINT64_C(1) << 52;
    report->seed = (int64_t)*seed;
    report->seed_origin = option->given ? SEED_GIVEN : SEED_DRAWN;
    return true;
}

/* Without a sample, the options that solve one would be ignored. */
static bool check_contest_options(struct context *context, const struct options *options)
{
    for (size_t id = 0; id < OPTION_ID_COUNT; id++)
        if (options->of[id].given && (!(option_table[id].scope & (FOR_PACK | FOR_WHOLE)) ||
                                      id == OPTION_ALLOW || id == OPTION_ACCEPT))
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option_table[id].name),
                        "%s is for a problem of your own. %s, or leave the option out.",
                        option_table[id].name,
                        by_channel(&context->report, "POST a sample of that",
                                   "Name a file with a sample of that"));
    return true;
}

static bool decode(struct context *context, struct input *input, void *state)
{
    struct testpack *pack = state;
    const struct value *of = input->options.of;
    if (!package_decode(context, input, &pack->package))
        return false;
    if (of[OPTION_TIME_LIMIT_MS].given && pack->package.exporter->export == export_plain)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "time_limit_ms"),
                    "A plain package has no place for a limit. Name your judge, as in "
                    "`judge=icpc`, or leave out time_limit_ms.");
    if (input_has_document(input)
            ? !sample_input_decode(context, input, &pack->sample_input, &pack->order)
            : !check_contest_options(context, &input->options))
        return false;
    pack->package.sample = pack->order.sample;
    pack->order.count = pack->package.count;
    pack->order.lists_defeats = of[OPTION_FORMAT].given && of[OPTION_FORMAT].integer == FORMAT_JSON;
    return choose_seed(&context->report, &of[OPTION_SEED], &pack->package.seed);
}

static bool run(struct context *context, void *state)
{
    struct testpack *pack = state;
    struct package *package = &pack->package;
    pack->set.context = context;
    package->tests = pack->set.tests;
    if (package->sample) {
        pack->order.seed = package->seed;
        const bool is_made = testpack_for_sample(&pack->order, &pack->set);
        package->count = pack->set.count;
        return is_made;
    }
    return contests[package->task].make_tests((struct contest_order){package->seed, package->count,
                                                                     package->needs_route,
                                                                     package->is_hard},
                                              &pack->set);
}

static void put_table(struct buffer *out, const struct testpack *pack)
{
    json_put_open(out, "tests", '[');
    for (int i = 0; i < pack->package.count; i++) {
        const struct test *test = &pack->set.tests[i];
        json_put_open(out, NULL, '{');
        json_put_string(out, "name", numeral_of_integer(i + 1).text);
        for (size_t measure = 0; measure < COUNT_OF(test->measures); measure++)
            json_put_integer(out, test->measures[measure].name, test->measures[measure].value);
        json_put_string(out, "answer", numeral_of_integer(test->answer).text);
        json_put_open(out, "defeats", '[');
        for (unsigned defeats = test->defeats; defeats; defeats &= defeats - 1)
            json_put_string(out, NULL,
                            pack->package.sample ? pack->order.rivals.names[lowest_bit(defeats)]
                                                 : mistake_table[lowest_bit(defeats)].code);
        json_put_close(out, ']');
        json_put_close(out, '}');
    }
    json_put_close(out, ']');
}

static bool render(struct context *context, const void *state, enum format format,
                   struct buffer *out)
{
    const struct testpack *pack = state;
    struct package package = pack->package;
    package.exporter->export(&package); /* for JSON too, as it finds the warnings */
    buffer_release(&package.draft);
    if (package.failed)
        return false;
    if (format == FORMAT_JSON) {
        put_table(out, pack);
        json_put_integer(out, "seed", (int64_t)package.seed);
        json_put_warnings(out, "warnings", &context->report);
        return true;
    }
    char comment[32];
    snprintf(comment, sizeof comment, "seed=%" PRIu64, package.seed);
    return zip_write(context, package.files.items, package.files.count, comment, out);
}

const struct operation pack_operation = {
    .name = "pack",
    .summary = "write the package for a judge: for the contest, or for a sample's problem",
    .scope = FOR_PACK | FOR_SOLVERS,
    .takes_body = true,
    .is_for_contestants = true,
    .body_is_optional = true,
    .formats = 1U << FORMAT_ZIP | 1U << FORMAT_JSON,
    .state_size = sizeof(struct testpack),
    .decode = decode,
    .run = run,
    .render = render,
    .is_reproducible = true,
};
