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
#include "base/turn.h"

/* In nanoseconds. Tests that count steps build with less, to see each stretch that is not counted.
 */
#ifndef EFFORT_BETWEEN_LOOKS
#define EFFORT_BETWEEN_LOOKS (100 * MICROSECOND)
#endif

/* It must not move, as its arenas point back to it. */
struct context {
    struct arena arena;   /* lives until the reply is written */
    struct arena scratch; /* released when the step ends, or at scratch_end */
    struct deadline deadline;
    struct turn *turn;       /* NULL if nobody else wants the thread */
    int64_t effort;          /* all that has been spent, in rough nanoseconds */
    int64_t effort_at_check; /* when the clock was last read */
    bool is_late;
    const char *memory_cure; /* a sentence, if a step knows how to need less; else NULL */
    struct report report;
};

void context_init(struct context *context, struct account *account);

/* For a part of a request that can fail alone. It shares the memory, deadline, turn and channel. */
void context_init_within(struct context *context, const struct context *outer);

void context_release(struct context *context);

/* Sets the caller's scratch memory aside and returns it. scratch_end releases only what was taken
 * since, and puts the caller's back. */
struct arena scratch_begin(struct context *context);
void scratch_end(struct context *context, struct arena outer);

/* False once the deadline has passed. This is also where other requests get their turn. */
bool context_in_time(struct context *context);

/* The same for inner loops, which pass their rough cost in nanoseconds since the last call. The
 * clock is read about ten times a millisecond. */
static inline bool context_spend(struct context *context, size_t nanoseconds)
{
    context->effort += (int64_t)nanoseconds;
    return context->effort - context->effort_at_check < EFFORT_BETWEEN_LOOKS ||
           context_in_time(context);
}

/* The condition of a loop over `size` bytes, which accounts for them as it goes:
 *
 *     for (size_t i = 0; context_scans(context, i, text.size); i++)
 *
 * Past the deadline the loop ends early, and whoever began the step must see that it is late. */
static inline bool context_scans(struct context *context, size_t index, size_t size)
{
    enum { STRETCH = 1024, BYTE_EFFORT = 4 };
    return index < size &&
           ((index + 1) % STRETCH || context_spend(context, (size_t)STRETCH * BYTE_EFFORT));
}

/* memset and memcpy for any size. The first touch of a page costs far more than its bytes do. */
bool context_fill(struct context *context, void *to, int byte, size_t size);
bool context_copy(struct context *context, void *to, const void *from, size_t size);

/* Copies text into the context's arena. */
bool context_keep(struct context *context, struct slice text, struct slice *copy);

/* After a failed step: makes sure that the report holds the error. */
void context_resolve_error(struct context *context);

#endif
