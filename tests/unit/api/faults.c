/* For each kind of request: fail allocation 1, then 2, and so on, until a run is undisturbed. The
 * same for each look at the deadline. Every run gives the right reply or the right error, and gives
 * back all its memory.
 *
 * The linker's --wrap sends the library's calls through the functions below.
 */
#include "base/number.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/pages.h"
#include "support/shapes.h"
#include "support/wrap.h"

static struct plan {
    enum error_code fault; /* OVERLOADED or DEADLINE_EXCEEDED; NONE for an undisturbed run */
    long countdown;        /* the fault strikes when this passes zero */
} plan;

static bool refuses(struct account *account)
{
    if (plan.fault != ERROR_OVERLOADED || plan.countdown-- != 0)
        return false;
    account->refusal = ALLOC_BUSY;
    return true;
}

WRAP(void *, arena_take, struct arena *arena, size_t count, size_t size)
{
    return refuses(arena->account) ? NULL : real_arena_take(arena, count, size);
}

WRAP(void *, arena_take_zeroed, struct arena *arena, size_t count, size_t size)
{
    return refuses(arena->account) ? NULL : real_arena_take_zeroed(arena, count, size);
}

WRAP(struct block *, block_enlarge, struct account *account, struct block *block, size_t used,
     size_t capacity, size_t max_spare_size)
{
    return refuses(account) ? NULL
                            : real_block_enlarge(account, block, used, capacity, max_spare_size);
}

WRAP(bool, account_charge, struct account *account, size_t size)
{
    return !refuses(account) && real_account_charge(account, size);
}

WRAP(bool, deadline_passed, const struct deadline *deadline, int64_t now)
{
    return (plan.fault == ERROR_DEADLINE_EXCEEDED && plan.countdown-- <= 0) ||
           real_deadline_passed(deadline, now);
}

static struct slice without_timings(const struct request *request)
{
    const struct slice reply = buffer_slice(&request->reply);
    return slice_head(reply, slice_find(reply, slice_of("\"timings\"")));
}

static bool is_acceptable(const struct request *request, struct slice right, enum error_code fault)
{
    if (request->context.report.error.code)
        return request->context.report.error.code == fault && request->reply.size == 0;
    const struct slice reply = without_timings(request);
    if (reply.size == right.size && memcmp(reply.data, right.data, right.size) == 0)
        return true;
    return request->run.operation == &batch_operation &&
           slice_find(buffer_slice(&request->reply), slice_of(error_kinds[fault].code)) != NOWHERE;
}

static void torment(const struct question *question)
{
    static const enum error_code faults[] = {ERROR_OVERLOADED, ERROR_DEADLINE_EXCEEDED};
    struct budget budget;
    budget_init(&budget, GIB);
    struct request right;
    ask(&right, &budget, question);
    EXPECT(!right.context.report.error.code, "%s", right.context.report.error.detail);
    const size_t held = budget_held(&budget);

    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        long turn = 0;

        /* A pack makes thousands of allocations, most of them alike; past 400, they are sampled. */
        for (bool struck = true; struck; turn += turn < 400 ? 1 : turn / 4) {
            struct request request;
            plan = (struct plan){faults[i], turn};
            ask(&request, &budget, question);
            struck = plan.countdown < 0;
            plan.fault = ERROR_NONE;
            EXPECT(is_acceptable(&request, without_timings(&right), faults[i]), "%s?%s: %s at %ld",
                   question->operation->name, question->query, error_kinds[faults[i]].code, turn);
            request_release(&request);
            MUST(budget_held(&budget) == held);
        }
        MUST(turn > 1);
    }
    request_release(&right);
    budget_destroy(&budget);
}

#define FORM "application/x-www-form-urlencoded"
#define GAP "7 3\n+++++++\n+++++++\n+++++++\n+++++++\n+++++++\n**+****\n+++++++\n"

