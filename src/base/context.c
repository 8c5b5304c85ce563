#include "base/context.h"

void work_init(struct work *work, struct account *account, const struct deadline *outer)
{
    work->arena = work->scratch = (struct arena){.account = account};
    work->effort = 0;
    deadline_init(&work->deadline, NEVER, outer);
    report_clear(&work->report);
}

void work_release(struct work *work)
{
    arena_release(&work->arena);
    arena_release(&work->scratch);
}

bool work_in_time(struct work *work)
{
    /* Once late, the effort stays high, so that every later work_spend is false too. */
    if (deadline_passed(&work->deadline, clock_now()))
        return false;
    work->effort = 0;
    return true;
}

void work_explain(struct work *work)
{
    struct report *report = &work->report;
    const struct account *account = work->arena.account;
    if (account->refusal == REFUSAL_FOR_GOOD)
        report_error(report, CAUSE(TOO_LARGE, .limit = (int64_t)account->budget->limit),
                     "This request needs more memory than the %zu bytes that are allowed. Send a "
                     "smaller one, or raise the server's --max-memory.",
                     account->budget->limit);
    else if (account->refusal == REFUSAL_FOR_NOW)
        report_error(report, CAUSE(OVERLOADED),
                     "Other requests hold the memory that this one needs. Try again shortly.");
    else if (report->error.code != ERROR_NONE)
        return;
    else if (!work_in_time(work))
        report_error(report, CAUSE(DEADLINE_EXCEEDED),
                     "The work was not done by its deadline. Send a smaller problem, or raise "
                     "deadline_ms or the server's --deadline-ms.");
    else
        report_error(report, CAUSE(INTERNAL), "A step failed without a reason. This is a bug.");
}
