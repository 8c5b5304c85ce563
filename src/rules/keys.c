/* A step onto a key takes it for good, and a door lets in only a walker who has its key. The
 * slip is to note only whether any key is held. */
#include "rules/board.h"
#include "rules/table.h"

enum { KEY, DOOR };
enum { MOST_KEYS = 16 };

/* Each key that is carried may double the search. So only those get a bit whose door is there. */
static bool assign_key_bits(struct context *context, struct board *board,
                            struct rule_setting *setting)
{
    uint32_t *const bits = (uint32_t *)arena_take_zeroed(&context->arena, MOST_KEYS, sizeof *bits);
    uint32_t present[] = {0, 0};
    for (int code = 0; code < FEATURE_CODES; code++) {
        const struct feature *feature = &board->rules.features->of_code[code];
        if (feature->rule == setting->rule && feature->cell_count)
            present[feature->kind] |= 1U << feature->position;
    }
    for (int position = 0; bits && position < MOST_KEYS; position++)
        if ((present[KEY] & present[DOOR]) >> position & 1)
            bits[position] = setting->slips ? 1 : 1U << board->carried_bits++;
    board->carried_bits += setting->slips;
    setting->prepared = bits;
    return bits;
}

static bool take_or_use_key(const struct board *board, const struct rule_setting *setting,
                            struct step *step)
{
    const struct feature *feature = board_feature(board, grid_index(&board->floor, step->landing));
    if (!feature || feature->rule != setting->rule)
        return true;
    const uint32_t bit = ((const uint32_t *)setting->prepared)[feature->position];
    if (feature->kind == DOOR)
        return step->to.load.carried & bit;
    step->to.load.carried |= bit;
    return true;
}

const struct rule keys_rule = {
    "keys",
    0,
    {assign_key_bits, NULL, take_or_use_key, NULL},
    {{"keys",
      NULL,
      {0, MOST_KEYS, false, "opens"},
      {"key", "abcehijkmnopqtyz", NULL, FIGURE_DIAMOND}},
     {"doors", NULL, {0, MOST_KEYS, false, NULL}, {"door", "ABCEHIJKMNOPQTYZ", NULL, FIGURE_CELL}}},
    NO_EFFECT,
    {"that is a door, and the route has not taken its key",
     "那里是一扇门，而路线还没有拿到它的钥匙"},
    "A door stays shut, as its key cannot be reached.",
    "any_key_fits",
    {"The cells {keys} are keys, and {doors} are their doors, in the same order. A step onto a key "
     "takes it for good. A door can be entered only with its key.",
     "{keys} 是钥匙，{doors} 依次是与它们对应的门。"
     "走到钥匙上就永久得到它；"
     "只有拿到对应的钥匙才能进门。"},
};
