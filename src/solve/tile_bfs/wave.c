/*
 * The wave keeps no directions. A cell's stamp holds the phase in which the step into it began, and
 * its time modulo 3. Within a phase, the times of neighbours differ by 1 at most, so that tells
 * which of them came first. Each bit of the stamps is a word for each tile.
 */
#include "solve/tile_bfs/wave.h"

#include "solve/tile_bfs/detours.h"
#include "solve/tile_bfs/leaps.h"

enum { BEATS = 3 };

struct wave {
    const struct search_query *query;
    struct bfs bfs;
    uint64_t *notes; /* of each tile: its goals, and then the bits of its stamps */
    size_t words;    /* for one tile */
    int phase;
    int64_t time;
    struct detour_result rest; /* of the route, if the wave has handed over */
};

/* Never 0, which is for the start, and for cells that are leapt over or not reached. */
static unsigned stamp_of(int phase, int64_t time)
{
    return 1 + (unsigned)(phase * BEATS) + (unsigned)(time % BEATS);
}

static uint64_t *notes_at(const struct wave *wave, struct cell cell)
{
    return wave->notes + tiling_tile(wave->bfs.tiling, cell) * wave->words;
}

static inline unsigned stamp_at(const struct wave *wave, struct cell cell)
{
    const uint64_t *const bits = notes_at(wave, cell) + 1;
    unsigned stamp = 0;
    for (size_t i = 0; i + 1 < wave->words; i++)
        stamp |= (unsigned)((bits[i] & tiling_bit(cell)) != 0) << i;
    return stamp;
}

/* Stamps the frontier, unless `stamp` is 0, and looks for a goal in it. */
static void note_frontier(const struct wave *wave, unsigned stamp, struct search_result *result)
{
    const struct frontier frontier = wave->bfs.frontier;
    const size_t words = wave->words;
    for (size_t i = 0; i < frontier.count; i++) {
        const struct frontier_tile part = frontier.items[i];
        uint64_t *const notes = wave->notes + part.tile * words;
        for (unsigned bits = stamp; bits; bits &= bits - 1)
            notes[1 + lowest_bit(bits)] |= part.cells;
        if (part.cells & notes[0]) {
            result->goal =
                tile_first(tiling_corner(wave->bfs.tiling, part.tile), part.cells & notes[0]);
            result->time = wave->time;
        }
    }
}

/* Lets all that has been reached go on, with the body's next size. */
static bool shrink(struct wave *wave)
{
    const struct clearance *clearance = wave->query->clearance;
    wave->time = clearance->schedule.phases[++wave->phase].since;
    if (!bfs_widen(&wave->bfs, &clearance->fits[wave->phase], REACHED_GOES_ON) ||
        !bfs_add(&wave->bfs, wave->query->starts.items[0]))
        return false;
    bfs_swap(&wave->bfs);
    return true;
}

/* Whether the rest of the search is better done by detours, now that the body has its last size. */
static bool hands_over(const struct wave *wave)
{
    const struct search_query *query = wave->query;
    return query->goals.count == 1 && !query->movement.diagonal && detours_pay(wave->bfs.grid) &&
           bfs_is_unvisited(&wave->bfs, query->goals.items[0]);
}

static bool finish_by_detours(struct wave *wave, struct search_result *result)
{
    const struct cell goal = wave->query->goals.items[0];
    if (!detours_search(&wave->bfs, goal, wave->query->wants_route, &wave->rest))
        return false;
    result->goal = goal;
    result->time = wave->rest.ticks == NO_ROUTE ? NO_ROUTE : wave->time + wave->rest.ticks;
    return true;
}

static bool explore(struct wave *wave, struct search_result *result)
{
    const struct schedule *schedule = &wave->query->clearance->schedule;
    struct bfs *bfs = &wave->bfs;
    if (!bfs_add(bfs, wave->query->starts.items[0]))
        return false;
    bfs_swap(bfs);
    note_frontier(wave, 0, result);

    struct leaps leaps = {.bfs = bfs, .goals = wave->query->goals};
    while (result->time == NO_ROUTE) {
        const bool will_shrink = wave->phase + 1 < schedule->count;
        if (!bfs->frontier.count && !will_shrink)
            return true;
        if (!will_shrink && hands_over(wave))
            return finish_by_detours(wave, result);
        const bool is_due = will_shrink && (!bfs->frontier.count ||
                                            wave->time == schedule->phases[wave->phase + 1].since);
        int32_t ticks;
        if ((is_due && !shrink(wave)) || !leaps_advance(&leaps, will_shrink ? 1 : NEVER, &ticks))
            return false;
        wave->time += ticks;
        note_frontier(wave, wave->query->wants_route ? stamp_of(wave->phase, wave->time) : 0,
                      result);
    }
    return true;
}

/* Whether a fastest route to `cell`, which has this stamp, may end with a step in `direction`. */
static bool leads_in(const struct wave *wave, struct cell cell, unsigned stamp,
                     enum direction direction)
{
    const struct search_query *query = wave->query;
    const struct cell from = cell_move(cell, direction, -1);
    if (!grid_contains(wave->bfs.grid, from))
        return false;
    const int phase = (int)(stamp - 1) / BEATS;
    const int beat = (int)(stamp - 1) % BEATS;
    const unsigned before = stamp_at(wave, from);
    const bool was_earlier =
        before ? before < stamp_of(phase, 0) || before == stamp_of(phase, beat + BEATS - 1)
               : cell_equal(from, query->starts.items[0]) ||
                     (grid_is_floor(wave->bfs.grid, from) && !bfs_is_unvisited(&wave->bfs, from));
    return was_earlier &&
           steps_in_phase(query->clearance, phase, query->movement.diagonal, from) >> direction & 1;
}

/* It keeps its direction while it can, so that the route has long legs, and through a leap. */
static bool trace(const struct wave *wave, struct search_result *result)
{
    struct context *context = wave->bfs.context;
    const struct search_query *query = wave->query;
    struct reverse_path path = wave->rest.path;
    enum direction direction = UP;
    struct cell cell = wave->rest.from;
    for (; !cell_equal(cell, query->starts.items[0]); cell = cell_move(cell, direction, -1)) {
        const unsigned stamp = stamp_at(wave, cell);
        for (enum direction other = UP; stamp && !leads_in(wave, cell, stamp, direction); other++)
            direction = other;
        if (!reverse_path_add(context, &path, direction, 1) || !context_spend(context, 30))
            return false;
    }
    return route_from_reverse_path(context, query->clearance, query->movement.diagonal, cell, &path,
                                   &result->route);
}

bool tile_wave(struct context *context, const struct search_query *query,
               struct search_result *result)
{
    const int last_phase = query->clearance->schedule.count - 1;
    const int stamp_bits =
        query->wants_route ? highest_bit(stamp_of(last_phase, BEATS - 1)) + 1 : 0;
    struct wave wave = {.query = query, .words = 1 + (size_t)stamp_bits};
    if (!bfs_init(&wave.bfs, context, &query->clearance->fits[0], query->movement.diagonal))
        return false;
    wave.notes = arena_take_zeroed(&context->scratch, wave.bfs.tiling.count,
                                   wave.words * sizeof *wave.notes);
    if (!wave.notes)
        return false;
    for (size_t i = 0; context_scans(context, i, query->goals.count); i++)
        *notes_at(&wave, query->goals.items[i]) |= tiling_bit(query->goals.items[i]);
    if (!explore(&wave, result))
        return false;
    wave.rest.from = wave.rest.path.count ? wave.rest.from : result->goal;
    return result->time == NO_ROUTE || !query->wants_route || trace(&wave, result);
}
