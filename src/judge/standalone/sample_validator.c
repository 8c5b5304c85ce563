/*
 * The validator of a maze problem: it reads a test from standard input, and holds it to the layout
 * and the limits of the statement. It compiles as C11 and as C++14, and needs no library.
 */
#include "judge/standalone/sample_problem.h"

#include "judge/standalone/validation.h"
#include "judge/words.h"

static void refuse(const char *place, int64_t number, const char *fault)
{
    fprintf(stderr, "FAIL At %s %" PRId64 ": %s\n", place, number, fault);
    exit(invalid);
}

static void need(bool has_memory)
{
    if (!has_memory)
        refuse("line", 1, "There is not enough memory.");
}

static void refuse_measure(const struct test_form *form, int64_t number, enum measure measure,
                           int64_t value)
{
    char fault[100];
    snprintf(fault, sizeof fault, "%s is %" PRId64 ", and not from %" PRId64 " to %" PRId64 ".",
             measure_names[measure], value, form->limits[measure].least,
             form->limits[measure].most);
    refuse("case", number, fault);
}

static bool lacks_route(const struct test_form *form, const struct test_case *test)
{
    const struct board *board = board_of_case(form, test);
    struct board_query query = board_query_from(test->starts);
    struct board_result result;
    query.goals = test->goals;
    query.goes_on = form->is_ink;
    need(board && board_search(&the_context, board, &query, &result));
    return form->is_ink ? result.visits < (uint64_t)test->floor_count : result.time == NO_ROUTE;
}

static void check_promises(const struct test_form *form, int64_t number, struct test_case *test)
{
    /* In the order of the oddities. */
    static const char *const faults[] = {"There is no route, or ink would never reach all floor.",
                                         "The edge is not all wall.", "There is nothing to do.",
                                         "An end is a wall.", "A cell is listed twice."};
    const enum measure excess = test_case_find_excess(form, test);
    if (excess != MEASURE_CASES)
        refuse_measure(form, number, excess, test->measures[excess]);
    if (!(form->oddities & HAS_NO_ROUTE) && !form->counts_regions && lacks_route(form, test))
        test->oddities |= HAS_NO_ROUTE;
    const unsigned forbidden = test_case_forbidden_oddities(form, test);
    if (forbidden)
        refuse("case", number, faults[lowest_bit(forbidden)]);
}

/* Written again, a test in the right layout is the same. */
static void check_layout(const struct test_form *form, struct slice input, struct slice written)
{
    if (form->is_loose ? words_equal(&the_context, input, written) : slice_equal(input, written))
        return;
    int64_t line = 1;
    for (size_t i = 0; i < MIN(input.size, written.size) && input.data[i] == written.data[i]; i++)
        line += input.data[i] == '\n';
    refuse("line", line, "The blanks, line ends or digits are not written as in the sample.");
}

int main(void)
{
    const struct test_form *form = describe_problem();
    const struct slice input = read_all(stdin);
    const size_t room = 2 * input.size + MIB;
    struct buffer written = buffer_over((char *)arena_take(&the_context.arena, room, 1), room);
    need(input.data && written.data);

    struct test_reader reader = test_reader_begin(&the_context, form, input);
    struct test_case test;
    test_write_opening(form, reader.stated, &written);
    while (test_reader_next(&reader, &test)) {
        if (reader.count > form->limits[MEASURE_CASES].most)
            refuse_measure(form, reader.count, MEASURE_CASES, reader.count);
        check_promises(form, reader.count, &test);
        test_write_case(&the_context, form, &test, reader.count == 1, &written);
    }
    test_write_ending(form, &written);
    if (reader.fault)
        refuse("line", reader.line, reader.fault);
    need(reader.has_ended);
    if (reader.count < form->limits[MEASURE_CASES].least)
        refuse_measure(form, reader.count, MEASURE_CASES, reader.count);
    check_layout(form, input, make_slice(written.data, written.size));
    return valid;
}
