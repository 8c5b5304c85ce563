/* Whether the walls of a picture are the dark part or the light part. */
#ifndef MAZED_READ_PICTURE_TONE_H
#define MAZED_READ_PICTURE_TONE_H

#include "read/picture/sight.h"

/* Gives the finished sight of the better tone. `is_doubtful` is set if the paper looks dark, and
 * yet the walls are taken to be dark. */
bool sight_of_better_tone(struct image_reader *reader, struct sight *sight, bool *is_doubtful);

#endif
