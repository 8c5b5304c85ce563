#include "judge/generate.h"

#include "base/random.h"

const char *const maze_kind_names[KIND_COUNT + 1] = {"open",      "scatter",    "rooms",
                                                     "labyrinth", "serpentine", "gates"};

enum { WIDE = 5, MEDIUM = 3, NARROW = 1, MOST_ROOMS = MAX_GENERATED_N / (MEDIUM + 1) + 1 };

struct site {
    struct work *work;
    struct grid grid;
    struct random random;
    int32_t n;
};

static void fill(struct site *site, struct cell corner, int32_t height, int32_t width, bool floor)
{
    for (int32_t row = corner.row; row < MIN(corner.row + height, site->n); row++)
        for (int32_t col = corner.col; col < MIN(corner.col + width, site->n); col++)
            grid_set(&site->grid, (struct cell){row, col}, floor);
}

static int32_t pick(struct site *site, int32_t low, int32_t high)
{
    return random_between(&site->random, low, high);
}

static bool chance(struct site *site, int32_t percent)
{
    return random_chance(&site->random, percent);
}

/* The width of a gate; the rest of the odds go to a narrow one. */
static int32_t pick_width(struct site *site, int32_t wide_percent, int32_t medium_percent)
{
    const int32_t roll = pick(site, 1, 100);
    return roll <= wide_percent ? WIDE : roll <= wide_percent + medium_percent ? MEDIUM : NARROW;
}

/* Rocks, so dense that a body of 5 is soon stuck and one of 3 must thread between them. */
static bool build_scatter(struct site *site)
{
    for (int32_t rocks = site->n * site->n / pick(site, 16, 26); rocks > 0; rocks--) {
        const int32_t row = pick(site, 0, site->n - 1);
        const int32_t col = pick(site, 0, site->n - 1);
        const int32_t height = pick(site, 1, 2);
        const int32_t width = pick(site, 1, 2);
        fill(site, (struct cell){row, col}, height, width, false);
    }
    /* One thin staircase is kept clear, so that there is a way. */
    const struct cell goal = corner_goal(&site->grid, WIDE);
    for (struct cell cell = corner_start(WIDE); !cell_equal(cell, goal);) {
        const bool down = pick(site, 1, cell_distance(cell, goal)) <= goal.row - cell.row;
        cell = cell_step(cell, down ? DOWN : RIGHT, 1);
        grid_set(&site->grid, cell, true);
    }
    return true;
}

/* Rooms in rows and columns. Along either axis, room i runs from first[i] to the wall before
 * first[i + 1]. */
struct floor_plan {
    int32_t count[2]; /* indexed by "is horizontal" */
    int32_t first[2][MOST_ROOMS + 1];
};

static void build_walls(struct site *site, int32_t smallest, int32_t largest,
                        struct floor_plan *plan)
{
    for (int axis = 0; axis < 2; axis++) {
        int32_t count = 0;
        for (int32_t at = 0; at == 0 || at + smallest <= site->n;
             at += pick(site, smallest, largest) + 1) {
            plan->first[axis][count++] = at;
            if (at && axis)
                fill(site, (struct cell){0, at - 1}, site->n, 1, false);
            else if (at)
                fill(site, (struct cell){at - 1, 0}, 1, site->n, false);
        }
        plan->first[axis][count] = site->n + 1;
        plan->count[axis] = count;
    }
}

static bool has_room(const struct floor_plan *plan, struct cell room)
{
    return room.row >= 0 && room.row < plan->count[0] && room.col >= 0 && room.col < plan->count[1];
}

/* Opens the wall on that side of `room`, if there is a room behind it. */
static void open_door(struct site *site, const struct floor_plan *plan, struct cell room,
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
    const int32_t at = pick(site, along[0], along[1] - 1 - width);
    if (horizontal)
        fill(site, (struct cell){at, wall}, width, 1, true);
    else
        fill(site, (struct cell){wall, at}, 1, width, true);
}

