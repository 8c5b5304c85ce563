#include "judge/from_sample/test_case.h"

const char *const measure_names[MEASURE_COUNT] = {"layers", "rows",   "cols",  "time",     "breaks",
                                                  "pairs",  "starts", "goals", "pursuers", "cases"};

struct survey {
    struct context *context;
    struct arena *arena;
    const struct test_form *form;
    struct test_case *test;
    int64_t counts[MAX_SYMBOLS];
    struct cells edge; /* the cells by which the maze can be left */
};

/* True if it has an opening to the outside. */
static bool survey_room(struct test_case *test, struct cell room, unsigned open_sides)
{
    const struct cell centre = make_cell(2 * room.row + 1, 2 * room.col + 1);
    bool is_exit = false;
    for (int side = UP; side <= RIGHT; side++) {
        const struct cell wall = cell_step(centre, (enum direction)side, 1);
        const bool is_open = open_sides >> side & 1;
        if (!grid_contains(&test->floor, cell_step(room, (enum direction)side, 1)))
            is_exit |= is_open;
        else if (!(side & FORWARD) && grid_is_floor(&test->thin_walls, wall) != is_open)
            test->fault = "Two rooms disagree on the wall between them.";
        grid_set(&test->thin_walls, wall, is_open);
    }
    return is_exit;
}

static bool survey_row(struct survey *survey, int32_t row)
{
    struct test_case *test = survey->test;
    const int32_t height = test->rows / test->layers;
    const bool is_rim = row % height == 0 || row % height == height - 1;
    const uint8_t *const cells = test->cells + (size_t)row * (size_t)test->cols;
    for (struct cell cell = {row, 0}; cell.col < test->cols; cell.col++) {
        const struct symbol *symbol = &survey->form->symbols[cells[cell.col]];
        const bool is_floor = symbol->part != PART_WALL;
        const bool is_exit = test->thin_walls.bits
                                 ? survey_room(test, cell, symbol->open_sides)
                                 : (is_rim || !cell.col || cell.col == test->cols - 1) && is_floor;
        survey->counts[cells[cell.col]]++;
        grid_set(&test->floor, cell, is_floor);
        if ((is_exit && !VEC_PUSH(survey->arena, &survey->edge, cell)) ||
            (symbol->part == PART_START && !VEC_PUSH(survey->arena, &test->starts, cell)) ||
            (symbol->part == PART_GOAL && !VEC_PUSH(survey->arena, &test->goals, cell)))
            return false;
    }
    return context_spend(survey->context, 10 + 5 * (size_t)test->cols);
}

static int32_t coordinate_of(const struct survey *survey, int name)
{
    const int64_t number = test_case_number(survey->form, survey->test, (enum number_name)name, 0);
    return (int32_t)MIN(number, (int64_t)MAX_CELLS) - survey->form->numbers.base;
}

/* Replaces the marked cells, unless they are the end. `row` names its first number. */
static bool find_end(const struct survey *survey, struct end_form end, enum number_name row,
                     struct cell corner, struct cells *cells)
{
    struct test_case *test = survey->test;
    if (end.style == END_MARKER)
        return true;
    cells->count = 0;
    if (end.style == END_NONE || end.style == END_EDGE)
        return true;
    struct cell cell = end.style == END_FIXED ? end.cell : corner;
    if (end.style == END_NUMBERS)
        cell = make_cell(coordinate_of(survey, (int)row), coordinate_of(survey, (int)row + 1));
    if (!grid_contains(&test->floor, cell))
        test->fault = "An end is outside the maze.";
    else if (!grid_is_floor(&test->floor, cell))
        test->oddities |= HAS_END_ON_WALL;
    return VEC_PUSH(survey->arena, cells, cell);
}

static bool find_ends(struct survey *survey)
{
    const struct test_form *form = survey->form;
    struct test_case *test = survey->test;
    if (!find_end(survey, form->start, NUMBER_START_ROW, make_cell(0, 0), &test->starts) ||
        !find_end(survey, form->goal, NUMBER_GOAL_ROW, make_cell(test->rows - 1, test->cols - 1),
                  &test->goals))
        return false;
    if (!form->is_ink &&
        (test->starts.count != 1 || (!test->goals.count && form->goal.style != END_EDGE)))
        test->fault = "A maze has not one start, or no goal.";
    if (form->is_ink || test->fault)
        return true;

    const struct cell start = test->starts.items[0];
    for (size_t i = 0; form->goal.style == END_EDGE && i < survey->edge.count; i++)
        if ((form->start_is_exit || !cell_equal(survey->edge.items[i], start)) &&
            !VEC_PUSH(survey->arena, &test->goals, survey->edge.items[i]))
            return false;
    for (size_t i = 0; context_scans(survey->context, i, test->goals.count); i++)
        test->oddities |= cell_equal(test->goals.items[i], start) ? (unsigned)IS_TRIVIAL : 0;
    return true;
}

