/* The programs and statements in judge/kit, set up for a package's judge and problem. */
#ifndef MAZED_JUDGE_EXPORT_KIT_H
#define MAZED_JUDGE_EXPORT_KIT_H

#include "judge/export/package.h"

/* These write to `out`. The package need not have tests. */
void kit_write_checker(const struct package *package, struct buffer *out);
void kit_write_validator(const struct package *package, struct buffer *out);

/* The rest add files to the package. A setter's own problem gets none of them but the checker. */

/* Only if more outputs than one are right. */
void kit_add_checker(struct package *package, const char *name);
void kit_add_validator(struct package *package, const char *name);

/* Each name begins with one of the two prefixes. */
void kit_add_solutions(struct package *package, const char *right_prefix, const char *wrong_prefix);

enum markup { MARKDOWN, TEX };

/* As PREFIX.en.md and PREFIX.zh.md, or .tex. */
void kit_add_statements(struct package *package, enum markup markup, const char *prefix);

#endif
