#include "api/ops/diffuse.h"

#include "wire/json_write.h"

static bool decode_plane(struct work *work, const struct input *input, struct points points,
                         struct diffuse *diffuse)
{
    static const enum option_id for_mazes[] = {OPTION_N,     OPTION_GOAL,   OPTION_WALL,
                                               OPTION_FLOOR, OPTION_MARKER, OPTION_DISTANCES};
    for (size_t i = 0; i < COUNT_OF(for_mazes); i++) {
        const struct value *value = &input->options.of[for_mazes[i]];
        const struct option *option = &option_table[for_mazes[i]];
        if (value->given && (option->type != TYPE_BOOLEAN || value->integer))
            return FAIL(&work->report, CAUSE(BAD_OPTION, .option = option->name),
                        "%s needs a maze, and there is none. Send one, or leave the option out.",
                        option->name);
    }
    if (diffuse->spill.time == NEVER)
        return FAIL(&work->report, CAUSE(MISSING_OPTION, .option = "time"),
                    "On the plane the ink never stops. Give time=, the ticks that it spreads for.");
    if (diffuse->directions.is_picture && points.count > MAX_DRAWN_SOURCES)
        return FAIL(&work->report, CAUSE(TOO_LARGE, .limit = MAX_DRAWN_SOURCES),
                    "There are %zu sources. A picture takes at most %d.", points.count,
                    MAX_DRAWN_SOURCES);
    diffuse->on_plane = true;
    diffuse->points = points;
    return true;
}

static bool add_source(struct work *work, const struct reading *reading, struct cell source,
                       struct spill *spill)
{
    const bool inside = grid_contains(&reading->grid, source);
    if (inside && !input_check_digits(work, reading, source))
        return false;
    if (!inside || !grid_is_floor(&reading->grid, source))
        return FAIL(&work->report, CAUSE(BAD_OPTION, .option = "sources"),
                    "The source [%d, %d] is %s. Cells are [row, col], counted from 0 at the top "
                    "left; give sources= on floor.",
                    source.row, source.col, inside ? "on a wall" : "outside the maze");
    return LIST_PUSH(&work->arena, &spill->sources, source);
}

/* With nothing to say where the ink starts, it starts and ends where a walker would. */
static bool assume_corners(struct work *work, const struct input *input,
                           const struct reading *reading, struct spill *spill)
{
    const int32_t size = reading->k.is_stated ? body_of_contest(0).sizes[0] : 1;
    const struct cell source = corner_start(size);
    if (size == 1 && !reading->assumes_one_is_wall && !grid_is_floor(&reading->grid, source))
        return FAIL(&work->report, CAUSE(MISSING_OPTION, .option = "sources"),
                    "The maze marks no source, and its top left corner is a wall. Mark sources "
                    "with S, or give sources=row,col or marker=.");
    spill->has_goal = true;
    if (!add_source(work, reading, source, spill) ||
        !input_cell(work, input, OPTION_GOAL, reading, corner_goal(&reading->grid, size),
                    &spill->goal))
        return false;
    report_warning(&work->report, WARNING_ASSUMED,
                   "No source is given, so the ink starts at [%d, %d], as a walker would. Give "
                   "sources= or marker= to choose.",
                   source.row, source.col);
    return true;
}

static bool decode_maze(struct work *work, const struct input *input, const struct reading *reading,
                        struct diffuse *diffuse)
{
    const struct value *of = input->options.of;
    struct spill *spill = &diffuse->spill;
    diffuse->grid = reading->grid;
    spill->grid = &diffuse->grid;
    spill->wants_route = directions_need_route(&diffuse->directions);
    spill->wants_arrivals = diffuse->wants_distances || diffuse->directions.is_picture;
    spill->sources = reading->starts;
    if (!of[OPTION_SOURCES].given && !of[OPTION_MARKER].given && !reading->starts.count)
        return assume_corners(work, input, reading, spill);

    const struct points *pairs = &of[OPTION_SOURCES].pairs;
    for (size_t i = 0; i < pairs->count; i++)
        if (!add_source(work, reading, (struct cell){pairs->items[i].x, pairs->items[i].y}, spill))
            return false;
    spill->has_goal = of[OPTION_GOAL].given || reading->goals.count;
    return !spill->has_goal ||
           input_cell(work, input, OPTION_GOAL, reading, (struct cell){0}, &spill->goal);
}

