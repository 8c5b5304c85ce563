/*
 * White space in a template stands for any run of it, and a field takes all that it can. How often
 * a line is repeated follows from the number of words, so what comes after it may look just like
 * it. Where another case follows, it follows from the output's own numbers, or from the first goal.
 */
#include "judge/template_match.h"

#include "judge/words.h"
#include "maze/leg_writer.h"

struct coordinates {
    VEC_OF(int32_t);
};

struct matcher {
    struct context *context;
    struct field_facts facts;
    const struct case_facts *ending; /* NULL if the output ends with the template */
    size_t repeats;                  /* of each repeated line */
    struct slice rest;
    bool is_after_space; /* or at the start */
    bool has_no_letters;
    struct slice letters;
    struct coordinates rows;
    struct coordinates cols;
    struct contestant_output printed;
    bool failed;
};

static bool match_space(struct matcher *matcher)
{
    matcher->is_after_space |= take_spaces(matcher->context, &matcher->rest);
    return matcher->is_after_space || !matcher->rest.size;
}

static bool match_text(struct matcher *matcher, struct slice text)
{
    for (size_t i = 0; i < text.size; i++) {
        if (is_space(text.data[i]) ? !match_space(matcher)
                                   : !matcher->rest.size || matcher->rest.data[0] != text.data[i])
            return false;
        matcher->is_after_space = is_space(text.data[i]);
        matcher->rest = slice_skip(matcher->rest, !matcher->is_after_space);
    }
    return context_spend(matcher->context, 20 + 2 * text.size);
}

/* A field that stands twice must say the same. */
static void note_field(struct matcher *matcher, struct slice text, struct slice *kept)
{
    matcher->printed.disagrees |= kept->data && !slice_equal(*kept, text);
    *kept = text;
}

/* Letters would then be the next case's. */
static bool has_told_of_no_steps(const struct matcher *matcher)
{
    const struct contestant_output *printed = &matcher->printed;
    if (printed->number.size)
        return slice_equal(printed->number, slice_of("0"));
    return printed->cells.size ? slice_equal(printed->cells, slice_of("1"))
                               : matcher->ending->starts_on_goal;
}

/* It always matches, as an empty route is no word at all. */
static void match_letters(struct matcher *matcher)
{
    size_t size = 0;
    matcher->has_no_letters |= matcher->ending && has_told_of_no_steps(matcher);
    for (struct leg leg; !matcher->has_no_letters &&
                         context_scans(matcher->context, size, matcher->rest.size) &&
                         leg_of_letter(matcher->rest.data[size], &leg);)
        size++;
    note_field(matcher, slice_head(matcher->rest, size), &matcher->letters);
    matcher->rest = slice_skip(matcher->rest, size);
    matcher->is_after_space &= size == 0;
}

/* Only its size is matched. */
static bool match_table(struct matcher *matcher, enum field_name field)
{
    const bool has_numbers = field == FIELD_DISTANCES;
    const int64_t count =
        has_numbers ? matcher->facts.distance_count : matcher->facts.words_in_grid;
    for (int64_t i = 0; i < count; i++) {
        struct slice word;
        if (!take_word(matcher->context, &matcher->rest, &word) ||
            (has_numbers && (!take_whole_number(&word).size || word.size)))
            return false;
    }
    return true;
}

/* One that is in no maze counts as far outside this one. */
static void note_coordinate(struct matcher *matcher, struct slice number, size_t position,
                            struct coordinates *list)
{
    int64_t value = 0;
    const bool is_sound = slice_take_digits(&number, &value) && value <= MAX_CELLS;
    const int32_t coordinate = is_sound ? (int32_t)value - matcher->facts.base : -MAX_CELLS;
    if (position < list->count)
        matcher->printed.disagrees |= list->items[position] != coordinate;
    else
        matcher->failed |= !VEC_PUSH(&matcher->context->scratch, list, coordinate);
}

static bool match_field(struct matcher *matcher, enum field_name field, size_t position)
{
    if (field == FIELD_LETTERS)
        match_letters(matcher);
    if (field == FIELD_LETTERS || field == FIELD_NONE)
        return true;
    matcher->is_after_space = false;
    if (TABLE_FIELDS >> field & 1)
        return match_table(matcher, field);

    const struct slice number = take_whole_number(&matcher->rest);
    if (field == FIELD_TIME)
        note_field(matcher, number, &matcher->printed.number);
    else if (field == FIELD_CELLS)
        note_field(matcher, number, &matcher->printed.cells);
    else if (POSITION_FIELDS >> field & 1)
        note_coordinate(matcher, number, position,
                        field == FIELD_ROW ? &matcher->rows : &matcher->cols);
    return number.size && !matcher->failed;
}

static size_t words_in_line(const struct template_line *line)
{
    size_t count = 0;
    bool is_in_word = false;
    for (size_t i = 0; i < line->count; i++) {
        const struct piece piece = line->items[i];
        for (size_t at = 0; at < piece.text.size + (piece.field != FIELD_NONE); at++) {
            const bool is_word = at == piece.text.size || !is_space(piece.text.data[at]);
            count += is_word && !is_in_word;
            is_in_word = is_word;
        }
    }
    return count;
}

/* 1 if the words fit no count. There may be no regions, but a route has a position. */
static size_t count_repeats(const struct matcher *matcher, const struct answer_template *pattern)
{
    size_t once = 0;
    size_t repeated = 0;
    for (size_t i = 0; i < pattern->count; i++) {
        if (pattern->items[i].is_repeated)
            repeated += words_in_line(&pattern->items[i]);
        else
            once += words_in_line(&pattern->items[i]);
    }
    const size_t words = repeated ? words_count(matcher->context, matcher->rest) : 0;
    const size_t least = once + (pattern->fields & POSITION_FIELDS ? 1 : 0);
    return repeated && words >= least && (words - once) % repeated == 0 ? (words - once) / repeated
                                                                        : 1;
}

