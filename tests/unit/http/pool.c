/* The worker pool, with jobs that the test holds and lets go. */
#include "http/pool.h"

#include <poll.h>
#include <semaphore.h>

#include "support/expect.h"

struct gated_job {
    struct job job;
    int turns_left;
};

static sem_t entered;
static sem_t gate;

static void run(struct job *job)
{
    for (;; job->turn.give_way(&job->turn)) {
        sem_post(&entered);
        sem_wait(&gate);
        if (--((struct gated_job *)job)->turns_left == 0)
            return;
    }
}

static struct job *await_finished(struct pool *pool)
{
    struct jobs finished;
    MUST(poll(&(struct pollfd){.fd = pool->wake_fd, .events = POLLIN}, 1, 60000) == 1);
    pool_collect(pool, &finished);
    return TAILQ_FIRST(&finished);
}

TEST(the_queue_is_bounded_and_only_waiting_jobs_can_be_withdrawn)
{
    struct pool pool;
    struct gated_job running = {{.run = run}, 1};
    struct gated_job waiting = {{.run = run}, 1};
    MUST(pool_start(&pool, 1, 1));
    pool_submit(&pool, &running.job);
    sem_wait(&entered);
    MUST(pool_has_room(&pool));
    pool_submit(&pool, &waiting.job);
    MUST(!pool_has_room(&pool));
    MUST(!pool_withdraw(&pool, &running.job));
    MUST(pool_withdraw(&pool, &waiting.job));
    sem_post(&gate);
    assert_ptr_equal(await_finished(&pool), &running);
    pool_stop(&pool);
    assert_int_equal(waiting.turns_left, 1);
}

TEST(a_fresh_job_passes_the_long_ones)
{
    struct pool pool;
    struct gated_job slow[3];
    struct gated_job quick = {{.run = run}, 1};
    MUST(pool_start(&pool, 1, 3));
    for (size_t i = 0; i < COUNT_OF(slow); i++) {
        slow[i] = (struct gated_job){{.run = run, .is_long = true}, 2};
        pool_submit(&pool, &slow[i].job);
    }
    pool_submit(&pool, &quick.job);
    assert_int_equal(pool_load(&pool).busy, 1);

    /* The first long turn overruns, as on a busy machine. The second turn is the fresh job's. */
    poll(NULL, 0, 10);
    for (int turn = 0; turn < 2; turn++)
        sem_post(&gate);
    assert_ptr_equal(await_finished(&pool), &quick);
    for (int turn = 0; turn < 5; turn++)
        sem_post(&gate);
    pool_stop(&pool);
    for (size_t i = 0; i < COUNT_OF(slow); i++)
        assert_int_equal(slow[i].turns_left, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_queue_is_bounded_and_only_waiting_jobs_can_be_withdrawn),
        cmocka_unit_test(a_fresh_job_passes_the_long_ones),
    };
    sem_init(&entered, 0, 0);
    sem_init(&gate, 0, 0);
    return RUN_TESTS(tests);
}
