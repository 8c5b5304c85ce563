#include "support/round_trip.h"

#include "api/problem_input.h"
#include "api/request_body.h"
#include "support/expect.h"
#include "support/shapes.h"

struct grid random_grid(struct context *context, uint64_t seed)
{
    struct random random = {seed};
    const int32_t rows = random_between(&random, 10, MAX_SIDE);
    struct canvas canvas =
        canvas_new(context, &random, rows, random_between(&random, 10, MAX_SIDE));
    canvas_sprinkle(&canvas, 200, false);
    grid_set(&canvas.grid, (struct cell){0, 0}, true);
    grid_set(&canvas.grid, (struct cell){0, 1}, false);
    return canvas.grid;
}

const struct maze *read_back(struct context *context, struct buffer *file)
{
    struct input input = {.options.scope = FOR_SOLVE};
    struct parsed_input parsed = {0};
    EXPECT(input_add_body(context, (struct slice){0}, buffer_slice(file), &input) &&
               input_read(context, &input, DOCUMENT_FOR_WALK, &parsed),
           "%s\n%s", context->report.error.detail, buffer_string(file));
    buffer_release(file);
    report_clear(&context->report);
    return parsed.maze;
}

void expect_same(const struct grid *read, const struct grid *written, uint64_t seed)
{
    EXPECT(read->rows == written->rows && read->cols == written->cols &&
               memcmp(read->bits, written->bits, grid_bytes(written) + GRID_SLACK) == 0,
           "seed %d", (int)seed);
}
