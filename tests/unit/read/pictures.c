/* What is seen in a picture: its maze among all else that is drawn, and the route drawn on it. */
#include <png.h>
#include <stdio.h>

#include "raster/mask.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/pages.h"
#include "support/round_trip.h"
#include "support/shapes.h"

/* The reply, or else the error's detail. The caller releases it. */
static struct buffer answer_to(const struct page *page, const char *query)
{
    struct budget budget;
    struct request request;
    struct buffer file = new_buffer();
    struct buffer reply = new_buffer();
    page_write_ppm(page, &file);
    budget_init(&budget, GIB);
    ask(&request, &budget, &(struct question){&solve_operation, query, NULL, buffer_slice(&file)});
    const struct error *error = &request.context.report.error;
    buffer_add(&reply, error->code ? slice_of(error->detail) : buffer_slice(&request.reply));
    request_release(&request);
    budget_destroy(&budget);
    buffer_release(&file);
    return reply;
}

static void expect_answer(const struct page *page, const char *query, const char *part,
                          uint64_t seed)
{
    struct buffer reply = answer_to(page, query);
    EXPECT(strstr(buffer_string(&reply), part), "seed %d: no %s in %.900s", (int)seed, part,
           buffer_string(&reply));
    buffer_release(&reply);
}

/* Takes the next item of a path, or of waypoints. */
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

static void expect_route_of_plan(const struct page *page, const char *query, uint64_t seed)
{
    static const char field[] = "\"path\":";
    struct buffer reply = answer_to(page, query);
    const char *const path = strstr(buffer_string(&reply), field);
    EXPECT(path && follows_plan(page, path + strlen(field)), "blemish %d, seed %d: %.300s",
           page->blemish, (int)seed, buffer_string(&reply));
    buffer_release(&reply);
}

TEST(any_page_has_the_route_of_its_plan)
{
    for (uint64_t seed = 0; seed < 150; seed++) {
        const struct page page = random_page(fresh_context(), &(struct random){seed}, 300);
        expect_route_of_plan(&page, "", seed);
    }
}

/* Black on white, upright, and with two openings. */
static struct page plain_page(uint64_t seed, int32_t wall, int32_t pitch)
{
    struct page page = random_page(fresh_context(), &(struct random){seed}, 300);
    grid_set(&page.plan, cell_step(page.start, UP, 1), true);
    grid_set(&page.plan, cell_step(page.goal, DOWN, 1), true);
    return (struct page){page.plan,
                         page.start,
                         page.goal,
                         wall,
                         pitch,
                         5 * pitch,
                         .paper = {{255, 255, 255}},
                         .spots = {page.spots[0], page.spots[1]}};
}

/* Each needs another cut, another view, or an outline that leaves something out. */
TEST(a_blemish_does_not_change_the_route)
{
    for (enum blemish blemish = BLEMISH_PALE_WALLS; blemish <= BLEMISH_TWIN; blemish++) {
        for (uint64_t seed = 0; seed < 6; seed++) {
            struct page page = plain_page(seed, 8, 28);
            page.blemish = blemish;
            expect_route_of_plan(&page, "", seed);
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
        expect_answer(&page, "", "has 3 gaps, at [100, ", seeds[i]);
    }
}

/* The part on the left is a comb, which neither winds nor hangs on another wall. */
TEST(a_small_part_that_stands_free_belongs_to_the_maze)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct page page = plan_page(fresh_context(), &(struct random){seed}, 6, 18);
        for (struct cell at = {0}; at.row < page.plan.rows; at.row += page.plan.rows - 1)
            for (at.col = 1; at.col < page.plan.cols; at.col++)
                grid_set(&page.plan, at, at.col == (at.row ? 3 : 7));
        page.start.col = 7;
        page.goal.col = 3;
        page.wall = page.margin = 5;
        page.pitch = 20;
        expect_route_of_plan(&page, "", seed);
    }
}

static struct page page_with_spots(uint64_t seed, struct colour start, struct colour goal)
{
    struct page page = plain_page(seed, 4, 24);
    grid_set(&page.plan, cell_step(page.start, UP, 1), false);
    grid_set(&page.plan, cell_step(page.goal, DOWN, 1), false);
    page.has_spots = true;
    page.spots[0] = start;
    page.spots[1] = goal;
    return page;
}

TEST(a_dark_spot_is_told_by_its_hue_also_on_a_desk)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct page page =
            page_with_spots(seed, (struct colour){{20, 70, 50}}, (struct colour){{70, 20, 20}});
        page.blemish = seed % 2 ? BLEMISH_DESK : BLEMISH_NONE;
        expect_route_of_plan(&page, "", seed);
    }
}

