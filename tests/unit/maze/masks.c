/* Closings and regions, against their definitions. */
#include "raster/closing.h"
#include "raster/region.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/shapes.h"

static struct grid random_mask(struct context *context, struct random *random, int32_t per_mille)
{
    const int32_t rows = random_between(random, 1, 30);
    struct canvas canvas = canvas_new(context, random, rows, random_between(random, 1, 150));
    canvas_sprinkle(&canvas, 1000 - per_mille, false);
    return canvas.grid;
}

static bool is_empty(const struct grid *mask, struct box box)
{
    box = box_overlap(box, grid_box(mask));
    for (struct cell at = box.first; at.row <= box.last.row; at.row++)
        for (at.col = box.first.col; at.col <= box.last.col; at.col++)
            if (mask_has(mask, at))
                return false;
    return true;
}

static bool is_in_empty_square(const struct grid *mask, struct cell cell, int32_t side)
{
    for (int32_t i = 0; i < side * side; i++) {
        const struct cell first = {cell.row - i / side, cell.col - i % side};
        if (is_empty(mask, (struct box){first, cell_move(first, DOWN_RIGHT, side - 1)}))
            return true;
    }
    return false;
}

TEST(a_closing_leaves_just_the_empty_squares)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct context *context = fresh_context();
        const int32_t width = (int32_t)(seed % 10);
        const struct grid mask = random_mask(context, &(struct random){seed}, 200 / (width + 1));
        struct grid closed;
        MUST(grid_copy(&context->arena, &mask, &closed) && mask_close(context, &closed, width));
        for (struct cell at = {0}; at.row < mask.rows; at.row++)
            for (at.col = 0; at.col < mask.cols; at.col++)
                EXPECT(mask_has(&closed, at) != is_in_empty_square(&mask, at, width + 1), "seed %d",
                       (int)seed);
    }
}

/* Takes the region of `seed` out of the mask, a cell at a time. */
static struct region erase_region(struct context *context, struct grid *mask, struct cell seed,
                                  enum direction last)
{
    struct region region = {.box = EMPTY_BOX};
    struct cells found = {0};
    MUST(VEC_PUSH(&context->arena, &found, seed));
    grid_set(mask, seed, false);
    for (; (size_t)region.area < found.count; region.area++) {
        const struct cell cell = found.items[region.area];
        box_include(&region.box, cell);
        for (enum direction way = UP; way <= last; way++) {
            if (!mask_has(mask, cell_move(cell, way, 1)))
                continue;
            grid_set(mask, cell_move(cell, way, 1), false);
            MUST(VEC_PUSH(&context->arena, &found, cell_move(cell, way, 1)));
        }
    }
    return region;
}

TEST(a_flood_finds_every_region_once)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct context *context = fresh_context();
        const struct grid mask = random_mask(context, &(struct random){seed}, 5 * (int32_t)seed);
        struct grid rest;
        struct flood flood;
        MUST(grid_copy(&context->arena, &mask, &rest) &&
             flood_begin(context, &mask, seed % 2 ? BY_SIDES : BY_CORNERS_TOO, &flood));
        for (struct region region; flood_next(&flood, NULL, &region);) {
            MUST(mask_has(&rest, region.seed));
            const struct region plain =
                erase_region(context, &rest, region.seed, seed % 2 ? RIGHT : DOWN_RIGHT);
            EXPECT(region.area == plain.area && cell_equal(region.box.first, plain.box.first) &&
                       cell_equal(region.box.last, plain.box.last),
                   "seed %d", (int)seed);
        }
        EXPECT(is_empty(&rest, grid_box(&rest)), "seed %d", (int)seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_closing_leaves_just_the_empty_squares),
        cmocka_unit_test(a_flood_finds_every_region_once),
    };
    return RUN_TESTS(tests);
}
