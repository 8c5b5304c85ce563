#include "api/op_run.h"

#include "wire/json_write.h"

struct task task_begin(const struct operation *operation, int64_t now)
{
    return (struct task){.operation = operation, .began = now, .stage_began = now};
}

void task_lap(struct task *task, enum stage stage)
{
    const int64_t now = clock_now();
    task->spent[stage] += now - task->stage_began;
    task->stage_began = now;
}

struct timings task_timings(const struct task *task)
{
    int64_t rounded[STAGE_COUNT];
    int64_t total = 0;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        rounded[stage] = (task->spent[stage] + MICROSECOND - 1) / MICROSECOND;
        total += rounded[stage];
    }
    return (struct timings){rounded[STAGE_QUEUE], rounded[STAGE_PARSE], rounded[STAGE_SOLVE],
                            total};
}

void task_apply_deadline(const struct task *task, struct work *work, const struct options *options)
{
    const struct value *deadline = &options->of[OPTION_DEADLINE_MS];
    if (deadline->given)
        deadline_shorten(&work->deadline, task->began + deadline->integer * MILLISECOND);
}

static bool choose_format(struct task *task, struct work *work, const struct options *options)
{
    const unsigned formats = task->operation->formats;
    const enum format usual = formats & 1U << FORMAT_ZIP ? FORMAT_ZIP : FORMAT_JSON;
    task->format = (enum format)options_integer(options, OPTION_FORMAT, usual);
    if (formats & 1U << task->format)
        return true;

    char storage[DETAIL_SIZE];
    struct buffer names = buffer_over(storage, sizeof storage);
    const char *const *words = option_table[OPTION_FORMAT].words;
    for (unsigned format = 0; words[format]; format++)
        if (formats & 1U << format)
            buffer_format(&names, "%s%s", names.size ? ", " : "", words[format]);
    return FAIL(&work->report, CAUSE(BAD_OPTION, .option = "format"),
                "The format of %s must be one of %s.", task->operation->name,
                buffer_string(&names));
}

bool task_decode(struct task *task, struct work *work, struct input *input)
{
    task_apply_deadline(task, work, &input->options);
    task->state = arena_take_zeroed(&work->arena, 1, task->operation->state_size);
    const bool decoded = task->state && choose_format(task, work, &input->options) &&
                         task->operation->decode(work, input, task->state);
    arena_release(&work->scratch);
    task_lap(task, STAGE_PARSE);
    return decoded;
}

bool task_run(struct task *task, struct work *work)
{
    const bool done = !deadline_passed(&work->deadline, task->stage_began) &&
                      task->operation->run(work, task->state);
    arena_release(&work->scratch);
    task_lap(task, STAGE_SOLVE);
    return done;
}

bool task_render(struct task *task, struct work *work, const char *name, struct buffer *out)
{
    if (task->format == FORMAT_JSON)
        put_open(out, name, '{');
    if (!task->operation->render(work, task->state, task->format, out))
        return false;
    if (task->format == FORMAT_JSON && !task->operation->is_bare) {
        put_warnings(out, "warnings", &work->report);
        task_close_json(task, out);
        return !out->failed;
    }
    if (task->format == FORMAT_JSON)
        put_close(out, '}');
    task_lap(task, STAGE_RENDER);
    return !out->failed;
}

void task_close_json(struct task *task, struct buffer *out)
{
    task_lap(task, STAGE_RENDER);
    const struct timings timings = task_timings(task);
    put_open(out, "timings", '{');
    put_milliseconds(out, "queue_ms", timings.queue);
    put_milliseconds(out, "parse_ms", timings.parse);
    put_milliseconds(out, "solve_ms", timings.solve);
    put_milliseconds(out, "total_ms", timings.total);
    put_close(out, '}');
    put_close(out, '}');
}
