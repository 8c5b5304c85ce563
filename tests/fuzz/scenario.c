/* Any bytes as a scenario. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct slice bytes = {(const char *)data, size};
    struct buffer query = new_buffer();
    buffer_add_text(&query, "scenario=");
    add_percent_encoded(&query, bytes);
    fuzz_request((struct question){&batch_operation, buffer_string(&query), NULL,
                                   slice_of("....\n.#..\n....\n")});
    buffer_release(&query);
    return 0;
}
