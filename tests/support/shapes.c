#include "support/shapes.h"

#include "base/number.h"
#include "support/expect.h"

static void paint(struct canvas *canvas, struct cell cell, bool floor)
{
    if (grid_contains(&canvas->grid, cell))
        grid_set(&canvas->grid, cell, floor);
}

static void paint_line(struct canvas *canvas, struct cell from, enum direction direction,
                       int32_t length, bool floor)
{
    for (int32_t step = 0; step < length; step++)
        paint(canvas, cell_step(from, direction, step), floor);
}

static void paint_all(struct canvas *canvas, bool floor)
{
    for (int32_t row = 0; row < canvas->grid.rows; row++)
        paint_line(canvas, (struct cell){row, 0}, RIGHT, canvas->grid.cols, floor);
}

struct canvas canvas_new(struct context *context, struct random *random, int32_t rows, int32_t cols)
{
    struct maze *maze = maze_create(&context->arena, rows, cols);
    MUST(maze);
    struct canvas canvas = {context, random, maze->grid, maze};
    paint_all(&canvas, true);
    return canvas;
}

void canvas_sprinkle(struct canvas *canvas, int32_t per_mille, bool floor)
{
    for (struct cell cell = {0}; cell.row < canvas->grid.rows; cell.row++)
        for (cell.col = 0; cell.col < canvas->grid.cols; cell.col++)
            if (random_between(canvas->random, 1, 1000) <= per_mille)
                paint(canvas, cell, floor);
}

static void carve_thin_labyrinth(struct canvas *canvas)
{
    paint_all(canvas, false);
    paint(canvas, (struct cell){0}, true);
    struct cells trail = {0};
    MUST(VEC_PUSH(&canvas->context->arena, &trail, (struct cell){0}));
    while (trail.count) {
        const struct cell cell = trail.items[trail.count - 1];
        enum direction ways[DIRECTION_COUNT];
        int32_t count = 0;
        for (enum direction way = UP; way <= RIGHT; way++) {
            const struct cell next = cell_step(cell, way, 2);
            if (grid_contains(&canvas->grid, next) && !grid_is_floor(&canvas->grid, next))
                ways[count++] = way;
        }
        if (!count) {
            trail.count--;
            continue;
        }
        const enum direction way = ways[random_between(canvas->random, 0, count - 1)];
        paint_line(canvas, cell, way, 3, true);
        MUST(VEC_PUSH(&canvas->context->arena, &trail, cell_step(cell, way, 2)));
    }
}

/* Stretches the rooms of a thin one, and leaves its walls one cell thick. */
void canvas_labyrinth(struct canvas *canvas, int32_t lane)
{
    const int32_t pitch = lane + 1;
    struct canvas thin =
        canvas_new(canvas->context, canvas->random, (canvas->grid.rows - 1) / pitch * 2 + 1,
                   (canvas->grid.cols - 1) / pitch * 2 + 1);
    carve_thin_labyrinth(&thin);
    for (struct cell cell = {0}; cell.row < canvas->grid.rows; cell.row++) {
        for (cell.col = 0; cell.col < canvas->grid.cols; cell.col++) {
            const struct cell model = {cell.row / pitch * 2 + (cell.row % pitch == lane),
                                       cell.col / pitch * 2 + (cell.col % pitch == lane)};
            paint(canvas, cell, grid_is_floor(&thin.grid, model));
        }
    }
}

void canvas_serpentine(struct canvas *canvas, int32_t lane, bool vertical)
{
    const enum direction along = vertical ? DOWN : RIGHT;
    const enum direction across = vertical ? RIGHT : DOWN;
    const int32_t length = vertical ? canvas->grid.rows : canvas->grid.cols;
    const int32_t breadth = vertical ? canvas->grid.cols : canvas->grid.rows;
    for (int32_t at = lane, turn = 0; at < breadth; at += lane + 1, turn ^= 1) {
        const struct cell edge = cell_step((struct cell){0}, across, at);
        paint_line(canvas, cell_step(edge, along, turn * lane), along, length - lane, false);
    }
}

static void paint_wall_with_door(struct canvas *canvas, struct cell from, enum direction direction,
                                 int32_t side)
{
    const int32_t width = 1 + 2 * random_between(canvas->random, 0, 2);
    const int32_t at = random_between(canvas->random, 0, side - width);
    paint_line(canvas, from, direction, side + 1, false);
    paint_line(canvas, cell_step(from, direction, at), direction, width, true);
}

void canvas_rooms(struct canvas *canvas, int32_t side)
{
    for (int32_t row = 0; row < canvas->grid.rows; row += side + 1) {
        for (int32_t col = 0; col < canvas->grid.cols; col += side + 1) {
            paint_wall_with_door(canvas, (struct cell){row + side, col}, RIGHT, side);
            paint_wall_with_door(canvas, (struct cell){row, col + side}, DOWN, side);
        }
    }
}

struct cell random_cell(struct random *random, const struct grid *grid)
{
    const int32_t row = random_between(random, 0, grid->rows - 1);
    return (struct cell){row, random_between(random, 0, grid->cols - 1)};
}

static void paint_any_shape(struct canvas *canvas)
{
    static const int32_t densities[] = {0, 0, 5, 20, 60, 150, 300, 400};
    struct random *random = canvas->random;
    const int32_t shape = random_between(random, 0, 4);
    const int32_t lane = random_between(random, 1, 4);
    if (shape == 0)
        canvas_labyrinth(canvas, random_chance(random, 50) ? 1 : lane);
    else if (shape == 1)
        canvas_serpentine(canvas, lane, random_chance(random, 50));
    else if (shape == 2)
        canvas_rooms(canvas, 4 + 2 * lane);
    const int32_t density = densities[random_between(random, 0, shape < 3 ? 4 : 7)];
    canvas_sprinkle(canvas, density, shape < 3 && random_chance(random, 70));
}

static struct walker random_walker(struct random *random, int32_t longest)
{
    if (random_chance(random, 40))
        return walker_of_contest(random_between(random, 0, longest));
    struct walker walker = {0};
    for (int32_t size = random_between(random, 1, 9); size > 0;
         size -= random_between(random, 1, 3)) {
        walker.durations[walker.count] = random_between(random, 0, longest / 2);
        walker.sizes[walker.count++] = size;
    }
    return walker;
}

struct walk_query random_walk(struct context *context, struct random *random, int32_t longest)
{
    const int32_t rows = random_between(random, 1, longest);
    const int32_t cols = random_between(random, 1, longest);
    struct canvas canvas = canvas_new(context, random, rows, cols);
    paint_any_shape(&canvas);

    struct walk_query walk = {
        .maze = canvas.maze, .walker = random_walker(random, longest), .wants_route = true};
    walk.start = random_cell(random, &walk.maze->grid);
    walk.goal = random_cell(random, &walk.maze->grid);
    for (int tries = 0; tries < 3 && !grid_is_floor(&walk.maze->grid, walk.goal); tries++)
        walk.goal = random_cell(random, &walk.maze->grid);
    return walk;
}
