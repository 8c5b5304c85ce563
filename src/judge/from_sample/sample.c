#include "judge/from_sample/sample.h"

#include "judge/from_sample/test_file.h"
#include "judge/words.h"

enum { MAX_FRAME = 1000 /* bytes */ };

static bool refuse_layout(struct context *context, const char *what)
{
    return FAIL(&context->report, CAUSE(BAD_SHAPE),
                "No tests can be written in the layout of this sample, as %s. A sample is a file "
                "of rows, with "
                "one symbol or number for each cell, and only whole numbers above and below them.",
                what);
}

static bool refuse_rule(struct context *context, const char *option, const char *what)
{
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option),
                "No tests can be written for %s.", what);
}

static int count_numbers(struct slice frame)
{
    int count = 0;
    for (struct slice before, number; frame_take_number(&frame, &before, &number);)
        count++;
    return count;
}

static bool is_only_numbers(struct slice frame)
{
    return frame.size <= MAX_FRAME && !slice_skip_any(frame, "0123456789,;" WHITE_SPACE).size;
}

/* What the reader takes them for. Writing the sample again shows if that is so. */
static void name_numbers(struct context *context, struct sample *sample, const struct grid *grid)
{
    struct slice above = sample->source_layout->above;
    const int count = count_numbers(above);
    struct slice before;
    struct slice first;
    frame_take_number(&above, &before, &first);
    const bool is_height_first = slice_is_nocase(first, numeral_of_integer(grid->rows).text);

    struct number_names *names = &sample->numbers;
    names->count = count + count_numbers(sample->source_layout->below);
    names->count = MIN(names->count, MAX_NAMED_NUMBERS);
    for (int i = 0; i < names->count; i++) {
        const enum number_name side = (i == 0) == is_height_first ? NUMBER_ROWS : NUMBER_COLS;
        const enum number_name other =
            sample->problem.task == TASK_INK && !sample->problem.ink.counts_regions ? NUMBER_TIME
                                                                                    : NUMBER_SKIP;
        names->of[i] = i >= count || i >= 2 ? other : count == 1 ? NUMBER_N : side;
        names->set |= 1U << names->of[i];
    }
    const bool has_markers = source_layout_find(sample->source_layout, GLYPH_START) >= 0;
    if (count >= 2 &&
        (grid->rows == grid->cols || (!has_markers && sample->problem.task == TASK_WALK)))
        report_warning(&context->report, WARNING_ASSUMED,
                       "The tests begin with their %s. A square does not show that, so name the "
                       "numbers here and in "
                       "any check, as in `numbers=%s`.",
                       is_height_first ? "rows and columns" : "columns and rows",
                       is_height_first ? "rows,cols" : "cols,rows");
}

static bool check_layout(struct context *context, struct sample *sample)
{
    const struct maze *maze = problem_maze(&sample->problem);
    if (!maze)
        return refuse_layout(context, "it is a list of points");
    if (maze->unit != UNIT_CELL)
        return refuse_layout(context, maze->unit == UNIT_ROOM ? "it is a drawing or a list of rooms"
                                                              : "it is a picture");
    const struct source_layout *layout = sample->source_layout = maze->source_layout;
    if (!layout || !layout->above.data)
        return refuse_layout(context,
                             "it is an array or a Moving AI map, or has lost its line breaks");
    if (maze->grid.cols < 2)
        return refuse_layout(context, "one column does not show what stands between cells");
    if (!is_only_numbers(layout->above) || !is_only_numbers(layout->below))
        return refuse_layout(context, "it has a title or labels");
    if (box_extent(grid_box(&maze->grid)) > MAX_TEST_SIDE)
        return refuse_layout(context, "it is larger than any test may be");
    for (int index = 0; index < GLYPH_COUNT; index++) {
        const struct glyph *glyph = &layout->glyphs[index];
        if (glyph->occurs && (!glyph->text[0] || is_space(glyph->text[0])))
            return refuse_layout(context, glyph->text[0] ? "blanks are cells in it"
                                                         : "it has costs beyond 0 to 9");
    }
    if (!sample->numbers.are_given)
        name_numbers(context, sample, &maze->grid);
    return count_numbers(layout->above) + count_numbers(layout->below) == sample->numbers.count ||
           refuse_layout(context, "the meaning of its numbers is not known");
}

static void count_cells(struct context *context, struct sample *sample)
{
    const struct grid *grid = &problem_maze(&sample->problem)->grid;
    const struct box inside = box_grown(grid_box(grid), -1);
    sample->is_fenced = true;
    for (struct cell cell = {0};
         cell.row < grid->rows && context_spend(context, 4 * (size_t)grid->cols); cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            sample->counts[sample->source_layout
                               ->glyphs[sample->source_layout->cells[grid_index(grid, cell)]]
                               .kind]++;
            sample->is_fenced &= box_contains(inside, cell) || !grid_is_floor(grid, cell);
        }
    }
}

static enum end_style style_of(const struct sample *sample, enum number_name row,
                               enum glyph_kind kind)
{
    return number_is_named(&sample->numbers, row) ? END_NUMBERS
           : sample->counts[kind]                 ? END_MARKER
                                                  : END_CORNER;
}

