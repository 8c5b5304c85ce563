/* The label of each line of a file, as a table. */
#include "read/text/line_labels.h"
#include "read/cells/symbol_lists.h"
#include "support/expect.h"
#include "support/fixture.h"

static const char letters[] = {
    [LINE_TITLE] = 'T',        [LINE_NUMBERS] = 'N',        [LINE_ROW] = 'R',
    [LINE_ROW_OR_TITLE] = 't', [LINE_ROW_OR_NUMBERS] = 'r', [LINE_SHORT_ROW_OR_NUMBERS] = 'n',
};

static const struct {
    const char *text;
    const char *labels;
    const char *wall;
} files[] = {
    {"2 3\nS.#\n#.E", "NRR", NULL},
    {"Input\n\n```\nn=2 k=1\n++\n*+\n```", "T__NRR_", NULL},
    {"S...\n...E\n7", "RRN", NULL},
    {"S...\n...E\nOutput", "RRT", NULL},
    {",,,\n#,.,.\n.,.,#", "_RR", NULL},

    /* A typo does not make a row a title, and neither does a missing cell. */
    {"..o..\n.....", "RR", NULL},
    {"...?\n.....", "RR", NULL},
    {"NaN,1,0,0\n0,1,0,1", "RR", NULL},
    {"*+*+\n#.#.#\n#...#", "TRR", NULL},
    {"*+*+*\n#.#.#\n#...#", "RRR", NULL},

    /* Letters of a word are no markers, even in a line that is as wide as a row. */
    {"Sample 1\n00000000\n11111110", "TRR", "1"},
    {"Level\n.....\n..#..", "tRR", NULL},
    {"-----\n.....\n..#..", "tRR", NULL},

    /* In a maze of digits, a header differs from a row in its width, its gaps or its digits. */
    {"2 3\n010\n000", "NRR", NULL},
    {"10\n0100\n0000\n0010", "nRRR", NULL},
    {"1 100\n0100\n0000", "nRR", NULL},
    {"0100\n0000\n110", "RRn", NULL},
    {"0100\n0000\n010", "RRR", NULL},
    {"0 2 1 3\n0 0 0 0", "RR", "1"},
    {"11\n1111\n1  1\n1111", "rrrr", NULL},
};

TEST(each_line_gets_its_label)
{
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct context *context = fresh_context();
        struct symbol_table table;
        struct normalized_text input;
        MUST(symbol_table_init(
            context, &(struct read_options){.lists[LIST_WALL] = slice_of(files[i].wall)}, &table));
        MUST(normalize_text(context, &table, slice_of(files[i].text), &input));
        struct row_likeness likeness;
        MUST(row_likeness_find(&input, input.text, &likeness));

        char labels[16] = {0};
        char *to = labels;
        for (struct slice rest = input.text; rest.size;) {
            const struct slice line = text_trim(&input, text_take_line(&input, &rest));
            *to++ = (char)(line.size ? letters[label_line(&likeness, line)] : '_');
        }
        EXPECT(strcmp(labels, files[i].labels) == 0, "%s, not %s:\n%s", labels, files[i].labels,
               files[i].text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_line_gets_its_label)};
    return RUN_TESTS(tests);
}
