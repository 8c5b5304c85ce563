#include "read/cells/doubts.h"

enum { MAX_NAMED_SYMBOLS = 8 };

/* Refuses a list none of whose symbols is in the maze. */
static bool check_occurs(struct context *context, const struct symbol_table *table,
                         const uint8_t roles[CODE_COUNT], enum symbol_list list)
{
    const struct slice symbols = table->options->lists[list];
    int kinds = 0;
    int unlisted = 0;
    for (int code = 0; symbols.data && code < CODE_COUNT; code++) {
        if (roles[code] == list_role(list) && (table->listed[code] || code == CODE_HEAVY))
            return true;
        kinds += roles[code] != ROLE_NONE;
        unlisted += roles[code] && !table->roles[code];
    }

    /* A maze may just have no floor. Among regions, that is a usual test. */
    if (list == LIST_FLOOR && unlisted && kinds == 1 && table->options->has_no_markers)
        report_warning(&context->report, WARNING_ASSUMED,
                       "No cell is in `floor=` so all were read as wall. Listing their symbol in "
                       "`wall=` confirms this.");
    else if (symbols.data && (list != LIST_FLOOR || unlisted))
        return FAIL(&context->report,
                    CAUSE(BAD_OPTION, .option = list_option(table->options, list)),
                    "%s is \"%s\", but no cell of the maze is. Letter case counts.%s",
                    list_option(table->options, list), excerpt(symbols).text,
                    sender_advice(&context->report,
                                  " In a query string, write # as %23 and a space as %20.",
                                  " In a shell, put the symbols in quotes."));
    return true;
}

/* wall or floor alone gives every other symbol the opposite role, a goal's letter too. */
static bool warn_of_others(struct report *report, const struct symbol_table *table,
                           const uint8_t roles[CODE_COUNT], bool ends_are_named)
{
    char storage[MAX_NAMED_SYMBOLS * sizeof(struct excerpt)];
    struct buffer symbols = buffer_over(storage, sizeof storage);
    int count = 0;

    /* Once the ends are named, letters may be all the floor, but not beside the usual one. */
    bool spares_letters = ends_are_named;
    for (int code = 0; code < CODE_COUNT; code++)
        spares_letters &= !(roles[code] == ROLE_FLOOR && !table->roles[code] &&
                            usual_role((uint8_t)code) == ROLE_FLOOR);
    for (int code = 0; code < CODE_COUNT; code++)
        if (roles[code] && !table->roles[code] && !(spares_letters && is_letter((char)code)) &&
            count++ < MAX_NAMED_SYMBOLS)
            buffer_format(&symbols, "%s%s", table->has_values && count > 1 ? "," : "",
                          symbol_text(table, code).text);
    if (count < 2)
        return false;

    const char *const role = table->others == ROLE_WALL ? "wall" : "floor";
    report_warning(
        report, WARNING_ASSUMED,
        "All of \"%s\"%s became %s, as they are not listed. Listing them in `%s=` confirms this. "
        "If one marks an end, give it as `%s=` or `goal_marker=` instead.",
        buffer_string(&symbols), count > MAX_NAMED_SYMBOLS ? " and more" : "", role, role,
        list_option(table->options, table->options->start_list));
    return true;
}

static void warn_of_listed(struct report *report, const struct symbol_table *table,
                           const uint8_t roles[CODE_COUNT], const struct parsed_input *parsed)
{
    const struct slice *lists = table->options->lists;
    const bool ends_are_named = lists[LIST_START].data || lists[LIST_GOAL].data;
    if (table->others && warn_of_others(report, table, roles, ends_are_named))
        return;

    char other_letter = 0;
    int usual_wall = 0;
    for (int code = 0; code < CODE_COUNT; code++) {
        const enum role role = (enum role)roles[code];
        if (role == ROLE_FLOOR && !table->roles[code] && usual_role((uint8_t)code) == ROLE_WALL)
            usual_wall = code;
        if ((role == ROLE_WALL || role == ROLE_FLOOR) && is_letter((char)code) &&
            to_lower((char)code) != 'x' && !table->features[code])
            other_letter = (char)code;
    }
    const bool is_like_wall =
        usual_wall == '1' && strpbrk(excerpt(lists[LIST_WALL]).text, "0123456789");
    if (usual_wall && !parsed->walls[0] && !is_like_wall)
        report_warning(report, WARNING_ASSUMED,
                       "No cell is in `wall=` so even %s was read as floor. Listing it in `floor=` "
                       "confirms this.",
                       symbol_text(table, usual_wall).text);
    if (other_letter && has_markers(parsed) && !lists[LIST_MARKER].data && !ends_are_named)
        report_warning(report, WARNING_ASSUMED,
                       "The maze has other letters too, such as %c, but S and A were read as the "
                       "start, and E, G, B and F as the goal. Say which mark the ends with `%s=` "
                       "and `goal_marker=` to settle it.",
                       other_letter, list_option(table->options, table->options->start_list));
}

