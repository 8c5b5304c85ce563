#include "api/batch_input.h"

struct shared_reading {
    struct shared_reading *next;
    enum document_use use;
    struct slice options;   /* of a trial; else empty */
    struct context context; /* holds the maze, and the report */
    struct parsed_input parsed;
};

/* Options that say the same thing in different ways. An item's own one replaces all the batch's. */
static enum option_id topic_of(enum option_id id)
{
    switch (id) {
    case OPTION_TEXT:
        return OPTION_MAZE;
    case OPTION_GOALS:
    case OPTION_ESCAPE:
        return OPTION_GOAL;
    case OPTION_DURATIONS:
        return OPTION_K;
    default:
        return id;
    }
}

void shared_input_inherit(struct shared_input *shared, unsigned scope, struct input *item)
{
    struct value *own = item->options.of;
    const struct value *of = shared->input.options.of;
    bool has_topic[OPTION_ID_COUNT] = {
        [OPTION_DEADLINE_MS] = true, [OPTION_TASK] = !(scope & FOR_CHECK)};
    item->uses_shared_maze = input_has_document(&shared->input);
    for (enum option_id id = 0; id < OPTION_ID_COUNT; id++) {
        has_topic[topic_of(id)] |= own[id].given;
        item->uses_shared_maze &= !own[id].given || !(option_table[id].traits & CHANGES_READING);
    }

    item->may_have_lost_breaks |= !has_topic[OPTION_MAZE] && shared->input.may_have_lost_breaks;
    item->charset = has_topic[OPTION_MAZE] ? item->charset : shared->input.charset;
    item->floor_is_from_query = !has_topic[OPTION_FLOOR] && shared->input.floor_is_from_query;
    for (enum option_id id = 0; id < OPTION_ID_COUNT; id++)
        if (of[id].given && option_table[id].scope & scope && !has_topic[topic_of(id)])
            own[id] = of[id];
}

static bool read_shared(const struct input *item, struct shared_reading *once)
{
    struct input input = item->shared->input;
    const unsigned scope = once->use == DOCUMENT_FOR_WALK ? FOR_SOLVE : FOR_DIFFUSE;
    for (size_t id = 0; id < OPTION_ID_COUNT; id++) {
        if (!(option_table[id].scope & scope))
            input.options.of[id] = (struct value){0};
        else if (item->reading.size && option_table[id].traits & CHANGES_READING)
            input.options.of[id] = item->options.of[id];
    }
    struct context *context = &once->context;
    return document_read(context, &input, once->use, &once->parsed) && !context->is_late;
}

static struct shared_reading *read_once(const struct input *item, enum document_use use)
{
    struct shared_input *shared = item->shared;
    for (struct shared_reading *once = shared->readings; once; once = once->next)
        if (once->use == use && slice_equal(once->options, item->reading))
            return once;

    struct shared_reading *once = arena_take_zeroed(&shared->batch->arena, 1, sizeof *once);
    if (!once || !context_keep(shared->batch, item->reading, &once->options))
        return NULL;
    once->use = use;
    once->next = shared->readings;
    shared->readings = once;

    struct context *context = &once->context;
    context_init_within(context, shared->batch);
    if (!read_shared(item, once)) {
        context_resolve_error(context);
        context_release(context);
        once->parsed.maze = NULL;
    }
    arena_release(&context->scratch);
    for (struct maze *maze = once->parsed.maze; maze; maze = maze->water)
        maze->is_shared = true;
    return once;
}

bool shared_input_read(struct context *context, const struct input *item, enum document_use use,
                       struct parsed_input *parsed)
{
    const struct shared_reading *once = read_once(item, use);
    if (!once)
        return false;

    /* Points depend on the item's time, and a picture may on its ends. */
    struct given_ends ends;
    document_list_ends(&item->options, &ends);
    if (once->parsed.maze ? !read_suits_ends(context, &once->parsed, &ends)
                          : use == DOCUMENT_FOR_INK)
        return document_read(context, item, use, parsed);

    const struct report *report = &once->context.report;
    for (size_t i = 0; i < report->warning_count; i++)
        report_warning(&context->report, report->warnings[i].code, "%s",
                       report->warnings[i].detail);
    if (report->error.code)
        context->report.error = report->error;
    if (report->doubts.count)
        context->report.doubts = report->doubts;
    *parsed = once->parsed;
    return !report->error.code;
}

void shared_input_release(struct shared_input *shared)
{
    for (struct shared_reading *once = shared->readings; once; once = once->next)
        context_release(&once->context);
}