TEST(the_mark_under_a_given_end_is_floor)
{
    static const struct colour colours[] = {{{0, 0, 0}}, {{90, 90, 90}}, {{20, 70, 50}}};
    for (uint64_t seed = 0; seed < 4 * COUNT_OF(colours); seed++) {
        struct page page = page_with_spots(seed, colours[seed % COUNT_OF(colours)], colours[0]);
        page.pitch = seed / COUNT_OF(colours) % 2 ? 24 : 40;
        page.spot_size = page.pitch == 40 ? 100 : 0; /* then it touches the walls */
        expect_route_of_plan(&page, page_ends(&page, 0), seed);
    }
}

/* A spot is floor also if paper and walls change places, and the walls then join the two. */
TEST(a_maze_without_a_route_stays_one)
{
    static const uint64_t misleading[] = {62, 216, 278, 296, 392, 460, 877, 932, 995};
    for (size_t i = 0; i < 50 + COUNT_OF(misleading); i++) {
        const uint64_t seed = i < 50 ? i : misleading[i - 50];
        struct page page = random_page(fresh_context(), &(struct random){seed}, 400);
        mask_set_span(&page.plan, (struct span){page.plan.rows / 4 * 2, 0, page.plan.cols}, false);
        page.wall = seed % 3 == 1 ? page.pitch / 2 : page.wall;
        page.tilt = 0;
        page.blemish = seed % 3 == 2 && page.paper.of[RED] > 128 ? BLEMISH_DESK : BLEMISH_NONE;
        expect_answer(&page, page_ends(&page, 0), "\"reachable\":false", seed);
    }
}

/* Its few walls stand free, and tell how wide a passage is. */
TEST(a_sparse_maze_has_its_route)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        struct page page = plain_page(seed, 2, 30);
        for (struct cell at = {1, 1}; at.row < page.plan.rows - 1; at.row++)
            for (at.col = 1; at.col < page.plan.cols - 1; at.col++)
                grid_set(&page.plan, at, at.row % 4 != 2 || at.col % 6 < 2 || at.col % 6 > 4);
        page.shadow = 0.1;
        expect_answer(&page, page_ends(&page, 0), "\"warnings\":[]", seed);
        expect_answer(&page, page_ends(&page, 0), "\"reachable\":true", seed);
    }
}

TEST(a_spot_may_be_one_pixel)
{
    struct page page = plain_page(1, 3, 24);
    grid_set(&page.plan, cell_step(page.start, UP, 1), false);
    grid_set(&page.plan, cell_step(page.goal, DOWN, 1), false);
    page.has_spots = true;
    page.spot_size = 7;
    expect_route_of_plan(&page, "", 1);
}

TEST(a_dot_that_stands_free_is_erased_whole)
{
    struct page page = page_with_spots(2, grey_of(0), grey_of(0));
    struct buffer dotted = answer_to(&page, page_ends(&page, 0));
    buffer_truncate(&dotted, slice_find(buffer_slice(&dotted), slice_of("\"problem\"")));
    page.has_spots = false;
    expect_answer(&page, page_ends(&page, 0), buffer_string(&dotted), 2);
    buffer_release(&dotted);
}

/* The twin's spots are too many to be the ends, and its walls too thick for other marks. */
TEST(a_given_end_may_lie_on_one_of_many_spots)
{
    struct page page =
        page_with_spots(3, (struct colour){{20, 190, 50}}, (struct colour){{225, 25, 25}});
    page.wall = page.margin = 12;
    page.blemish = BLEMISH_TWIN;
    expect_route_of_plan(&page, page_ends(&page, 0), 3);
}

TEST(two_colours_side_by_side_are_no_two_ends)
{
    struct page page =
        page_with_spots(4, (struct colour){{20, 190, 50}}, (struct colour){{225, 25, 25}});
    page.start = (struct cell){1, 1};
    page.goal = (struct cell){1, 3};
    page.wall = 2;
    page.pitch = 42;
    page.spot_size = 100;
    grid_set(&page.plan, (struct cell){1, 2}, true);
    expect_answer(&page, "", "The maze has no start", 4);
}

/* The gaps beside a large dot are first taken for cracks. */
TEST(a_narrow_passage_is_open_if_the_ends_need_it)
{
    struct page page;
    uint64_t seed = 0;
    do
        page = page_with_spots(seed++, grey_of(0), grey_of(255));
    while (grid_is_floor(&page.plan, cell_step(page.start, LEFT, 1)) ||
           grid_is_floor(&page.plan, cell_step(page.start, RIGHT, 1)));
    page.pitch = 44;
    page.spot_size = 72;
    page.shadow = 0.1;
    grid_set(&page.plan, cell_step(page.start, UP, 1), true);
    page.start.row = 0;
    const char *const ends = page_ends(&page, 0);
    page.start.row = 1;
    expect_answer(&page, ends, "Very narrow gaps", seed);
}

