/* What one line of grid text is. It is guessed from the line and from what rows look like. Add no
 * more guesses: where a file can be read in two ways, the cure is an option. */
#ifndef MAZED_READ_TEXT_LINE_LABELS_H
#define MAZED_READ_TEXT_LINE_LABELS_H

#include "read/text/row_likeness.h"

enum line_label {
    LINE_TITLE,
    LINE_NUMBERS,
    LINE_ROW,

    /* These three could be either. Their place in the file settles it. */
    LINE_ROW_OR_TITLE,         /* as wide as a row, but in other symbols */
    LINE_ROW_OR_NUMBERS,       /* ones, in a maze of ones whose floor is blank */
    LINE_SHORT_ROW_OR_NUMBERS, /* the maze's own digits, but not as many as a row has */
};

/* `line` is not blank. */
enum line_label label_line(const struct row_likeness *likeness, struct slice line);

#endif
