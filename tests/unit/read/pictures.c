/* What is seen in a picture: its maze among all else that is drawn, and the route drawn on it. */
#include <png.h>

#include "support/expect.h"
#include "support/fixture.h"
#include "support/pages.h"
#include "support/round_trip.h"
#include "support/shapes.h"

/* The caller releases the reply. */
static struct buffer solve(const struct buffer *file, const char *query, uint64_t seed)
{
    struct budget budget;
    struct request request;
    struct buffer reply = new_buffer();
    budget_init(&budget, GIB);
    ask(&request, &budget, &(struct question){&solve_operation, query, NULL, buffer_slice(file)});
    EXPECT(!request.context.report.error.code, "seed %d: %s", (int)seed,
           request.context.report.error.detail);
    buffer_add(&reply, buffer_slice(&request.reply));
    request_release(&request);
    budget_destroy(&budget);
    return reply;
}

/* Takes the next [row, col, time] of a path. */
static bool take_position(const char **text, struct cell *pixel)
{
    if ((*text)[1] != '[')
        return false;
    char *end = NULL;
    pixel->row = (int32_t)strtol(*text + 2, &end, 10);
    pixel->col = (int32_t)strtol(end + 1, &end, 10);
    *text = strchr(end, ']') + 1;
    return true;
}

static bool touches(struct cell a, struct cell b)
{
    return box_contains(box_grown((struct box){a, a}, 1), b);
}

/* A labyrinth has one route from room to room, so every legal one is that of the clean picture. A
 * pixel on the edge of a wall may count as either. */
static bool follows_plan(const struct page *page, const char *path)
{
    struct cell at = page->start;
    for (struct cell pixel; take_position(&path, &pixel);) {
        const struct cell next = page_cell_at(page, pixel);
        if (!grid_contains(&page->plan, next) || !grid_is_floor(&page->plan, next))
            continue;
        if (!touches(at, next))
            return false;
        at = next;
    }
    return touches(at, page->goal);
}

static bool has_route_of_plan(const struct page *page, const char *query, uint64_t seed)
{
    static const char field[] = "\"path\":";
    struct buffer file = new_buffer();
    page_write_ppm(page, &file);
    struct buffer reply = solve(&file, query, seed);
    const char *const path = strstr(buffer_string(&reply), field);
    const bool follows = path && follows_plan(page, path + strlen(field));
    buffer_release(&reply);
    buffer_release(&file);
    return follows;
}

TEST(any_page_has_the_route_of_its_plan)
{
    for (uint64_t seed = 0; seed < 150; seed++) {
        const struct page page = random_page(fresh_context(), &(struct random){seed}, 300);
        EXPECT(has_route_of_plan(&page, "", seed), "seed %d", (int)seed);
    }
}

/* Black on white, upright, and with two openings. */
static struct page plain_page(uint64_t seed, int32_t wall, int32_t pitch)
{
    struct page page = random_page(fresh_context(), &(struct random){seed}, 300);
    grid_set(&page.plan, cell_step(page.start, UP, 1), true);
    grid_set(&page.plan, cell_step(page.goal, DOWN, 1), true);
    return (struct page){
        page.plan, page.start, page.goal, wall, pitch, 5 * pitch, .paper = {{255, 255, 255}}};
}

/* Each needs a second guess: another threshold, or an outline that leaves out its rim. */
TEST(a_blemish_does_not_change_the_route)
{
    for (enum blemish blemish = BLEMISH_PALE_WALLS; blemish <= BLEMISH_HAIRLINE; blemish++) {
        for (uint64_t seed = 0; seed < 6; seed++) {
            struct page page = plain_page(seed, 8, 28);
            page.blemish = blemish;
            EXPECT(has_route_of_plan(&page, "", seed), "blemish %d, seed %d", blemish, (int)seed);
        }
    }
}

