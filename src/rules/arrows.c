/* From an arrow, the only step is one cell that way. */
#include "rules/table.h"

static struct move follow_arrow(const struct feature *arrow)
{
    const struct move move = {cell_step(make_cell(0, 0), (enum direction)arrow->position, 1),
                              false};
    return move;
}

const struct rule arrows_rule = {
    "arrows",
    0,
    {NULL, follow_arrow, NULL, NULL},
    {{"arrows",
      NULL,
      {DIRECTION_COUNT, DIRECTION_COUNT, false, NULL},
      {"arrow", "udlr", "#8d99a6", FIGURE_ARROW}},
     NO_FEATURES},
    NO_EFFECT,
    {"from an arrow, the only step is one cell the way that it points",
     "从箭头格出发，只能沿箭头的方向走一格"},
    "An arrow points the wrong way.",
};
