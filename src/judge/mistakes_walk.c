/* Most mistakes are the true search with another schedule or clearance. The three that change how
 * time passes, or when the walk ends, are played tick by tick with a wave.
 */
#include "judge/mistakes.h"
#include "solve/tile_astar/search.h"
#include "solve/tile_bfs/bfs.h"

static struct schedule mistaken_schedule(const struct walk *walk, enum mistake mistake)
{
    if (mistake == MISTAKE_IGNORES_SIZE || mistake == MISTAKE_NEVER_SHRINKS) {
        const struct body body =
            body_of_size(mistake == MISTAKE_IGNORES_SIZE ? 1 : walk->body.sizes[0]);
        return schedule_of(&body);
    }
    const int shift = (mistake == MISTAKE_LATE_SHRINK) - (mistake == MISTAKE_SIZE_ON_ARRIVAL);
    const struct schedule right = schedule_of(&walk->body);
    struct schedule schedule = {0};
    for (int i = 0; i < right.count; i++)
        schedule_add(&schedule,
                     (struct phase){i ? right.phases[i].since + shift : 0, right.phases[i].size});
    return schedule;
}

/* Clears the cells of `to` at which a bar of `size`, lying in `direction`, covers a wall of `from`.
 * The bar may hang over the edge if it `overhangs`. */
static void test_bar(const struct grid *from, int32_t size, enum direction direction,
                     bool overhangs, struct grid *to)
{
    const bool horizontal = direction & HORIZONTAL;
    const int32_t length = horizontal ? from->cols : from->rows;
    for (int32_t line = 0; line < (horizontal ? from->rows : from->cols); line++) {
        const struct cell first = horizontal ? (struct cell){line, 0} : (struct cell){0, line};
        int32_t last_wall = overhangs ? -MAX_SIZE : -1;
        int32_t tip = 0;
        for (int32_t at = 0; at < length; at++) {
            for (; tip <= MIN(at + reach_after(size), length - overhangs); tip++)
                if (!grid_is_floor(from, cell_step(first, direction, tip)))
                    last_wall = tip;
            if (last_wall >= at - reach_before(size))
                grid_set(to, cell_step(first, direction, at), false);
        }
    }
}

static bool mistaken_clearance(struct work *work, const struct walk *walk, enum mistake mistake,
                               struct clearance *clearance)
{
    const struct schedule schedule = mistaken_schedule(walk, mistake);
    const bool overhangs = mistake == MISTAKE_IGNORES_BORDER;
    if (!overhangs && mistake != MISTAKE_IGNORES_CORNERS)
        return clearance_find(work, &walk->grid, &schedule, clearance);

    clearance->schedule = schedule;
    for (int phase = 0; phase < schedule.count; phase++) {
        const int32_t size = schedule.phases[phase].size;
        struct grid across;
        if (!grid_copy(&work->scratch, &walk->grid, &across))
            return false;
        test_bar(&walk->grid, size, RIGHT, overhangs, &across);
        if (!grid_copy(&work->scratch, &across, &clearance->fits[phase]))
            return false;
        test_bar(overhangs ? &across : &walk->grid, size, DOWN, overhangs, &clearance->fits[phase]);
        if (!work_in_time(work))
            return false;
    }
    return true;
}

struct play {
    const struct walk *walk;
    const struct clearance *clearance;
    enum mistake mistake;
    struct wave wave;
    int phase;
    int64_t time;
};

static int64_t next_shrink(const struct play *play)
{
    const struct schedule *schedule = &play->clearance->schedule;
    return play->phase + 1 < schedule->count ? schedule->phases[play->phase + 1].since : NEVER;
}

static bool front_is_at_goal(const struct play *play)
{
    const struct cell goal = play->walk->goal;
    const int32_t size = play->mistake == MISTAKE_GOAL_WHEN_COVERED
                             ? schedule_size_at(&play->clearance->schedule, play->time)
                             : 1;
    struct cell cell;
    for (struct front_cursor cursor = {0}; wave_next_cell(&play->wave, &cursor, &cell);)
        if (goal.row >= cell.row - reach_before(size) && goal.row <= cell.row + reach_after(size) &&
            goal.col >= cell.col - reach_before(size) && goal.col <= cell.col + reach_after(size))
            return true;
    return false;
}

/* Changes to the next size, before the move of the tick that first uses it. */
static bool shrink(struct play *play)
{
    struct wave *wave = &play->wave;
    const struct grid *wider = &play->clearance->fits[++play->phase];
    if (play->mistake == MISTAKE_WAITS_ONLY_TO_SHRINK) {
        wave_widen(wave, wider, true);
        return wave_stay(wave);
    }
    if (play->mistake == MISTAKE_GOAL_WHEN_COVERED) {
        if (!wave_rouse(wave) || !wave_add(wave, play->walk->start))
            return false;
        wave_turn(wave);
    }
    wave_widen(wave, wider, false);
    wave_wet(wave, play->walk->start);
    return true;
}

static bool play_out(struct work *work, struct play *play, int64_t *answer)
{
    struct wave *wave = &play->wave;
    if (!wave_init(wave, work, &play->clearance->fits[0]) || !wave_add(wave, play->walk->start))
        return false;
    const int early = play->mistake == MISTAKE_WAITS_ONLY_TO_SHRINK;
    for (wave_turn(wave); !front_is_at_goal(play); wave_turn(wave), play->time++) {
        if (!wave->front_size) {
            if (play->mistake != MISTAKE_GOAL_WHEN_COVERED || next_shrink(play) == NEVER) {
                *answer = NO_ROUTE;
                return true;
            }
            play->time = next_shrink(play);
        }
        if ((play->time + early == next_shrink(play) && !shrink(play)) || !wave_spread(wave))
            return false;
    }
    *answer = play->time;
    return true;
}

static bool make_mistake(struct work *work, const struct walk *walk, enum mistake mistake,
                         int64_t *answer)
{
    struct clearance clearance;
    if (!mistaken_clearance(work, walk, mistake, &clearance))
        return false;
    if (mistake == MISTAKE_NEVER_WAITS || mistake == MISTAKE_WAITS_ONLY_TO_SHRINK ||
        mistake == MISTAKE_GOAL_WHEN_COVERED)
        return play_out(work,
                        &(struct play){.walk = walk, .clearance = &clearance, .mistake = mistake},
                        answer);

    if (!search_fastest(work, &clearance, walk->start, walk->goal, answer, NULL))
        return false;
    if (mistake == MISTAKE_THIN_AT_GOAL && *answer != NO_ROUTE)
        *answer = MAX(*answer, clearance.schedule.phases[clearance.schedule.count - 1].since);
    return true;
}

bool mistakes_of_walk(struct work *work, const struct walk *walk, struct mistaken *mistaken)
{
    *mistaken = (struct mistaken){0};
    if (grid_area(&walk->grid) > MISTAKES_MAX_CELLS)
        return true;
    for (int mistake = 0; mistake < WALK_MISTAKE_COUNT; mistake++) {
        if (!make_mistake(work, walk, (enum mistake)mistake, &mistaken->answers[mistake]))
            return false;
        mistaken->tried |= 1U << mistake;
        arena_release(&work->scratch);
    }
    return true;
}
