/* It is a second search, on a coarse copy of the floor near the route, in which a step costs more
 * the nearer it is to a wall. A coarse cell is floor only if all its pixels are. */
#include "render/centre_line.h"

#include "maze/perspective.h"
#include "raster/mask.h"
#include "render/route_segments.h"

enum { LEAST_CORRIDOR = 5 /* pixels */ };

/* Across a corridor. A picture with very many corridors gets fewer, down to the least. */
enum { MOST_CELLS = 7, LEAST_CELLS = 3, ENOUGH_CELLS_IN_ALL = 1 << 19 };

/* The lengths of steps, for distances from the walls. */
enum { STRAIGHT = 3, DIAGONAL = 4 };

struct coarse_maze {
    struct context *context;
    const struct maze *fine;
    int32_t pitch; /* pixels a cell */
    int32_t width; /* of a corridor, in cells */
    struct maze *maze;
};

static struct cell coarse_cell(const struct coarse_maze *coarse, struct cell pixel)
{
    return (struct cell){pixel.row / coarse->pitch, pixel.col / coarse->pitch};
}

static struct box pixels_of(const struct coarse_maze *coarse, struct cell cell)
{
    const struct cell first = {cell.row * coarse->pitch, cell.col * coarse->pitch};
    return box_overlap(
        (struct box){first, {first.row + coarse->pitch - 1, first.col + coarse->pitch - 1}},
        grid_box(&coarse->fine->grid));
}

static bool is_all_floor(const struct coarse_maze *coarse, struct box box)
{
    context_spend(coarse->context, 5 * (size_t)box_height(box));
    for (int32_t row = box.first.row; row <= box.last.row; row++)
        if (mask_find(&coarse->fine->grid, (struct span){row, box.first.col, box.last.col + 1},
                      false) <= box.last.col)
            return false;
    return true;
}

/* Returns where the route ends. */
static struct cell lay_floor(const struct coarse_maze *coarse, const struct picture *picture)
{
    struct context *context = coarse->context;
    struct grid *grid = &coarse->maze->grid;
    struct cell end = picture->routes[0].route.start;
    struct segment_iter segments = segments_begin(context, picture, 0);
    struct cell centre = {-1, -1};
    for (struct route_segment segment; segments_next(&segments, &segment); end = segment.to) {
        for (int32_t step = 0;
             segment.leg.kind != LEG_WAIT && step <= segment.leg.count && context_spend(context, 5);
             step++) {
            const struct cell cell =
                coarse_cell(coarse, cell_move(segment.from, segment.leg.direction, step));
            if (!cell_equal(cell, centre))
                mask_add_box(context, grid,
                             box_overlap(box_grown((struct box){cell, cell}, coarse->width + 1),
                                         grid_box(grid)));
            centre = cell;
        }
    }
    for (struct cell cell = {0}; mask_next(context, grid, &cell); cell.col++)
        grid_set(grid, cell, is_all_floor(coarse, pixels_of(coarse, cell)));
    return end;
}

/* Takes a cell's distance from the wall over the neighbours that a sweep by `step` has passed. */
static void relax(const struct grid *grid, struct cell cell, int32_t step, uint8_t *distances)
{
    const struct cell passed[] = {{0, -step}, {-step, 0}, {-step, -1}, {-step, 1}};
    uint8_t *const distance = &distances[grid_index(grid, cell)];
    for (size_t i = 0; i < COUNT_OF(passed); i++) {
        const struct cell other = {cell.row + passed[i].row, cell.col + passed[i].col};
        const int there = grid_is_floor(grid, other) ? distances[grid_index(grid, other)] : 0;
        *distance = (uint8_t)MIN(*distance, there + (i < 2 ? STRAIGHT : DIAGONAL));
    }
}

