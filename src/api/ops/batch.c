/*
 * Many requests in one. Each item has its own arenas and report, so it fails alone and its memory
 * is given back before the next begins.
 */
#include "api/batch_input.h"
#include "api/cases.h"
#include "api/op_run.h"
#include "api/ops/check.h"
#include "api/request_body.h"
#include "maze/movement.h"
#include "read/formats/scenario.h"
#include "wire/charset.h"
#include "wire/json_write.h"

#include <math.h>

enum { MAX_ITEMS = 10000, MAX_QUERIES = 100000, MAX_ID_LENGTH = 64 };

struct batch {
    struct shared_input shared;
    enum format format;
    size_t count;
    const struct json *items; /* one of these three has them */
    struct scenario scenario;
    struct file_cases cases;

    /* The reply always keeps this much room for each item that is still to come, so that it can be
     * finished whatever happens. The errors of a late or full batch fit, with their ids. */
    size_t room_to_refuse;

    unsigned suspects;     /* the mistakes that no check so far rules out */
    unsigned explanations; /* those that give one of the rejected outputs */
};

/* A case of a file has neither pointer. */
struct item {
    size_t index;
    const struct json *json;
    const struct scenario_query *query;
};

/* For a batch without items or a scenario. */
static bool decode_cases(struct context *context, struct value *of)
{
    if (!of[OPTION_CASES].given && of[OPTION_TEXT].given)
        return FAIL(&context->report, CAUSE(BAD_JSON),
                    "A batch is JSON, such as {\"items\": [{\"text\": \"SE\"}]}, a file with "
                    "`cases=` beside it, or a map with `scenario=`.");
    if (!of[OPTION_CASES].given)
        return FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "items"),
                    "A batch needs items, an array of requests.");
    if (of[OPTION_OP].integer == OP_CHECK)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "op"),
                    "One output covers all cases of a file, so it needs no batch. Use check.");
    if (of[OPTION_OP].given && of[OPTION_TASK].given &&
        of[OPTION_OP].integer != of[OPTION_TASK].integer)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "task"),
                    "op and task name different problems. Give one of them.");
    of[OPTION_OP].integer = of[of[OPTION_OP].given ? OPTION_OP : OPTION_TASK].integer;
    return true;
}

static bool decode(struct context *context, struct input *input, void *state)
{
    struct value *of = input->options.of;
    if (of[OPTION_ITEMS].given && of[OPTION_SCENARIO].given)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "scenario"),
                    "Both items and scenario are given. Give one of them.");
    if (of[OPTION_CASES].given && of[OPTION_SCENARIO].given)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "cases"),
                    "Both cases and scenario are given. Give one of them.");
    if (!of[OPTION_ITEMS].given && !of[OPTION_SCENARIO].given && !decode_cases(context, of))
        return false;

    if (of[OPTION_DIAGNOSE].integer && of[OPTION_FORMAT].integer != FORMAT_JSON)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "diagnose"),
                    "Only JSON has a place for the diagnosis. Give `format=json`.");

    if (of[OPTION_SCENARIO].given && !of[OPTION_DIAGONAL].given)
        of[OPTION_DIAGONAL] = (struct value){.given = true, .integer = DIAGONAL_NO_CORNERS};
    if (of[OPTION_SCENARIO].given && !of[OPTION_DIAGONAL_COST].given && of[OPTION_DIAGONAL].integer)
        of[OPTION_DIAGONAL_COST] = (struct value){.given = true, .decimal = M_SQRT2};
    *(struct batch *)state = (struct batch){
        .shared = {.batch = context, .input = *input},
        .format = (enum format)of[OPTION_FORMAT].integer,
        .items = of[OPTION_ITEMS].array,
        .room_to_refuse = of[OPTION_FORMAT].integer != FORMAT_JSON ? 32
                          : of[OPTION_ITEMS].given                 ? 800
                                                                   : 400,
        .suspects = UINT32_MAX,
    };
    return true;
}

static bool count_items(struct context *context, struct batch *batch)
{
    const struct value *of = batch->shared.input.options.of;
    struct slice text = of[OPTION_SCENARIO].text;
    struct parsed_input map;
    if (!batch->items && of[OPTION_CASES].given &&
        !document_split(context, &batch->shared.input, &batch->cases))
        return false;
    if (of[OPTION_SCENARIO].given &&
        (!shared_input_read(context, &(struct input){.shared = &batch->shared}, DOCUMENT_FOR_WALK,
                            &map) ||
         !charset_decode(context, of[OPTION_CHARSET].text, text, &text) ||
         !scenario_read(context, text, &map.maze->grid, &batch->scenario)))
        return false;

    report_clear(&context->report); /* the items bring the map's warnings */
    batch->count =
        batch->items ? json_count(batch->items) : batch->scenario.count + batch->cases.count;
    const int most = batch->items ? MAX_ITEMS : MAX_QUERIES;
    return batch->count <= (size_t)most ||
           FAIL(&context->report,
                CAUSE(TOO_LARGE, .option = batch->items ? "items" : "scenario", .limit = most),
                "The batch has %zu items, but %d is the most. Split it.", batch->count, most);
}

