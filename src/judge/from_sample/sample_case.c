/* What one case of a sample shows of its problem, as mazed's reader has understood it. */
#include "judge/from_sample/symbols.h"

#include "maze/source_layout.h"
#include "rules/table.h"

static int count_numbers(struct slice frame)
{
    int count = 0;
    for (size_t i = 0; i < frame.size; i++)
        count += is_digit(frame.data[i]) && (!i || !is_digit(frame.data[i - 1]));
    return count;
}

static bool is_only_numbers(struct slice frame)
{
    return frame.size <= MAX_FRAME && !slice_skip_any(frame, "0123456789,;()" WHITE_SPACE).size;
}

/* What the reader takes them for. Reading the sample again shows if that is so. */
static void name_numbers(struct context *context, const struct maze *maze, struct test_form *form)
{
    struct slice above = slice_skip_any(maze->source_layout->above, ",;(" WHITE_SPACE);
    const int count = form->numbers_above;
    int64_t first = 0;
    const bool is_height_first = slice_take_digits(&above, &first) && first == maze->grid.rows;

    struct number_names *names = &form->numbers;
    names->count = count + count_numbers(maze->source_layout->below);
    names->count = MIN(names->count, MAX_NAMED_NUMBERS);
    for (int i = 0; i < names->count; i++) {
        const enum number_name side = (i == 0) == is_height_first ? NUMBER_ROWS : NUMBER_COLS;
        const enum number_name other =
            form->is_ink && !form->counts_regions ? NUMBER_TIME : NUMBER_SKIP;
        names->of[i] = i >= count || i >= 2 ? other : count == 1 ? NUMBER_N : side;
        names->set |= 1U << names->of[i];
    }
    const bool has_markers = source_layout_find(maze->source_layout, GLYPH_START) >= 0;
    if (count >= 2 && (maze->grid.rows == maze->grid.cols || (!has_markers && !form->is_ink)))
        report_warning(&context->report, WARNING_ASSUMED,
                       "The tests begin with their %s. A square does not show that, so name the "
                       "numbers here and in any check, as in `numbers=%s`.",
                       is_height_first ? "rows and columns" : "columns and rows",
                       is_height_first ? "rows,cols" : "cols,rows");
}

static bool note_frame(struct context *context, struct context *keeper, const struct maze *maze,
                       struct test_form *form)
{
    const struct source_layout *layout = maze->source_layout;
    if (!layout) {
        form->body = MAX(form->body, BODY_NONE);
        form->numbers_above = form->numbers.count;
        return true;
    }
    if (!is_only_numbers(layout->above) || !is_only_numbers(layout->below))
        return sample_refuse_layout(context, "it has a title or labels");
    form->numbers_above = count_numbers(layout->above);
    if (!form->numbers.are_given)
        name_numbers(context, maze, form);
    if (form->numbers_above + count_numbers(layout->below) != form->numbers.count)
        return sample_refuse_layout(context, "the meaning of its numbers is not known");
    return context_keep(keeper, layout->below, &form->frames.below);
}

/* Why it is none of the layouts that can be written, or NULL. */
static const char *find_unfit_layout(const struct maze *maze, const struct test_form *form,
                                     int64_t layers)
{
    if (!maze)
        return "it is a list of points";
    if (maze->unit != UNIT_CELL && form->body != BODY_ROOMS)
        return maze->unit == UNIT_ROOM ? "it is a drawing or a list of rooms" : "it is a picture";
    if (maze->source_layout && !maze->source_layout->above.data)
        return "it is an array or a Moving AI map, or has lost its line breaks";
    if (MAX(maze->grid.rows / layers, maze->grid.cols) > MAX_TEST_SIDE ||
        grid_area(&maze->grid) > (int64_t)MAX_TEST_SIDE * MAX_TEST_SIDE)
        return "it is larger than any test may be";
    return NULL;
}

/* A rule that each case has a number for counts even where that number turns it off. */
static void note_rules(const struct problem *problem, struct test_form *form)
{
    const struct board *board = problem_summary(problem).board;
    for (const struct rule *const *rule = rule_table; *rule; rule++) {
        struct form_rule noted = {*rule, .named = NUMBER_NONE};
        bool is_in_force = false;
        for (int i = 0; i < form->numbers.count; i++)
            if (strcmp(number_words[form->numbers.of[i]], (*rule)->option) == 0 &&
                number_varies(form, form->numbers.of[i]))
                noted.named = form->numbers.of[i];
        for (int i = 0; board && i < board->rules.count; i++) {
            is_in_force |= board->rules.of[i].rule == *rule;
            noted.number =
                board->rules.of[i].rule == *rule ? board->rules.of[i].number : noted.number;
        }
        for (int i = 0; is_in_force && (*rule)->traits & RULE_SETS_MOVES && i < board->move_count;
             i++) {
            const struct move move = board->moves[i];
            if (!move.changes_layer && move.offset.row >= 0 && move.offset.row <= move.offset.col)
                noted.pairs[noted.pair_count++] = move.offset;
        }
        if (is_in_force || noted.named != NUMBER_NONE)
            form->rules[form->rule_count++] = noted;
    }
}

