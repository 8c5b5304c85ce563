#include "judge/from_sample/candidate.h"

#include "raster/mask.h"
#include "solve/ink.h"

enum { MOST_MARKS = 8, PICKS = 100, CLEARED_STEPS = 6 };

struct candidate {
    struct context *context;
    struct random *random;
    const struct sample *sample;
    struct brief brief;
    struct maze *maze;
    struct box inner;                /* all but the fence, if there is one */
    struct cells marks[GLYPH_KINDS]; /* the first start and the first goal are always there */
};

static struct cell pick_cell(const struct candidate *candidate, struct box box)
{
    const int32_t row = random_between(candidate->random, box.first.row, box.last.row);
    return (struct cell){row, random_between(candidate->random, box.first.col, box.last.col)};
}

/* If it finds none, it makes some. */
static struct cell pick_floor(const struct candidate *candidate, struct box box)
{
    struct cell cell = pick_cell(candidate, box);
    for (int i = 0; i < PICKS && !grid_is_floor(&candidate->maze->grid, cell); i++)
        cell = pick_cell(candidate, box);
    grid_set(&candidate->maze->grid, cell, true);
    return cell;
}

/* A corner of the inner box, or in a small one all of it. */
static struct box quarter(const struct candidate *candidate, bool is_low, bool is_right)
{
    enum { LEAST_SIDE = 4 };
    const struct box inner = candidate->inner;
    const struct cell corner = {is_low ? inner.last.row : inner.first.row,
                                is_right ? inner.last.col : inner.first.col};
    const int32_t reach = MIN(box_height(inner), box_width(inner)) / 4;
    return box_overlap(inner, box_grown((struct box){corner, corner}, MAX(reach, LEAST_SIDE)));
}

static bool is_marked(const struct candidate *candidate, struct cell cell)
{
    for (enum glyph_kind kind = GLYPH_START; kind < GLYPH_KINDS; kind++)
        for (size_t i = 0; i < candidate->marks[kind].count; i++)
            if (cell_equal(candidate->marks[kind].items[i], cell))
                return true;
    return false;
}

static bool mark(struct candidate *candidate, enum glyph_kind kind, struct cell cell)
{
    grid_set(&candidate->maze->grid, cell, true);
    return VEC_PUSH(&candidate->context->scratch, &candidate->marks[kind], cell);
}

/* Among rocks an end would often be shut in. */
static void clear_way(const struct candidate *candidate, struct cell from, struct cell toward)
{
    for (int step = 0; step < CLEARED_STEPS && !cell_equal(from, toward); step++) {
        const bool is_horizontal =
            random_between(candidate->random, 1, cell_distance(from, toward)) >
            abs(from.row - toward.row);
        from = cell_step(from,
                         direction_of(is_horizontal, is_horizontal ? toward.col > from.col
                                                                   : toward.row > from.row),
                         1);
        grid_set(&candidate->maze->grid, from, true);
    }
}

/* Digs from a cell to the edge of the maze. */
static struct cell open_exit(const struct candidate *candidate, struct cell cell,
                             enum direction direction)
{
    for (; grid_contains(&candidate->maze->grid, cell_step(cell, direction, 1));
         cell = cell_step(cell, direction, 1))
        grid_set(&candidate->maze->grid, cell, true);
    return cell;
}

static bool place_ends(struct candidate *candidate)
{
    const struct sample *sample = candidate->sample;
    const bool is_free = sample->start != END_CORNER && sample->goal != END_CORNER;
    const bool goal_is_low = !is_free || random_chance(candidate->random, 50);
    const bool goal_is_right = !is_free || random_chance(candidate->random, 50);
    const bool is_open_to_all_sides = sample->goal == END_EDGE && candidate->inner.first.row == 0;
    const struct box start_area =
        is_open_to_all_sides ? candidate->inner : quarter(candidate, !goal_is_low, !goal_is_right);
    const struct cell start =
        sample->start == END_CORNER ? candidate->inner.first : pick_floor(candidate, start_area);
    struct cell goal = sample->goal == END_CORNER
                           ? candidate->inner.last
                           : pick_floor(candidate, quarter(candidate, goal_is_low, goal_is_right));
    if (candidate->brief.pattern == PATTERN_ROCKS &&
        MAX(candidate->brief.rows, candidate->brief.cols) > 4 * CLEARED_STEPS) {
        clear_way(candidate, start, goal);
        clear_way(candidate, goal, start);
    }
    if (sample->goal == END_EDGE) {
        const bool is_horizontal = random_chance(candidate->random, 50);
        goal = open_exit(candidate, goal,
                         direction_of(is_horizontal, is_horizontal ? goal_is_right : goal_is_low));
    }
    return mark(candidate, GLYPH_START, start) && mark(candidate, GLYPH_GOAL, goal);
}