/* Fills in the ends of `file` with the sample's own. */
static bool find_ends(struct context *context, struct sample *sample, struct test_file *file)
{
    const struct problem *problem = &sample->problem;
    sample->start = style_of(sample, NUMBER_START_ROW, GLYPH_START);
    sample->goal = sample->escapes ? END_EDGE : style_of(sample, NUMBER_GOAL_ROW, GLYPH_GOAL);
    const struct summary summary = problem_summary(problem);
    const bool has_sources = summary.starts.count;
    file->start = has_sources ? summary.starts.items[0] : (struct cell){0};
    file->goal = summary.goals.count ? summary.goals.items[0] : (struct cell){0};
    if (problem->task == TASK_INK) {
        if (sample->start == END_CORNER && !has_sources)
            sample->start = problem->ink.counts_regions ? END_NONE : END_MARKER;
        if (sample->goal == END_CORNER)
            sample->goal = END_NONE;
    }
    return ((sample->start != END_CORNER || cell_equal(file->start, (struct cell){0})) &&
            (sample->goal != END_CORNER ||
             cell_equal(file->goal, (struct cell){file->rows - 1, file->cols - 1}))) ||
           refuse_layout(context,
                         "its ends are neither marked, nor among its numbers, nor its corners");
}

static bool check_written_alike(struct context *context, const struct sample *sample,
                                const struct test_file *file)
{
    struct buffer text = {.account = context->arena.account};
    test_file_write(context, sample, file, &text);
    const bool is_alike = words_equal(context, buffer_slice(&text), sample->text);
    const bool is_written = !text.failed && !context->is_late;
    buffer_release(&text);
    return is_written &&
           (is_alike ||
            refuse_layout(
                context,
                "it has labels, quotes, padding or numbers that would not be written so again"));
}

static int count_field(const struct answer_template *pattern, enum field_name field)
{
    int count = 0;
    for (size_t line = 0; line < pattern->count; line++)
        for (size_t i = 0; i < pattern->items[line].count; i++)
            count += pattern->items[line].items[i].field == field;
    return count;
}

static bool check_rules(struct context *context, const struct sample *sample)
{
    const struct walk_query *walk = &sample->problem.walk;
    const struct answer_template *usual = &sample->form.usual;
    const struct rule_set *rules = sample_rules(sample);
    for (int i = 0; rules && i < rules->count; i++)
        if (!(rules->of[i].rule->traits & RULE_HAS_SLIP))
            return refuse_rule(context, rules->of[i].rule->option, rules->of[i].rule->option);
    if (source_layout_find(sample->source_layout, GLYPH_FLOOR) < 0)
        return refuse_rule(
            context, "floor",
            "a sample without floor. Add a cell of it, or give its symbol as " CURE("floor="));
    if (sample->problem.task == TASK_INK)
        return true;
    if (!sample_has_walls(sample))
        return refuse_rule(
            context, "wall",
            "a sample without walls. Add one, or give their symbol as " CURE("wall="));
    if (walk->walker.sizes[0] > 1)
        return refuse_rule(
            context, "sizes",
            "a body that is larger than one cell. For the contest's walker, leave out the sample");
    if (walk->movement.surcharge > 0)
        return refuse_rule(context, "diagonal_cost", "diagonal_cost, whose answers have decimals");
    if (walk->preference.kind && !(usual->fields & ROUTE_FIELDS))
        return refuse_rule(
            context, "prefer",
            "prefer if no route is printed. Put {letters}, or {row} and {col}, in " CURE("print="));
    if (!sample_needs_checker(sample))
        return true;
    if (!movement_is_plain(walk->movement, walk->maze))
        return refuse_rule(context, "print",
                           "a printed route with diagonal steps or costs. Print {time} alone");
    const int positions = count_field(usual, FIELD_ROW) + count_field(usual, FIELD_COL);
    return 2 * count_field(usual, FIELD_LETTERS) + positions == 2 ||
           refuse_rule(context, "print", "a template that has the route more than once");
}

bool sample_study(struct context *context, struct sample *sample)
{
    if (!check_layout(context, sample))
        return false;
    const struct grid *grid = &problem_maze(&sample->problem)->grid;
    struct test_file file = {grid->rows, grid->cols, sample->source_layout->cells, .time = -1};
    sample->is_square = number_is_named(&sample->numbers, NUMBER_N);
    sample->has_crlf = slice_has(sample->text, '\r');
    count_cells(context, sample);
    if (!check_rules(context, sample) || !find_ends(context, sample, &file) ||
        !check_written_alike(context, sample, &file))
        return false;
    if (number_is_named(&sample->numbers, NUMBER_SKIP))
        report_warning(&context->report, WARNING_ASSUMED,
                       "The sample has a number that plays no part in solving it. Every test has "
                       "it just as the sample does.");
    return true;
}

bool sample_needs_checker(const struct sample *sample)
{
    return sample->form.usual.fields & ROUTE_FIELDS && sample_preference(sample) != PREFER_ORDER;
}
