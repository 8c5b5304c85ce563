#include "rules/notes.h"

static void note_floor(struct context *context, const struct board *board, bool asks_all,
                       uint8_t *notes)
{
    const uint8_t of_floor = asks_all ? ASK_TO_ENTER : 0;
    const uint8_t of_wall =
        rule_set_find(&board->rules, RULE_OPENS_WALLS) ? ASK_TO_ENTER : ENTRY_WALL;
    uint8_t of_bits[16][4];
    for (int i = 0; i < 16 * 4; i++)
        of_bits[i / 4][i % 4] = i / 4 >> i % 4 & 1 ? of_floor : of_wall;

    const size_t cols = (size_t)board->floor.cols;
    for (int32_t row = 0; row < board->floor.rows && context_spend(context, 5 + cols);
         row++, notes += cols) {
        const uint8_t *const bits = grid_row(&board->floor, row);
        for (size_t i = 0; context_scans(context, i, cols / 8 + 1); i++) {
            memcpy(notes + 8 * i, of_bits[bits[i] % 16], 4);
            memcpy(notes + 8 * i + 4, of_bits[bits[i] / 16], 4);
        }
    }
}

static void ask_to_leave(struct context *context, uint8_t *notes, size_t count)
{
    for (size_t i = 0; context_scans(context, i, count); i++)
        notes[i] |= ASK_TO_LEAVE;
}

/* From the rim of a layer, a move could leave it. With more moves than entries, all is rim. */
static void note_rims(struct context *context, const struct board *board, uint8_t *notes)
{
    int32_t reach = board->move_count < ENTRY_LOGGED ? 0 : (int32_t)MAX_CELLS;
    for (int i = 0; i < board->move_count; i++) {
        const struct cell offset = board->moves[i].offset;
        if (!board->moves[i].changes_layer)
            reach = MAX(reach, MAX(abs(offset.row), abs(offset.col)));
    }
    const size_t cols = (size_t)board->floor.cols;
    for (int32_t row = 0; row < board->floor.rows && context_spend(context, 20);
         row++, notes += cols) {
        const int32_t level = row % board->layer_height;
        const bool is_rim = level < reach || level >= board->layer_height - reach;
        const size_t width = is_rim ? cols : MIN((size_t)reach, cols);
        ask_to_leave(context, notes, width);
        ask_to_leave(context, notes + cols - width, width);
    }
}

uint8_t *notes_create(struct context *context, const struct board *board, bool asks_everywhere)
{
    const size_t area = (size_t)grid_area(&board->floor);
    uint8_t *const notes = (uint8_t *)arena_take(&context->scratch, area + 8, 1);
    if (!notes)
        return NULL;
    note_floor(context, board, asks_everywhere || board->diagonal || board->thin_walls.bits, notes);
    if (context->is_late)
        return NULL;
    notes[area] = ENTRY_WALL;
    note_rims(context, board, notes);
    for (size_t i = 0; board->weights && context_scans(context, i, area); i++)
        if (board_weight(board, i) > 1 && notes[i] % ASK_TO_LEAVE != ENTRY_WALL)
            notes[i] |= ASK_TO_ENTER;
    for (size_t index = 0; board_next_feature(context, board, &index); index++)
        notes[index] |= flags_of_feature(board_feature(board, index));
    return context->is_late ? NULL : notes;
}
