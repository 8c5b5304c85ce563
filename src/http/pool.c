#include "http/pool.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

/* The deepest call is a batch item that is checked: under 100 KiB, and more under sanitizers. */
enum { STACK_SIZE = 1 << 20 };

static void enqueue(struct pool *pool, struct job *job)
{
    TAILQ_INSERT_TAIL(&pool->waiting, job, link);
    pool->waiting_count++;
}

static void dequeue(struct pool *pool, struct job *job)
{
    TAILQ_REMOVE(&pool->waiting, job, link);
    pool->waiting_count--;
    job->started = true;
}

/* Waits for a job. NULL when the pool stops. Call with the lock held. */
static struct job *next_job(struct pool *pool)
{
    while (TAILQ_EMPTY(&pool->waiting) && !pool->stopping)
        pthread_cond_wait(&pool->has_work, &pool->lock);
    struct job *job = TAILQ_FIRST(&pool->waiting);
    if (job)
        dequeue(pool, job);
    return job;
}

static void *run_worker(void *argument)
{
    struct pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    for (struct job *job; (job = next_job(pool));) {
        pool->busy++;
        pthread_mutex_unlock(&pool->lock);
        const bool done = job->step(job);
        pthread_mutex_lock(&pool->lock);
        pool->busy--;
        if (!done) {
            enqueue(pool, job);
            continue;
        }
        const bool is_first = TAILQ_EMPTY(&pool->finished);
        TAILQ_INSERT_TAIL(&pool->finished, job, link);
        if (is_first) {
            /* Without the lock, which the woken thread wants at once. */
            pthread_mutex_unlock(&pool->lock);
            eventfd_write(pool->wake_fd, 1);
            pthread_mutex_lock(&pool->lock);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

bool pool_start(struct pool *pool, size_t workers, size_t queue)
{
    *pool = (struct pool){.capacity = workers + queue};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    TAILQ_INIT(&pool->waiting);
    TAILQ_INIT(&pool->finished);
    pool->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    pool->threads = calloc(workers, sizeof *pool->threads);
    if (pool->wake_fd < 0 || !pool->threads)
        return false;

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int error = 0;
    while (pool->thread_count < workers && !error) {
        error = pthread_create(&pool->threads[pool->thread_count], &attributes, run_worker, pool);
        pool->thread_count += !error;
    }
    pthread_attr_destroy(&attributes);
    errno = error;
    return !error;
}

void pool_stop(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (size_t i = 0; i < pool->thread_count; i++)
        pthread_join(pool->threads[i], NULL);
    free(pool->threads);
    if (pool->wake_fd >= 0)
        close(pool->wake_fd);
    pthread_cond_destroy(&pool->has_work);
    pthread_mutex_destroy(&pool->lock);
}

struct pool_load pool_load(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    const struct pool_load load = {pool->waiting_count, pool->busy};
    pthread_mutex_unlock(&pool->lock);
    return load;
}

bool pool_has_room(struct pool *pool)
{
    const struct pool_load load = pool_load(pool);
    return load.waiting + load.busy < pool->capacity;
}

void pool_submit(struct pool *pool, struct job *job)
{
    job->started = false;
    pthread_mutex_lock(&pool->lock);
    enqueue(pool, job);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_signal(&pool->has_work);
}

bool pool_withdraw(struct pool *pool, struct job *job)
{
    pthread_mutex_lock(&pool->lock);
    const bool untouched = !job->started;
    if (untouched)
        dequeue(pool, job);
    pthread_mutex_unlock(&pool->lock);
    return untouched;
}

void pool_collect(struct pool *pool, struct jobs *jobs)
{
    /* First, so that a wake-up for a job that this call misses is not lost. */
    eventfd_t rings = 0;
    eventfd_read(pool->wake_fd, &rings);

    TAILQ_INIT(jobs);
    pthread_mutex_lock(&pool->lock);
    TAILQ_CONCAT(jobs, &pool->finished, link);
    pthread_mutex_unlock(&pool->lock);
}
