/* The lines of a line drawing, and the lattice that its corners and upright strokes stand on. */
#ifndef MAZED_READ_DRAWING_LATTICE_H
#define MAZED_READ_DRAWING_LATTICE_H

#include "read/drawing/strokes.h"
#include "read/text/normalized_text.h"

struct drawing {
    const struct normalized_text *input;
    uint8_t arms[CODE_COUNT];
    struct {
        VEC_OF(struct slice);
    } lines;
    bool is_underscored; /* a level wall lies at the foot of the line of the room above it */

    size_t left;
    size_t right;
    size_t col_pitch; /* the largest that fits every stroke, or 0 if there is no lattice */
    size_t row_pitch;

    /* Each of these is NULL if there is none. */
    const char *first_title;
    const char *text_below;
    const char *foreign;       /* the first symbol that is neither a stroke nor a marker */
    const char *misfit;        /* a stroke that seems out of line, and makes the rooms smaller */
    const char *misfit_length; /* "shorter" or "longer", if it ends a line that is so */
};

bool drawing_find(const struct normalized_text *input, struct drawing *drawing);

static inline uint8_t drawing_code(const struct drawing *drawing, size_t y, size_t x)
{
    const struct slice line = drawing->lines.items[y];
    return x < line.size ? (uint8_t)line.data[x] : ' ';
}

static inline bool drawing_is_marker(const struct drawing *drawing, uint8_t code)
{
    return drawing->input->table->roles[code] > ROLE_FLOOR;
}

static inline bool drawing_is_foreign(const struct drawing *drawing, uint8_t code)
{
    return !drawing->arms[code] && !drawing_is_marker(drawing, code) && code != ' ' &&
           !(code == '.' && drawing->is_underscored);
}

#endif
