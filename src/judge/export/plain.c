/* The tests at the root of the zip. A setter's own problem has nowhere else to get the rest from.
 */
#include "judge/export/exporters.h"
#include "judge/export/standalone.h"
#include "judge/export/statement.h"

void export_companions(struct package *package)
{
    if (!package->sample)
        return;
    standalone_add_validator(package, "validator.cpp");
    statement_add_all(package, MARKDOWN, "statement.");
    package_add_options(package);
}

void export_plain(struct package *package)
{
    package_add_tests(package);
    standalone_add_checker(package, "checker.cpp");
    export_companions(package);
}