/* What the sample has just one of, the problem may promise just one of. */
static size_t pick_count(const struct candidate *candidate, enum glyph_kind kind)
{
    const int64_t room = MIN(1 + box_area(candidate->inner) / 16, MOST_MARKS);
    return candidate->sample->counts[kind] == 1
               ? 1
               : (size_t)random_between(candidate->random, 1, (int32_t)room);
}

static bool is_later(int32_t arrival, int32_t time)
{
    return arrival < 0 || arrival > time;
}

/* Only cells that the ink does not reach by the time `after` will do, if there is an ink. */
static bool scatter_marks(struct candidate *candidate, enum glyph_kind kind,
                          const int32_t *arrivals, int32_t after)
{
    const struct grid *grid = &candidate->maze->grid;
    const size_t count = pick_count(candidate, kind);
    for (int i = 0; i < MOST_MARKS * PICKS && candidate->marks[kind].count < count; i++) {
        const struct cell cell = pick_cell(candidate, candidate->inner);
        const bool is_fit = grid_is_floor(grid, cell) && !is_marked(candidate, cell) &&
                            (!arrivals || is_later(arrivals[grid_index(grid, cell)], after));
        if (is_fit && !mark(candidate, kind, cell))
            return false;
    }
    return true;
}

static const int32_t *spread_from(const struct candidate *candidate, struct cells sources)
{
    const struct ink_query ink = {
        .maze = candidate->maze, .sources = sources, .time = NEVER, .wants_arrivals = true};
    struct ink_result result;
    return ink_solve(candidate->context, &ink, &result) ? result.arrivals.narrow : NULL;
}

/* Some solutions go wrong on cells that are never threatened. */
static void shut_in_pursuers(const struct candidate *candidate)
{
    const struct cells pursuers = candidate->marks[GLYPH_FEATURE];
    for (size_t i = 0; i < pursuers.count * DIRECTION_COUNT; i++) {
        const struct cell cell = cell_step(pursuers.items[i / DIRECTION_COUNT],
                                           (enum direction)(i % DIRECTION_COUNT), 1);
        if (grid_contains(&candidate->maze->grid, cell) && !is_marked(candidate, cell))
            grid_set(&candidate->maze->grid, cell, false);
    }
}

/* Where a route is wanted, they start farther from the goal than the walker does. */
static bool place_pursuers(struct candidate *candidate)
{
    const enum requirement requirement = candidate->brief.requirement;
    if (requirement == REQUIRE_NO_ROUTE || requirement_is_about_rule(requirement))
        return scatter_marks(candidate, GLYPH_FEATURE, NULL, 0);
    const int32_t *const arrivals = spread_from(candidate, candidate->marks[GLYPH_GOAL]);
    const struct cell start = candidate->marks[GLYPH_START].items[0];
    if (!arrivals || !scatter_marks(candidate, GLYPH_FEATURE, arrivals,
                                    arrivals[grid_index(&candidate->maze->grid, start)]))
        return false;
    if (requirement == REQUIRE_WINDING)
        shut_in_pursuers(candidate);
    return true;
}

/* Walls the goal in, too thickly for any rule. Ink has an unmarked cell in its place. */
static void shut_in_goal(const struct candidate *candidate)
{
    struct grid *grid = &candidate->maze->grid;
    const struct cell goal = candidate->marks[GLYPH_GOAL].items[0];
    const int32_t thickness =
        (int32_t)MIN(rule_set_wall_allowance(sample_rules(candidate->sample)), MAX_CELLS) + 1;
    const struct box box =
        box_overlap(grid_box(grid), box_grown((struct box){goal, goal}, thickness));
    for (int32_t row = box.first.row; row <= box.last.row; row++)
        mask_set_span(grid, (struct span){row, box.first.col, box.last.col + 1}, false);
    grid_set(grid, goal, true);
    grid_set(grid, candidate->marks[GLYPH_START].items[0], true);
}

