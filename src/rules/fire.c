/* Fire spreads over floor as ink does, and the walker must be ahead of it. The slip is to let the
 * two arrive together. */
#include "rules/search.h"
#include "rules/table.h"

static bool spread_fire(struct context *context, struct board *board, struct rule_setting *setting)
{
    struct board bare;
    struct cells fires = {NULL, 0, 0};
    if (!board_strip(context, board, &bare) ||
        !board_list_features(context, board, setting->rule, 0, &fires))
        return false;
    struct board_query query = board_query_from(fires);
    struct board_result result;
    if (!arrivals_create(&context->arena, (size_t)grid_area(&board->floor), false, &query.arrivals))
        return false;
    setting->prepared = query.arrivals.narrow;
    return board_search(context, &bare, &query, &result);
}

/* -1 if it never does. */
static int32_t burns_at(const struct rule_setting *setting, size_t index)
{
    return ((const int32_t *)setting->prepared)[index];
}

static bool is_ahead_of_fire(const struct rule_setting *setting, size_t index, int64_t time)
{
    return burns_at(setting, index) < 0 || time < burns_at(setting, index) + setting->slips;
}

static int64_t burning_since(const struct board *board, const struct rule_setting *setting,
                             size_t index)
{
    (void)board;
    return burns_at(setting, index) > 0 ? burns_at(setting, index) : NEVER;
}

const struct rule fire_rule = {
    "fire",
    RULE_PURSUES,
    {spread_fire, NULL, NULL, is_ahead_of_fire},
    {{"fire", "fires", {0, 0, false, NULL}, {"fire", "F", "#e8590c", FIGURE_CELL}}, NO_FEATURES},
    {{"burning", "~", "#fdc9a3", FIGURE_CELL}, false, burning_since},
    {"the fire gets there no later than the walker", "人到达时，火已经烧到那里"},
    "On every way, the fire gets there first.",
    "arrives_with_flames",
    {"The cells {fire} burn at time 0. In each unit of time the fire spreads to all cells that "
     "share a side with a burning one and are no wall. You may step onto a cell only if you arrive "
     "before the fire does.",
     "时刻 0，{fire} 所在的格子着火。"
     "每个单位时间，火会蔓延到所有与着火格共边且不是墙的格子。"
     "只有比火先到，才能走进一个格子。"},
};