/* One of the two sweeps of a chamfer distance transform. */
static void sweep(const struct coarse_maze *coarse, int32_t step, uint8_t *distances)
{
    const struct grid *grid = &coarse->maze->grid;
    const struct cell first = step > 0 ? grid_box(grid).first : grid_box(grid).last;
    for (struct cell cell = first; grid_contains(grid, cell);
         cell = (struct cell){cell.row + step, first.col}) {
        for (; grid_contains(grid, cell); cell.col += step) {
            if (!context_spend(coarse->context, 5))
                return;
            if (grid_is_floor(grid, cell))
                relax(grid, cell, step, distances);
        }
    }
}

static bool weigh(const struct coarse_maze *coarse)
{
    enum { HEAVIEST = 64 };
    struct maze *maze = coarse->maze;
    const size_t area = (size_t)grid_area(&maze->grid);
    const int middle = STRAIGHT * (coarse->width / 2 + 2);
    if (!maze_create_weights(maze, HEAVIEST) ||
        !context_fill(coarse->context, maze->weights, middle, area))
        return false;
    uint8_t *const values = maze->weights;
    sweep(coarse, 1, values);
    sweep(coarse, -1, values);

    uint8_t weights[UINT8_MAX + 1] = {0};
    for (int distance = STRAIGHT; distance <= middle; distance++)
        weights[distance] = (uint8_t)MIN(4 * middle * middle / (distance * distance), HEAVIEST);
    for (size_t i = 0; context_scans(coarse->context, i, area); i++)
        values[i] = weights[values[i]];
    maze->heaviest = HEAVIEST;
    return !coarse->context->is_late;
}

/* A coarse cell of floor beside the pixel, with no wall between them. */
static bool find_entry(const struct coarse_maze *coarse, struct cell pixel, struct cell *entry)
{
    const struct cell cell = coarse_cell(coarse, pixel);
    for (int i = -1; i < WITH_DIAGONALS; i++) {
        *entry = i < 0 ? cell : cell_move(cell, (enum direction)i, 1);
        if (!grid_is_floor(&coarse->maze->grid, *entry))
            continue;
        struct box way = {pixel, pixel};
        box_include(&way, box_centre(pixels_of(coarse, *entry)));
        if (is_all_floor(coarse, way))
            return true;
    }
    return false;
}

static bool add_points(const struct coarse_maze *coarse, struct route route, struct cells *line)
{
    struct cell cell = route.start;
    for (struct leg leg; leg_take(&route.legs, &leg);) {
        cell = cell_move(cell, leg.direction, (int32_t)leg.count);
        if (!context_spend(coarse->context, 10) ||
            !VEC_PUSH(&coarse->context->arena, line, box_centre(pixels_of(coarse, cell))))
            return false;
    }
    return true;
}

/* Whether the straight line keeps a coarse cell away from the walls. */
static bool is_clear(const struct coarse_maze *coarse, struct cell from, struct cell to)
{
    const struct cell move = cell_minus(to, from);
    const int64_t steps = MAX(abs(move.row), abs(move.col)) / coarse->pitch + 1;
    for (int64_t step = 0; step <= steps; step++) {
        const struct cell at = {from.row + (int32_t)(move.row * step / steps),
                                from.col + (int32_t)(move.col * step / steps)};
        if (!is_all_floor(coarse, box_overlap(box_grown((struct box){at, at}, coarse->pitch),
                                              grid_box(&coarse->fine->grid))))
            return false;
    }
    return !coarse->context->is_late;
}

/* Whether a straight line may stand for the corners up to `last`: it passes within a coarse cell of
 * each. */
static bool is_straight(const struct coarse_maze *coarse, struct cell from,
                        const struct cell *first, const struct cell *last)
{
    const struct vector move = {last->row - from.row, last->col - from.col};
    for (const struct cell *corner = first; corner < last; corner++) {
        const struct vector aside = {corner->row - from.row, corner->col - from.col};
        if (!context_spend(coarse->context, 10) ||
            fabs(vector_cross(move, aside)) > coarse->pitch * vector_length(move))
            return false;
    }
    return is_clear(coarse, from, *last);
}

/* Leaves out the corners that a straight line can pass by. How far that goes is found by doubling
 * and then halving a stride. */
