#include "read/picture/cuts.h"

#include <math.h>

#include "read/picture/widths.h"

static double cohesion_of(const struct candidate *candidate)
{
    return candidate->seen.outline.is_found ? candidate->seen.outline.gaps.cohesion : 0;
}

bool shows_maze(const struct candidate *candidate)
{
    return cohesion_of(candidate) >= 0.7 && candidate->joins_ends;
}

static bool leaves_no_doubt(struct context *context, const struct candidate *candidate)
{
    const struct segmentation *seen = &candidate->seen;
    const struct gaps *gaps = &seen->outline.gaps;
    return shows_maze(candidate) && gaps->cohesion >= 0.9 && gaps->wall_share >= 0.8 &&
           gaps->all.count <= 2 && gaps->main.count == gaps->all.count &&
           2 * wall_width(context, &seen->walls, seen->outline.box) <= 3 * seen->corridor;
}

static void judge(struct context *context, struct candidate *candidate)
{
    const struct outline *outline = &candidate->seen.outline;
    candidate->joins_ends = outline->is_found && segmentation_joins_ends(context, &candidate->seen);
    candidate->has_doubt = !leaves_no_doubt(context, candidate);
    candidate->merit =
        outline->is_found ? outline->merit + (candidate->joins_ends ? 0.15 : 0) : -INFINITY;
}

/* Any other cut than the usual one must show a maze, and a better one by more than a trifle. */
static bool beats(const struct candidate *other, const struct candidate *best)
{
    return shows_maze(other) && other->merit > best->merit + 0.008;
}

static bool is_worth_trying(const struct candidate *usual, enum cut cut)
{
    const struct segmentation *seen = &usual->seen;
    if (seen->view.threshold.is_set || seen->view.cut != USUAL)
        return false;
    if (cut == PALE_TOO)
        return seen->contrast.has_pale;
    if (cut == LEAST_MENDED)
        return seen->outline.is_found && !usual->joins_ends && !segmentation_is_exact(seen);
    return (cohesion_of(usual) < 0.9 || !usual->joins_ends) &&
           (cut == NO_COLOURS ? seen->contrast.has_colours : !segmentation_is_exact(seen));
}

/* A maze without a route must stay one. So a cut that drops walls must free the corridors, and drop
 * little unless the floor is in shreds. */
static bool may_replace(const struct candidate *other, const struct candidate *usual)
{
    const int64_t least_percent = other->seen.view.cut == NO_COLOURS ? 60 : 80;
    const bool frees = cohesion_of(other) >= cohesion_of(usual) + 0.1 || !usual->joins_ends;
    return other->seen.view.cut == PALE_TOO ||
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
