/* Reads and writes a test in the layout that its form describes. Nothing is guessed. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_TEST_FILE_H
#define MAZED_JUDGE_FROM_SAMPLE_TEST_FILE_H

#include "base/buffer.h"
#include "judge/from_sample/test_case.h"

struct test_reader {
    struct context *context;
    const struct test_form *form;
    struct slice rest;
    int64_t stated; /* the count of cases, or -1 */
    int64_t count;  /* of those that have been read */
    int64_t line;
    const char *fault;
    bool has_ended;
    struct frames seen; /* the first of each; a gap that has not been seen is -1 */
};

/* It takes any blanks between numbers and cells. To hold a test to the byte, write it again. */
struct test_reader test_reader_begin(struct context *context, const struct test_form *form,
                                     struct slice text);

/* The case is complete, and in scratch memory. False at the end, at a fault, and if memory or time
 * runs out. */
bool test_reader_next(struct test_reader *reader, struct test_case *test);

/* A test is its opening, each case in turn, and its ending. */
void test_write_opening(const struct test_form *form, int64_t case_count, struct buffer *out);
void test_write_case(struct context *context, const struct test_form *form,
                     const struct test_case *test, bool is_first, struct buffer *out);
void test_write_ending(const struct test_form *form, struct buffer *out);

/* Writes the lines of a frame with a word in place of each number. */
void frame_write(struct slice frame, const char *const *words, const char *line_end,
                 struct buffer *out);

#endif
