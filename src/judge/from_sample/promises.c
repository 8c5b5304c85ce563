#include "judge/from_sample/promises.h"

#include "judge/from_sample/test_case.h"

enum { DEFAULT_SIDE = 100, USUAL_CASES = 10, MAX_TEST_CELLS = MAX_TEST_SIDE * MAX_TEST_SIDE };

const char *const allowance_words[] = {"no_route", "open_edge", "many", "thin",
                                       "trivial",  "none",      "all",  NULL};

/* A side that no number gives stays as it is, unless n is given and the rows show it. */
static bool side_varies(const struct sample *sample, enum number_name side)
{
    const struct test_form *form = &sample->form;
    return form_names_side(form, side) || (sample->largest[MEASURE_COLS] && form_has_rows(form) &&
                                           (form->case_style == CASE_ALONE || side == NUMBER_COLS));
}

static bool size_varies(const struct sample *sample)
{
    return side_varies(sample, NUMBER_ROWS) || side_varies(sample, NUMBER_COLS);
}

/* A bit for each part of which a problem could have several. */
static unsigned parts_that_multiply(const struct test_form *form)
{
    return (form->is_ink && form->start.style == END_MARKER ? 1U << PART_START : 0) |
           (!form->is_ink && form->goal.style == END_MARKER ? 1U << PART_GOAL : 0) |
           (form_find_symbol(form, PART_PURSUER) >= 0 ? 1U << PART_PURSUER : 0);
}

static bool can_be_trivial(const struct test_form *form)
{
    if (form->is_ink)
        return form->body != BODY_ROOMS &&
               (form_has_walls(form) || form->start.style == END_MARKER);
    if (form->goal.style == END_EDGE)
        return form->start_is_exit;
    return form->start.style == END_NUMBERS || form->goal.style == END_NUMBERS;
}

static bool can_be_thin(const struct sample *sample)
{
    const struct test_form *form = &sample->form;
    const bool fits_one_cell =
        form->is_ink ? form->goal.style != END_MARKER
                     : (form->goal.style == END_EDGE
                            ? form->start_is_exit
                            : form->start.style != END_MARKER || form->goal.style != END_MARKER);
    return size_varies(sample) && (fits_one_cell || !form_names(form, NUMBER_N));
}

static bool can_lack_route(const struct test_form *form)
{
    return !form->counts_regions && (form_has_walls(form) || form->rule_count);
}

/* The allowances that would add something to the tests. */
static unsigned find_applying(const struct sample *sample, const struct range *shown)
{
    const struct test_form *form = &sample->form;
    const unsigned parts = parts_that_multiply(form);
    const bool applies[ALLOW_NONE] = {
        [ALLOW_NO_ROUTE] = can_lack_route(form) && !(form->oddities & HAS_NO_ROUTE),
        [ALLOW_OPEN_EDGE] = !(form->oddities & HAS_OPEN_EDGE) &&
                            !(form->body == BODY_ROOMS && form->goal.style == END_CORNER),
        [ALLOW_MANY] = parts & ~sample->crowds ||
                       (parts >> PART_PURSUER & 1 && shown[MEASURE_PURSUERS].least > 0),
        [ALLOW_THIN] = can_be_thin(sample),
        [ALLOW_TRIVIAL] = can_be_trivial(form),
    };
    unsigned applying = 0;
    for (unsigned word = 0; word < ALLOW_NONE; word++)
        applying |= (unsigned)applies[word] << word;
    return applying;
}

