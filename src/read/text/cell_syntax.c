#include "read/text/cell_syntax.h"

#include "base/chunk.h"
#include "read/text/record.h"

/* How the neighbouring cells of all rows meet. */
struct gap_stats {
    size_t lines;
    size_t rows;
    size_t joins;          /* they touch */
    size_t count;          /* separators lie between them */
    size_t hard_gaps;      /* not only spaces do */
    const char *mixed_row; /* the first with commas beside semicolons or tabs */
    bool has_even_gap;     /* so the cells are not simply spaced out */
    bool has_delimiter;    /* anywhere, even at the end of a row */
    bool alternates;
    bool double_spaced;
};

/* A sum of two masks that goes on from chunk to chunk. Adding the start of a gap to the gap moves
 * that bit to the cell after it. */
static uint64_t add_on(uint64_t one, uint64_t other, bool *carry)
{
    uint64_t sum = 0;
    const bool overflows = __builtin_add_overflow(one, other, &sum);
    *carry = overflows | __builtin_add_overflow(sum, *carry, &sum);
    return sum;
}

static size_t count_rare_bits(uint64_t bits)
{
    return bits ? (size_t)count_bits(bits) : 0;
}

/* `delimiters` are those that the row has. */
static void count_row_gaps(const struct normalized_text *input, struct slice row,
                           const char *delimiters, struct gap_stats *gaps)
{
    const uint64_t even = 0x5555555555555555;
    uint64_t last_separators = 0;
    uint64_t last_solid = 0;
    bool carries[2] = {false};
    for (; row.size && context_spend(input->context, CHUNK_SIZE / 2);
         row = slice_skip(row, CHUNK_SIZE)) {
        const struct chunk chunk = chunk_of(row);
        const uint64_t spaces = chunk_is(chunk, ' ');
        uint64_t hard = 0;
        for (const char *c = delimiters; *c; c++)
            hard |= chunk_is(chunk, *c);
        const uint64_t separators = hard | (input->table->listed[' '] ? 0 : spaces);
        const uint64_t solid = ~separators & ~spaces & chunk_head(row.size);
        const uint64_t after_separator = separators << 1 | last_separators >> 63;
        const uint64_t ends = after_separator & ~separators;
        const uint64_t from_even =
            add_on(separators, separators & ~after_separator & even, &carries[0]);
        gaps->count += count_rare_bits(ends);
        gaps->hard_gaps += count_rare_bits(ends & add_on(separators, hard, &carries[1]));
        gaps->has_even_gap |= (ends & ~(from_even ^ even)) != 0;
        gaps->joins += count_rare_bits(solid & (solid << 1 | last_solid >> 63));
        last_separators = separators;
        last_solid = solid;
    }
}

static void note_row(const struct normalized_text *input, struct slice row, bool is_table,
                     struct gap_stats *gaps)
{
    const bool has[] = {slice_has(row, ','), slice_has(row, ';'), slice_has(row, '\t')};
    if (!gaps->mixed_row && has[0] &&
        (has[1] || (has[2] && slice_find(row, slice_of(",\t")) == NOWHERE)))
        gaps->mixed_row = row.data;
    char delimiters[COUNT_OF(has) + 1] = {0};
    for (size_t i = 0, count = 0; i < COUNT_OF(has); i++)
        if (has[i] && is_separator(input->table, ",;\t"[i]))
            delimiters[count++] = ",;\t"[i];

    /* Of a table it matters only whether it has gaps of each kind. */
    if (is_table && (*delimiters ? gaps->hard_gaps : gaps->count))
        return;
    if (row.size && !*delimiters && !slice_has(row, ' '))
        gaps->joins += row.size - 1;
    else
        count_row_gaps(input, row, delimiters, gaps);
}

static bool count_gaps(const struct normalized_text *input, struct slice rows, bool is_table,
                       struct gap_stats *gaps)
{
    *gaps = (struct gap_stats){.alternates = true, .double_spaced = true};
    for (size_t before = 0; rows.size; gaps->lines++) {
        const struct slice line = text_take_line(input, &rows);
        const struct slice row = text_trim(input, line);
        gaps->rows += row.size > 0;
        gaps->double_spaced &= gaps->lines % 2 == 0 || line.size == 0;
        gaps->alternates &= gaps->lines % 2 == 0 || (!row.size && line.size < before);
        before = line.size;
        gaps->has_delimiter |= slice_trim(line).size > row.size;
        note_row(input, row, is_table, gaps);
    }
    return !input->context->is_late;
}

