/* Every mix of rules, as whole requests, against the naive statement of them. */
#include <cJSON.h>

#include "base/random.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/naive_rules.h"

static const struct ingredient {
    const char *options;
    const char *cells;
} ingredients[] = {
    {"&costs=~:4", "~~~~~~"},          {"&fire=*", "*"},
    {"&portals=PQ", "PPQQ"},           {"&arrows=^v<>", "^v<>^v<>"},
    {"&keys=jk&doors=JK", "jkJJJKKK"}, {"", "EE"},
};

enum {
    WITH_COSTS = 1,
    WITH_BREAKS = 1 << COUNT_OF(ingredients),
    WITH_LAYERS = WITH_BREAKS << 1,
    MIXES = (WITH_LAYERS << 1) * NAIVE_MOVES,
};

struct puzzle {
    struct naive_maze maze;
    char options[256];
    char text[2 * NAIVE_CELLS];
};

static void scatter(struct random *random, struct naive_maze *maze, const char *symbols)
{
    while (*symbols) {
        char *const cell = &maze->cells[random_between(random, 0, naive_area(maze) - 1)];
        if (*cell == '.' || *cell == '#')
            *cell = *symbols++;
    }
}

static struct puzzle puzzle_of(int mix, struct random *random)
{
    static const char *const moves[] = {"",
                                        "&diagonal=no_corners",
                                        "&diagonal=one_corner",
                                        "&diagonal=always",
                                        "&steps=knight",
                                        ("&steps=" ODD_PAIRS)};
    struct puzzle puzzle = {0};
    struct naive_maze *maze = &puzzle.maze;
    maze->moves = (enum naive_moves)(mix / (WITH_LAYERS << 1));
    maze->layers = mix & WITH_LAYERS ? random_between(random, 2, 3) : 1;
    maze->height = random_between(random, maze->layers > 1 ? 1 : 4, 8);
    maze->cols = random_between(random, 2, 8) + 36 / (maze->layers * maze->height);
    maze->breaks = mix & WITH_BREAKS ? random_between(random, 1, NAIVE_BREAKS) : 0;
    const int walls = random_between(random, 10, mix & WITH_BREAKS ? 80 : 50);
    for (int i = 0; i < naive_area(maze); i++)
        maze->cells[i] = random_chance(random, walls) ? '#' : '.';

    struct buffer options = buffer_over(puzzle.options, sizeof puzzle.options);
    buffer_format(&options, "wall=%%23&layers=%d%s", maze->layers, moves[maze->moves]);
    if (maze->breaks)
        buffer_format(&options, "&breaks=%d", maze->breaks);
    scatter(random, maze, "SE");
    for (size_t i = 0; i < COUNT_OF(ingredients); i++) {
        buffer_add_text(&options, mix >> i & 1 ? ingredients[i].options : "");
        scatter(random, maze, mix >> i & 1 ? ingredients[i].cells : "");
    }
    naive_light_fires(maze);

    struct buffer text = buffer_over(puzzle.text, sizeof puzzle.text);
    const bool has_gaps = random_chance(random, 50);
    buffer_add_char(&text, '[');
    for (int row = 0; row < maze->layers * maze->height; row++)
        buffer_format(&text, "%s%s\"%.*s\"", row ? "," : "",
                      has_gaps && row && row % maze->height == 0 ? "\"\"," : "", maze->cols,
                      maze->cells + (ptrdiff_t)row * maze->cols);
    buffer_add_char(&text, ']');
    MUST(*buffer_string(&options) && *buffer_string(&text));
    return puzzle;
}

/* The caller deletes it. */
static cJSON *reply_of(const struct operation *operation, const char *query, struct slice body)
{
    struct budget budget;
    struct request request;
    budget_init(&budget, 64 * MIB);
    ask(&request, &budget, &(struct question){operation, query, NULL, body});
    EXPECT(!request.context.report.error.code, "%s: %s", query,
           request.context.report.error.detail);
    cJSON *const reply = cJSON_ParseWithLength(request.reply.data, request.reply.size);
    MUST(reply);
    request_release(&request);
    budget_destroy(&budget);
    return reply;
}