TEST(each_kind_of_small_request)
{
    static const struct {
        const struct operation *operation;
        const char *query;
        const char *content_type;
        const char *body;
    } requests[] = {
        {&solve_operation, "strict=true&echo=true", NULL, GAP},
        {&solve_operation, "format=svg", NULL, "Title\r\n" GAP},
        {&solve_operation, "format=ascii&sizes=2,1&durations=3", NULL, GAP},
        {&solve_operation, "", FORM, "3 4S.#..##....E"},
        {&solve_operation, "", FORM, "maze=S.%0A.E&path=moves"},
        {&solve_operation, "", "multipart/form-data; boundary=b",
         "--b\r\nContent-Disposition: form-data; name=maze\r\n\r\nS.E\r\n--b--\r\n"},
        {&solve_operation, "", NULL, "\xff\xfe\x33\xff\x0e\xff\x25\xff"},
        {&solve_operation, "", NULL, "{\"maze\": [\"S.\", \"#E\"], \"sizes\": [1]}"},
        {&solve_operation, "", NULL, "[[0, 0], [1, 0]]"},
        {&diffuse_operation, "", NULL, "2 5\n0 0\n3 4\n"},
        {&diffuse_operation, "time=3&format=svg", NULL, "[[0, 0], [3, 4]]"},
        {&diffuse_operation, "sources=0,0;3,4&time=3&format=ascii", NULL, ""},
        {&diffuse_operation, "distances=true", NULL, "S.#\n.S.\n#.E\n"},
        {&diffuse_operation, "sources=0,0&format=svg", NULL, GAP},
        {&diffuse_operation, "format=ascii", NULL, GAP},
        {&check_operation, "output=3%20R1%20D9", NULL, GAP},
        {&check_operation, "output=4%20D4&format=svg", NULL, GAP},
        {&check_operation, "task=diffuse&output=7", NULL, "2 5\n0 0\n3 4\n"},
        {&batch_operation, "", NULL,
         "[{\"text\": \"S.E\"}, {\"text\": \"SE\", \"op\": \"diffuse\"}]"},
        {&solve_operation, "cases=count&numbers=rows,cols", NULL, "2\n1 2\nSE\n1 3\nS＃E\n"},
        {&check_operation,
         "cases=all&numbers=n&listed=wall&print={row},{col}&answer=0,0+0,0&output=0,0+1,1", NULL,
         "1\n1\n"},
        {&batch_operation, "cases=all&numbers=n,count&listed=wall", NULL, "3 1\n1 1\n2 0\n"},
        {&pack_operation,
         "cases=count&numbers=n&keys=j&doors=J&fire=F&n=6&count=10&seed=1&allow=all&format=json",
         NULL, "1\n2\nS#\n.E\n"},
        {&diffuse_operation, "sides=WNES&regions&print={area}", NULL, "11 6 7\n11 12 13\n"},
        {&solve_operation, "numbers=goal_row,goal_col&floor=.+", NULL, "0 2\nS..\n. #\n"},
        {&solve_operation, "format=png", NULL, "+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+\n"},
        {&solve_operation, "", NULL, "m = [(0, 1), (0, 0),]"},
        {&solve_operation, "weighted&closest&goals=0,2;1,2", NULL, "10,0,5\n7,0,5\n"},
        {&solve_operation, "costs=~:3&escape&format=svg", NULL, "###\n~S#\n###\n"},
        {&solve_operation, "diagonal=true&diagonal_cost=sqrt2&sizes=1", NULL, GAP},
        {&diffuse_operation, "diagonal=always&format=png", NULL, GAP},
        {&solve_operation, "prefer=straight&print={letters}", NULL, "S..\n.#E\n"},
        {&solve_operation, "fire=F&closest&format=svg", NULL, "S..F\n.#.E\n"},
        {&solve_operation, "breaks=1&format=png", NULL, "S#.\n.#E\n"},
        {&solve_operation, "keys=j&doors=J&portals=P&arrows=^v<>&layers=2&breaks=1&format=svg",
         NULL, "j.S>P\n\n#PJ#E\n"},
        {&check_operation, "steps=1,2&output=1+(1,2)&format=png", NULL, "S..\n.#E\n"},
        {&diffuse_operation, "steps=knight&regions", NULL, "...\n.#.\n"},
        {&diffuse_operation, "regions&print={grid}", NULL, ".#.\n.#.\n"},
        {&check_operation, "print={row},{col}&output=0,0+0,1", NULL, "SE\n..\n"},
        {&batch_operation, "scenario=0+m+7+7+0+0+6+6+9&sizes=1", NULL, GAP},
        {&solve_operation, "charset=CP437", NULL, "S\xdb.\n..E\n"},
        {&solve_operation, "", NULL, "[[\"S\", \"\\u2588\"], [\".\", \"E\"]]"},
        {&solve_operation, "", NULL, "{\"maze\": [[0, 100], [0, 0]]}"},
        {&solve_operation, "", NULL, "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n"},
        {&solve_operation, "", NULL,
         "[[{\"top\": true, \"right\": true, \"bottom\": true, \"left\": true}]]"},
        {&solve_operation, "start=0,0&goal=0,1", NULL,
         "type octile\nheight 1\nwidth 3\nmap\nWW.\n"},
        {&solve_operation, "", NULL, "S 0\n1 E\n"},
        {&generate_operation, "kind=labyrinth", NULL, ""},
        {&pack_operation, "count=10&seed=1&judge=qingdaou&needs_route", NULL, ""},
    };
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        torment(&(struct question){requests[i].operation, requests[i].query,
                                   requests[i].content_type, slice_of(requests[i].body)});
}

