/* A line whose cells have separators between them, as fields. */
#ifndef MAZED_READ_TEXT_RECORD_H
#define MAZED_READ_TEXT_RECORD_H

#include "read/text/normalized_text.h"

struct field_reader {
    const struct normalized_text *input;
    struct slice rest;
    char padding; /* a tab where tabs align the cells as spaces do; else a space */
    bool after_field;
};

/* Consumes one field. The second delimiter in a gap ends an empty one. */
static inline bool take_field(struct field_reader *reader, struct slice *field)
{
    struct context *context = reader->input->context;
    const struct symbol_table *table = reader->input->table;
    const struct slice rest = reader->rest;
    size_t from = 0;
    for (; context_scans(context, from, rest.size); from++) {
        if (rest.data[from] == ' ' || rest.data[from] == reader->padding)
            continue;
        if (!reader->after_field || !is_separator(table, rest.data[from]))
            break;
        reader->after_field = false;
    }
    size_t to = from;
    while (context_scans(context, to, rest.size) && rest.data[to] != ' ' &&
           !is_separator(table, rest.data[to]))
        to++;
    *field = slice_skip(slice_head(rest, to), from);
    reader->after_field = to > from;
    reader->rest = slice_skip(rest, MAX(to, from + 1));
    return from < rest.size && context_spend(context, 5);
}

/* For a line of a table, without the separators at its ends. */
static inline struct field_reader fields_of(const struct normalized_text *input, struct slice line)
{
    return (struct field_reader){input, text_trim(input, line), .padding = '\t'};
}

static inline bool is_delimited(const struct normalized_text *input, struct slice line)
{
    context_spend(input->context, line.size / 4);
    return slice_has(line, ',') || slice_has(line, ';') || slice_has(line, '\t');
}

struct record {
    size_t fields;
    size_t cells; /* the fields that are a number, one symbol or empty */
    size_t numbers;
    size_t empty;
    bool has_listed_marker;
};

struct record record_of(const struct normalized_text *input, struct slice line);

#endif
