/*
 * Workers behind a bounded queue, whose time is shared fairly.
 *
 * A worker is the right to run, and jobs take turns with it. A job that waits for its next turn, or
 * for memory, sleeps on its own thread, so there can be more threads than workers.
 *
 * A free worker goes to the first job in the queue that can go on. Three rules give the order:
 *
 *   1. A job that is late comes first, as it only needs to end.
 *   2. Then comes the job that has used the least time, so that short jobs pass long ones.
 *   3. Used time is forgiven, at half the rate of an equal share. So a stream of short jobs still
 *      leaves each long one a third of such a share.
 *
 * One mutex guards the lists and the counts, and is taken before the budget's. A job and its
 * account belong to the pool from pool_submit until pool_collect or pool_withdraw hands them back.
 * Meanwhile the submitter may only shorten the deadline, which is atomic.
 */
#ifndef MAZED_HTTP_POOL_H
#define MAZED_HTTP_POOL_H

#include <pthread.h>

#include "base/clock.h"
#include "base/list.h"
#include "base/turn.h"

#define TURN (2 * MILLISECOND)

struct job {
    struct turn turn; /* first, so that a turn is its job */
    void (*run)(struct job *job);
    struct account *account;

    /* The pool's own. */
    struct link link;
    struct pool *pool;
    bool is_queued;
    bool is_late;
    pthread_cond_t *wakes;     /* its thread; NULL until it has one */
    int64_t rank;              /* the time that it has used, on top of the pool's `forgiven` */
    size_t wanted;             /* the bytes that it waits for, or 0 */
    enum alloc_status refusal; /* of those bytes */
    struct job *next_finished;
};

struct pool {
    pthread_mutex_t lock;
    struct list queue;    /* by rank */
    struct list starting; /* they have a worker, and wait for a thread to take them */
    struct job *finished;
    struct job **finished_end;
    size_t workers;
    size_t busy;
    size_t capacity;  /* for running and waiting jobs together */
    int64_t forgiven; /* the rank of a job that has used no time */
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

/* Call it now and then. It hands out memory that came back outside the pool. If the jobs that wait
 * for memory hold so much that none of them can ever get it, it refuses the greediest. Returns
 * whether they can go on only when a client gives memory back. */
bool pool_review_memory(struct pool *pool);

/* Takes the chain of finished jobs, and resets the eventfd. */
struct job *pool_collect(struct pool *pool);

struct pool_load pool_load(struct pool *pool);

#endif
