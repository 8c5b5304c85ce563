#include "render/json_result.h"

#include "render/centre_line.h"
#include "render/digits.h"
#include "render/json_echo.h"
#include "render/json_route.h"
#include "wire/json_write.h"

enum { CELL_EFFORT = 20, PAIR_EFFORT = 200 /* nanoseconds */ };

void json_put_cell(struct buffer *out, const char *name, struct cell cell)
{
    json_put_pair(out, name, cell.row, cell.col);
}

void json_put_grid(struct context *context, struct buffer *out, const char *name,
                   const struct grid *grid)
{
    json_put_open(out, name, '[');
    for (struct cell cell = {0}; cell.row < grid->rows && !context->is_late; cell.row++) {
        json_put_open(out, NULL, '"');
        for (cell.col = 0; cell.col < grid->cols && context_spend(context, CELL_EFFORT); cell.col++)
            buffer_add_char(out, grid_is_floor(grid, cell) ? '.' : '#');
        json_put_close(out, '"');
    }
    json_put_close(out, ']');
}

static void put_distances(struct context *context, struct buffer *out, const struct grid *grid,
                          const struct ink_result *inked)
{
    size_t index = 0;
    json_put_open(out, "distances", '[');
    for (int32_t row = 0; row < grid->rows && !context->is_late; row++) {
        json_put_open(out, NULL, '[');
        for (int32_t col = 0; col < grid->cols && context_spend(context, CELL_EFFORT); col++) {
            if (col)
                buffer_add_char(out, ',');
            digits_add(out, arrival_at(&inked->arrivals, index++));
        }
        json_put_close(out, ']');
    }
    json_put_close(out, ']');
}

static void put_cells(struct context *context, struct buffer *out, const char *name,
                      struct cells cells)
{
    json_put_open(out, name, '[');
    for (size_t i = 0; i < cells.count && context_spend(context, PAIR_EFFORT); i++)
        json_put_cell(out, NULL, cells.items[i]);
    json_put_close(out, ']');
}

static void put_waypoints(struct context *context, struct buffer *out,
                          const struct problem *problem)
{
    const struct picture picture = picture_of(problem);
    struct cells line;
    if (waypoints_find(context, &picture, &line))
        put_cells(context, out, "waypoints", line);
    else
        out->failed = true;
}

static void put_route(struct context *context, struct buffer *out, const struct problem *problem,
                      const struct route *route, enum path_detail detail)
{
    if (detail != PATH_NONE)
        json_put_moves(context, out, "moves", route);
    if (detail == PATH_CELLS)
        json_put_path(context, out, "path", problem_maze(problem), route);
    if (detail == PATH_NONE || !maze_is_picture(problem_maze(problem)))
        return;
    if (route->legs.data)
        put_waypoints(context, out, problem);
    else
        json_put_null(out, "waypoints");
}

static void put_size(struct buffer *out, const struct maze *maze)
{
    json_put_integer(out, "rows", maze->grid.rows);
    json_put_integer(out, "cols", maze->grid.cols);
    if (maze->unit != UNIT_CELL)
        json_put_string(out, "unit", maze->unit == UNIT_ROOM ? "room" : "pixel");
}

/* As options that would give them. */
static void put_rules(struct context *context, struct buffer *out, enum diagonal diagonal,
                      const struct rule_set *rules)
{
    if (diagonal)
        json_put_string(out, "diagonal", diagonal_words[diagonal]);
    for (int i = 0; rules && i < rules->count; i++) {
        const struct rule_setting *setting = &rules->of[i];
        const struct rule *rule = setting->rule;
        if (setting->number)
            json_put_integer(out, rule->option, setting->number);
        if (setting->pairs.count)
            put_cells(context, out, rule->option, setting->pairs);
        for (int kind = 0; kind < MAX_FEATURE_KINDS; kind++)
            if (setting->texts[kind].data)
                json_put_slice(out, rule_option(rule, kind), setting->texts[kind]);
    }
}

