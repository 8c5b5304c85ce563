/* The programs in judge/standalone, set up for a package's judge and problem. */
#ifndef MAZED_JUDGE_EXPORT_STANDALONE_H
#define MAZED_JUDGE_EXPORT_STANDALONE_H

#include "judge/export/package.h"

/* These write to `out`. The package need not have tests. */
void standalone_write_checker(const struct package *package, struct buffer *out);
void standalone_write_validator(const struct package *package, struct buffer *out);

/* The rest add files to the package. A setter's own problem gets no solutions. */

/* Only if more outputs than one are right. */
void standalone_add_checker(struct package *package, const char *name);
void standalone_add_validator(struct package *package, const char *name);

/* How the names begin. */
struct solution_prefixes {
    const char *right;
    const char *wrong;
    const char *slow;
};

void standalone_add_solutions(struct package *package, struct solution_prefixes prefixes);

#endif
