/* The first line as the Content-Type, and the rest as a multipart body. */
#include <stdio.h>

#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct slice body = {(const char *)data, size};
    const struct slice parameters = slice_cut(&body, '\n');
    char type[256];
    snprintf(type, sizeof type, "multipart/form-data;%.*s", (int)parameters.size, parameters.data);
    fuzz_request((struct question){&solve_operation, "", type, body});
    return 0;
}
