/* Packages for a setter's own problem: their tests, and their checker as a program against /check.
 */
#include <stdio.h>
#include <unistd.h>

#include "base/number.h"
#include "support/expect.h"
#include "support/packages.h"
#include "support/program.h"

enum { TESTS = 16, SIDE = 24 };

#define ROUTE "print=YES%5Cn{time}%5Cn{letters}&print_else=NO"

static const struct setting {
    const char *sample;
    const char *options;
    const char *rule;    /* the option that a wrong solution ignores */
    const char *header;  /* of the largest square, up to its rows or its ends */
    const char *symbols; /* all that a test may hold */
    bool is_ink;
} settings[] = {
    {"3 4\nA..#\n.#.#\n...B\n", "numbers=rows,cols&" ROUTE, "", "24 24\n", "AB.#", false},
    {"3 5\n#M.A#\n#.#M.\n#####\n",
     "numbers=rows,cols&escape&start_is_exit&floor=.M&print={time}+{letters}+DONE", "fire=M",
     "24 24\n", "AM.#", false},
    {"3,2\r\n0,-1,0\r\n0,0,0\r\n",
     "numbers=cols,rows&wall=-1&print=({row},{col})%5Cn-1,-1&print_else=%22%3F%3F/", "breaks=1",
     "24,24\r\n", ",-\r", false},
    {"2 3\n1 0 1\n1 1 1\n1 1 1 3\n",
     "numbers=rows,cols,start_row,start_col,goal_row,goal_col&base=1&wall=0&print={cells}%5Cn{row}%"
     "5Cn{col}",
     "prefer=straight", "24 24\n", "", false},
    {"S\xe2\x96\x88.\n..E\nE..\n", "goal_marker=E&print={letters}", "", "", "SE.\xe2\x96\x88",
     false},
    {"3\n010\n000\n100\n", "numbers=n&wall=1&print={letters}", "prefer=DLRU", "24\n", "", false},
    {"2 3\n.g#\n...\n2\n", "numbers=rows,cols,time&marker=g&print={grid}&print_else=dry", "",
     "24 24\n", "g.#", true},
    {"2\n\n2 5\nj.SJE\nk.#K.\n\n2 2\nS#\n#E\n",
     "cases=count&numbers=rows,cols&floor=.JKjk&wall=%23&print={case}:+{time}+{letters}&print_else="
     "{case}:+no",
     "keys=jk&doors=JK", "10\n\n24 24\n", "SE.#jkJK", false},
    {"2 2 3\nS~P\n>#.\n\nP.#\n..E\n0 0 0\n",
     "cases=all&numbers=layers,rows,cols&costs=~:3&diagonal=no_corners&arrows=^v<>&floor=.P&wall=%"
     "23&print={row},{col}",
     "portals=P", "24 24 24\n", "SE.#~P^v<>", false},
    {"3 1\n0 0 2 1\n1 1\n",
     "numbers=n,count,start_row,start_col,goal_row,goal_col&listed=wall&print={row}+{col}",
     "steps=knight", "24 ", "", false},
    {"2 3\nB93\nC6E\n", "numbers=rows,cols&sides=NESW&" ROUTE, "", "24 24\n", "ABCDEF", false},
};

static struct slice answer_to(struct context *context, const struct setting *setting,
                              const char *rule, struct slice input)
{
    char query[300];
    snprintf(query, sizeof query, "%s&%s&format=text", setting->options, rule);
    return reply_to(context, setting->is_ink ? &diffuse_operation : &solve_operation, query, input);
}

static const char *check_options(const struct setting *setting)
{
    static char options[300];
    snprintf(options, sizeof options, "%s&%s&task=%s", setting->options, setting->rule,
             setting->is_ink ? "diffuse" : "solve");
    return options;
}

