/* Writes headings, paragraphs and blocks in the markup that a judge takes. */
#ifndef MAZED_JUDGE_EXPORT_MARKUP_H
#define MAZED_JUDGE_EXPORT_MARKUP_H

#include "base/buffer.h"
#include "judge/sentences.h"

enum markup { MARKDOWN, TEX, HTML };

struct edition {
    enum language language;
    enum markup markup;
};

/* Ready for use once the first two are set and the rest is zero. */
struct markup_writer {
    struct edition edition;
    struct buffer *out;
    bool is_in_paragraph;
};

/* Of a file's name. */
const char *markup_ending(enum markup markup);

void markup_heading(struct markup_writer *writer, bool is_title, struct slice text);

/* The first opens a paragraph, unless one is open. The second closes it, if one is. */
void markup_begin_sentence(struct markup_writer *writer);
void markup_end_paragraph(struct markup_writer *writer);

/* For our own words, which may have $maths$ in them. */
void markup_prose(const struct markup_writer *writer, struct slice prose);

/* For any text, which stays text: within a sentence, and as lines of its own. */
void markup_code(const struct markup_writer *writer, struct slice text);
void markup_block(struct markup_writer *writer, struct slice lines);

#endif
