/* Writes a test in the layout of a sample: with the same numbers, symbols and separators. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_TEST_FILE_H
#define MAZED_JUDGE_FROM_SAMPLE_TEST_FILE_H

#include "judge/from_sample/sample.h"

struct test_file {
    int32_t rows;
    int32_t cols;
    uint8_t *cells;    /* glyphs of the sample's layout, row by row */
    struct cell start; /* these three are written if the layout has numbers for them */
    struct cell goal;
    int64_t time;
};

void test_file_write(struct context *context, const struct sample *sample,
                     const struct test_file *file, struct buffer *out);

/* Consumes a frame's text up to and with its next number. False if it has no more. */
bool frame_take_number(struct slice *frame, struct slice *before, struct slice *number);

#endif
