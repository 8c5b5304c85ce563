#include "read/formats/grid_text.h"

#include "read/formats/clean_grid.h"
#include "read/formats/points.h"
#include "read/sheet.h"
#include "read/text/joined_rows.h"

/* How many lines of prose may stand above the header of a map. */
enum { LINES_BEFORE_MAP = 8 };

struct reader {
    struct work *work;
    const struct hints *hints;
    struct legend legend;
    struct plain plain;
    struct layout layout;
    struct symbols symbols;
    struct reading *reading;
};

static bool begin(struct reader *reader, struct work *work, const struct hints *hints,
                  struct reading *reading)
{
    *reader = (struct reader){.work = work, .hints = hints, .reading = reading};
    return legend_init(work, hints, &reader->legend);
}

static bool classify(struct reader *reader, const struct sheet *sheet)
{
    return symbols_classify(reader->work, &reader->legend, reader->hints, sheet, &reader->symbols,
                            reader->reading);
}

static bool refuse_misfit(const struct reader *reader, const char *at)
{
    return symbols_refuse(&reader->work->report, &reader->symbols, plain_place(&reader->plain, at),
                          plain_character(&reader->plain, at));
}

static bool conclude(struct reader *reader)
{
    struct report *report = &reader->work->report;
    const struct header *header = &reader->layout.header;
    if (!header_is_clear(header, reader->hints, reader->reading))
        return FAIL(report, CAUSE(AMBIGUOUS, .place = plain_place(&reader->plain, header->at)),
                    "The header could be \"n k\" or \"rows cols\". For a shrinking body give "
                    "k=%lld; for an ordinary maze give sizes=1.",
                    (long long)header->numbers[1]);
    reader->reading->time = reader->layout.time;
    header_apply(header, reader->hints, report, reader->reading);
    return symbols_conclude(report, &reader->legend, reader->hints, &reader->symbols,
                            reader->reading);
}

static bool read_laid_out(struct reader *reader)
{
    struct rows rows;
    if (!rows_read(&reader->plain, &reader->layout, &rows) || !classify(reader, &rows.sheet))
        return false;
    if (reader->symbols.misfit)
        return refuse_misfit(reader, rows_locate(&rows, reader->symbols.misfit_cell));
    return conclude(reader);
}

/* Consumes the header of a Moving AI map, and the lines above it, if there is one. */
static void take_map_header(struct reader *reader, struct slice *text)
{
    const char *first_prose = NULL;
    struct slice rest = *text;
    for (int line = 0; line < LINES_BEFORE_MAP && rest.size; line++) {
        rest = slice_skip_any(rest, " \t\n");
        if (header_take_map(&reader->layout.header, &rest)) {
            legend_use_terrain(&reader->legend);
            if (first_prose)
                plain_warn_skipped(&reader->plain, first_prose);
            *text = rest;
            return;
        }
        const struct slice skipped = plain_take_line(&reader->plain, &rest);
        if (skipped.size && !first_prose)
            first_prose = skipped.data;
    }
}

static bool read_maze(struct reader *reader)
{
    struct slice text = reader->plain.text;
    take_map_header(reader, &text);

    struct slice rest = text;
    const struct slice line = slice_cut(&rest, '\n');
    if (!slice_trim(rest).size) {
        struct header header = reader->layout.header;
        struct unbroken unbroken;
        if (!unbroken_read(&reader->plain, line, &header, &unbroken))
            return false;
        if (unbroken.sheet.cells) {
            reader->layout.header = header;
            if (!classify(reader, &unbroken.sheet))
                return false;
            if (reader->symbols.misfit)
                return refuse_misfit(reader,
                                     unbroken_locate(&unbroken, reader->symbols.misfit_cell));
            return conclude(reader);
        }
    }
    if (reader->hints->may_have_lost_breaks && !slice_has(reader->plain.text, '\n'))
        return FAIL(&reader->work->report, CAUSE(LINE_BREAKS_LOST),
                    "The body has no line breaks, and nothing in it tells for certain where they "
                    "were. curl -d removes them: send the file with --data-binary @FILE. If it "
                    "really is one line, end it with a line break.");
    return layout_find(&reader->plain, reader->hints, text, &reader->layout) &&
           read_laid_out(reader);
}

bool text_read_in_full(struct work *work, const struct hints *hints, struct slice text,
                       struct reading *reading)
{
    struct reader reader;
    if (!begin(&reader, work, hints, reading) ||
        !plain_make(work, &reader.legend, text, &reader.plain))
        return false;
    *reading = (struct reading){0};
    if (hints->may_be_plane && !points_read(&reader.plain, hints, reading))
        return false;
    return reading->is_plane || read_maze(&reader);
}

bool text_read(struct work *work, const struct hints *hints, struct slice text,
               struct reading *reading)
{
    struct reader reader;
    struct sheet sheet;
    if (!begin(&reader, work, hints, reading))
        return false;

    /* Raw bytes are codes only if they are ASCII, and a space may be no cell: both rule it out. */
    const bool lists_symbols =
        hints->wall.data || hints->floor.data || reader.legend.wide_count > 1;
    if (!lists_symbols && clean_view(text, &reader.layout.header, &sheet)) {
        if (!classify(&reader, &sheet))
            return false;
        if (!reader.symbols.misfit && !reader.symbols.roles[' '] &&
            !reader.symbols.roles[CODE_BLOCK] &&
            header_is_clear(&reader.layout.header, hints, reading))
            return conclude(&reader);
    }
    return text_read_in_full(work, hints, text, reading);
}

bool text_read_rows(struct work *work, const struct hints *hints, struct slice text,
                    struct reading *reading)
{
    struct reader reader;
    if (!begin(&reader, work, hints, reading) ||
        !plain_make(work, &reader.legend, text, &reader.plain))
        return false;
    struct slice rows = slice_skip_any(reader.plain.text, "\n");
    while (rows.size && rows.data[rows.size - 1] == '\n')
        rows.size--;
    reader.layout = (struct layout){.rows = rows, .is_array = true};
    return read_laid_out(&reader);
}
