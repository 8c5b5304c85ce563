#include "api/rule_options.h"

#include "api/problem_input.h"
#include "api/values.h"
#include "rules/table.h"

static enum option_id id_of(const char *name)
{
    return (enum option_id)(option_named(slice_of(name)) - option_table);
}

/* It spares most requests the search for each rule's options. */
static bool has_rule_option(const struct options *options)
{
    for (size_t id = 0; id < OPTION_ID_COUNT; id++)
        if (options->of[id].given && option_table[id].traits & OF_RULE)
            return true;
    return false;
}

static const struct value *value_of(const struct options *options, const struct rule *rule,
                                    int kind)
{
    return &options->of[id_of(rule_option(rule, kind))];
}

static bool is_given(const struct options *options, const struct rule *rule)
{
    for (int kind = 0; rule_option(rule, kind); kind++)
        if (value_of(options, rule, kind)->given)
            return true;
    return false;
}

void rule_options_list_features(const struct options *options, struct read_options *reading)
{
    if (!has_rule_option(options))
        return;
    for (const struct rule *const *rule = rule_table; *rule; rule++) {
        for (int kind = 0;
             kind < MAX_FEATURE_KINDS && (*rule)->features[kind].option && is_given(options, *rule);
             kind++) {
            const int index = reading->feature_list_count++;
            reading->lists[LIST_FEATURES + index] = value_of(options, *rule, kind)->text;
            reading->features[index] = (struct feature){.rule = *rule, .kind = kind};
        }
    }
}

/* The number of the file that has the rule's name. */
static struct optional_int stated_number(const struct parsed_input *parsed, const struct rule *rule)
{
    for (int name = 0; name < NUMBER_NAME_COUNT; name++)
        if (parsed->stated.named[name].is_set && strcmp(number_words[name], rule->option) == 0)
            return parsed->stated.named[name];
    return (struct optional_int){0};
}

static bool take_pairs(struct context *context, const struct value *value,
                       struct rule_setting *setting)
{
    const struct points *pairs = &value->pairs;
    bool is_sound = value->text.data || (pairs->count && pairs->count <= MAX_RULE_PAIRS);
    for (size_t i = 0; is_sound && i < pairs->count; i++) {
        is_sound = pairs->items[i].x || pairs->items[i].y;
        if (!VEC_PUSH(&context->arena, &setting->pairs,
                      make_cell(pairs->items[i].x, pairs->items[i].y)))
            return false;
    }
    const struct option_spec *option = &option_table[id_of(setting->rule->option)];
    return is_sound || FAIL(&context->report, CAUSE(BAD_OPTION, .option = option->name),
                            "%s takes 1 to %d pairs other than 0,0, as in `%s=%s`.", option->name,
                            MAX_RULE_PAIRS, option->name, option->example);
}

static bool add_rule(struct context *context, const struct input *input,
                     const struct parsed_input *parsed, const struct rule *rule,
                     struct rule_set *rules)
{
    const struct options *options = &input->options;
    const enum option_id id = id_of(rule->option);
    const bool is_number = option_table[id].type == TYPE_INTEGER;
    struct optional_int number = {0};
    if (is_number && !input_ticks(context, input, id, stated_number(parsed, rule), &number))
        return false;
    if (is_number ? number.value <= option_table[id].min : !is_given(options, rule))
        return true;

    struct rule_setting *setting = &rules->of[rules->count++];
    *setting = (struct rule_setting){.rule = rule, .number = number.value};
    for (int kind = 0; rule_option(rule, kind); kind++) {
        const struct slice text = value_of(options, rule, kind)->text;
        if (text.data && !context_keep(context, text, &setting->texts[kind]))
            return false;
    }
    return option_table[id].type != TYPE_PAIRS || take_pairs(context, &options->of[id], setting);
}

static bool refuse_mix(struct context *context, const char *option, const char *other)
{
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option),
                "%s does not go with %s. Leave one of them out.", option, other);
}

bool rule_options_decode(struct context *context, const struct input *input,
                         const struct parsed_input *parsed, enum scope scope,
                         const struct rule_set **rules)
{
    if (!has_rule_option(&input->options) && !input->options.of[OPTION_NUMBERS].given)
        return true;
    struct rule_set *set = arena_take_zeroed(&context->arena, 1, sizeof *set);
    if (!set)
        return false;
    for (const struct rule *const *rule = rule_table; *rule; rule++)
        if (option_table[id_of((*rule)->option)].scope & scope &&
            !add_rule(context, input, parsed, *rule, set))
            return false;
    set->features = parsed->features;
    *rules = set->count ? set : NULL;
    const struct rule_setting *mover = rule_set_find(set, RULE_SETS_MOVES);
    return !mover || !input->options.of[OPTION_DIAGONAL].integer ||
           refuse_mix(context, mover->rule->option, "diagonal");
}

static bool decode_preference(struct context *context, struct slice word,
                              struct preference *preference)
{
    preference->kind = slice_is_nocase(word, "straight") ? PREFER_STRAIGHT : PREFER_ORDER;
    return preference->kind == PREFER_STRAIGHT ||
           directions_from_text(word, "udlr", preference->order) ||
           FAIL(&context->report, CAUSE(BAD_OPTION, .option = "prefer"),
                "prefer is an order of the letters U, D, L and R, as in `prefer=DLRU`, or else "
                "`prefer=straight`.");
}

/* What the walk has that no rule and no preference goes with, or NULL. */
static const char *find_clash(const struct walk_query *walk)
{
    if (walk->preference.kind && walk->movement.diagonal)
        return "diagonal steps";
    if (walk->walker.count > 1)
        return "a body that shrinks";
    if (!walk->rules)
        return NULL;
    if (walk->preference.kind)
        return "prefer";
    if (walk->walker.sizes[0] > 1)
        return "a body that is larger than one cell";
    return walk->movement.surcharge > 0 ? "diagonal_cost" : NULL;
}

bool rule_options_decode_walk(struct context *context, const struct input *input,
                              const struct parsed_input *parsed, struct walk_query *walk)
{
    const struct value *prefer = &input->options.of[OPTION_PREFER];
    if (!rule_options_decode(context, input, parsed, FOR_SOLVE, &walk->rules) ||
        (prefer->given && !decode_preference(context, slice_trim(prefer->text), &walk->preference)))
        return false;
    const char *const clash = walk->rules || prefer->given ? find_clash(walk) : NULL;
    if (clash)
        return refuse_mix(context, walk->rules ? walk->rules->of[0].rule->option : "prefer", clash);

    /* Under these, the nearest cell on the page says little. */
    const struct rule_setting *blurs =
        rule_set_find(walk->rules, RULE_OPENS_WALLS | RULE_STACKS_ROWS);
    return !blurs || !input->options.of[OPTION_CLOSEST].integer ||
           refuse_mix(context, blurs->rule->option, "closest");
}
