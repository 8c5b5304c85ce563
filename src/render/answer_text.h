/* The answer to a solved problem, as a judge compares it. */
#ifndef MAZED_RENDER_ANSWER_TEXT_H
#define MAZED_RENDER_ANSWER_TEXT_H

#include "base/buffer.h"
#include "render/template.h"
#include "solve/problem.h"

/* Sets what the solver has to find for this form. */
void answer_text_prepare(const struct print_form *form, struct problem *problem);

/* Writes it without a line break at its end. False if it is too long, or lacks time or room. */
bool answer_text_write(struct context *context, const struct print_form *form,
                       const struct problem *problem, struct buffer *out);

/* The same, in the context's arena or in the problem. */
bool answer_text_make(struct context *context, const struct print_form *form,
                      const struct problem *problem, struct slice *text);

#endif
