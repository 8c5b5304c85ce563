/* Hydro's test data, which is one flat folder. */
#include "judge/export/exporters.h"
#include "judge/export/kit.h"

static void write_subtask(const struct package *package, int subtask, struct buffer *out)
{
    int score = 0;
    for (int i = 0; i < package->count; i++)
        score += package_subtask(package, i) == subtask ? package_points(package, i) : 0;
    if (score)
        buffer_format(out, "  - id: %d\n    score: %d\n    type: sum\n    cases:\n", subtask,
                      score);
    for (int i = 0; i < package->count; i++)
        if (package_subtask(package, i) == subtask)
            buffer_format(out, "      - {input: %d.in, output: %d.out}\n", i + 1, i + 1);
}

void export_hydro(struct package *package)
{
    struct buffer *out = &package->draft;
    buffer_format(out, "type: default\ntime: %ds\nmemory: %dm\n%s", TIME_LIMIT_SECONDS,
                  MEMORY_LIMIT_MIB, package->sample ? "" : "validator: validator.cpp\n");
    if (package_has_checker(package))
        buffer_add_text(out, "checker_type: testlib\nchecker: checker.cpp\n");
    buffer_add_text(out, "subtasks:\n");
    for (int subtask = 1; subtask <= SUBTASKS; subtask++)
        write_subtask(package, subtask, out);
    package_add_draft(package, "config.yaml");

    export_plain(package);
    kit_add_validator(package, "validator.cpp");
    kit_add_statements(package, MARKDOWN, "statement");
    kit_add_solutions(package, "", "wrong_");
}
