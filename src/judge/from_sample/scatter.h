/* Puts further sources and goals on a candidate, and the features of its rules. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_SCATTER_H
#define MAZED_JUDGE_FROM_SAMPLE_SCATTER_H

#include "judge/from_sample/canvas.h"

/* Beside the first, if the problem has several. */
bool scatter_ends(struct canvas *canvas, enum part part);

/* How each kind is placed follows from its rule's row. */
bool scatter_features(struct canvas *canvas);

#endif
