#include "judge/export/sample_statement.h"

#include "judge/from_sample/test_file.h"

static const char *const part_names[PART_COUNT] = {"wall", "floor",   "start",
                                                   "goal", "pursuer", "feature"};

static void add_fact(struct buffer *facts, bool holds, const char *name, const char *value)
{
    if (holds)
        buffer_format(facts, "%s%s%s ", name, value ? "=" : "", value ? value : "");
}

static void list_layout(const struct test_form *form, struct buffer *facts)
{
    static const char *const case_styles[] = {"alone", "counted", "to_the_end"};
    static const char *const bodies[] = {"cells", "rooms", "none", "wall_pairs", "floor_pairs"};
    add_fact(facts, true, "cases", case_styles[form->case_style]);
    add_fact(facts, true, "body", bodies[form->body]);
    add_fact(facts, form_has_rows(form), "rows", NULL);
    add_fact(facts, form->body >= BODY_WALL_PAIRS, "pairs", NULL);
    add_fact(facts, form->numbers_above, "above", NULL);
    add_fact(facts, form->numbers_above < form->numbers.count, "below", NULL);
    add_fact(facts, form->frames.ending.size, "ending", NULL);
    add_fact(facts, number_names_have_cols_first(&form->numbers), "cols_first", NULL);
    add_fact(facts, form->body == BODY_ROOMS && is_letter(*form->symbols[ALL_DIRECTIONS].text),
             "hex", NULL);
    add_fact(facts, true, "separator",
             !*form->separator          ? "none"
             : *form->separator == ' '  ? "space"
             : *form->separator == '\t' ? "tab"
                                        : "sign");
    add_fact(facts, form->frames.gaps[GAP_OF_LAYERS] > 0, "gap", "layers");
    add_fact(facts, form->frames.gaps[GAP_OF_CASES] > 0, "gap", "cases");
    for (int i = 0; i < form->numbers.count; i++) {
        const bool varies = number_varies(form, form->numbers.of[i]);
        add_fact(facts, true, "number", varies ? number_words[form->numbers.of[i]] : "skip");
    }
    add_fact(facts, form_names_side(form, NUMBER_ROWS), "told", "rows");
    add_fact(facts, form_names_side(form, NUMBER_COLS), "told", "cols");
    for (int measure = 0; measure < MEASURE_COUNT; measure++) {
        const struct range limit = form->limits[measure];
        add_fact(facts, limit.least == limit.most, "fixed", measure_names[measure]);
        add_fact(facts, limit.most > 0, "some", measure_names[measure]);
        add_fact(facts, limit.most > 1, "several", measure_names[measure]);
        add_fact(facts, limit.least == 0, "maybe_no", measure_names[measure]);
    }
    add_fact(facts, MIN(form->limits[MEASURE_ROWS].least, form->limits[MEASURE_COLS].least) == 1,
             "thin", NULL);
}

void sample_list_facts(const struct sample *sample, struct buffer *facts)
{
    static const char *const end_styles[] = {"none",   "corner",  "fixed",
                                             "marker", "numbers", "edge"};
    static const char *const preferences[] = {
        [PREFER_ANY] = "any", [PREFER_ORDER] = "order", [PREFER_STRAIGHT] = "straight"};
    const struct test_form *form = &sample->form;
    list_layout(form, facts);
    add_fact(facts, true, !form->is_ink ? "walk" : form->counts_regions ? "regions" : "ink", NULL);
    add_fact(facts, form_has_walls(form), "walls", NULL);
    add_fact(facts, form_has_costs(form), "costs", NULL);
    add_fact(facts, form->limits[MEASURE_TIME].least >= 0, "timed", NULL);
    add_fact(facts, true, "start", end_styles[form->start.style]);
    add_fact(facts, true, "goal", end_styles[form->goal.style]);
    add_fact(facts, form->start_is_exit, "start_is_exit", NULL);
    add_fact(facts, true, "diagonal", diagonal_words[form->diagonal]);
    for (int i = 0; i < form->rule_count; i++) {
        add_fact(facts, form->rules[i].rule->traits & RULE_SETS_MOVES, "jumps", NULL);
        add_fact(facts, form->rules[i].rule->traits & RULE_TRANSPORTS, "transports", NULL);
        add_fact(facts, form->rules[i].rule->traits & RULE_OPENS_WALLS, "opens_walls", NULL);
    }
    add_fact(facts, form->oddities & HAS_NO_ROUTE, "no_route", NULL);
    add_fact(facts, form->oddities & HAS_OPEN_EDGE, "open_edge", NULL);
    add_fact(facts, form->oddities & IS_TRIVIAL, "trivial", NULL);
    add_fact(facts, form->oddities & HAS_END_ON_WALL, "end_on_wall", NULL);
    add_fact(facts, form->oddities & REPEATS_PAIR, "repeats", NULL);

    add_fact(facts, form->print.data, "print", NULL);
    add_fact(facts, form->print_else.data, "print_else", NULL);
    for (int field = 0; field < FIELD_COUNT; field++)
        add_fact(facts, sample->fields >> field & 1, "field", field_names[field]);
    add_fact(facts,
             slice_find(form->print, slice_of("{case}")) != NOWHERE ||
                 slice_find(form->print_else, slice_of("{case}")) != NOWHERE,
             "field", "case");
    add_fact(facts, sample->fields & ROUTE_FIELDS, "prefer", preferences[sample->preference.kind]);
    add_fact(facts, form->accepts_any_route, "any_route", NULL);
}

