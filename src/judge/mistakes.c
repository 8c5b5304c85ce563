#include "judge/mistakes.h"

const struct mistake_text mistake_table[MISTAKE_COUNT] = {
    [MISTAKE_SIZE_ON_ARRIVAL] =
        {"size_on_arrival", "A move from time t to t+1 is tested with the body's size at time t. "
                            "You may use the size at t+1, which shrinks the body one tick early."},
    [MISTAKE_LATE_SHRINK] =
        {"late_shrink",
         "The body has its second size from time k on, and its third from 2k on. You may test t <= "
         "k where t < k is meant, which shrinks it one tick late."},
    [MISTAKE_NEVER_WAITS] =
        {"never_waits",
         "The body may stand still for as long as it likes, and waiting at a gap can beat every "
         "detour. Your search may visit each cell once and never wait there."},
    [MISTAKE_WAITS_ONLY_TO_SHRINK] =
        {"waits_only_to_shrink",
         "A wait may begin at any time and last many ticks. Your search may wait only when that "
         "very tick shrinks the body, so it loses the positions that it reached earlier."},
    [MISTAKE_IGNORES_SIZE] = {"ignores_size",
                              "Every cell under the body must be floor. You may test only the cell "
                              "at its position, as in an ordinary maze."},
    [MISTAKE_NEVER_SHRINKS] = {"never_shrinks",
                               "The body gets smaller as time passes, which opens narrow gaps. You "
                               "may keep its first size throughout."},
    [MISTAKE_IGNORES_CORNERS] = {"ignores_corners",
                                 "The body is a full square. You may test only the row and the "
                                 "column through its position, and miss walls under its corners."},
    [MISTAKE_IGNORES_BORDER] = {"ignores_border",
                                "Outside the maze is wall, for the whole body. You may keep only "
                                "its position inside, and let the rest hang over the edge."},
    [MISTAKE_GOAL_WHEN_COVERED] = {"goal_when_covered",
                                   "The walk ends when the body's position, its centre, is on the "
                                   "goal. You may stop as soon as any part of the body covers it."},
    [MISTAKE_THIN_AT_GOAL] =
        {"thin_at_goal",
         "The goal counts at any size. You may accept it only once the body has its last size."},
    [MISTAKE_WAITS_ONLY_WHEN_STUCK] =
        {"waits_only_when_stuck",
         "Waiting can pay at any cell, also at one from which the body could move on. Your search "
         "may wait only where it has just found no new neighbour."},
    [MISTAKE_TESTS_CELL_LEFT] =
        {"tests_cell_left", "The body must fit where a move ends. You may test it where the move "
                            "begins, and so let it take one step too many towards a wall."},
    [MISTAKE_FIRST_SHRINK_EARLY] =
        {"first_shrink_early",
         "The move that begins at time k is the first with the second size. You may make that "
         "change one tick early, though the next one is right."},
    [MISTAKE_FIRST_SHRINK_LATE] =
        {"first_shrink_late",
         "The move that begins at time k is the first with the second size. You may make that "
         "change one tick late, though the next one is right."},
    [MISTAKE_SECOND_SHRINK_EARLY] =
        {"second_shrink_early",
         "The move that begins at time 2k is the first with the third size. You may make that "
         "change one tick early, though the one before is right."},
    [MISTAKE_SECOND_SHRINK_LATE] =
        {"second_shrink_late",
         "The move that begins at time 2k is the first with the third size. You may make that "
         "change one tick late, though the one before is right."},
    [MISTAKE_CLIPS_NEGATIVE] =
        {"clips_negative",
         "The plane has no edge, so ink also spreads to negative x and y. You may use an array "
         "that starts at 0: shift all points by the time first."},
    [MISTAKE_COUNTS_OVERLAP] = {"counts_overlap",
                                "A cell counts once, however many sources reach it. You may add up "
                                "the diamonds, and count their overlaps twice."},
    [MISTAKE_ONE_TICK_SHORT] = {"one_tick_short",
                                "The sources are black at time 0, so a cell exactly `time` steps "
                                "away counts. You may stop one tick early."},
    [MISTAKE_ONE_TICK_LONG] = {"one_tick_long",
                               "Only cells at most `time` steps from a source count. You may "
                               "spread once more from the cells of the last tick."},
};
