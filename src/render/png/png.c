/* The maze as a PNG, with its route or ink. A picture keeps its size, and others are enlarged. */
#include "maze/perspective.h"
#include "render/centre_line.h"
#include "render/output_formats.h"
#include "render/png/encode.h"

enum {
    WANTED_SIDE = 1000, /* pixels */
    LARGEST_CELL = 40,
    PLANE_SIDE = 800,
    MOST_MARKS = 200,
    LEAST_CLEAR_CELL = 4, /* below this a route is too thin to be seen without its glow */
};

struct scene {
    const struct picture *picture;
    const struct maze *maze;
    struct canvas canvas;
    int32_t scale;  /* pixels from one cell to the next */
    int32_t wall;   /* the thickness of thin walls; 0 for others */
    int32_t stroke; /* how far a route reaches to either side of its middle */
    int32_t glow;
    int32_t mark;     /* its radius */
    int first_colour; /* of routes */
    struct cells centre_line;
};

/* Also for a cell that lies one step outside. */
static struct cell centre_of(const struct scene *scene, struct cell cell)
{
    const struct maze *maze = scene->maze;
    if (maze->places)
        return room_pixel(maze->places, box_nearest(grid_box(&maze->grid), cell));
    const int32_t half = (scene->scale + scene->wall) / 2;
    return (struct cell){cell.row * scene->scale + half, cell.col * scene->scale + half};
}

/* With the thin walls round it, unless a picture shows those. */
static struct box box_of_cell(const struct scene *scene, struct cell cell)
{
    if (scene->maze->places) {
        const struct cell centre = centre_of(scene, cell);
        return box_grown((struct box){centre, centre}, scene->scale / 3);
    }
    const struct cell first = {cell.row * scene->scale, cell.col * scene->scale};
    const int32_t last = scene->scale + scene->wall - 1;
    return (struct box){first, {first.row + last, first.col + last}};
}

/* `pixels` is the length of the picture's longer side. */
static void choose_pens(struct scene *scene, int32_t pixels)
{
    const int32_t corridor = scene->maze->inside.bits ? scene->maze->corridor_width : 0;
    scene->stroke = scene->scale > 1           ? scene->scale / 6
                    : scene->centre_line.count ? (corridor + 1) / 6
                                               : (pixels + 150) / 220;
    const int32_t room = corridor ? corridor : scene->scale;
    scene->glow = room < MAX(LEAST_CLEAR_CELL, corridor ? pixels / 150 : 0) ? pixels / 450 : 0;
    scene->mark = scene->scale > 1 ? MAX(scene->scale * 3 / 10, scene->glow)
                                   : MAX(corridor * 2 / 5, (pixels + 30) / 60);
}

static bool lay_out(struct context *context, struct scene *scene)
{
    if (scene->maze->places) {
        const struct cell size = scene->maze->places->picture_size;
        scene->scale = MAX(scene->maze->corridor_width, 2);
        choose_pens(scene, MAX(size.row, size.col));
        return canvas_create(context, size.row, size.col, &scene->canvas);
    }
    const struct grid *grid = &scene->maze->grid;
    const int32_t side = MAX(grid->rows, grid->cols);
    const bool has_rooms = scene->maze->unit == UNIT_ROOM;
    scene->scale = scene->maze->unit == UNIT_PIXEL
                       ? 1
                       : MAX(MIN((WANTED_SIDE + side - 1) / side, LARGEST_CELL), 1 + has_rooms);
    scene->wall = has_rooms ? MAX(scene->scale / 8, 1) : 0;
    choose_pens(scene, MIN(side * scene->scale, 16 * WANTED_SIDE));
    return canvas_create(context, grid->rows * scene->scale + scene->wall,
                         grid->cols * scene->scale + scene->wall, &scene->canvas);
}

static enum paint paint_of_cell(const struct scene *scene, struct cell cell)
{
    const struct summary *summary = &scene->picture->summary;
    const int64_t arrival =
        summary->arrivals ? arrival_at(summary->arrivals, grid_index(&scene->maze->grid, cell))
                          : -1;
    if (arrival >= 0)
        return (enum paint)(PAINT_BAND + arrival * (BAND_COUNT - 1) / MAX(summary->time, 1));
    return scene->maze->weights
               ? (enum paint)(PAINT_SHADE + weight_shade(scene->maze, cell, SHADE_COUNT))
               : PAINT_NONE;
}