static bool note_end(const struct test_form *form, enum number_name row, bool is_marked,
                     struct cells cells, struct cell corner, struct end_form *end)
{
    if (end->style == END_FIXED || end->style == END_EDGE)
        return true;
    const enum end_style style = form_names(form, row) ? END_NUMBERS
                                 : is_marked           ? END_MARKER
                                 : cells.count         ? END_CORNER
                                                       : END_NONE;
    const bool is_as_before = end->style == END_NONE || style == END_NONE || style == end->style;
    end->style = MAX(end->style, style);
    return is_as_before && (style != END_CORNER || cell_equal(cells.items[0], corner));
}

static bool has_marker(const struct maze *maze, enum glyph_kind kind)
{
    const int index = maze->source_layout ? source_layout_find(maze->source_layout, kind) : -1;
    return index >= 0 && maze->source_layout->glyphs[index].occurs;
}

static bool note_ends(struct context *context, const struct problem *problem,
                      struct test_form *form)
{
    const struct summary summary = problem_summary(problem);
    const struct maze *maze = summary.maze;
    if (form->counts_regions)
        return true;
    return (note_end(form, NUMBER_START_ROW, has_marker(maze, GLYPH_START) || !summary.starts.count,
                     summary.starts, (struct cell){0}, &form->start) &&
            note_end(form, NUMBER_GOAL_ROW, has_marker(maze, GLYPH_GOAL), summary.goals,
                     grid_box(&maze->grid).last, &form->goal)) ||
           sample_refuse_layout(
               context, "its ends are neither marked, nor among its numbers, nor its corners");
}

static int count_field(const struct answer_template *pattern, enum field_name field)
{
    int count = 0;
    for (size_t line = 0; line < pattern->count; line++)
        for (size_t i = 0; i < pattern->items[line].count; i++)
            count += pattern->items[line].items[i].field == field;
    return count;
}

static bool note_walk(struct context *context, const struct walk_query *walk,
                      const struct answer_template *usual, struct sample *sample)
{
    sample->preference = walk->preference;
    sample->form.wants_fewest_turns = walk->preference.kind == PREFER_STRAIGHT;
    if (walk->walker.sizes[0] > 1)
        return sample_refuse_rule(
            context, "sizes",
            "a body that is larger than one cell. For the contest's walker, leave out the sample");
    if (walk->movement.surcharge > 0)
        return sample_refuse_rule(context, "diagonal_cost",
                                  "diagonal_cost, whose answers have decimals");
    if ((walk->preference.kind || sample->form.accepts_any_route) &&
        !(usual->fields & ROUTE_FIELDS))
        return sample_refuse_rule(
            context, walk->preference.kind ? "prefer" : "accept",
            "a choice of routes if none is printed. Put {letters}, or {row} and "
            "{col}, in " CURE("print="));
    const int positions = count_field(usual, FIELD_ROW) + count_field(usual, FIELD_COL);
    return !sample_needs_checker(sample) ||
           2 * count_field(usual, FIELD_LETTERS) + positions == 2 ||
           sample_refuse_rule(context, "print", "a template that has the route more than once");
}

bool sample_note_case(struct context *context, struct context *keeper,
                      const struct judged_problem *judged, struct sample *sample)
{
    const struct problem *problem = &judged->problem;
    const struct maze *maze = problem_maze(problem);
    const struct print_form *printed = &judged->judging.form;
    struct test_form *form = &sample->form;
    const struct rule_setting *stacker = rule_set_find(problem_rules(problem), RULE_STACKS_ROWS);
    const int64_t layers = stacker ? stacker->number : 1;
    const char *const unfit = find_unfit_layout(maze, form, layers);
    if (unfit)
        return sample_refuse_layout(context, unfit);

    sample->fields = printed->usual.fields | printed->otherwise.fields;
    if (!sample->case_count++) {
        if (!note_frame(context, keeper, maze, form))
            return false;
        note_rules(problem, form);
        form->limits[MEASURE_LAYERS].most = layers; /* these are for a size without numbers */
        form->limits[MEASURE_ROWS].most = maze->grid.rows / layers;
        form->limits[MEASURE_COLS].most = maze->grid.cols;
    }
    bool lacks_route = false;
    const char *flaw = NULL;
    if ((!form->is_ink && !note_walk(context, &problem->walk, &printed->usual, sample)) ||
        !symbols_note(keeper, problem, sample, &flaw) ||
        !problem_lacks_route(context, problem, &lacks_route))
        return false;
    form->oddities |= lacks_route ? HAS_NO_ROUTE : 0;
    return flaw ? sample_refuse_layout(context, flaw) : note_ends(context, problem, form);
}
