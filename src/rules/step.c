#include "rules/step.h"

/* Whether nothing but the cell of landing, which is in the maze, could stop the step. */
static bool way_is_clear(const struct board *board, const struct grid *fits, struct cell from,
                         struct cell landing)
{
    if (board->diagonal && from.row != landing.row && from.col != landing.col)
        return corners_allow(board->diagonal, grid_is_floor(fits, make_cell(from.row, landing.col)),
                             grid_is_floor(fits, make_cell(landing.row, from.col)));
    return !board_has_thin_wall(board, from, landing);
}

static bool rule_allows(const struct board *board, const struct rule_setting *setting,
                        struct step *step)
{
    const struct behaviour *does = &setting->rule->does;
    if (does->enter && !does->enter(board, setting, step))
        return false;
    return !does->admits ||
           (does->admits(setting, grid_index(&board->floor, step->landing), step->to.time) &&
            does->admits(setting, grid_index(&board->floor, step->to.cell), step->to.time));
}

bool step_take(const struct board *board, struct move move, struct step *step)
{
    const struct grid *fits = &board_phase_at(board, step->from.time)->fits;
    const struct cell landing = cell_plus(step->from.cell, move.offset);
    step->move = move;
    step->landing = landing;
    step->refused_by = NULL;
    if (!grid_contains(fits, landing) || !way_is_clear(board, fits, step->from.cell, landing))
        return false;

    step->to.cell = landing;
    step->to.time = step->from.time + board_weight(board, grid_index(fits, landing));
    step->to.load = step->from.load;
    step->hits_wall = !grid_is_floor(fits, landing);
    for (int i = 0; i < board->rules.count; i++) {
        if (!rule_allows(board, &board->rules.of[i], step)) {
            step->refused_by = board->rules.of[i].rule;
            return false;
        }
    }
    return !step->hits_wall;
}

const struct rule *step_forced_by(const struct board *board, size_t index, struct move *move)
{
    const struct feature *feature = board_feature(board, index);
    if (!feature || !feature->rule->does.leave)
        return NULL;
    *move = feature->rule->does.leave(feature);
    return feature->rule;
}

bool step_take_offset(const struct board *board, struct cell offset, struct step *step)
{
    struct move forced;
    const struct rule *forcer =
        step_forced_by(board, grid_index(&board->floor, step->from.cell), &forced);
    const struct move *const moves = forcer ? &forced : board->moves;
    step->landing = cell_plus(step->from.cell, offset);
    step->refused_by = forcer ? forcer : board->moves_rule;
    for (int i = 0; i < (forcer ? 1 : board->move_count); i++)
        if (cell_equal(moves[i].offset, offset) && step_take(board, moves[i], step))
            return true;
    return false;
}
