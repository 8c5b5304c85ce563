#include "api/op_run.h"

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
    const enum format usual = formats & 1U << FORMAT_ZIP ? FORMAT_ZIP : FORMAT_JSON;
    run->format = (enum format)options_integer(options, OPTION_FORMAT, usual);
    if (formats & 1U << run->format)
        return true;

    char storage[DETAIL_SIZE];
    struct buffer names = buffer_over(storage, sizeof storage);
    for (unsigned format = 0; format < FORMAT_COUNT; format++)
        if (formats & 1U << format)
            buffer_format(&names, "%s%s", names.size ? ", " : "", format_words[format]);
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "format"),
                "The format of %s must be one of %s.", run->operation->name, buffer_string(&names));
}

bool op_run_decode(struct op_run *run, struct context *context, struct input *input)
{
    options_apply_deadline(&input->options, run->began, context);
    run->state = arena_take_zeroed(&context->arena, 1, run->operation->state_size);
    const bool decoded = run->state && choose_format(run, context, &input->options) &&
                         run->operation->decode(context, input, run->state) && !context->is_late;
    arena_release(&context->scratch);
    op_run_lap(run, STAGE_PARSE);
    return decoded;
}

bool op_run_solve(struct op_run *run, struct context *context)
{
    const bool done = !deadline_passed(&context->deadline, run->stage_began) &&
                      run->operation->run(context, run->state) && !context->is_late;
    arena_release(&context->scratch);
    op_run_lap(run, STAGE_SOLVE);
    return done;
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
