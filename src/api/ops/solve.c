#include "api/ops/solve.h"

#include "api/answer.h"
#include "api/contest_header.h"
#include "api/problem_input.h"
#include "api/rule_options.h"
#include "judge/contest_file.h"

static bool refuse_walker(struct context *context, const char *option, const char *detail)
{
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option), "%s", detail);
}

static bool decode_sizes(struct context *context, const struct integers *sizes,
                         struct walker *walker)
{
    walker->count = (int)sizes->count;
    for (size_t i = 0; i < sizes->count; i++) {
        walker->sizes[i] = (int32_t)sizes->items[i];
        if (i && sizes->items[i] >= sizes->items[i - 1])
            return refuse_walker(context, "sizes",
                                 "sizes must strictly decrease, as in " CURE("sizes=5,3,1") ".");
    }
    return sizes->count ||
           refuse_walker(context, "sizes", "sizes is empty. Give one size or more.");
}

static bool ask_of_third_number(struct report *report, const struct stated_numbers *stated)
{
    static const char *const meanings[] = {"k", "breaks", "skip"};
    report_error(
        report, CAUSE(AMBIGUOUS, .place = stated->header_place, .option = "numbers"),
        "The third number of the header, %lld, may be the k of a body that shrinks, the "
        "breaks that are allowed, or one to skip. Name the three with `numbers=` to say which.",
        (long long)stated->third.value);
    report->doubts.count = 0; /* each meaning will raise them again */
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        report_reading(report, GUESS(UNSAFE), "`numbers=%s,%s`",
                       stated->is_width_first ? "cols,rows" : "rows,cols", meanings[i]);
    return false;
}

/* The k that the file states. A doubt about it matters only if no option says how the body shrinks.
 */
static bool take_stated_k(struct report *report, const struct value *of,
                          const struct parsed_input *parsed, struct optional_int *k)
{
    const struct stated_numbers *stated = &parsed->stated;
    const struct stated_k header = contest_header_k(parsed);
    *k = stated->third.is_set ? stated->third : header.k;
    if (stated->footer_place.line)
        return refuse_numbers(report, stated->footer_place);
    if (of[OPTION_K].given || of[OPTION_SIZES].given || of[OPTION_DURATIONS].given)
        return true;
    if (stated->third.is_set && !is_in_contest_symbols(parsed))
        return ask_of_third_number(report, stated);

    if (header.doubt == K_OR_COLS) {
        report_error(report, CAUSE(AMBIGUOUS, .place = stated->header_place),
                     "The header could be \"n k\", for a body that shrinks, or \"rows cols\". "
                     "Name its numbers with `numbers=` as n,k or rows,cols.");
        report->doubts.count = 0;
        report_reading(report, GUESS(UNSAFE), "`k=%lld`", (long long)k->value);
        report_reading(report, GUESS(UNSAFE), "`sizes=1`");
    } else if (header.doubt == K_GUESSED) {
        report_warning(
            report, WARNING_ASSUMED,
            "The %lld in the header was read as k, so the body shrinks from 5 to 1. `numbers=n,k` "
            "confirms this. For an ordinary maze give `numbers=n,skip` or `sizes=1`.",
            (long long)k->value);
        report_reading(report, GUESS(OFFER), "`numbers=n,skip`");
    }
    return !report->error.code;
}

static bool decode_walker(struct context *context, const struct input *input,
                          const struct parsed_input *parsed, struct walker *walker)
{
    const struct value *sizes = &input->options.of[OPTION_SIZES];
    const struct value *durations = &input->options.of[OPTION_DURATIONS];
    struct optional_int k = {0};
    if (!take_stated_k(&context->report, input->options.of, parsed, &k))
        return false;
    const bool shrinks = durations->given || input->options.of[OPTION_K].given || k.is_set;
    *walker = shrinks ? walker_of_contest(0) : walker_of_size(1);
    if (sizes->given && !decode_sizes(context, &sizes->integers, walker))
        return false;
    if (!shrinks && !sizes->given && is_in_contest_symbols(parsed))
        report_warning(
            &context->report, WARNING_ASSUMED,
            "The maze is written in + and * but has no k, so the body has size 1 throughout. Give "
            "`k=` for a shrinking body; `sizes=1` confirms this reading.");

    const size_t changes = (size_t)walker->count - 1;
    if (durations->given) {
        if (durations->integers.count != changes)
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "durations"),
                        "durations needs one entry for each size but the last: %zu for %d sizes.",
                        changes, walker->count);
        for (size_t i = 0; i < changes; i++)
            walker->durations[i] = durations->integers.items[i];
        return true;
    }
    if (changes && !shrinks)
        return FAIL(
            &context->report, CAUSE(MISSING_OPTION, .option = "k"),
            "There are several sizes, so give `k=` or `durations=` to say how long each lasts.");
    if (changes && !input_ticks(context, input, OPTION_K, k, &k))
        return false;
    for (size_t i = 0; i < changes; i++)
        walker->durations[i] = k.value;
    return true;
}

