/* The moves are some pairs with all their turns and mirror images, or else a knight's. The slip
 * is to forget one. */
#include "rules/board.h"
#include "rules/table.h"

static bool set_steps(struct context *context, struct board *board, struct rule_setting *setting)
{
    static const struct cell knight = {1, 2};
    const struct cells pairs = setting->pairs.count ? setting->pairs : cells_of_one(&knight);
    (void)context;
    board->move_count = 0;
    for (size_t i = 0; i < pairs.count; i++) {
        for (int image = 0; image < 8; image++) {
            const int32_t one = image & 1 ? -pairs.items[i].row : pairs.items[i].row;
            const int32_t other = image & 2 ? -pairs.items[i].col : pairs.items[i].col;
            const struct move move = {image & 4 ? make_cell(other, one) : make_cell(one, other),
                                      false};
            board_add_move(board, setting->rule, move);
        }
    }
    board->move_count -= setting->slips;
    return true;
}

const struct rule steps_rule = {
    "steps",
    RULE_SETS_MOVES,
    {set_steps, NULL, NULL, NULL},
    {NO_FEATURES, NO_FEATURES},
    NO_EFFECT,
    {"that is none of the steps that the problem allows", "题目不允许这样的走法"},
    NULL,
    "missing_move",
    {"A step is a jump. It changes the row by one number of a pair and the column by the other, "
     "each with either sign. The pairs are {steps}. Only the cell where it lands must be free.",
     "每一步是一次跳跃：行和列分别改变某个数对中的两个数，顺序和正负任意。"
     "可用的数对是 {steps}。"
     "只要求落点可以走，不考虑途经的格子。"},
};
