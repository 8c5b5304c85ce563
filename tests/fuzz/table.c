/* Any bytes as a table of numbers, or as an array from a program. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct slice bytes = {(const char *)data, size};
    fuzz_request((struct question){&solve_operation, "echo", NULL, bytes});
    fuzz_request((struct question){&solve_operation, "wall=17,100&start=0,0", NULL, bytes});
    fuzz_request((struct question){
        &solve_operation, "weighted&diagonal=always&diagonal_cost=1.5&closest", NULL, bytes});
    fuzz_request((struct question){&diffuse_operation, "weighted&numbers=rows,cols,time&distances",
                                   NULL, bytes});
    fuzz_request((struct question){
        &solve_operation, "wall=50..900&portals=2..4&keys=5,6&doors=7,8&numbers=layers&echo", NULL,
        bytes});
    fuzz_shortcuts(bytes);
    return 0;
}