static bool decode_movement(struct context *context, const struct value *of,
                            struct walk_query *walk)
{
    const struct value *cost = &of[OPTION_DIAGONAL_COST];
    walk->movement = (struct movement){(enum diagonal)of[OPTION_DIAGONAL].integer,
                                       cost->given ? cost->decimal - 1 : 0};
    if (walk->maze->unit == UNIT_ROOM && walk->walker.sizes[0] > 1)
        return refuse_walker(
            context,
            of[OPTION_SIZES].given ? "sizes"
            : of[OPTION_K].given   ? "k"
                                   : "durations",
            "In a maze of rooms the body is one room in size. Leave out sizes, k and durations.");
    if (walk->movement.surcharge > 0 && !walk->movement.diagonal)
        return refuse_walker(
            context, "diagonal_cost",
            "diagonal_cost needs diagonal steps. Give " CURE("diagonal=no_corners") " too.");
    if (walk->movement.surcharge > 0 && walk->walker.count > 1)
        return refuse_walker(context, "diagonal_cost",
                             "The body shrinks by ticks, so diagonal_cost needs a body of one "
                             "size. Leave it out, or give " CURE("sizes=1") " without durations.");
    return true;
}

bool walk_decode(struct context *context, const struct input *input, struct walk_query *walk)
{
    const struct value *of = input->options.of;
    struct parsed_input parsed;
    if (!input_check_strict(context, input) ||
        (of[OPTION_STRICT].integer && of[OPTION_TEXT].given &&
         !contest_validate(context, of[OPTION_TEXT].text)) ||
        !input_read(context, input, DOCUMENT_FOR_WALK, &parsed))
        return false;
    walk->maze = parsed.maze;

    struct ends_query query;
    struct ends ends;
    if (!decode_walker(context, input, &parsed, &walk->walker) ||
        !decode_movement(context, of, walk) ||
        !rule_options_decode_walk(context, input, &parsed, walk) ||
        !input_ends(context, input, &walk->start, &query))
        return false;
    if (query.start && grid_contains(&parsed.maze->grid, *query.start) &&
        maze_is_water(parsed.maze, *query.start))
        walk->maze = parsed.maze = parsed.maze->water;
    query.size = walk->walker.sizes[0];
    if (!ends_find(context, &parsed, &query, &ends))
        return false;

    walk->start = ends.start;
    walk->goal = ends.goals.count ? ends.goals.items[0] : ends.start;
    walk->goals = ends.goals;
    walk->has_goal_list = ends.goals.count != 1 || query.escapes || of[OPTION_GOALS].given;
    walk->wants_closest = of[OPTION_CLOSEST].integer;
    return true;
}

static bool decode(struct context *context, struct input *input, void *state)
{
    struct answer *answer = state;
    return walk_decode(context, input, &answer->problem.walk) &&
           answer_choose_form(context, input, answer);
}

const struct operation solve_operation = {
    .name = "solve",
    .summary = "find the fastest way through a maze",
    .scope = FOR_SOLVE,
    .formats = 1U << FORMAT_JSON | 1U << FORMAT_TEXT,
    .draws = true,
    .takes_body = true,
    .of_cases = &solve_cases_operation,
    .state_size = sizeof(struct answer),
    .decode = decode,
    .run = answer_run,
    .pose = answer_pose,
    .render = answer_render,
};
