/* DMOJ's folder of a problem. Its statement and limits are entered on the site. */
#include "judge/export/exporters.h"
#include "judge/export/standalone.h"
#include "judge/export/statement.h"

void export_dmoj(struct package *package)
{
    package_add_tests(package);
    package_fold(package, "tests.zip");

    struct buffer *out = &package->draft;
    buffer_format(out, "# On the site, set the limits to %g s and %d MiB.\narchive: tests.zip\n",
                  package->time_limit_ms / 1000.0, MEMORY_LIMIT_MIB);
    if (package_has_checker(package))
        buffer_add_text(out, "checker:\n  name: bridged\n  args: {files: checker.cpp, lang: CPP17, "
                             "type: testlib}\n");
    buffer_add_text(out, "test_cases:\n");
    for (int i = 0; i < package->count; i++)
        buffer_format(out, "- {in: %d.in, out: %d.out, points: %d}\n", i + 1, i + 1,
                      package_points(package, i));
    package_add_draft(package, "init.yml");

    standalone_add_checker(package, "checker.cpp");
    standalone_add_validator(package, "validator.cpp");
    statement_add_all(package, MARKDOWN, "statement.");
    package_add_options(package);
    standalone_add_solutions(
        package,
        (struct solution_prefixes){"solutions/right/", "solutions/wrong/", "solutions/slow/"});
}
