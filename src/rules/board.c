#include "rules/board.h"

bool board_prepare(struct context *context, struct board *board)
{
    const struct board_phase one_cell = {0, 1, board->floor};
    if (!board->phase_count)
        board->phases[board->phase_count++] = one_cell;
    board->layer_height = board->floor.rows;
    board->carried_bits = 0;
    board->moves_rule = NULL;
    board->move_count = board->diagonal ? (int)WITH_DIAGONALS : (int)DIRECTION_COUNT;
    for (int i = 0; i < board->move_count; i++) {
        const struct move move = {cell_move(make_cell(0, 0), (enum direction)i, 1), false};
        board->moves[i] = move;
    }
    for (int i = 0; i < board->rules.count; i++) {
        struct rule_setting *setting = &board->rules.of[i];
        if (setting->rule->does.prepare && !setting->rule->does.prepare(context, board, setting))
            return false;
    }
    return true;
}

bool board_strip(struct context *context, const struct board *board, struct board *bare)
{
    *bare = *board;
    bare->weights = NULL;
    bare->diagonal = DIAGONAL_NEVER;
    bare->rules.features = NULL;
    bare->rules.count = 0;
    for (int i = 0; i < board->rules.count; i++)
        if (board->rules.of[i].rule->traits & RULE_STACKS_ROWS)
            bare->rules.of[bare->rules.count++] = board->rules.of[i];
    return board_prepare(context, bare);
}

int board_find_move(const struct board *board, struct move move)
{
    for (int i = 0; i < board->move_count; i++)
        if (cell_equal(board->moves[i].offset, move.offset) &&
            board->moves[i].changes_layer == move.changes_layer)
            return i;
    return MAX_MOVES;
}

void board_add_move(struct board *board, const struct rule *rule, struct move move)
{
    if (board_find_move(board, move) == MAX_MOVES)
        board->moves[board->move_count++] = move;
    board->moves_rule = board->moves_rule ? board->moves_rule : rule;
}

bool board_next_feature(struct context *context, const struct board *board, size_t *index)
{
    static const uint8_t none[64] = {0};
    const struct feature_map *map = board->rules.features;
    const size_t area = map && map->count ? (size_t)grid_area(&board->floor) : 0;
    size_t at = *index;
    while (at < area && !map->codes[at] && context_spend(context, 2))
        at += at + sizeof none <= area && memcmp(map->codes + at, none, sizeof none) == 0
                  ? sizeof none
                  : 1;
    *index = at;
    return at < area && context_spend(context, 5);
}

bool board_list_features(struct context *context, const struct board *board,
                         const struct rule *rule, int kind, struct cells *cells)
{
    for (size_t index = 0; board_next_feature(context, board, &index); index++) {
        const struct feature *feature = board_feature(board, index);
        if (feature->rule == rule && feature->kind == kind &&
            !VEC_PUSH(&context->scratch, cells, grid_cell(&board->floor, index)))
            return false;
    }
    return !context->is_late;
}
