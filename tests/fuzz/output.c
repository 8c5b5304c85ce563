/* Any bytes as a contestant's output. They get a verdict, and never fail the request. */
#include "base/number.h"
#include "fuzz/fuzz.h"
#include "support/expect.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const formats[] = {"json", "svg", "ascii"};
    struct buffer query = new_buffer();
    buffer_format(&query, "sizes=2,1&k=3&format=%s&output=", formats[size % COUNT_OF(formats)]);
    add_percent_encoded(&query, (struct slice){(const char *)data, size});

    struct budget budget;
    struct request request;
    budget_init(&budget, 64 * MIB);
    ask(&request, &budget,
        &(struct question){&check_operation, buffer_string(&query), NULL,
                           slice_of("S...\n...#\n##E#\n")});
    MUST(!request.context.report.error.code && utf8_valid(buffer_slice(&request.reply)));
    request_release(&request);
    budget_destroy(&budget);
    buffer_release(&query);
    return 0;
}
