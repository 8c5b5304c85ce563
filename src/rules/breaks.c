/* A route may pass through so many wall cells. The slip is to allow one more. */
#include "rules/board.h"
#include "rules/table.h"

static bool break_wall(const struct board *board, const struct rule_setting *setting,
                       struct step *step)
{
    (void)board;
    step->to.load.spent += step->hits_wall;
    step->hits_wall = false;
    return step->to.load.spent <= setting->number + setting->slips;
}

static int64_t broken_since(const struct board *board, const struct rule_setting *setting,
                            size_t index)
{
    (void)setting;
    return grid_is_floor(&board->floor, grid_cell(&board->floor, index)) ? NEVER : 0;
}

const struct rule breaks_rule = {
    "breaks",
    RULE_OPENS_WALLS,
    {NULL, NULL, break_wall, NULL},
    {NO_FEATURES, NO_FEATURES},
    {{"broken wall", "X", "#cc79a7", FIGURE_CELL}, true, broken_since},
    {"that is a wall, and the route has broken as many as it may",
     "那里是墙，而破墙的次数已经用完"},
    NULL,
    "one_wall_too_many",
    {"Up to {breaks} of the steps may go onto a wall, and each of them takes one unit of time. For "
     "all else it stays a wall. Nothing but a wall can be passed in this way.",
     "最多可以有 {breaks} 步走到墙上，每一步用一个单位时间。"
     "除此之外，走过的墙仍然算作墙；只有墙才能这样通过。"},
};
