#include "judge/from_sample/rivals.h"

#include "render/answer_text.h"
#include "rules/search.h"

static void add_rival(struct rivals *rivals, bool applies, const char *name, struct rival rival)
{
    if (!applies)
        return;
    rivals->slips |= rival.failing >= SLIPS_ON_RULE ? 1U << rivals->count : 0;
    rivals->names[rivals->count] = name;
    rivals->of[rivals->count++] = rival;
}

void rivals_list(const struct sample *sample, struct rivals *rivals)
{
    const struct test_form *form = &sample->form;
    *rivals = (struct rivals){0};
    for (int i = 0; i < form->rule_count; i++) {
        const struct rule *rule = form->rules[i].rule;
        add_rival(rivals, true, rule->option, (struct rival){IGNORES_RULE, rule});
        add_rival(rivals, true, rule->slip, (struct rival){SLIPS_ON_RULE, rule});
        add_rival(rivals, rule->traits & RULE_PURSUES && sample->crowds >> PART_PURSUER & 1,
                  "first_pursuer", (struct rival){USES_FIRST_PURSUER, rule});
    }

    /* Regions join by a corner only if the walls beside it do not matter. */
    const bool has_diagonals =
        form->counts_regions ? form->diagonal == DIAGONAL_ALWAYS : form->diagonal;
    add_rival(rivals, has_diagonals, "diagonal", (struct rival){.failing = IGNORES_DIAGONALS});
    add_rival(rivals, form_has_costs(form), "costs", (struct rival){.failing = IGNORES_COSTS});
    add_rival(rivals, sample->preference.kind, "prefer",
              (struct rival){.failing = IGNORES_PREFERENCE});
    add_rival(rivals, sample->preference.kind == PREFER_ORDER, "other_order",
              (struct rival){.failing = SWAPS_TWO_LETTERS});
    add_rival(rivals, sample->crowds >> PART_START & 1, "first_source",
              (struct rival){.failing = USES_FIRST_SOURCE});
    add_rival(rivals, sample->crowds >> PART_GOAL & 1, "first_goal",
              (struct rival){.failing = USES_FIRST_GOAL});
}

/* `seen` is the problem as the rival understands it. */
static bool is_rejected(struct context *context, const struct judged_problem *judged,
                        struct problem seen, bool *is_defeated)
{
    const struct problem *problem = &judged->problem;
    struct slice output;
    struct ruling ruling;
    *is_defeated = false;
    if (!problem_solve(context, &seen))
        return false;

    /* It would be luck if the time were right and just this route wrong, unless that is the point.
     */
    if (problem->task == TASK_WALK && !problem->walk.preference.kind &&
        seen.walked.time == problem->walked.time)
        return true;
    if (!answer_text_make(context, &judged->judging.form, &seen, &output) ||
        !judge_output(context, problem, judged->judging, output, &ruling))
        return false;
    *is_defeated = ruling.verdict != VERDICT_ACCEPTED;
    return true;
}

/* Any other order has two letters the wrong way round that are neighbours in the right one. So a
 * test that fails each such swap fails all orders. */
static bool try_preferences(struct context *context, enum failing failing,
                            const struct judged_problem *judged, bool *is_defeated)
{
    const struct preference own = judged->problem.walk.preference;
    const enum direction *const order =
        own.kind == PREFER_ORDER ? own.order : (const enum direction[]){DOWN, LEFT, RIGHT, UP};
    struct preference others[DIRECTION_COUNT - 1] = {
        {0},
        {PREFER_ORDER, {order[3], order[2], order[1], order[0]}},
        {own.kind == PREFER_ORDER ? PREFER_ANY : PREFER_ORDER,
         {order[0], order[1], order[2], order[3]}}};
    *is_defeated = true;
    for (size_t i = 0; i < COUNT_OF(others) && *is_defeated; i++) {
        struct problem seen = judged->problem;
        if (failing == SWAPS_TWO_LETTERS) {
            others[i] = own;
            others[i].order[i] = order[i + 1];
            others[i].order[i + 1] = order[i];
        }
        seen.walk.preference = others[i];
        if (!is_rejected(context, judged, seen, is_defeated))
            return false;
    }
    return true;
}

