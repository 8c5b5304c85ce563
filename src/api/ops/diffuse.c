#include "api/ops/diffuse.h"

#include "wire/json_write.h"

static bool decode_plane(struct context *context, const struct input *input, struct points points,
                         struct diffuse *diffuse)
{
    static const enum option_id for_mazes[] = {OPTION_N,     OPTION_GOAL,   OPTION_WALL,
                                               OPTION_FLOOR, OPTION_MARKER, OPTION_DISTANCES};
    for (size_t i = 0; i < COUNT_OF(for_mazes); i++) {
        const struct value *value = &input->options.of[for_mazes[i]];
        const struct option_spec *option = &option_table[for_mazes[i]];
        if (value->given && (option->type != TYPE_BOOLEAN || value->integer))
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option->name),
                        "%s needs a maze, and there is none. Send one, or leave the option out.",
                        option->name);
    }
    if (diffuse->problem.time == NEVER)
        return FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "time"),
                    "On the plane the ink never stops. Give time=, the ticks that it spreads for.");
    if (diffuse->route_output.is_picture && points.count > MAX_DRAWN_SOURCES)
        return FAIL(&context->report, CAUSE(TOO_LARGE, .limit = MAX_DRAWN_SOURCES),
                    "There are %zu sources. A picture takes at most %d.", points.count,
                    MAX_DRAWN_SOURCES);
    diffuse->on_plane = true;
    diffuse->points = points;
    return true;
}

static bool add_source(struct context *context, const struct parsed_input *parsed,
                       struct cell source, struct ink_problem *problem)
{
    const bool inside = grid_contains(&parsed->grid, source);
    if (inside && !input_check_digits(context, parsed, source))
        return false;
    if (!inside || !grid_is_floor(&parsed->grid, source))
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "sources"),
                    "The source [%d, %d] is %s. Cells are [row, col], counted from 0 at the top "
                    "left; give sources= on floor.",
                    source.row, source.col, inside ? "on a wall" : "outside the maze");
    return VEC_PUSH(&context->arena, &problem->sources, source);
}

/* With nothing to say where the ink starts, it starts and ends where a walker would. */
static bool assume_corners(struct context *context, const struct input *input,
                           const struct parsed_input *parsed, struct ink_problem *problem)
{
    const int32_t size = parsed->k.is_set ? walker_of_contest(0).sizes[0] : 1;
    const struct cell source = corner_start(size);
    if (size == 1 && !parsed->assumes_one_is_wall && !grid_is_floor(&parsed->grid, source))
        return FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "sources"),
                    "The maze marks no source, and its top left corner is a wall. Mark sources "
                    "with S, or give sources=row,col or marker=.");
    problem->has_goal = true;
    if (!add_source(context, parsed, source, problem) ||
        !input_cell(context, input, OPTION_GOAL, parsed, corner_goal(&parsed->grid, size),
                    &problem->goal))
        return false;
    report_warning(&context->report, WARNING_ASSUMED,
                   "No source is given, so the ink starts at [%d, %d], as a walker would. Give "
                   "sources= or marker= to choose.",
                   source.row, source.col);
    return true;
}

static bool decode_maze(struct context *context, const struct input *input,
                        const struct parsed_input *parsed, struct diffuse *diffuse)
{
    const struct value *of = input->options.of;
    struct ink_problem *problem = &diffuse->problem;
    diffuse->grid = parsed->grid;
    problem->grid = &diffuse->grid;
    problem->wants_route = route_output_needs_route(&diffuse->route_output);
    problem->wants_arrivals = diffuse->wants_distances || diffuse->route_output.is_picture;
    problem->sources = parsed->starts;
    if (!of[OPTION_SOURCES].given && !of[OPTION_MARKER].given && !parsed->starts.count)
        return assume_corners(context, input, parsed, problem);

    const struct points *pairs = &of[OPTION_SOURCES].pairs;
    for (size_t i = 0; i < pairs->count; i++)
        if (!add_source(context, parsed, (struct cell){pairs->items[i].x, pairs->items[i].y},
                        problem))
            return false;
    problem->has_goal = of[OPTION_GOAL].given || parsed->goals.count;
    return !problem->has_goal ||
           input_cell(context, input, OPTION_GOAL, parsed, (struct cell){0}, &problem->goal);
}

static bool decode(struct context *context, struct input *input, void *state)
{
    struct diffuse *diffuse = state;
    const struct value *of = input->options.of;
    struct parsed_input parsed = {.is_plane = true, .points = of[OPTION_SOURCES].pairs};
    if (!input_has_document(input) && !of[OPTION_SOURCES].given)
        return FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "sources"),
                    "There is nothing to spread. Give sources and time for the plane, or a maze.");
    struct optional_int time;
    if ((input_has_document(input) && !input_read(context, input, false, &parsed)) ||
        !input_ticks(context, input, OPTION_TIME, parsed.time, &time))
        return false;

    diffuse->problem.time = time.is_set ? time.value : NEVER;
    diffuse->route_output = route_output_wanted(&input->options);
    diffuse->wants_distances = of[OPTION_DISTANCES].integer;
    diffuse->echoes = of[OPTION_ECHO].integer;
    return parsed.is_plane ? decode_plane(context, input, parsed.points, diffuse)
                           : decode_maze(context, input, &parsed, diffuse);
}

