/* Any bytes as a file. The fast path for clean files must agree with the full reader. */
#include "fuzz/fuzz.h"
#include "read/source.h"
#include "support/expect.h"

static bool same_place(struct place a, struct place b)
{
    return a.line == b.line && a.column == b.column;
}

static bool same_number(struct optional_int a, struct optional_int b)
{
    return a.is_set == b.is_set && (!a.is_set || a.value == b.value);
}

static void compare_markers(const struct markers *fast, const struct markers *full)
{
    MUST(fast->cells.count == full->cells.count &&
         same_place(fast->second.place, full->second.place));
    for (size_t i = 0; i < full->cells.count; i++)
        MUST(cell_equal(fast->cells.items[i], full->cells.items[i]));
}

static void compare(const struct parsed_input *fast, const struct parsed_input *full)
{
    MUST(same_number(fast->stated.k, full->stated.k) &&
         same_number(fast->stated.time, full->stated.time) &&
         same_number(fast->stated.second, full->stated.second) &&
         same_number(fast->stated.third, full->stated.third));
    MUST(fast->points.count == full->points.count && !fast->maze == !full->maze);
    compare_markers(&fast->starts, &full->starts);
    compare_markers(&fast->goals, &full->goals);
    if (!fast->maze || !full->maze)
        return;
    const struct grid *grid = &full->maze->grid;
    MUST(fast->maze->grid.rows == grid->rows && fast->maze->grid.cols == grid->cols);
    MUST(memcmp(fast->maze->grid.bits, grid->bits, grid_bytes(grid)) == 0);
}

/* The options must list no wall or floor, since that turns the fast path off. */
static void check_agreement(const struct read_options *options, struct slice text)
{
    struct context *context = fresh_context();
    const struct document document = {.text = text};
    struct parsed_input fast;
    struct parsed_input full;
    const bool read = read_document(context, options, document, &fast);
    const struct report report = context->report;
    report_clear(&context->report);
    MUST(read == read_document_without(read_clean_grid, context, options, document, &full));
    MUST(report.error.code == context->report.error.code);
    if (read) {
        MUST(report.warning_count == context->report.warning_count);
        compare(&fast, &full);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct slice text = {(const char *)data, size};
    check_agreement(&(struct read_options){0}, text);
    check_agreement(&(struct read_options){.accepts_points = true}, text);
    check_agreement(&(struct read_options){.lists[LIST_MARKER] = slice_of("H")}, text);
    check_agreement(&(struct read_options){.weighted = true}, text);
    fuzz_request(
        (struct question){&solve_operation, "", "application/x-www-form-urlencoded", text});
    fuzz_request((struct question){&solve_operation, "floor=.%20", NULL, text});
    fuzz_request((struct question){&solve_operation,
                                   "wall=-1,10&numbers=cols,rows,goal_row,goal_col", NULL, text});
    fuzz_request((struct question){&solve_operation, "strict=true", NULL, text});
    fuzz_request((struct question){&diffuse_operation, "format=ascii", NULL, text});
    return 0;
}
