#include "api/ops/diffuse.h"

#include "api/answer.h"
#include "api/contest_header.h"
#include "api/problem_input.h"
#include "api/rule_options.h"
#include "judge/contest_file.h"
#include "read/ends/nearest_floor.h"

static bool check_plane(struct context *context, const struct input *input,
                        const struct ink_query *ink)
{
    const struct value *of = input->options.of;
    const char *const option = options_find_unfit(&input->options, ON_PLANE);
    if (option)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option),
                    "%s needs a maze, and there is none. Send one, or leave the option out.",
                    option);
    if (ink->time == NEVER)
        return FAIL(
            &context->report, CAUSE(MISSING_OPTION, .option = "time"),
            "On the plane the ink never stops. Give `time=` with the ticks that it spreads for.");
    if (output_formats[of[OPTION_FORMAT].integer].draw && ink->points.count > MAX_DRAWN_SOURCES)
        return FAIL(&context->report, CAUSE(TOO_LARGE, .limit = MAX_DRAWN_SOURCES),
                    "There are %zu sources. A picture takes at most %d.", ink->points.count,
                    MAX_DRAWN_SOURCES);
    return true;
}

static bool add_source(struct context *context, const struct parsed_input *parsed,
                       struct cell source, struct ink_query *ink)
{
    if (!end_check_inside(context, parsed, "source", "sources", source) ||
        !end_check_digits(context, parsed, source))
        return false;
    const bool is_water = maze_is_water(parsed->maze, source);
    if (!ink->sources.count && is_water)
        ink->maze = parsed->maze->water;
    if (!grid_is_floor(&ink->maze->grid, source))
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "sources"),
                    "The source [%d, %d] is on %s. Cells are [row, col], counted from 0 at the top "
                    "left; give `sources=` on floor.%s",
                    source.row, source.col,
                    is_water || grid_is_floor(&parsed->maze->grid, source)
                        ? "the other side of the shore from the first"
                        : "a wall",
                    end_advise_floor(context, ink->maze, "sources", source).text);
    return VEC_PUSH(&context->arena, &ink->sources, source);
}

/* With nothing to say where the ink starts, it starts and ends where a walker would. */
static bool assume_ends(struct context *context, const struct parsed_input *parsed,
                        struct ends_query query, struct ink_query *ink)
{
    const struct stated_k header = contest_header_k(parsed);
    const bool shrinks = header.k.is_set && header.doubt != K_OR_COLS;
    query.size = shrinks ? walker_of_contest(0).sizes[0] : 1;
    struct ends ends;
    if (!ends_find(context, parsed, &query, &ends) || !add_source(context, parsed, ends.start, ink))
        return false;

    ink->has_goal = true;
    ink->goal = ends.goals.items[0];
    if (!ends.are_assumed)
        report_warning(&context->report, WARNING_ASSUMED,
                       "No source is given, so the ink starts at [%d, %d], as a walker would. "
                       "`sources=%d,%d` confirms this%s.",
                       ends.start.row, ends.start.col, ends.start.row, ends.start.col,
                       parsed->cannot_be_marked
                           ? ""
                           : ", and " CURE("marker=") " takes the symbols of sources");
    return true;
}