/* `output` is for a check. */
static cJSON *reply_to(const struct operation *operation, const struct puzzle *puzzle,
                       const char *more, const struct buffer *output)
{
    struct buffer query = new_buffer();
    buffer_format(&query, "%s%s%s", puzzle->options, more, output ? "&output=" : "");
    if (output)
        add_percent_encoded(&query, buffer_slice(output));
    cJSON *const reply = reply_of(operation, buffer_string(&query), slice_of(puzzle->text));
    buffer_release(&query);
    return reply;
}

/* UNREACHED for null, or if it is not there. */
static int number_in(const cJSON *object, const char *name)
{
    const cJSON *const number = cJSON_GetObjectItem(object, name);
    return cJSON_IsNumber(number) ? number->valueint : UNREACHED;
}

static int item_of(const cJSON *array, int index)
{
    return cJSON_GetArrayItem(array, index)->valueint;
}

static int index_of(const struct naive_maze *maze, const cJSON *position)
{
    return item_of(position, 0) * maze->cols + item_of(position, 1);
}

static struct naive_walker walker_at_start(const struct naive_maze *maze)
{
    return (struct naive_walker){.at = (int)(strchr(maze->cells, 'S') - maze->cells)};
}

static void expect_legal_path(const struct naive_maze *maze, const cJSON *path, int time)
{
    struct naive_walker walker = walker_at_start(maze);
    MUST(index_of(maze, path->child) == walker.at);
    for (const cJSON *position = path->child->next; position; position = position->next) {
        MUST(naive_step(maze, &walker, index_of(maze, position)));
        MUST(item_of(position, 2) == walker.time);
        position = walker.at == index_of(maze, position) ? position : position->next;
        MUST(position && index_of(maze, position) == walker.at &&
             item_of(position, 2) == walker.time);
    }
    MUST(maze->cells[walker.at] == 'E' && walker.time == time);
}

static void expect_accepted(const struct puzzle *puzzle, const char *more, struct buffer *output)
{
    cJSON *const ruling = reply_to(&check_operation, puzzle, more, output);
    assert_string_equal(cJSON_GetObjectItem(ruling, "verdict")->valuestring, "accepted");
    cJSON_Delete(ruling);
    buffer_release(output);
}

static void expect_route_accepted(const struct puzzle *puzzle, const cJSON *reply)
{
    struct buffer moves = new_buffer();
    buffer_format(&moves, "%d %s", number_in(reply, "time"),
                  cJSON_GetObjectItem(reply, "moves")->valuestring);
    expect_accepted(puzzle, "", &moves);

    struct buffer positions = new_buffer();
    for (const cJSON *at = cJSON_GetObjectItem(reply, "path")->child; at; at = at->next)
        buffer_format(&positions, "%d %d\n", item_of(at, 0), item_of(at, 1));
    expect_accepted(puzzle, "&print={row}+{col}", &positions);
}

static int earliest_on(const struct naive_maze *maze, char symbol, const int *arrivals)
{
    int time = UNREACHED;
    for (int i = 0; i < naive_area(maze); i++)
        time = maze->cells[i] == symbol ? MIN(time, arrivals[i]) : time;
    return time;
}

TEST(the_route_is_legal_and_fastest)
{
    int routes = 0;
    for (int seed = 0; seed < 2 * MIXES; seed++) {
        const struct puzzle puzzle = puzzle_of(seed % MIXES, &(struct random){(uint64_t)seed});
        int arrivals[NAIVE_CELLS];
        naive_arrivals(&puzzle.maze, 'S', arrivals);
        const int time = earliest_on(&puzzle.maze, 'E', arrivals);
        cJSON *const reply = reply_to(&solve_operation, &puzzle, "", NULL);
        EXPECT(number_in(reply, "time") == time, "%s on %s takes %d", puzzle.options, puzzle.text,
               time);
        if (time != UNREACHED) {
            expect_legal_path(&puzzle.maze, cJSON_GetObjectItem(reply, "path"), time);
            expect_route_accepted(&puzzle, reply);
            routes++;
        }
        cJSON_Delete(reply);
    }
    assert_in_range(routes, MIXES, 2 * MIXES - MIXES / 4);
}

