/* A step onto a portal ends on its twin, in no more time. The slip is to count a tick for it. */
#include "rules/board.h"
#include "rules/table.h"

/* Either twin's index is their sum less the other's. */
static bool pair_portals(struct context *context, struct board *board, struct rule_setting *setting)
{
    size_t *const sums = (size_t *)arena_take_zeroed(&context->arena, FEATURE_CODES, sizeof *sums);
    for (size_t index = 0; sums && board_next_feature(context, board, &index); index++)
        sums[board->rules.features->codes[index]] += index;
    setting->prepared = sums;
    return sums && !context->is_late;
}

static bool pass_portal(const struct board *board, const struct rule_setting *setting,
                        struct step *step)
{
    const size_t index = grid_index(&board->floor, step->landing);
    const struct feature *feature = board_feature(board, index);
    if (feature && feature->rule == setting->rule) {
        const size_t sum = ((const size_t *)setting->prepared)[board->rules.features->codes[index]];
        step->to.cell = grid_cell(&board->floor, sum - index);
        step->to.time += setting->slips;
    }
    return true;
}

const struct rule portals_rule = {
    "portals",
    RULE_TRANSPORTS,
    {pair_portals, NULL, pass_portal, NULL},
    {{"portals", NULL, {0, FEATURE_CODES, true, NULL}, {"portal", "@&%$=?", NULL, FIGURE_RING}},
     NO_FEATURES},
    NO_EFFECT,
    {"a step onto a portal ends on its twin, which must be the next position",
     "走上传送门就会到达与它配对的那一格，下一个位置必须是那里"},
    "A portal cannot be passed without going through it.",
    "transport_takes_time",
    {"The cells {portals} are portals. Each of these symbols stands on two cells, or on none. A "
     "step onto one of the two always ends on the other, and takes no more time.",
     "{portals} 是传送门，每种符号恰好出现两次或者不出现。"
     "走上其中一格就必定到达另一格，不额外花费时间。"},
};
