/* Any bytes as a contestant's output. They get a verdict, and never fail the request. */
#include "base/number.h"
#include "fuzz/fuzz.h"
#include "support/expect.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const formats[] = {"json", "svg", "ascii", "png"};
    static const char *const rules[] = {"sizes=2,1&k=3&wall=%23",
                                        "steps=0,1;1,2&layers=3&portals=P",
                                        "portals=P&print={row},{col}"};
    struct buffer query = new_buffer();
    buffer_format(&query, "%s&format=%s&output=", rules[size / COUNT_OF(formats) % COUNT_OF(rules)],
                  formats[size % COUNT_OF(formats)]);
    add_percent_encoded(&query, (struct slice){(const char *)data, size});

    struct budget budget;
    struct request request;
    budget_init(&budget, 64 * MIB);
    ask(&request, &budget,
        &(struct question){&check_operation, buffer_string(&query), NULL,
                           slice_of("S..P\nP..#\n##E#\n")});
    const struct slice reply = buffer_slice(&request.reply);
    MUST(!request.context.report.error.code &&
         (slice_starts(reply, "\x89PNG") || utf8_valid(reply)));
    request_release(&request);
    budget_destroy(&budget);
    buffer_release(&query);
    return 0;
}
