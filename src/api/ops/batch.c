/* Many requests in one. Each item has its own arenas and report, so it fails alone and its memory
 * is given back before the next begins.
 */
#include "api/op_run.h"
#include "wire/json_write.h"

enum { MAX_ITEMS = 10000 };

/* The reply always keeps this much room for each item that is still to come, so that it can be
 * finished whatever happens. The errors of a late or full batch fit. */
enum { ROOM_TO_REFUSE = 400 };

struct batch {
    const struct json *items;
    size_t count;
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
    *(struct batch *)state = (struct batch){of[OPTION_ITEMS].array, count};
    return true;
}

static bool run_item(struct context *context, const struct json *item, struct buffer *out)
{
    static const struct operation *const operations[] = {[OP_SOLVE] = &solve_operation,
                                                         [OP_DIFFUSE] = &diffuse_operation,
                                                         [OP_CHECK] = &check_operation};
    if (!context_in_time(context))
        return false;
    if (json_kind(item) != JSON_OBJECT)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "items"),
                    "An item is an object of options, such as {\"text\": \"SE\"}.");

    const int64_t now = clock_now();
    struct input input = {.options.scope = FOR_ITEM | FOR_CHECK | FOR_SOLVERS};
    if (!input_add_object(context, item, &input))
        return false;
    struct op_run run =
        op_run_begin(operations[input.options.of[OPTION_OP].integer], context->turn, now);
    if (!options_narrow(context, FOR_ITEM | run.operation->scope, &input.options) ||
        !op_run_decode(&run, context, &input) || !op_run_solve(&run, context))
        return false;
    json_put_integer(out, "status", 200);
    return op_run_render(&run, context, run.operation->name, out);
}

static void put_error(struct buffer *out, const struct error *error)
{
    json_put_integer(out, "status", error_kinds[error->code].status);
    json_put_error(out, "error", error);
}

/* False, with nothing written, if the reply has no room for the result and for `reserve` more. */
static bool put_item(struct context *batch_context, const struct json *item, size_t reserve,
                     struct buffer *out)
{
    struct account *account = batch_context->arena.account;
    const size_t before = out->size;
    json_put_open(out, NULL, '{');
    const size_t opened = out->size;

    struct context context;
    context_init_within(&context, batch_context);
    const bool succeeded = run_item(&context, item, out);
    context_release(&context);

    /* An item that is refused memory beside a large reply has been refused because of that. */
    const bool is_crowded = account->refusal && before > account->budget->limit / 4;
    if (!succeeded && !is_crowded) {
        context_resolve_error(&context);
        buffer_truncate(out, opened);
        put_error(out, &context.report.error);
    }
    json_put_close(out, '}');
    const bool fits = !is_crowded && buffer_reserve(out, reserve);
    account->refusal = ALLOC_OK;
    if (!fits)
        buffer_truncate(out, before);
    return fits;
}

static bool stream(struct context *context, void *state, struct buffer *out)
{
    const struct batch *batch = state;
    json_put_open(out, NULL, '{');
    json_put_open(out, "results", '[');
    size_t reserve = (batch->count + 1) * ROOM_TO_REFUSE;
    if (!buffer_reserve(out, reserve))
        return false;

    struct report full = {.channel = context->report.channel};
    JSON_EACH(item, batch->items) {
        reserve -= ROOM_TO_REFUSE;
        if (!full.error.code && put_item(context, item, reserve, out))
            continue;
        report_error(&full, CAUSE(TOO_LARGE),
                     "The reply has outgrown the memory that it can get. Send this item again, or "
                     "ask for less with " CURE("path=none") ".");
        json_put_open(out, NULL, '{');
        put_error(out, &full.error);
        json_put_close(out, '}');
    }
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
    .stream = stream,
};