/* A trial that is struck is left out. The reply is then the request's own, and says that it
 * guessed. */
TEST(trials_that_lack_memory)
{
    static const char *const files[] = {"S***\n000*\nE***\n", "S  \n## \nE  \n",
                                        "WWWW\nWo_T\nW__W\nWWWW\n"};
    struct budget budget;
    budget_init(&budget, GIB);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        size_t left_out = 0;
        for (long turn = 0; turn == 0 || plan.countdown < 0; turn++) {
            struct request request;
            plan = (struct plan){ERROR_OVERLOADED, turn};
            ask(&request, &budget,
                &(struct question){&solve_operation, "", NULL, slice_of(files[i])});
            plan.fault = ERROR_NONE;
            const struct report *report = &request.context.report;
            MUST(report->error.code ? report->error.code != ERROR_INTERNAL
                                    : report->warning_count > 0);
            left_out += plan.countdown < 0 && report->error.code != ERROR_OVERLOADED;
            request_release(&request);
            MUST(budget_held(&budget) == 0);
        }
        MUST(left_out > 0);
    }
    budget_destroy(&budget);
}

TEST(each_kind_of_picture)
{
    static const char *const names[] = {
        "bits.png",   "interlaced.png", "progressive.jpg", "raw.pbm",  "turned.jpg",
        "frames.gif", "lossy.webp",     "clear.webp",      "runs.bmp", "colours.bmp"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char path[64];
        snprintf(path, sizeof path, "tests/fuzz/corpus/picture/%s", names[i]);
        struct buffer file = read_file(source_path(path));
        torment(&(struct question){&solve_operation, "format=png&start=2,2&goal=2,3&outside=floor",
                                   NULL, buffer_slice(&file)});
        buffer_release(&file);
    }
}

TEST(pages_with_a_maze)
{
    for (uint64_t seed = 0; seed < 7; seed++) {
        struct page page = random_page(fresh_context(), &(struct random){seed % 4}, 200);
        struct buffer file = new_buffer();
        const char *query = seed < 4 ? "format=png" : "unit=room";
        if (seed == 6) {
            page = page_on_desk(fresh_context(), &(struct random){seed}, 6, 26);
            query = page_ends(&page, 0);
        }
        page_write_ppm(&page, &file);
        torment(&(struct question){&solve_operation, query, NULL, buffer_slice(&file)});
        buffer_release(&file);
    }
}

TEST(searches_of_every_shape)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct context *context = fresh_context();
        const struct walk_query walk =
            random_walk(context, &(struct random){seed}, seed % 8 ? 90 : 400);
        struct buffer body = new_buffer();
        struct buffer query = new_buffer();
        add_rows(&body, &walk.maze->grid, "\n");
        buffer_format(&query, "goal=%d,%d&k=40&start=%d,%d", walk.goal.row, walk.goal.col,
                      walk.start.row, walk.start.col);
        torment(
            &(struct question){&solve_operation, buffer_string(&query), NULL, buffer_slice(&body)});
        buffer_truncate(&query, 0);
        buffer_format(&query, "goal=0,0&sources=%d,%d", walk.goal.row, walk.goal.col);
        if (grid_is_floor(&walk.maze->grid, walk.goal))
            torment(&(struct question){&diffuse_operation, buffer_string(&query), NULL,
                                       buffer_slice(&body)});
        buffer_release(&query);
        buffer_release(&body);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_small_request), cmocka_unit_test(trials_that_lack_memory),
        cmocka_unit_test(each_kind_of_picture),       cmocka_unit_test(pages_with_a_maze),
        cmocka_unit_test(searches_of_every_shape),
    };
    return RUN_TESTS(tests);
}
