#include "judge/from_sample/scatter.h"

#include "raster/mask.h"

enum { CLEARED_STEPS = 6, FEW_BREAKS = 3, GAPS_IN_A_HUNDRED = 20 };

static void set_number(struct canvas *canvas, enum number_name name, int64_t value)
{
    const int position = number_position(&canvas->form->numbers, name);
    if (position >= 0 && number_varies(canvas->form, name))
        canvas->test->numbers[position] = value;
}

/* Most tests stay under `usual`, as more would leave them little to tell. */
static void pick_number(struct canvas *canvas, enum number_name name, enum measure measure,
                        int32_t usual)
{
    const struct range limit = canvas->form->limits[measure];
    const int32_t most = (int32_t)MIN(limit.most, MAX(limit.least, usual));
    const int32_t number = random_between(&canvas->random, (int32_t)MIN(limit.least, most), most);
    set_number(canvas, name, canvas->brief.has_largest_numbers ? limit.most : number);
}

static void set_numbers(struct canvas *canvas)
{
    const struct brief brief = canvas->brief;
    const int32_t rows = form_names(canvas->form, NUMBER_LAYERS) ? brief.rows : canvas->test->rows;
    memcpy(canvas->test->numbers, canvas->sample->numbers, sizeof canvas->test->numbers);
    set_number(canvas, NUMBER_N, rows);
    set_number(canvas, NUMBER_ROWS, rows);
    set_number(canvas, NUMBER_COLS, brief.cols);
    set_number(canvas, NUMBER_LAYERS, brief.layers);
    pick_number(canvas, NUMBER_TIME, MEASURE_TIME, 1 + MAX(brief.rows, brief.cols) / 4);
    pick_number(canvas, NUMBER_BREAKS, MEASURE_BREAKS, FEW_BREAKS);
}

/* The walls. */

/* To escape from a maze with floor all along its edge is too easy for most tests. */
static bool needs_fence(const struct test_form *form, struct brief brief)
{
    const bool hinders = form->goal.style == END_EDGE && form->start.style != END_CORNER &&
                         form_has_walls(form) && brief.requirement != REQUIRE_DEFEATS &&
                         brief.requirement != REQUIRE_TRIVIAL && brief.pattern != PATTERN_OPEN;
    return form->body != BODY_ROOMS && (!(form->oddities & HAS_OPEN_EDGE) || hinders) &&
           MIN(brief.rows, brief.cols) > 2;
}

/* Gaps at the corners may be what marks them as the ends, so those stay as the sample has them. */
static void open_outer_wall(struct canvas *canvas)
{
    const struct grid *grid = &canvas->maze->grid;
    const unsigned *gaps = canvas->sample->corner_gaps;
    const bool keeps_gaps = canvas->form->goal.style == END_CORNER;
    for (enum direction side = UP; side <= RIGHT; side++) {
        const struct cell corner = side & FORWARD ? grid_box(grid).last : (struct cell){0};
        const enum direction along = direction_of(!(side & HORIZONTAL), !(side & FORWARD));
        for (struct cell room = corner; grid_contains(grid, room); room = cell_step(room, along, 1))
            grid_set(&canvas->maze->thin_walls, cell_step(room_centre(room), side, 1),
                     keeps_gaps ? cell_equal(room, corner) && gaps[side & FORWARD] >> side & 1
                                : random_chance(&canvas->random, GAPS_IN_A_HUNDRED));
    }
}

static bool draw_walls(struct canvas *canvas, int64_t allowance)
{
    const struct brief brief = canvas->brief;
    struct maze *maze = canvas->maze;
    if (maze->unit == UNIT_ROOM) {
        if (canvas->form->oddities & HAS_OPEN_EDGE && canvas->form->goal.style != END_EDGE)
            open_outer_wall(canvas);
        return pattern_draw(canvas->context, &canvas->random, brief.pattern, 1,
                            box_grown(grid_box(&maze->thin_walls), -1), &maze->thin_walls);
    }

    /* A route winds only round walls that it cannot all get through. */
    const int32_t extra = (int32_t)MIN(allowance, MIN(brief.rows, brief.cols) / 6);
    for (int32_t layer = 0; layer < brief.layers; layer++) {
        const struct cell offset = {layer * brief.rows, 0};
        const struct box box = {cell_plus(canvas->inner.first, offset),
                                cell_plus(canvas->inner.last, offset)};
        if (!pattern_draw(canvas->context, &canvas->random,
                          form_has_walls(canvas->form) ? brief.pattern : PATTERN_OPEN,
                          1 + (brief.requirement == REQUIRE_WINDING ? extra : 0), box, &maze->grid))
            return false;
    }
    return true;
}

