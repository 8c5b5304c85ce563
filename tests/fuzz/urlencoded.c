/* Any bytes as a form, and as a query string. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char form[] = "application/x-www-form-urlencoded";
    struct buffer bytes = new_buffer();
    buffer_add(&bytes, (struct slice){(const char *)data, size});
    const char *query = buffer_string(&bytes);
    fuzz_request((struct question){&solve_operation, "", form, {(const char *)data, size}});
    fuzz_request((struct question){&diffuse_operation, "", form, {(const char *)data, size}});
    fuzz_request((struct question){&check_operation, query, form, slice_of("S..#\n.#..\n...E\n")});
    buffer_release(&bytes);
    return 0;
}
