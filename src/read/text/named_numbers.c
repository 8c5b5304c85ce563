#include "read/text/named_numbers.h"

#include "read/text/record.h"

enum { MAX_TITLE_LINES = 16, SIZE_BELOW = 2, CONTRADICTION = 4 };

/* The lines of numbers at one end of the text, from the outside in. Entry i is about the first i.
 */
struct margin {
    int lines;
    int count[MAX_NAMED_NUMBERS + 1];
    int titles[MAX_NAMED_NUMBERS + 1]; /* the lines that were skipped on the way */
    struct slice line[MAX_NAMED_NUMBERS + 1];
};

/* One way to share the numbers between the two ends. */
struct split {
    const struct margin *top;
    int above;
    const struct margin *bottom;
    int below;
};

/* False if the line is not one of numbers, or has more than there are names left. */
static bool margin_add(struct margin *margin, struct slice line, int wanted)
{
    int64_t values[MAX_NAMED_NUMBERS];
    const int before = margin->count[margin->lines];
    const int count = numbers_of_line(line, values, wanted - before);
    if (count) {
        margin->line[++margin->lines] = line;
        margin->count[margin->lines] = before + count;
    }
    return count > 0;
}

static bool may_be_title(const struct normalized_text *input, struct slice line)
{
    for (size_t i = 0; context_scans(input->context, i, line.size); i++) {
        const uint8_t code = (uint8_t)line.data[i];
        if (is_letter((char)code) ? !input->table->roles[code]
                                  : code > CODE_BLOCK && !input->table->listed[code])
            return true;
    }
    return line.data[0] == '[' || slice_starts(line, "==") || slice_starts(line, "--");
}

static const char *find_top(const struct normalized_text *input, int wanted, struct margin *top)
{
    const char *first_title = NULL;
    int titles = 0;
    for (struct slice rest = input->text; rest.size && titles <= MAX_TITLE_LINES;) {
        const struct slice line = text_trim(input, text_take_line(input, &rest));
        if (margin_add(top, line, wanted))
            top->titles[top->lines] = titles;
        else if (line.size && !may_be_title(input, line))
            break;
        else if (line.size && titles++ == 0)
            first_title = line.data;
    }
    return first_title;
}

static struct named_numbers read_split(const struct normalized_text *input, struct split split)
{
    const struct number_names *names = &input->table->options->numbers;
    struct named_numbers numbers = {.data = input->text};
    int64_t values[MAX_NAMED_NUMBERS] = {0};
    int count = 0;
    for (int i = 1; i <= split.above + split.below; i++) {
        const struct slice line = i <= split.above
                                      ? split.top->line[i]
                                      : split.bottom->line[split.above + split.below + 1 - i];
        count += numbers_of_line(line, values + count, names->count - count);
        numbers.at = numbers.at ? numbers.at : line.data;
    }
    for (int i = 0; i < names->count; i++)
        numbers.of[names->of[i]] = (struct optional_int){true, values[i]};

    if (split.below)
        numbers.data.size = (size_t)(split.bottom->line[split.below].data - numbers.data.data);
    if (split.above) {
        numbers.data = slice_skip(numbers.data,
                                  (size_t)(split.top->line[split.above].data - numbers.data.data));
        slice_cut(&numbers.data, '\n');
    }
    return numbers;
}

/* The cells of a line of digits or of fields. */
static int64_t width_of(const struct normalized_text *input, const struct size_header *header,
                        struct slice line)
{
    const size_t fields = record_of(input, line).fields;
    return (int64_t)(fields > 1 || header->numbers[1] == 1 ? fields : text_trim(input, line).size);
}

static bool is_in_cell_symbols(const struct normalized_text *input, struct slice line)
{
    for (size_t i = 0; context_scans(input->context, i, line.size); i++)
        if (!input->table->listed[(uint8_t)line.data[i]] && !strchr("01 \t,;", line.data[i]))
            return false;
    return true;
}

static bool is_size(enum number_name name)
{
    return name < NUMBER_K || name == NUMBER_COUNT;
}

static bool differs(struct optional_int stated, int64_t value)
{
    return stated.is_set && stated.value != value;
}

