/*
 * The maze is mirrored so that the goal lies down and to the right. A cell's *detour* is its time
 * less its row and its column. A step down or right keeps that, and a step up or left adds 2.
 *
 * One round finds all cells of one detour. It goes down strips that are one word wide: a word takes
 * over the cells of the word above, and one addition carries them to the right as far as there is
 * floor. That has no branch, and there are far fewer rounds than ticks. Only the blocks beside
 * those that gained cells are looked at.
 */
#include "solve/tile_bfs/detours.h"

#include "base/heap.h"

enum { BLOCK_ROWS = TILE_SIDE, BLOCK_COLS = 64, BLOCK_EFFORT = 25 /* nanoseconds */ };

#define NO_BLOCK UINT32_MAX

struct block_of_cells {
    uint64_t rows[BLOCK_ROWS];
};

/* Blocks in order, and then NO_BLOCK. */
struct lists {
    uint32_t *up;   /* that have cells of the last round, or that those can step up into */
    uint32_t *left; /* that they can step left into */
};

/* The rounds of even detours and those of odd ones share only the unseen cells. */
struct rounds {
    struct block_of_cells *reached; /* in the last round; a round overwrites it as it goes */
    struct lists lists;
};

struct seed {
    int64_t key; /* its detour, and below that its block */
    struct cell cell;
};

struct search {
    struct context *context;
    struct cell last; /* of the maze, filled up to whole blocks */
    bool mirrors_rows;
    bool mirrors_cols;
    uint32_t height; /* of a strip, in blocks. The first is all wall */
    uint32_t count;
    struct block_of_cells *unseen;
    struct block_of_cells *horizontal; /* these two hold the step into each cell, or are NULL */
    struct block_of_cells *forward;
    struct rounds rounds[2];
    struct lists spare;
    uint32_t *right; /* the blocks that cells step right into, within a round */
    struct {
        VEC_OF(struct seed);
    } seeds;
};

/* It is its own inverse. */
static struct cell mirrored(const struct search *search, struct cell cell)
{
    return (struct cell){search->mirrors_rows ? search->last.row - cell.row : cell.row,
                         search->mirrors_cols ? search->last.col - cell.col : cell.col};
}

static uint32_t block_at(const struct search *search, struct cell cell)
{
    return (uint32_t)cell.col / BLOCK_COLS * search->height + (uint32_t)cell.row / BLOCK_ROWS + 1;
}

static bool has_cell(const struct search *search, const struct block_of_cells *blocks,
                     struct cell cell)
{
    return blocks[block_at(search, cell)].rows[cell.row % BLOCK_ROWS] >> cell.col % BLOCK_COLS & 1;
}

static uint64_t mirror_tile(const struct search *search, uint64_t cells)
{
    static const uint64_t halves[] = {0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f};
    for (size_t i = 0; search->mirrors_cols && i < COUNT_OF(halves); i++)
        cells = (cells & halves[i]) << (1 << i) | (cells >> (1 << i) & halves[i]);
    return search->mirrors_rows ? __builtin_bswap64(cells) : cells;
}

static bool copy_unvisited(struct search *search, const struct bfs *bfs)
{
    for (struct cell corner = {0}; corner.row < bfs->grid->rows; corner.row += TILE_SIDE) {
        for (corner.col = 0; corner.col < bfs->grid->cols; corner.col += TILE_SIDE) {
            const uint64_t cells =
                mirror_tile(search, bfs->tiles[tiling_tile(bfs->tiling, corner)].unvisited);
            const struct cell cell = mirrored(search, corner);
            uint8_t *const to = (uint8_t *)&search->unseen[block_at(search, cell)] +
                                cell.col % BLOCK_COLS / TILE_SIDE;
#pragma GCC unroll 8
            for (size_t row = 0; row < BLOCK_ROWS; row++)
                to[row * sizeof(uint64_t)] = (uint8_t)(cells >> row * TILE_SIDE);
            if (!context_spend(search->context, 5))
                return false;
        }
    }
    return true;
}

static bool take_memory(struct search *search, bool wants_path)
{
    struct arena *arena = &search->context->scratch;
    const size_t size = sizeof(struct block_of_cells);
    const size_t count = search->count + 1;
    uint32_t **const lists[] = {&search->rounds[0].lists.up,
                                &search->rounds[0].lists.left,
                                &search->rounds[1].lists.up,
                                &search->rounds[1].lists.left,
                                &search->spare.up,
                                &search->spare.left,
                                &search->right};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (!(*lists[i] = arena_take(arena, count + 2, sizeof **lists[i])))
            return false;
        **lists[i] = NO_BLOCK;
    }
    for (size_t i = 0; i < COUNT_OF(search->rounds); i++) {
        /* With an empty strip on either side. */
        struct block_of_cells *blocks =
            arena_take_zeroed(arena, count + 2 * (size_t)search->height, size);
        if (!blocks)
            return false;
        search->rounds[i].reached = blocks + search->height;
    }
    return (search->unseen = arena_take_zeroed(arena, count, size)) &&
           (!wants_path || ((search->horizontal = arena_take_zeroed(arena, count, size)) &&
                            (search->forward = arena_take_zeroed(arena, count, size))));
}

