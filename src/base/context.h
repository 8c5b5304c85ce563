/* What every step of a request is given: memory, a deadline and a place for its findings.
 *
 * A step returns false when it cannot go on. It has then recorded an error, or memory was refused,
 * or the deadline has passed. Only the outermost caller tells these apart, with
 * context_resolve_error.
 */
#ifndef MAZED_BASE_CONTEXT_H
#define MAZED_BASE_CONTEXT_H

#include "base/arena.h"
#include "base/clock.h"
#include "base/report.h"

struct context {
    struct arena arena;   /* lives until the reply is written */
    struct arena scratch; /* released when the step ends, or at scratch_end */
    struct deadline deadline;
    int64_t ns_since_check; /* spent since the clock was last read */
    struct report report;
};

void context_init(struct context *context, struct account *account, const struct deadline *outer);
void context_release(struct context *context);

/* Sets the caller's scratch memory aside and returns it. scratch_end releases only what was taken
 * since, and puts the caller's back. */
struct arena scratch_begin(struct context *context);
void scratch_end(struct context *context, struct arena outer);

/* False once the deadline has passed. */
bool context_in_time(struct context *context);

/* The same for inner loops, which pass their rough cost in nanoseconds since the last call. The
 * clock is read about ten times a millisecond. */
static inline bool context_spend(struct context *context, size_t nanoseconds)
{
    context->ns_since_check += (int64_t)nanoseconds;
    return context->ns_since_check < 100 * MICROSECOND || context_in_time(context);
}

/* After a failed step: makes sure that the report holds the error. */
void context_resolve_error(struct context *context);

#endif
