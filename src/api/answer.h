/* What solve and diffuse share, once their options are a problem: solving it, and showing that. */
#ifndef MAZED_API_ANSWER_H
#define MAZED_API_ANSWER_H

#include "api/operation.h"
#include "render/template.h"

/* The state of both operations. */
struct answer {
    struct problem problem;
    struct json_detail detail;
    struct print_form form;
};

/* Takes from the options what the reply shows, and so what the solver has to find. */
bool answer_choose_form(struct context *context, const struct input *input, struct answer *answer);

/* problem_solve, with its warnings. */
bool answer_solve(struct context *context, struct problem *problem);

struct posed_problem answer_pose(void *state);

/* The second and third step of an operation. */
bool answer_run(struct context *context, void *state);
bool answer_render(struct context *context, const void *state, enum format format,
                   struct buffer *out);

/* The two for a file of cases. */
extern const struct operation solve_cases_operation;
extern const struct operation diffuse_cases_operation;

#endif
