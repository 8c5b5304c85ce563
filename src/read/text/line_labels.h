/* Step 3 of reading: whether a line is a row. That depends on what the maze looks like, so one line
 * that surely is a row is found first, the model. */
#ifndef MAZED_READ_TEXT_LINE_LABELS_H
#define MAZED_READ_TEXT_LINE_LABELS_H

#include "read/text/normalized_text.h"

/* What one line is made of. */
struct census {
    size_t length; /* without the separators at its ends */
    size_t cells;
    size_t known;        /* cells that are in the set of symbols it was taken with */
    size_t fields;       /* runs of cells between separators */
    size_t known_fields; /* those that are one known cell */
    size_t markers;
    size_t strange_letters; /* those that are not in the set */
    bool has_gaps;          /* separators between cells */
    bool has_joins;         /* cells that touch */
    bool has_word;
    bool is_numeric;
};

struct model {
    const struct normalized_text *input;
    bool usual[CODE_COUNT]; /* the symbols that any maze may have */
    bool own[CODE_COUNT];   /* those that this one has, or could have beside them */
    bool has_floor_symbol;
    struct census row;
};

struct census census_of(const struct normalized_text *input, struct slice line,
                        const bool *symbols);

/* False if all lines are blank. */
bool model_find(const struct normalized_text *input, struct slice text, struct model *model);

bool model_resembles(const struct model *model, struct slice line);

#endif
