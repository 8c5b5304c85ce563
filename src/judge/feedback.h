/* A ruling in words for the contestant. They never repeat the output. */
#ifndef MAZED_JUDGE_FEEDBACK_H
#define MAZED_JUDGE_FEEDBACK_H

#include "judge/verdict.h"

struct audience {
    enum language language;
    bool may_know_answer;
};

struct feedback {
    char headline[96];
    char detail[2 * DETAIL_SIZE];
};

/* With a template, the problem's number is not the answer. */
static inline bool audience_is_told_number(struct audience audience, const struct print_form *form)
{
    return audience.may_know_answer && !print_form_is_given(form);
}

void feedback_write(const struct problem *problem, const struct print_form *form,
                    const struct ruling *ruling, struct audience audience,
                    struct feedback *feedback);

static inline const char *mistake_detail(int mistake, enum language language)
{
    return sentence_table[mistake_table[mistake].detail].in[language];
}

#endif