/* The same maze with nothing in the way. */
static struct naive_maze emptied(const struct naive_maze *maze)
{
    struct naive_maze empty = *maze;
    memset(empty.cells, '.', (size_t)naive_area(maze));
    empty.moves = maze->moves >= KNIGHT ? ODD_STEPS : maze->moves;
    naive_light_fires(&empty);
    return empty;
}

static int pick_landing(struct random *random, const struct naive_maze *maze,
                        struct naive_walker walker)
{
    for (int tries = 0; tries < 2000; tries++) {
        const int to = random_between(random, 0, naive_area(maze) - 1);
        if (naive_step(maze, &walker, to))
            return to;
    }
    return -1;
}

/* Writes mostly legal steps, up to the first that is not, and returns its landing; else -1. */
static int wander(struct random *random, const struct naive_maze *maze, struct naive_walker *walker,
                  struct buffer *out)
{
    const struct naive_maze empty = emptied(maze);
    for (int step = 0; step < 30; step++) {
        const int to = pick_landing(random, random_chance(random, 70) ? maze : &empty, *walker);
        if (to < 0)
            continue;
        const int rows = to / maze->cols - walker->at / maze->cols;
        const int cols = to % maze->cols - walker->at % maze->cols;
        if (MAX(abs(rows), abs(cols)) > 1 || maze->moves == KNIGHT)
            buffer_format(out, "(%d,%d)1", rows, cols);
        else
            buffer_format(out, "%.*s%.*s1", abs(rows), rows < 0 ? "U" : "D", abs(cols),
                          cols < 0 ? "L" : "R");
        if (!naive_step(maze, walker, to))
            return to;
    }
    return -1;
}

TEST(a_check_names_the_first_illegal_step)
{
    int faults = 0;
    for (int mix = 0; mix < MIXES; mix++) {
        struct random random = {(uint64_t)mix};
        const struct puzzle puzzle = puzzle_of(mix, &random);
        struct naive_walker walker = walker_at_start(&puzzle.maze);
        struct buffer output = new_buffer();
        buffer_add_text(&output, "1 ");
        const int landing = wander(&random, &puzzle.maze, &walker, &output);
        cJSON *const ruling = reply_to(&check_operation, &puzzle, "", &output);
        const cJSON *const fault = cJSON_GetObjectItem(ruling, "fault");
        EXPECT(fault ? number_in(fault, "time") == walker.time &&
                           index_of(&puzzle.maze, cJSON_GetObjectItem(fault, "cell")) == landing
                     : landing < 0,
               "%s on %s: %s", puzzle.options, puzzle.text, buffer_string(&output));
        faults += landing >= 0;
        cJSON_Delete(ruling);
        buffer_release(&output);
    }
    assert_in_range(faults, MIXES / 2, MIXES - 1);
}

static void expect_spread(const struct puzzle *puzzle)
{
    const struct naive_maze *maze = &puzzle->maze;
    int arrivals[NAIVE_CELLS];
    naive_arrivals(maze, 'S', arrivals);
    cJSON *const reply = reply_to(&diffuse_operation, puzzle, "&distances&time=6", NULL);
    const cJSON *const rows = cJSON_GetObjectItem(reply, "distances");
    int cells = 0;
    for (int i = 0; i < naive_area(maze); i++) {
        const int arrival = item_of(cJSON_GetArrayItem(rows, i / maze->cols), i % maze->cols);
        MUST(arrival == (arrivals[i] <= 6 ? arrivals[i] : -1));
        cells += arrival >= 0;
    }
    const int goal_time = earliest_on(maze, 'E', arrivals);
    MUST(number_in(reply, "cells") == cells);
    MUST(number_in(reply, "goal_time") == (goal_time <= 6 ? goal_time : UNREACHED));
    if (goal_time <= 6)
        expect_legal_path(maze, cJSON_GetObjectItem(reply, "path"), goal_time);
    cJSON_Delete(reply);
}

