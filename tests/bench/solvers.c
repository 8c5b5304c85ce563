/* solvers [SIDE [SHAPE]]: times whole requests in this process, without HTTP, beside the textbook
 * search and libtcod's A*. All answers must agree. Each figure is the median of its runs. */
#include <stdio.h>
#include <stdlib.h>

#ifdef HAVE_TCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

#include "base/number.h"
#include "bench/textbook.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/shapes.h"

/* Runs take turns on several mazes, or the CPU would learn the branches of one. */
enum { MAX_SPECIMENS = 8, MAX_RUNS = 400 };

enum pattern { PLAIN, ROOMS, LABYRINTH, ROW_LANES, COLUMN_LANES };

static const struct shape {
    const char *name;
    enum pattern pattern;
    int32_t lane;
    int32_t rocks; /* in a thousand cells */
    int32_t holes;
    int32_t k;
    bool is_cut_off;
    bool is_reversed;
} shapes[] = {
    {"open", PLAIN, .k = 10},
    {"sparse", PLAIN, .rocks = 30, .k = 10},
    {"dense", PLAIN, .rocks = 300, .k = 10},
    {"dense, reversed", PLAIN, .rocks = 300, .k = 10, .is_reversed = true},
    {"sparse, k = 1000", PLAIN, .rocks = 30, .k = 1000},
    {"rooms, k = 1000", ROOMS, .k = 1000},
    {"no route", PLAIN, .rocks = 200, .k = 10, .is_cut_off = true},
    {"labyrinth", LABYRINTH, .lane = 1, .k = 10},
    {"labyrinth, loops", LABYRINTH, .lane = 1, .holes = 20, .k = 10},
    {"labyrinth, no route", LABYRINTH, .lane = 1, .k = 10, .is_cut_off = true},
    {"labyrinth, 3 wide", LABYRINTH, .lane = 3, .k = 10},
    {"serpentine", ROW_LANES, .lane = 1, .k = 10},
    {"vertical serpentine", COLUMN_LANES, .lane = 1, .k = 10},
    {"serpentine, 2 wide", ROW_LANES, .lane = 2, .k = 10},
    {"serpentine, 5 wide", COLUMN_LANES, .lane = 5, .k = 1000},
    {"serpentine, rocks", ROW_LANES, .lane = 6, .rocks = 30, .k = 10},
};

struct specimen {
    struct walk_query walk;
    struct buffer text;
    int64_t answer;
};

static void fill_square(struct grid *grid, int32_t from, int32_t side, bool floor)
{
    for (int32_t i = 0; i < side * side; i++)
        grid_set(grid, (struct cell){from + i / side, from + i % side}, floor);
}

static struct specimen make_specimen(struct context *context, struct random *random,
                                     const struct shape *shape, int32_t side)
{
    struct canvas canvas = canvas_new(context, random, side, side);
    if (shape->pattern == ROOMS)
        canvas_rooms(&canvas, 11);
    else if (shape->pattern == LABYRINTH)
        canvas_labyrinth(&canvas, shape->lane);
    else if (shape->pattern != PLAIN)
        canvas_serpentine(&canvas, shape->lane, shape->pattern == COLUMN_LANES);
    canvas_sprinkle(&canvas, shape->rocks, false);
    canvas_sprinkle(&canvas, shape->holes, true);
    if (shape->is_cut_off)
        fill_square(&canvas.grid, side - 6, 6, false);
    fill_square(&canvas.grid, 0, 5, true);
    fill_square(&canvas.grid, side - 5, 5, true);

    struct specimen specimen = {walk_of_contest(canvas.maze, shape->k), new_buffer(), 0};
    if (shape->is_reversed) {
        specimen.walk.start = specimen.walk.goal;
        specimen.walk.goal = corner_start(5);
    }
    add_rows(&specimen.text, &canvas.grid, "\n");
    specimen.answer = textbook_solve(context, &specimen.walk, specimen.text.data);
    arena_release(&context->scratch);
    return specimen;
}

/* Each contender returns the nanoseconds of one run, or 0 if it does not take part. */
typedef int64_t contender(struct context *context, const struct specimen *specimen);

static int64_t time_request(struct context *context, const struct specimen *specimen,
                            const struct operation *operation, const char *options)
{
    const struct walk_query *walk = &specimen->walk;
    const bool solves = operation == &solve_operation;
    char query[128];
    snprintf(query, sizeof query, "%s&%s=%d,%d&goal=%d,%d&%s=%jd", options,
             solves ? "start" : "sources", walk->start.row, walk->start.col, walk->goal.row,
             walk->goal.col, solves ? "k" : "time", solves ? walk->walker.durations[0] : MAX_TICKS);
    struct request request;
    ask(&request, context->arena.account->budget,
        &(struct question){operation, query, NULL, buffer_slice(&specimen->text)});
    const int64_t elapsed = request.run.stage_began - request.run.began;
    MUST(!request.context.report.error.code);
    if (solves && !strstr(options, "sizes"))
        MUST(strtoll(request.reply.data + strlen("{\"answer\":\""), NULL, 10) == specimen->answer);
    request_release(&request);
    return elapsed;
}

