/* A container's limits, read from the file trees under tests/cases/hosts. */
#include "cli/host.h"

#include "base/number.h"
#include "support/expect.h"
#include "support/fixture.h"

TEST(the_lowest_limit_of_nested_groups_holds)
{
    const struct host_limits limits = host_limits(source_path("tests/cases/hosts/v2"));
    assert_int_equal(limits.memory, 256 * MIB);
    assert_int_equal(limits.cpus, 1);
}

TEST(version_1_is_read_too)
{
    assert_int_equal(host_limits(source_path("tests/cases/hosts/v1")).memory, 512 * MIB);
    const struct host_limits nested = host_limits(source_path("tests/cases/hosts/v1-nested"));
    assert_int_equal(nested.memory, 128 * MIB);
    assert_int_equal(nested.cpus, 1);
}

TEST(without_groups_memory_has_no_limit)
{
    assert_int_equal(host_limits(source_path("tests/cases/hosts")).memory, INT64_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lowest_limit_of_nested_groups_holds),
        cmocka_unit_test(version_1_is_read_too),
        cmocka_unit_test(without_groups_memory_has_no_limit),
    };
    return RUN_TESTS(tests);
}