static void write_comma(const struct markup_writer *writer, bool *is_first)
{
    if (!*is_first)
        buffer_add_text(writer->out, writer->edition.language == LANGUAGE_CHINESE ? "、" : ", ");
    *is_first = false;
}

static void write_word(const struct markup_writer *writer, const char *word, bool *is_first)
{
    write_comma(writer, is_first);
    markup_code(writer, slice_of(word));
}

static void write_of_rule(const struct test_form *form, const struct form_rule *rule,
                          struct slice name, const struct markup_writer *writer)
{
    const int kind = !slice_is_nocase(name, rule->rule->option);
    bool is_first = true;
    for (int position = 0; position < FEATURE_CODES; position++)
        for (const struct symbol *symbol = form->symbols;
             symbol < form->symbols + form->symbol_count; symbol++)
            if (symbol->rule == rule->rule && symbol->kind == kind && symbol->position == position)
                write_word(writer, symbol->text, &is_first);
    for (int i = 0; i < rule->pair_count; i++) {
        write_comma(writer, &is_first);
        buffer_format(writer->out, "(%d, %d)", rule->pairs[i].row, rule->pairs[i].col);
    }
    if (rule->named != NUMBER_NONE)
        write_word(writer, number_words[rule->named], &is_first);
    else if (is_first)
        buffer_format(writer->out, "%" PRId64, rule->number);
}

static void write_symbols(const struct test_form *form, struct slice name,
                          const struct markup_writer *writer)
{
    bool is_first = true;
    for (const struct symbol *symbol = form->symbols; symbol < form->symbols + form->symbol_count;
         symbol++) {
        const bool is_cost = slice_is_nocase(name, "costs") && symbol->ticks > 1;
        if (is_cost || slice_is_nocase(name, part_names[symbol->part]))
            write_word(writer, symbol->text, &is_first);
        if (is_cost)
            buffer_format(writer->out, " (%" PRIu32 ")", symbol->ticks);
    }
}

static void write_order(const enum direction *order, const char *const *words,
                        const struct markup_writer *writer)
{
    bool is_first = true;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        write_comma(writer, &is_first);
        buffer_add_text(writer->out, words[order[i]]);
    }
}

void sample_write_blank(const struct sample *sample, const struct form_rule *rule,
                        struct slice name, const struct markup_writer *writer)
{
    static const char *const sides[LANGUAGE_COUNT][DIRECTION_COUNT] = {
        {"top", "bottom", "left", "right"}, {"上", "下", "左", "右"}};
    const struct test_form *form = &sample->form;
    const int base = form->numbers.base;
    struct slice subject = name;
    const struct slice aspect = slice_cut(&subject, ' ');
    if (rule)
        write_of_rule(form, rule, name, writer);
    else
        write_symbols(form, name, writer);

    for (int measure = 0; measure < MEASURE_COUNT; measure++)
        if (slice_is_nocase(subject, measure_names[measure]))
            buffer_format(writer->out, "%" PRId64,
                          slice_is_nocase(aspect, "least") ? form->limits[measure].least
                                                           : form->limits[measure].most);
    const struct cell cell = slice_is_nocase(subject, "start") ? form->start.cell : form->goal.cell;
    if (slice_is_nocase(aspect, "row") || slice_is_nocase(aspect, "column"))
        buffer_format(writer->out, "%d",
                      base + (slice_is_nocase(aspect, "row") ? cell.row : cell.col));
    else if (slice_is_nocase(name, "base"))
        buffer_format(writer->out, "%d", base);
    else if (slice_is_nocase(name, "separator"))
        markup_code(writer, slice_of(form->separator));
    else if (slice_is_nocase(name, "sides"))
        write_order(sample->sides, sides[writer->edition.language], writer);
    else if (slice_is_nocase(name, "order"))
        write_order(sample->preference.order, (const char *const[]){"U", "D", "L", "R"}, writer);
}

/* A frame with the names of its numbers, or a template with its line breaks. */
static bool draft_block(const struct test_form *form, struct slice line, struct buffer *draft)
{
    const char *names[MAX_NAMED_NUMBERS];
    for (int i = 0; i < form->numbers.count; i++)
        names[i] =
            number_varies(form, form->numbers.of[i]) ? number_words[form->numbers.of[i]] : "skip";
    if (slice_is_nocase(line, "{above}"))
        frame_write(form->frames.above, names, "\n", draft);
    else if (slice_is_nocase(line, "{below}"))
        frame_write(form->frames.below, names + form->numbers_above, "\n", draft);
    else if (slice_is_nocase(line, "{ending}"))
        frame_write(form->frames.ending, NULL, "\n", draft);
    else if (!slice_starts(line, "{print"))
        return false;
    struct slice text = slice_is_nocase(line, "{print}") ? form->print : form->print_else;
    for (; slice_starts(line, "{print") && text.size;
         text = slice_skip(text, 1 + slice_starts(text, "\\n")))
        buffer_add_char(draft, (char)(slice_starts(text, "\\n") ? '\n' : text.data[0]));
    return true;
}

bool sample_write_block(const struct package *package, struct slice line,
                        struct markup_writer *writer)
{
    const struct test *shown = &package->tests[package_sample(package)];
    char storage[4 * KIB];
    struct buffer draft = buffer_over(storage, sizeof storage);
    if (slice_starts(line, "{sample"))
        markup_block(writer,
                     slice_is_nocase(line, "{sample input}") ? shown->input : shown->output);
    else if (draft_block(&package->sample->form, line, &draft))
        markup_block(writer, buffer_slice(&draft));
    else
        return false;
    return true;
}