static int64_t time_answer(struct context *context, const struct specimen *specimen)
{
    return time_request(context, specimen, &solve_operation, "path=none");
}

static int64_t time_path(struct context *context, const struct specimen *specimen)
{
    return time_request(context, specimen, &solve_operation, "path=cells");
}

static int64_t time_ink(struct context *context, const struct specimen *specimen)
{
    return time_request(context, specimen, &diffuse_operation, "path=none");
}

static int64_t time_ordinary(struct context *context, const struct specimen *specimen)
{
    return time_request(context, specimen, &solve_operation, "path=moves&sizes=1");
}

static int64_t time_textbook(struct context *context, const struct specimen *specimen)
{
    const int64_t began = clock_now();
    MUST(textbook_solve(context, &specimen->walk, specimen->text.data) == specimen->answer);
    arena_release(&context->scratch);
    return clock_now() - began;
}

/* Only the search is timed, not the making of its map. It cannot shrink, so its body has size 1. */
static int64_t time_libtcod(struct context *context, const struct specimen *specimen)
{
    int64_t elapsed = 0;
#ifdef HAVE_TCOD
    struct walk_query walk = specimen->walk;
    const int32_t side = walk.maze->grid.rows;
    if (side > CONTEST_MAX_N)
        return 0; /* it would take minutes */
    TCOD_Map *map = TCOD_map_new(side, side);
    for (int32_t i = 0; i < side * side; i++)
        TCOD_map_set_properties(map, i % side, i / side, true,
                                grid_is_floor(&walk.maze->grid, (struct cell){i / side, i % side}));
    TCOD_path_t path = TCOD_path_new_using_map(map, 0);
    const int64_t began = clock_now();
    const bool found =
        TCOD_path_compute(path, walk.start.col, walk.start.row, walk.goal.col, walk.goal.row);
    elapsed = clock_now() - began;

    struct walk_result result;
    walk.walker = walker_of_size(1);
    MUST(walk_solve(context, &walk, &result));
    MUST(result.time == (found ? TCOD_path_size(path) : NO_ROUTE));
    arena_release(&context->scratch);
    TCOD_path_delete(path);
    TCOD_map_delete(map);
#endif
    (void)context, (void)specimen;
    return elapsed;
}

static int by_value(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static double median_microseconds(contender *run, struct context *context,
                                  const struct specimen *specimens, size_t count)
{
    int64_t times[MAX_RUNS];
    size_t runs = 0;
    for (const int64_t until = clock_now() + SECOND / 5;
         runs < MAX_RUNS && (runs < MAX(count, 3) || clock_now() < until); runs++)
        times[runs] = run(context, &specimens[runs % count]);
    qsort(times, runs, sizeof *times, by_value);
    const int64_t median = times[runs / 2];
    return (double)median / MICROSECOND;
}

int main(int count, char **arguments)
{
    static contender *const contenders[] = {time_answer, time_path,     time_textbook,
                                            time_ink,    time_ordinary, time_libtcod};
    const int32_t side = count > 1 ? (int32_t)strtol(arguments[1], NULL, 10) : CONTEST_MAX_N;
    const size_t specimen_count = side > CONTEST_MAX_N ? 1 : MAX_SPECIMENS;
    printf("\n%4d x %-4d, in us   %9s %9s %9s %9s %9s %9s  textbook / answer\n", side, side,
           "answer", "with path", "textbook", "ink", "size 1", "libtcod");
    for (const struct shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        if (count > 2 && strcmp(arguments[2], shape->name) != 0)
            continue;
        struct context *context = fresh_context();
        struct specimen specimens[MAX_SPECIMENS];
        for (size_t i = 0; i < specimen_count; i++)
            specimens[i] = make_specimen(context, &(struct random){i}, shape, side);
        double times[COUNT_OF(contenders)];
        printf("%-20s", shape->name);
        for (size_t i = 0; i < COUNT_OF(contenders); i++) {
            times[i] = median_microseconds(contenders[i], context, specimens, specimen_count);
            printf(times[i] > 0 ? " %9.0f" : "         -", times[i]);
        }
        printf("  %5.1f\n", times[2] / times[0]);
        for (size_t i = 0; i < specimen_count; i++)
            buffer_release(&specimens[i].text);
    }
    return 0;
}
