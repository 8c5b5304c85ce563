#include "judge/mistakes.h"

const struct mistake_text mistake_table[MISTAKE_COUNT] = {
    [MISTAKE_SIZE_ON_ARRIVAL] =
        {"size_on_arrival",
         "A move from time t to t+1 is tested with the body's size at time t. You probably use "
         "the size at t+1, which shrinks the body one tick early."},
    [MISTAKE_LATE_SHRINK] =
        {"late_shrink",
         "The body has its second size from time k on, and its third from 2k on. You probably "
         "test t <= k where t < k is meant, which shrinks it one tick late."},
    [MISTAKE_NEVER_WAITS] =
        {"never_waits",
         "The body may stand still for as long as it likes, and waiting at a gap can beat every "
         "detour. Your search probably visits each cell once and never waits there."},
    [MISTAKE_WAITS_ONLY_TO_SHRINK] =
        {"waits_only_to_shrink",
         "A wait may begin at any time and last many ticks. Your search probably waits only when "
         "that very tick shrinks the body, so it loses the positions that it reached earlier."},
    [MISTAKE_IGNORES_SIZE] =
        {"ignores_size",
         "Every cell under the body must be floor. You probably test only the cell at its "
         "position, as in an ordinary maze."},
    [MISTAKE_NEVER_SHRINKS] =
        {"never_shrinks",
         "The body gets smaller as time passes, which opens narrow gaps. You probably keep its "
         "first size throughout."},
    [MISTAKE_IGNORES_CORNERS] =
        {"ignores_corners",
         "The body is a full square. You probably test only the row and the column through its "
         "position, and miss walls under its corners."},
    [MISTAKE_IGNORES_BORDER] =
        {"ignores_border",
         "Outside the maze is wall, for the whole body. You probably keep only its position "
         "inside, and let the rest hang over the edge."},
    [MISTAKE_GOAL_WHEN_COVERED] =
        {"goal_when_covered",
         "The walk ends when the body's position, its centre, is on the goal. You probably stop "
         "as soon as any part of the body covers it."},
    [MISTAKE_THIN_AT_GOAL] =
        {"thin_at_goal",
         "The goal counts at any size. You probably accept it only once the body has its last "
         "size."},
    [MISTAKE_CLIPS_NEGATIVE] =
        {"clips_negative",
         "The plane has no edge, so ink also spreads to negative x and y. You probably use an "
         "array that starts at 0: shift all points by the time first."},
    [MISTAKE_COUNTS_OVERLAP] =
        {"counts_overlap",
         "A cell counts once, however many sources reach it. You probably add up the diamonds, "
         "and count their overlaps twice."},
    [MISTAKE_ONE_TICK_SHORT] =
        {"one_tick_short",
         "The sources are black at time 0, so a cell exactly `time` steps away counts. You "
         "probably stop one tick early."},
    [MISTAKE_ONE_TICK_LONG] =
        {"one_tick_long",
         "Only cells at most `time` steps from a source count. You probably spread once more "
         "from the cells of the last tick."},
};