static void warn_of_promises(struct report *report, const struct sample *sample, unsigned applying)
{
    static const char *const meanings[ALLOW_NONE] = {
        "no route, or floor that stays without ink", "floor on the edge",
        "several sources, goals or fires", "a side of 1", "nothing to do"};
    char storage[2][DETAIL_SIZE];
    struct buffer words = buffer_over(storage[0], DETAIL_SIZE);
    struct buffer kept_out = buffer_over(storage[1], DETAIL_SIZE);
    for (unsigned word = 0; !sample->allowed && word < ALLOW_NONE; word++) {
        if (applying >> word & 1) {
            buffer_format(&kept_out, "%s%s (%s)", words.size ? "; " : "", meanings[word],
                          allowance_words[word]);
            buffer_format(&words, "%s%s", words.size ? "," : "", allowance_words[word]);
        }
    }
    if (words.size)
        report_warning(report, WARNING_ASSUMED,
                       "Tests stay within what the sample shows, and are not made to have: %s. "
                       "List those that your problem permits, as in `allow=%s`. `allow=none` "
                       "confirms that it permits none.",
                       buffer_string(&kept_out), buffer_string(&words));
}

static bool refuse_largest(struct context *context, const char *option, int64_t least, int64_t most)
{
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option, .limit = most),
                "%s is the largest %s of a test. For this sample it is from %lld to %lld.", option,
                strcmp(option, "n") == 0 ? "side" : "such number", (long long)least,
                (long long)most);
}

static bool limit_layers(struct context *context, int64_t side, int64_t least,
                         struct sample *sample)
{
    struct range *limits = sample->form.limits;
    const struct range shown = limits[MEASURE_LAYERS];
    const int64_t room = MAX_TEST_CELLS / (limits[MEASURE_ROWS].most * limits[MEASURE_COLS].most);
    const int64_t given = sample->largest[MEASURE_LAYERS];
    const int64_t usual = MIN(side, room);
    if (given && (given < shown.most || given > MAX(room, shown.most)))
        return refuse_largest(context, "layers", shown.most, MAX(room, shown.most));
    limits[MEASURE_LAYERS] =
        (struct range){MIN(shown.least, least), given ? given : MAX(usual, shown.most)};
    return true;
}

static bool limit_size(struct context *context, const struct range *shown, struct sample *sample)
{
    struct test_form *form = &sample->form;
    struct range *limits = form->limits;

    /* Unless a number gives the layers, n is for their rows together. */
    const int64_t stacked = form_names(form, NUMBER_LAYERS) ? 1 : shown[MEASURE_LAYERS].most;
    const int64_t extent = MAX(shown[MEASURE_ROWS].most * stacked, shown[MEASURE_COLS].most);
    const int64_t given = sample->largest[MEASURE_COLS];
    const int64_t side = given ? given : MAX(extent, DEFAULT_SIDE);
    if (size_varies(sample) && (side < extent || side > MAX_TEST_SIDE))
        return refuse_largest(context, "n", extent, MAX_TEST_SIDE);

    const int64_t least = sample->uses >> ALLOW_THIN & 1 ? 1 : form_least_side(form);
    if (side_varies(sample, NUMBER_ROWS))
        limits[MEASURE_ROWS] =
            (struct range){MIN(shown[MEASURE_ROWS].least, least), side / stacked};
    if (side_varies(sample, NUMBER_COLS))
        limits[MEASURE_COLS] = (struct range){MIN(shown[MEASURE_COLS].least, least), side};
    return !form_names(form, NUMBER_LAYERS) || limit_layers(context, side, MIN(least, 2), sample);
}

/* Without its option, no test has more than the sample has. */
static bool limit_number(struct context *context, enum number_name name, enum measure measure,
                         struct sample *sample)
{
    struct range *limit = &sample->form.limits[measure];
    const int64_t given = sample->largest[measure];
    if (!form_names(&sample->form, name) || !number_varies(&sample->form, name))
        return true;
    if (given && given < limit->most)
        return refuse_largest(context, number_words[name], limit->most, MAX_TICKS);
    if (!given && !sample->allowed)
        report_warning(&context->report, WARNING_ASSUMED,
                       "No test has a larger %s than the sample's %lld. Give the largest as `%s=`.",
                       number_words[name], (long long)limit->most, number_words[name]);
    *limit = (struct range){MIN(limit->least, 1), MAX(limit->most, given)};
    return true;
}

