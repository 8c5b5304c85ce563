#include "read/formats/grid_text.h"

#include "read/formats/clean_grid.h"
#include "read/formats/points.h"
#include "read/sheet.h"
#include "read/text/joined_rows.h"

/* How many lines of prose may stand above the header of a map. */
enum { LINES_BEFORE_MAP = 8 };

struct reader {
    struct context *context;
    const struct read_options *options;
    struct symbol_table table;
    struct normalized_text input;
    struct sections sections;
    struct symbols symbols;
    struct parsed_input *parsed;
};

static bool begin(struct reader *reader, struct context *context,
                  const struct read_options *options, struct parsed_input *parsed)
{
    *reader = (struct reader){.context = context, .options = options, .parsed = parsed};
    return symbol_table_init(context, options, &reader->table);
}

static bool classify(struct reader *reader, const struct sheet *sheet)
{
    return symbols_classify(reader->context, &reader->table, reader->options, sheet,
                            &reader->symbols, reader->parsed);
}

static bool refuse_symbol(const struct reader *reader, const char *at)
{
    return symbols_refuse(&reader->context->report, &reader->symbols,
                          text_place(&reader->input, at), text_character(&reader->input, at));
}

static bool conclude(struct reader *reader)
{
    struct report *report = &reader->context->report;
    const struct size_header *header = &reader->sections.header;
    if (!header_is_clear(header, reader->options, reader->parsed))
        return FAIL(report, CAUSE(AMBIGUOUS, .place = text_place(&reader->input, header->at)),
                    "The header could be \"n k\" or \"rows cols\". For a shrinking body give "
                    "k=%lld; for an ordinary maze give sizes=1.",
                    (long long)header->numbers[1]);
    reader->parsed->time = reader->sections.time;
    header_apply(header, reader->options, report, reader->parsed);
    return symbols_conclude(report, &reader->table, reader->options, &reader->symbols,
                            reader->parsed);
}

static bool read_laid_out(struct reader *reader)
{
    struct rows rows;
    if (!rows_read(&reader->input, &reader->sections, &rows) || !classify(reader, &rows.sheet))
        return false;
    if (reader->symbols.error)
        return refuse_symbol(reader, rows_locate(&rows, reader->symbols.error_cell));
    return conclude(reader);
}

/* Consumes the header of a Moving AI map, and the lines above it, if there is one. */
static void take_map_header(struct reader *reader, struct slice *text)
{
    const char *first_prose = NULL;
    struct slice rest = *text;
    for (int line = 0; line < LINES_BEFORE_MAP && rest.size; line++) {
        rest = slice_skip_any(rest, " \t\n");
        if (header_take_map(&reader->sections.header, &rest)) {
            symbol_table_use_terrain(&reader->table);
            if (first_prose)
                text_warn_skipped(&reader->input, first_prose);
            *text = rest;
            return;
        }
        const struct slice skipped = text_take_line(&reader->input, &rest);
        if (skipped.size && !first_prose)
            first_prose = skipped.data;
    }
}

static bool read_maze(struct reader *reader)
{
    struct slice text = reader->input.text;
    take_map_header(reader, &text);

    struct slice rest = text;
    const struct slice line = slice_cut(&rest, '\n');
    if (!slice_trim(rest).size) {
        struct size_header header = reader->sections.header;
        struct joined_rows joined;
        if (!joined_rows_read(&reader->input, line, &header, &joined))
            return false;
        if (joined.sheet.cells) {
            reader->sections.header = header;
            if (!classify(reader, &joined.sheet))
                return false;
            if (reader->symbols.error)
                return refuse_symbol(reader,
                                     joined_rows_locate(&joined, reader->symbols.error_cell));
            return conclude(reader);
        }
    }
    if (reader->options->may_have_lost_breaks && !slice_has(reader->input.text, '\n'))
        return FAIL(&reader->context->report, CAUSE(LINE_BREAKS_LOST),
                    "The body has no line breaks, and nothing in it tells for certain where they "
                    "were. curl -d removes them: send the file with --data-binary @FILE. If it "
                    "really is one line, end it with a line break.");
    return sections_find(&reader->input, reader->options, text, &reader->sections) &&
           read_laid_out(reader);
}

bool text_read_in_full(struct context *context, const struct read_options *options,
                       struct slice text, struct parsed_input *parsed)
{
    struct reader reader;
    if (!begin(&reader, context, options, parsed) ||
        !normalize_text(context, &reader.table, text, &reader.input))
        return false;
    *parsed = (struct parsed_input){0};
    if (options->may_be_plane && !points_read(&reader.input, options, parsed))
        return false;
    return parsed->is_plane || read_maze(&reader);
}

bool text_read(struct context *context, const struct read_options *options, struct slice text,
               struct parsed_input *parsed)
{
    struct reader reader;
    struct sheet sheet;
    if (!begin(&reader, context, options, parsed))
        return false;

    /* Raw bytes are codes only if they are ASCII, and a space may be no cell: both rule it out. */
    const bool lists_symbols =
        options->wall.data || options->floor.data || reader.table.wide_count > 1;
    if (!lists_symbols && view_as_sheet(text, &reader.sections.header, &sheet)) {
        if (!classify(&reader, &sheet))
            return false;
        if (!reader.symbols.error && !reader.symbols.roles[' '] &&
            !reader.symbols.roles[CODE_BLOCK] &&
            header_is_clear(&reader.sections.header, options, parsed))
            return conclude(&reader);
    }
    return text_read_in_full(context, options, text, parsed);
}

bool text_read_rows(struct context *context, const struct read_options *options, struct slice text,
                    struct parsed_input *parsed)
{
    struct reader reader;
    if (!begin(&reader, context, options, parsed) ||
        !normalize_text(context, &reader.table, text, &reader.input))
        return false;
    struct slice rows = slice_skip_any(reader.input.text, "\n");
    while (rows.size && rows.data[rows.size - 1] == '\n')
        rows.size--;
    reader.sections = (struct sections){.rows = rows, .is_array = true};
    return read_laid_out(&reader);
}
