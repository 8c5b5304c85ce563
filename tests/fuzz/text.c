/* Any bytes as a file. The fast path for clean files must agree with the full reader. */
#include "fuzz/fuzz.h"
#include "read/formats/grid_text.h"
#include "support/expect.h"

static void check_agreement(const struct hints *hints, struct slice text)
{
    struct work *work = fresh_work();
    struct reading fast;
    struct reading full;
    text_read(work, hints, text, &fast);
    const struct report report = work->report;
    report_clear(&work->report);
    const bool read = text_read_in_full(work, hints, text, &full);
    MUST(report.error.code == work->report.error.code);
    if (!read)
        return;
    MUST(report.warning_count == work->report.warning_count && fast.is_plane == full.is_plane);
    MUST(fast.k.value == full.k.value && fast.time.value == full.time.value);
    MUST(fast.grid.rows == full.grid.rows && fast.grid.cols == full.grid.cols);
    MUST(full.is_plane || memcmp(fast.grid.bits, full.grid.bits, grid_bytes(&full.grid)) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct slice text = {(const char *)data, size};
    check_agreement(&(struct hints){.for_solve = true}, text);
    check_agreement(&(struct hints){.may_be_plane = true}, text);
    check_agreement(&(struct hints){.for_solve = true, .floor = slice_of(". ")}, text);
    fuzz_call((struct question){&solve_operation, "", "application/x-www-form-urlencoded", text});
    fuzz_call((struct question){&solve_operation, "strict=true", NULL, text});
    fuzz_call((struct question){&diffuse_operation, "format=ascii", NULL, text});
    return 0;
}