/* The ends. */

/* Near a corner of the inner box, or in a small one anywhere. */
static struct box quarter(struct box inner, bool is_low, bool is_right)
{
    enum { LEAST_SIDE = 4 };
    const struct cell corner = {is_low ? inner.last.row : inner.first.row,
                                is_right ? inner.last.col : inner.first.col};
    const int32_t reach = MIN(box_height(inner), box_width(inner)) / 4;
    return box_overlap(inner, box_grown((struct box){corner, corner}, MAX(reach, LEAST_SIDE)));
}

/* It may be a wall, if no floor is found. */
static struct cell pick_end(struct canvas *canvas, struct end_form end, struct cell corner,
                            struct box area)
{
    if (end.style == END_CORNER || end.style == END_FIXED)
        return end.style == END_CORNER ? corner : end.cell;
    struct cell cell = canvas_pick(canvas, area);
    for (int i = 0; i < PICKS && !grid_is_floor(&canvas->maze->grid, cell); i++)
        cell = canvas_pick(canvas, area);
    return cell;
}

/* Among rocks an end would often be shut in. */
static void clear_way(struct canvas *canvas, struct cell from, struct cell toward)
{
    toward.row = from.row - from.row % canvas->brief.rows + toward.row % canvas->brief.rows;
    for (int step = 0; step < CLEARED_STEPS && !cell_equal(from, toward); step++) {
        const bool is_horizontal = random_between(&canvas->random, 1, cell_distance(from, toward)) >
                                   abs(from.row - toward.row);
        const bool is_forward = is_horizontal ? toward.col > from.col : toward.row > from.row;
        from = cell_step(from, direction_of(is_horizontal, is_forward), 1);
        grid_set(&canvas->maze->grid, from, true);
    }
}

/* Digs from a cell to the edge of its layer. */
static struct cell open_exit(struct canvas *canvas, struct cell cell, enum direction direction)
{
    struct maze *maze = canvas->maze;
    for (;; cell = cell_step(cell, direction, 1)) {
        const struct cell next = cell_step(cell, direction, 1);
        grid_set(&maze->grid, cell, true);
        if (maze->unit == UNIT_ROOM)
            grid_set(&maze->thin_walls, cell_step(room_centre(cell), direction, 1), true);
        if (!grid_contains(&maze->grid, next) ||
            next.row / canvas->brief.rows != cell.row / canvas->brief.rows)
            return cell;
    }
}

static void place_ends(struct canvas *canvas)
{
    const struct test_form *form = canvas->form;
    const struct box inner = canvas->inner;
    const bool is_free = form->start.style != END_CORNER && form->goal.style != END_CORNER;
    const bool is_low = !is_free || random_chance(&canvas->random, 50);
    const bool is_right = !is_free || random_chance(&canvas->random, 50);
    const bool is_horizontal = random_chance(&canvas->random, 50);
    const bool is_anywhere = (form->goal.style == END_EDGE && inner.first.row == 0) ||
                             (!form_has_walls(form) && !canvas->brief.has_largest_numbers);
    canvas->start = pick_end(canvas, form->start, (struct cell){0},
                             is_anywhere ? inner : quarter(inner, !is_low, !is_right));
    canvas->goal = pick_end(canvas, form->goal, grid_box(&canvas->maze->grid).last,
                            quarter(inner, is_low, is_right));
    if (canvas->brief.pattern == PATTERN_ROCKS &&
        MAX(canvas->brief.rows, canvas->brief.cols) > 4 * CLEARED_STEPS) {
        clear_way(canvas, canvas->start, canvas->goal);
        clear_way(canvas, canvas->goal, canvas->start);
    }
    if (form->goal.style == END_EDGE)
        canvas->goal = open_exit(canvas, canvas->goal,
                                 direction_of(is_horizontal, is_horizontal ? is_right : is_low));
    if (canvas->brief.requirement == REQUIRE_TRIVIAL && form->goal.style == END_NUMBERS)
        canvas->goal = canvas->start;
    else if (canvas->brief.requirement == REQUIRE_TRIVIAL && !form->is_ink)
        canvas->start = canvas->goal;
}