static bool decode(struct work *work, struct input *input, void *state)
{
    struct diffuse *diffuse = state;
    const struct value *of = input->options.of;
    struct reading reading = {.is_plane = true, .points = of[OPTION_SOURCES].pairs};
    if (!input_has_document(input) && !of[OPTION_SOURCES].given)
        return FAIL(&work->report, CAUSE(MISSING_OPTION, .option = "sources"),
                    "There is nothing to spread. Give sources and time for the plane, or a maze.");
    struct stated time;
    if ((input_has_document(input) && !input_read(work, input, false, &reading)) ||
        !input_ticks(work, input, OPTION_TIME, reading.time, &time))
        return false;

    diffuse->spill.time = time.is_stated ? time.value : NEVER;
    diffuse->directions = directions_wanted(&input->options);
    diffuse->wants_distances = of[OPTION_DISTANCES].integer;
    diffuse->echoes = of[OPTION_ECHO].integer;
    return reading.is_plane ? decode_plane(work, input, reading.points, diffuse)
                            : decode_maze(work, input, &reading, diffuse);
}

static bool run(struct work *work, void *state)
{
    struct diffuse *diffuse = state;
    if (diffuse->on_plane) {
        diffuse->stain.time = diffuse->points.count ? diffuse->spill.time : 0;
        return spread_on_plane(work, &diffuse->points, diffuse->spill.time, &diffuse->cells);
    }
    if (!spread_in_maze(work, &diffuse->spill, &diffuse->stain))
        return false;
    diffuse->cells = (uint64_t)diffuse->stain.cells;
    directions_measure(&diffuse->directions, &diffuse->stain.route, &work->report);
    return true;
}

static void put_echo(struct buffer *out, const struct diffuse *diffuse)
{
    put_open(out, "sources", '[');
    for (size_t i = 0; i < diffuse->points.count; i++)
        put_pair(out, NULL, diffuse->points.items[i].x, diffuse->points.items[i].y);
    for (size_t i = 0; i < diffuse->spill.sources.count; i++)
        put_cell(out, NULL, diffuse->spill.sources.items[i]);
    put_close(out, ']');
    if (diffuse->spill.time != NEVER)
        put_integer(out, "time", diffuse->spill.time);
    if (diffuse->spill.has_goal)
        put_cell(out, "goal", diffuse->spill.goal);
    if (!diffuse->on_plane)
        put_grid(out, "maze", &diffuse->grid);
}

static void put_problem_read(struct buffer *out, const struct diffuse *diffuse)
{
    put_open(out, "problem", '{');
    put_string(out, "space", diffuse->on_plane ? "plane" : "maze");
    put_integer(out, "source_count",
                (int64_t)(diffuse->points.count + diffuse->spill.sources.count));
    if (!diffuse->on_plane) {
        put_integer(out, "rows", diffuse->grid.rows);
        put_integer(out, "cols", diffuse->grid.cols);
    }
    if (diffuse->echoes)
        put_echo(out, diffuse);
    put_close(out, '}');
}

static void put_result(struct buffer *out, const struct diffuse *diffuse)
{
    const struct stain *stain = &diffuse->stain;
    put_string(out, "answer", numeral_of_unsigned(diffuse->cells).text);
    put_integer_or_null(out, "cells", diffuse->cells <= INT64_MAX ? (int64_t)diffuse->cells : -1);
    put_integer(out, "time", stain->time);
    if (!diffuse->on_plane)
        put_integer(out, "open_cells", grid_count_floor(&diffuse->grid));
    if (diffuse->spill.has_goal) {
        put_integer_or_null(out, "goal_time", stain->goal_time);
        directions_put(out, &diffuse->directions, &stain->route);
    }
    if (diffuse->wants_distances)
        put_matrix(out, "distances", stain->arrivals, diffuse->grid.rows, diffuse->grid.cols);
    put_problem_read(out, diffuse);
}

struct picture diffuse_picture(const struct diffuse *diffuse)
{
    if (diffuse->on_plane)
        return (struct picture){.points = &diffuse->points, .time = diffuse->spill.time};
    return (struct picture){.spill = &diffuse->spill, .stain = &diffuse->stain};
}

static bool render(struct work *work, const void *state, enum format format, struct buffer *out)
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
                             diffuse->cells == 1 ? "" : "s", (long long)diffuse->stain.time);
        return picture_draw(work, &picture, format == FORMAT_SVG, out);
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