static bool is_same(struct slice a, struct slice b)
{
    return a.data && b.data && a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

struct tally {
    int verdicts[3];
    int defeats; /* of the solution that ignores the rule */
    int largest;
};

static void try_checker(struct context *context, const struct setting *setting, const char *checker,
                        struct slice input, struct slice answer, struct tally *tally)
{
    static const char *const orders[] = {"prefer=DLRU", "prefer=URLD", "prefer=straight", ""};
    struct random random = {input.size};
    for (size_t round = 0; round < 12; round++) {
        const bool takes_orders = !strstr(setting->options, "diagonal");
        const struct slice output =
            round < COUNT_OF(orders)
                ? answer_to(context, setting, takes_orders ? orders[round] : "", input)
                : damage(context, &random, answer);
        tally->verdicts[expect_as_check(context, checker, check_options(setting), input, output)]++;
    }
}

static void try_test(struct context *context, const struct setting *setting, struct slice input,
                     struct slice answer, struct tally *tally)
{
    char alphabet[64];
    snprintf(alphabet, sizeof alphabet, "0123456789 \n%s", setting->symbols);
    MUST(input.size && !slice_skip_any(input, alphabet).size);
    MUST(is_same(answer, answer_to(context, setting, setting->rule, input)));
    MUST(verdict_of_check(context, check_options(setting), input, answer) == 0);
    tally->defeats += verdict_of_check(context, check_options(setting), input,
                                       answer_to(context, setting, "", input)) != 0;
    tally->largest += slice_starts(input, setting->header) && input.size > (size_t)SIDE * SIDE;
}

static void try_package(const struct setting *setting, uint64_t seed, struct tally *tally)
{
    struct context *context = fresh_context();
    char text[300];
    snprintf(text, sizeof text, "%s&%s&task=%s&n=%d&count=%d&seed=%d", setting->options,
             setting->rule, setting->is_ink ? "diffuse" : "solve", SIDE, TESTS, (int)seed);
    const struct slice archive =
        reply_to(context, &pack_operation, text, slice_of(setting->sample));
    MUST(is_same(archive, reply_to(context, &pack_operation, text, slice_of(setting->sample))));
    MUST(is_same(unzipped(context, archive, "1.in"), slice_of(setting->sample)));

    const struct slice source = unzipped(context, archive, "checker.cpp");
    const char *const checker = "tests/unit/judge/from_sample-checker";
    const char *const validator = "tests/unit/judge/from_sample-validator";
    compile(unzipped(context, archive, "validator.cpp"), (enum dialect)(1 - seed % 2), validator);
    MUST(!source.data == (setting->is_ink || strstr(setting->rule, "DLRU")));
    if (source.data)
        compile(source, (enum dialect)(seed % 2), checker);
    tally->defeats = tally->largest = 0;
    for (int number = 1; number <= TESTS; number++) {
        const struct slice input = unzipped(context, archive, "%d.in", number);
        const struct slice answer = unzipped(context, archive, "%d.out", number);
        try_test(context, setting, input, answer, tally);
        const struct exit validated = run_program(validator, input, answer, (struct slice){0});
        EXPECT(validated.status == 0, "%s: %s", setting->options, input.data);
        if (source.data)
            try_checker(context, setting, checker, input, answer, tally);
    }
    unlink(checker);
    unlink(validator);
    EXPECT(tally->largest >= 2 && (!*setting->rule || tally->defeats >= 2), "%s", setting->options);
}

TEST(tests_read_back_and_the_checker_agrees_with_check)
{
    struct tally tally = {0};
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        try_package(&settings[i], i, &tally);
    for (int verdict = 0; verdict < 3; verdict++)
        assert_in_range(tally.verdicts[verdict], 100, 1500);
}

TEST(every_other_order_fails_twice)
{
    struct context *context = fresh_context();
    const struct setting setting = {"0100\n0001\n0100\n", .options = "wall=1&print={letters}"};
    const struct slice archive =
        reply_to(context, &pack_operation, "wall=1&print={letters}&prefer=RLUD&n=60&count=10",
                 slice_of(setting.sample));
    for (unsigned code = 0; code < 256; code++) {
        char rule[16];
        snprintf(rule, sizeof rule, "prefer=%c%c%c%c", "DLRU"[code % 4], "DLRU"[code / 4 % 4],
                 "DLRU"[code / 16 % 4], "DLRU"[code / 64]);
        if (!strchr(rule, 'D') || !strchr(rule, 'L') || !strchr(rule, 'R') || !strchr(rule, 'U'))
            continue;
        int failures = 0;
        for (int number = 1; number <= 10; number++) {
            const struct slice output =
                answer_to(context, &setting, rule, unzipped(context, archive, "%d.in", number));
            failures += !is_same(output, unzipped(context, archive, "%d.out", number));
        }
        EXPECT(strstr(rule, "RLUD") ? failures == 0 : failures >= 2, "%s", rule);
    }
}

static int64_t time_of(struct context *context, const char *options, struct slice input)
{
    int64_t time = 0;
    MUST(slice_to_integer(answer_to(context, &(struct setting){.options = options}, "", input),
                          &time));
    return time;
}

TEST(a_tie_with_the_fire_and_one_break_too_many_fail_twice)
{
    struct context *context = fresh_context();
    const struct slice burning =
        reply_to(context, &pack_operation, "fire=F&n=60&count=10&allow=no_route",
                 slice_of("S..#\n#.E.\nF#..\n"));
    const struct slice broken =
        reply_to(context, &pack_operation, "breaks=2&n=60&count=10", slice_of("S#.\n.#E\n"));
    int ties = 0;
    int gains = 0;
    for (int number = 1; number <= 10; number++) {
        struct slice input = unzipped(context, burning, "%d.in", number);
        const int64_t walker = time_of(context, "wall=%23&start_marker=S&goal_marker=E", input);
        ties += walker > 0 &&
                walker == time_of(context, "wall=%23&start_marker=F&goal_marker=E", input);
        input = unzipped(context, broken, "%d.in", number);
        gains += time_of(context, "breaks=2", input) != time_of(context, "breaks=3", input);
    }
    EXPECT(ties >= 2 && gains >= 2, "%d ties, %d gains", ties, gains);
}

/* By a search of its own, for a test of S, E, . and # alone. `banned` is a step's offset, or 0. */
static int steps_without(struct slice test, ptrdiff_t banned)
{
    const ptrdiff_t pitch = (ptrdiff_t)strcspn(test.data, "\n") + 1;
    const ptrdiff_t offsets[] = {-pitch, pitch, -1, 1};
    static char cells[4096];
    MUST(test.size < sizeof cells);
    memcpy(cells, test.data, test.size + 1);
    for (int steps = 1; strchr(cells, 'S'); steps++) {
        for (ptrdiff_t i = 0; i < 4 * (ptrdiff_t)test.size; i++) {
            const ptrdiff_t to = i / 4 + offsets[i % 4];
            if (cells[i / 4] != 'S' || offsets[i % 4] == banned || to < 0 ||
                to >= (ptrdiff_t)test.size)
                continue;
            if (cells[to] == 'E')
                return steps;
            cells[to] = (char)(cells[to] == '.' ? 'N' : cells[to]);
        }
        for (char *cell = cells; (cell = strpbrk(cell, "SN")); cell++)
            *cell = *cell == 'S' ? '#' : 'S';
    }
    return -1;
}

static bool needs_every_direction(struct slice test)
{
    const ptrdiff_t pitch = (ptrdiff_t)strcspn(test.data, "\n") + 1;
    const int steps = steps_without(test, 0);
    return steps_without(test, -pitch) != steps && steps_without(test, pitch) != steps &&
           steps_without(test, -1) != steps && steps_without(test, 1) != steps;
}

static bool is_fenced(struct slice test)
{
    const size_t cols = strcspn(test.data, "\n");
    bool is_wall =
        strspn(test.data, "#") == cols && strspn(test.data + test.size - cols - 1, "#") == cols;
    for (size_t at = 0; at < test.size; at += cols + 1)
        is_wall &= test.data[at] == '#' && test.data[at + cols - 1] == '#';
    return is_wall;
}

TEST(a_pack_keeps_its_promises)
{
    enum { COUNT = 10 };
    for (int seed = 0; seed < 40; seed++) {
        struct context *context = fresh_context();
        char query[64];
        snprintf(query, sizeof query, "n=%d&count=%d&seed=%d&allow=%s", 9 + seed % 8, COUNT, seed,
                 seed % 3 ? "no_route" : "none");
        const struct slice archive =
            reply_to(context, &pack_operation, query, slice_of("#####\n#S.E#\n#####\n"));
        int winding = 0;
        int hopeless = 0;
        for (int number = 1; number <= COUNT; number++) {
            const struct slice test = unzipped(context, archive, "%d.in", number);
            MUST(is_fenced(test) && strchr(test.data, 'E') == strrchr(test.data, 'E'));
            winding += needs_every_direction(test);
            hopeless += steps_without(test, 0) < 0;
        }
        EXPECT(winding >= 2 && (seed % 3 ? hopeless >= 2 : hopeless == 0),
               "seed %d: %d wind, %d have no route", seed, winding, hopeless);
    }
}

/* At this size, many candidates come out alike. */
TEST(no_test_is_there_twice)
{
    enum { COUNT = 100 };
    struct context *context = fresh_context();
    const struct slice archive =
        reply_to(context, &pack_operation, "task=diffuse&n=8&count=100&seed=1&numbers=n",
                 slice_of("2\nS.\n..\n"));
    struct slice tests[COUNT];
    for (int i = 0; i < COUNT; i++) {
        tests[i] = unzipped(context, archive, "%d.in", i + 1);
        for (int other = 0; other < i; other++)
            MUST(!is_same(tests[i], tests[other]));
    }
}

/* How many of the ten tests have that text, in their input or in their answer. */
static int count_tests(const char *query, const char *sample, const char *ending, const char *text)
{
    struct context *context = fresh_context();
    char whole[200];
    snprintf(whole, sizeof whole, "%s&count=10&seed=3", query);
    const struct slice archive = reply_to(context, &pack_operation, whole, slice_of(sample));
    int count = 0;
    for (int number = 1; number <= 10; number++) {
        char content[2048] = "^";
        strncat(content, unzipped(context, archive, "%d.%s", number, ending).data,
                sizeof content - 2);
        count += strstr(content, text) != NULL;
    }
    return count;
}

TEST(allow_adds_just_what_it_names)
{
    static const char tomatoes[] =
        "task=diffuse&numbers=cols,rows&wall=-1&marker=1&print={time}&n=12";
    static const char fire[] =
        "numbers=rows,cols&fire=F&escape&start_is_exit&print={time}&print_else=no&n=12";
    static const char rooms[] = "task=diffuse&numbers=rows,cols&regions&n=12";
    static const struct {
        const char *options;
        const char *sample;
        const char *word;
        const char *ending;
        const char *text;
        int least;
    } wishes[] = {
        {tomatoes, "2 2\n1 0\n0 -1\n", "trivial", "out", "^0\n", 2},
        {fire, "3 4\n####\n.SF#\n####\n", "trivial", "out", "^0\n", 2},
        {rooms, "3 3\n###\n#.#\n###\n", "trivial", "out", "^0\n", 2},
        {rooms, "3 3\n###\n#.#\n###\n", "open_edge", "in", ".\n", 2},
        {rooms, "3 3\n###\n#.#\n###\n", "thin", "in", "^1 ", 2},
        {rooms, "3 3\n###\n#.#\n###\n", "thin", "in", "^1 1\n", 1},
        {"numbers=n&wall=1&breaks=1&n=12", "2\n01\n10\n", "no_route", "out", "^-1\n", 2},
    };
    for (size_t i = 0; i < COUNT_OF(wishes); i++) {
        for (int is_allowed = 0; is_allowed <= 1; is_allowed++) {
            char query[160];
            snprintf(query, sizeof query, "%s&allow=%s", wishes[i].options,
                     is_allowed ? wishes[i].word : "none");
            const int count =
                count_tests(query, wishes[i].sample, wishes[i].ending, wishes[i].text);
            EXPECT(is_allowed ? count >= wishes[i].least : count == 0, "%s: %d", query, count);
        }
    }
}

TEST(numbers_stay_within_the_sample_or_their_option)
{
    static const char grass[] = "2 2\ng.\n..\n3";
    MUST(count_tests("task=diffuse&marker=g&n=9&time=1000", grass, "in", "\n1000\n") > 0);
    MUST(count_tests("task=diffuse&marker=g&n=9&time=1000", grass, "in", "^2 2\ng.\n..\n3\n") == 1);
    MUST(count_tests("task=diffuse&marker=g&n=40", grass, "in", "\n4\n") == 0);
    MUST(count_tests("numbers=n,breaks&wall=1&n=9&breaks=7", "2 1\n01\n10\n", "in", "^9 7\n") > 0);
    MUST(count_tests("wall=1", "0000\n0110\n0000\n", "out", "^5\n") == 10);
}

TEST(the_validator_holds_a_test_to_each_promise)
{
    static const char sample[] = "1\n3 6\n######\n#SPPE#\n######\n";
    static const char *const flawed[] = {
        "1\n3 6\n######\n#SPPE#\n######",
        "1\n3 6\n######\n#SPPE#\n######\n\n",
        "1\n3  6\n######\n#SPPE#\n######\n",
        "1\n03 6\n######\n#SPPE#\n######\n",
        "2\n3 6\n######\n#SPPE#\n######\n",
        "1\n3 7\n######\n#SPPE#\n######\n",
        "1\n3 6\n######\n#S?.E#\n######\n",
        "1\n3 6\n######\n#S.#E#\n######\n",
        "1\n3 6\n######\n#S..E.\n######\n",
        "1\n3 6\n######\n#S.EE#\n######\n",
        "1\n3 6\n######\n#S.PE#\n######\n",
        "1\n3 6\n######\n#...E#\n######\n",
        "1\n1 2\nSE\n",
        "1\n3 9\n#########\n#S.....E#\n#########\n",
        "1\r\n3 4\r\n####\r\n#SE#\r\n####\r\n",
        "1\n99999999999 99999999999\n",
        "0\n",
    };
    struct context *context = fresh_context();
    const char *const validator = "tests/unit/judge/from_sample-validator";
    const struct slice archive = reply_to(
        context, &pack_operation, "cases=count&numbers=rows,cols&floor=.&portals=P&n=8&count=10",
        slice_of("1\n3 6\n######\n#S..E#\n######\n"));
    compile(unzipped(context, archive, "validator.cpp"), AS_CPP14, validator);
    MUST(run_program(validator, slice_of(sample), slice_of(""), (struct slice){0}).status == 0);
    for (size_t i = 0; i < COUNT_OF(flawed); i++)
        EXPECT(
            run_program(validator, slice_of(flawed[i]), slice_of(""), (struct slice){0}).status ==
                3,
            "%s", flawed[i]);
    unlink(validator);
}

TEST(a_setters_text_stays_text_in_each_statement)
{
    static const char query[] =
        "wall=%60&print=%3C/pre%3E%5Cend%7B%20%25%60%60%60{time}&count=10&n=8&judge=";
    static const struct {
        const char *judge;
        const char *file;
        const char *text;
    } statements[] = {
        {"icpc", "problem.html", "<pre>&lt;/pre&gt;"},
        {"icpc", "problem_statement/problem.en.tex", "\\textbackslash{}end\\{\\ \\%"},
        {"plain", "statement.zh.md", "\n````\n</pre>"},
        {"plain", "statement.en.md", "A wall is written `` ` ``."},
    };
    struct context *context = fresh_context();
    for (size_t i = 0; i < COUNT_OF(statements); i++) {
        char whole[200];
        snprintf(whole, sizeof whole, "%s%s", query, statements[i].judge);
        const struct slice archive =
            reply_to(context, &pack_operation, whole, slice_of("S`\n.E\n"));
        const struct slice statement = unzipped(context, archive, "%s", statements[i].file);
        EXPECT(statement.data && strstr(statement.data, statements[i].text), "%s", statement.data);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tests_read_back_and_the_checker_agrees_with_check),
        cmocka_unit_test(a_pack_keeps_its_promises),
        cmocka_unit_test(allow_adds_just_what_it_names),
        cmocka_unit_test(numbers_stay_within_the_sample_or_their_option),
        cmocka_unit_test(the_validator_holds_a_test_to_each_promise),
        cmocka_unit_test(a_setters_text_stays_text_in_each_statement),
        cmocka_unit_test(no_test_is_there_twice),
        cmocka_unit_test(every_other_order_fails_twice),
        cmocka_unit_test(a_tie_with_the_fire_and_one_break_too_many_fail_twice),
    };
    return RUN_TESTS(tests);
}