/* NULL if there is none, or it is too long. It is looked up apart, so that errors carry it too. */
static const struct json *id_of(struct item item)
{
    if (!item.json || json_kind(item.json) != JSON_OBJECT)
        return NULL;
    JSON_EACH(member, item.json) {
        struct slice rest = json_string(member);
        if (!slice_is_nocase(json_name(member), "id"))
            continue;
        for (int length = 0; rest.size && length < MAX_ID_LENGTH; length++)
            utf8_take(&rest);
        return (rest.data ? !rest.size : json_integer(member, &(int64_t){0})) ? member : NULL;
    }
    return NULL;
}

static void put_id(struct buffer *out, const struct json *id)
{
    int64_t number = 0;
    if (json_kind(id) == JSON_NUMBER && json_integer(id, &number))
        json_put_integer(out, "id", number);
    else
        json_put_slice(out, "id", json_string(id));
}

static bool set_cell(struct context *context, struct cell cell, struct value *value)
{
    value->given = true;
    return VEC_PUSH(&context->arena, &value->integers, cell.row) &&
           VEC_PUSH(&context->arena, &value->integers, cell.col);
}

static bool read_item(struct context *context, struct item item, struct input *input)
{
    struct value *of = input->options.of;
    if (item.query)
        return set_cell(context, item.query->start, &of[OPTION_START]) &&
               set_cell(context, item.query->goal, &of[OPTION_GOAL]);
    if (!item.json)
        return true;
    if (json_kind(item.json) != JSON_OBJECT)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "items"),
                    "An item is an object of options, such as {\"text\": \"SE\"}.");
    return input_add_object(context, item.json, input) &&
           (!of[OPTION_ID].given || id_of(item) ||
            FAIL(&context->report, CAUSE(BAD_OPTION, .option = "id", .limit = MAX_ID_LENGTH),
                 "id must be a whole number, or a string of up to %d characters.", MAX_ID_LENGTH));
}

/* An empty output may be that of a program that ran out of time, so it rules nothing out. */
static void weigh_evidence(struct batch *batch, const struct ruling *ruling)
{
    if (!ruling->is_empty)
        batch->suspects &= ruling->mistakes;
    if (ruling->verdict != VERDICT_ACCEPTED)
        batch->explanations |= ruling->mistakes;
}

static bool run_item(struct context *context, struct batch *batch, struct item item,
                     struct buffer *out)
{
    static const struct operation *const operations[] = {[OP_SOLVE] = &solve_operation,
                                                         [OP_DIFFUSE] = &diffuse_operation,
                                                         [OP_CHECK] = &check_operation};
    const int64_t now = clock_now();
    const struct options *shared = &batch->shared.input.options;
    struct input input = {.options.scope = FOR_ITEM | FOR_CHECK | FOR_SOLVERS,
                          .shared = &batch->shared,
                          .batch_is_strict = shared->of[OPTION_STRICT].integer};
    if (!context_in_time(context) || !read_item(context, item, &input))
        return false;

    const int64_t usual_op =
        shared->of[OPTION_OP].given
            ? shared->of[OPTION_OP].integer
            : options_integer(&input.options, OPTION_TASK, shared->of[OPTION_OP].integer);
    const int64_t op = options_integer(&input.options, OPTION_OP, usual_op);
    const int64_t task = op == OP_CHECK ? options_integer(&input.options, OPTION_TASK,
                                                          shared->of[OPTION_TASK].integer)
                                        : op;
    struct op_run run = op_run_begin(operations[op], context->turn, now);
    if (!options_narrow(context, FOR_ITEM | run.operation->scope, &input.options))
        return false;
    shared_input_inherit(
        &batch->shared,
        (op == OP_CHECK ? FOR_CHECK : 0) | (task == OP_DIFFUSE ? FOR_DIFFUSE : FOR_SOLVE), &input);
    input.options.of[OPTION_FORMAT] = (struct value){.integer = batch->format};
    if (batch->cases.count)
        input_take_case(&input, &batch->cases, item.index);
    if (!op_run_work(&run, context, &input, NULL))
        return false;