static bool run(struct context *context, void *state)
{
    struct diffuse *diffuse = state;
    if (diffuse->on_plane) {
        diffuse->ink.time = diffuse->points.count ? diffuse->problem.time : 0;
        return plane_count_ink(context, &diffuse->points, diffuse->problem.time, &diffuse->cells);
    }
    if (!ink_solve(context, &diffuse->problem, &diffuse->ink))
        return false;
    diffuse->cells = (uint64_t)diffuse->ink.cells;
    route_output_limit(&diffuse->route_output, &diffuse->ink.route, &context->report);
    return true;
}

static void put_echo(struct buffer *out, const struct diffuse *diffuse)
{
    json_put_open(out, "sources", '[');
    for (size_t i = 0; i < diffuse->points.count; i++)
        json_put_pair(out, NULL, diffuse->points.items[i].x, diffuse->points.items[i].y);
    for (size_t i = 0; i < diffuse->problem.sources.count; i++)
        json_put_cell(out, NULL, diffuse->problem.sources.items[i]);
    json_put_close(out, ']');
    if (diffuse->problem.time != NEVER)
        json_put_integer(out, "time", diffuse->problem.time);
    if (diffuse->problem.has_goal)
        json_put_cell(out, "goal", diffuse->problem.goal);
    if (!diffuse->on_plane)
        json_put_grid(out, "maze", &diffuse->grid);
}

static void put_parsed_input(struct buffer *out, const struct diffuse *diffuse)
{
    json_put_open(out, "problem", '{');
    json_put_string(out, "space", diffuse->on_plane ? "plane" : "maze");
    json_put_integer(out, "source_count",
                     (int64_t)(diffuse->points.count + diffuse->problem.sources.count));
    if (!diffuse->on_plane) {
        json_put_integer(out, "rows", diffuse->grid.rows);
        json_put_integer(out, "cols", diffuse->grid.cols);
    }
    if (diffuse->echoes)
        put_echo(out, diffuse);
    json_put_close(out, '}');
}

static void put_result(struct buffer *out, const struct diffuse *diffuse)
{
    const struct ink_result *ink = &diffuse->ink;
    json_put_string(out, "answer", numeral_of_unsigned(diffuse->cells).text);
    json_put_integer_or_null(out, "cells",
                             diffuse->cells <= INT64_MAX ? (int64_t)diffuse->cells : -1);
    json_put_integer(out, "time", ink->time);
    if (!diffuse->on_plane)
        json_put_integer(out, "open_cells", grid_count_floor(&diffuse->grid));
    if (diffuse->problem.has_goal) {
        json_put_integer_or_null(out, "goal_time", ink->goal_time);
        route_output_put(out, &diffuse->route_output, &ink->route);
    }
    if (diffuse->wants_distances)
        json_put_matrix(out, "distances", ink->arrivals, diffuse->grid.rows, diffuse->grid.cols);
    put_parsed_input(out, diffuse);
}

struct picture diffuse_picture(const struct diffuse *diffuse)
{
    if (diffuse->on_plane)
        return (struct picture){.points = &diffuse->points, .time = diffuse->problem.time};
    return (struct picture){.problem = &diffuse->problem, .ink = &diffuse->ink};
}

static bool render(struct context *context, const void *state, enum format format,
                   struct buffer *out)
{
    const struct diffuse *diffuse = state;
    const struct numeral answer = numeral_of_unsigned(diffuse->cells);
    if (format == FORMAT_TEXT) {
        buffer_format(out, "%s\n", answer.text);
    } else if (format == FORMAT_JSON) {
        put_result(out, diffuse);
    } else {
        struct picture picture = diffuse_picture(diffuse);
        picture_set_headline(&picture, "%s inked cell%s at time %lld", answer.text,
                             diffuse->cells == 1 ? "" : "s", (long long)diffuse->ink.time);
        return picture_draw(context, &picture, format == FORMAT_SVG, out);
    }
    return true;
}

const struct operation diffuse_operation = {
    .name = "diffuse",
    .summary = "count the cells that ink reaches, on the plane or in a maze",
    .scope = FOR_DIFFUSE,
    .formats = ANSWER_FORMATS,
    .takes_body = true,
    .state_size = sizeof(struct diffuse),
    .decode = decode,
    .run = run,
    .render = render,
};