static bool match_line(struct matcher *matcher, const struct template_line *line, size_t position)
{
    if (!match_space(matcher))
        return false;
    for (size_t i = 0; i < line->count; i++)
        if (!match_text(matcher, line->items[i].text) ||
            !match_field(matcher, line->items[i].field, position))
            return false;
    return true;
}

/* SIZE_MAX if the numbers that are above the positions do not tell. */
static size_t count_told_positions(const struct matcher *matcher)
{
    const struct board *board = matcher->ending->board;
    const bool ticks_are_steps = !board->weights && board->phase_count == 1 &&
                                 !rule_set_find(&board->rules, RULE_TRANSPORTS);
    struct slice cells = matcher->printed.cells;
    struct slice time = matcher->printed.number;
    int64_t count = 0;
    if (slice_take_digits(&cells, &count))
        return (size_t)MAX(count, 1);
    return ticks_are_steps && slice_take_digits(&time, &count) ? (size_t)count + 1 : SIZE_MAX;
}

/* Up to the first goal. A route does not end where it lands on a portal. */
static bool match_positions(struct matcher *matcher, const struct template_line *line)
{
    const struct case_facts *ending = matcher->ending;
    bool is_passing = false;
    for (matcher->repeats = 0; match_line(matcher, line, matcher->repeats);) {
        const size_t last = matcher->repeats++;
        const struct cell cell = make_cell(matcher->rows.items[last], matcher->cols.items[last]);
        if (!grid_contains(&ending->goals, cell))
            return true;
        const struct feature *feature =
            board_feature(ending->board, grid_index(&ending->goals, cell));
        is_passing = last && !is_passing && feature && feature->rule->traits & RULE_TRANSPORTS;
        if (!is_passing && grid_is_floor(&ending->goals, cell))
            return true;
    }
    return matcher->repeats > 0;
}

static bool match_repeated(struct matcher *matcher, const struct template_line *line)
{
    if (matcher->ending && matcher->ending->board && !matcher->rows.count) {
        matcher->repeats = count_told_positions(matcher);
        if (matcher->repeats == SIZE_MAX)
            return match_positions(matcher, line);
    }
    for (size_t position = 0; position < matcher->repeats; position++)
        if (!match_line(matcher, line, position))
            return false;
    return true;
}

static bool match_lines(struct matcher *matcher, const struct answer_template *pattern)
{
    for (const struct template_line *line = pattern->items; line < pattern->items + pattern->count;
         line++)
        if (!(line->is_repeated ? match_repeated(matcher, line) : match_line(matcher, line, 0)))
            return false;
    return match_space(matcher) && (matcher->ending || !matcher->rest.size);
}

static bool join_letters(struct matcher *matcher)
{
    struct leg_writer writer = leg_writer_begin(matcher->context, false);
    struct leg leg;
    for (size_t i = 0; context_scans(matcher->context, i, matcher->letters.size) &&
                       leg_of_letter(matcher->letters.data[i], &leg);
         i++)
        leg_writer_add(&writer, leg);
    return leg_writer_finish(&writer, &matcher->printed.legs);
}

static bool join_positions(struct matcher *matcher)
{
    struct leg_writer writer = leg_writer_begin(matcher->context, false);
    struct cell cell = make_cell(matcher->rows.items[0], matcher->cols.items[0]);
    matcher->printed.starts_elsewhere = !cell_equal(cell, matcher->facts.start);
    for (size_t i = 1; !matcher->printed.starts_elsewhere && i < matcher->rows.count &&
                       context_spend(matcher->context, 10);
         i++) {
        const struct cell next = make_cell(matcher->rows.items[i], matcher->cols.items[i]);
        leg_writer_add(&writer, leg_of_offset(cell_minus(next, cell)));
        cell = next;
    }
    return leg_writer_finish(&writer, &matcher->printed.positions);
}

static struct matcher matcher_begin(struct context *context, struct field_facts facts,
                                    struct slice output)
{
    struct matcher matcher;
    memset(&matcher, 0, sizeof matcher);
    matcher.context = context;
    matcher.facts = facts;
    matcher.rest = output;
    matcher.is_after_space = true;
    return matcher;
}

bool template_take(struct context *context, const struct answer_template *pattern,
                   struct field_facts facts, const struct case_facts *ending, struct slice *rest)
{
    struct matcher matcher = matcher_begin(context, facts, *rest);
    matcher.ending = ending;
    matcher.repeats = ending->areas;
    const bool fits = match_lines(&matcher, pattern);
    *rest = fits ? matcher.rest : *rest;
    return fits;
}

bool template_match(struct context *context, const struct answer_template *pattern,
                    struct field_facts facts, struct slice output,
                    struct contestant_output *printed)
{
    struct matcher matcher = matcher_begin(context, facts, output);
    matcher.repeats = count_repeats(&matcher, pattern);
    bool fits = match_lines(&matcher, pattern);

    /* The word after an empty route may begin with one of its letters. */
    const bool has_letters = pattern->fields >> FIELD_LETTERS & 1;
    if (!fits && !matcher.failed && has_letters) {
        matcher = matcher_begin(context, facts, output);
        matcher.has_no_letters = true;
        matcher.repeats = 1;
        fits = match_lines(&matcher, pattern);
    }
    if (!fits)
        matcher.printed.flaw = output.size ? SAY_OTHER_FORM : SAY_EMPTY;
    else if ((has_letters && !join_letters(&matcher)) ||
             (matcher.rows.count && matcher.cols.count && !join_positions(&matcher)))
        return false;
    *printed = matcher.printed;
    return !matcher.failed && !context->is_late;
}
