/* Random tables and arrays, with a few slips, mean the same whether or not they are read in bulk.
 */
#include "base/random.h"
#include "fuzz/fuzz.h"
#include "support/expect.h"

#define PICK(random, array) (array)[random_between(random, 0, (int32_t)COUNT_OF(array) - 1)]

static const struct frame {
    const char *head;
    const char *row_head;
    const char *gap;
    const char *row_tail;
    const char *row_gap;
    const char *tail;
} frames[] = {
    {"", "", ",", "", "\r\n", "\r\n"},
    {"Level 1\n", "", " ", "", "\n", ""},
    {"", "  ", "\t", "", "\n", "\n"},
    {"", "", "; ", ";", "\n", "\n"},
    {"", "", "", "", "\r\n", ""},
    {"", "\"", "\",\"", "\"", "\n", "\n"},
    {"\"Level 1\"\n", "'", "','", "'", "\n", "\n"},
    {"[", "[", " ", "]", "\n ", "]"},
    {"m = [", "['", "', '", "']", ",\n", "]\n"},
    {"{\"maze\":[", "[", ",", "]", ",", "]}"},
    {"{\"maze\": [", "[\"", "\", \"", "\"]", ", ", "], \"k\": 1}"},
    {"{\"maze\": [", "[\n  ", ",\n  ", "\n]", ",", "]}"},
    {"{\"maze\": [", "\"", "", "\"", ", ", "]}"},
};

/* A % stands for a random number of up to so many digits. */
static const char *const alphabets[][3] = {
    {"0", "1", "0"},
    {"#", ".", "."},
    {"0.0", "1.0", "0.0"},
    {"-1", "0", "0"},
    {"true", "false", "false"},
    {"█", "·", "·"},
    {"\\u2588", " ", " "},
    {"%3", "%3", "%1"},
    {"%6", "%4", "%2"},
    {"%2", "-%8", "null"},
    {"%2.0", "%5", "inf"},
    {"1", "%9", "1e2"},
};

static const char *const slips[] = {"S",  "E", ",", " ", "0",   "-", "\"", "'", "\\", "\n",  "\r",
                                    "\t", "[", "]", ";", "1.5", "#", "é",  "/", ".",  "\xe2"};

static void add_cell(struct buffer *file, struct random *random, const char *cell)
{
    for (; *cell; cell++) {
        if (*cell != '%') {
            buffer_add_char(file, *cell);
            continue;
        }
        const int32_t digits = random_between(random, 1, *++cell - '0');
        for (int32_t i = 0; i < digits; i++)
            buffer_add_char(file, (char)random_between(random, i ? '0' : '1', '9'));
    }
}

static struct buffer random_file(struct random *random)
{
    const struct frame *frame = &PICK(random, frames);
    const size_t alphabet = (size_t)random_between(random, 0, COUNT_OF(alphabets) - 1);
    const int32_t rows = random_between(random, 2, 5);
    const int32_t cols = random_between(random, 3, 150);
    struct buffer file = new_buffer();
    buffer_add_text(&file, frame->head);
    for (int32_t row = 0; row < rows; row++) {
        buffer_format(&file, "%s%s", row ? frame->row_gap : "", frame->row_head);
        for (int32_t col = 0; col < cols; col++) {
            buffer_add_text(&file, col ? frame->gap : "");
            const int32_t luck = random_between(random, 0, 4 * rows * cols);
            if (luck <= 1)
                buffer_add_text(&file, PICK(random, slips));
            if (luck != 1)
                add_cell(&file, random, PICK(random, alphabets[alphabet]));
            if (luck == 2)
                buffer_add_text(&file, PICK(random, slips));
        }
        buffer_add_text(&file, frame->row_tail);
    }
    buffer_add_text(&file, frame->tail);
    return file;
}

TEST(bulk_and_cell_by_cell_agree)
{
    enum { SEEDS = 1500 };
    int answers = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct buffer file = random_file(&(struct random){seed});
        answers += fuzz_shortcuts(buffer_slice(&file));
        buffer_release(&file);
    }
    assert_in_range(answers, SEEDS / 2, SEEDS * 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(bulk_and_cell_by_cell_agree)};
    return RUN_TESTS(tests);
}
