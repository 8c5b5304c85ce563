#include "api/op_run.h"

#include "api/doubts.h"
#include "api/trials.h"
#include "wire/json_write.h"

struct op_run op_run_begin(const struct operation *operation, const struct turn *turn, int64_t now)
{
    return (struct op_run){.operation = operation,
                           .turn = turn,
                           .paused = turn ? turn->paused : 0,
                           .began = now,
                           .stage_began = now};
}

void op_run_lap(struct op_run *run, enum stage stage)
{
    const int64_t now = clock_now();
    const int64_t paused = run->turn ? run->turn->paused - run->paused : 0;
    run->spent[stage] += now - run->stage_began - paused;
    run->spent[STAGE_QUEUE] += paused;
    run->paused += paused;
    run->stage_began = now;
}

struct timings op_run_timings(const struct op_run *run)
{
    int64_t rounded[STAGE_COUNT];
    int64_t total = 0;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        rounded[stage] = (run->spent[stage] + MICROSECOND - 1) / MICROSECOND;
        total += rounded[stage];
    }
    return (struct timings){rounded[STAGE_QUEUE], rounded[STAGE_PARSE], rounded[STAGE_SOLVE],
                            total};
}

static bool choose_format(struct op_run *run, struct context *context,
                          const struct options *options)
{
    unsigned formats = run->operation->formats;
    for (unsigned format = 0; run->operation->draws && format < FORMAT_COUNT; format++)
        formats |= output_formats[format].draw ? 1U << format : 0;
    const enum format usual = formats & 1U << FORMAT_ZIP    ? FORMAT_ZIP
                              : formats & 1U << FORMAT_JSON ? FORMAT_JSON
                                                            : FORMAT_TEXT;
    run->format = (enum format)options_integer(options, OPTION_FORMAT, usual);
    if (formats & 1U << run->format)
        return true;

    char storage[DETAIL_SIZE];
    struct buffer names = buffer_over(storage, sizeof storage);
    for (unsigned format = 0; format < FORMAT_COUNT; format++)
        if (formats & 1U << format)
            buffer_format(&names, "%s%s", names.size ? ", " : "", format_words[format]);
    if (options->of[OPTION_CASES].given && !(formats & 1U << FORMAT_JSON))
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "format"),
                    "With cases, the reply is text. Leave out format, or send the file as a batch, "
                    "which gives JSON for each case.");
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "format"),
                "The format of %s%s must be one of %s.", run->operation->name,
                options->of[OPTION_CASES].given ? " with cases" : "", buffer_string(&names));
}

static bool decode(struct op_run *run, struct context *context, struct input *input)
{
    run->state = arena_take_zeroed(&context->arena, 1, run->operation->state_size);
    const bool decoded =
        run->state && run->operation->decode(context, input, run->state) && !context->is_late;
    arena_release(&context->scratch);
    op_run_lap(run, STAGE_PARSE);
    return decoded;
}

static bool solve(struct op_run *run, struct context *context)
{
    const bool done = !deadline_passed(&context->deadline, run->stage_began) &&
                      run->operation->run(context, run->state) && !context->is_late;
    arena_release(&context->scratch);
    op_run_lap(run, STAGE_SOLVE);
    return done;
}

static bool read_again(struct op_run *run, struct context *context, const struct reading *reading,
                       struct input *input)
{
    report_clear(&context->report);
    report_warning(&context->report, WARNING_ASSUMED,
                   "It was assumed that %s, as the usual reading does not lead from the start to "
                   "the goal. %s confirms this.",
                   reading->guess.meaning, reading->options);
    return input_take_reading(context, reading, input) && decode(run, context, input) &&
           solve(run, context);
}

bool op_run_work(struct op_run *run, struct context *context, struct input *input,
                 struct buffer *body)
{
    options_apply_deadline(&input->options, run->began, context);
    if (input->options.of[OPTION_CASES].given && run->operation->of_cases)
        run->operation = run->operation->of_cases;
    if (!choose_format(run, context, &input->options))
        return false;
    const bool is_decoded = decode(run, context, input);
    if (run->operation->stream)
        return is_decoded;
    const bool has_doubts = context->report.doubts.count;
    if (body && !has_doubts && !run->operation->keeps_body)
        buffer_release(body);
    if (is_decoded && !solve(run, context))
        return false;
    if (!has_doubts)
        return is_decoded;

    struct reading other;
    const enum resolution resolution =
        doubts_resolve(context, run->operation, input, is_decoded ? run->state : NULL, &other);
    op_run_lap(run, STAGE_PARSE);
    return resolution == RESOLVED_BY_OTHER_READING ? read_again(run, context, &other, input)
                                                   : resolution == RESOLVED_AS_READ;
}

bool op_run_render(struct op_run *run, struct context *context, const char *name,
                   struct buffer *out)
{
    if (run->format == FORMAT_JSON)
        json_put_open(out, name, '{');
    if (!run->operation->render(context, run->state, run->format, out) || context->is_late)
        return false;
    if (run->format == FORMAT_JSON && !run->operation->is_reproducible) {
        json_put_warnings(out, "warnings", &context->report);
        op_run_close_json(run, out);
        return !out->failed;
    }
    if (run->format == FORMAT_JSON)
        json_put_close(out, '}');
    op_run_lap(run, STAGE_RENDER);
    return !out->failed;
}

void op_run_close_json(struct op_run *run, struct buffer *out)
{
    op_run_lap(run, STAGE_RENDER);
    const struct timings timings = op_run_timings(run);
    json_put_open(out, "timings", '{');
    json_put_milliseconds(out, "queue_ms", timings.queue);
    json_put_milliseconds(out, "parse_ms", timings.parse);
    json_put_milliseconds(out, "solve_ms", timings.solve);
    json_put_milliseconds(out, "total_ms", timings.total);
    json_put_close(out, '}');
    json_put_close(out, '}');
}
