#include "judge/verdict.h"

#include "judge/template_match.h"
#include "judge/words.h"
#include "maze/source_layout.h"
#include "render/answer_text.h"

static bool wants_mistakes(const struct judging *judging, const struct ruling *ruling)
{
    return ruling->claims.has_wrong_number || ruling->is_empty || judging->diagnoses;
}

static void note_mistakes(const struct mistake_answers *wrong, bool may_mean_no_route,
                          struct ruling *ruling)
{
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        if (wrong->tried >> mistake & 1 &&
            ((may_mean_no_route && wrong->answers[mistake] == NO_ROUTE) ||
             is_numeral_of(ruling->claims.printed.number, wrong->answers[mistake])))
            ruling->mistakes |= 1U << mistake;
}

static bool may_be_contest(const struct walk_query *walk, const struct print_form *form)
{
    return movement_is_plain(walk->movement, walk->maze) && !walk->has_goal_list && !walk->rules &&
           (!print_form_is_given(form) || walk->walker.count > 1);
}

static bool judge_route_or_time(struct context *context, const struct walk_query *walk,
                                const struct walk_result *walked, const struct judging *judging,
                                struct slice output, struct ruling *ruling)
{
    const struct solved_walk solved = {.board = walked->board ? walked->board
                                                              : walk_board(context, walk),
                                       .goals = walk_goals(walk),
                                       .preference = walk->preference,
                                       .surcharge = walk->movement.surcharge,
                                       .time = walked->time,
                                       .route = walked->route};
    if (!solved.board || !judge_walk(context, &solved, judging, output, ruling))
        return false;
    if (!may_be_contest(walk, &judging->form) || !wants_mistakes(judging, ruling))
        return true;

    struct mistake_answers wrong = {0};
    if (!mistakes_of_walk(context, walk, &wrong))
        return false;
    /* A search that finds no route often prints nothing, or the infinity that it began with. */
    const bool is_infinite =
        ruling->claims.has_wrong_number && claimed_number(&ruling->claims) >= 1e9;
    note_mistakes(&wrong, walked->time != NO_ROUTE && (ruling->is_empty || is_infinite), ruling);
    return true;
}

static bool judge_ink_by_number(struct context *context, const struct problem *problem,
                                const struct judging *judging, struct slice output,
                                struct ruling *ruling)
{
    const struct contestant_output *printed = &ruling->claims.printed;
    if (!contestant_output_read(context, output, (struct output_syntax){0},
                                &ruling->claims.printed))
        return false;
    if (printed->flaw) {
        ruling->advice = SAY_PRINT_NUMBER;
        decide(ruling, VERDICT_BAD_FORMAT, printed->flaw);
    } else if (slice_equal(printed->number, slice_of(problem->answer))) {
        decide(ruling, VERDICT_ACCEPTED, SAY_IS_RIGHT);
    } else {
        ruling->claims.has_wrong_number = true;
        decide(ruling, VERDICT_WRONG_ANSWER, SAY_WRONG_NUMBER);
    }

    const struct ink_query *ink = &problem->ink;
    struct mistake_answers wrong = {0};
    if (!ink->maze && !ink->diagonal && wants_mistakes(judging, ruling) &&
        !mistakes_on_plane(context, &ink->points, ink->time, &wrong))
        return false;
    note_mistakes(&wrong, false, ruling);
    return true;
}

static struct field_facts facts_of_ink(const struct maze *maze)
{
    if (!maze)
        return (struct field_facts){0};
    const bool has_word_cells =
        maze->source_layout && strpbrk(maze->source_layout->separator, WHITE_SPACE);
    return (struct field_facts){.distance_count = grid_area(&maze->grid),
                                .words_in_grid =
                                    has_word_cells ? grid_area(&maze->grid) : maze->grid.rows};
}

/* Consumes the output for a case that is not the last. All of it, if no end can be found. */
static void take_case_of_ink(struct context *context, const struct problem *problem,
                             const struct print_form *form, struct slice answer, struct slice *rest)
{
    const struct field_facts facts = facts_of_ink(problem->ink.maze);
    const struct case_facts ending = {.areas = problem->inked.areas.count};
    struct slice word;
    if (words_take(context, answer, rest) ||
        (form->usual.count && template_take(context, &form->usual, facts, &ending, rest)) ||
        (form->otherwise.count && template_take(context, &form->otherwise, facts, &ending, rest)))
        return;
    if (form->usual.count)
        *rest = slice_skip(*rest, rest->size);
    else
        take_word(context, rest, &word);
}

/* Ink has one right output. The templates only tell a wrong one from a malformed one. */
static bool reject_ink_by_template(struct context *context, const struct problem *problem,
                                   const struct print_form *form, struct slice output,
                                   struct ruling *ruling)
{
    const struct field_facts facts = facts_of_ink(problem->ink.maze);
    struct contestant_output *printed = &ruling->claims.printed;
    struct contestant_output other = {.flaw = SAY_OTHER_FORM};
    if ((form->usual.count
             ? !template_match(context, &form->usual, facts, output, printed)
             : !contestant_output_read(context, output, (struct output_syntax){0}, printed)) ||
        (form->otherwise.count &&
         !template_match(context, &form->otherwise, facts, output, &other)))
        return false;
    if (printed->flaw && other.flaw)
        decide(ruling, VERDICT_BAD_FORMAT, printed->flaw);
    else
        decide(ruling, VERDICT_WRONG_ANSWER, SAY_NOT_THE_ANSWER);
    return true;
}

void judging_prepare(const struct judging *judging, struct problem *problem)
{
    answer_text_prepare(&judging->form, problem);
    if (problem->task == TASK_WALK)
        problem->walk.wants_route |= problem->walk.preference.kind || judging->form.usual.count;
}

bool judge_output(struct context *context, const struct problem *problem, struct judging judging,
                  struct slice output, struct ruling *ruling)
{
    if (problem->task == TASK_WALK)
        return judge_route_or_time(context, &problem->walk, &problem->walked, &judging, output,
                                   ruling);
    output = words_begin(context, output);
    struct slice answer;
    struct slice rest = slice_skip(output, judging.has_more_cases ? 0 : output.size);
    if (!answer_text_make(context, &judging.form, problem, &answer))
        return false;
    if (judging.has_more_cases)
        take_case_of_ink(context, problem, &judging.form, answer, &rest);
    output.size -= rest.size;

    *ruling = (struct ruling){.reason = SAY_IS_RIGHT, .is_empty = !output.size};
    const bool is_judged =
        print_form_is_given(&judging.form)
            ? words_equal(context, answer, output) ||
                  reject_ink_by_template(context, problem, &judging.form, output, ruling)
            : judge_ink_by_number(context, problem, &judging, output, ruling);
    ruling_place(ruling, &judging, output, rest);
    return is_judged && !context->is_late;
}