/* For a maze in which 0 is all the floor, and one other number all the wall. */
static void warn_of_digits(struct report *report, const struct symbol_table *table,
                           struct parsed_input *parsed)
{
    const uint8_t wall = parsed->walls[0] ? (uint8_t)parsed->walls[0] : '1';
    const bool has_no_floor = !parsed->floors[0] && parsed->walls[0];
    if (!is_number_code(table, wall) || (parsed->floors[0] != '0' && !has_no_floor && wall == '1'))
        return;
    parsed->assumed_wall = symbol_text(table, wall);
    report_warning(
        report, WARNING_ASSUMED,
        "%s was read as wall and 0 as floor. `wall=%s` confirms this, and `wall=0` reverses it.",
        parsed->assumed_wall.text, parsed->assumed_wall.text);
}

/* But for two cells, which may be gaps if that floor is the wall. */
static bool has_floor_all_round(struct context *context, const struct grid *grid)
{
    int64_t walls = 0;
    for (int32_t row = 0; row < grid->rows && walls <= 2; row++) {
        const int32_t step = row == 0 || row == grid->rows - 1 ? 1 : grid->cols - 1;
        for (int32_t col = 0; col < grid->cols && walls <= 2 && context_spend(context, 2);
             col += step)
            walls += !grid_is_floor(grid, (struct cell){row, col});
    }
    return walls <= 2;
}

/* 0 is the usual floor, but many files have it for the wall. */
static void note_swap(struct context *context, const struct symbol_table *table,
                      const struct parsed_input *parsed)
{
    const struct grid *grid = &parsed->maze->grid;
    const char floor = parsed->floors[0];
    struct guess swap = GUESS(OFFER, .meaning = "0 is the wall");
    if (floor == '0' && parsed->walls[0] == '*') {
        report_warning(
            &context->report, WARNING_ASSUMED,
            "* was read as wall and 0 as floor. `wall=*` confirms this, and `wall=0` reverses it.");
        swap.standing = STANDING_RIVAL;
    } else if (floor == '0' && parsed->walls[0] && has_markers(parsed) &&
               MIN(grid->rows, grid->cols) >= LEAST_WALLED_SIDE &&
               has_floor_all_round(context, grid)) {
        swap.standing = STANDING_CHALLENGER;
        swap.evidence = EVIDENCE_OUTER_WALL;
    } else if (!parsed->assumed_wall.text[0]) {
        return;
    }
    report_reading(&context->report, GUESS(OFFER, .evidence = EVIDENCE_HABIT), "`wall=%s`",
                   symbol_text(table, parsed->walls[0] ? (uint8_t)parsed->walls[0] : '1').text);
    report_reading(&context->report, swap, "`wall=0`");
}

static void note_spared_markers(const struct symbol_table *table, const uint8_t roles[CODE_COUNT],
                                struct parsed_input *parsed)
{
    for (int code = 0; table->others == ROLE_WALL && code < CODE_COUNT; code++)
        if (roles[code] >= ROLE_START && !table->listed[code])
            parsed->spared[roles[code] - ROLE_START] = (char)code;
}

bool doubts_check_markers(struct context *context, const struct symbol_table *table,
                          const uint8_t roles[CODE_COUNT])
{
    return check_occurs(context, table, roles, LIST_START) &&
           check_occurs(context, table, roles, LIST_GOAL);
}

bool doubts_report(struct context *context, const struct symbol_table *table,
                   const uint8_t roles[CODE_COUNT], struct parsed_input *parsed)
{
    if (!check_occurs(context, table, roles, LIST_FLOOR) ||
        !doubts_check_markers(context, table, roles))
        return false;
    if (table->settled) {
        warn_of_listed(&context->report, table, roles, parsed);
        note_spared_markers(table, roles, parsed);
    } else if (!table->options->weighted) {
        warn_of_digits(&context->report, table, parsed);
        note_swap(context, table, parsed);
    }
    if (table->options->weighted && roles['0'] && !table->listed['0'])
        report_warning(&context->report, WARNING_ASSUMED,
                       "Cells of 0 were read as wall, as a step takes one tick at least. `wall=0` "
                       "confirms this.");
    return true;
}
