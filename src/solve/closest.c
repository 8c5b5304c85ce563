/*
 * The nearest pairs between two sets, by branch and bound: the set that lies wider is cut in two,
 * and a part is left alone if its box is farther from the other set's than the best pair so far.
 */
#include "solve/closest.h"

#include "rules/search.h"
#include "solve/tile_fill.h"

/* Some of the reachable tiles, or some of the goals, which each have a patch for their corner. */
struct group {
    struct patch *items;
    size_t count;
    struct box corners;
};

struct pair {
    struct group reached;
    struct group goals;
};

struct search {
    struct context *context;
    int32_t least;       /* the distance of the best pairs so far */
    struct patches best; /* their reachable cells, perhaps more than once */
};

static struct group group_of(struct context *context, struct patch *items, size_t count)
{
    struct group group = {items, count, EMPTY_BOX};
    for (size_t i = 0; context_scans(context, i, count); i++)
        box_include(&group.corners, items[i].corner);
    return group;
}

/* Cuts a group across its longer side, by moving its items. It must have two different corners. */
static void cut(struct context *context, struct group whole, struct group *one, struct group *other)
{
    const bool is_wide = box_width(whole.corners) > box_height(whole.corners);
    const struct cell middle = box_centre(whole.corners);
    size_t count = 0;
    for (size_t i = 0; context_scans(context, i, whole.count); i++) {
        const struct patch item = whole.items[i];
        if (is_wide ? item.corner.col <= middle.col : item.corner.row <= middle.row) {
            whole.items[i] = whole.items[count];
            whole.items[count++] = item;
        }
    }
    *one = group_of(context, whole.items, count);
    *other = group_of(context, whole.items + count, whole.count - count);
}

static struct box cells_box(struct group reached)
{
    const struct cell last = reached.corners.last;
    return (struct box){reached.corners.first,
                        {last.row + TILE_SIDE - 1, last.col + TILE_SIDE - 1}};
}

static int32_t gap(const struct pair *pair)
{
    const struct cell from = box_nearest(cells_box(pair->reached), pair->goals.corners.first);
    return cell_distance(from, box_nearest(pair->goals.corners, from));
}

/* Every shortest way from a goal into a tile passes the tile's cell that is nearest to it. */
static bool measure(struct search *search, const struct pair *pair)
{
    const struct patch patch = pair->reached.items[0];
    const struct cell entry = box_nearest(cells_box(pair->reached), pair->goals.corners.first);
    int32_t distance = gap(pair);
    uint64_t near = tile_bit(patch.corner, entry);
    for (; !(near & patch.cells); distance++)
        near |= tile_around(near);
    if (distance > search->least)
        return true;
    if (distance < search->least)
        search->best.count = 0;
    search->least = distance;
    return VEC_PUSH(&search->context->scratch, &search->best,
                    (struct patch){patch.corner, near & patch.cells});
}

/* NOLINTNEXTLINE(misc-no-recursion): each level halves a side of a box, so there are at most 108 */
static bool descend(struct search *search, const struct pair *pair)
{
    if (!context_spend(search->context, 30 + 4 * MIN(pair->reached.count + pair->goals.count, KIB)))
        return false;
    if (gap(pair) > search->least)
        return true;
    const int32_t reached_extent = box_extent(pair->reached.corners);
    const int32_t goals_extent = box_extent(pair->goals.corners);
    if (reached_extent == 1 && goals_extent == 1)
        return measure(search, pair);

    struct pair halves[2] = {*pair, *pair};
    if (reached_extent > goals_extent)
        cut(search->context, pair->reached, &halves[0].reached, &halves[1].reached);
    else
        cut(search->context, pair->goals, &halves[0].goals, &halves[1].goals);
    if (search->context->is_late)
        return false;
    const bool nearer = gap(&halves[1]) < gap(&halves[0]);
    return descend(search, &halves[nearer]) && descend(search, &halves[!nearer]);
}

/* Rooms are filled among their thin walls, where only every other row and column holds them. */
static bool find_rooms(struct context *context, const struct maze *maze, struct cell start,
                       struct patches *rooms)
{
    if (!find_reachable(context, &maze->thin_walls, DIAGONAL_NEVER, room_centre(start), rooms))
        return false;
    size_t count = 0;
    for (size_t i = 0; context_scans(context, i, rooms->count); i++) {
        rooms->items[count] = rooms->items[i];
        rooms->items[count].cells &= UINT64_C(0xaa00aa00aa00aa00);
        count += rooms->items[count].cells != 0;
    }
    rooms->count = count;
    return true;
}

