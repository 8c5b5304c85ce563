/* How each judge calls a checker, and how it is told the verdict. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum judge { TESTLIB, ICPC, LUOGU, HUSTOJ, QINGDAOU };

static const enum judge judge = TESTLIB; /* @judge */
static const bool in_chinese = false;    /* @in_chinese */

enum outcome { ACCEPTED, WRONG_ANSWER, BAD_FORMAT, JURY_FAULT };

static char report_path[4096];
static bool report_is_xml;

static void finish(enum outcome outcome, const char *message)
{
    static const char *const prefixes[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error",
                                           "fail"};
    static const int statuses[][4] = {
        {0, 1, 2, 3}, {42, 43, 43, 1}, {0, 1, 1, 3}, {0, 1, 2, 3}, {0, 1, 1, 3}};
    printf("%s %s\n", prefixes[outcome], message);
    fprintf(stderr, "%s %s\n", prefixes[outcome], message);

    FILE *report = report_path[0] ? fopen(report_path, "w") : NULL;
    if (report && report_is_xml)
        fprintf(report, "<?xml version=\"1.0\"?><result outcome=\"%s\">%s</result>\n",
                outcomes[outcome], message);
    else if (report)
        fprintf(report, "%s\n", message);
    exit(statuses[judge][outcome]);
}

/* Keeps the names of files, and drops testlib's flags. */
static void read_arguments(char **arguments, const char *files[4])
{
    for (int count = 0; *arguments; arguments++) {
        if ((strcmp(*arguments, "--testset") == 0 || strcmp(*arguments, "--group") == 0) &&
            arguments[1])
            arguments++;
        else if (strcmp(*arguments, "-appes") == 0 || strcmp(*arguments, "-APPES") == 0)
            report_is_xml = true;
        else if (count < 4)
            files[count++] = *arguments;
    }
    if (judge == ICPC && files[2])
        snprintf(report_path, sizeof report_path, "%s/judgemessage.txt", files[2]);
    else if (judge == TESTLIB && files[3])
        snprintf(report_path, sizeof report_path, "%s", files[3]);
}

struct files {
    FILE *input;
    FILE *answer; /* NULL if the judge has none */
    FILE *output; /* NULL if the contestant has made none */
};

static struct files open_files(int count, char **arguments)
{
    const char *paths[4] = {NULL, NULL, NULL, NULL};
    read_arguments(arguments + (count > 0), paths);
    const bool answer_is_second = judge == ICPC || judge == HUSTOJ;
    const char *output_path = paths[answer_is_second ? 2 : 1];
    const char *answer_path = judge == QINGDAOU ? NULL : paths[answer_is_second ? 1 : 2];
    if (!output_path)
        finish(JURY_FAULT, "An argument is missing.");

    const struct files files = {fopen(paths[0], "rb"),
                                answer_path ? fopen(answer_path, "rb") : NULL,
                                judge == ICPC ? stdin : fopen(output_path, "rb")};
    if (!files.input || (answer_path && !files.answer))
        finish(JURY_FAULT, "The input or the jury's answer cannot be read.");
    return files;
}
