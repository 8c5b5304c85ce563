#include "read/ends/ends.h"

#include "maze/walker.h"
#include "read/picture/landmarks.h"

enum { NAMED_OPENINGS = 4 };

bool end_check_inside(struct context *context, const struct parsed_input *parsed, const char *name,
                      const char *option, struct cell cell)
{
    const struct maze *maze = parsed->maze;
    if (!grid_contains(&maze->grid, cell))
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option),
                    "The %s [%d, %d] is outside the maze, whose last cell is [%d, %d]. Cells are "
                    "[row, col], counted from 0 at the top left; give `%s=ROW,COL`.",
                    name, cell.row, cell.col, maze->grid.rows - 1, maze->grid.cols - 1, option);
    if (maze_encloses(maze, cell))
        return true;

    char storage[DETAIL_SIZE];
    struct buffer cure = buffer_over(storage, sizeof storage);
    const struct opening *nearest = openings_nearest(&parsed->landmarks->openings, cell);
    if (nearest)
        buffer_format(&cure, "The nearest opening is at " CURE("%s=%d,%d"), option,
                      nearest->cell.row, nearest->cell.col);
    else
        buffer_format(&cure, "Give " CURE("%s=ROW,COL") " within it", option);
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option),
                "The %s [%d, %d], as [row, col], is outside the outline of the maze. %s. With "
                "`outside=floor` a route may go round the outside.",
                name, cell.row, cell.col, buffer_string(&cure));
}

bool end_check_digits(struct context *context, const struct parsed_input *parsed, struct cell start)
{
    const char *const wall = parsed->assumed_wall.text;
    if (!*wall || grid_is_floor(&parsed->maze->grid, start))
        return true;
    return FAIL(&context->report, CAUSE(AMBIGUOUS, .option = "wall"),
                "If %s is the wall, then the start [%d, %d] is on a wall. Say with `wall=` whether "
                "that is %s or 0.",
                wall, start.row, start.col, wall);
}

static bool check_markers(struct context *context, const struct maze *maze,
                          const struct markers *markers, const char *name, size_t most)
{
    const struct located_symbol *second = &markers->second;
    if (markers->cells.count > MAX_SOURCES && most > 1)
        return FAIL(&context->report, CAUSE(TOO_LARGE, .limit = MAX_SOURCES),
                    "The maze marks more than %d goals. Mark fewer.", MAX_SOURCES);
    if (markers->cells.count > most)
        return FAIL(&context->report, CAUSE(AMBIGUOUS, .place = second->place),
                    "The symbol \"%s\" at line %lld, column %lld marks a second %s. Keep one "
                    "marker, or choose with `%s=ROW,COL`.",
                    second->text.text, (long long)second->place.line,
                    (long long)second->place.column, name, name);
    return !markers->are_coordinates || grid_contains(&maze->grid, markers->cells.items[0]) ||
           FAIL(&context->report, CAUSE(BAD_OPTION, .option = "numbers"),
                "The %s in the file is outside the maze, which is %d high and %d wide. Check the "
                "order of rows and columns in `numbers=` and whether `base=` is 0 or 1.",
                name, maze->grid.rows, maze->grid.cols);
}

bool ends_find_stated_goals(struct context *context, const struct parsed_input *parsed,
                            const struct ends_query *query, struct cells *goals)
{
    *goals = query->goals_option || query->escapes ? query->goals : parsed->goals.cells;
    for (size_t i = 0; i < query->goals.count; i++)
        if (!end_check_inside(context, parsed, "goal", query->goals_option, goals->items[i]))
            return false;
    if (query->goals_option || query->escapes)
        return true;

    if (goals->count > 1 && !query->names_goal_marker && !query->is_for_ink)
        report_warning(&context->report, WARNING_ASSUMED,
                       "The maze marks %zu goals, and the route ends on the one that it reaches "
                       "first. Naming their symbols, such as \"%s\", with `goal_marker=` confirms "
                       "this, and `goal=ROW,COL` chooses one.",
                       goals->count, parsed->goals.second.text.text);
    return check_markers(context, parsed->maze, &parsed->goals, "goal",
                         query->is_for_ink ? 1 : MAX_SOURCES);
}

struct search {
    struct context *context;
    const struct parsed_input *parsed;
    const struct ends_query *query;
    const char *start_option;
    bool has_start;
    bool has_goal;
};

static const char picture_cures[] =
    " If the walls are misread, give " CURE("threshold=") " or " CURE("invert=") ".";

/* Only a picture has `landmarks`. */
static void describe_found(const struct openings *openings, const struct landmarks *landmarks,
                           struct buffer *found)
{
    if (landmarks && !landmarks->has_outline)
        buffer_add_text(found, "No wall runs round it");
    else
        buffer_format(found, "Its outer wall has %s%zu gap%s",
                      openings->has_open_corner ? "an open corner and " : "", openings->count,
                      openings->count == 1 ? "" : "s");
    const char *const lead = openings->count > NAMED_OPENINGS ? "first at " : "at ";
    for (size_t i = 0; i < MIN(openings->count, NAMED_OPENINGS); i++)
        buffer_format(found, ", %s[%d, %d]", i ? "" : lead, openings->first[i].cell.row,
                      openings->first[i].cell.col);
    buffer_add_text(found, ", where just two gaps would be the ends");
    if (landmarks && landmarks->spot_count == 1)
        buffer_format(found, ". It has one coloured spot, at [%d, %d]", landmarks->spot.row,
                      landmarks->spot.col);
    else if (landmarks)
        buffer_add_text(found, ". Nor has it just two coloured spots within it");
}

