/* What a request costs follows its input. Each of these runs in a small budget. */
#include "base/number.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/shapes.h"

/* `said` is in the reply, or in the error's detail. Returns the effort that was counted. */
static int64_t expect_within(size_t memory, const char *query, struct slice body,
                             enum error_code code, const char *said)
{
    struct budget budget;
    struct request request;
    budget_init(&budget, memory);
    ask(&request, &budget, &(struct question){&solve_operation, query, NULL, body});
    const struct error *error = &request.context.report.error;
    const char *const text = error->code ? error->detail : buffer_string(&request.reply);
    EXPECT(error->code == code && strstr(text, said), "%s: %.300s", query, text);
    request_release(&request);
    budget_destroy(&budget);
    return request.context.effort;
}

TEST(a_long_strip_of_pixels)
{
    enum { LONG = 65535, SHORT = 3, EFFORT_PER_PIXEL = 1000 };
    for (int is_upright = 0; is_upright < 2; is_upright++) {
        struct buffer file = new_buffer();
        buffer_format(&file, "P1 %d %d\n", is_upright ? SHORT : LONG, is_upright ? LONG : SHORT);
        for (int i = 0; i < LONG * SHORT; i++) {
            const int along = is_upright ? i / SHORT : i % LONG;
            buffer_add_char(&file, along == 0 || along == LONG - 1 ? '1' : '0');
        }
        const int64_t effort = expect_within(4 * MIB, "start=1,1&goal=2,2", buffer_slice(&file),
                                             ERROR_NONE, "\"time\":2,");
        MUST(effort < (int64_t)EFFORT_PER_PIXEL * LONG * SHORT);
        buffer_release(&file);
    }
}

TEST(a_long_wait_in_letters)
{
    const struct slice maze = slice_of("S.E\n");
    expect_within(MIB, "sizes=3,1&k=440000000&print={letters}", maze, ERROR_TOO_LARGE,
                  "more than 1048672 bytes");
    expect_within(8 * MIB, "sizes=3,1&k=1048670&print={letters}", maze, ERROR_NONE, "WRR");
    expect_within(8 * MIB, "sizes=3,1&k=1048670&print={letters}.", maze, ERROR_TOO_LARGE,
                  "by this template");
}

TEST(a_route_under_many_breaks)
{
    struct canvas canvas = canvas_new(fresh_context(), &(struct random){1}, 801, 801);
    canvas_labyrinth(&canvas, 1);
    struct buffer file = new_buffer();
    add_rows(&file, &canvas.grid, "\n");
    expect_within(40 * MIB, "breaks=50&start=2,2&goal=798,798&path=moves", buffer_slice(&file),
                  ERROR_NONE, "\"reachable\":true");
    expect_within(16 * MIB, "breaks=50&start=2,2&goal=798,798&path=moves", buffer_slice(&file),
                  ERROR_TOO_LARGE, "path=none");
    expect_within(16 * MIB, "breaks=50&start=2,2&goal=798,798&path=none", buffer_slice(&file),
                  ERROR_NONE, "\"reachable\":true");
    buffer_release(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_strip_of_pixels),
        cmocka_unit_test(a_long_wait_in_letters),
        cmocka_unit_test(a_route_under_many_breaks),
    };
    return RUN_TESTS(tests);
}
