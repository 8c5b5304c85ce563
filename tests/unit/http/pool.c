/* The worker pool, with jobs that the test holds and lets go. */
#include "http/pool.h"

#include <poll.h>
#include <semaphore.h>

#include "support/expect.h"

struct gated_job {
    struct job job;
    int steps_left;
};

static sem_t entered;
static sem_t gate;

static bool step(struct job *job)
{
    sem_post(&entered);
    sem_wait(&gate);
    return --((struct gated_job *)job)->steps_left == 0;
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
    struct gated_job running = {{.step = step}, 1};
    struct gated_job waiting = {{.step = step}, 1};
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
    assert_int_equal(waiting.steps_left, 1);
}

TEST(an_unfinished_job_goes_behind_those_that_wait)
{
    struct pool pool;
    struct gated_job slow = {{.step = step}, 2};
    struct gated_job quick = {{.step = step}, 1};
    MUST(pool_start(&pool, 1, 1));
    pool_submit(&pool, &slow.job);
    pool_submit(&pool, &quick.job);
    sem_post(&gate);
    sem_post(&gate);
    assert_ptr_equal(await_finished(&pool), &quick);
    sem_post(&gate);
    assert_ptr_equal(await_finished(&pool), &slow);
    pool_stop(&pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_queue_is_bounded_and_only_waiting_jobs_can_be_withdrawn),
        cmocka_unit_test(an_unfinished_job_goes_behind_those_that_wait),
    };
    sem_init(&entered, 0, 0);
    sem_init(&gate, 0, 0);
    return RUN_TESTS(tests);
}
