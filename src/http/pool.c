#include "http/pool.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/number.h"

enum {
    STACK_SIZE = 1 << 20, /* the deepest call takes under 100 KiB, and more under sanitizers */
    MAX_PAUSED = 128,     /* with no thread to spare, a new job waits until an older one ends */
};

static struct job *job_at(struct link *link)
{
    return LIST_ITEM(struct job, link);
}

static bool goes_before(const struct job *job, const struct job *other)
{
    return !other->is_late && (job->is_late || job->rank < other->rank);
}

/* From the back, so that a new job passes just the paused ones, which are few. */
static void enqueue(struct pool *pool, struct job *job)
{
    struct link *previous = pool->queue.head.previous;
    while (previous != &pool->queue.head && goes_before(job, job_at(previous)))
        previous = previous->previous;
    list_insert_after(&pool->queue, previous, &job->link);
    job->is_queued = true;
}

static void dequeue(struct pool *pool, struct job *job)
{
    list_remove(&pool->queue, &job->link);
    job->is_queued = false;
}

/* Books the turn's time, and frees its worker. A job cannot save up time by waiting. */
static void end_turn(struct pool *pool, struct job *job, int64_t now)
{
    const int64_t used = now - (job->turn.ends - TURN);
    job->rank = MAX(job->rank, pool->forgiven) + used;
    pool->forgiven += used / (int64_t)(2 * (pool->queue.count + pool->busy));
    pool->busy--;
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

static bool has_idle_thread(const struct pool *pool)
{
    return pool->idle_threads > pool->starting.count;
}

static bool may_add_thread(const struct pool *pool)
{
    return !pool->stopping && pool->thread_count < pool->max_threads;
}

/* For a job that has begun. If it waits for memory and there is some, this takes it. */
static bool can_resume(struct job *job)
{
    if (job->wanted && account_try_charge(job->account, job->wanted) == ALLOC_OK)
        job->wanted = 0;
    return !job->wanted;
}

static struct job *next_job(struct pool *pool)
{
    bool may_start = true;
    LIST_EACH(link, &pool->queue) {
        struct job *job = job_at(link);
        if (!job->wakes && may_start)
            may_start = has_idle_thread(pool) || (may_add_thread(pool) && add_thread(pool));
        if (job->wakes ? can_resume(job) : may_start)
            return job;
    }
    return NULL;
}

/* Gives the free workers to jobs. Returns how many of those need an idle thread woken. */
static size_t share_workers(struct pool *pool)
{
    size_t starting = 0;
    for (struct job *job; pool->busy < pool->workers && (job = next_job(pool)); pool->busy++) {
        dequeue(pool, job);
        if (job->wakes) {
            pthread_cond_signal(job->wakes);
        } else {
            list_append(&pool->starting, &job->link);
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

static void refuse_memory(struct job *job, enum alloc_status refusal)
{
    job->wanted = 0;
    job->refusal = refusal;
}

/* Sleeps until the job has a new turn, and either the bytes that it wants or their refusal. */
static void pause_job(struct job *job, size_t wanted)
{
    struct pool *pool = job->pool;
    const int64_t began = clock_now();
    pthread_mutex_lock(&pool->lock);
    job->wanted = wanted;
    job->refusal = ALLOC_OK;
    if (job->is_late)
        refuse_memory(job, ALLOC_LATE);
    end_turn(pool, job, began);
    enqueue(pool, job);
    wake_threads(pool, share_workers(pool));
    while (job->is_queued)
        pthread_cond_wait(job->wakes, &pool->lock);
    pthread_mutex_unlock(&pool->lock);

    const int64_t now = clock_now();
    job->turn.paused += now - began;
    job->turn.ends = now + TURN;
}

static void give_way(struct turn *turn)
{
    pause_job((struct job *)turn, 0);
}

static enum alloc_status await_memory(struct turn *turn, size_t size)
{
    struct job *job = (struct job *)turn;
    account_give_up_lead(job->account);
    pause_job(job, size);
    return job->refusal;
}

static void hand_back_account(struct job *job)
{
    account_set_at_work(job->account, false);
    job->account->turn = NULL;
}

/* Called with the lock held, which it lets go of meanwhile. */
static void run_job(struct pool *pool, struct job *job)
{
    pool->idle_threads--;
    pthread_mutex_unlock(&pool->lock);
    job->turn.ends = clock_now() + TURN;
    job->run(job);
    hand_back_account(job);
    const int64_t now = clock_now();
    pthread_mutex_lock(&pool->lock);
    pool->idle_threads++;
    end_turn(pool, job, now);

    const bool is_first = !pool->finished;
    *pool->finished_end = job;
    pool->finished_end = &job->next_finished;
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
        if (pool->starting.count) {
            struct job *job = job_at(pool->starting.head.next);
            list_remove(&pool->starting, &job->link);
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
    *pool = (struct pool){.finished_end = &pool->finished,
                          .workers = workers,
                          .capacity = workers + queue,
                          .max_threads = workers + MAX_PAUSED};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    list_init(&pool->queue);
    list_init(&pool->starting);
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
    const struct pool_load load = {pool->queue.count, pool->busy};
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
    *job = (struct job){.turn = {.give_way = give_way, .await_memory = await_memory},
                        .run = job->run,
                        .account = job->account,
                        .pool = pool};
    job->account->turn = &job->turn;
    account_set_at_work(job->account, true);
    pthread_mutex_lock(&pool->lock);
    job->rank = pool->forgiven;
    enqueue(pool, job);
    const size_t starting = share_workers(pool);
    pthread_mutex_unlock(&pool->lock);
    wake_threads(pool, starting);
}

bool pool_withdraw(struct pool *pool, struct job *job)
{
    pthread_mutex_lock(&pool->lock);
    const bool is_untouched = job->is_queued && !job->wakes;
    const bool moves_up = job->is_queued && job->wakes && !job->is_late;
    job->is_late = true;
    if (is_untouched) {
        dequeue(pool, job);
        hand_back_account(job);
    } else if (moves_up) {
        if (job->wanted)
            refuse_memory(job, ALLOC_LATE);
        dequeue(pool, job);
        enqueue(pool, job);
        wake_threads(pool, share_workers(pool));
    }
    pthread_mutex_unlock(&pool->lock);
    return is_untouched;
}

static size_t appetite(const struct job *job)
{
    return job->account->held + job->wanted;
}

/* Of the jobs that wait for memory. */
struct shortage {
    struct job *greediest; /* NULL if there is none */
    size_t least_room;     /* in which one of them could go on, once all that can end have ended */
};

static struct shortage find_shortage(const struct pool *pool)
{
    const bool lacks_threads = !has_idle_thread(pool) && !may_add_thread(pool);
    struct job *greediest = NULL;
    size_t least_wanted = 0;
    size_t stuck = 0;
    LIST_EACH(link, &pool->queue) {
        struct job *job = job_at(link);
        if (job->wanted || (!job->wakes && lacks_threads))
            stuck += job->account->held;
        if (job->wanted && (!greediest || job->wanted < least_wanted))
            least_wanted = job->wanted;
        if (job->wanted && (!greediest || appetite(job) > appetite(greediest)))
            greediest = job;
    }
    return (struct shortage){greediest, stuck + least_wanted};
}

bool pool_review_memory(struct pool *pool)
{
    bool waits_for_clients = false;
    pthread_mutex_lock(&pool->lock);
    const struct shortage shortage = find_shortage(pool);
    if (shortage.greediest) {
        const struct room_for_work room = budget_room_for_work(shortage.greediest->account->budget);
        if (shortage.least_room > room.without_clients)
            refuse_memory(shortage.greediest, ALLOC_BUSY);
        else
            waits_for_clients = shortage.least_room > room.beside_clients;
        wake_threads(pool, share_workers(pool));
    }
    pthread_mutex_unlock(&pool->lock);
    return waits_for_clients;
}

struct job *pool_collect(struct pool *pool)
{
    /* First, so that a wake-up for a job that this call misses is not lost. */
    eventfd_t rings = 0;
    eventfd_read(pool->wake_fd, &rings);

    pthread_mutex_lock(&pool->lock);
    struct job *finished = pool->finished;
    pool->finished = NULL;
    pool->finished_end = &pool->finished;
    pthread_mutex_unlock(&pool->lock);
    return finished;
}
