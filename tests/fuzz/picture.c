/* Any bytes as a picture. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct slice bytes = {(const char *)data, size};
    fuzz_request((struct question){&solve_operation, "path=moves", NULL, bytes});
    fuzz_request((struct question){&solve_operation, "format=png&outside=wall", NULL, bytes});
    fuzz_request((struct question){&solve_operation, "unit=room&format=png", NULL, bytes});
    fuzz_request((struct question){&solve_operation, "start=9,9&goal=20,20", NULL, bytes});
    fuzz_request((struct question){&diffuse_operation, "sources=0,0&time=9&invert&threshold=9",
                                   NULL, bytes});

    return 0;
}
