/* Packages for a setter's own problem: their tests, and their checker as a program against /check.
 */
#include <stdio.h>
#include <unistd.h>
#include <zip.h>

#include "base/number.h"
#include "support/expect.h"
#include "support/fixture.h"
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
};

static struct slice reply_to(struct context *context, const struct operation *operation,
                             const char *query, struct slice body)
{
    struct request request;
    struct slice reply;
    ask(&request, context->arena.account->budget, &(struct question){operation, query, NULL, body});
    EXPECT(!request.context.report.error.code, "%s: %s", query,
           request.context.report.error.detail);
    MUST(context_keep(context, buffer_slice(&request.reply), &reply));
    request_release(&request);
    return reply;
}

/* Absent if the zip has no such file. */
static struct slice unzipped(struct context *context, struct slice archive, const char *name)
{
    zip_t *zip = zip_open_from_source(zip_source_buffer_create(archive.data, archive.size, 0, NULL),
                                      ZIP_RDONLY, NULL);
    zip_stat_t status;
    struct slice content = {0};
    MUST(zip);
    if (zip_stat(zip, name, 0, &status) == 0) {
        char *const bytes = arena_take(&context->arena, status.size, 1);
        zip_file_t *file = zip_fopen(zip, name, 0);
        MUST(bytes && file && zip_fread(file, bytes, status.size) == (zip_int64_t)status.size);
        zip_fclose(file);
        content = (struct slice){bytes, status.size};
    }
    zip_discard(zip);
    return content;
}

static struct slice answer_to(struct context *context, const struct setting *setting,
                              const char *rule, struct slice input)
{
    char query[300];
    snprintf(query, sizeof query, "%s&%s&format=text", setting->options, rule);
    return reply_to(context, setting->is_ink ? &diffuse_operation : &solve_operation, query, input);
}

/* As testlib's exit status. */
static int verdict_on(struct context *context, const struct setting *setting, struct slice input,
                      struct slice output)
{
    struct buffer query = new_buffer();
    buffer_format(&query, "%s&%s&task=%s&format=text&output=", setting->options, setting->rule,
                  setting->is_ink ? "diffuse" : "solve");
    add_percent_encoded(&query, output);
    const struct slice verdict = reply_to(context, &check_operation, buffer_string(&query), input);
    buffer_release(&query);
    return slice_starts(verdict, "accepted") ? 0 : slice_starts(verdict, "wrong") ? 1 : 2;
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
        const struct slice output = round < COUNT_OF(orders)
                                        ? answer_to(context, setting, orders[round], input)
                                        : damage(context, &random, answer);
        const int verdict = verdict_on(context, setting, input, output);
        EXPECT(status_of(checker, input, output) == verdict, "%.*s\n%.*s", (int)input.size,
               input.data, (int)output.size, output.data);
        tally->verdicts[verdict]++;
    }
}

static void try_test(struct context *context, const struct setting *setting, struct slice input,
                     struct slice answer, struct tally *tally)
{
    char alphabet[64];
    snprintf(alphabet, sizeof alphabet, "0123456789 \n%s", setting->symbols);
    MUST(input.size && !slice_skip_any(input, alphabet).size);
    MUST(is_same(answer, answer_to(context, setting, setting->rule, input)));
    MUST(verdict_on(context, setting, input, answer) == 0);
    tally->defeats +=
        verdict_on(context, setting, input, answer_to(context, setting, "", input)) != 0;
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
    MUST(!source.data == (setting->is_ink || strstr(setting->rule, "DLRU")));
    if (source.data)
        compile(source, checker);
    tally->defeats = tally->largest = 0;
    for (int number = 1; number <= TESTS; number++) {
        snprintf(text, sizeof text, "%d.in", number);
        const struct slice input = unzipped(context, archive, text);
        snprintf(text, sizeof text, "%d.out", number);
        const struct slice answer = unzipped(context, archive, text);
        try_test(context, setting, input, answer, tally);
        if (source.data)
            try_checker(context, setting, checker, input, answer, tally);
    }
    unlink(checker);
    EXPECT(tally->largest >= 2 && (!*setting->rule || tally->defeats >= 2), "%s", setting->options);
}

TEST(tests_read_back_and_the_checker_agrees_with_check)
{
    struct tally tally = {0};
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        try_package(&settings[i], i, &tally);
    for (int verdict = 0; verdict < 3; verdict++)
        assert_in_range(tally.verdicts[verdict], 60, 900);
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
            char name[16];
            snprintf(name, sizeof name, "%d.in", number);
            const struct slice output =
                answer_to(context, &setting, rule, unzipped(context, archive, name));
            snprintf(name, sizeof name, "%d.out", number);
            failures += !is_same(output, unzipped(context, archive, name));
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
        reply_to(context, &pack_operation, "fire=F&n=60&count=10", slice_of("S..#\n#.E.\nF#..\n"));
    const struct slice broken =
        reply_to(context, &pack_operation, "breaks=2&n=60&count=10", slice_of("S#.\n.#E\n"));
    int ties = 0;
    int gains = 0;
    for (int number = 1; number <= 10; number++) {
        char name[16];
        snprintf(name, sizeof name, "%d.in", number);
        struct slice input = unzipped(context, burning, name);
        const int64_t walker = time_of(context, "wall=%23&start_marker=S&goal_marker=E", input);
        ties += walker > 0 &&
                walker == time_of(context, "wall=%23&start_marker=F&goal_marker=E", input);
        input = unzipped(context, broken, name);
        gains += time_of(context, "breaks=2", input) != time_of(context, "breaks=3", input);
    }
    EXPECT(ties >= 2 && gains >= 2, "%d ties, %d gains", ties, gains);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tests_read_back_and_the_checker_agrees_with_check),
        cmocka_unit_test(every_other_order_fails_twice),
        cmocka_unit_test(a_tie_with_the_fire_and_one_break_too_many_fail_twice),
    };
    return RUN_TESTS(tests);
}
