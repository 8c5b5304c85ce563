/* DMOJ's folder of a problem. Its statement and limits are entered on the site. */
#include "judge/export/exporters.h"
#include "judge/export/kit.h"

void export_dmoj(struct package *package)
{
    package_add_tests(package);
    package_fold(package, "tests.zip");

    struct buffer *out = &package->draft;
    buffer_format(out, "# On the site, set the limits to %d s and %d MiB.\narchive: tests.zip\n",
                  TIME_LIMIT_SECONDS, MEMORY_LIMIT_MIB);
    if (package_has_checker(package))
        buffer_add_text(out, "checker:\n  name: bridged\n  args: {files: checker.cpp, lang: CPP17, "
                             "type: testlib}\n");
    buffer_add_text(out, "test_cases:\n");
    for (int i = 0; i < package->count; i++)
        buffer_format(out, "- {in: %d.in, out: %d.out, points: %d}\n", i + 1, i + 1,
                      package_points(package, i));
    package_add_draft(package, "init.yml");

    kit_add_checker(package, "checker.cpp");
    kit_add_validator(package, "validator.cpp");
    kit_add_statements(package, MARKDOWN, "statement");
    kit_add_solutions(package, "solutions/right/", "solutions/wrong/");
}