/* Detours count from the last cell here, so that none is negative. */
static int64_t detour_of_frontier(const struct search *search, struct cell cell)
{
    return cell_distance(cell, search->last);
}

static bool begin(struct search *search, const struct bfs *bfs, struct cell goal, bool wants_path)
{
    const struct cell near = tiling_corner(bfs->tiling, bfs->frontier.items[0].tile);
    const struct cell last = {(bfs->grid->rows - 1) | (BLOCK_ROWS - 1),
                              (bfs->grid->cols - 1) | (BLOCK_COLS - 1)};
    const uint32_t height = (uint32_t)last.row / BLOCK_ROWS + 2;
    *search = (struct search){.context = bfs->context,
                              .last = last,
                              .mirrors_rows = goal.row < near.row,
                              .mirrors_cols = goal.col < near.col,
                              .height = height,
                              .count = height * ((uint32_t)last.col / BLOCK_COLS + 1)};
    if (!take_memory(search, wants_path) || !copy_unvisited(search, bfs))
        return false;
    struct cell cell;
    for (struct frontier_cursor cursor = {0}; bfs_next_cell(bfs, &cursor, &cell);) {
        cell = mirrored(search, cell);
        const struct seed seed = {detour_of_frontier(search, cell) << 32 | block_at(search, cell),
                                  cell};
        if (!context_spend(search->context, 50) ||
            !HEAP_PUSH(&search->context->scratch, &search->seeds, &seed))
            return false;
    }
    return true;
}

static inline uint32_t next_seed_block(const struct search *search, int64_t detour)
{
    const bool is_due = search->seeds.count && search->seeds.items[0].key >> 32 == detour;
    return is_due ? (uint32_t)search->seeds.items[0].key : NO_BLOCK;
}

/* Takes the seeds of a block off the heap, and makes them floor. */
static struct block_of_cells take_seeds(struct search *search, int64_t detour, uint32_t index)
{
    struct block_of_cells seeds = {0};
    for (struct seed seed; next_seed_block(search, detour) == index;) {
        HEAP_POP(&search->seeds, &seed);
        context_spend(search->context, 50);
        const uint64_t bit = UINT64_C(1) << seed.cell.col % BLOCK_COLS;
        seeds.rows[seed.cell.row % BLOCK_ROWS] |= bit;
        search->unseen[index].rows[seed.cell.row % BLOCK_ROWS] |= bit;
    }
    return seeds;
}

/* Gives the columns that gained cells. The blocks above and on the left have had their turn.
 * `seeds` is NULL unless there are some, or cells come in from a side. */
KERNEL uint64_t sweep_block(const struct search *search, struct block_of_cells *reached,
                            uint32_t index, const struct block_of_cells *seeds, bool keeps_steps)
{
    const uint64_t *const left = (reached - search->height)->rows;
    const uint64_t *const right = (reached + search->height)->rows;
    uint64_t *const unseen = search->unseen[index].rows;
    uint64_t above = reached[-1].rows[BLOCK_ROWS - 1];
    uint64_t here = reached->rows[0];
    uint64_t gained = 0;
#pragma GCC unroll 8
    for (size_t row = 0; row < BLOCK_ROWS; row++) {
        const uint64_t below = reached[(row + 1) / BLOCK_ROWS].rows[(row + 1) % BLOCK_ROWS];
        const uint64_t leftward = here >> 1 | (seeds ? right[row] << 63 : 0);
        const uint64_t others = below | leftward | (seeds ? left[row] >> 63 | seeds->rows[row] : 0);
        const uint64_t floor = unseen[row];
        const uint64_t entered = (others | above) & floor;
        const uint64_t rest = (floor + entered) & (floor ^ entered);
        const uint64_t cells = floor ^ rest;
        if (keeps_steps) {
            search->horizontal[index].rows[row] |= cells & ~(above | below);
            search->forward[index].rows[row] |= cells & (above | ~(below | leftward));
        }
        unseen[row] = rest;
        gained |= reached->rows[row] = above = cells;
        here = below;
    }
    return gained;
}

/* Where a round stands in the lists that it merges, and in those that it writes. */
struct round {
    const uint32_t *up;
    const uint32_t *left;
    const uint32_t *right;
    uint32_t seeded;
    uint32_t from_side; /* the least of the last three */
    uint32_t *next_up;
    uint32_t *next_left;
    uint32_t *last_right;
    uint32_t last_gainer;
};

KERNEL void list_neighbours(const struct search *search, struct round *round, uint32_t index,
                            uint64_t top, uint64_t gained)
{
    if (round->last_gainer != index - 1 && top & search->unseen[index - 1].rows[BLOCK_ROWS - 1])
        *round->next_up++ = index - 1;
    *round->next_up++ = round->last_gainer = index;
    *round->next_left = index - search->height;
    round->next_left += gained & (index > search->height);
    if (gained >> 63 && index + search->height < search->count) {
        *round->last_right++ = index + search->height;
        *round->last_right = NO_BLOCK;
        round->from_side = MIN(round->from_side, *round->right);
    }
}