/* How much speaks against a split: what it contradicts, and lines in it that look like rows. */
static int count_doubts(const struct normalized_text *input, struct split split,
                        const struct named_numbers *numbers, int64_t rows)
{
    const struct number_names *names = &input->table->options->numbers;
    const struct optional_int *of = numbers->of;
    struct slice data = numbers->data;
    const struct size_header header = named_numbers_header(numbers);
    const int64_t cols = width_of(input, &header, text_take_last_line(input, &data));
    int contradictions = !header_fits(&header, rows, header.numbers[1]) +
                         !header_fits(&header, header.numbers[0], cols) +
                         differs(of[NUMBER_COUNT], rows);
    for (int name = NUMBER_START_ROW; name <= NUMBER_GOAL_COL; name++)
        contradictions +=
            of[name].is_set && (uint64_t)of[name].value - (uint64_t)names->base >=
                                   (uint64_t)((name - NUMBER_START_ROW) % 2 ? cols : rows);

    int doubts = CONTRADICTION * contradictions;
    for (int i = split.top->count[split.above]; i < names->count; i++)
        doubts += is_size(names->of[i]) ? SIZE_BELOW : 0;
    for (int i = 1; i <= split.above + split.below; i++) {
        if (i <= split.above && is_size(names->of[split.top->count[i - 1]]))
            continue;
        const struct slice line =
            i <= split.above ? split.top->line[i] : split.bottom->line[i - split.above];
        if (width_of(input, &header, line) == cols)
            doubts += 1 + is_in_cell_symbols(input, line);
    }
    return doubts;
}

/* A file that has lost its line breaks has all its numbers first. */
static bool take_prefix(const struct number_names *names, struct named_numbers *numbers)
{
    numbers->at = names->count ? numbers->data.data : NULL;
    for (int i = 0; i < names->count; i++) {
        numbers->data = slice_skip_any(numbers->data, " \t,;");
        numbers->of[names->of[i]].is_set = true;
        if (!slice_take_digits(&numbers->data, &numbers->of[names->of[i]].value))
            return false;
    }
    return true;
}

bool named_numbers_find(const struct normalized_text *input, struct named_numbers *numbers)
{
    const struct number_names *names = &input->table->options->numbers;
    *numbers = (struct named_numbers){.data = input->text};
    if (names->count == 0 || !slice_has(slice_trim(input->text), '\n'))
        return take_prefix(names, numbers);

    struct margin top = {0};
    struct margin bottom = {0};
    const char *const first_title = find_top(input, names->count, &top);
    struct slice rest = input->text;
    while (margin_add(&bottom, text_take_last_line(input, &rest), names->count))
        continue;

    const int64_t lines = text_count_filled_lines(input, input->text);
    int fewest = INT32_MAX;
    for (struct split split = {&top, top.lines, &bottom, 0}; split.above >= 0; split.above--) {
        while (split.below < bottom.lines &&
               top.count[split.above] + bottom.count[split.below] < names->count)
            split.below++;
        const int64_t rows = lines - split.above - top.titles[split.above] - split.below;
        if (top.count[split.above] + bottom.count[split.below] != names->count || rows < 0)
            continue;
        const struct named_numbers trial = read_split(input, split);
        const int doubts = rows ? count_doubts(input, split, &trial, rows) : INT32_MAX - 1;
        numbers->could_lie_elsewhere |= doubts == fewest;
        if (doubts < fewest)
            *numbers = trial;
        fewest = MIN(fewest, doubts);
    }
    numbers->first_title = first_title && first_title < numbers->data.data ? first_title : NULL;
    return fewest < INT32_MAX;
}

struct size_header named_numbers_header(const struct named_numbers *numbers)
{
    struct size_header header = {
        .at = numbers->at, .count = 2, .is_rows_cols = true, .is_named = true};
    for (int i = 0; i < 2; i++) {
        const struct optional_int size =
            numbers->of[numbers->of[NUMBER_N].is_set ? NUMBER_N : NUMBER_ROWS + i];
        header.numbers[i] = size.is_set ? MAX(size.value, 0) : ANY_SIZE;
    }
    const struct optional_int layers = numbers->of[NUMBER_LAYERS];
    if (layers.is_set && header.numbers[0] != ANY_SIZE)
        header.numbers[0] =
            MIN(header.numbers[0], MAX_CELLS + 1) * MIN(MAX(layers.value, 0), MAX_CELLS + 1);
    return header;
}

struct size_header named_numbers_size(const struct named_numbers *numbers,
                                      const struct read_options *options)
{
    struct named_numbers all = *numbers;
    for (int name = NUMBER_ROWS; name <= NUMBER_COLS; name++)
        all.of[name] = all.of[name].is_set ? all.of[name] : options->side;

    /* Stated rows are those of all layers, unless the layers are stated too. */
    if (!(options->numbers.set & (1U << NUMBER_N | 1U << NUMBER_ROWS | 1U << NUMBER_LAYERS)))
        all.of[NUMBER_LAYERS] = options->layers;
    return named_numbers_header(&all);
}