static bool list_cells(struct context *context, struct patches patches, int32_t scale,
                       struct cells *cells)
{
    for (size_t i = 0; i < patches.count; i++) {
        for (uint64_t rest = patches.items[i].cells; rest; rest &= rest - 1) {
            const struct cell cell = tile_first(patches.items[i].corner, rest);
            if (!context_spend(context, 5) ||
                !VEC_PUSH(&context->scratch, cells,
                          (struct cell){cell.row / scale, cell.col / scale}))
                return false;
        }
    }
    return true;
}

bool closest_floor(struct context *context, const struct search_query *query, struct cells *closest)
{
    const struct grid *floor = clearance_last(query->clearance);
    /* One cell for each tile that a fill would visit, and at least those next to a goal. */
    const int64_t most = grid_area(floor) / TILE_SIDE / TILE_SIDE + DIRECTION_COUNT;
    int64_t looked = 0;
    for (int32_t distance = 1;
         !closest->count && (looked += 4 * (int64_t)query->goals.count * distance) <= most;
         distance++) {
        for (size_t i = 0; i < query->goals.count; i++) {
            const struct cell goal = query->goals.items[i];
            if (grid_is_floor(floor, goal)) {
                closest->count = 0;
                return true;
            }
            for (int32_t turn = 0; turn < 4 * distance; turn++) {
                const int32_t down = abs(turn - 2 * distance) - distance;
                const int32_t across = (turn < 2 * distance ? 1 : -1) * (distance - abs(down));
                const struct cell cell = {goal.row + down, goal.col + across};
                const bool is_open =
                    grid_contains(floor, cell) &&
                    (grid_is_floor(floor, cell) || cell_equal(cell, query->starts.items[0]));
                if (!context_spend(context, 5) ||
                    (is_open && !VEC_PUSH(&context->scratch, closest, cell)))
                    return false;
            }
        }
    }
    return true;
}

static bool pick_nearest(struct context *context, const struct search_query *query,
                         struct patches reached, struct cells *closest)
{
    const bool has_rooms = query->clearance->maze->unit == UNIT_ROOM;
    struct patch *goals = arena_take(&context->scratch, query->goals.count, sizeof *goals);
    for (size_t i = 0; goals && context_scans(context, i, query->goals.count); i++) {
        const struct cell goal = query->goals.items[i];
        goals[i] = (struct patch){.corner = has_rooms ? room_centre(goal) : goal};
    }
    if (!goals || !reached.count || context->is_late)
        return false;

    struct search search = {.context = context, .least = INT32_MAX};
    const struct pair all = {group_of(context, reached.items, reached.count),
                             group_of(context, goals, query->goals.count)};
    return !context->is_late && descend(&search, &all) &&
           list_cells(context, search.best, has_rooms ? 2 : 1, closest);
}

bool closest_find(struct context *context, const struct search_query *query, struct cells *closest)
{
    const struct maze *maze = query->clearance->maze;
    const struct cell start = query->starts.items[0];
    struct patches reached = {0};
    return (maze->unit == UNIT_ROOM ? find_rooms(context, maze, start, &reached)
                                    : find_reachable(context, clearance_last(query->clearance),
                                                     query->movement.diagonal, start, &reached)) &&
           pick_nearest(context, query, reached, closest);
}

static struct patch reached_in_tile(const struct grid *grid, const struct arrivals *arrivals,
                                    struct cell corner)
{
    struct patch patch = {corner, 0};
    for (int32_t i = 0; i < TILE_SIDE * TILE_SIDE; i++) {
        const struct cell cell = {corner.row + i / TILE_SIDE, corner.col + i % TILE_SIDE};
        if (grid_contains(grid, cell) && arrival_at(arrivals, grid_index(grid, cell)) >= 0)
            patch.cells |= tile_bit(corner, cell);
    }
    return patch;
}

bool closest_by_rules(struct context *context, const struct board *board,
                      const struct search_query *query, struct cells *closest)
{
    const struct grid *grid = &board->floor;
    struct board_query all = board_query_from(query->starts);
    struct patches reached = {0};
    if (!arrivals_create(&context->scratch, (size_t)grid_area(grid), true, &all.arrivals) ||
        !board_search(context, board, &all, &(struct board_result){0}))
        return false;
    for (struct cell corner = {0}; corner.row < grid->rows; corner.row += TILE_SIDE) {
        for (corner.col = 0; corner.col < grid->cols; corner.col += TILE_SIDE) {
            const struct patch patch = reached_in_tile(grid, &all.arrivals, corner);
            if (!context_spend(context, 200) ||
                (patch.cells && !VEC_PUSH(&context->scratch, &reached, patch)))
                return false;
        }
    }
    return pick_nearest(context, query, reached, closest);
}
