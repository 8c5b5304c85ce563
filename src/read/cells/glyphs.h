/* Keeps how the cells of a maze are written, if the options ask for that. */
#ifndef MAZED_READ_CELLS_GLYPHS_H
#define MAZED_READ_CELLS_GLYPHS_H

#include "maze/source_layout.h"
#include "read/cells/symbol_grid.h"

/* Gives the maze its layout, with a space between the cells of a table. */
bool glyphs_keep(struct context *context, const struct symbol_table *table,
                 const struct packed_grid *packed);

/* Notes what stands between two cells of a row, apart from any padding. */
void glyphs_note_separator(struct source_layout *layout, struct slice cell, struct slice next);

/* Notes the parts of `text` that lie round `rows`. */
bool glyphs_note_frame(struct context *context, struct source_layout *layout, struct slice text,
                       struct slice rows);

#endif