/* Each gap of a few may be the end that is missing. */
static void note_gaps(const struct search *search, const struct openings *openings,
                      const struct ends *ends)
{
    struct report *report = &search->context->report;
    const struct opening *const end =
        openings->first + (openings->count <= NAMED_OPENINGS ? openings->count : 0);
    const struct guess guess = GUESS(OFFER, .evidence = EVIDENCE_ODD_ENDS);
    const bool needs_goal = !search->has_goal && (search->has_start || !search->query->is_for_ink);
    for (const struct opening *gap = openings->first; gap < end; gap++) {
        const struct cell at = gap->cell;
        if (search->has_start && !box_contains(gap->span, ends->start))
            report_reading(report, guess, "`goal=%d,%d`", at.row, at.col);
        if (!search->has_start && !needs_goal)
            report_reading(report, guess, "`%s=%d,%d`", search->start_option, at.row, at.col);
        for (const struct opening *other = gap + 1; !search->has_start && needs_goal && other < end;
             other++)
            report_reading(report, guess, "`start=%d,%d``goal=%d,%d`", at.row, at.col,
                           other->cell.row, other->cell.col);
    }
}

/* A maze that is walled all round is often crossed from one inner corner to the other. */
static void note_inner_corners(const struct search *search)
{
    const struct cell last = box_grown(grid_box(&search->parsed->maze->grid), -1).last;
    if (!search->has_start && !search->has_goal && !search->query->is_for_ink)
        report_reading(&search->context->report, GUESS(UNSAFE, .evidence = EVIDENCE_ODD_ENDS),
                       "`start=1,1``goal=%d,%d`", last.row, last.col);
}

static bool refuse_openings(const struct search *search, const struct openings *openings)
{
    const struct parsed_input *parsed = search->parsed;
    const bool is_picture = parsed->landmarks;
    const char *const missing = search->has_start ? "goal" : search->start_option;
    char storage[DETAIL_SIZE];
    struct buffer detail = buffer_over(storage, sizeof storage);
    buffer_format(&detail,
                  is_picture ? "The maze has no %s. "
                             : "The maze has no %s, and its top left corner is a wall. ",
                  missing);
    describe_found(openings, parsed->landmarks, &detail);
    buffer_format(&detail, ".%s Give " CURE("%s=ROW,COL"), is_picture ? picture_cures : "",
                  missing);
    if (!search->has_start && !search->has_goal && !search->query->is_for_ink)
        buffer_add_text(&detail, " and " CURE("goal=ROW,COL"));
    if (!parsed->cannot_be_marked)
        buffer_add_text(&detail, search->query->is_for_ink ? ", or mark them with S"
                                                           : ", or mark the ends with S and E");
    return FAIL(&search->context->report, CAUSE(MISSING_OPTION, .option = missing), "%s.",
                buffer_string(&detail));
}

/* The end that is missing takes its own place, or the other if the known end lies in that. */
static bool take_pair(struct search *search, const char *evidence, const struct opening gaps[2],
                      struct ends *ends)
{
    const bool is_reversed =
        search->has_start
            ? box_contains(gaps[1].span, ends->start)
            : ends->goals.count == 1 && box_contains(gaps[0].span, ends->goals.items[0]);
    const struct cell start = gaps[is_reversed].cell;
    const struct cell goal = gaps[!is_reversed].cell;

    char storage[DETAIL_SIZE];
    struct buffer options = buffer_over(storage, sizeof storage);
    if (!search->has_start)
        buffer_format(&options, CURE("%s=%d,%d") "%s", search->start_option, start.row, start.col,
                      search->has_goal ? "" : " and ");
    if (!search->has_goal)
        buffer_format(&options, CURE("goal=%d,%d"), goal.row, goal.col);
    report_warning(
        &search->context->report, WARNING_ASSUMED,
        "%s, which were taken for the ends that are not given. To confirm this, give %s.", evidence,
        buffer_string(&options));

    ends->start = search->has_start ? ends->start : start;
    ends->are_assumed = true;
    return search->has_goal || VEC_PUSH(&search->context->arena, &ends->goals, goal);
}

