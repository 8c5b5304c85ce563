#include "judge/generate.h"

#include "base/random.h"

const char *const maze_kind_names[KIND_COUNT + 1] = {"open",      "scatter",    "rooms",
                                                     "labyrinth", "serpentine", "gates"};

enum { WIDE = 5, MEDIUM = 3, NARROW = 1, MAX_ROOMS = MAX_GENERATED_N / (MEDIUM + 1) + 1 };

struct builder {
    struct context *context;
    struct grid grid;
    struct random random;
    int32_t n;
};

static void fill(struct builder *builder, struct cell corner, int32_t height, int32_t width,
                 bool floor)
{
    for (int32_t row = corner.row; row < MIN(corner.row + height, builder->n) &&
                                   context_spend(builder->context, (size_t)width + 10);
         row++)
        for (int32_t col = corner.col; col < MIN(corner.col + width, builder->n); col++)
            grid_set(&builder->grid, (struct cell){row, col}, floor);
}

static int32_t pick(struct builder *builder, int32_t low, int32_t high)
{
    return random_between(&builder->random, low, high);
}

static bool chance(struct builder *builder, int32_t percent)
{
    return random_chance(&builder->random, percent);
}

/* The width of a gate; the rest of the odds go to a narrow one. */
static int32_t pick_width(struct builder *builder, int32_t wide_percent, int32_t medium_percent)
{
    const int32_t roll = pick(builder, 1, 100);
    return roll <= wide_percent ? WIDE : roll <= wide_percent + medium_percent ? MEDIUM : NARROW;
}

/* Rocks, so dense that a body of 5 is soon stuck and one of 3 must thread between them. */
static bool build_scatter(struct builder *builder)
{
    for (int32_t rocks = builder->n * builder->n / pick(builder, 16, 26); rocks > 0; rocks--) {
        const int32_t row = pick(builder, 0, builder->n - 1);
        const int32_t col = pick(builder, 0, builder->n - 1);
        const int32_t height = pick(builder, 1, 2);
        const int32_t width = pick(builder, 1, 2);
        fill(builder, (struct cell){row, col}, height, width, false);
    }
    /* One thin staircase is kept clear, so that there is a way. */
    const struct cell goal = corner_goal(&builder->grid, WIDE);
    for (struct cell cell = corner_start(WIDE); !cell_equal(cell, goal);) {
        const bool down = pick(builder, 1, cell_distance(cell, goal)) <= goal.row - cell.row;
        cell = cell_step(cell, down ? DOWN : RIGHT, 1);
        grid_set(&builder->grid, cell, true);
    }
    return true;
}

/* Rooms in rows and columns. Along either axis, room i runs from first[i] to the wall before
 * first[i + 1]. */
struct floor_plan {
    int32_t count[2]; /* indexed by "is horizontal" */
    int32_t first[2][MAX_ROOMS + 1];
};

static void build_walls(struct builder *builder, int32_t smallest, int32_t largest,
                        struct floor_plan *plan)
{
    for (int axis = 0; axis < 2; axis++) {
        int32_t count = 0;
        for (int32_t at = 0; at == 0 || at + smallest <= builder->n;
             at += pick(builder, smallest, largest) + 1) {
            plan->first[axis][count++] = at;
            if (at && axis)
                fill(builder, (struct cell){0, at - 1}, builder->n, 1, false);
            else if (at)
                fill(builder, (struct cell){at - 1, 0}, 1, builder->n, false);
        }
        plan->first[axis][count] = builder->n + 1;
        plan->count[axis] = count;
    }
}

static bool has_room(const struct floor_plan *plan, struct cell room)
{
    return room.row >= 0 && room.row < plan->count[0] && room.col >= 0 && room.col < plan->count[1];
}

/* Opens the wall on that side of `room`, if there is a room behind it. */
static void open_door(struct builder *builder, const struct floor_plan *plan, struct cell room,
                      enum direction side, int32_t width)
{
    const struct cell next = cell_step(room, side, 1);
    if (!has_room(plan, next))
        return;
    const bool horizontal = side & HORIZONTAL;
    const int32_t *along = &plan->first[!horizontal][horizontal ? room.row : room.col];
    const int32_t behind = horizontal ? MAX(room.col, next.col) : MAX(room.row, next.row);
    const int32_t wall = plan->first[horizontal][behind] - 1;
    width = MIN(width, along[1] - 1 - along[0]);
    const int32_t at = pick(builder, along[0], along[1] - 1 - width);
    if (horizontal)
        fill(builder, (struct cell){at, wall}, width, 1, true);
    else
        fill(builder, (struct cell){wall, at}, 1, width, true);
}

/* Every room opens to the right or downwards, so each leads to the last. */
static bool build_rooms(struct builder *builder)
{
    struct floor_plan plan;
    build_walls(builder, WIDE, 2 * WIDE, &plan);
    for (struct cell room = {0}; room.row < plan.count[0]; room.row++) {
        for (room.col = 0; room.col < plan.count[1]; room.col++) {
            const bool on_edge = room.row + 1 == plan.count[0] || room.col + 1 == plan.count[1];
            const int32_t closed = on_edge ? -1 : pick(builder, 0, 4);
            if (closed != 0)
                open_door(builder, &plan, room, RIGHT, pick_width(builder, 35, 35));
            if (closed != 1)
                open_door(builder, &plan, room, DOWN, pick_width(builder, 35, 35));
        }
    }
    return true;
}