    if (op == OP_CHECK)
        weigh_evidence(batch, check_ruling(run.state));
    run.format = batch->format;
    if (run.format == FORMAT_JSON)
        json_put_integer(out, "status", 200);
    return op_run_render(&run, context, run.operation->name, out);
}

static void open_result(const struct batch *batch, struct item item, struct buffer *out)
{
    if (batch->format != FORMAT_JSON)
        return;
    json_put_open(out, NULL, '{');
    if (id_of(item))
        put_id(out, id_of(item));
    if (item.query)
        json_put_decimal(out, "published", item.query->length);
}

/* The result has been written, unless the report has an error. */
static void close_result(const struct batch *batch, const struct report *report, struct buffer *out)
{
    const enum error_code code = report->error.code;
    if (code && batch->format == FORMAT_TEXT)
        buffer_format(out, "error %s\n", error_kinds[code].code);
    if (batch->format != FORMAT_JSON)
        return;
    if (code) {
        json_put_integer(out, "status", error_kinds[code].status);
        json_put_error(out, "error", report);
    }
    json_put_close(out, '}');
}

/* False, with nothing written, if the reply has no room for the result and for the items after it.
 */
static bool put_item(struct batch *batch, struct item item, struct buffer *out)
{
    struct context *outer = batch->shared.batch;
    struct account *account = outer->arena.account;
    const size_t before = out->size;
    open_result(batch, item, out);
    const size_t opened = out->size;

    struct context context;
    context_init_within(&context, outer);
    const bool succeeded = run_item(&context, batch, item, out);
    context_release(&context);
    if (succeeded && batch->format == FORMAT_TEXT) /* which has no other place for them */
        warnings_pass_on(&context.report, batch->cases.count ? "case" : "item", item.index + 1,
                         &outer->report);

    /* An item that is refused memory beside a large reply has been refused because of that. */
    const bool is_crowded = account->refusal && before > account->budget->limit / 4;
    if (!succeeded) {
        batch->suspects = 0; /* nothing is known to fit this item */
        context_resolve_error(&context);
        buffer_truncate(out, opened);
    }
    close_result(batch, &context.report, out);
    const bool fits =
        !is_crowded && buffer_reserve(out, (batch->count - item.index) * batch->room_to_refuse);
    account->refusal = ALLOC_OK;
    if (!fits)
        buffer_truncate(out, before);
    return fits;
}

static bool put_results(struct context *context, struct batch *batch, struct buffer *out)
{
    if (batch->format == FORMAT_JSON) {
        json_put_open(out, NULL, '{');
        json_put_open(out, "results", '[');
    }
    if (!buffer_reserve(out, (batch->count + 1) * batch->room_to_refuse))
        return false;

    /* Once this has an error, all further items get that. */
    struct context rest;
    context_init_within(&rest, context);
    const struct json *json = batch->items ? json_first(batch->items) : NULL;
    for (size_t index = 0; index < batch->count; index++, json = json ? json_next(json) : NULL) {
        const struct item item = {index, json,
                                  batch->scenario.count ? &batch->scenario.items[index] : NULL};
        if (!rest.report.error.code && !context_in_time(&rest))
            context_resolve_error(&rest);
        if (!rest.report.error.code && put_item(batch, item, out))
            continue;
        if (!rest.report.error.code)
            report_error(
                &rest.report, CAUSE(TOO_LARGE),
                "The reply has outgrown the memory that it can get. Send this item again, or "
                "ask for less with `path=none`.");
        open_result(batch, item, out);
        close_result(batch, &rest.report, out);
    }
    if (batch->format != FORMAT_JSON)
        return !out->failed;
    json_put_close(out, ']');
    const struct options *options = &batch->shared.input.options;
    if (options->of[OPTION_DIAGNOSE].integer)
        json_put_mistakes(out, "diagnosis",
                          rest.report.error.code ? 0 : batch->suspects & batch->explanations,
                          check_audience(options).language);
    return !out->failed;
}

static bool stream(struct context *context, void *state, struct buffer *out)
{
    struct batch *batch = state;
    const bool streamed = count_items(context, batch) && put_results(context, batch, out);
    shared_input_release(&batch->shared);
    return streamed;
}

const struct operation batch_operation = {
    .name = "batch",
    .summary = "run many requests in one, a file of cases, or a Moving AI scenario on its map",
    .scope = FOR_BATCH | FOR_CHECK | FOR_SOLVERS,
    .formats = 1U << FORMAT_JSON | 1U << FORMAT_TEXT,
    .takes_body = true,
    .state_size = sizeof(struct batch),
    .decode = decode,
    .stream = stream,
};
