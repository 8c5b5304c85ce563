/* Many requests in one. Each item has its own arenas and report, so it fails alone and its memory
 * is given back before the next begins.
 */
#include "api/op_run.h"
#include "wire/json_write.h"

enum { MAX_ITEMS = 10000 };

/* After this long the batch goes to the back of the queue. */
#define TURN MILLISECOND

struct batch {
    const struct json *next;
};

static bool decode(struct context *context, struct input *input, void *state)
{
    const struct value *of = input->options.of;
    if (of[OPTION_TEXT].given)
        return FAIL(&context->report, CAUSE(BAD_JSON),
                    "A batch is JSON, such as {\"items\": [{\"text\": \"SE\"}]}.");
    if (!of[OPTION_ITEMS].given)
        return FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "items"),
                    "A batch needs items, an array of requests.");
    const size_t count = json_count(of[OPTION_ITEMS].array);
    if (count > MAX_ITEMS)
        return FAIL(&context->report, CAUSE(TOO_LARGE, .option = "items", .limit = MAX_ITEMS),
                    "The batch has %zu items, but %d is the most. Split it.", count, MAX_ITEMS);
    ((struct batch *)state)->next = json_first(of[OPTION_ITEMS].array);
    return true;
}

static bool run_item(struct context *context, const struct json *item, int64_t now,
                     struct buffer *out)
{
    static const struct operation *const operations[] = {[OP_SOLVE] = &solve_operation,
                                                         [OP_DIFFUSE] = &diffuse_operation,
                                                         [OP_CHECK] = &check_operation};
    if (deadline_passed(&context->deadline, now))
        return false;
    if (json_kind(item) != JSON_OBJECT)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "items"),
                    "An item is an object of options, such as {\"text\": \"SE\"}.");

    struct input input = {.options.scope = FOR_ITEM | FOR_CHECK | FOR_SOLVERS};
    if (!input_add_object(context, item, &input))
        return false;
    struct op_run run = op_run_begin(operations[input.options.of[OPTION_OP].integer], now);
    if (!options_narrow(context, FOR_ITEM | run.operation->scope, &input.options) ||
        !op_run_decode(&run, context, &input) || !op_run_solve(&run, context))
        return false;
    json_put_integer(out, "status", 200);
    return op_run_render(&run, context, run.operation->name, out);
}

static void put_item(struct context *batch_context, const struct json *item, int64_t now,
                     struct buffer *out)
{
    struct account *account = batch_context->arena.account;
    json_put_open(out, NULL, '{');
    if (out->failed)
        return;
    const size_t mark = out->size;

    struct context context;
    context_init(&context, account, &batch_context->deadline);
    context.report.channel = batch_context->report.channel;
    const bool succeeded = run_item(&context, item, now, out);
    context_release(&context);
    if (!succeeded) {
        context_resolve_error(&context);
        account->refusal = ALLOC_OK;
        buffer_truncate(out, mark);
        json_put_integer(out, "status", error_kinds[context.report.error.code].status);
        json_put_error(out, "error", &context.report.error);
    }
    json_put_close(out, '}');
}

static bool run_slice(struct context *context, void *state, struct buffer *out, bool *done)
{
    struct batch *batch = state;
    if (!out->size) {
        json_put_open(out, NULL, '{');
        json_put_open(out, "results", '[');
    }

    /* Past the deadline the rest are only refused, and that must not wait for more turns. */
    int64_t now = clock_now();
    const int64_t turn_ends = now + TURN;
    for (; batch->next && !out->failed; now = clock_now()) {
        if (now >= turn_ends && !deadline_passed(&context->deadline, now))
            break;
        put_item(context, batch->next, now, out);
        batch->next = json_next(batch->next);
    }
    *done = !batch->next;
    if (*done)
        json_put_close(out, ']');
    return !out->failed;
}

const struct operation batch_operation = {
    .name = "batch",
    .summary = "run many requests in one",
    .scope = FOR_BATCH,
    .formats = 1U << FORMAT_JSON,
    .takes_body = true,
    .state_size = sizeof(struct batch),
    .decode = decode,
    .run_slice = run_slice,
};
