#include "read/cells/doubts.h"

enum { MAX_NAMED_SYMBOLS = 8 };

static bool has_listed(const struct symbol_table *table, const uint8_t roles[CODE_COUNT],
                       enum role role)
{
    for (int code = 0; code < CODE_COUNT; code++)
        if (roles[code] == role && table->listed[code])
            return true;
    return false;
}

/* Refuses an option none of whose symbols is in the maze. */
static bool check_occurs(const struct source *source, const uint8_t roles[CODE_COUNT],
                         const char *option, struct slice symbols, enum role role)
{
    struct report *report = &source->context->report;
    return !symbols.data || has_listed(&source->symbols, roles, role) ||
           FAIL(report, CAUSE(BAD_OPTION, .option = option),
                "%s is \"%s\", but no cell of the maze is. Letter case counts. %s", option,
                excerpt(symbols).text,
                by_channel(report, "In a query string, write # as %23 and a space as %20.",
                           "In a shell, put the symbols in quotes."));
}

/* wall or floor alone gives every other symbol the opposite role, a goal's letter too. */
static bool warn_of_others(const struct source *source, const uint8_t roles[CODE_COUNT],
                           bool ends_are_named)
{
    const struct symbol_table *table = &source->symbols;
    char storage[MAX_NAMED_SYMBOLS * UTF8_MAX_BYTES + 1];
    struct buffer symbols = buffer_over(storage, sizeof storage);
    int count = 0;
    for (int code = 0; code < CODE_COUNT; code++)
        if (roles[code] == table->others && !table->listed[code] &&
            !(ends_are_named && is_letter((char)code)) && count++ < MAX_NAMED_SYMBOLS)
            symbol_write(table, (uint8_t)code, &symbols);
    if (count < 2)
        return false;

    const char *const role = table->others == ROLE_WALL ? "wall" : "floor";
    report_warning(
        &source->context->report, WARNING_ASSUMED,
        "All of \"%s\"%s became %s, as they are not listed. Listing them in `%s=` confirms this. "
        "If one marks an end, give it as `%s=` or `goal_marker=` instead.",
        buffer_string(&symbols), count > MAX_NAMED_SYMBOLS ? " and more" : "", role, role,
        source->options->has_sources ? "marker" : "start_marker");
    return true;
}

static void warn_of_listed(const struct source *source, const uint8_t roles[CODE_COUNT],
                           const struct parsed_input *parsed)
{
    struct report *report = &source->context->report;
    const struct symbol_table *table = &source->symbols;
    const struct read_options *options = source->options;
    const bool ends_are_named = options->start_marker.data || options->goal_marker.data;
    if (table->others && warn_of_others(source, roles, ends_are_named))
        return;

    char other_letter = 0;
    int usual_wall = 0;
    bool has_wall = false;
    for (int code = 0; code < CODE_COUNT; code++) {
        const enum role role = (enum role)roles[code];
        has_wall |= role == ROLE_WALL;
        if (role == ROLE_FLOOR && !table->listed[code] && usual_role((uint8_t)code) == ROLE_WALL)
            usual_wall = code;
        if ((role == ROLE_WALL || role == ROLE_FLOOR) && is_letter((char)code) &&
            to_lower((char)code) != 'x')
            other_letter = (char)code;
    }
    if (usual_wall && !has_wall && !slice_is_nocase(options->wall, "0"))
        report_warning(report, WARNING_ASSUMED,
                       "No cell is in `wall=` so even %s was read as floor. Listing it in `floor=` "
                       "confirms this.",
                       usual_wall == CODE_BLOCK ? "█" : (char[]){(char)usual_wall, 0});
    if (other_letter && has_markers(parsed) && !options->marker.data && !ends_are_named)
        report_warning(report, WARNING_ASSUMED,
                       "The maze has other letters too, such as %c, but S and A were read as the "
                       "start, and E, G, B and F as the goal. Say which mark the ends with `%s=` "
                       "and `goal_marker=` to settle it.",
                       other_letter, options->has_sources ? "marker" : "start_marker");
}

bool symbol_check_markers(const struct source *source, const uint8_t roles[CODE_COUNT])
{
    return check_occurs(source, roles, "start_marker", source->options->start_marker, ROLE_START) &&
           check_occurs(source, roles, "goal_marker", source->options->goal_marker, ROLE_GOAL);
}

bool symbol_doubts_report(const struct source *source, const uint8_t roles[CODE_COUNT],
                          const struct parsed_input *parsed)
{
    const struct read_options *options = source->options;
    if (!check_occurs(source, roles, "floor", options->floor, ROLE_FLOOR) ||
        !symbol_check_markers(source, roles))
        return false;

    if (source->symbols.settled)
        warn_of_listed(source, roles, parsed);
    if (parsed->assumed_wall.is_set)
        report_warning(
            &source->context->report, WARNING_ASSUMED,
            "1 was read as wall and 0 as floor. `wall=1` confirms this, and `wall=0` reverses it.");
    return true;
}