/* An end that the sample marks is marked, even if numbers give it too. */
static void mark_end(struct canvas *canvas, struct cell cell, enum part part, enum number_name row)
{
    grid_set(&canvas->maze->grid, cell, true);
    grid_set(&canvas->spared, cell, true);
    set_number(canvas, row, cell.row + canvas->form->numbers.base);
    set_number(canvas, row + 1, cell.col + canvas->form->numbers.base);
    if (canvas->form->limits[measure_of_part(part)].most &&
        form_find_symbol(canvas->form, part) >= 0)
        *canvas_cell(canvas, cell) = canvas_pick_symbol(canvas, part);
}

/* Too thickly for any step or rule. */
static bool shut_in_goal(struct canvas *canvas, int64_t allowance)
{
    const struct ink_query ink = canvas_ink(canvas, (struct cells){0});
    const struct board *board = ink_board(canvas->context, &ink);
    int32_t reach = 1;
    for (int i = 0; board && i < board->move_count; i++)
        reach = MAX(reach, board->moves[i].offset.col);
    canvas_wall_in(canvas, canvas->goal, reach * (int32_t)MIN(allowance + 1, MAX_TEST_SIDE));
    return board;
}

/* All floor becomes a source if the problem has several, and else wall. */
static void leave_nothing_to_ink(struct canvas *canvas)
{
    struct grid *grid = &canvas->maze->grid;
    if (!(canvas->sample->crowds >> PART_START & 1)) {
        mask_assign(canvas->context, grid, &canvas->spared);
        return;
    }
    for (struct cell cell = {0}; mask_next(canvas->context, grid, &cell); cell.col++)
        if (*canvas_cell(canvas, cell) == UNMARKED)
            *canvas_cell(canvas, cell) = canvas_pick_symbol(canvas, PART_START);
}

static bool wall_up_dry_floor(struct canvas *canvas)
{
    struct grid *grid = &canvas->maze->grid;
    struct arrivals arrivals;
    if (!canvas_spread(canvas, canvas->sources, &arrivals))
        return false;
    for (struct cell cell = {0};
         cell.row < grid->rows && context_spend(canvas->context, 2 * (size_t)grid->cols);
         cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            grid_set(grid, cell, arrival_at(&arrivals, grid_index(grid, cell)) >= 0);
    if (canvas->form->goal.style != END_NONE)
        grid_set(grid, canvas->goal, true);
    return true;
}

static bool furnish(struct canvas *canvas, int64_t allowance)
{
    const struct test_form *form = canvas->form;
    const enum requirement requirement = canvas->brief.requirement;
    if (!form->counts_regions) {
        place_ends(canvas);
        mark_end(canvas, canvas->start, PART_START, NUMBER_START_ROW);
        if (form->goal.style != END_NONE || requirement == REQUIRE_NO_ROUTE)
            mark_end(canvas, canvas->goal, PART_GOAL, NUMBER_GOAL_ROW);
    }
    if (requirement == REQUIRE_NO_ROUTE && form_has_walls(form) && !shut_in_goal(canvas, allowance))
        return false;
    if (!form->is_ink) {
        const bool has_one_goal = requirement == REQUIRE_NO_ROUTE || requirement == REQUIRE_WINDING;
        return (has_one_goal || scatter_ends(canvas, PART_GOAL)) && scatter_features(canvas);
    }

    if (requirement == REQUIRE_TRIVIAL)
        leave_nothing_to_ink(canvas);
    if (requirement == REQUIRE_TRIVIAL || form->counts_regions)
        return true;
    const bool must_fill =
        form->body != BODY_ROOMS && form_has_walls(form) && requirement != REQUIRE_NO_ROUTE;
    return VEC_PUSH(&canvas->context->arena, &canvas->sources, canvas->start) &&
           scatter_ends(canvas, PART_START) && (!must_fill || wall_up_dry_floor(canvas));
}

/* The symbols. */

static uint8_t symbol_of_room(const struct canvas *canvas, struct cell room)
{
    const unsigned open =
        steps_within(&canvas->maze->thin_walls, DIAGONAL_NEVER, room_centre(room));
    unsigned walls = 0;
    for (unsigned bit = 0; bit < DIRECTION_COUNT; bit++)
        walls |= (~open >> canvas->sample->sides[bit] & 1) << bit;
    return (uint8_t)walls;
}

static void spell(struct canvas *canvas)
{
    struct palette {
        int32_t count;
        uint8_t symbols[MAX_SYMBOLS];
    } palettes[PART_COUNT] = {0};
    for (int i = 0; i < canvas->form->symbol_count; i++) {
        struct palette *palette = &palettes[canvas->form->symbols[i].part];
        palette->symbols[palette->count++] = (uint8_t)i;
    }
    const struct grid *grid = &canvas->maze->grid;
    uint8_t *to = canvas->test->cells;
    for (struct cell cell = {0};
         cell.row < grid->rows && context_spend(canvas->context, 4 * (size_t)grid->cols);
         cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++, to++) {
            const struct palette *palette =
                &palettes[grid_is_floor(grid, cell) ? PART_FLOOR : PART_WALL];
            if (canvas->maze->unit == UNIT_ROOM)
                *to = symbol_of_room(canvas, cell);
            else if (*to == UNMARKED)
                *to = palette->symbols[palette->count > 1
                                           ? random_between(&canvas->random, 0, palette->count - 1)
                                           : 0];
        }
    }
}