static void limit_counts(struct sample *sample)
{
    struct test_form *form = &sample->form;
    struct range *limits = form->limits;
    const int64_t area =
        limits[MEASURE_LAYERS].most * limits[MEASURE_ROWS].most * limits[MEASURE_COLS].most;
    for (enum part part = PART_START; part <= PART_PURSUER; part++) {
        struct range *limit = &limits[measure_of_part(part)];
        if (parts_that_multiply(form) >> part & 1)
            *limit = (struct range){MIN(limit->least, 1), sample->crowds >> part & 1 ? area : 1};
    }
    if (sample->uses >> ALLOW_MANY & 1)
        limits[MEASURE_PURSUERS].least = 0;
    if (form->body >= BODY_WALL_PAIRS) {
        const bool may_be_empty = sample->uses & (1U << ALLOW_TRIVIAL | 1U << ALLOW_THIN);
        limits[MEASURE_PAIRS] = (struct range){MIN(limits[MEASURE_PAIRS].least, !may_be_empty),
                                               MAX(limits[MEASURE_PAIRS].most, area)};
    }

    /* A solution may read just as many cases as it sees, if nothing in the file ends them. */
    const bool is_told = form->case_style == CASES_COUNTED || form->frames.ending.size;
    if (form->case_style != CASE_ALONE && (is_told || sample->case_count == 1))
        limits[MEASURE_CASES] = (struct range){1, MAX(sample->case_count, USUAL_CASES)};
}

static bool check_fixed_ends(struct context *context, const struct sample *sample)
{
    const struct test_form *form = &sample->form;
    const char *const option = form->start.style == END_FIXED ? "start" : "goal";
    return (form->start.style != END_FIXED && form->goal.style != END_FIXED) ||
           !(size_varies(sample) || form_names(form, NUMBER_LAYERS)) ||
           FAIL(
               &context->report, CAUSE(BAD_OPTION, .option = option),
               "A pack for this sample cannot take %s. The tests have other sizes than the sample, "
               "so their ends must be marked, among their numbers, or in the corners.",
               option);
}

bool promises_settle(struct context *context, const struct range *shown, struct sample *sample)
{
    struct test_form *form = &sample->form;
    memcpy(form->limits, shown, sizeof form->limits);
    form->oddities |= form->print_else.data ? HAS_NO_ROUTE : 0;
    form->oddities |= form->goal.style == END_EDGE || !form_has_walls(form) ? HAS_OPEN_EDGE : 0;
    for (enum part part = PART_START; part <= PART_PURSUER; part++)
        sample->crowds |= shown[measure_of_part(part)].most > 1 ? 1U << part : 0;
    sample->crowds &= parts_that_multiply(form);

    const unsigned applying = find_applying(sample, shown);
    sample->uses = sample->allowed >> ALLOW_ALL & 1 ? applying : applying & sample->allowed;
    sample->crowds |= sample->uses >> ALLOW_MANY & 1 ? parts_that_multiply(form) : 0;
    form->oddities |= (sample->uses >> ALLOW_NO_ROUTE & 1 ? HAS_NO_ROUTE : 0) |
                      (sample->uses >> ALLOW_OPEN_EDGE & 1 ? HAS_OPEN_EDGE : 0) |
                      (sample->uses >> ALLOW_TRIVIAL & 1 ? IS_TRIVIAL : 0);
    if (form->oddities & HAS_NO_ROUTE && can_lack_route(form))
        sample->uses |= 1U << ALLOW_NO_ROUTE;
    warn_of_promises(&context->report, sample, applying);
    if (!check_fixed_ends(context, sample) || !limit_size(context, shown, sample) ||
        !limit_number(context, NUMBER_TIME, MEASURE_TIME, sample) ||
        !limit_number(context, NUMBER_BREAKS, MEASURE_BREAKS, sample))
        return false;
    limit_counts(sample);
    return true;
}
