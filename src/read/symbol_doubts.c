#include "read/symbol_doubts.h"

bool symbol_doubts_report(const struct source *source, const uint8_t roles[CODE_COUNT],
                          const struct parsed_input *parsed)
{
    struct report *report = &source->context->report;
    const struct symbol_table *table = &source->symbols;
    const struct read_options *options = source->options;
    bool has_listed_floor = false;
    bool has_other_letter = false;
    bool has_wall = false;
    bool has_usual_wall = false;
    for (int code = 0; table->settled && code < CODE_COUNT; code++) {
        const enum role role = (enum role)roles[code];
        has_listed_floor |= role == ROLE_FLOOR && table->listed[code];
        has_wall |= role == ROLE_WALL;
        has_usual_wall |=
            role == ROLE_FLOOR && !table->listed[code] && usual_role((uint8_t)code) == ROLE_WALL;
        has_other_letter |= (role == ROLE_WALL || role == ROLE_FLOOR) && is_letter((char)code) &&
                            to_lower((char)code) != 'x';
    }
    if (options->floor.data && !has_listed_floor)
        return FAIL(report, CAUSE(BAD_OPTION, .option = "floor"),
                    "floor is \"%s\", but no cell of the maze is. In a query string, write # as "
                    "%%23 and a space as %%20.",
                    excerpt(options->floor).text);

    if (has_usual_wall && !has_wall && !slice_is(options->wall, "0"))
        report_warning(report, WARNING_ASSUMED,
                       "No cell is in wall=, so even a symbol that is usually wall was read as "
                       "floor. Listing it in floor= confirms this.");
    if (has_other_letter && has_markers(parsed) && !options->marker.data)
        report_warning(
            report, WARNING_ASSUMED,
            "The maze has other letters too, but S and A were read as the start, and E, "
            "G, B and F as the goal. If they are terrain, list them in wall= or floor=.");
    if (parsed->assumes_one_is_wall)
        report_warning(report, WARNING_ASSUMED,
                       "1 was read as wall and 0 as floor. wall=1 confirms this, and wall=0 "
                       "reverses it.");
    return true;
}
