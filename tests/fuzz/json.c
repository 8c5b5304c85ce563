/* Any bytes as JSON, for each operation that takes a body. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct operation *const operations[] = {&solve_operation, &diffuse_operation,
                                                         &check_operation, &batch_operation};
    for (size_t i = 0; i < COUNT_OF(operations); i++)
        fuzz_request((struct question){operations[i], "", NULL, {(const char *)data, size}});
    fuzz_shortcuts((struct slice){(const char *)data, size});
    return 0;
}
