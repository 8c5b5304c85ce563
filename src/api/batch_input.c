#include "api/batch_input.h"

struct shared_reading {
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
    bool has_topic[OPTION_ID_COUNT] = {[OPTION_DEADLINE_MS] = true};
    item->uses_shared_maze = input_has_document(&shared->input);
    for (enum option_id id = 0; id < OPTION_ID_COUNT; id++) {
        has_topic[topic_of(id)] |= own[id].given;
        item->uses_shared_maze &= !own[id].given || !(option_table[id].traits & CHANGES_READING);
    }

    item->may_have_lost_breaks |= !has_topic[OPTION_MAZE] && shared->input.may_have_lost_breaks;
    item->floor_is_from_query = !has_topic[OPTION_FLOOR] && shared->input.floor_is_from_query;
    for (enum option_id id = 0; id < OPTION_ID_COUNT; id++)
        if (of[id].given && option_table[id].scope & scope && !has_topic[topic_of(id)])
            own[id] = of[id];
}

static struct shared_reading *read_once(struct shared_input *shared, enum reading reading)
{
    struct shared_reading *once = arena_take(&shared->batch->arena, 1, sizeof *once);
    if (!once)
        return NULL;
    struct input input = shared->input;
    const unsigned scope = reading == READING_FOR_WALK ? FOR_SOLVE : FOR_DIFFUSE;
    for (size_t id = 0; id < OPTION_ID_COUNT; id++)
        if (!(option_table[id].scope & scope))
            input.options.of[id] = (struct value){0};

    struct context *context = &once->context;
    context_init_within(context, shared->batch);
    once->parsed = (struct parsed_input){0};
    if (!document_read(context, &input, reading, &once->parsed) || context->is_late) {
        context_resolve_error(context);
        context_release(context);
        once->parsed.maze = NULL;
    }
    arena_release(&context->scratch);
    for (struct maze *maze = once->parsed.maze; maze; maze = maze->water)
        maze->is_shared = true;
    return once;
}

bool shared_input_read(struct context *context, const struct input *item, enum reading reading,
                       struct parsed_input *parsed)
{
    struct shared_input *shared = item->shared;
    if (!shared->readings[reading])
        shared->readings[reading] = read_once(shared, reading);
    const struct shared_reading *once = shared->readings[reading];
    if (!once)
        return false;

    /* Points depend on the item's time. */
    if (reading == READING_FOR_INK && !once->parsed.maze)
        return document_read(context, item, reading, parsed);

    const struct report *report = &once->context.report;
    for (size_t i = 0; i < report->warning_count; i++)
        report_warning(&context->report, report->warnings[i].code, "%s",
                       report->warnings[i].detail);
    if (report->error.code)
        context->report.error = report->error;
    *parsed = once->parsed;
    return !report->error.code;
}

void shared_input_release(struct shared_input *shared)
{
    for (int reading = 0; reading < READING_COUNT; reading++)
        if (shared->readings[reading])
            context_release(&shared->readings[reading]->context);
}
