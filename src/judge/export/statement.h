/* The statements in judge/standalone, in the markup that a judge takes. */
#ifndef MAZED_JUDGE_EXPORT_STATEMENT_H
#define MAZED_JUDGE_EXPORT_STATEMENT_H

#include "judge/export/markup.h"
#include "judge/export/package.h"

/* A statement has these in this order, but may end early. The story's heading is the title. */
enum section {
    SECTION_STORY,
    SECTION_INPUT,
    SECTION_OUTPUT,
    SECTION_LIMITS,
    SECTION_SAMPLE_INPUT,
    SECTION_SAMPLE_OUTPUT,
    SECTION_NOTE,
    SECTION_SOURCE,
    SECTION_COUNT
};

/* For the contest's problems, the package need not have tests. */
void statement_write(const struct package *package, struct edition edition, struct buffer *out);

/* Without its heading. */
void statement_write_section(const struct package *package, struct edition edition,
                             enum section section, struct buffer *out);

/* It needs no quotes in YAML. */
struct slice statement_title(const struct package *package, enum language language);

/* The name of the contest. */
const char *statement_source(const struct package *package);

/* Adds a file for each language, named PREFIX, its code, and the markup's ending. */
void statement_add_all(struct package *package, enum markup markup, const char *prefix);

#endif
