#include "support/pages.h"

#include <stdio.h>

#include "support/expect.h"
#include "support/shapes.h"

enum { FINE = 16 /* parts of a pixel */ };

static bool toss(struct random *random)
{
    return random_between(random, 0, 1);
}

static struct grid random_plan(struct context *context, struct random *random, int32_t rows,
                               int32_t cols)
{
    struct canvas rooms = canvas_new(context, random, rows - 2, cols - 2);
    struct canvas plan = canvas_new(context, random, rows, cols);
    canvas_labyrinth(&rooms, 1);
    for (struct cell at = {0}; at.row < rows; at.row++)
        for (at.col = 0; at.col < cols; at.col++)
            grid_set(&plan.grid, at, grid_is_floor(&rooms.grid, cell_move(at, UP_LEFT, 1)));
    return plan.grid;
}

static void choose_ends(struct random *random, struct page *page)
{
    page->start = (struct cell){1, random_between(random, 0, page->plan.cols - 2) | 1};
    page->goal =
        (struct cell){page->plan.rows - 2, random_between(random, 0, page->plan.cols - 2) | 1};
    page->spots[0] = (struct colour){{20, 190, 50}};
    page->spots[1] = (struct colour){{225, 25, 25}};
    grid_set(&page->plan, cell_step(page->start, UP, 1), !page->has_spots);
    grid_set(&page->plan, cell_step(page->goal, DOWN, 1), !page->has_spots);
}

struct page plan_page(struct context *context, struct random *random, int32_t rows, int32_t cols)
{
    struct page page = {random_plan(context, random, 2 * rows + 1, 2 * cols + 1),
                        .paper = {{255, 255, 255}}};
    choose_ends(random, &page);
    return page;
}

struct page random_page(struct context *context, struct random *random, int32_t side)
{
    static const struct colour schemes[][2] = {
        {{{0, 0, 0}}, {{255, 255, 255}}},     {{{170, 170, 170}}, {{255, 255, 255}}},
        {{{30, 40, 120}}, {{245, 235, 200}}}, {{{60, 50, 50}}, {{190, 185, 180}}},
        {{{255, 255, 255}}, {{0, 0, 0}}},     {{{60, 90, 255}}, {{10, 10, 20}}}};
    const int32_t rows = 2 * random_between(random, 6, 12) + 1;
    const int32_t cols = 2 * random_between(random, 6, 12) + 1;
    struct page page = {.plan = random_plan(context, random, rows, cols)};
    const struct colour *scheme = schemes[random_between(random, 0, COUNT_OF(schemes) - 1)];
    page.ink = scheme[0];
    page.paper = scheme[1];
    page.pitch = side / (MAX(page.plan.rows, page.plan.cols) / 2 + 8);
    page.wall = random_between(random, 2, page.pitch / 3);
    page.has_title = toss(random);
    page.has_border = toss(random);
    page.has_spots = toss(random);
    page.margin = random_between(
        random, page.has_title || page.has_border ? 4 * page.pitch : page.pitch, 5 * page.pitch);
    page.tilt = toss(random) ? random_between(random, -80, 80) / 1000.0 : 0;
    page.shadow = toss(random) ? random_between(random, 20, 55) / 100.0 : 0;
    choose_ends(random, &page);
    return page;
}

static struct cell size_of(const struct page *page)
{
    return (struct cell){page->plan.rows / 2 * page->pitch + page->wall + 2 * page->margin,
                         page->plan.cols / 2 * page->pitch + page->wall + 2 * page->margin};
}

struct cell page_pixel_of(const struct page *page, struct cell cell)
{
    return (struct cell){page->margin + (cell.row * page->pitch + page->wall) / 2,
                         page->margin + (cell.col * page->pitch + page->wall) / 2};
}

const char *page_ends(const struct page *page, int32_t rows_down)
{
    static char query[64];
    const struct cell start = page_pixel_of(page, page->start);
    const struct cell goal = page_pixel_of(page, page->goal);
    snprintf(query, sizeof query, "start=%d,%d&goal=%d,%d", start.row + rows_down, start.col,
             goal.row + rows_down, goal.col);
    return query;
}

