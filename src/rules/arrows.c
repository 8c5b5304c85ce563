/* From an arrow, the only step is one cell that way. The slip is to count rows upward. */
#include "rules/board.h"
#include "rules/table.h"

static bool aim_arrows(struct context *context, struct board *board, struct rule_setting *setting)
{
    if (!setting->slips)
        return true;
    struct feature_map *map = (struct feature_map *)arena_take(&context->arena, 1, sizeof *map);
    if (!map)
        return false;
    *map = *board->rules.features;
    for (struct feature *arrow = map->of_code; arrow < map->of_code + FEATURE_CODES; arrow++)
        if (arrow->rule == setting->rule && arrow->position <= DOWN)
            arrow->position = (int)opposite((enum direction)arrow->position);
    board->rules.features = map;
    return true;
}

static struct move follow_arrow(const struct feature *arrow)
{
    const struct move move = {cell_step(make_cell(0, 0), (enum direction)arrow->position, 1),
                              false};
    return move;
}

const struct rule arrows_rule = {
    "arrows",
    0,
    {aim_arrows, follow_arrow, NULL, NULL},
    {{"arrows",
      NULL,
      {DIRECTION_COUNT, DIRECTION_COUNT, false, NULL},
      {"arrow", "udlr", "#8d99a6", FIGURE_ARROW}},
     NO_FEATURES},
    NO_EFFECT,
    {"from an arrow, the only step is one cell the way that it points",
     "从箭头格出发，只能沿箭头的方向走一格"},
    "An arrow points the wrong way.",
    "swaps_up_and_down",
    {"The cells {arrows} are arrows that point up, down, left and right, in this order. An arrow "
     "may be entered from any side, but the only step from it is one cell the way that it points.",
     "{arrows} 依次是指向上、下、左、右的箭头。"
     "箭头格可以从任何方向进入，但离开时只能沿箭头的方向走一格。"},
};
