#include "api/request.h"

void call_init(struct call *call, struct budget *budget)
{
    /* Member by member, to spare clearing the report's several kilobytes. */
    call->account = (struct account){.budget = budget};
    work_init(&call->work, &call->account, NULL);
    call->body = call->reply = (struct buffer){.account = &call->account};
    call->content_type = call->query = (struct slice){0};
    call->flags = (struct fields){0};
    call->prefers_text = false;
    call->task = (struct task){0};
}

void call_begin(struct call *call, const struct operation *operation, int64_t now)
{
    call->task = task_begin(operation, now);
}

static bool decode(struct call *call)
{
    struct work *work = &call->work;
    const struct operation *operation = call->task.operation;
    struct input input = {.options.scope = operation->scope | (operation->stream ? 0 : FOR_WHOLE)};
    if (!query_parse(work, call->query, &call->flags) ||
        !options_add_fields(work, &call->flags, &input.options))
        return false;

    /* Early, so that a deadline in the query also bounds the parsing of the body. */
    task_apply_deadline(&call->task, work, &input.options);
    if (deadline_passed(&work->deadline, call->task.stage_began))
        return false;
    if (operation->takes_body &&
        !input_add_body(work, call->content_type, buffer_slice(&call->body), &input))
        return false;

    struct value *format = &input.options.of[OPTION_FORMAT];
    if (call->prefers_text && !format->given && operation->formats & 1U << FORMAT_TEXT)
        *format = (struct value){.given = true, .integer = FORMAT_TEXT};
    const bool decoded = task_decode(&call->task, work, &input);
    buffer_release(&call->body);
    return decoded;
}

static bool advance(struct call *call, bool *done)
{
    struct task *task = &call->task;
    if (!task->state && !decode(call))
        return false;
    if (!task->operation->stream)
        return task_run(task, &call->work) && task_render(task, &call->work, NULL, &call->reply);

    const bool streamed = task->operation->stream(&call->work, task->state, &call->reply, done);
    task_lap(task, STAGE_SOLVE);
    if (streamed && *done)
        task_close_json(task, &call->reply);
    return streamed;
}

bool call_step(struct call *call, bool keeps_state)
{
    bool done = true;
    task_lap(&call->task, STAGE_QUEUE);
    const bool succeeded = advance(call, &done);
    if (succeeded && done && call->task.format == FORMAT_JSON)
        buffer_add_char(&call->reply, '\n');
    if (!succeeded || call->reply.failed) {
        call_fail(call);
        return true;
    }
    if (done && !keeps_state)
        work_release(&call->work);
    return done;
}

void call_fail(struct call *call)
{
    work_explain(&call->work);
    call_release(call);
}

const char *call_media_type(const struct call *call)
{
    static const char *const types[] = {
        [FORMAT_JSON] = "application/json",
        [FORMAT_TEXT] = "text/plain; charset=utf-8",
        [FORMAT_ASCII] = "text/plain; charset=utf-8",
        [FORMAT_SVG] = "image/svg+xml",
        [FORMAT_ZIP] = "application/zip",
    };
    return types[call->task.format];
}

void call_release(struct call *call)
{
    work_release(&call->work);
    buffer_release(&call->body);
    buffer_release(&call->reply);
}
