/* One run of an operation, timed: a whole request, or one item of a batch. */
#ifndef MAZED_API_OP_RUN_H
#define MAZED_API_OP_RUN_H

#include "api/operation.h"

enum stage { STAGE_QUEUE, STAGE_PARSE, STAGE_SOLVE, STAGE_RENDER, STAGE_COUNT };

struct task {
    const struct operation *operation;
    enum format format;
    void *state;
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

struct task task_begin(const struct operation *operation, int64_t now);

/* Books the time since the last call on `stage`. */
void task_lap(struct task *task, enum stage stage);

struct timings task_timings(const struct task *task);

/* Lets the deadline_ms option, if it is given, bind the work. */
void task_apply_deadline(const struct task *task, struct work *work, const struct options *options);

bool task_decode(struct task *task, struct work *work, struct input *input);
bool task_run(struct task *task, struct work *work);

/* `name` is the result's name in the JSON around it, or NULL. */
bool task_render(struct task *task, struct work *work, const char *name, struct buffer *out);

/* Writes the timings, and closes the JSON object. */
void task_close_json(struct task *task, struct buffer *out);

#endif