TEST(the_edge_of_a_card_that_is_cut_close_is_its_outer_wall)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        struct page page = page_on_desk(fresh_context(), &(struct random){seed}, 5, 40);
        page.spots[0] = (struct colour){{20, 190, 50}};
        page.spots[1] = (struct colour){{225, 25, 25}};
        page.blemish = BLEMISH_CARD;
        page.margin = 150;
        expect_route_of_plan(&page, "", seed);
    }
}

TEST(an_end_on_a_wall_stays_there)
{
    struct page page = plain_page(0, 4, 24);
    page.goal = (struct cell){4, 4};
    expect_answer(&page, page_ends(&page, 0), "goal_blocked", 0);
}

TEST(of_two_mazes_the_first_is_taken_or_that_with_the_ends)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        struct page page = plain_page(seed, 3, 20);
        page.margin = seed % 2 ? 11 : page.margin;
        struct buffer alone = answer_to(&page, page_ends(&page, 0));
        const struct slice answer = slice_cut(&(struct slice){alone.data, alone.size}, ',');
        buffer_truncate(&alone, answer.size + 1);
        page.blemish = BLEMISH_TWIN;
        expect_answer(&page, "path=none", "has 2 mazes, and the first", seed);
        const int32_t height = page.plan.rows / 2 * page.pitch + page.wall + 2 * page.margin;
        expect_answer(&page, page_ends(&page, height), buffer_string(&alone), seed);
        buffer_release(&alone);
    }
}

TEST(two_sides_of_an_arrow_are_no_ends)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct page page = plan_page(fresh_context(), &(struct random){seed}, 24, 24);
        page.wall = 3;
        page.pitch = 16;
        page.margin = 80;
        grid_set(&page.plan, cell_step(page.start, UP, 1), false);
        page.blemish = BLEMISH_ARROW;
        page.tilt = 0.02;
        expect_answer(&page, "", "has 1 gap", seed);
    }
}

TEST(nor_are_those_of_a_corridor_along_the_outside)
{
    struct page page = plain_page(0, 3, 20);
    for (struct cell at = {0}; at.row < page.plan.rows; at.row++)
        for (at.col = 0; at.col < page.plan.cols; at.col++)
            grid_set(&page.plan, at, at.row % 2 && at.col % 2);
    page.margin = page.pitch;
    page.blemish = BLEMISH_RULE;
    expect_answer(&page, "", "has 0 gaps", 0);
}

/* Some of its inner walls are taken out. A page that is not upright needs a few pixels for each. */
static struct page random_lattice(uint64_t seed)
{
    struct random random = {seed};
    const int32_t rows = random_between(&random, 3, 14);
    struct page page = plan_page(fresh_context(), &random, rows, random_between(&random, 3, 14));
    for (int32_t loops = random_between(&random, -3, 3); loops > 0; loops--) {
        const int32_t row = 2 * random_between(&random, 1, rows - 1);
        grid_set(&page.plan, (struct cell){row, random_between(&random, 0, page.plan.cols - 2) | 1},
                 true);
    }
    const bool is_upright = seed % 3 == 0;
    page.wall = random_between(&random, is_upright ? 1 : 3, 8);
    page.pitch = page.wall + random_between(&random, is_upright ? page.wall : 10, 20);
    page.blemish = seed % 12 == 0 && page.pitch - page.wall > 12 ? BLEMISH_NUMBERS : BLEMISH_NONE;
    page.margin = random_between(&random, 0, 2) * random_between(&random, 1, 20);
    if (!is_upright) {
        page.tilt = random_between(&random, -300, 300) / 1000.0;
        page.slant = random_between(&random, -200, 200) / 1000.0;
        page.margin += MAX(page.plan.rows, page.plan.cols) * page.pitch / 6;
    }
    return page;
}

TEST(any_lattice_gives_back_its_walls)
{
    for (uint64_t seed = 0; seed < 240; seed++) {
        const struct page page = random_lattice(seed);
        struct buffer walls = new_buffer();
        for (struct cell at = {0}; at.row < page.plan.rows; at.row++) {
            buffer_add_text(&walls, at.row ? "\",\"" : "[\"");
            for (at.col = 0; at.col < page.plan.cols; at.col++)
                buffer_add_char(&walls, grid_is_floor(&page.plan, at) ? '.' : '#');
        }
        buffer_add_text(&walls, "\"]");
        expect_answer(&page, "unit=room&echo=true&path=none", buffer_string(&walls), seed);
        buffer_release(&walls);
    }
}

