/* cmocka, with TAP output and an assertion that can say which case failed. */
#ifndef MAZED_TESTS_EXPECT_H
#define MAZED_TESTS_EXPECT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

_Noreturn void fail_at(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The arguments after the condition are printf's, and are evaluated only on failure. */
#define EXPECT(condition, ...)                                                                     \
    ((void)((condition) || (fail_at(__FILE__, __LINE__, __VA_ARGS__), 0)))
#define MUST(condition) EXPECT(condition, "%s", #condition)

#define TEST(name) static void name(void **state __attribute__((unused)))

#define RUN_TESTS(tests)                                                                           \
    (cmocka_set_message_output(CM_OUTPUT_TAP), cmocka_run_group_tests(tests, NULL, NULL) != 0)

#endif