bool has_visible_floor(const struct normalized_text *input, struct slice text)
{
    const struct symbol_table *table = input->table;
    if ((table->settled && table->others != ROLE_FLOOR) ||
        (table->costs['1'] && !table->listed['1']))
        return true;
    bool is_floor[CODE_COUNT];
    for (int code = 0; code < CODE_COUNT; code++) {
        is_floor[code] = code != '\n' && code != '\r' && !table->roles[code] &&
                         !is_separator(table, (char)code) &&
                         (table->settled || usual_role((uint8_t)code) == ROLE_FLOOR);
        if (is_floor[code] && !table->settled && context_spend(input->context, text.size / 32) &&
            slice_has(text, (char)code))
            return true;
    }
    for (size_t i = 0; table->settled && context_scans(input->context, i, text.size); i++)
        if (is_floor[(uint8_t)text.data[i]])
            return true;
    return false;
}

size_t count_joined_cells(const struct normalized_text *input, struct slice line)
{
    if ((!slice_has(line, ' ') && !is_delimited(input, line)) || !has_visible_floor(input, line))
        return line.size;
    size_t count = 0;
    for (size_t i = 0; context_scans(input->context, i, line.size); i++)
        count += !is_separator(input->table, line.data[i]);
    return count;
}

/* Whether one space follows each symbol, and some are those of a rule, which may be all the floor.
 */
static bool are_spaced_features(const struct normalized_text *input, struct slice rows,
                                const struct gap_stats *gaps)
{
    const struct symbol_table *table = input->table;
    if (!table->options->feature_list_count || table->listed[' '] || gaps->joins || gaps->hard_gaps)
        return false;
    bool has_feature = false;
    for (size_t i = 0; context_scans(input->context, i, rows.size); i++) {
        if (rows.data[i] == ' ' && i && rows.data[i - 1] == ' ')
            return false;
        has_feature |= list_is_ordered(table->options, table->features[(uint8_t)rows.data[i]]);
    }
    return has_feature;
}

/* A stated width would not fit the other reading, and so leaves no doubt. */
static void settle_spaced_features(const struct layout *layout, const struct gap_stats *gaps,
                                   struct cell_syntax *syntax)
{
    struct report *report = &syntax->input->context->report;
    if (!syntax->space_is_cell || !are_spaced_features(syntax->input, layout->rows, gaps))
        return;
    syntax->space_is_cell = false;
    if (layout->header.at && layout->header.numbers[1] != ANY_SIZE)
        return;
    report_warning(report, WARNING_ASSUMED,
                   "The spaces were read as separators, since the symbols of a rule may be all the "
                   "floor. `floor=.` confirms this, and `floor= ` makes them cells.");
    report_reading(report, GUESS(OFFER), "`floor= `");
}

bool cell_syntax_find(const struct normalized_text *input, const struct layout *layout,
                      struct cell_syntax *syntax)
{
    const struct symbol_table *table = input->table;
    struct report *report = &input->context->report;
    struct gap_stats gaps;
    const bool is_table = layout->kind == ROWS_OF_FIELDS;
    if (!count_gaps(input, layout->rows, is_table, &gaps))
        return false;
    if (is_table && gaps.mixed_row)
        return FAIL(report, CAUSE(BAD_SYMBOL, .place = text_place(input, gaps.mixed_row)),
                    "A row has commas beside another separator. If they are decimal commas, scale "
                    "all cells to whole numbers. Else use one separator.");
    *syntax = (struct cell_syntax){.input = input,
                                   .padding = is_table ? '\t' : ' ',
                                   .has_labels = layout->has_row_labels,
                                   .has_blank_lines = gaps.rows < gaps.lines};
    syntax->space_is_cell = table->listed[' '] || ((!is_table || gaps.hard_gaps) &&
                                                   !has_visible_floor(input, layout->rows));
    settle_spaced_features(layout, &gaps, syntax);

