#include "api/problem_input.h"

#include "api/batch_input.h"
#include "api/values.h"
#include "render/output_formats.h"

static bool check_size(struct context *context, const struct value *of,
                       const struct parsed_input *parsed)
{
    const struct grid *grid = &parsed->maze->grid;
    const int64_t n = of[OPTION_N].integer;
    if (of[OPTION_N].given &&
        ((grid->rows != n && grid->rows != n * parsed->layers) || grid->cols != n))
        return FAIL(&context->report, CAUSE(BAD_SHAPE, .option = "n"),
                    "n is %lld, but the maze is %d high and %d wide. Correct it, or leave it out.",
                    (long long)n, grid->rows, grid->cols);

    const int64_t limit = of[OPTION_DISTANCES].integer || of[OPTION_ECHO].integer
                              ? MAX_DETAILED_CELLS
                              : output_formats[of[OPTION_FORMAT].integer].max_cells;
    return !limit || grid_area(grid) <= limit ||
           FAIL(&context->report, CAUSE(TOO_LARGE, .limit = limit),
                "The maze has %lld cells. The reply that is asked for takes at most %lld.%s",
                (long long)grid_area(grid), (long long)limit,
                limit == MAX_DETAILED_CELLS
                    ? " Without distances and echo, " CURE("format=png") " draws larger ones."
                    : "");
}

/* Refuses the options that mean nothing for this kind of maze, so that none is ignored. */
static bool check_unit(struct context *context, const struct input *input,
                       const struct parsed_input *parsed)
{
    static const char *const kinds[] = {[UNIT_CELL] = "a maze in text",
                                        [UNIT_ROOM] = "a maze of rooms",
                                        [UNIT_PIXEL] = "a picture"};
    const enum unit unit = parsed->maze->unit;
    if (unit == UNIT_CELL && input->options.of[OPTION_OUTSIDE].given && !parsed->has_blank_floor)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "outside"),
                    "outside applies to a picture, or to text whose floor is blank. Leave it out.");

    /* A picture in rooms is read as pixels are, and walked as rooms are. */
    const enum unit read_as = maze_is_picture(parsed->maze) ? UNIT_PIXEL : unit;
    const char *const unread = options_find_unfit(&input->options, 1U << read_as);
    const char *const name =
        unread ? unread : options_find_unfit(&input->options, 1U << unit | CHANGES_READING);
    return !name ||
           FAIL(&context->report, CAUSE(BAD_OPTION, .option = name),
                "%s does not apply to %s. Leave it out.", name, kinds[unread ? read_as : unit]);
}

/* A usual marker is floor even where floor= does not list it. That may surprise if it is no end. */
static void warn_of_idle_markers(struct report *report, const struct options *options,
                                 const struct parsed_input *parsed)
{
    const bool is_idle[] = {options_give_start(options) || parsed->starts.are_coordinates,
                            options_give_goal(options) || parsed->goals.are_coordinates};
    for (size_t end = 0; end < COUNT_OF(is_idle); end++)
        if (is_idle[end] && parsed->spared[end])
            report_warning(report, WARNING_ASSUMED,
                           "%c marks no end here, but is a usual marker, and so was read as floor. "
                           "Listing it in `floor=` confirms this. Else list it with the other "
                           "walls in `wall=`.",
                           parsed->spared[end]);
}

/* A file that has lost its rows, or a case its markers, is still a maze. */
static void warn_of_losses(struct report *report, const struct input *input,
                           const struct parsed_input *parsed)
{
    const struct value *of = input->options.of;
    const bool has_start = parsed->starts.cells.count || options_give_start(&input->options);
    if (parsed->is_open_board && !(has_start && of[OPTION_STEPS].given))
        report_warning(report, WARNING_ASSUMED,
                       "The file has no rows, so the board has no walls. `listed=wall` confirms "
                       "this. Otherwise its rows are missing.");
    if (input->file_has_markers && !has_start && !has_markers(parsed) &&
        !of[OPTION_REGIONS].integer && !of[OPTION_MARKER].given)
        report_warning(report, WARNING_ASSUMED,
                       "Other cases mark their ends, but this one does not. Mark them here too.");
}

bool input_read(struct context *context, const struct input *input, enum document_use use,
                struct parsed_input *parsed)
{
    if (input->uses_shared_maze ? !shared_input_read(context, input, use, parsed)
                                : !document_read(context, input, use, parsed))
        return false;
    warn_of_idle_markers(&context->report, &input->options, parsed);
    warn_of_losses(&context->report, input, parsed);
    return !parsed->maze ||
           (check_unit(context, input, parsed) && check_size(context, input->options.of, parsed));
}

bool input_ticks(struct context *context, const struct input *input, enum option_id id,
                 struct optional_int stated, struct optional_int *ticks)
{
    const struct value *value = &input->options.of[id];
    *ticks = value->given ? (struct optional_int){true, value->integer} : stated;
    if (!ticks->is_set || (ticks->value >= 0 && ticks->value <= MAX_TICKS))
        return true;
    const char *const name = option_table[id].name;
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = name, .limit = MAX_TICKS),
                "The %s in the file must be a whole number from 0 to %d.", name, MAX_TICKS);
}

bool input_ends(struct context *context, const struct input *input, struct cell *start,
                struct ends_query *query)
{
    const struct value *of = input->options.of;
    *query = (struct ends_query){.escapes = of[OPTION_ESCAPE].integer,
                                 .start_is_exit = of[OPTION_START_IS_EXIT].integer,
                                 .names_goal_marker = of[OPTION_GOAL_MARKER].given,
                                 .size = 1};
    if (of[OPTION_GOAL].given + of[OPTION_GOALS].given + query->escapes > 1)
        return FAIL(&context->report,
                    CAUSE(BAD_OPTION, .option = query->escapes ? "escape" : "goals"),
                    "goal, goals and escape each say where the route ends. Give one of them.");
    if (query->start_is_exit && !query->escapes)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "start_is_exit"),
                    "start_is_exit is a rule for leaving the maze. Give `escape=true` too, or "
                    "leave it out.");
    if (of[OPTION_GOALS].given && !of[OPTION_GOALS].pairs.count)
        return value_refuse(context, &option_table[OPTION_GOALS]);

    if (of[OPTION_START].given) {
        *start = value_cell(&of[OPTION_START]);
        query->start = start;
    }
    if (of[OPTION_GOAL].given) {
        query->goals_option = "goal";
        return VEC_PUSH(&context->arena, &query->goals, value_cell(&of[OPTION_GOAL]));
    }
    const struct points *goals = &of[OPTION_GOALS].pairs;
    for (size_t i = 0; i < goals->count; i++)
        if (!VEC_PUSH(&context->arena, &query->goals,
                      (struct cell){goals->items[i].x, goals->items[i].y}))
            return false;
    query->goals_option = goals->count ? "goals" : NULL;
    return true;
}

bool input_check_strict(struct context *context, const struct input *input)
{
    const struct value *of = input->options.of;
    if (of[OPTION_STRICT].integer && (of[OPTION_MAZE].given || of[OPTION_SOURCES].given))
        return FAIL(
            &context->report, CAUSE(NOT_CONTEST_FORMAT),
            "strict judges the bytes of a file. Send just the file itself, or give it as text.");
    return true;
}
