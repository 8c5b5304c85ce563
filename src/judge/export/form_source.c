#include "judge/export/form_source.h"

#include "base/numeral.h"
#include "judge/from_sample/test_case.h"

/* Users' text stays text: only what cannot end a string or begin a trigraph is written as it is. */
static void write_string(struct slice text, struct buffer *out)
{
    buffer_add_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        const unsigned char byte = (unsigned char)text.data[i];
        buffer_format(out, byte < ' ' || byte > '~' || strchr("\"\\?", byte) ? "\\%03o" : "%c",
                      byte);
    }
    buffer_add_char(out, '"');
}

/* C++ needs the type of an enumeration. All that is not set stays 0. */
static void set_number(const char *member, const char *type, int64_t value, struct buffer *out)
{
    if (value)
        buffer_format(out, "    form->%s = %s%" PRId64 ";\n", member, type, value);
}

static void set_text(const char *member, const char *maker, struct slice text, struct buffer *out)
{
    if (!text.data)
        return;
    buffer_format(out, "    form->%s = %s(", member, maker);
    write_string(text, out);
    buffer_add_text(out, ");\n");
}

#define SET(member) set_number(#member, "", (int64_t)form->member, out)
#define SET_AS(type, member) set_number(#member, "(" #type ")", form->member, out)
#define SET_SLICE(member) set_text(#member, "slice_of", form->member, out)
#define SET_STRING(member) set_text(#member, "", slice_of(form->member), out)

static void write_symbol(const struct symbol *symbol, struct buffer *out)
{
    static const char *const parts[PART_COUNT] = {"WALL", "FLOOR",   "START",
                                                  "GOAL", "PURSUER", "FEATURE"};
    buffer_add_text(out, "    add_symbol(form, ");
    write_string(slice_of(symbol->text), out);
    buffer_format(out, ", PART_%s, %" PRIu32 ", %u);\n", parts[symbol->part], symbol->ticks,
                  symbol->open_sides);
    if (symbol->rule)
        buffer_format(out, "    make_feature(form, &%s_rule, %d, %d);\n", symbol->rule->option,
                      symbol->kind, symbol->position);
}

static void write_layout(const struct test_form *form, struct buffer *out)
{
    SET_AS(enum case_style, case_style);
    for (int i = 0; i < form->numbers.count; i++)
        buffer_format(out, "    add_number(form, (enum number_name)%d); /* %s */\n",
                      form->numbers.of[i], number_words[form->numbers.of[i]]);
    SET(numbers.base);
    SET(numbers_above);
    SET_AS(enum body, body);
    for (int i = 0; i < form->symbol_count; i++)
        write_symbol(&form->symbols[i], out);
    SET_STRING(separator);
    SET_STRING(line_end);
    SET_SLICE(frames.above);
    SET_SLICE(frames.below);
    SET_SLICE(frames.pair);
    SET_SLICE(frames.ending);
    SET(frames.gaps[GAP_AFTER_COUNT]);
    SET(frames.gaps[GAP_OF_CASES]);
    SET(frames.gaps[GAP_OF_LAYERS]);
    SET(frames.gaps[GAP_BEFORE_ENDING]);
    SET(is_loose);
}

static void write_problem(const struct test_form *form, struct buffer *out)
{
    SET(is_ink);
    SET(counts_regions);
    SET_AS(enum end_style, start.style);
    SET(start.cell.row);
    SET(start.cell.col);
    SET_AS(enum end_style, goal.style);
    SET(goal.cell.row);
    SET(goal.cell.col);
    SET(start_is_exit);
    SET_AS(enum diagonal, diagonal);
    for (const struct form_rule *rule = form->rules; rule < form->rules + form->rule_count;
         rule++) {
        buffer_format(out, "    add_rule(form, &%s_rule, %" PRId64 ", (enum number_name)%d);\n",
                      rule->rule->option, rule->number, rule->named);
        for (int i = 0; i < rule->pair_count; i++)
            buffer_format(out, "    add_pair(form, %d, %d);\n", rule->pairs[i].row,
                          rule->pairs[i].col);
    }
    SET_SLICE(print);
    SET_SLICE(print_else);
    SET(wants_fewest_turns);
    SET(accepts_any_route);
}

void form_source_write(const struct test_form *form, struct buffer *out)
{
    write_layout(form, out);
    for (int measure = 0; measure < MEASURE_COUNT; measure++)
        buffer_format(out, "    set_limit(form, %d, %" PRId64 ", %" PRId64 "); /* %s */\n", measure,
                      form->limits[measure].least, form->limits[measure].most,
                      measure_names[measure]);
    SET(oddities);
    write_problem(form, out);
}
