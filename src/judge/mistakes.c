#include "judge/mistakes.h"

const struct mistake_text mistake_table[MISTAKE_COUNT] = {
    [MISTAKE_SIZE_ON_ARRIVAL] = {"size_on_arrival", SAY_SIZE_ON_ARRIVAL},
    [MISTAKE_LATE_SHRINK] = {"late_shrink", SAY_LATE_SHRINK},
    [MISTAKE_NEVER_WAITS] = {"never_waits", SAY_NEVER_WAITS},
    [MISTAKE_WAITS_ONLY_TO_SHRINK] = {"waits_only_to_shrink", SAY_WAITS_ONLY_TO_SHRINK},
    [MISTAKE_IGNORES_SIZE] = {"ignores_size", SAY_IGNORES_SIZE},
    [MISTAKE_NEVER_SHRINKS] = {"never_shrinks", SAY_NEVER_SHRINKS},
    [MISTAKE_IGNORES_CORNERS] = {"ignores_corners", SAY_IGNORES_CORNERS},
    [MISTAKE_IGNORES_BORDER] = {"ignores_border", SAY_IGNORES_BORDER},
    [MISTAKE_GOAL_WHEN_COVERED] = {"goal_when_covered", SAY_GOAL_WHEN_COVERED},
    [MISTAKE_THIN_AT_GOAL] = {"thin_at_goal", SAY_THIN_AT_GOAL},
    [MISTAKE_WAITS_ONLY_WHEN_STUCK] = {"waits_only_when_stuck", SAY_WAITS_ONLY_WHEN_STUCK},
    [MISTAKE_TESTS_CELL_LEFT] = {"tests_cell_left", SAY_TESTS_CELL_LEFT},
    [MISTAKE_FIRST_SHRINK_EARLY] = {"first_shrink_early", SAY_FIRST_SHRINK_EARLY},
    [MISTAKE_FIRST_SHRINK_LATE] = {"first_shrink_late", SAY_FIRST_SHRINK_LATE},
    [MISTAKE_SECOND_SHRINK_EARLY] = {"second_shrink_early", SAY_SECOND_SHRINK_EARLY},
    [MISTAKE_SECOND_SHRINK_LATE] = {"second_shrink_late", SAY_SECOND_SHRINK_LATE},
    [MISTAKE_CLIPS_NEGATIVE] = {"clips_negative", SAY_CLIPS_NEGATIVE},
    [MISTAKE_COUNTS_OVERLAP] = {"counts_overlap", SAY_COUNTS_OVERLAP},
    [MISTAKE_ONE_TICK_SHORT] = {"one_tick_short", SAY_ONE_TICK_SHORT},
    [MISTAKE_ONE_TICK_LONG] = {"one_tick_long", SAY_ONE_TICK_LONG},
};

unsigned mistakes_defeated(const struct mistake_answers *wrong, int64_t answer)
{
    unsigned defeated = 0;
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        defeated |= (unsigned)(wrong->answers[mistake] != answer) << mistake;
    return defeated & wrong->tried;
}
