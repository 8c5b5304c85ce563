/* The tests alone, at the root of the zip. */
#include "judge/export/exporters.h"
#include "judge/export/standalone.h"

void export_plain(struct package *package)
{
    package_add_tests(package);
    standalone_add_checker(package, "checker.cpp");
}
