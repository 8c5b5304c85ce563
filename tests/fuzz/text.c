/* Any bytes as a file. The fast path for clean files must agree with the full reader. */
#include "fuzz/fuzz.h"
#include "read/formats/grid_text.h"
#include "support/expect.h"

static void check_agreement(const struct read_options *options, struct slice text)
{
    struct context *context = fresh_context();
    struct parsed_input fast;
    struct parsed_input full;
    text_read(context, options, text, &fast);
    const struct report report = context->report;
    report_clear(&context->report);
    const bool read = text_read_in_full(context, options, text, &full);
    MUST(report.error.code == context->report.error.code);
    if (!read)
        return;
    MUST(report.warning_count == context->report.warning_count && fast.is_plane == full.is_plane);
    MUST(fast.k.value == full.k.value && fast.time.value == full.time.value);
    MUST(fast.grid.rows == full.grid.rows && fast.grid.cols == full.grid.cols);
    MUST(full.is_plane || memcmp(fast.grid.bits, full.grid.bits, grid_bytes(&full.grid)) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct slice text = {(const char *)data, size};
    check_agreement(&(struct read_options){.for_solve = true}, text);
    check_agreement(&(struct read_options){.may_be_plane = true}, text);
    check_agreement(&(struct read_options){.for_solve = true, .floor = slice_of(". ")}, text);
    fuzz_request(
        (struct question){&solve_operation, "", "application/x-www-form-urlencoded", text});
    fuzz_request((struct question){&solve_operation, "strict=true", NULL, text});
    fuzz_request((struct question){&diffuse_operation, "format=ascii", NULL, text});
    return 0;
}