TEST(a_blot_that_fills_a_room_is_not_read_as_its_walls)
{
    struct page page = page_with_spots(1, grey_of(0), grey_of(255));
    page.spot_size = 110;
    expect_answer(&page, "unit=room", "a wall runs through a room near the pixel [1", 1);
}

TEST(spots_are_the_ends_in_rooms_too_and_black_dots_are_no_walls)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct page page = page_with_spots(seed, grey_of(0), grey_of(0));
        if (seed % 2) {
            page.spots[0] = (struct colour){{20, 190, 50}};
            page.spots[1] = (struct colour){{225, 25, 25}};
        }
        char ends[64];
        snprintf(ends, sizeof ends, "\"start\":[0,%d],\"goal\":[%d,%d]",
                 seed % 2 ? page.start.col / 2 : 0, page.goal.row / 2,
                 seed % 2 ? page.goal.col / 2 : page.plan.cols / 2 - 1);
        expect_answer(&page, "unit=room&path=none", ends, seed);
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
        struct buffer reply = answer_to(&page, "format=png");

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

static bool passes_no_wall(const struct page *page, struct cell from, struct cell to)
{
    const struct cell move = cell_minus(to, from);
    for (int32_t i = 0; i <= 100; i++)
        if (!is_clear_of_walls(
                page, (struct cell){from.row + move.row * i / 100, from.col + move.col * i / 100}))
            return false;
    return true;
}

TEST(few_waypoints_lead_from_end_to_end_and_the_lines_between_keep_off_the_walls)
{
    static const char field[] = "\"waypoints\":";
    for (uint64_t seed = 0; seed < 24; seed++) {
        const struct page page = random_page(fresh_context(), &(struct random){seed / 2}, 500);
        struct buffer reply = answer_to(&page, seed % 2 ? "unit=room" : "unit=pixel");
        const char *text = strstr(buffer_string(&reply), field);
        struct cell at;
        MUST(text && (text += strlen(field)) && take_position(&text, &at));
        EXPECT(touches(page_cell_at(&page, at), page.start), "seed %d", (int)seed);
        int64_t count = 0;
        for (struct cell next; take_position(&text, &next); at = next, count++)
            EXPECT(passes_no_wall(&page, at, next), "seed %d at %d,%d", (int)seed, at.row, at.col);
        EXPECT(touches(page_cell_at(&page, at), page.goal) && count < grid_area(&page.plan) / 3,
               "seed %d", (int)seed);
        buffer_release(&reply);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_page_has_the_route_of_its_plan),
        cmocka_unit_test(a_blemish_does_not_change_the_route),
        cmocka_unit_test(the_outline_is_neither_a_border_nor_half_of_the_maze),
        cmocka_unit_test(a_small_part_that_stands_free_belongs_to_the_maze),
        cmocka_unit_test(a_dark_spot_is_told_by_its_hue_also_on_a_desk),
        cmocka_unit_test(the_mark_under_a_given_end_is_floor),
        cmocka_unit_test(a_maze_without_a_route_stays_one),
        cmocka_unit_test(a_sparse_maze_has_its_route),
        cmocka_unit_test(a_spot_may_be_one_pixel),
        cmocka_unit_test(a_dot_that_stands_free_is_erased_whole),
        cmocka_unit_test(a_given_end_may_lie_on_one_of_many_spots),
        cmocka_unit_test(two_colours_side_by_side_are_no_two_ends),
        cmocka_unit_test(a_narrow_passage_is_open_if_the_ends_need_it),
        cmocka_unit_test(the_edge_of_a_card_that_is_cut_close_is_its_outer_wall),
        cmocka_unit_test(an_end_on_a_wall_stays_there),
        cmocka_unit_test(of_two_mazes_the_first_is_taken_or_that_with_the_ends),
        cmocka_unit_test(two_sides_of_an_arrow_are_no_ends),
        cmocka_unit_test(nor_are_those_of_a_corridor_along_the_outside),
        cmocka_unit_test(any_lattice_gives_back_its_walls),
        cmocka_unit_test(a_blot_that_fills_a_room_is_not_read_as_its_walls),
        cmocka_unit_test(spots_are_the_ends_in_rooms_too_and_black_dots_are_no_walls),
        cmocka_unit_test(
            few_waypoints_lead_from_end_to_end_and_the_lines_between_keep_off_the_walls),
        cmocka_unit_test(scattered_obstacles_have_no_outline),
        cmocka_unit_test(a_solved_picture_keeps_its_colours_and_its_route_keeps_off_the_walls),
    };
    return RUN_TESTS(tests);
}