    /* The majority decides, so that one stray comma is reported as what it is. */
    const bool is_sparse = syntax->space_is_cell && !gaps.joins && !gaps.count;
    syntax->delimited =
        gaps.hard_gaps > (is_table ? 0 : gaps.joins) || (is_sparse && gaps.has_delimiter);
    syntax->keeps_spaces =
        table->listed[' '] || (syntax->space_is_cell && layout->kind == ROWS_OF_ARRAY);
    syntax->split =
        is_table || syntax->delimited || (!syntax->space_is_cell && gaps.count > gaps.joins);
    syntax->alternates = gaps.alternates && !syntax->delimited;
    const int64_t stated = header_rows(&layout->header);
    const bool counts_blanks = syntax->space_is_cell && stated > (int64_t)(gaps.lines + 1) / 2;
    syntax->double_spaced = gaps.double_spaced && layout->kind != ROWS_OF_ARRAY && !counts_blanks;

    if (syntax->split || !gaps.count || syntax->keeps_spaces)
        return true;
    if (syntax->space_is_cell && !gaps.joins && !gaps.has_even_gap && gaps.rows > 1)
        report_warning(report, WARNING_ASSUMED,
                       "The spaces were read as floor, not as separators, since the maze has no "
                       "other floor. `floor= ` confirms this.");
    else if (!syntax->space_is_cell && table->others)
        report_warning(report, WARNING_ASSUMED,
                       "Spaces or separators within rows were read as cells. Listing them in "
                       "`wall=` or `floor=` confirms this.");
    return true;
}

struct field_reader cell_syntax_fields(const struct cell_syntax *syntax, const struct row *row)
{
    struct field_reader reader = {syntax->input, row->text, syntax->padding, false};
    if (syntax->has_labels)
        take_field(&reader, &(struct slice){0});
    return reader;
}

struct row cell_syntax_row(const struct cell_syntax *syntax, struct slice line)
{
    if (syntax->keeps_spaces && !syntax->split)
        return (struct row){line, 0, line.size, line.size};
    struct row row = {.text = text_trim(syntax->input, line)};
    if (!row.text.size)
        return (struct row){.text = slice_head(line, 0)};
    if (syntax->space_is_cell || syntax->delimited) {
        row.indent = (size_t)(row.text.data - line.data);
        row.text = slice_head(line, row.indent + row.text.size);
    }
    if (!syntax->split) {
        row.width = row.text.size;
        row.written = line.size;
        return row;
    }
    struct field_reader reader = cell_syntax_fields(syntax, &row);
    row.width = take_field(&reader, &(struct slice){0});
    const struct slice tail = slice_skip(line, (size_t)(row.text.data - line.data) + row.text.size);
    for (size_t i = 0; context_scans(syntax->input->context, i, tail.size); i++)
        row.written += tail.data[i] != ' ';
    return row;
}

bool cell_syntax_split(const struct cell_syntax *syntax, struct cell_run *run, struct row *row)
{
    const struct symbol_table *table = syntax->input->table;
    const uint8_t empty = table->options->weighted && !table->listed[' '] ? CODE_BROKEN : ' ';
    struct tape *const tape = run->tape;
    const char *const first = tape->end;
    struct field_reader reader = cell_syntax_fields(syntax, row);
    row->indent = 0;
    run->last_end = NULL;
    for (struct slice field; take_field(&reader, &field);) {
        row->indent += first + row->indent == tape->end && !field.size;
        const uint8_t code = field.size > 1 ? CODE_BROKEN
                             : field.size   ? (uint8_t)field.data[0]
                                            : empty;
        tape_value value = tape_symbol(code);
        if (field.size <= 1 || !cell_is_number(table, field, &(double){0}))
            *tape->end++ = (char)code;
        else if (!context_spend(run->context, 50) || !tape_add(tape, field, &value))
            return false;
        if (!cell_run_follow(run, field, value, &reader.rest))
            return false;
    }
    row->width = (size_t)(tape->end - first);
    row->written += row->width;
    *tape->end++ = '\n';
    return true;
}

struct slice cell_syntax_locate(const struct cell_syntax *syntax, const struct row *row,
                                size_t index)
{
    if (!syntax->split)
        return slice_head(slice_skip(row->text, index), 1);
    struct field_reader reader = cell_syntax_fields(syntax, row);
    struct slice field = row->text;
    for (size_t i = 0; i <= index; i++)
        if (!take_field(&reader, &field))
            return slice_skip(row->text, SIZE_MAX);
    return field;
}
