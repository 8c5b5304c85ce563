/*
 * Workers behind a bounded queue, whose time is shared fairly.
 *
 * A worker is the right to run, and jobs take turns with it. A job whose turn has ended sleeps on
 * its own thread until it gets another, so there can be more threads than workers.
 *
 *     submit -> fresh -> first turn -> backlog -> rotation <-> further turns -> finished
 *
 * Most jobs finish in their first turn, so the fresh ones go first. Only a few long ones share the
 * rest of the time: if all did, they would all hold their memory, and all be late.
 *
 * One mutex guards the lists and the counts. A job belongs to the pool from pool_submit until
 * pool_collect or pool_withdraw hands it back. Meanwhile its submitter may only shorten its
 * deadline, which is atomic.
 */
#ifndef MAZED_HTTP_POOL_H
#define MAZED_HTTP_POOL_H

#include <pthread.h>
#include <sys/queue.h>

#include "base/context.h"

TAILQ_HEAD(jobs, job);

struct queue {
    struct jobs jobs;
    size_t count;
};

struct job {
    struct turn turn; /* first, so that a turn is its job */
    void (*run)(struct job *job);
    bool is_long; /* it is known not to finish in one turn */

    /* The pool's own. */
    TAILQ_ENTRY(job) link;
    struct pool *pool;
    struct queue *queue;   /* in which it waits, or NULL */
    pthread_cond_t *wakes; /* its thread; NULL until it has one */
    bool is_rotating;
};

struct pool {
    pthread_mutex_t lock;
    struct queue fresh;
    struct queue backlog;
    struct queue rotation;
    struct queue starting; /* they have a worker, and wait for a thread to take them */
    struct jobs finished;
    size_t workers;
    size_t busy;
    size_t rotating; /* in the rotation, or running from it */
    size_t capacity; /* for running and waiting jobs together */

    int64_t long_turn_began; /* when a long job last got a turn */
    bool last_was_long;      /* a fresh job then goes next, however long that turn took */
    bool stopping;
    int wake_fd; /* an eventfd, written when `finished` stops being empty */

    pthread_cond_t has_work;
    size_t idle_threads;
    size_t thread_count;
    size_t max_threads;
    pthread_t *threads;
};

struct pool_load {
    size_t waiting;
    size_t busy;
};

/* Sets errno and returns false on failure; pool_stop is needed either way. */
bool pool_start(struct pool *pool, size_t workers, size_t queue);

/* Lets the jobs finish, and joins the threads. */
void pool_stop(struct pool *pool);

/* Only one thread submits, so room that it has seen stays until it does. */
bool pool_has_room(struct pool *pool);
void pool_submit(struct pool *pool, struct job *job);

/* For a job that is late. Takes it back if it has not begun. Else it gets the next turn, to end. */
bool pool_withdraw(struct pool *pool, struct job *job);

/* Moves the finished jobs to `jobs`, and resets the eventfd. */
void pool_collect(struct pool *pool, struct jobs *jobs);

struct pool_load pool_load(struct pool *pool);

#endif
