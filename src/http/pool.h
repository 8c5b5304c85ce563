/* Worker threads behind a bounded queue.
 *
 * One mutex guards both lists and all counts. A job belongs to the pool from pool_submit until
 * pool_collect or pool_withdraw hands it back. Meanwhile its submitter may only shorten its
 * deadline, which is atomic.
 */
#ifndef MAZED_HTTP_POOL_H
#define MAZED_HTTP_POOL_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/queue.h>

struct job {
    TAILQ_ENTRY(job) link;
    bool (*step)(struct job *job); /* returns false to go to the back of the queue for another */
    bool started;
};

TAILQ_HEAD(jobs, job);

struct pool {
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    struct jobs waiting;
    struct jobs finished;
    size_t waiting_count;
    size_t busy;
    size_t capacity; /* for running and waiting jobs together */
    bool stopping;
    int wake_fd; /* an eventfd, written when `finished` stops being empty */
    size_t thread_count;
    pthread_t *threads;
};

struct pool_load {
    size_t waiting;
    size_t busy;
};

/* Sets errno and returns false on failure; pool_stop is needed either way. */
bool pool_start(struct pool *pool, size_t workers, size_t queue);

/* Lets the workers finish what is waiting, and joins them. */
void pool_stop(struct pool *pool);

/* Only one thread submits, so room that it has seen stays until it does. */
bool pool_has_room(struct pool *pool);
void pool_submit(struct pool *pool, struct job *job);

/* Takes a job back if no worker has touched it. */
bool pool_withdraw(struct pool *pool, struct job *job);

/* Moves the finished jobs to `jobs`, and resets the eventfd. */
void pool_collect(struct pool *pool, struct jobs *jobs);

struct pool_load pool_load(struct pool *pool);

#endif
