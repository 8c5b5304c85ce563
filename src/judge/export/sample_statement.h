/* What the statement of a setter's own problem takes from its form. judge/standalone/sample.*.md
 * has the sentences. */
#ifndef MAZED_JUDGE_EXPORT_SAMPLE_STATEMENT_H
#define MAZED_JUDGE_EXPORT_SAMPLE_STATEMENT_H

#include "judge/export/markup.h"
#include "judge/export/package.h"

/* Each is a word, or a name and a value such as goal=edge, with a space after it. */
void sample_list_facts(const struct sample *sample, struct buffer *facts);

/* `rule` is that whose sentence has the blank, or NULL. */
void sample_write_blank(const struct sample *sample, const struct form_rule *rule,
                        struct slice name, const struct markup_writer *writer);

/* False, with nothing written, unless the line stands for a block. */
bool sample_write_block(const struct package *package, struct slice line,
                        struct markup_writer *writer);

#endif