static void put_walk_query(struct context *context, struct buffer *out,
                           const struct problem *problem, bool echo)
{
    const struct walk_query *walk = &problem->walk;
    put_size(out, walk->maze);
    json_put_cell(out, "start", walk->start);
    json_put_cell(out, "goal", problem->walked.goal);
    if (walk->has_goal_list)
        json_put_integer(out, "goal_count", (int64_t)walk->goals.count);
    if (walk->has_goal_list && echo)
        put_cells(context, out, "goals", walk->goals);
    put_rules(context, out, walk->movement.diagonal, walk->rules);
    json_put_open(out, "sizes", '[');
    for (int i = 0; i < walk->walker.count; i++)
        json_put_integer(out, NULL, walk->walker.sizes[i]);
    json_put_close(out, ']');
    json_put_open(out, "durations", '[');
    for (int i = 0; i + 1 < walk->walker.count; i++)
        json_put_integer(out, NULL, walk->walker.durations[i]);
    json_put_close(out, ']');
}

static void put_ink_query(struct context *context, struct buffer *out, const struct ink_query *ink,
                          bool echo)
{
    json_put_string(out, "space", ink->maze ? "maze" : "plane");
    json_put_integer(out, "source_count", (int64_t)(ink->points.count + ink->sources.count));
    if (ink->maze)
        put_size(out, ink->maze);
    put_rules(context, out, ink->diagonal, ink->rules);
    if (!echo)
        return;
    json_put_open(out, "sources", '[');
    for (size_t i = 0; i < ink->points.count && context_spend(context, PAIR_EFFORT); i++)
        json_put_pair(out, NULL, ink->points.items[i].x, ink->points.items[i].y);
    for (size_t i = 0; i < ink->sources.count && context_spend(context, PAIR_EFFORT); i++)
        json_put_cell(out, NULL, ink->sources.items[i]);
    json_put_close(out, ']');
    if (ink->time != NEVER)
        json_put_integer(out, "time", ink->time);
    if (ink->has_goal)
        json_put_cell(out, "goal", ink->goal);
}

static void put_walked(struct context *context, struct buffer *out, const struct problem *problem,
                       struct json_detail detail)
{
    json_put_boolean(out, "reachable", problem->walked.time != NO_ROUTE);
    json_put_integer_or_null(out, "time", problem->walked.time);
    if (problem_has_cost(problem))
        json_put_decimal(out, "cost", problem->walked.cost);
    else if (problem->walk.movement.surcharge > 0)
        json_put_null(out, "cost");
    put_route(context, out, problem, &problem->walked.route, detail.path);
    if (!problem->walked.has_closest)
        return;

    json_put_open(out, "closest", '{');
    json_put_cell(out, "cell", problem->walked.closest);
    json_put_integer(out, "time", problem->walked.closest_time);
    put_route(context, out, problem, &problem->walked.closest_route, detail.path);
    json_put_close(out, '}');
}

static void put_inked(struct context *context, struct buffer *out, const struct problem *problem,
                      struct json_detail detail)
{
    const struct ink_result *inked = &problem->inked;
    if (problem->ink.counts_regions) {
        json_put_integer(out, "regions", (int64_t)problem->ink.sources.count);
        json_put_integer(out, "largest", inked->largest_region);
    }
    json_put_integer_or_null(out, "cells", inked->cells <= INT64_MAX ? (int64_t)inked->cells : -1);
    json_put_integer(out, "time", inked->time);
    if (!problem->ink.maze)
        return;
    json_put_integer(out, "open_cells", maze_count_floor(context, problem->ink.maze));
    if (problem->ink.has_goal) {
        json_put_integer_or_null(out, "goal_time", inked->goal_time);
        put_route(context, out, problem, &inked->route, detail.path);
    }
    if (detail.distances)
        put_distances(context, out, &problem->ink.maze->grid, inked);
}

void json_put_result(struct context *context, struct buffer *out, const struct problem *problem,
                     struct json_detail detail)
{
    if (problem->task == TASK_INK)
        put_inked(context, out, problem, detail);
    else
        put_walked(context, out, problem, detail);

    json_put_open(out, "problem", '{');
    if (problem->task == TASK_INK)
        put_ink_query(context, out, &problem->ink, detail.echo);
    else
        put_walk_query(context, out, problem, detail.echo);
    if (detail.echo)
        json_put_echo(context, out, problem);
    json_put_close(out, '}');
}
