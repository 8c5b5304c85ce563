/* Any bytes as a line drawing. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct slice bytes = {(const char *)data, size};
    fuzz_request((struct question){&solve_operation, "format=ascii", NULL, bytes});
    fuzz_request((struct question){&solve_operation, "escape&closest&echo", NULL, bytes});
    fuzz_request((struct question){&diffuse_operation, "distances", NULL, bytes});
    fuzz_request((struct question){&check_operation, "output=2+RD&format=svg", NULL, bytes});

    return 0;
}