static bool decode_sources(struct context *context, const struct input *input,
                           const struct parsed_input *parsed, struct ink_query *ink)
{
    const struct value *of = input->options.of;
    struct ends_query query;
    if (!input_ends(context, input, NULL, &query))
        return false;
    query.is_for_ink = true;
    if (!of[OPTION_SOURCES].given && !of[OPTION_MARKER].given && !parsed->starts.cells.count)
        return assume_ends(context, parsed, query, ink);

    if (!of[OPTION_SOURCES].given && !parsed->starts.are_coordinates)
        ink->sources = parsed->starts.cells;
    else if (!of[OPTION_SOURCES].given &&
             !add_source(context, parsed, parsed->starts.cells.items[0], ink))
        return false;
    if (ink->sources.count > MAX_SOURCES)
        return FAIL(&context->report, CAUSE(TOO_LARGE, .limit = MAX_SOURCES),
                    "The maze marks more than %d sources. Mark fewer.", MAX_SOURCES);
    const struct points *pairs = &of[OPTION_SOURCES].pairs;
    for (size_t i = 0; i < pairs->count; i++)
        if (!add_source(context, parsed, (struct cell){pairs->items[i].x, pairs->items[i].y}, ink))
            return false;
    struct cells goals;
    if (!ends_find_stated_goals(context, parsed, &query, &goals))
        return false;
    ink->has_goal = goals.count > 0;
    ink->goal = goals.count ? goals.items[0] : (struct cell){0};
    return true;
}

static bool check_regions(struct context *context, const struct value *of)
{
    static const enum option_id unfit[] = {OPTION_SOURCES, OPTION_TIME, OPTION_GOAL};
    for (size_t i = 0; i < COUNT_OF(unfit); i++)
        if (of[unfit[i]].given)
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option_table[unfit[i]].name),
                        "regions inks all floor with drops of its own. Leave out %s.",
                        option_table[unfit[i]].name);
    return true;
}

bool ink_decode(struct context *context, const struct input *input, struct problem *problem)
{
    const struct value *of = input->options.of;
    struct ink_query *ink = &problem->ink;
    problem->task = TASK_INK;
    ink->counts_regions = of[OPTION_REGIONS].integer;
    struct parsed_input parsed = {.points = of[OPTION_SOURCES].pairs};
    if (!input_has_document(input) && !of[OPTION_SOURCES].given)
        return FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "sources"),
                    "There is nothing to spread. Give sources and time for the plane, or a maze.");
    const bool accepts_points =
        !of[OPTION_SOURCES].given && !options_find_unfit(&input->options, ON_PLANE);
    if (!input_check_strict(context, input) || (ink->counts_regions && !check_regions(context, of)))
        return false;
    if (of[OPTION_STRICT].integer) {
        if (!contest_validate_plane(context, of[OPTION_TEXT].text, ink))
            return false;
        parsed = (struct parsed_input){.points = ink->points, .stated.time = {true, ink->time}};
    } else if (input_has_document(input) &&
               !input_read(context, input,
                           accepts_points ? DOCUMENT_FOR_INK : DOCUMENT_FOR_INK_IN_MAZE, &parsed)) {
        return false;
    }

    struct optional_int time =
        parsed.stated.third.is_set ? parsed.stated.third : parsed.stated.time;
    if (!input_ticks(context, input, OPTION_TIME, time, &time))
        return false;
    ink->time = time.is_set && !ink->counts_regions ? time.value : NEVER;
    ink->maze = parsed.maze;
    ink->diagonal = (enum diagonal)of[OPTION_DIAGONAL].integer;
    ink->points = parsed.points;
    if (!ink->maze)
        return check_plane(context, input, ink);
    return rule_options_decode(context, input, &parsed, FOR_DIFFUSE, &ink->rules) &&
           (ink->counts_regions || decode_sources(context, input, &parsed, ink));
}

static bool decode(struct context *context, struct input *input, void *state)
{
    struct answer *answer = state;
    return ink_decode(context, input, &answer->problem) &&
           answer_choose_form(context, input, answer);
}

const struct operation diffuse_operation = {
    .name = "diffuse",
    .summary = "count the cells that ink reaches, on the plane or in a maze",
    .scope = FOR_DIFFUSE,
    .formats = 1U << FORMAT_JSON | 1U << FORMAT_TEXT,
    .draws = true,
    .takes_body = true,
    .of_cases = &diffuse_cases_operation,
    .state_size = sizeof(struct answer),
    .decode = decode,
    .run = answer_run,
    .pose = answer_pose,
    .render = answer_render,
};
