#include "http/pool.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#define TURN (2 * MILLISECOND)

enum {
    STACK_SIZE = 1 << 20, /* the deepest call takes under 100 KiB, and more under sanitizers */
    ROTATING_PER_WORKER = 4,
    MAX_PAUSED = 128, /* with no thread to spare, a fresh job waits until a long one ends */
};

static void enqueue(struct queue *queue, struct job *job)
{
    TAILQ_INSERT_TAIL(&queue->jobs, job, link);
    queue->count++;
    job->queue = queue;
}

static void dequeue(struct job *job)
{
    assert(job->queue);
    TAILQ_REMOVE(&job->queue->jobs, job, link);
    job->queue->count--;
    job->queue = NULL;
}

static void *run_thread(void *argument);

static bool add_thread(struct pool *pool)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    errno = pthread_create(&pool->threads[pool->thread_count], &attributes, run_thread, pool);
    const bool added = errno == 0;
    pthread_attr_destroy(&attributes);
    pool->thread_count += added;
    pool->idle_threads += added;
    return added;
}

/* The first job of the queue that has a thread, or can get one. */
static struct job *first_ready(struct pool *pool, struct queue *queue)
{
    struct job *job = TAILQ_FIRST(&queue->jobs);
    if (!job || job->wakes || pool->idle_threads > pool->starting.count ||
        (!pool->stopping && pool->thread_count < pool->max_threads && add_thread(pool)))
        return job;
    while (job && !job->wakes)
        job = TAILQ_NEXT(job, link);
    return job;
}

static struct job *next_long_job(struct pool *pool)
{
    struct job *job = pool->rotating < ROTATING_PER_WORKER * pool->workers
                          ? first_ready(pool, &pool->backlog)
                          : NULL;
    if (!job)
        return TAILQ_FIRST(&pool->rotation.jobs);
    job->is_rotating = true;
    pool->rotating++;
    return job;
}

/* Fresh jobs go first, but a stream of them leaves the long ones a turn in between. */
static struct job *next_job(struct pool *pool)
{
    if (!pool->backlog.count && !pool->rotation.count)
        return first_ready(pool, &pool->fresh);

    const int64_t now = clock_now();
    const bool long_is_due = !pool->last_was_long && now - pool->long_turn_began >= 3 * TURN / 2;
    struct job *job = long_is_due ? NULL : first_ready(pool, &pool->fresh);
    pool->last_was_long = !job;
    if (job)
        return job;
    pool->long_turn_began = now;
    job = next_long_job(pool);
    return job ? job : first_ready(pool, &pool->fresh);
}

/* Gives the free workers to jobs. Returns how many of those need an idle thread woken. */
static size_t share_workers(struct pool *pool)
{
    size_t starting = 0;
    for (struct job *job; pool->busy < pool->workers && (job = next_job(pool)); pool->busy++) {
        dequeue(job);
        if (job->wakes) {
            pthread_cond_signal(job->wakes);
        } else {
            enqueue(&pool->starting, job);
            starting++;
        }
    }
    return starting;
}

static void wake_threads(struct pool *pool, size_t count)
{
    while (count-- > 0)
        pthread_cond_signal(&pool->has_work);
}

static void give_way(struct turn *turn)
{
    struct job *job = (struct job *)turn;
    struct pool *pool = job->pool;
    const int64_t began = clock_now();
    pthread_mutex_lock(&pool->lock);
    enqueue(job->is_rotating ? &pool->rotation : &pool->backlog, job);
    pool->busy--;
    wake_threads(pool, share_workers(pool));
    while (job->queue)
        pthread_cond_wait(job->wakes, &pool->lock);
    pthread_mutex_unlock(&pool->lock);

    const int64_t now = clock_now();
    turn->paused += now - began;
    turn->ends = now + TURN;
}

/* Called with the lock held, which it lets go of meanwhile. */
static void run_job(struct pool *pool, struct job *job)
{
    pool->idle_threads--;
    pthread_mutex_unlock(&pool->lock);
    job->turn.ends = clock_now() + TURN;
    job->run(job);
    pthread_mutex_lock(&pool->lock);
    pool->idle_threads++;
    pool->busy--;
    pool->rotating -= job->is_rotating;

    const bool is_first = TAILQ_EMPTY(&pool->finished);
    TAILQ_INSERT_TAIL(&pool->finished, job, link);
    const size_t starting = share_workers(pool);
    wake_threads(pool, starting ? starting - 1 : 0); /* this thread takes one itself */
    if (is_first) {
        /* Without the lock, which the woken thread wants at once. */
        pthread_mutex_unlock(&pool->lock);
        eventfd_write(pool->wake_fd, 1);
        pthread_mutex_lock(&pool->lock);
    }
}

static void *run_thread(void *argument)
{
    struct pool *pool = argument;
    /* So that a woken worker does not take the core from the event loop, which all need. */
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &(struct sched_param){0});

    pthread_cond_t wakes = PTHREAD_COND_INITIALIZER;
    pthread_mutex_lock(&pool->lock);
    while (pool->starting.count || !pool->stopping) {
        struct job *job = TAILQ_FIRST(&pool->starting.jobs);
        if (job) {
            dequeue(job);
            job->wakes = &wakes;
            run_job(pool, job);
        } else {
            pthread_cond_wait(&pool->has_work, &pool->lock);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_destroy(&wakes);
    return NULL;
}

bool pool_start(struct pool *pool, size_t workers, size_t queue)
{
    *pool = (struct pool){.workers = workers,
                          .capacity = workers + queue,
                          .max_threads = workers * ROTATING_PER_WORKER + MAX_PAUSED};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    struct jobs *const lists[] = {&pool->fresh.jobs, &pool->backlog.jobs, &pool->rotation.jobs,
                                  &pool->starting.jobs, &pool->finished};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        TAILQ_INIT(lists[i]);
    pool->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    pool->threads = calloc(pool->max_threads, sizeof *pool->threads);
    if (pool->wake_fd < 0 || !pool->threads)
        return false;

    pthread_mutex_lock(&pool->lock);
    while (pool->thread_count < workers && add_thread(pool))
        continue;
    pthread_mutex_unlock(&pool->lock);
    return pool->thread_count == workers;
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
    const struct pool_load load = {pool->fresh.count + pool->backlog.count + pool->rotation.count,
                                   pool->busy};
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
    job->turn = (struct turn){.give_way = give_way};
    job->pool = pool;
    job->wakes = NULL;
    job->is_rotating = false;
    pthread_mutex_lock(&pool->lock);
    enqueue(job->is_long ? &pool->backlog : &pool->fresh, job);
    const size_t starting = share_workers(pool);
    pthread_mutex_unlock(&pool->lock);
    wake_threads(pool, starting);
}

bool pool_withdraw(struct pool *pool, struct job *job)
{
    pthread_mutex_lock(&pool->lock);
    const bool waits = job->queue && job->queue != &pool->starting;
    const bool untouched = waits && !job->wakes;
    if (waits)
        dequeue(job);
    if (waits && !untouched)
        enqueue(&pool->fresh, job);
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
