/* From bytes to a maze or to points, behind one table of formats. A new format is one file under
 * formats/ and one row in input_formats.c. Nothing outside read/ learns which one it was.
 *
 * Grid text, the most forgiving format, passes these steps:
 *
 *   text/normalized_text   one byte a character, and one kind of line end
 *   text/line_labels       what each line is: blank, a title, numbers or a row
 *   text/sections          the header, the rows, and the number below them
 *   text/rows              the cells of the rows, as a rectangle of symbols
 *   sheet                  a role for each symbol, and one bit for each cell
 *
 * A clean file already is such a rectangle, and goes straight to the last step.
 */
#ifndef MAZED_READ_SOURCE_H
#define MAZED_READ_SOURCE_H

#include "read/text/normalized_text.h"
#include "wire/json_read.h"

/* One of the two is given. */
struct document {
    struct slice text;
    const struct json *array;
};

/* Whether the first bytes name a format. Such a file must not be decoded as text. */
bool input_has_signature(struct slice bytes);

/* The result is in the context's arena, and does not point into the document. */
bool input_parse(struct context *context, const struct read_options *options,
                 struct document document, struct parsed_input *parsed);

/* Whether text that is no maze would have been read as points, for better advice. */
bool input_holds_points(struct context *context, struct slice text);

/* What a format's reader is given. */
struct source {
    struct context *context;
    const struct read_options *options;
    struct document document;
    struct symbol_table symbols;
    struct normalized_text normalized; /* made for the formats whose row asks for it */
};

/* Telling a format and reading it are mostly the same work, so one function does both. A reader
 * that declines has reported nothing. */
enum read_status { READ_FAILED, READ_DONE, READ_DECLINED };

typedef enum read_status format_reader(struct source *source, struct parsed_input *parsed);

static inline enum read_status read_done_if(bool succeeded)
{
    return succeeded ? READ_DONE : READ_FAILED;
}

format_reader read_json_array;
format_reader read_clean_grid;
format_reader read_points;
format_reader read_movingai_map;
format_reader read_line_drawing;
format_reader read_number_table;
format_reader read_grid_text;
format_reader read_png;
format_reader read_jpeg;
format_reader read_netpbm;
format_reader refuse_unread;

bool is_png(struct slice bytes);
bool is_jpeg(struct slice bytes);
bool is_netpbm(struct slice bytes);
bool is_unread(struct slice bytes);

/* input_parse without one format. Tests leave out the fast path, which must change no result. */
bool input_parse_without(format_reader *left_out, struct context *context,
                         const struct read_options *options, struct document document,
                         struct parsed_input *parsed);

#endif