/* In no order, which a solution must not count on. */
static bool list_pairs(struct canvas *canvas)
{
    const struct grid *grid = &canvas->maze->grid;
    struct cells *pairs = &canvas->test->pairs;
    for (size_t i = 0; i < (size_t)grid_area(grid) && context_spend(canvas->context, 20); i++) {
        const struct cell cell = grid_cell(grid, i);
        if (grid_is_floor(grid, cell) != (canvas->form->body == BODY_FLOOR_PAIRS))
            continue;
        if (!VEC_PUSH(&canvas->context->arena, pairs, cell))
            return false;
        struct cell *other =
            &pairs->items[random_between(&canvas->random, 0, (int32_t)pairs->count - 1)];
        pairs->items[pairs->count - 1] = *other;
        *other = cell;
    }
    set_number(canvas, NUMBER_COUNT, (int64_t)pairs->count);
    return true;
}

bool candidate_draw(struct context *context, const struct sample *sample, struct brief brief,
                    struct test_case *test)
{
    const struct test_form *form = &sample->form;
    *test = (struct test_case){
        .layers = brief.layers, .rows = brief.layers * brief.rows, .cols = brief.cols};
    const size_t area = (size_t)test->rows * (size_t)test->cols;
    const struct box layer = {{0, 0}, {brief.rows - 1, brief.cols - 1}};
    struct canvas canvas = {context,
                            {brief.seed},
                            sample,
                            form,
                            brief,
                            test,
                            (form->body == BODY_ROOMS ? maze_create_rooms : maze_create)(
                                &context->arena, test->rows, test->cols),
                            .inner = box_grown(layer, -needs_fence(form, brief))};
    test->cells = arena_take(&context->arena, area, 1);
    if (!canvas.maze || !test->cells || !context_fill(context, test->cells, UNMARKED, area) ||
        !grid_create(&context->arena, test->rows, test->cols, &canvas.spared))
        return false;

    set_numbers(&canvas);
    const struct rule_set rules = test_case_rules(form, test);
    for (int i = 0; i < rules.count; i++)
        if (rules.of[i].rule->traits & RULE_JUMPS)
            canvas.moves.of[canvas.moves.count++] = rules.of[i];
    const int64_t allowance = rule_set_wall_allowance(&rules);
    if (!draw_walls(&canvas, allowance) || !furnish(&canvas, allowance))
        return false;
    spell(&canvas);
    return (form->body < BODY_WALL_PAIRS || list_pairs(&canvas)) && !context->is_late &&
           test_case_complete(context, &context->arena, form, test);
}