static void pull_straight(const struct coarse_maze *coarse, struct cells *line)
{
    size_t kept = 1;
    for (size_t at = 1; at < line->count; at++) {
        const struct cell *const first = &line->items[at];
        bool grows = true;
        for (size_t stride = 1; stride; stride = grows ? 2 * stride : stride / 2) {
            const bool reaches =
                at + stride < line->count &&
                is_straight(coarse, line->items[kept - 1], first, &line->items[at + stride]);
            at += reaches ? stride : 0;
            grows &= reaches;
        }
        if (!cell_equal(line->items[at], line->items[kept - 1]))
            line->items[kept++] = line->items[at];
    }
    line->count = kept;
}

static bool search(struct context *context, const struct picture *picture, int32_t pitch,
                   struct cells *line)
{
    const struct maze *fine = problem_maze(picture->problem);
    const struct coarse_maze coarse = {context, fine, pitch, fine->corridor_width / pitch,
                                       maze_create(&context->scratch,
                                                   (fine->grid.rows + pitch - 1) / pitch,
                                                   (fine->grid.cols + pitch - 1) / pitch)};
    if (!coarse.maze)
        return false;
    const struct cell start = picture->routes[0].route.start;
    const struct cell end = lay_floor(&coarse, picture);
    struct walk_query walk = {.maze = coarse.maze,
                              .walker = walker_of_size(1),
                              .movement = {DIAGONAL_NO_CORNERS, 0.5},
                              .wants_route = true};
    struct walk_result walked;
    if (!find_entry(&coarse, start, &walk.start) || !find_entry(&coarse, end, &walk.goal))
        return true;
    if (!weigh(&coarse) || !walk_solve(context, &walk, &walked))
        return false;
    if (walked.time == NO_ROUTE)
        return true;
    if (!VEC_PUSH(&context->arena, line, start) ||
        !VEC_PUSH(&context->arena, line, box_centre(pixels_of(&coarse, walk.start))) ||
        !add_points(&coarse, walked.route, line) || !VEC_PUSH(&context->arena, line, end))
        return false;
    pull_straight(&coarse, line);
    return true;
}

bool centre_line_find(struct context *context, const struct picture *picture, struct cells *line)
{
    const struct maze *maze = picture->summary.maze;
    *line = (struct cells){0};
    if (!maze->inside.bits || maze->corridor_width < LEAST_CORRIDOR || picture->route_count > 1 ||
        picture->routes[0].route.legs.data != picture->summary.route.legs.data ||
        picture->summary.walker.sizes[0] > 1)
        return true;
    const int32_t enough = (int32_t)sqrt((double)grid_area(&maze->grid) / ENOUGH_CELLS_IN_ALL);
    const int32_t coarsest = MAX(MIN(enough, maze->corridor_width / LEAST_CELLS), 1);
    const int32_t usual = MAX(maze->corridor_width / MOST_CELLS, coarsest);

    /* A passage that is much narrower than the corridors takes a finer grid. */
    bool is_done = true;
    for (int32_t pitch = usual; is_done && !line->count && pitch > usual / 16; pitch /= 4) {
        const struct arena outer = scratch_begin(context);
        is_done = search(context, picture, pitch, line);
        scratch_end(context, outer);
    }
    return is_done && !context->is_late;
}

static struct cell pixel_of(const struct maze *maze, struct cell cell)
{
    return maze->places ? room_pixel(maze->places, cell) : cell;
}

bool waypoints_find(struct context *context, const struct picture *picture, struct cells *line)
{
    const struct maze *maze = picture->summary.maze;
    struct route route = picture->summary.route;
    if (!centre_line_find(context, picture, line))
        return false;
    if (line->count)
        return true;
    bool is_whole = VEC_PUSH(&context->arena, line, pixel_of(maze, route.start));
    for (struct leg leg; is_whole && leg_take(&route.legs, &leg) && context_spend(context, 20);) {
        if (leg.kind == LEG_WAIT)
            continue;
        route.start = cell_move(route.start, leg.direction, (int32_t)leg.count);
        is_whole = VEC_PUSH(&context->arena, line, pixel_of(maze, route.start));
    }
    return is_whole && !context->is_late;
}
