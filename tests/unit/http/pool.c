/* The worker pool, with one worker, a clock that the test moves, and jobs that do as they are told.
 * So the order of the turns is the same on every run.
 */
#include "http/pool.h"

#include <semaphore.h>
#include <stdlib.h>
#include <time.h>

#include "base/number.h"
#include "base/slice.h"
#include "support/expect.h"
#include "support/wrap.h"

#define BUDGET (64 * MIB)

enum order { GIVE_WAY, TAKE_MEMORY, FINISH };

struct puppet {
    struct job job;
    struct account account;
};

static _Atomic int64_t now;
static struct pool pool;
static struct budget budget;
static struct puppet puppets[16];
static size_t puppet_count;

/* The two semaphores hand the rest back and forth. */
static sem_t awaits_order;
static sem_t has_order;
static struct puppet *running;
static enum order order;
static size_t ordered_size;

WRAP(int64_t, clock_now, void)
{
    return now;
}

static void obey(struct job *job)
{
    struct puppet *puppet = (struct puppet *)job;
    for (;;) {
        running = puppet;
        sem_post(&awaits_order);
        sem_wait(&has_order);
        if (order == FINISH)
            break;
        if (order == GIVE_WAY)
            job->turn.give_way(&job->turn);
        else
            account_charge(&puppet->account, ordered_size);
    }
    account_refund(&puppet->account, puppet->account.held);
}

static void begin(size_t queue)
{
    puppet_count = 0;
    budget_init(&budget, BUDGET);
    MUST(pool_start(&pool, 1, queue));
}

static struct puppet *submit(void)
{
    struct puppet *puppet = &puppets[puppet_count++ % COUNT_OF(puppets)];
    *puppet = (struct puppet){{.run = obey, .account = &puppet->account}, {.budget = &budget}};
    pool_submit(&pool, &puppet->job);
    return puppet;
}

/* The job that has the worker, or NULL once the pool has nothing that can run. */
static struct puppet *next(void)
{
    while (sem_trywait(&awaits_order) != 0) {
        if (!pool_load(&pool).busy)
            return NULL;
        nanosleep(&(struct timespec){.tv_nsec = 10 * MICROSECOND}, NULL);
    }
    return running;
}

static struct puppet *tell(enum order what, int64_t after)
{
    now += after;
    order = what;
    sem_post(&has_order);
    return next();
}

/* Each of these is for the job that has the worker, and returns the one that has it afterwards. */
static struct puppet *end_turn(void)
{
    return tell(GIVE_WAY, TURN);
}

static struct puppet *finish(void)
{
    struct puppet *after = tell(FINISH, TURN);
    pool_collect(&pool);
    return after;
}

static struct puppet *take(size_t size)
{
    ordered_size = size;
    return tell(TAKE_MEMORY, 0);
}

static void end(void)
{
    while (pool_load(&pool).busy)
        finish();
    assert_int_equal(pool_load(&pool).waiting, 0);
    pool_stop(&pool);
    MUST(budget.at_work == 0 && !budget.leader);
    budget_destroy(&budget);
}

/* Starts jobs that have each had `turns` turns. The first of them has the worker. */
static void start_long_jobs(size_t count, size_t turns)
{
    for (size_t i = 0; i < count; i++)
        submit();
    next();
    for (size_t turn = 0; turn < count * turns; turn++)
        end_turn();
}

TEST(the_queue_is_bounded_and_only_jobs_that_have_not_begun_can_be_withdrawn)
{
    begin(1);
    struct puppet *first = submit();
    MUST(next() == first && pool_has_room(&pool));
    struct puppet *second = submit();
    MUST(!pool_has_room(&pool));
    MUST(!pool_withdraw(&pool, &first->job));
    MUST(pool_withdraw(&pool, &second->job));
    MUST(tell(FINISH, 0) == NULL);
    MUST(pool_collect(&pool) == &first->job && !first->job.next_finished);
    end();
}

TEST(long_jobs_share_the_time_equally_however_many_they_are)
{
    begin(16);
    start_long_jobs(12, 0);
    for (size_t turn = 1; turn < 60; turn++)
        MUST(end_turn() == &puppets[turn % 12]);
    end();
}

TEST(a_job_that_overruns_its_turn_pays_for_that)
{
    begin(16);
    start_long_jobs(2, 0);
    MUST(tell(GIVE_WAY, 10 * TURN) == &puppets[1]);
    for (int turn = 0; turn < 5; turn++)
        MUST(end_turn() == &puppets[1]);
    end();
}

TEST(a_modest_job_runs_to_its_end_before_the_long_ones_go_on)
{
    begin(16);
    start_long_jobs(12, 60);
    const struct puppet *modest = submit();
    for (int turn = 0; turn < 25; turn++)
        MUST(end_turn() == modest);
    MUST(finish() == &puppets[1]);
    end();
}

TEST(a_late_job_is_next_however_often_it_is_told)
{
    begin(16);
    start_long_jobs(4, 10);
    const struct puppet *fresh = submit();
    for (int sweep = 0; sweep < 3; sweep++) {
        MUST(!pool_withdraw(&pool, &puppets[3].job));
        MUST(sweep == 2 || !pool_withdraw(&pool, &puppets[2].job));
    }
    MUST(end_turn() == &puppets[3]);
    MUST(finish() == &puppets[2]);
    MUST(finish() == fresh);
    end();
}

