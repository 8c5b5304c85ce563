/* A maze with all that says where a walker may go in it. */
#ifndef MAZED_RULES_BOARD_H
#define MAZED_RULES_BOARD_H

#include "maze/tables.h"
#include "rules/rule.h"

enum { MAX_MOVES = 8 * MAX_RULE_PAIRS + 2 };

/* Where a body fits, from some time on. */
struct board_phase {
    int64_t since;
    int32_t size;
    struct grid fits;
};

struct board {
    /* These are given. All but the first may be zeros. */
    struct grid floor;      /* where the body fits in the end */
    struct grid thin_walls; /* as a maze of rooms has them */
    const void *weights;
    size_t weight_size;
    enum diagonal diagonal;
    struct rule_set rules;
    int phase_count; /* 0 for a body of one cell */
    struct board_phase phases[MAX_SIZES];

    /* board_prepare finds these. */
    int move_count;
    struct move moves[MAX_MOVES];
    const struct rule *moves_rule; /* the first that has added one, or NULL */
    int32_t layer_height;
    int carried_bits; /* of a load */
};

/* What the rules keep is in the context's arena. */
bool board_prepare(struct context *context, struct board *board);

/* The same floor, with steps of one tick to each cell's nearest neighbours, and nothing on it. */
bool board_strip(struct context *context, const struct board *board, struct board *bare);

/* Its index, or MAX_MOVES if the board lacks it. */
int board_find_move(const struct board *board, struct move move);

/* For a rule that is being prepared. A move that is there already is not added again. */
void board_add_move(struct board *board, const struct rule *rule, struct move move);

/* Goes on to the first feature from *index on. False if there is none, or no time. */
bool board_next_feature(struct context *context, const struct board *board, size_t *index);

/* Lists the cells of one kind of a rule's features, in scratch memory. */
bool board_list_features(struct context *context, const struct board *board,
                         const struct rule *rule, int kind, struct cells *cells);

/* NULL if the cell is none. */
static inline const struct feature *board_feature(const struct board *board, size_t index)
{
    const struct feature_map *map = board->rules.features;
    return map && map->codes[index] ? &map->of_code[map->codes[index]] : NULL;
}

static inline bool board_has_diagonals(const struct board *board)
{
    const struct move diagonal = {{1, 1}, false};
    return board_find_move(board, diagonal) < MAX_MOVES;
}

/* Whether two cells of the maze are in one layer. */
static inline bool board_is_level(const struct board *board, struct cell one, struct cell other)
{
    return one.row == other.row || one.row / board->layer_height == other.row / board->layer_height;
}

static inline const struct board_phase *board_phase_at(const struct board *board, int64_t time)
{
    const struct board_phase *phase = &board->phases[board->phase_count - 1];
    while (phase->since > time)
        phase--;
    return phase;
}

static inline uint32_t board_weight(const struct board *board, size_t index)
{
    return weight_at(board->weights, board->weight_size, index);
}

/* Whether one stands between two neighbours. */
static inline bool board_has_thin_wall(const struct board *board, struct cell one,
                                       struct cell other)
{
    return board->thin_walls.bits &&
           !grid_is_floor(&board->thin_walls,
                          make_cell(one.row + other.row + 1, one.col + other.col + 1));
}

#endif
