/* One run of an operation, timed: a whole request, or one item of a batch. */
#ifndef MAZED_API_OP_RUN_H
#define MAZED_API_OP_RUN_H

#include "api/operation.h"

enum stage { STAGE_QUEUE, STAGE_PARSE, STAGE_SOLVE, STAGE_RENDER, STAGE_COUNT };

struct op_run {
    const struct operation *operation;
    enum format format;
    void *state;
    const struct turn *turn; /* may be NULL */
    int64_t paused;          /* of the turn, when the stage began */
    int64_t began;
    int64_t stage_began;
    int64_t spent[STAGE_COUNT]; /* in nanoseconds */
};

/* As they are reported: each rounded up to microseconds, so that the parts never exceed the sum. */
struct timings {
    int64_t queue;
    int64_t parse;
    int64_t solve;
    int64_t total;
};

struct op_run op_run_begin(const struct operation *operation, const struct turn *turn, int64_t now);

/* Books the time since the last call on `stage`. Time given to other requests counts as queueing.
 */
void op_run_lap(struct op_run *run, enum stage stage);

struct timings op_run_timings(const struct op_run *run);

/* Decodes the input, runs it unless the operation streams, and resolves any doubts. `body` is
 * released as soon as nothing can need it, and may be NULL. */
bool op_run_work(struct op_run *run, struct context *context, struct input *input,
                 struct buffer *body);

/* `name` is the result's name in the JSON around it, or NULL. */
bool op_run_render(struct op_run *run, struct context *context, const char *name,
                   struct buffer *out);

/* Writes the timings, and closes the JSON object. */
void op_run_close_json(struct op_run *run, struct buffer *out);

#endif
