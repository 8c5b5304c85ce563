/* HUSTOJ's folder of test data, in which it builds spj.cc. */
#include "judge/export/exporters.h"
#include "judge/export/kit.h"

void export_hustoj(struct package *package)
{
    package_add_tests(package);
    package_add_test(package, package_sample(package), "sample", "out");
    kit_add_checker(package, "spj.cc");
}