TEST(a_stream_of_short_jobs_leaves_a_long_one_a_third_of_its_share)
{
    begin(16);
    struct puppet slow = {{.run = obey, .account = &slow.account}, {.budget = &budget}};
    pool_submit(&pool, &slow.job);
    submit();
    submit();
    int slow_turns = 0;
    const struct puppet *puppet = next();
    for (int turn = 0; turn < 600; turn++) {
        const bool is_slow = puppet == &slow;
        slow_turns += is_slow;
        puppet = is_slow ? end_turn() : finish();
        if (!is_slow)
            submit();
    }
    assert_in_range(slow_turns, 600 / 3 / 3, 600 / 3);
    end();
}

TEST(a_job_waits_for_memory_and_saves_up_no_time)
{
    begin(16);
    start_long_jobs(2, 0);
    struct puppet *holder = &puppets[0];
    struct puppet *waiter = &puppets[1];
    MUST(take(BUDGET * 3 / 4) == holder && end_turn() == waiter);
    MUST(take(BUDGET / 2) == holder);
    for (int turn = 0; turn < 50; turn++) {
        MUST(!pool_review_memory(&pool) && end_turn() == holder);
    }
    MUST(finish() == waiter);
    MUST(waiter->account.held == BUDGET / 2 && waiter->account.refusal == ALLOC_OK);
    assert_int_equal(waiter->job.turn.paused, 51 * TURN);
    const struct puppet *fresh = submit();
    MUST(end_turn() == fresh);
    end();
}

TEST(memory_that_a_client_gives_back_is_handed_out_until_the_deadline)
{
    begin(16);
    struct account client = {.budget = &budget};
    MUST(account_charge(&client, BUDGET * 3 / 4));
    start_long_jobs(2, 0);
    MUST(take(BUDGET / 2) == &puppets[1] && take(BUDGET / 2) == NULL);
    MUST(pool_review_memory(&pool) && next() == NULL);

    MUST(!pool_withdraw(&pool, &puppets[0].job) && next() == &puppets[0]);
    MUST(puppets[0].account.refusal == ALLOC_LATE && finish() == NULL);
    account_refund(&client, client.held);
    pool_review_memory(&pool);
    MUST(next() == &puppets[1] && puppets[1].account.held == BUDGET / 2);
    end();
}

/* Taken in step by all of them, these would fill the budget long before any had its last piece. */
TEST(jobs_that_grow_to_half_the_budget_all_finish)
{
    begin(16);
    start_long_jobs(16, 0);
    size_t finished = 0;
    for (const struct puppet *puppet = running; puppet;) {
        MUST(puppet->account.refusal == ALLOC_OK);
        if (puppet->account.held == BUDGET / 2) {
            finished++;
            puppet = finish();
        } else {
            const struct puppet *after = take(BUDGET / 16);
            puppet = after == puppet ? end_turn() : after;
        }
    }
    assert_int_equal(finished, 16);
    end();
}

TEST(a_small_job_gets_memory_while_large_ones_wait_for_it)
{
    for (size_t leading = BUDGET / 8; leading < BUDGET; leading += BUDGET / 2) {
        begin(16);
        start_long_jobs(12, 0);
        for (size_t i = 0; i < 12; i++)
            if (take(i ? BUDGET / 8 : leading) == &puppets[i])
                end_turn();
        const struct puppet *small = submit();
        while (end_turn() != small)
            continue;

        /* An upload does too. A large one is told that its memory will come. */
        struct account upload = {.budget = &budget, .is_partial_upload = true};
        MUST(account_try_charge(&upload, BUDGET / 2) == ALLOC_IN_USE);
        MUST(account_try_charge(&upload, BUDGET / 64) == ALLOC_OK);
        account_refund(&upload, upload.held);
        MUST(take(BUDGET / 64) == small && small->account.held == BUDGET / 64);
        end();
    }
}

TEST(of_jobs_that_block_each_other_the_greediest_is_refused)
{
    begin(16);
    start_long_jobs(2, 0);
    MUST(take(BUDGET / 4) == &puppets[0] && end_turn() == &puppets[1]);
    MUST(take(BUDGET / 2) == &puppets[1] && take(BUDGET / 2) == &puppets[0]);
    MUST(take(BUDGET / 2) == NULL);
    pool_review_memory(&pool);
    MUST(next() == &puppets[1] && puppets[1].account.refusal == ALLOC_BUSY);
    MUST(finish() == &puppets[0] && puppets[0].account.held == BUDGET * 3 / 4);
    end();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_queue_is_bounded_and_only_jobs_that_have_not_begun_can_be_withdrawn),
        cmocka_unit_test(long_jobs_share_the_time_equally_however_many_they_are),
        cmocka_unit_test(a_job_that_overruns_its_turn_pays_for_that),
        cmocka_unit_test(a_modest_job_runs_to_its_end_before_the_long_ones_go_on),
        cmocka_unit_test(a_late_job_is_next_however_often_it_is_told),
        cmocka_unit_test(a_stream_of_short_jobs_leaves_a_long_one_a_third_of_its_share),
        cmocka_unit_test(a_job_waits_for_memory_and_saves_up_no_time),
        cmocka_unit_test(memory_that_a_client_gives_back_is_handed_out_until_the_deadline),
        cmocka_unit_test(jobs_that_grow_to_half_the_budget_all_finish),
        cmocka_unit_test(a_small_job_gets_memory_while_large_ones_wait_for_it),
        cmocka_unit_test(of_jobs_that_block_each_other_the_greediest_is_refused),
    };

    /* A test that fails leaves its jobs behind, so the later ones could not be trusted. */
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    sem_init(&awaits_order, 0, 0);
    sem_init(&has_order, 0, 0);
    return RUN_TESTS(tests);
}
