/* Luogu's zip of test data, which may hold nothing else. */
#include "judge/export/exporters.h"
#include "judge/export/standalone.h"

void export_luogu(struct package *package)
{
    package_add_tests(package);
    standalone_add_checker(package, "checker.cpp");
    for (int i = 0; i < package->count; i++)
        buffer_format(&package->draft,
                      "%d.in:\n  timeLimit: %d\n  memoryLimit: %d\n  score: %d\n  subtaskId: %d\n",
                      i + 1, package->time_limit_ms, MEMORY_LIMIT_MIB * 1024,
                      package_points(package, i), package->tests[i].subtask);
    package_add_draft(package, "config.yml");
    if (package->sample)
        report_warning(&package->context->report, WARNING_JUDGE_SETUP,
                       "Luogu takes nothing but test data. The same request with `judge=plain` and "
                       "no time limit gives the statement, the validator and options.json.");
}
