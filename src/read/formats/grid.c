#include "read/formats/grid.h"

#include "read/text/joined_rows.h"
#include "read/text/named_numbers.h"
#include "read/text/rows.h"

static bool read_maze(const struct source *source, struct slice text, struct sections *sections,
                      struct parsed_input *parsed)
{
    struct slice rest = text;
    const struct slice line = slice_cut(&rest, '\n');
    const enum read_status status = slice_trim(rest).size
                                        ? READ_DECLINED
                                        : joined_rows_read(source, line, &sections->header, parsed);
    if (status != READ_DECLINED)
        return status == READ_DONE;
    if (source->options->may_have_lost_breaks && !slice_has(source->normalized.text, '\n'))
        return FAIL(&source->context->report, CAUSE(LINE_BREAKS_LOST),
                    "The body has no line breaks, and nothing in it tells for certain where they "
                    "were. curl -d removes them: send the file with --data-binary @FILE. If it "
                    "really is one line, end it with a line break.");
    return sections_find(&source->normalized, text, sections) &&
           rows_read(source, sections, parsed);
}

bool grid_text_read(const struct source *source, struct size_header header, struct slice text,
                    struct parsed_input *parsed)
{
    struct sections sections = {.header = header};
    if (!read_maze(source, text, &sections, parsed))
        return false;
    struct stated_numbers *stated = &parsed->stated;
    header_interpret(&sections.header, parsed);
    if (stated->k_doubt == K_OR_COLS)
        stated->header_place = text_place(&source->normalized, sections.header.at);
    stated->time.is_set = slice_to_integer(sections.footer, &stated->time.value);
    if (stated->time.is_set)
        stated->footer_place = text_place(&source->normalized, sections.footer.data);
    return true;
}

static bool read_under_named_numbers(const struct source *source, struct parsed_input *parsed)
{
    const struct normalized_text *input = &source->normalized;
    const struct number_names *names = &source->options->numbers;
    struct row_likeness likeness;
    struct named_numbers numbers;
    row_likeness_find(input, input->text, &likeness);
    if (!named_numbers_find(input, names, &likeness, &numbers))
        return FAIL(&source->context->report, CAUSE(BAD_SHAPE, .option = "numbers"),
                    "The lines above and below the data do not hold just the %d numbers that are "
                    "named. In `numbers=` give one name for each, in order.",
                    names->count);
    return grid_text_read(source, named_numbers_header(&numbers), numbers.data, parsed) &&
           named_numbers_interpret(input, names, &numbers, parsed);
}

enum read_status read_grid_text(struct source *source, struct parsed_input *parsed)
{
    return read_done_if(
        source->options->numbers.are_given
            ? read_under_named_numbers(source, parsed)
            : grid_text_read(source, (struct size_header){0}, source->normalized.text, parsed));
}
