/* The ICPC's problem package in its legacy format, which Kattis and DOMjudge both import. */
#include "judge/export/exporters.h"
#include "judge/export/standalone.h"
#include "judge/export/statement.h"

#include <stdio.h>

#include "base/random.h"

/* The same package gets the same one. It is of version 8, whose bits are the maker's own. */
static void write_uuid(const struct package *package, struct buffer *out)
{
    struct random random = {package->seed};
    random.state = random_next(&random) + 8 * (uint64_t)package->count +
                   (package->is_hard ? 4 : 0) + 2 * (uint64_t)package->task + package->needs_route;
    for (size_t i = 0; package->sample && i < MIN(package->sample->text.size, KIB); i++)
        random.state = random_next(&random) + (uint8_t)package->sample->text.data[i];
    const unsigned long long high = random_next(&random);
    const unsigned long long low = random_next(&random);
    buffer_format(out, "%08llx-%04llx-8%03llx-a%03llx-%012llx", high >> 32, high >> 16 & 0xffff,
                  high & 0xfff, low >> 52, low & 0xffffffffffff);
}

/* Kattis and DOMjudge allow 8 MiB. A right output may be padded, or be a longer route. */
static size_t output_limit_mib(const struct package *package)
{
    enum { USUAL_MIB = 8, BYTES_PER_POSITION = 16 };
    size_t largest = 0;
    for (const struct test *test = package->tests; test < package->tests + package->count; test++) {
        const size_t cells = (size_t)(test->measures[0].value * test->measures[1].value);
        const bool may_roam = package->sample && package->sample->form.accepts_any_route;
        largest = MAX(largest, 2 * test->output.size + (may_roam ? BYTES_PER_POSITION * cells : 0));
    }
    return USUAL_MIB + largest / MIB;
}

void export_icpc(struct package *package)
{
    struct buffer *out = &package->draft;
    const struct slice title = statement_title(package, package->language);
    buffer_format(out, "name: %.*s\n", (int)title.size, title.data);
    if (!package->sample)
        buffer_format(out, "source: %s\nlicense: permission\nrights_owner: the mazed authors\n",
                      statement_source(package));
    buffer_add_text(out, "uuid: ");
    write_uuid(package, out);
    buffer_format(out,
                  "\nlimits:\n  memory: %d\n  output: %zu\nvalidator_flags: case_sensitive\n%s",
                  MEMORY_LIMIT_MIB, output_limit_mib(package),
                  package_has_checker(package) ? "validation: custom\n" : "");
    package_add_draft(package, "problem.yaml");
    buffer_format(out, "timelimit=%g\n", package->time_limit_ms / 1000.0);
    package_add_draft(package, "domjudge-problem.ini");

    for (int i = 0; i < package->count; i++) {
        char stem[32];
        snprintf(stem, sizeof stem, "data/%s/%03d",
                 package->tests[i].is_sample ? "sample" : "secret", i + 1);
        package_add_test(package, i, stem, "ans");
    }
    statement_add_all(package, TEX, "problem_statement/problem.");
    statement_write(package, (struct edition){package->language, HTML}, out);
    package_add_draft(package, "problem.html"); /* DOMjudge reads no TeX */
    package_add_options(package);
    standalone_add_validator(package, "input_validators/validator/validator.cpp");
    standalone_add_checker(package, "output_validators/checker/checker.cpp");
    standalone_add_solutions(
        package, (struct solution_prefixes){"submissions/accepted/", "submissions/wrong_answer/",
                                            "submissions/time_limit_exceeded/"});
    if (package->sample)
        report_warning(&package->context->report, WARNING_JUDGE_SETUP,
                       "Kattis takes no package without a right solution. Put yours in "
                       "submissions/accepted/. DOMjudge needs none.");
}