static bool take_corners(const struct search *search, bool is_doubtful, struct ends *ends)
{
    struct context *context = search->context;
    const struct maze *maze = search->parsed->maze;
    const struct cell goal = corner_goal(&maze->grid, search->query->size);
    if (!search->has_start)
        ends->start = corner_start(search->query->size);
    if (!end_check_inside(context, search->parsed, "default start", search->start_option,
                          ends->start) ||
        (!search->has_goal &&
         (!end_check_inside(context, search->parsed, "default goal", "goal", goal) ||
          !VEC_PUSH(&context->arena, &ends->goals, goal))))
        return false;
    if (search->query->is_for_ink)
        return true;

    const char *const name = search->has_start ? "goal" : "start";
    const struct cell cell = search->has_start ? goal : ends->start;
    if (has_markers(search->parsed))
        report_warning(&context->report, WARNING_ASSUMED,
                       "Only one end is marked, so the %s is the corner. `%s=%d,%d` confirms this. "
                       "If a symbol marks it, give that as `%s_marker=` instead.%s",
                       name, name, cell.row, cell.col, name,
                       search->has_start ? " For the nearest way out, give " CURE("escape=true") "."
                                         : "");
    else if (is_doubtful)
        report_warning(&context->report, WARNING_ASSUMED,
                       "The outer wall does not have just two gaps, so the ends that are not given "
                       "are corners. `start=ROW,COL` and `goal=ROW,COL` choose others.");

    const bool is_in_doubt = has_markers(search->parsed) || is_doubtful ||
                             (!search->has_goal && !grid_is_floor(&maze->grid, goal));
    if (!search->has_start && search->parsed->goals.cells.count == 2)
        report_reading(&context->report, GUESS(OFFER), "`start=%d,%d`", cell.row, cell.col);
    if (is_in_doubt && search->query->size == 1) {
        struct openings openings;
        openings_find(context, maze, &openings);
        note_gaps(search, &openings, ends);
    }
    return true;
}

static bool find_missing(struct search *search, struct ends *ends)
{
    const struct parsed_input *parsed = search->parsed;
    const struct maze *maze = parsed->maze;
    const struct landmarks *landmarks = parsed->landmarks;
    if (landmarks)
        return landmarks->evidence ? take_pair(search, landmarks->evidence, landmarks->ends, ends)
                                   : refuse_openings(search, &landmarks->openings);

    const bool starts_on_wall = !search->has_start && search->query->size == 1 &&
                                !grid_is_floor(&maze->grid, corner_start(1));
    if (starts_on_wall && !end_check_digits(search->context, parsed, corner_start(1)))
        return false;
    if (maze->unit == UNIT_CELL ? !starts_on_wall : has_markers(parsed))
        return take_corners(search, false, ends);

    struct openings openings;
    openings_find(search->context, maze, &openings);
    if (openings.count == 2 && !openings.has_open_corner)
        return take_pair(search, TWO_GAPS, openings.first, ends);
    if (maze->unit == UNIT_ROOM)
        return take_corners(search, openings.count > 0 || maze_is_picture(maze), ends);
    refuse_openings(search, &openings);
    note_gaps(search, &openings, ends);
    if (openings.count < 2)
        note_inner_corners(search);
    return false;
}

/* Two markers of one kind, and none of the other, may be the two ends: B and E, or S twice. */
static void note_marked_pair(const struct search *search, enum standing standing)
{
    const struct parsed_input *parsed = search->parsed;
    const struct ends_query *query = search->query;
    const struct cells *marked =
        parsed->starts.cells.count ? &parsed->starts.cells : &parsed->goals.cells;
    if (marked->count == 2 && parsed->starts.cells.count + parsed->goals.cells.count == 2 &&
        !query->start && !query->goals_option && !query->escapes && !query->names_goal_marker &&
        !query->is_for_ink)
        report_reading(&search->context->report,
                       (struct guess){standing, EVIDENCE_BOTH_ENDS,
                                      "the two markers are the start and the goal"},
                       "`start=%d,%d``goal=%d,%d`", marked->items[0].row, marked->items[0].col,
                       marked->items[1].row, marked->items[1].col);
}

bool ends_find(struct context *context, const struct parsed_input *parsed,
               const struct ends_query *query, struct ends *ends)
{
    *ends = (struct ends){0};
    struct search search = {context,
                            parsed,
                            query,
                            query->is_for_ink ? "sources" : "start",
                            query->start || parsed->starts.cells.count,
                            false};
    if (query->start ? !end_check_inside(context, parsed, "start", "start", *query->start)
                     : !check_markers(context, parsed->maze, &parsed->starts, "start", 1)) {
        note_marked_pair(&search, STANDING_OFFER);
        return false;
    }
    if (search.has_start)
        ends->start = query->start ? *query->start : parsed->starts.cells.items[0];
    if (!ends_find_stated_goals(context, parsed, query, &ends->goals))
        return false;

    search.has_goal = ends->goals.count || query->escapes;
    if (!(search.has_start && search.has_goal)) {
        const bool is_found = find_missing(&search, ends);
        note_marked_pair(&search, STANDING_CHALLENGER);
        if (!is_found)
            return false;
    }
    const struct cell excepted = query->start_is_exit ? (struct cell){-1, -1} : ends->start;
    return end_check_digits(context, parsed, ends->start) &&
           (!query->escapes ||
            exits_find(context, parsed->maze, parsed->layers, excepted, &ends->goals));
}