static bool wall_up_dry_floor(const struct candidate *candidate)
{
    struct grid *grid = &candidate->maze->grid;
    const int32_t *const arrivals = spread_from(candidate, candidate->marks[GLYPH_START]);
    for (struct cell cell = {0}; arrivals && cell.row < grid->rows &&
                                 context_spend(candidate->context, 2 * (size_t)grid->cols);
         cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            grid_set(grid, cell, arrivals[grid_index(grid, cell)] >= 0);
    grid_set(grid, candidate->marks[GLYPH_GOAL].items[0],
             candidate->sample->goal != END_NONE ||
                 grid_is_floor(grid, candidate->marks[GLYPH_GOAL].items[0]));
    return arrivals;
}

static bool furnish(struct candidate *candidate)
{
    const struct sample *sample = candidate->sample;
    const enum requirement requirement = candidate->brief.requirement;
    if (!place_ends(candidate))
        return false;
    if (requirement == REQUIRE_NO_ROUTE && sample_has_walls(sample))
        shut_in_goal(candidate);
    if (sample->problem.task == TASK_INK)
        return (sample->start != END_MARKER || scatter_marks(candidate, GLYPH_START, NULL, 0)) &&
               (requirement == REQUIRE_NO_ROUTE || sample->problem.ink.counts_regions ||
                wall_up_dry_floor(candidate));
    if (sample->goal == END_MARKER && requirement == REQUIRE_ROUTE &&
        !scatter_marks(candidate, GLYPH_GOAL, NULL, 0))
        return false;
    return !rule_set_find(sample_rules(sample), RULE_PURSUES) ||
           source_layout_find(sample->source_layout, GLYPH_FEATURE) < 0 ||
           place_pursuers(candidate);
}

/* The glyphs of one kind that the sample has, or else one that is listed. */
struct palette {
    int32_t count;
    uint8_t glyphs[GLYPH_COUNT];
};

static struct palette palette_of(const struct source_layout *layout, enum glyph_kind kind)
{
    struct palette palette = {.glyphs = {(uint8_t)source_layout_find(layout, kind)}};
    for (int index = 0; index < GLYPH_COUNT; index++)
        if (layout->glyphs[index].kind == kind && layout->glyphs[index].occurs)
            palette.glyphs[palette.count++] = (uint8_t)index;
    return palette;
}

static uint8_t pick_glyph(const struct candidate *candidate, const struct palette *palette)
{
    return palette
        ->glyphs[palette->count > 1 ? random_between(candidate->random, 0, palette->count - 1) : 0];
}

static void spell(const struct candidate *candidate, uint8_t *cells)
{
    const struct sample *sample = candidate->sample;
    const struct grid *grid = &candidate->maze->grid;
    const struct palette plain[] = {palette_of(sample->source_layout, GLYPH_WALL),
                                    palette_of(sample->source_layout, GLYPH_FLOOR)};
    for (struct cell cell = {0};
         cell.row < grid->rows && context_spend(candidate->context, 4 * (size_t)grid->cols);
         cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            cells[grid_index(grid, cell)] =
                pick_glyph(candidate, &plain[grid_is_floor(grid, cell)]);

    const bool is_written[GLYPH_KINDS] = {[GLYPH_START] = sample->start == END_MARKER,
                                          [GLYPH_GOAL] = sample->goal == END_MARKER,
                                          [GLYPH_FEATURE] = true};
    for (enum glyph_kind kind = GLYPH_START; kind < GLYPH_KINDS; kind++) {
        const struct palette palette = palette_of(sample->source_layout, kind);
        for (size_t i = 0; is_written[kind] && i < candidate->marks[kind].count; i++)
            cells[grid_index(grid, candidate->marks[kind].items[i])] =
                pick_glyph(candidate, &palette);
    }
}

/* To escape from a maze with floor all along its edge is too easy for most tests. */
static bool needs_fence(const struct sample *sample, struct brief brief)
{
    const bool hinders = sample->goal == END_EDGE && sample->start != END_CORNER &&
                         !requirement_is_about_rule(brief.requirement) &&
                         brief.pattern != PATTERN_OPEN;
    return (sample->is_fenced || hinders) && MIN(brief.rows, brief.cols) > 2;
}

bool candidate_draw(struct context *context, struct random *random, const struct sample *sample,
                    struct brief brief, struct test_file *file, struct grid *floor)
{
    struct candidate candidate = {context, random, sample, brief,
                                  .maze = maze_create(&context->scratch, brief.rows, brief.cols)};
    uint8_t *const cells = arena_take(&context->scratch, (size_t)brief.rows, (size_t)brief.cols);
    if (!candidate.maze || !cells)
        return false;
    candidate.inner = box_grown(grid_box(&candidate.maze->grid), -needs_fence(sample, brief));

    /* A route winds only round walls that it cannot all get through. */
    const int32_t side = MIN(brief.rows, brief.cols);
    const int64_t allowance =
        brief.requirement == REQUIRE_WINDING ? rule_set_wall_allowance(sample_rules(sample)) : 0;
    const int32_t thickness = 1 + (int32_t)MIN(allowance, side / 6);
    if (!pattern_draw(context, random, sample_has_walls(sample) ? brief.pattern : PATTERN_OPEN,
                      thickness, candidate.inner, &candidate.maze->grid) ||
        !furnish(&candidate))
        return false;

    spell(&candidate, cells);
    *floor = candidate.maze->grid;
    *file = (struct test_file){brief.rows,
                               brief.cols,
                               cells,
                               candidate.marks[GLYPH_START].items[0],
                               candidate.marks[GLYPH_GOAL].items[0],
                               random_between(random, 1, 1 + MAX(brief.rows, brief.cols) / 4)};
    return !context->is_late;
}
