/* What every step of a request is given: memory, a deadline and a place for its findings.
 *
 * A step returns false when it cannot go on. It has then recorded an error, or memory was refused,
 * or the deadline has passed. Only the outermost caller tells these apart, with work_explain.
 */
#ifndef MAZED_BASE_CONTEXT_H
#define MAZED_BASE_CONTEXT_H

#include "base/arena.h"
#include "base/clock.h"
#include "base/report.h"

struct work {
    struct arena arena;   /* lives until the reply is written */
    struct arena scratch; /* released by the step that filled it */
    struct deadline deadline;
    int64_t effort; /* spent since the clock was last read */
    struct report report;
};

void work_init(struct work *work, struct account *account, const struct deadline *outer);
void work_release(struct work *work);

/* False once the deadline has passed. */
bool work_in_time(struct work *work);

/* The same for inner loops, which pass their rough cost in nanoseconds since the last call. The
 * clock is read about ten times a millisecond. */
static inline bool work_spend(struct work *work, size_t effort)
{
    work->effort += (int64_t)effort;
    return work->effort < 100 * MICROSECOND || work_in_time(work);
}

/* After a failed step: makes sure that the report holds the error. */
void work_explain(struct work *work);

#endif
