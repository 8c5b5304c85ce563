#include "read/formats/grid_text.h"

#include "read/text/joined_rows.h"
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

enum read_status read_grid_text(struct source *source, struct parsed_input *parsed)
{
    return read_done_if(
        grid_text_read(source, (struct size_header){0}, source->normalized.text, parsed));
}