/* Every room opens to the right or downwards, so each leads to the last. */
static bool build_rooms(struct site *site)
{
    struct floor_plan plan;
    build_walls(site, WIDE, 2 * WIDE, &plan);
    for (struct cell room = {0}; room.row < plan.count[0]; room.row++) {
        for (room.col = 0; room.col < plan.count[1]; room.col++) {
            const bool on_edge = room.row + 1 == plan.count[0] || room.col + 1 == plan.count[1];
            const int32_t closed = on_edge ? -1 : pick(site, 0, 4);
            if (closed != 0)
                open_door(site, &plan, room, RIGHT, pick_width(site, 35, 35));
            if (closed != 1)
                open_door(site, &plan, room, DOWN, pick_width(site, 35, 35));
        }
    }
    return true;
}

/* A depth-first maze of wide corridors, with short cuts that only a smaller body can take. */
static bool build_labyrinth(struct site *site)
{
    const int32_t corridor = site->n >= 4 * (WIDE + 1) - 1 ? WIDE : MEDIUM;
    struct floor_plan plan;
    build_walls(site, corridor, corridor, &plan);
    struct grid visited;
    struct cells stack = {0};
    if (!grid_create(&site->work->scratch, plan.count[0], plan.count[1], &visited) ||
        !LIST_PUSH(&site->work->scratch, &stack, (struct cell){0}))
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
            if (chance(site, 20)) {
                const enum direction side = (enum direction)pick(site, UP, RIGHT);
                open_door(site, &plan, room, side, pick_width(site, 0, 35));
            }
            stack.count--;
            continue;
        }
        const enum direction side = ways[pick(site, 0, count - 1)];
        open_door(site, &plan, room, side, pick_width(site, 88, 12));
        if (!LIST_PUSH(&site->work->scratch, &stack, cell_step(room, side, 1)))
            return false;
    }
    return true;
}

/* One long road to and fro, in lanes that get narrower on the way down. */
static bool build_serpentine(struct site *site)
{
    bool turns_right = true;
    for (int32_t row = WIDE; row < site->n - WIDE; turns_right = !turns_right) {
        const int32_t wide_percent = MAX(0, 100 - 250 * row / site->n);
        const int32_t lane =
            pick_width(site, wide_percent, 100 - 120 * row / site->n - wide_percent);
        fill(site, (struct cell){row, turns_right ? 0 : lane}, 1, site->n - lane, false);
        row += lane + 1;
    }
    return true;
}

/* Walls across the maze. Each has a tight gate on the direct way, and most a wider one off it, so
 * that there is always the choice between waiting and a detour. */
static bool build_gates(struct site *site)
{
    for (int32_t row = WIDE; row < site->n - MEDIUM; row += pick(site, WIDE + 1, WIDE + 3)) {
        fill(site, (struct cell){row, 0}, 1, site->n, false);
        const int32_t tight = pick_width(site, 0, 45);
        const int32_t near = pick(site, MAX(0, row - WIDE), MIN(row + MEDIUM, site->n - tight));
        fill(site, (struct cell){row, near}, 1, tight, true);

        const int32_t wider = tight == MEDIUM ? WIDE : pick_width(site, 60, 40);
        const int32_t far = pick(site, 0, site->n - wider);
        if (far + wider < near || far > near + tight)
            fill(site, (struct cell){row, far}, 1, wider, true);
    }
    return true;
}

bool generate_walk(struct work *work, struct arena *arena, const struct recipe *recipe,
                   struct walk *walk)
{
    static bool (*const builders[KIND_COUNT])(struct site *) = {
        [KIND_SCATTER] = build_scatter,     [KIND_ROOMS] = build_rooms,
        [KIND_LABYRINTH] = build_labyrinth, [KIND_SERPENTINE] = build_serpentine,
        [KIND_GATES] = build_gates,
    };
    struct site site = {.work = work, .random = {recipe->seed}, .n = recipe->n};
    if (!grid_create(arena, site.n, site.n, &site.grid))
        return false;
    fill(&site, (struct cell){0}, site.n, site.n, true);
    if (builders[recipe->kind] && !builders[recipe->kind](&site))
        return false;
    fill(&site, (struct cell){0}, WIDE, WIDE, true);
    fill(&site, (struct cell){site.n - WIDE, site.n - WIDE}, WIDE, WIDE, true);
    *walk = walk_of_contest(&site.grid, recipe->k);
    return work_in_time(work);
}