/* A depth-first maze of wide corridors, with short cuts that only a smaller body can take. */
static bool build_labyrinth(struct builder *builder)
{
    const int32_t corridor = builder->n >= 4 * (WIDE + 1) - 1 ? WIDE : MEDIUM;
    struct floor_plan plan;
    build_walls(builder, corridor, corridor, &plan);
    struct grid visited;
    struct cells stack = {0};
    if (!grid_create(&builder->context->scratch, plan.count[0], plan.count[1], &visited) ||
        !VEC_PUSH(&builder->context->scratch, &stack, (struct cell){0}))
        return false;

    while (stack.count) {
        const struct cell room = stack.items[stack.count - 1];
        grid_set(&visited, room, true);
        enum direction ways[DIRECTION_COUNT];
        int32_t count = 0;
        for (enum direction side = UP; side <= RIGHT; side++)
            if (has_room(&plan, cell_step(room, side, 1)) &&
                !grid_is_floor(&visited, cell_step(room, side, 1)))
                ways[count++] = side;
        if (count == 0) {
            if (chance(builder, 20)) {
                const enum direction side = (enum direction)pick(builder, UP, RIGHT);
                open_door(builder, &plan, room, side, pick_width(builder, 0, 35));
            }
            stack.count--;
            continue;
        }
        const enum direction side = ways[pick(builder, 0, count - 1)];
        open_door(builder, &plan, room, side, pick_width(builder, 88, 12));
        if (!VEC_PUSH(&builder->context->scratch, &stack, cell_step(room, side, 1)))
            return false;
    }
    return true;
}

/* One long road to and fro, in lanes that get narrower on the way down. */
static bool build_serpentine(struct builder *builder)
{
    bool turns_right = true;
    for (int32_t row = WIDE; row < builder->n - WIDE; turns_right = !turns_right) {
        const int32_t wide_percent = MAX(0, 100 - 250 * row / builder->n);
        const int32_t lane =
            pick_width(builder, wide_percent, 100 - 120 * row / builder->n - wide_percent);
        fill(builder, (struct cell){row, turns_right ? 0 : lane}, 1, builder->n - lane, false);
        row += lane + 1;
    }
    return true;
}

/* Walls across the maze. Each has a tight gate on the direct way, and most a wider one off it, so
 * that there is always the choice between waiting and a detour. */
static bool build_gates(struct builder *builder)
{
    for (int32_t row = WIDE; row < builder->n - MEDIUM; row += pick(builder, WIDE + 1, WIDE + 3)) {
        fill(builder, (struct cell){row, 0}, 1, builder->n, false);
        const int32_t tight = pick_width(builder, 0, 45);
        const int32_t near =
            pick(builder, MAX(0, row - WIDE), MIN(row + MEDIUM, builder->n - tight));
        fill(builder, (struct cell){row, near}, 1, tight, true);

        const int32_t wider = tight == MEDIUM ? WIDE : pick_width(builder, 60, 40);
        const int32_t far = pick(builder, 0, builder->n - wider);
        if (far + wider < near || far > near + tight)
            fill(builder, (struct cell){row, far}, 1, wider, true);
    }
    return true;
}

bool generate_walk(struct context *context, struct arena *arena, const struct recipe *recipe,
                   struct walk_query *walk)
{
    static bool (*const builders[KIND_COUNT])(struct builder *) = {
        [KIND_SCATTER] = build_scatter,     [KIND_ROOMS] = build_rooms,
        [KIND_LABYRINTH] = build_labyrinth, [KIND_SERPENTINE] = build_serpentine,
        [KIND_GATES] = build_gates,
    };
    struct maze *maze = maze_create(arena, recipe->n, recipe->n);
    if (!maze)
        return false;
    struct builder builder = {context, maze->grid, {recipe->seed}, recipe->n};
    fill(&builder, (struct cell){0}, builder.n, builder.n, true);
    if (builders[recipe->kind] && !builders[recipe->kind](&builder))
        return false;
    fill(&builder, (struct cell){0}, WIDE, WIDE, true);
    fill(&builder, (struct cell){builder.n - WIDE, builder.n - WIDE}, WIDE, WIDE, true);
    *walk = walk_of_contest(maze, recipe->k);
    return context_in_time(context);
}

bool generate_plane(struct arena *arena, int32_t count, int32_t time, uint64_t seed,
                    struct ink_query *ink)
{
    struct random random = {seed};
    const int32_t bound = MIN((time + 1) * (2 + count / 20), CONTEST_MAX_COORDINATE);
    *ink = (struct ink_query){.time = time};
    for (int32_t i = 0; i < count; i++) {
        const int32_t x = random_between(&random, -bound, bound);
        const int32_t y = random_between(&random, -bound, bound);
        if (!VEC_PUSH(arena, &ink->points, (struct point){x, y}))
            return false;
    }
    return true;
}
