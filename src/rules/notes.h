/* The byte that the general search keeps for each cell: how it was entered, and whether a rule
 * cares. */
#ifndef MAZED_RULES_NOTES_H
#define MAZED_RULES_NOTES_H

#include "rules/board.h"

/* A note is two flags and an entry, which is 0, or 1 plus the move that led there, or one of these.
 */
enum {
    ENTRY_LOGGED = 0x3d,
    ENTRY_START = 0x3e,
    ENTRY_WALL = 0x3f,
    ENTRY_BITS = 0x3f,
    ASK_TO_LEAVE = 0x40,
    ASK_TO_ENTER = 0x80,
};

/* The notes before the first visit, in scratch memory, or NULL. One more, of a wall, follows them
 * and stands for all that lies beyond the layers. */
uint8_t *notes_create(struct context *context, const struct board *board, bool asks_everywhere);

/* The feature may be NULL. */
static inline uint8_t flags_of_feature(const struct feature *feature)
{
    if (!feature)
        return 0;
    const struct behaviour *does = &feature->rule->does;
    return (uint8_t)((does->enter ? ASK_TO_ENTER : 0) | (does->leave ? ASK_TO_LEAVE : 0));
}

#endif