struct page page_on_desk(struct context *context, struct random *random, int32_t rooms,
                         int32_t pitch)
{
    struct page page = plan_page(context, random, rooms, rooms);
    page.wall = pitch / 8 + 1;
    page.pitch = page.margin = pitch;
    page.blemish = BLEMISH_DESK;
    page.has_spots = true;
    page.spots[0] = page.spots[1] = grey_of(0);
    return page;
}

/* From a point of the picture to its place on the page, from the corner of the maze. Both are in
 * parts of a pixel. */
static struct cell straighten(const struct page *page, struct cell point)
{
    const struct cell size = size_of(page);
    const struct cell centre = {FINE * size.row / 2, FINE * size.col / 2};
    const struct cell seen = cell_minus(point, centre);
    const double depth = 1 / (1 + page->slant * seen.row / centre.row);
    const struct cell flat = {(int32_t)(depth * (seen.row + page->tilt * seen.col)),
                              (int32_t)(depth * (seen.col - page->tilt * seen.row))};
    return cell_plus(flat, cell_move(centre, UP_LEFT, FINE * page->margin));
}

static int32_t index_at(const struct page *page, int32_t place)
{
    const int32_t pitch = FINE * page->pitch;
    return place < 0 ? place / pitch * 2 - 1
                     : place / pitch * 2 + (place % pitch >= FINE * page->wall);
}

static struct cell cell_at(const struct page *page, struct cell place)
{
    return (struct cell){index_at(page, place.row), index_at(page, place.col)};
}

struct cell page_cell_at(const struct page *page, struct cell pixel)
{
    return cell_at(page, straighten(page, (struct cell){FINE * pixel.row + FINE / 2,
                                                        FINE * pixel.col + FINE / 2}));
}

/* A row of letters like E and F. */
static bool is_title(const struct page *page, struct cell place)
{
    const int32_t stroke = FINE * page->pitch / 5;
    const struct cell at = {(place.row + 11 * stroke) / stroke - 1, place.col / stroke};
    const int32_t bars = at.col / 4 % 3 ? 3 : 2;
    return at.row >= 0 && at.row < 5 && place.col >= 0 && at.col < 24 && at.col % 4 < 3 &&
           (at.col % 4 == 0 || (at.row % 2 == 0 && at.row / 2 < bars));
}

static bool is_border(const struct page *page, struct cell place)
{
    const struct cell size = size_of(page);
    const struct box maze = {
        {0, 0}, {FINE * (size.row - 2 * page->margin), FINE * (size.col - 2 * page->margin)}};
    const int32_t gap = 3 * FINE * page->pitch;
    return box_contains(box_grown(maze, gap + 2 * FINE), place) &&
           !box_contains(box_grown(maze, gap), place);
}

static bool is_spot(const struct page *page, struct cell room, struct cell place)
{
    const struct cell centre = {FINE * (room.row * page->pitch + page->wall) / 2,
                                FINE * (room.col * page->pitch + page->wall) / 2};
    const int64_t radius =
        FINE * (page->pitch - page->wall) * (page->spot_size ? page->spot_size : 67) / 200;
    return page->has_spots && squared_distance(centre, place) < radius * radius;
}

static bool is_arrow(const struct page *page, struct cell place)
{
    const struct cell at =
        cell_minus((struct cell){place.row / FINE + page->margin, place.col / FINE + page->margin},
                   page_pixel_of(page, cell_step(page->goal, DOWN, 1)));
    return abs(at.col) < (at.row < page->pitch ? 2 : 2 * page->pitch) &&
           at.row >= page->pitch / 3 && at.row < 3 * page->pitch;
}

static struct colour faded(const struct page *page, int percent)
{
    struct colour colour = page->paper;
    for (int i = 0; i < COLOUR_CHANNELS; i++)
        colour.of[i] = (uint8_t)(colour.of[i] + (page->ink.of[i] - colour.of[i]) * percent / 100);
    return colour;
}

