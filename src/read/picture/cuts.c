#include "read/picture/cuts.h"

#include <math.h>

#include "read/picture/widths.h"

static double cohesion_of(const struct candidate *candidate)
{
    return candidate->seen.outline.is_found ? candidate->seen.outline.gaps.cohesion : 0;
}

static bool joins_ends(const struct candidate *candidate)
{
    return candidate->seating >= ENDS_JOINED;
}

bool shows_maze(const struct candidate *candidate)
{
    enum { LEAST_LENGTH = 7 /* widths of a corridor */ };
    const struct gaps *gaps = &candidate->seen.outline.gaps;
    const bool has_ends = candidate->seating == ENDS_APART || gaps->all.count == 2;
    return candidate->seating != ENDS_ASTRAY &&
           cohesion_of(candidate) >= (has_ends ? IN_SHREDS / 2 : 0.7) &&
           (isinf(candidate->seen.outline.merit) ||
            gaps->corridor_length >= (int64_t)LEAST_LENGTH * candidate->seen.corridor);
}

static void judge(struct context *context, struct candidate *candidate)
{
    const struct segmentation *seen = &candidate->seen;
    const struct gaps *gaps = &seen->outline.gaps;
    candidate->seating = segmentation_seating(context, seen);
    candidate->has_doubt = true;
    candidate->merit = -INFINITY;
    if (!seen->outline.is_found)
        return;

    /* Paper that was taken for wall is far wider than the walls that were taken for corridors. */
    const int32_t wall = wall_width(context, &seen->walls, seen->outline.box);
    const bool is_split = candidate->seating == ENDS_APART;
    const bool is_whole = gaps->cohesion >= 0.9 && gaps->main.count == gaps->all.count;
    candidate->merit = seen->outline.merit - (wall > 3 * seen->corridor ? 1 : 0);
    candidate->has_doubt = !shows_maze(candidate) || !(is_whole || is_split) ||
                           gaps->all.count > 2 || gaps->wall_share < 0.8 ||
                           2 * wall > 3 * seen->corridor;
}

/* Any other cut than the usual one must show a way through, and a better maze by more than a
 * trifle. */
static bool beats(const struct candidate *other, const struct candidate *best)
{
    return cohesion_of(other) >= 0.7 && joins_ends(other) &&
           other->merit + (joins_ends(best) ? 0 : 0.15) > best->merit + 0.008;
}

static bool is_worth_trying(const struct candidate *usual, enum cut cut)
{
    const struct segmentation *seen = &usual->seen;
    if (seen->view.threshold.is_set || seen->view.cut != USUAL)
        return false;
    if (cut == PALE_TOO)
        return seen->contrast.has_pale;
    if (cut == LEAST_MENDED)
        return seen->outline.is_found && !joins_ends(usual) && !segmentation_is_exact(seen);
    return (cohesion_of(usual) < 0.9 || !joins_ends(usual)) &&
           (cut == NO_COLOURS ? seen->contrast.has_colours : !segmentation_is_exact(seen));
}

/* A maze without a route must stay one. So a cut that drops walls must free the corridors, and drop
 * little unless the floor is in shreds. */
static bool may_replace(const struct candidate *other, const struct candidate *usual)
{
    const int64_t least_percent = other->seen.view.cut == NO_COLOURS ? 60 : 80;
    const bool frees = cohesion_of(other) >= cohesion_of(usual) + 0.1 || !joins_ends(usual);
    return other->seen.view.cut == PALE_TOO || other->seen.view.cut == LEAST_MENDED ||
           (frees && (100 * other->seen.wall_edge >= least_percent * usual->seen.wall_edge ||
                      (usual->seen.outline.is_found && cohesion_of(usual) < IN_SHREDS)));
}

bool cuts_choose(struct context *context, bool is_long_shot, struct candidate *best)
{
    if (!segmentation_finish(context, &best->seen))
        return false;
    judge(context, best);
    for (enum cut cut = PALE_TOO; cut <= LEAST_MENDED; cut++) {
        struct candidate other;
        if (!is_worth_trying(best, cut) || (is_long_shot && !best->seen.outline.is_found))
            continue;
        if (!segmentation_recut(context, &best->seen, cut, &other.seen))
            return false;
        judge(context, &other);
        if (beats(&other, best) && may_replace(&other, best))
            *best = other;
        else if (cut == PALE_TOO)
            best->seen.contrast.is_murky |= best->seen.wholeness < 0.9 &&
                                            10 * other.seen.wall_edge > 11 * best->seen.wall_edge &&
                                            cohesion_of(&other) >= IN_SHREDS;
    }
    return true;
}
