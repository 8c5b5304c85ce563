/* The moves are some pairs with all their turns and mirror images, or else a knight's. */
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
};