static void draw_cells(struct scene *scene)
{
    const struct grid *grid = &scene->maze->grid;
    for (struct cell cell = {0}; cell.row < grid->rows && !scene->canvas.context->is_late;
         cell.row++) {
        for (cell.col = 0; cell.col < grid->cols && context_spend(scene->canvas.context, 3);
             cell.col++) {
            const bool is_wall = shows_wall(scene->maze, cell);
            if (scene->scale == 1)
                *canvas_pixel(&scene->canvas, cell) =
                    (uint8_t)(2 * paint_of_cell(scene, cell) + is_wall);
            else if (is_wall)
                canvas_wall(&scene->canvas, box_of_cell(scene, cell));
            else
                canvas_paint(&scene->canvas, box_of_cell(scene, cell), paint_of_cell(scene, cell));
        }
    }
}

static void draw_dashes(struct scene *scene, struct cell from, struct cell to, enum paint paint)
{
    canvas_line(&scene->canvas, centre_of(scene, from), centre_of(scene, to), scene->stroke / 4,
                MAX(scene->scale / 5, 4), paint);
}

/* Diamonds and rings are few, and stay large enough to be found. */
static void draw_figure(struct scene *scene, const struct overlay *overlay, struct cell cell,
                        enum paint paint)
{
    enum { LEAST_RADIUS = 4 };
    const struct cell centre = centre_of(scene, cell);
    const int32_t radius = MAX(scene->scale * 9 / 20, LEAST_RADIUS);
    if (overlay->figure == FIGURE_DIAMOND)
        canvas_diamond(&scene->canvas, centre, radius, paint);
    else if (overlay->figure == FIGURE_RING)
        canvas_ring(&scene->canvas, centre, radius * 2 / 3, radius, paint);
    else if (overlay->figure == FIGURE_ARROW && scene->scale > LEAST_CLEAR_CELL)
        canvas_arrow(&scene->canvas, centre, scene->scale * 2 / 5,
                     (enum direction)overlay->feature->position, paint);
    else
        canvas_paint(&scene->canvas, box_of_cell(scene, cell), paint);
}

static void draw_overlay(struct scene *scene, const struct overlay *overlay)
{
    const enum paint paint = canvas_paint_of(&scene->canvas, overlay->colour);
    struct overlay_iter iter = overlay_begin(scene->canvas.context, scene->picture, 0, overlay);
    struct cell before = {-1, -1};
    for (struct overlay_cell shown; overlay_next(&iter, &shown); before = shown.cell) {
        draw_figure(scene, overlay, shown.cell, paint);
        if (overlay_has_twins(overlay) && before.row >= 0)
            draw_dashes(scene, before, shown.cell, paint);
    }
}

static void draw_overlays(struct scene *scene)
{
    for (enum overlay_kind kind = OVERLAY_SPREADING; kind <= OVERLAY_ON_ROUTE; kind++)
        for (struct overlay overlay = {0}; overlays_next(scene->picture, &overlay);)
            if (overlay.kind == kind)
                draw_overlay(scene, &overlay);
}

static void draw_layer_ends(struct scene *scene)
{
    const int32_t height = picture_layer_height(scene->picture) * scene->scale;
    const int32_t reach = scene->scale / 12;
    for (int32_t row = height; row < scene->maze->grid.rows * scene->scale; row += height)
        canvas_paint(&scene->canvas,
                     (struct box){{row - reach, 0}, {row + reach, scene->canvas.cols}},
                     PAINT_LAYER_END);
}

static void draw_thin_walls(struct scene *scene)
{
    const struct grid *walls = &scene->maze->thin_walls;
    for (struct cell at = {0}; at.row < walls->rows && !scene->canvas.context->is_late; at.row++) {
        for (at.col = 1 - at.row % 2;
             at.col < walls->cols && context_spend(scene->canvas.context, 5); at.col += 2) {
            struct box box = box_of_cell(scene, (struct cell){at.row / 2, at.col / 2});
            if (at.col % 2)
                box.last.row -= scene->scale;
            else
                box.last.col -= scene->scale;
            if (!grid_is_floor(walls, at))
                canvas_wall(&scene->canvas, box);
        }
    }
}

