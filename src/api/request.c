#include "api/request.h"

#include "api/request_body.h"

void request_init(struct request *request, struct budget *budget)
{
    /* Member by member, to spare clearing the report's several kilobytes. */
    request->account = (struct account){.budget = budget};
    context_init(&request->context, &request->account);
    request->body = request->reply = (struct buffer){.account = &request->account};
    request->content_type = request->query = (struct slice){0};
    request->flags = (struct fields){0};
    request->has_body = false;

    request->run = (struct op_run){0};
}

void request_begin(struct request *request, const struct operation *operation, int64_t now)
{
    request->run = op_run_begin(operation, request->context.turn, now);
}

static bool work(struct request *request)
{
    struct context *context = &request->context;
    const struct operation *operation = request->run.operation;
    struct input input = {.options.scope = operation->scope | FOR_WHOLE};
    if (!query_parse(context, request->query, option_lists_symbols, &request->flags) ||
        !options_add_fields(context, &request->flags, &input.options))
        return false;

    input.floor_is_from_query = request->query.size && input.options.of[OPTION_FLOOR].given;

    /* Early, so that a deadline in the query also bounds the parsing of the body. */
    options_apply_deadline(&input.options, request->run.began, context);
    if (deadline_passed(&context->deadline, request->run.stage_began))
        return false;
    if (operation->takes_body && (request->has_body || !operation->body_is_optional) &&
        !input_add_body(context, request->content_type, buffer_slice(&request->body), &input))
        return false;

    struct value *format = &input.options.of[OPTION_FORMAT];
    if (context->report.channel == CHANNEL_COMMAND && !format->given &&
        operation->formats & 1U << FORMAT_TEXT)
        *format = (struct value){.given = true, .integer = FORMAT_TEXT};
    return op_run_work(&request->run, context, &input, &request->body);
}

static bool answer(struct request *request)
{
    struct op_run *run = &request->run;
    if (!run->operation->stream) {
        buffer_release(&request->body);
        return op_run_render(run, &request->context, NULL, &request->reply);
    }
    if (!run->operation->stream(&request->context, run->state, &request->reply))
        return false;
    buffer_release(&request->body);
    op_run_lap(run, STAGE_SOLVE);
    if (run->format == FORMAT_JSON)
        op_run_close_json(run, &request->reply);
    return true;
}

void request_run(struct request *request)
{
    op_run_lap(&request->run, STAGE_QUEUE);
    const bool succeeded = work(request) && answer(request);
    if (succeeded && request->run.format == FORMAT_JSON)
        buffer_add_char(&request->reply, '\n');
    if (succeeded && !request->reply.failed)
        context_release(&request->context);
    else
        request_fail(request);
}

void request_fail(struct request *request)
{
    context_resolve_error(&request->context);
    request_release(request);
}

void request_release(struct request *request)
{
    context_release(&request->context);
    buffer_release(&request->body);
    buffer_release(&request->reply);
}