static void take_measures(const struct survey *survey)
{
    const struct test_form *form = survey->form;
    struct test_case *test = survey->test;
    int64_t *const measures = test->measures;
    measures[MEASURE_LAYERS] = test->layers;
    measures[MEASURE_ROWS] = test->rows / test->layers;
    measures[MEASURE_COLS] = test->cols;
    measures[MEASURE_TIME] =
        test_case_number(form, test, NUMBER_TIME, form->limits[MEASURE_TIME].least);
    measures[MEASURE_BREAKS] = test_case_number(form, test, NUMBER_BREAKS, 0);
    measures[MEASURE_PAIRS] = (int64_t)test->pairs.count;
    for (int i = 0; i < form->symbol_count; i++) {
        const struct symbol *symbol = &form->symbols[i];
        const int64_t count = survey->counts[i];
        test->floor_count += symbol->part == PART_WALL ? 0 : count;
        if (symbol->part >= PART_START && symbol->part <= PART_PURSUER)
            measures[measure_of_part(symbol->part)] += count;
        if (symbol->rule && symbol->rule->features[symbol->kind].order.has_twins && count &&
            count != 2)
            test->fault = "A symbol that must stand on two cells does not.";
    }
    if (form->body >= BODY_WALL_PAIRS &&
        survey->counts[form->body == BODY_FLOOR_PAIRS] != measures[MEASURE_PAIRS])
        test->oddities |= REPEATS_PAIR;
}

bool test_case_complete(struct context *context, struct arena *arena, const struct test_form *form,
                        struct test_case *test)
{
    struct survey survey = {context, arena, form, test, {0}, {NULL, 0, 0}};
    if (!grid_create(arena, test->rows, test->cols, &test->floor) ||
        (form->body == BODY_ROOMS &&
         !grid_create(arena, 2 * test->rows + 1, 2 * test->cols + 1, &test->thin_walls)))
        return false;
    for (int32_t row = 0; row < test->rows; row++)
        if (!survey_row(&survey, row))
            return false;
    take_measures(&survey);
    if (!find_ends(&survey))
        return false;
    if (survey.edge.count)
        test->oddities |= HAS_OPEN_EDGE;
    if (form->is_ink && test->floor_count == (int64_t)test->starts.count)
        test->oddities |= IS_TRIVIAL;
    return true;
}

enum measure test_case_find_excess(const struct test_form *form, const struct test_case *test)
{
    int measure = 0;
    while (measure < MEASURE_CASES && test->measures[measure] >= form->limits[measure].least &&
           test->measures[measure] <= form->limits[measure].most)
        measure++;
    return (enum measure)measure;
}

/* A side of 1 is all edge, and may leave nothing to do. */
unsigned test_case_forbidden_oddities(const struct test_form *form, const struct test_case *test)
{
    const bool is_thin = MIN(test->measures[MEASURE_ROWS], test->measures[MEASURE_COLS]) == 1;
    return test->oddities & ~form->oddities & ~(is_thin ? (unsigned)HAS_OPEN_EDGE | IS_TRIVIAL : 0);
}

struct rule_set test_case_rules(const struct test_form *form, const struct test_case *test)
{
    struct rule_set rules;
    memset(&rules, 0, sizeof rules);
    for (const struct form_rule *given = form->rules; given < form->rules + form->rule_count;
         given++) {
        const int64_t number = test_case_number(form, test, given->named, given->number);
        if (given->named != NUMBER_NONE && number <= (given->named == NUMBER_LAYERS ? 1 : 0))
            continue;
        struct rule_setting *setting = &rules.of[rules.count++];
        setting->rule = given->rule;
        setting->number = number;
        setting->pairs.items = (struct cell *)given->pairs;
        setting->pairs.count = (size_t)given->pair_count;
    }
    return rules;
}