/* Where a cell is a pixel, the stroke spreads only as far as the corridor is wide. */
static void draw_in_corridor(struct scene *scene, struct cell at, enum direction direction,
                             enum paint paint)
{
    canvas_paint(&scene->canvas, (struct box){at, at}, paint);
    for (int forward = 0; forward < 2; forward++) {
        const enum direction side =
            direction_of(is_diagonal(direction) || !(direction & HORIZONTAL), forward);
        for (int32_t steps = 1; steps <= 2 * scene->stroke; steps++) {
            const struct cell beside = cell_step(at, side, steps);
            const bool hugs_wall =
                !canvas_is_floor(&scene->canvas, cell_step(at, opposite(side), 1));
            if ((steps > scene->stroke && !hugs_wall) || !canvas_is_floor(&scene->canvas, beside) ||
                !(canvas_is_floor(&scene->canvas, cell_move(beside, direction, 1)) ||
                  canvas_is_floor(&scene->canvas, cell_move(beside, direction, -1))))
                break;
            canvas_paint(&scene->canvas, (struct box){beside, beside}, paint);
        }
    }
}

static void draw_segment(struct scene *scene, const struct route_segment *segment, enum paint paint)
{
    const enum direction direction = segment->leg.direction;
    const struct cell from = centre_of(scene, segment->from);
    if (scene->maze->places) {
        canvas_line(&scene->canvas, from, centre_of(scene, segment->to),
                    paint == PAINT_GLOW ? scene->glow : scene->stroke, 0, paint);
        return;
    }
    for (int32_t step = 0;
         step <= segment->leg.count * scene->scale && context_spend(scene->canvas.context, 5);
         step++) {
        const struct cell at = cell_move(from, direction, step);
        if (paint != PAINT_GLOW && scene->scale == 1)
            draw_in_corridor(scene, at, direction, paint);
        else if (paint != PAINT_GLOW || step % scene->glow == 0)
            canvas_paint(
                &scene->canvas,
                box_grown((struct box){at, at}, paint == PAINT_GLOW ? scene->glow : scene->stroke),
                paint);
    }
}

static void draw_mark(struct scene *scene, struct cell cell, enum paint paint)
{
    const struct cell centre = centre_of(scene, cell);
    const int32_t radius = MAX(3 * scene->glow + 3, scene->mark + scene->glow + 1);
    canvas_ring(&scene->canvas, centre, 0, scene->mark, paint);
    if (scene->glow)
        canvas_ring(&scene->canvas, centre, radius, radius + scene->glow, paint);
}

static enum paint route_paint(const struct scene *scene, int index)
{
    return (enum paint)(PAINT_ROUTE + (scene->first_colour + index) % SIZE_PAINTS);
}

static void draw_centre_line(struct scene *scene)
{
    const struct cells *line = &scene->centre_line;
    for (size_t i = 1; i < line->count; i++)
        canvas_line(&scene->canvas, line->items[i - 1], line->items[i], scene->stroke, 0,
                    route_paint(scene, 0));
}

static void draw_jump(struct scene *scene, const struct route_segment *segment, enum paint paint)
{
    const struct cell to = centre_of(scene, segment->to);
    const int32_t stroke = paint == PAINT_GLOW ? scene->glow : scene->stroke / 2;
    if (!segment->is_leap)
        canvas_line(&scene->canvas, centre_of(scene, segment->from), to, stroke, 0, paint);
    else if (paint != PAINT_GLOW)
        draw_dashes(scene, segment->from, segment->to, paint);
    canvas_ring(&scene->canvas, to, 0, MAX(stroke, scene->stroke), paint);
}

/* Of two routes, each has one colour. A single one changes its colour with the body's size. */
static void draw_route(struct scene *scene, int index, bool is_glow)
{
    struct segment_iter segments = segments_begin(scene->canvas.context, scene->picture, index);
    for (struct route_segment segment; segments_next(&segments, &segment);) {
        const int colour =
            scene->picture->route_count > 1 ? index : (segments.schedule.count - 1 - segment.phase);
        const enum paint paint = is_glow ? PAINT_GLOW : route_paint(scene, colour);
        if (segment.leg.kind == LEG_STEPS && !segment.is_leap)
            draw_segment(scene, &segment, paint);
        else if (segment.leg.kind != LEG_WAIT)
            draw_jump(scene, &segment, paint);
    }
}

