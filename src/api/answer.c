#include "api/answer.h"

#include "api/print_options.h"
#include "read/ends/nearest_floor.h"
#include "render/answer_text.h"
#include "wire/json_write.h"

enum { MAX_PATH_CELLS = 1000000 };

bool answer_choose_form(struct context *context, const struct input *input, struct answer *answer)
{
    const struct value *of = input->options.of;
    if (of[OPTION_TASK].given && options_task(&input->options) != answer->problem.task)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "task"),
                    "task names %s, which is another operation. Use that one, or leave task out.",
                    option_table[OPTION_TASK].words[of[OPTION_TASK].integer]);
    const int64_t format = of[OPTION_FORMAT].integer;
    const bool is_drawn = output_formats[format].draw;
    answer->detail = (struct json_detail){
        .path = format == FORMAT_JSON ? (enum path_detail)of[OPTION_PATH].integer : PATH_NONE,
        .distances = of[OPTION_DISTANCES].integer,
        .echo = of[OPTION_ECHO].integer,
    };
    struct problem *problem = &answer->problem;
    problem_want(problem, is_drawn || answer->detail.path != PATH_NONE,
                 is_drawn || answer->detail.distances);
    if (!print_options_decode(context, input, problem, &answer->form))
        return false;
    answer_text_prepare(&answer->form, problem);
    return true;
}

bool answer_solve(struct context *context, struct problem *problem)
{
    const struct walk_query *walk = &problem->walk;
    if (!problem_solve(context, problem))
        return false;
    if (problem->task == TASK_INK)
        return true;
    if (walk->maze->has_inferred_rooms && problem->walked.time == NO_ROUTE)
        report_warning(&context->report, WARNING_ASSUMED,
                       "The drawing lacks posts, so the size of its rooms was inferred, and they "
                       "leave no route. If "
                       "each character is a cell, list the symbols of walls with `wall=` instead.");
    if (walk->maze->has_guessed_walls && problem->walked.time == NO_ROUTE)
        report_warning(&context->report, WARNING_ASSUMED,
                       "The walls were told from the paper by their shade, and they leave no "
                       "route. If a stain or a shadow was taken for wall, say with `threshold=` "
                       "below which brightness, from 1 to 255, a pixel is dark.");

    static const char water[] =
        " A route stays on the map's water, W, or off it. To cross the shore, "
        "give " CURE("costs=W:1") " or more.";
    if (problem->walked.start_blocked)
        report_warning(&context->report, WARNING_START_BLOCKED,
                       "At the start [%d, %d] the body overlaps a wall. It may still wait there, "
                       "or make any legal move.%s",
                       walk->start.row, walk->start.col,
                       end_advise_floor(context, walk->maze, "start", walk->start).text);
    if (problem->walked.goal_blocked)
        report_warning(&context->report, WARNING_GOAL_BLOCKED,
                       "Even at its last size the body does not fit at the goal [%d, %d]%s.%s%s",
                       walk->goal.row, walk->goal.col,
                       walk->goals.count > 1 ? " or at any other" : "",
                       walk->maze->is_water || maze_is_water(walk->maze, walk->goal) ? water : "",
                       end_advise_floor(context, walk->maze, "goal", walk->goal).text);
    else if (walk->has_goal_list && !walk->goals.count)
        report_warning(&context->report, WARNING_GOAL_BLOCKED,
                       "The edge of the maze has no floor to escape by.");
    return true;
}

struct posed_problem answer_pose(void *state)
{
    struct answer *answer = state;
    return (struct posed_problem){&answer->problem, &answer->form};
}

bool answer_run(struct context *context, void *state)
{
    struct answer *answer = state;
    if (!answer_solve(context, &answer->problem))
        return false;
    const int64_t steps = problem_summary(&answer->problem).route.steps;
    if (answer->detail.path == PATH_CELLS && steps >= MAX_PATH_CELLS) {
        answer->detail.path = PATH_MOVES;
        report_warning(
            &context->report, WARNING_PATH_OMITTED,
            "The path has %lld cells, more than %d, and is left out. moves gives the same "
            "route.",
            (long long)steps + 1, MAX_PATH_CELLS);
    }
    return true;
}

bool answer_render(struct context *context, const void *state, enum format format,
                   struct buffer *out)
{
    const struct answer *answer = state;
    if (output_formats[format].draw) {
        const struct picture picture = picture_of(&answer->problem);
        return output_formats[format].draw(context, &picture, out);
    }
    if (format == FORMAT_TEXT) {
        const bool is_written = answer_text_write(context, &answer->form, &answer->problem, out);
        buffer_add_char(out, '\n');
        return is_written;
    }
    struct slice text;
    if (!answer_text_make(context, &answer->form, &answer->problem, &text))
        return false;
    json_put_long_text(context, out, "answer", text);
    json_put_result(context, out, &answer->problem, answer->detail);
    return true;
}