/* The border has fewer gaps than the maze. In the last two, so has the half that winds most. */
TEST(the_outline_is_neither_a_border_nor_half_of_the_maze)
{
    static const uint64_t seeds[] = {0, 1, 2, 26, 27};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        struct page page = plain_page(seeds[i], 3, 20);
        page.has_border = true;
        grid_set(&page.plan, (struct cell){3, 0}, true);
        struct buffer file = new_buffer();
        page_write_ppm(&page, &file);
        struct request request;
        ask(&request, fresh_context()->arena.account->budget,
            &(struct question){&solve_operation, "", NULL, buffer_slice(&file)});
        EXPECT(strstr(request.context.report.error.detail, "has 3 gaps, at [100, "), "seed %d",
               (int)seeds[i]);
        request_release(&request);
        buffer_release(&file);
    }
}

/* Some of them clump, and enclose floor. */
TEST(scattered_obstacles_have_no_outline)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct context *context = fresh_context();
        struct canvas field = canvas_new(context, &(struct random){seed}, 50, 60);
        struct buffer file = new_buffer();
        canvas_sprinkle(&field, 200 + 50 * (int32_t)(seed % 4), false);
        buffer_add_text(&file, "P1 60 50\n");
        for (int32_t i = 0; i < 50 * 60; i++)
            buffer_add_char(&file,
                            grid_is_floor(&field.grid, (struct cell){i / 60, i % 60}) ? '0' : '1');
        expect_same(&read_back(context, &file)->grid, &field.grid, seed);
    }
}

/* Whether the plan is open for an eighth of a corridor round the pixel. */
static bool is_clear_of_walls(const struct page *page, struct cell pixel)
{
    for (enum direction way = UP; way <= DOWN_RIGHT; way++) {
        const struct cell near =
            page_cell_at(page, cell_move(pixel, way, (page->pitch - page->wall) / 8));
        if (grid_contains(&page->plan, near) && !grid_is_floor(&page->plan, near))
            return false;
    }
    return true;
}

TEST(a_solved_picture_keeps_its_colours_and_its_route_keeps_off_the_walls)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct context *context = fresh_context();
        const struct page page = random_page(context, &(struct random){seed}, 400);
        struct buffer file = new_buffer();
        page_write_ppm(&page, &file);
        struct buffer reply = solve(&file, "format=png", seed);

        png_image solved = {.version = PNG_IMAGE_VERSION};
        MUST(png_image_begin_read_from_memory(&solved, reply.data, reply.size));
        const int32_t cols = (int32_t)solved.width;
        const size_t size = (size_t)3 * solved.width * solved.height;
        char *const after = arena_take(&context->arena, size, 1);
        MUST(solved.format == PNG_FORMAT_RGB &&
             png_image_finish_read(&solved, NULL, after, 0, NULL));
        const char *const before = file.data + file.size - size;
        int32_t painted = 0;
        int32_t clear = 0;
        for (size_t at = 0; at < size; at += 3) {
            if (memcmp(before + at, after + at, 3) == 0)
                continue;
            const int32_t pixel = (int32_t)(at / 3);
            painted++;
            clear += is_clear_of_walls(&page, (struct cell){pixel / cols, pixel % cols});
        }
        const int32_t least = page.plan.rows / 2 * page.pitch * (page.pitch - page.wall) / 4;
        EXPECT(painted > least && (size_t)painted < size / 15 && 10 * clear > 9 * painted,
               "seed %d: %d of %d", (int)seed, clear, painted);
        buffer_release(&reply);
        buffer_release(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_page_has_the_route_of_its_plan),
        cmocka_unit_test(a_blemish_does_not_change_the_route),
        cmocka_unit_test(the_outline_is_neither_a_border_nor_half_of_the_maze),
        cmocka_unit_test(scattered_obstacles_have_no_outline),
        cmocka_unit_test(a_solved_picture_keeps_its_colours_and_its_route_keeps_off_the_walls),
    };
    return RUN_TESTS(tests);
}
