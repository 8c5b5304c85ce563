#include "solve/jump_points/corner_graph.h"

#include "maze/simd.h"
#include "maze/transpose.h"
#include "solve/jump_points/jump_map.h"
#include "solve/jump_points/octile.h"

enum {
    MAX_CORNERS = 1 << 19,
    MAX_MEAN_LINKS = 13,
    SAMPLES = 100,
    STEP_EFFORT = 10 /* nanoseconds */
};

static void find_corners(struct context *context, const struct grid *floor, struct grid *corners)
{
    for (size_t at = 0; simd_scans(context, at, grid_bytes(floor)); at += SIMD_BYTES) {
        simd_bits found = {0};
        for (ptrdiff_t side = -floor->stride; side <= floor->stride; side += 2 * floor->stride) {
            for (ptrdiff_t step = -1; step <= 1; step += 2) {
                simd_bits near[4];
                simd_load(&near[0], floor->bits + at, 0);
                simd_load(&near[1], floor->bits + at, step);
                simd_load(&near[2], floor->bits + at + side, 0);
                simd_load(&near[3], floor->bits + at + side, step);
                found |= near[0] & near[1] & near[2] & ~near[3];
            }
        }
        memcpy(corners->bits + at, &found, sizeof found);
    }
}

/* The stops are all but the plain floor. Off the start of the first line lies one too. */
static bool find_stops(struct context *context, struct corner_graph *graph,
                       const struct grid *corners)
{
    struct grid stops[2];
    if (!grid_copy(graph->arena, &graph->floor, &stops[1]))
        return false;
    for (size_t at = 0; context_scans(context, at, grid_bytes(corners)); at++)
        stops[1].bits[at] ^= corners->bits[at];
    if (!grid_transpose(graph->arena, &stops[1], &stops[0]))
        return false;
    for (int i = 0; i < 2; i++) {
        uint8_t *const bits = stops[i].bits - 1;
        for (size_t at = 0; context_scans(context, at, grid_bytes(&stops[i]) + 1); at++)
            bits[at] ^= UINT8_MAX;
    }
    memcpy(graph->stops, stops, sizeof stops);
    return !context->is_late;
}

static bool list_corners(struct context *context, struct corner_graph *graph,
                         const struct grid *corners)
{
    graph->corners = arena_take_zeroed(graph->arena, graph->count + 1, sizeof *graph->corners);
    graph->first_of_row = arena_take(graph->arena, (size_t)corners->rows + 1, sizeof(uint32_t));
    if (!graph->corners || !graph->first_of_row)
        return false;
    uint32_t count = 0;
    for (int32_t row = 0; row < corners->rows && !context->is_late; row++) {
        graph->first_of_row[row] = count;
        for (int32_t byte = 0; byte < corners->stride && context_spend(context, 2); byte++)
            for (unsigned bits = grid_row(corners, row)[byte]; bits; bits &= bits - 1)
                graph->corners[count++].cell = (struct cell){row, 8 * byte + lowest_bit(bits)};
    }
    graph->first_of_row[corners->rows] = count;
    return !context->is_late;
}

static uint32_t corner_at(const struct corner_graph *graph, struct cell cell)
{
    uint32_t low = graph->first_of_row[cell.row];
    for (uint32_t count = graph->first_of_row[cell.row + 1] - low; count > 1; count -= count / 2)
        low += graph->corners[low + count / 2].cell.col <= cell.col ? count / 2 : 0;
    return low;
}

struct sight {
    struct arena *arena;
    const struct corner_graph *graph;
    struct corner_list *list;
    bool refused;
};

static void note(struct sight *sight, struct cell cell)
{
    sight->refused |= !VEC_PUSH(sight->arena, sight->list, corner_at(sight->graph, cell));
}

/* Notes a corner that is at most `limit` steps away. Returns the steps over plain floor, up to
 * that. */
KERNEL int32_t look(struct sight *sight, struct cell from, enum direction direction, int32_t limit)
{
    const int32_t steps =
        steps_to_stop(&sight->graph->stops[direction / HORIZONTAL], from, direction, limit);
    if (steps <= limit && grid_is_floor(&sight->graph->floor, cell_step(from, direction, steps)))
        note(sight, cell_step(from, direction, steps));
    return MIN(steps - 1, limit);
}

