/* What one character of a line drawing draws. */
#ifndef MAZED_READ_DRAWING_STROKES_H
#define MAZED_READ_DRAWING_STROKES_H

#include "read/cells/symbol_table.h"

/* An arm is a stroke from the middle of the character to one of its sides. */
enum {
    ARM_UP = 1 << UP,
    ARM_DOWN = 1 << DOWN,
    ARM_LEFT = 1 << LEFT,
    ARM_RIGHT = 1 << RIGHT,
    ARMS_UPRIGHT = ARM_UP | ARM_DOWN,
    ARMS_LEVEL = ARM_LEFT | ARM_RIGHT,
};

/* Fills in the arms of each code. A post has all four. */
void strokes_find(const struct symbol_table *table, uint8_t arms[CODE_COUNT]);

#endif
