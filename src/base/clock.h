/* Monotonic time in nanoseconds, and deadlines that another thread may bring forward. */
#ifndef MAZED_BASE_CLOCK_H
#define MAZED_BASE_CLOCK_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#define MICROSECOND INT64_C(1000)
#define MILLISECOND INT64_C(1000000)
#define SECOND INT64_C(1000000000)
#define NEVER INT64_MAX

/* For printf: a number of microseconds as milliseconds, with three decimals. */
#define MILLISECONDS_FORMAT "%lld.%03d"
#define MILLISECONDS_OF(microseconds)                                                              \
    (long long)((microseconds) / 1000), (int)((microseconds) % 1000)

int64_t clock_now(void);

/* Who set a deadline, which decides what can be done about it. */
enum deadline_cause { DEADLINE_OF_SERVER, DEADLINE_OF_OPTION, DEADLINE_OF_CLOSED_CLIENT };

struct deadline {
    _Atomic int64_t at;
    _Atomic enum deadline_cause cause;
    const struct deadline *outer; /* also binding, if not NULL */
};

void deadline_init(struct deadline *deadline, int64_t at, const struct deadline *outer);

/* Moves the deadline to `at` if that is sooner. Safe from any thread. */
void deadline_shorten(struct deadline *deadline, int64_t at, enum deadline_cause cause);

bool deadline_passed(const struct deadline *deadline, int64_t now);

/* Of those that bind. */
const struct deadline *deadline_earliest(const struct deadline *deadline);

#endif
