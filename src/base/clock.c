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
    deadline->outer = outer;
}

void deadline_shorten(struct deadline *deadline, int64_t at)
{
    int64_t current = atomic_load(&deadline->at);
    while (at < current && !atomic_compare_exchange_weak(&deadline->at, &current, at))
        continue;
}

bool deadline_passed(const struct deadline *deadline, int64_t now)
{
    for (; deadline; deadline = deadline->outer)
        if (now >= atomic_load(&deadline->at))
            return true;
    return false;
}
