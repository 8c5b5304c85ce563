/* Packs legs as they come, and joins those that go the same way. */
#ifndef MAZED_MAZE_LEG_WRITER_H
#define MAZED_MAZE_LEG_WRITER_H

#include "maze/route.h"

struct leg_writer {
    struct context *context;
    bool is_backward; /* the route's last leg comes first */
    bool failed;
    struct leg last; /* not packed yet */
    VEC_OF(char);
};

/* It writes in the context's arena. */
struct leg_writer leg_writer_begin(struct context *context, bool is_backward);

/* For leg_writer_add. */
void leg_writer_flush(struct leg_writer *writer);

static inline void leg_writer_add(struct leg_writer *writer, struct leg leg)
{
    const struct leg *last = &writer->last;
    if (leg.kind == last->kind && leg.direction == last->direction &&
        cell_equal(leg.offset, last->offset))
        leg.count = MIN(leg.count + last->count, MAX_LEG_COUNT);
    else
        leg_writer_flush(writer);
    writer->last = leg;
}

/* False if memory or time ran out on the way. */
bool leg_writer_finish(struct leg_writer *writer, struct slice *legs);

#endif
