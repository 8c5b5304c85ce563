/* Whole numbers, one after the other, on however many lines they stand. */
#ifndef MAZED_READ_TEXT_NUMBER_READER_H
#define MAZED_READ_TEXT_NUMBER_READER_H

#include "read/text/size_header.h"

struct number_reader {
    const struct normalized_text *input;
    struct slice rest; /* the lines that are still to come */
    struct slice line; /* what is left of the last that was taken */
    int64_t lines;     /* taken so far */
};

/* Moves on to the next thing that is written. False at the end of the text. */
static inline bool number_reader_seek(struct number_reader *reader)
{
    while (!(reader->line = slice_skip_any(reader->line, BETWEEN_NUMBERS)).size &&
           reader->rest.size) {
        reader->line = text_take_line(reader->input, &reader->rest);
        reader->lines++;
    }
    return reader->line.size && context_spend(reader->input->context, 10);
}

/* False at the end of the text, and at what is no number. */
static inline bool number_reader_take(struct number_reader *reader, int64_t *value)
{
    return number_reader_seek(reader) && slice_take_integer(&reader->line, value);
}

static inline bool number_reader_is_at_line_end(const struct number_reader *reader)
{
    return !slice_skip_any(reader->line, BETWEEN_NUMBERS).size;
}

#endif
