/* Any bytes as a judge's file: with cases, pairs or sides. What solves it, a check accepts. */
#include "base/number.h"
#include "fuzz/fuzz.h"
#include "support/expect.h"

static const struct {
    bool is_ink;
    const char *options;
} layouts[] = {
    {false,
     "cases=count&numbers=rows,cols&print={case}:{time}%5Cn{row},{col}&print_else={case}:no"},
    {false, "cases=all&numbers=layers,rows,cols&wall=%23"},
    {false, "cases=all&numbers=n,start_row,start_col,goal_row,goal_col&steps=knight"},
    {false, "cases=all&n=2&escape&start_is_exit&print={letters}"},
    {false, "numbers=rows,cols,count&listed=wall&base=1"},
    {false, "sides=NESW"},
    {true, "cases=count&numbers=cols,rows,count&listed=floor&regions&print={regions}%5Cn{area}"},
    {true, "cases=all&numbers=rows,cols&sides=WNES&regions"},
};

/* A few bytes can ask for many large boards. */
#define LIMITS "&format=text&deadline_ms=200"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct slice file = {(const char *)data, size};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        const bool is_ink = layouts[i].is_ink;
        struct budget budget;
        struct request request;
        struct buffer query = new_buffer();
        budget_init(&budget, 16 * MIB);
        buffer_format(&query, "%s&task=%s" LIMITS, layouts[i].options,
                      is_ink ? "diffuse" : "solve");
        ask(&request, &budget,
            &(struct question){is_ink ? &diffuse_operation : &solve_operation,
                               buffer_string(&query), NULL, file});
        const enum error_code error = request.context.report.error.code;
        MUST(error != ERROR_INTERNAL);
        buffer_add_text(&query, "&output=");
        add_percent_encoded(&query, buffer_slice(&request.reply));
        request_release(&request);

        ask(&request, &budget,
            &(struct question){&check_operation, buffer_string(&query), NULL, file});
        const enum error_code checked = request.context.report.error.code;
        if (error_kinds[error].status < 500 && error != ERROR_TOO_LARGE &&
            error_kinds[checked].status < 500 && checked != ERROR_TOO_LARGE)
            EXPECT(checked == error &&
                       (error || slice_starts(buffer_slice(&request.reply), "accepted")),
                   "%s: %s", buffer_string(&query), request.context.report.error.detail);
        request_release(&request);
        budget_destroy(&budget);
        buffer_release(&query);
    }
    return 0;
}
