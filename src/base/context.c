#include "base/context.h"

#include "base/number.h"

/* Of memory that is filled or copied at once. */
#define STRETCH (256 * KIB)

void context_init(struct context *context, struct account *account)
{
    context->arena = context->scratch = (struct arena){.account = account, .context = context};
    context->turn = NULL;
    context->effort = context->effort_at_check = 0;
    context->is_late = false;
    context->memory_cure = NULL;
    deadline_init(&context->deadline, NEVER, NULL);
    context->report.channel = CHANNEL_HTTP;
    report_clear(&context->report);
}

void context_init_within(struct context *context, const struct context *outer)
{
    context_init(context, outer->arena.account);
    context->turn = outer->turn;
    context->deadline.outer = &outer->deadline;
    context->report.channel = outer->report.channel;
}

void context_release(struct context *context)
{
    arena_release(&context->arena);
    arena_release(&context->scratch);
}

struct arena scratch_begin(struct context *context)
{
    const struct arena outer = context->scratch;
    context->scratch = (struct arena){.account = outer.account, .context = context};
    return outer;
}

void scratch_end(struct context *context, struct arena outer)
{
    arena_release(&context->scratch);
    context->scratch = outer;
}

bool context_in_time(struct context *context)
{
    if (context->is_late)
        return false;
    const int64_t now = clock_now();
    context->is_late = deadline_passed(&context->deadline, now);
    if (!context->is_late && context->turn && now >= context->turn->ends) {
        context->turn->give_way(context->turn);
        context->is_late = deadline_passed(&context->deadline, clock_now());
    }

    /* Once late, every context_spend comes here. */
    context->effort_at_check = context->is_late ? INT64_MIN / 2 : context->effort;
    return !context->is_late;
}

bool context_fill(struct context *context, void *to, int byte, size_t size)
{
    for (size_t done = 0; done < size; done += STRETCH) {
        const size_t part = MIN(size - done, STRETCH);
        memset((char *)to + done, byte, part);
        if (!context_spend(context, part / 4))
            return false;
    }
    return true;
}

bool context_copy(struct context *context, void *to, const void *from, size_t size)
{
    for (size_t done = 0; done < size; done += STRETCH) {
        const size_t part = MIN(size - done, STRETCH);
        memcpy((char *)to + done, (const char *)from + done, part);
        if (!context_spend(context, part / 4))
            return false;
    }
    return true;
}

bool context_keep(struct context *context, struct slice text, struct slice *copy)
{
    char *const bytes = arena_take(&context->arena, text.size, 1);
    *copy = (struct slice){bytes, text.size};
    return bytes && context_copy(context, bytes, text.data, text.size);
}

void context_resolve_error(struct context *context)
{
    const char *const deadline_cures[] = {
        [DEADLINE_OF_SERVER] = context->report.channel == CHANNEL_PAGE
                                   ? "Send a smaller problem."
                                   : "Send a smaller problem, or raise the server's --deadline-ms.",
        [DEADLINE_OF_OPTION] = "Raise " CURE("deadline_ms=") " or leave it out.",
        [DEADLINE_OF_CLOSED_CLIENT] = ("That was cut short because the client closed its side of "
                                       "the connection. Keep it open until the reply has come."),
    };
    struct report *report = &context->report;
    const struct account *account = context->arena.account;
    if (account->refusal == ALLOC_TOO_LARGE)
        report_error(report, CAUSE(TOO_LARGE, .limit = (int64_t)account->budget->limit),
                     "This request needs more memory than the %zu bytes that are allowed. %s%s",
                     account->budget->limit,
                     context->memory_cure ? context->memory_cure : "Send a smaller one.",
                     sender_advice(report, " Or raise the server's --max-memory.", ""));
    else if (account->refusal == ALLOC_LATE)
        report_error(report, CAUSE(DEADLINE_EXCEEDED),
                     "The deadline passed while this request waited for memory that others hold. "
                     "Try again shortly, or raise the server's --max-memory.");
    else if (account->refusal != ALLOC_OK)
        report_error(report, CAUSE(OVERLOADED),
                     "Other requests hold the memory that this one needs. Try again shortly.");
    else if (report->error.code != ERROR_NONE && !context->is_late)
        return; /* an error that was found late may come from a loop that was cut short */
    else if (!context_in_time(context))
        report_error(report, CAUSE(DEADLINE_EXCEEDED), "The work was not done by its deadline. %s",
                     deadline_cures[deadline_earliest(&context->deadline)->cause]);
    else
        report_error(report, CAUSE(INTERNAL), "A step failed without a reason. This is a bug.");
}
