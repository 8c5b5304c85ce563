/*
 * The checker of a maze problem in which more routes than one are right. It compiles as C11 and as
 * C++14, and needs no library. It solves each test itself, and no message gives the answer away.
 */
#include "judge/standalone/sample_problem.h"

#include "judge/standalone/conventions.h"
#include "judge/walk_verdict.h"
#include "judge/words.h"

static void need(bool has_memory)
{
    if (!has_memory)
        finish(JURY_FAULT, "There is not enough memory.");
}

static struct solved_walk solve(const struct test_form *form, const struct test_case *test)
{
    const struct board *board = board_of_case(form, test);
    struct board_query query = board_query_from(test->starts);
    struct board_result result;
    memset(&result, 0, sizeof result);
    query.goals = test->goals;
    query.wants_route = true;
    need(board &&
         (!form->wants_fewest_turns ||
          arrivals_create(&the_context.arena, (size_t)grid_area(&test->floor), true,
                          &query.arrivals)) &&
         board_search(&the_context, board, &query, &result));

    struct solved_walk walk;
    memset(&walk, 0, sizeof walk);
    walk.board = board;
    walk.goals = query.goals;
    walk.preference.kind = form->wants_fewest_turns ? PREFER_STRAIGHT : PREFER_ANY;
    walk.time = result.time;
    walk.route = result.route;
    walk.route.start = test->starts.items[0];
    if (form->wants_fewest_turns && result.time > 0)
        need(prefer_route(&the_context, board, walk.preference, query.arrivals, query.goals,
                          &walk.route, &result.goal));
    return walk;
}

static struct judging judging_of(const struct test_form *form, int case_number, bool has_more_cases)
{
    struct judging judging;
    memset(&judging, 0, sizeof judging);
    judging.form.base = form->numbers.base;
    judging.accepts_any_route = form->accepts_any_route;
    judging.case_number = form->case_style == CASE_ALONE ? 0 : case_number;
    judging.has_more_cases = has_more_cases;
    need(template_parse(&the_context, form->print, judging.case_number, &judging.form.usual) &&
         (!form->print_else.data || template_parse(&the_context, form->print_else,
                                                   judging.case_number, &judging.form.otherwise)));
    return judging;
}

static void explain(const struct ruling *ruling, const struct print_form *printed,
                    struct buffer *message)
{
    const enum language language = in_chinese ? LANGUAGE_CHINESE : LANGUAGE_ENGLISH;
    struct blanks blanks;
    blanks.count = 0;
    ruling_set_blanks(ruling, printed, language, &blanks);
    message->size = 0;
    if (ruling->case_number && ruling->verdict != VERDICT_ACCEPTED)
        sentence_add(SAY_IN_CASE, language, &blanks, message);
    sentence_add(ruling->reason, language, &blanks, message);
    sentence_add(ruling->advice, language, &blanks, message);
    message->data[message->size] = '\0';
}

/* The ruling's rest is an output that has not been looked at yet. */
static struct ruling ruling_before(FILE *file)
{
    struct ruling ruling;
    memset(&ruling, 0, sizeof ruling);
    ruling.rest = file ? read_all(file) : slice_of("");
    need(ruling.rest.data);
    return ruling;
}

int main(int count, char **arguments)
{
    static char text[1024];
    struct buffer message = buffer_over(text, sizeof text - 1);
    const struct test_form *form = describe_problem();
    const struct files files = open_files(count, arguments);
    struct ruling of_answer = ruling_before(files.answer);
    struct ruling of_output = ruling_before(files.output);
    struct test_reader reader = test_reader_begin(
        &the_context, form, words_begin(&the_context, ruling_before(files.input).rest));

    struct test_case test;
    struct test_case next;
    bool has_next = test_reader_next(&reader, &next);
    for (int number = 1; has_next; number++) {
        test = next;
        has_next = test_reader_next(&reader, &next);
        const struct solved_walk walk = solve(form, &test);
        const struct judging judging = judging_of(form, number, has_next);
        if (files.answer && of_answer.verdict == VERDICT_ACCEPTED)
            need(judge_walk(&the_context, &walk, &judging, of_answer.rest, &of_answer));
        if (of_output.verdict == VERDICT_ACCEPTED) {
            need(judge_walk(&the_context, &walk, &judging, of_output.rest, &of_output));
            explain(&of_output, &judging.form, &message);
        }
    }
    if (reader.fault)
        finish(JURY_FAULT, reader.fault);
    need(reader.has_ended);
    if (of_answer.verdict != VERDICT_ACCEPTED)
        finish(JURY_FAULT, "The jury's answer is not right.");
    if (!files.output)
        finish(BAD_FORMAT, sentence_table[SAY_NO_FILE].in[in_chinese]);
    finish((enum outcome)of_output.verdict, text);
}