KERNEL struct block_of_cells pass_side(struct search *search, struct round *round, int64_t detour,
                                       uint32_t index)
{
    struct block_of_cells seeds = {0};
    if (index == round->seeded) {
        seeds = take_seeds(search, detour, index);
        round->seeded = next_seed_block(search, detour);
    }
    round->left += *round->left == index;
    round->right += *round->right == index;
    round->from_side = MIN(*round->left, *round->right);
    round->from_side = MIN(round->from_side, round->seeded);
    return seeds;
}

KERNEL bool sweep_round(struct search *search, int64_t detour, bool keeps_steps)
{
    struct rounds *const rounds = &search->rounds[detour & 1];
    const struct lists lists = search->spare;
    struct round round = {.up = rounds->lists.up,
                          .left = rounds->lists.left,
                          .right = search->right,
                          .seeded = next_seed_block(search, detour),
                          .next_up = lists.up,
                          .next_left = lists.left,
                          .last_right = search->right,
                          .last_gainer = NO_BLOCK};
    *round.last_right = NO_BLOCK;
    round.from_side = MIN(*round.left, round.seeded);
    for (uint32_t index = MIN(*round.up, round.from_side); index != NO_BLOCK;) {
        struct block_of_cells *const reached = &rounds->reached[index];
        uint64_t gained;
        if (index == round.from_side) {
            const struct block_of_cells seeds = pass_side(search, &round, detour, index);
            gained = sweep_block(search, reached, index, &seeds, keeps_steps);
        } else {
            gained = sweep_block(search, reached, index, NULL, keeps_steps);
        }
        if (gained)
            list_neighbours(search, &round, index, reached->rows[0], gained);
        round.up += *round.up == index++;
        const uint32_t listed = MIN(*round.up, round.from_side);
        if (listed != index && !(reached->rows[BLOCK_ROWS - 1] & search->unseen[index].rows[0]))
            index = listed;
        if (!context_spend(search->context, BLOCK_EFFORT))
            return false;
    }
    *round.next_up = *round.next_left = NO_BLOCK;
    search->spare = rounds->lists;
    rounds->lists = lists;
    return true;
}

/* Goes on until the goal is seen, or nothing is left. Sets *last to the detour of the last round.
 */
KERNEL bool explore_kernel(struct search *search, struct cell goal, int64_t *last)
{
    const uint64_t *const goal_row =
        &search->unseen[block_at(search, goal)].rows[goal.row % BLOCK_ROWS];
    const uint64_t goal_bit = UINT64_C(1) << goal.col % BLOCK_COLS;
    for (int64_t detour = search->seeds.items[0].key >> 32;;) {
        if (!(search->forward ? sweep_round(search, detour, true)
                              : sweep_round(search, detour, false)))
            return false;
        *last = detour;
        const int64_t seeded = search->seeds.count ? search->seeds.items[0].key >> 32 : NEVER;
        if (*search->rounds[~detour & 1].lists.up != NO_BLOCK)
            detour++;
        else
            detour =
                *search->rounds[detour & 1].lists.up != NO_BLOCK ? MIN(detour + 2, seeded) : seeded;
        if (detour == NEVER || !(*goal_row & goal_bit))
            return true;
    }
}

FOR_AVX2 static bool explore_avx2(struct search *search, struct cell goal, int64_t *detour)
{
    return explore_kernel(search, goal, detour);
}

static bool trace(const struct search *search, const struct bfs *bfs, struct detour_result *result)
{
    while (bfs_is_unvisited(bfs, result->from)) {
        const struct cell cell = mirrored(search, result->from);
        const bool is_horizontal = has_cell(search, search->horizontal, cell);
        const bool is_mirrored = is_horizontal ? search->mirrors_cols : search->mirrors_rows;
        const enum direction step =
            direction_of(is_horizontal, has_cell(search, search->forward, cell) != is_mirrored);
        if (!context_spend(search->context, 10) ||
            !reverse_path_add(search->context, &result->path, step, 1))
            return false;
        result->from = cell_step(result->from, step, -1);
    }
    return true;
}

bool detours_search(const struct bfs *bfs, struct cell goal, bool wants_path,
                    struct detour_result *result)
{
    *result = (struct detour_result){.ticks = NO_ROUTE, .from = goal};
    struct search search;
    int64_t detour = 0;
    if (!begin(&search, bfs, goal, wants_path))
        return false;
    goal = mirrored(&search, goal);
    if (!(cpu_uses_avx2() ? explore_avx2(&search, goal, &detour)
                          : explore_kernel(&search, goal, &detour)))
        return false;
    if (has_cell(&search, search.unseen, goal))
        return true;
    result->ticks = detour - detour_of_frontier(&search, goal);
    return !wants_path || trace(&search, bfs, result);
}
