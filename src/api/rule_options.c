#include "api/rule_options.h"

#include "api/problem_input.h"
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

void rule_options_list_features(const struct options *options, struct read_options *reading)
{
    if (!has_rule_option(options))
        return;
    int count = 0;
    for (const struct rule *const *rule = rule_table; *rule; rule++) {
        for (int kind = 0; kind < MAX_FEATURE_KINDS && (*rule)->features[kind].option; kind++) {
            const struct value *value = &options->of[id_of((*rule)->features[kind].option)];
            reading->lists[LIST_FEATURES + count] = value->text;
            reading->features[count] = (struct feature){*rule, kind};
            count += value->given;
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

static bool add_rule(struct context *context, const struct input *input,
                     const struct parsed_input *parsed, const struct rule *rule,
                     struct rule_set *rules)
{
    const enum option_id id = id_of(rule->option);
    const bool is_number = option_table[id].type == TYPE_INTEGER;
    struct optional_int number = {0};
    if (is_number && !input_ticks(context, input, id, stated_number(parsed, rule), &number))
        return false;
    if (is_number ? number.value > option_table[id].min : input->options.of[id].given)
        rules->of[rules->count++] = (struct rule_setting){.rule = rule, .number = number.value};
    return true;
}

/* *rules stays NULL if none is in force. */
static bool decode_rules(struct context *context, const struct input *input,
                         const struct parsed_input *parsed, const struct rule_set **rules)
{
    if (!has_rule_option(&input->options) && !input->options.of[OPTION_NUMBERS].given)
        return true;
    struct rule_set *set = arena_take_zeroed(&context->arena, 1, sizeof *set);
    for (const struct rule *const *rule = rule_table; *rule; rule++)
        if (!set || !add_rule(context, input, parsed, *rule, set))
            return false;
    if (set && set->count) {
        set->features = parsed->features;
        *rules = set;
    }
    return true;
}

static bool decode_preference(struct context *context, struct slice word,
                              struct preference *preference)
{
    static const char letters[DIRECTION_COUNT] = {'u', 'd', 'l', 'r'};
    preference->kind = slice_is_nocase(word, "straight") ? PREFER_STRAIGHT : PREFER_ORDER;
    unsigned named = 0;
    for (size_t i = 0; word.size == DIRECTION_COUNT && i < DIRECTION_COUNT; i++) {
        const char *const letter = memchr(letters, to_lower(word.data[i]), sizeof letters);
        preference->order[i] = letter ? (enum direction)(letter - letters) : UP;
        named |= letter ? 1U << preference->order[i] : 0;
    }
    return preference->kind == PREFER_STRAIGHT || named == ALL_DIRECTIONS ||
           FAIL(&context->report, CAUSE(BAD_OPTION, .option = "prefer"),
                "prefer is an order of the letters U, D, L and R, as in `prefer=DLRU`, or else "
                "`prefer=straight`.");
}

/* What the walk has that its rules or its preference do not go with, or NULL. */
static const char *find_clash(const struct options *options, const struct walk_query *walk)
{
    if (walk->movement.diagonal)
        return "diagonal steps";
    if (walk->walker.count > 1)
        return "a body that shrinks";
    if (!walk->rules)
        return NULL;
    if (walk->preference.kind)
        return "prefer";
    if (walk->rules->count > 1)
        return walk->rules->of[1].rule->option;
    if (walk->walker.sizes[0] > 1)
        return "a body that is larger than one cell";
    if (options->of[OPTION_WEIGHTED].integer || options->of[OPTION_COSTS].costs.count)
        return "costs";
    return rule_set_wall_allowance(walk->rules) && options->of[OPTION_CLOSEST].integer ? "closest"
                                                                                       : NULL;
}

bool rule_options_decode(struct context *context, const struct input *input,
                         const struct parsed_input *parsed, struct walk_query *walk)
{
    const struct value *prefer = &input->options.of[OPTION_PREFER];
    if (!decode_rules(context, input, parsed, &walk->rules) ||
        (prefer->given && !decode_preference(context, slice_trim(prefer->text), &walk->preference)))
        return false;
    if (!walk->rules && !prefer->given)
        return true;
    const char *const name = walk->rules ? walk->rules->of[0].rule->option : "prefer";
    const char *const clash = find_clash(&input->options, walk);
    return !clash || FAIL(&context->report, CAUSE(BAD_OPTION, .option = name),
                          "%s does not go with %s. Leave one of them out.", name, clash);
}
