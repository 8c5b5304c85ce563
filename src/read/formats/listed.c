/* A maze without rows: its named numbers, and then pairs that name its walls or its floor. With no
 * pairs it is an open board. */
#include "raster/mask.h"
#include "read/source.h"
#include "read/text/layout_report.h"
#include "read/text/number_reader.h"

static bool take_named(struct number_reader *reader, struct named_numbers *numbers)
{
    const struct number_names *names = &reader->input->table->options->numbers;
    *numbers = (struct named_numbers){.at = reader->rest.data};
    for (int i = 0; i < names->count; i++) {
        numbers->of[names->of[i]].is_set = true;
        if (!number_reader_take(reader, &numbers->of[names->of[i]].value))
            return false;
    }
    return true;
}

bool is_listed(const struct source *source)
{
    const struct read_options *options = source->options;
    struct number_reader reader = {&source->normalized, .rest = source->normalized.text};
    return options->listed ||
           (number_names_need_maze(&options->numbers) && !symbols_named_by(options) &&
            take_named(&reader, &(struct named_numbers){0}) && !number_reader_seek(&reader));
}

static struct place place_of(const struct number_reader *reader)
{
    const struct slice text = reader->input->text;
    return text_place(reader->input, reader->line.size ? reader->line.data : text.data + text.size);
}

static bool refuse_count(const struct number_reader *reader, int64_t count, const char *but)
{
    const struct read_options *options = reader->input->table->options;
    return FAIL(&reader->input->context->report, CAUSE(BAD_SHAPE, .place = place_of(reader)),
                "After its %d named numbers the file should list %lld pairs, but %s. Check that "
                "`numbers=` names all that stands before the pairs, with count for how many they "
                "are.",
                options->numbers.count, (long long)count, but);
}

static bool take_pairs(struct number_reader *reader, int64_t count, struct grid *grid)
{
    const struct read_options *options = reader->input->table->options;
    const struct number_names *names = &options->numbers;
    const bool is_column_first = number_names_have_cols_first(names);
    for (int64_t i = 0; i < count; i++) {
        int64_t pair[2];
        number_reader_seek(reader);
        const struct number_reader at_pair = *reader;
        if (!number_reader_take(reader, &pair[0]) || !number_reader_take(reader, &pair[1]))
            return refuse_count(reader, count,
                                reader->line.size ? "this is no whole number" : "it ends too soon");
        const uint64_t row = (uint64_t)pair[is_column_first] - (uint64_t)names->base;
        const uint64_t col = (uint64_t)pair[!is_column_first] - (uint64_t)names->base;
        if (row >= (uint64_t)grid->rows || col >= (uint64_t)grid->cols)
            return FAIL(&reader->input->context->report,
                        CAUSE(BAD_SHAPE, .place = place_of(&at_pair)),
                        "The pair %lld %lld is outside the maze, which is %d high and %d wide. It "
                        "was read with the %s first, counted from %d. Check `base=` and the order "
                        "of rows and cols in `numbers=`.",
                        (long long)pair[0], (long long)pair[1], grid->rows, grid->cols,
                        is_column_first ? "column" : "row", names->base);
        grid_set(grid, (struct cell){(int32_t)row, (int32_t)col}, options->listed == LISTED_FLOOR);
    }
    return !number_reader_seek(reader) || refuse_count(reader, count, "it goes on");
}

static bool check_options(struct report *report, const struct read_options *options)
{
    const char *const option = symbols_named_by(options);
    if (option)
        return FAIL(report, CAUSE(BAD_OPTION, .option = option),
                    "%s is about the symbols of rows, and with listed there are none. Leave one of "
                    "them out.",
                    option);
    return options->numbers.count ||
           FAIL(report, CAUSE(MISSING_OPTION, .option = "numbers"),
                "listed needs the numbers above the pairs, as in `numbers=rows,cols,count`.");
}

/* Numbers that end within a later line may have run into the pairs, and the last pairs be ends. */
static bool take_head(struct number_reader *reader, struct named_numbers *numbers, int64_t *count)
{
    const struct normalized_text *input = reader->input;
    struct report *report = &input->context->report;
    number_reader_seek(reader);
    const int64_t first_line = reader->lines;
    if (!take_named(reader, numbers) ||
        (reader->lines > first_line && !number_reader_is_at_line_end(reader)))
        return FAIL(report, CAUSE(BAD_SHAPE, .place = place_of(reader), .option = "numbers"),
                    "The lines above the pairs do not hold just the %d numbers that are named. In "
                    "`numbers=` give one name for each, in order. All come before the pairs.",
                    input->table->options->numbers.count);

    *count = numbers->of[NUMBER_COUNT].value;
    if (*count && input->table->options->may_have_lost_breaks && !slice_has(input->text, '\n'))
        return layout_check(input, &(struct layout){.flaw = FLAW_LOST_BREAKS});
    return (*count >= 0 && (uint64_t)*count <= input->text.size / 2) ||
           refuse_count(reader, *count, "it does not hold so many");
}

bool read_listed(struct source *source, struct parsed_input *parsed)
{
    struct context *context = source->context;
    const struct read_options *options = source->options;
    struct number_reader reader = {&source->normalized, .rest = source->normalized.text};
    struct layout layout = {0};
    int64_t count = 0;
    if (!check_options(&context->report, options) || !take_head(&reader, &layout.named, &count))
        return false;

    layout.header = named_numbers_size(&layout.named, options);
    const int64_t *size = layout.header.numbers;
    if (MIN(size[0], size[1]) == ANY_SIZE)
        return FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "n"),
                    "The file has no rows, and its numbers do not give the size. Give the side of "
                    "the board as `n=`.");
    if (!check_maze_size(context, (size_t)size[0], (size_t)size[1]) ||
        !(parsed->maze = maze_create(&context->arena, (int32_t)size[0], (int32_t)size[1])))
        return false;
    if (options->listed != LISTED_FLOOR)
        mask_invert(context, &parsed->maze->grid);
    parsed->cannot_be_marked = true;
    parsed->is_open_board = !options->listed;
    return take_pairs(&reader, count, &parsed->maze->grid) &&
           layout_state(&source->normalized, &layout, parsed);
}
