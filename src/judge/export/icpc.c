/* The ICPC's problem package in its legacy format, which Kattis and DOMjudge both import. */
#include "judge/export/exporters.h"
#include "judge/export/kit.h"

#include <stdio.h>

#include "base/random.h"

/* The same package gets the same one. It is of version 8, whose bits are the maker's own. */
static void write_uuid(const struct package *package, struct buffer *out)
{
    struct random random = {package->seed};
    random.state = random_next(&random) + 4 * (uint64_t)package->count + (package->is_ink ? 2 : 0) +
                   package->needs_route;
    for (size_t i = 0; package->sample && i < MIN(package->sample->text.size, KIB); i++)
        random.state = random_next(&random) + (uint8_t)package->sample->text.data[i];
    const unsigned long long high = random_next(&random);
    const unsigned long long low = random_next(&random);
    buffer_format(out, "%08llx-%04llx-8%03llx-a%03llx-%012llx", high >> 32, high >> 16 & 0xffff,
                  high & 0xfff, low >> 52, low & 0xffffffffffff);
}

void export_icpc(struct package *package)
{
    struct buffer *out = &package->draft;
    if (package->sample)
        buffer_add_text(out, "name: Maze\nuuid: ");
    else
        buffer_format(
            out,
            "name: %s\nsource: Lanqiao Cup %d, final\nlicense: permission\nrights_owner: the "
            "mazed authors\nuuid: ",
            package->is_ink ? "Spreading ink" : "The shrinking walker",
            package->is_ink ? 2020 : 2019);
    write_uuid(package, out);
    buffer_format(out, "\nlimits:\n  memory: %d\n%s", MEMORY_LIMIT_MIB,
                  package_has_checker(package) ? "validation: custom\n" : "");
    package_add_draft(package, "problem.yaml");
    buffer_format(out, "timelimit='%d'\n", TIME_LIMIT_SECONDS);
    package_add_draft(package, "domjudge-problem.ini");

    for (int i = 0; i < package->count; i++) {
        char stem[32];
        snprintf(stem, sizeof stem, "data/%s/%03d",
                 package->tests[i].is_sample ? "sample" : "secret", i + 1);
        package_add_test(package, i, stem, "ans");
    }
    kit_add_statements(package, TEX, "problem_statement/problem");
    kit_add_validator(package, "input_validators/validator/validator.cpp");
    kit_add_checker(package, "output_validators/checker/checker.cpp");
    kit_add_solutions(package, "submissions/accepted/", "submissions/wrong_answer/");
}