/* Turns the features of a rule into floor, but for the first `kept`. */
static bool drop_features(struct context *context, const struct rule *rule, size_t kept,
                          size_t area, struct rule_set *rules)
{
    struct feature_map *map = arena_take(&context->arena, 1, sizeof *map);
    uint8_t *const codes = arena_take(&context->arena, area, 1);
    if (!map || !codes)
        return false;
    *map = *rules->features;
    for (size_t i = 0, met = 0; context_scans(context, i, area); i++) {
        const uint8_t code = map->codes[i];
        codes[i] = code && map->of_code[code].rule == rule && met++ >= kept ? 0 : code;
    }
    map->codes = codes;
    rules->features = map;
    return !context->is_late;
}

static bool bend_rules(struct context *context, struct rival rival, size_t area,
                       struct rule_set *rules)
{
    int kept = 0;
    for (int i = 0; i < rules->count; i++) {
        const bool is_its_own = rules->of[i].rule == rival.rule;
        rules->of[kept] = rules->of[i];
        rules->of[kept].slips = is_its_own && rival.failing == SLIPS_ON_RULE;
        kept += !is_its_own || rival.failing != IGNORES_RULE;
    }
    rules->count = kept;
    return rival.failing == SLIPS_ON_RULE || !rules->features ||
           drop_features(context, rival.rule, rival.failing == USES_FIRST_PURSUER, area, rules);
}

static bool try_rival(struct context *context, struct rival rival,
                      const struct judged_problem *judged, bool *is_defeated)
{
    struct problem seen = judged->problem;
    const bool is_ink = seen.task == TASK_INK;
    struct maze maze = *problem_maze(&seen);
    struct rule_set rules = problem_rules(&seen) ? *problem_rules(&seen) : (struct rule_set){0};
    maze.arena = &context->arena;
    maze.prepared = NULL;
    *(is_ink ? &seen.ink.maze : &seen.walk.maze) = &maze;
    if (rival.rule && !bend_rules(context, rival, (size_t)grid_area(&maze.grid), &rules))
        return false;
    *(is_ink ? &seen.ink.rules : &seen.walk.rules) = rules.count ? &rules : NULL;

    switch (rival.failing) {
    case IGNORES_PREFERENCE:
    case SWAPS_TWO_LETTERS:
        return try_preferences(context, rival.failing, judged, is_defeated);
    case IGNORES_DIAGONALS:
        *(is_ink ? &seen.ink.diagonal : &seen.walk.movement.diagonal) = DIAGONAL_NEVER;
        break;
    case IGNORES_COSTS:
        maze.weights = NULL;
        maze.heaviest = 1;
        break;
    case USES_FIRST_SOURCE:
        seen.ink.sources.count = MIN(seen.ink.sources.count, 1);
        break;
    case USES_FIRST_GOAL:
        seen.walk.has_goal_list = false;
        break;
    default:
        break;
    }
    return is_rejected(context, judged, seen, is_defeated);
}

bool rivals_try(struct context *context, const struct rivals *rivals, unsigned wanted,
                const struct judged_problem *judged, unsigned *defeats)
{
    for (wanted &= ~*defeats; wanted; wanted &= wanted - 1) {
        const int index = lowest_bit(wanted);
        bool is_defeated = false;
        if (!try_rival(context, rivals->of[index], judged, &is_defeated))
            return false;
        *defeats |= (unsigned)is_defeated << index;
    }
    return true;
}

static bool goes(struct cell offset, enum direction direction)
{
    const struct cell unit = cell_step((struct cell){0}, direction, 1);
    return offset.row * unit.row + offset.col * unit.col > 0;
}

bool walk_winds(struct context *context, const struct problem *problem, bool *winds)
{
    const struct board *board = walk_board(context, &problem->walk);
    struct board_query query = board_query_from(cells_of_one(&problem->walk.start));
    query.goals = walk_goals(&problem->walk);
    *winds = true;
    query.until = problem->walked.time;
    for (enum direction banned = UP; board && banned <= RIGHT && *winds; banned++) {
        struct board hindered = *board;
        hindered.move_count = 0;
        for (int i = 0; i < board->move_count; i++)
            if (!goes(board->moves[i].offset, banned))
                hindered.moves[hindered.move_count++] = board->moves[i];
        struct board_result result;
        if (!board_search(context, &hindered, &query, &result))
            return false;
        *winds = result.time == NO_ROUTE;
    }
    return board;
}