static void draw_marks(struct scene *scene)
{
    const struct picture *picture = scene->picture;
    struct segment_iter segments = segments_begin(scene->canvas.context, picture, 0);
    int waits = 0;
    for (struct route_segment segment; waits < MOST_MARKS && segments_next(&segments, &segment);
         waits += segment.leg.kind == LEG_WAIT)
        if (segment.leg.kind == LEG_WAIT)
            draw_mark(scene, segment.from, PAINT_WAIT);

    const struct cells goals = picture_goals(picture);
    for (size_t i = 0; i < goals.count; i++)
        draw_mark(scene, goals.items[i], PAINT_GOAL);
    const struct cells starts = picture->summary.starts;
    for (size_t i = 0; starts.count <= MOST_MARKS && i < starts.count; i++)
        draw_mark(scene, starts.items[i], PAINT_START);
    if (picture->routes[0].fault)
        draw_mark(
            scene,
            box_nearest(box_grown(grid_box(&scene->maze->grid), 1), picture->routes[0].fault->cell),
            PAINT_FAULT);
}

/* A red route would be lost in a picture that has much red. */
static bool choose_colours(struct context *context, struct scene *scene)
{
    enum { SAMPLED_ROWS = 32, MOST_RED_PERCENT = 3 };
    struct image_reader reader;
    if (!image_reader_init(context, scene->maze->image, &reader))
        return false;
    int64_t reds = 0;
    for (int32_t i = 0; i < SAMPLED_ROWS; i++) {
        const struct colour *const colours =
            image_read_row(&reader, i * reader.rows / SAMPLED_ROWS);
        for (int32_t col = 0; colours && col < reader.cols; col++)
            reds += colours[col].of[RED] > MAX(colours[col].of[GREEN], colours[col].of[BLUE]) + 80;
    }
    scene->first_colour = 100 * reds > (int64_t)MOST_RED_PERCENT * SAMPLED_ROWS * reader.cols;
    return true;
}

static bool draw_maze(struct context *context, struct scene *scene)
{
    if ((scene->maze->image && !choose_colours(context, scene)) ||
        !centre_line_find(context, scene->picture, &scene->centre_line) || !lay_out(context, scene))
        return false;
    /* A picture shows its own walls, and a centre line keeps off them. */
    if (!scene->maze->image || !scene->centre_line.count)
        draw_cells(scene);
    if (!scene->maze->places)
        draw_thin_walls(scene);
    draw_overlays(scene);
    draw_layer_ends(scene);
    if (scene->glow)
        draw_route(scene, 0, true);
    draw_centre_line(scene);
    for (int index = scene->picture->route_count; !scene->centre_line.count && index-- > 0;)
        draw_route(scene, index, false);
    draw_marks(scene);
    return true;
}

/* Each row of pixels shows the row of cells in its middle. */
static bool draw_plane(struct context *context, const struct ink_query *ink, struct canvas *canvas)
{
    const struct extent box = extent_of(&ink->points, ink->time);
    const int64_t width = box.right - box.left + 3;
    const int64_t height = box.top - box.bottom + 3;
    const int64_t side = MAX(width, height);
    if (!canvas_create(context, (int32_t)(height * PLANE_SIDE / side) + 1,
                       (int32_t)(width * PLANE_SIDE / side) + 1, canvas))
        return false;

    for (const struct point *source = ink->points.items;
         source < ink->points.items + ink->points.count; source++) {
        const int64_t x = source->x - box.left + 1;
        for (int32_t row = 0; row < canvas->rows && context_spend(context, 5); row++) {
            const int64_t reach =
                plane_reach(ink, llabs(box.top + 1 - row * side / PLANE_SIDE - source->y));
            if (reach >= 0)
                canvas_paint(canvas,
                             (struct box){{row, (int32_t)((x - reach) * PLANE_SIDE / side)},
                                          {row, (int32_t)((x + reach + 1) * PLANE_SIDE / side)}},
                             PAINT_BAND);
        }
    }
    for (const struct point *source = ink->points.items;
         source < ink->points.items + ink->points.count; source++)
        canvas_ring(
            canvas,
            (struct cell){(int32_t)((2 * (box.top - source->y) + 3) * PLANE_SIDE / (2 * side)),
                          (int32_t)((2 * (source->x - box.left) + 3) * PLANE_SIDE / (2 * side))},
            0, ink->points.count <= MOST_MARKS ? 5 : 1, PAINT_ROUTE);
    return true;
}

bool png_draw(struct context *context, const struct picture *picture, struct buffer *out)
{
    struct scene scene = {.picture = picture, .maze = problem_maze(picture->problem)};
    return (scene.maze ? draw_maze(context, &scene)
                       : draw_plane(context, &picture->problem->ink, &scene.canvas)) &&
           canvas_encode(&scene.canvas, scene.maze ? scene.maze->image : NULL, out);
}