/* Each region in turn is flooded from its first cell, and marked. */
static void expect_regions(const struct puzzle *puzzle)
{
    struct naive_maze maze = puzzle->maze;
    int regions = 0;
    int largest = 0;
    for (char *seed; (seed = strpbrk(maze.cells, ".~SE")); regions++) {
        int arrivals[NAIVE_CELLS];
        int size = 0;
        *seed = '!';
        naive_arrivals(&maze, '!', arrivals);
        for (int i = 0; i < naive_area(&maze); i++) {
            size += arrivals[i] != UNREACHED;
            maze.cells[i] = (char)(arrivals[i] == UNREACHED ? maze.cells[i] : 'o');
        }
        largest = MAX(largest, size);
    }
    cJSON *const reply = reply_to(&diffuse_operation, puzzle, "&regions", NULL);
    EXPECT(number_in(reply, "regions") == regions && number_in(reply, "largest") == largest,
           "%s on %s", puzzle->options, puzzle->text);
    cJSON_Delete(reply);
}

TEST(ink_and_regions_follow_steps_and_layers)
{
    for (int seed = 0; seed < 600; seed++) {
        const int mix = seed % NAIVE_MOVES * (WITH_LAYERS << 1) | (seed % 5 ? WITH_LAYERS : 0) |
                        (seed % 7 < 3 ? WITH_COSTS : 0);
        const struct puzzle puzzle = puzzle_of(mix, &(struct random){(uint64_t)seed});
        expect_spread(&puzzle);
        expect_regions(&puzzle);
    }
}

/* The table has far more values than the reader has codes. */
TEST(ranges_of_values_give_the_answer_of_symbols)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct random random = {seed};
        struct buffer table = new_buffer();
        struct buffer symbols = new_buffer();
        for (int i = 0; i < 30 * 30; i++) {
            const int value = random_between(&random, -20, i ? 999 : 699);
            const char *const end = i % 30 == 29 ? "\n" : "";
            buffer_format(&table, "%d %s", value, end);
            buffer_format(&symbols, "%c%s", value < 700 ? '.' : '#', end);
        }
        cJSON *const replies[] = {
            reply_of(&diffuse_operation,
                     seed % 2 ? "regions&wall=700..999" : "regions&floor=-20..699",
                     buffer_slice(&table)),
            reply_of(&diffuse_operation, "regions", buffer_slice(&symbols))};
        MUST(number_in(replies[0], "largest") == number_in(replies[1], "largest"));
        MUST(number_in(replies[0], "cells") == number_in(replies[1], "cells"));
        cJSON_Delete(replies[0]);
        cJSON_Delete(replies[1]);
        buffer_release(&table);
        buffer_release(&symbols);
    }
}

/* Each set of keys would take a copy of the maze, were it not made only when it is reached. */
TEST(sixteen_keys_cost_only_the_sets_that_are_reached)
{
    struct buffer row = new_buffer();
    buffer_add_text(&row, "0");
    for (int key = 0; key < 16; key++)
        buffer_format(&row, "%c%c", 'a' + key, 'A' + key);
    for (int i = 0; i < 100000; i++)
        buffer_add_char(&row, '.');
    buffer_add_text(&row, "9\n");
    cJSON *const reply =
        reply_of(&solve_operation, "keys=a..p&doors=A..P&start_marker=0&goal_marker=9&path=none",
                 buffer_slice(&row));
    assert_int_equal(number_in(reply, "time"), 100033);
    cJSON_Delete(reply);
    buffer_release(&row);
}

/* They can be taken in any order, so each set of them would be reached. */
TEST(keys_that_open_no_door_cost_nothing)
{
    struct buffer rows = new_buffer();
    buffer_add_text(&rows, "0abcdefghijklmnop\n");
    for (int row = 0; row < 1000; row++)
        buffer_add_text(&rows, ".................\n");
    cJSON *const reply =
        reply_of(&solve_operation, "keys=a..p&doors=A..P&start_marker=0&goal=1000,0&path=none",
                 buffer_slice(&rows));
    assert_int_equal(number_in(reply, "time"), 1000);
    cJSON_Delete(reply);
    buffer_release(&rows);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_route_is_legal_and_fastest),
        cmocka_unit_test(a_check_names_the_first_illegal_step),
        cmocka_unit_test(ink_and_regions_follow_steps_and_layers),
        cmocka_unit_test(ranges_of_values_give_the_answer_of_symbols),
        cmocka_unit_test(sixteen_keys_cost_only_the_sets_that_are_reached),
        cmocka_unit_test(keys_that_open_no_door_cost_nothing),
    };
    return RUN_TESTS(tests);
}