bool corners_in_sight(struct context *context, struct arena *arena,
                      const struct corner_graph *graph, struct cell cell, struct corner_list *list)
{
    struct sight sight = {arena, graph, list, false};
    if (grid_is_floor(&graph->stops[1], cell))
        note(&sight, cell);
    int32_t clear[DIRECTION_COUNT];
#pragma GCC unroll 4
    for (enum direction direction = UP; direction <= RIGHT; direction++)
        clear[direction] = look(&sight, cell, direction, MAX_CELLS);

#pragma GCC unroll 4
    for (enum direction diagonal = UP_LEFT; diagonal <= DOWN_RIGHT; diagonal++) {
        const enum direction vertical = diagonal >= DOWN_LEFT ? DOWN : UP;
        const enum direction horizontal = diagonal & FORWARD ? RIGHT : LEFT;

        /* Along the diagonal the view to either side can only get shorter. */
        int32_t rows = clear[vertical];
        int32_t cols = clear[horizontal];
        for (struct cell at = cell; step_is_clear(&graph->floor, at, cell_move(at, diagonal, 1));) {
            at = cell_move(at, diagonal, 1);
            if (!context_spend(context, STEP_EFFORT + (size_t)(rows + cols) / 32))
                return false;
            if (grid_is_floor(&graph->stops[1], at)) {
                note(&sight, at);
                break;
            }
            rows = look(&sight, at, vertical, rows);
            cols = look(&sight, at, horizontal, cols);
        }
    }
    return !sight.refused && context_spend(context, STEP_EFFORT);
}

/* Where ragged walls face each other across open land, each corner sees so many others that jump
 * points are faster. A sample tells. */
static bool has_few_links(struct context *context, const struct corner_graph *graph)
{
    struct corner_list links = {0};
    size_t sampled = 0;
    for (uint32_t i = 0; i < graph->count; i += graph->count / SAMPLES + 1, sampled++)
        if (!corners_in_sight(context, &context->scratch, graph, graph->corners[i].cell, &links))
            return false;
    return links.count <= MAX_MEAN_LINKS * sampled;
}

static bool measure_links(struct corner_graph *graph)
{
    graph->link_costs = arena_take(graph->arena, graph->links.count, sizeof(int64_t));
    graph->costs = arena_take(graph->arena, graph->count, sizeof(int64_t));
    graph->touched = arena_take(graph->arena, graph->count + 1, sizeof(uint32_t));
    if (!graph->link_costs || !graph->costs || !graph->touched)
        return false;
    for (uint32_t i = 0; i < graph->count; i++) {
        const struct corner *corner = &graph->corners[i];
        graph->costs[i] = NEVER;
        for (uint32_t link = corner->first_link; link < corner[1].first_link; link++)
            graph->link_costs[link] = octile_distance(
                corner->cell, graph->corners[graph->links.items[link]].cell, graph->diagonal_tick);
    }
    return true;
}

bool corner_graph_create(struct context *context, struct arena *arena, const struct grid *floor,
                         int64_t diagonal_tick, struct corner_graph **graph)
{
    struct corner_graph *made = arena_take(arena, 1, sizeof *made);
    struct grid corners;
    if (!made || !grid_create(&context->scratch, floor->rows, floor->cols, &corners))
        return false;
    find_corners(context, floor, &corners);
    *made = (struct corner_graph){.arena = arena,
                                  .floor = *floor,
                                  .diagonal_tick = diagonal_tick,
                                  .count = (uint32_t)grid_count_floor(context, &corners)};
    if (made->count > MAX_CORNERS)
        return true;
    if (!find_stops(context, made, &corners) || !list_corners(context, made, &corners))
        return false;

    if (!has_few_links(context, made))
        return !context->is_late && !arena->account->refusal;

    for (uint32_t i = 0; i < made->count; i++) {
        if (!corners_in_sight(context, arena, made, made->corners[i].cell, &made->links))
            return false;
        if (made->links.count > (size_t)4 * MAX_MEAN_LINKS * made->count)
            return true;
        made->corners[i + 1].first_link = (uint32_t)made->links.count;
    }
    if (!measure_links(made))
        return false;
    *graph = made;
    return true;
}
