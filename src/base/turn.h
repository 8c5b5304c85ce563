/* A request's stretch of time on a worker, and the two ways in which it pauses. */
#ifndef MAZED_BASE_TURN_H
#define MAZED_BASE_TURN_H

#include <stdint.h>

#include "base/budget.h"

struct turn {
    int64_t ends;
    int64_t paused; /* nanoseconds spent in the two functions so far */

    /* For a turn that has ended. It returns once there is a new one. */
    void (*give_way)(struct turn *turn);

    /* Returns once `size` bytes are charged to the request's account, or with the reason why not.
     */
    enum alloc_status (*await_memory)(struct turn *turn, size_t size);
};

#endif