static struct colour colour_of_wall(const struct page *page, struct cell cell)
{
    const bool is_inner = box_contains(box_grown(grid_box(&page->plan), -1), cell);
    const bool is_pale = page->blemish == BLEMISH_PALE_WALLS && is_inner && cell.row % 2;
    return is_pale ? faded(page, 27) : page->ink;
}

static struct colour colour_of_paper(const struct page *page, struct cell place)
{
    const struct cell size = size_of(page);
    const struct cell pixel = {place.row / FINE + page->margin, place.col / FINE + page->margin};
    const struct box maze = {
        {0, 0},
        {FINE * (size.row - 2 * page->margin) - 1, FINE * (size.col - 2 * page->margin) - 1}};
    if (page->blemish == BLEMISH_RULING && (pixel.row % 37 == 0 || pixel.col % 37 == 0))
        return faded(page, 42);
    if (page->blemish == BLEMISH_SCRIBBLE &&
        pixel.row == page->margin + page->plan.rows / 4 * page->pitch + 2 * page->pitch / 3)
        return (struct colour){{255, 40, 40}};
    if ((page->blemish == BLEMISH_DESK &&
         !box_contains(box_grown(maze, FINE * page->pitch / 3), place)) ||
        (page->blemish == BLEMISH_CARD && !box_contains(maze, place)))
        return (pixel.row / 50 + pixel.col / 70) % 2 ? (struct colour){{150, 80, 30}} : grey_of(20);
    const struct cell cell = cell_at(page, place);
    const struct cell off_middle = cell_minus(pixel, page_pixel_of(page, cell));
    if (page->blemish == BLEMISH_NUMBERS && box_contains(maze, place) && cell.row % 2 &&
        cell.col % 2 && abs(off_middle.row) < 3 && abs(off_middle.col) < 2)
        return page->ink;
    if ((page->blemish == BLEMISH_ARROW && is_arrow(page, place)) ||
        (page->blemish == BLEMISH_RULE && MIN(pixel.row, pixel.col) == page->margin - page->pitch))
        return page->ink;
    if (page->blemish == BLEMISH_HAIRLINE && box_contains(box_grown(maze, FINE), place) &&
        !box_contains(maze, place))
        return page->ink;
    return page->paper;
}

static struct colour colour_at(const struct page *page, struct cell point)
{
    const struct cell place = straighten(page, point);
    const struct cell cell = cell_at(page, place);
    if (is_spot(page, page->start, place))
        return page->spots[0];
    if (is_spot(page, page->goal, place))
        return page->spots[1];
    const bool is_ink = (grid_contains(&page->plan, cell) && !grid_is_floor(&page->plan, cell)) ||
                        (page->has_title && is_title(page, place)) ||
                        (page->has_border && is_border(page, place));
    return is_ink ? colour_of_wall(page, cell) : colour_of_paper(page, place);
}

void page_write_ppm(const struct page *page, struct buffer *out)
{
    const struct cell size = size_of(page);
    const int32_t rows = page->blemish == BLEMISH_TWIN ? 2 * size.row : size.row;
    buffer_format(out, "P6 %d %d 255\n", size.col, rows);
    char *to = buffer_reserve(out, (size_t)rows * (size_t)size.col * COLOUR_CHANNELS);
    MUST(to);
    for (struct cell at = {0}; at.row < rows; at.row++) {
        for (at.col = 0; at.col < size.col; at.col++) {
            const struct cell point = {FINE * (at.row % size.row) + FINE / 4,
                                       FINE * at.col + FINE / 4};
            const struct colour one = colour_at(page, point);
            const struct colour other = colour_at(page, cell_move(point, DOWN_RIGHT, FINE / 2));
            const double light = 1 - page->shadow * at.col / size.col;
            for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
                *to++ = (char)(int)(light * (one.of[channel] + other.of[channel]) / 2);
        }
    }
    buffer_commit(out, to);
}
