#include "base/clock.h"

#include <time.h>

int64_t clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

void deadline_init(struct deadline *deadline, int64_t at, const struct deadline *outer)
{
    atomic_init(&deadline->at, at);
    atomic_init(&deadline->cause, DEADLINE_OF_SERVER);
    deadline->outer = outer;
}

void deadline_shorten(struct deadline *deadline, int64_t at, enum deadline_cause cause)
{
    int64_t current = atomic_load(&deadline->at);
    while (at < current && !atomic_compare_exchange_weak(&deadline->at, &current, at))
        continue;
    if (at < current)
        atomic_store(&deadline->cause, cause);
}

bool deadline_passed(const struct deadline *deadline, int64_t now)
{
    for (; deadline; deadline = deadline->outer)
        if (now >= atomic_load(&deadline->at))
            return true;
    return false;
}

const struct deadline *deadline_earliest(const struct deadline *deadline)
{
    const struct deadline *earliest = deadline;
    for (; deadline; deadline = deadline->outer)
        if (atomic_load(&deadline->at) < atomic_load(&earliest->at))
            earliest = deadline;
    return earliest;
}
