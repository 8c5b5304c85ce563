/* The rows are layers of one height. Only a step to the same place in the next one leaves a layer.
 * The slip is to climb one way only. */
#include "rules/board.h"
#include "rules/table.h"

static bool stack_layers(struct context *context, struct board *board, struct rule_setting *setting)
{
    const int32_t height = (int32_t)(board->floor.rows / setting->number);
    const struct move climbs[] = {{{-height, 0}, true}, {{height, 0}, true}};
    (void)context;
    board->layer_height = height;
    if (!setting->slips)
        board_add_move(board, setting->rule, climbs[0]);
    board_add_move(board, setting->rule, climbs[1]);
    return true;
}

static bool keep_to_layer(const struct board *board, const struct rule_setting *setting,
                          struct step *step)
{
    (void)setting;
    return step->move.changes_layer || board_is_level(board, step->from.cell, step->landing);
}

const struct rule layers_rule = {
    "layers",
    RULE_STACKS_ROWS,
    {stack_layers, NULL, keep_to_layer, NULL},
    {NO_FEATURES, NO_FEATURES},
    NO_EFFECT,
    {"that is neither a step within a layer, nor one to the same place in the next",
     "这既不是在同一层里走一步，也不是走到相邻一层的同一位置"},
    NULL,
    "never_climbs_back",
    {"The maze has {layers} layers of one size. A step may also lead to the same place in the "
     "layer before or after, and no other step leaves a layer.",
     "迷宫共有 {layers} 层，每层大小相同。"
     "一步也可以走到相邻一层的同一位置；"
     "除此之外不能离开所在的层。"},
};
