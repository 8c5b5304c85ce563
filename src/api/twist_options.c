#include "api/twist_options.h"

static bool decode_preference(struct context *context, struct slice word, struct twist *twist)
{
    static const char letters[DIRECTION_COUNT] = {'u', 'd', 'l', 'r'};
    twist->kind = slice_is_nocase(word, "straight") ? TWIST_STRAIGHT : TWIST_ORDER;
    unsigned named = 0;
    for (size_t i = 0; word.size == DIRECTION_COUNT && i < DIRECTION_COUNT; i++) {
        const char *const letter = memchr(letters, to_lower(word.data[i]), sizeof letters);
        twist->order[i] = letter ? (enum direction)(letter - letters) : UP;
        named |= letter ? 1U << twist->order[i] : 0;
    }
    return twist->kind == TWIST_STRAIGHT || named == ALL_DIRECTIONS ||
           FAIL(&context->report, CAUSE(BAD_OPTION, .option = "prefer"),
                "prefer is an order of the letters U, D, L and R, as in `prefer=DLRU`, or else "
                "`prefer=straight`.");
}

/* What the walk has that its twist does not go with, or NULL. */
static const char *find_clash(const struct options *options, const struct walk_query *walk)
{
    if (walk->movement.diagonal)
        return "diagonal steps";
    if (walk->walker.count > 1)
        return "a body that shrinks";
    if (twist_is_preference(&walk->twist))
        return NULL;
    if (walk->walker.sizes[0] > 1)
        return "a body that is larger than one cell";
    if (options->of[OPTION_WEIGHTED].integer || options->of[OPTION_COSTS].costs.count)
        return "costs";
    return walk->twist.kind == TWIST_BREAKS && options->of[OPTION_CLOSEST].integer ? "closest"
                                                                                   : NULL;
}

bool twist_options_decode(struct context *context, const struct options *options,
                          struct cells fires, uint32_t breaks, struct walk_query *walk)
{
    const struct value *of = options->of;
    const bool has_breaks = breaks > 0;
    const int count = of[OPTION_PREFER].given + of[OPTION_FIRE].given + has_breaks;
    const char *const name = has_breaks ? "breaks" : of[OPTION_FIRE].given ? "fire" : "prefer";
    if (!count)
        return true;
    if (count > 1)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = name),
                    "prefer, fire and breaks exclude each other. Give one of them.");

    walk->twist = (struct twist){
        .kind = has_breaks ? TWIST_BREAKS : TWIST_FIRE, .fires = fires, .breaks = breaks};
    if (of[OPTION_PREFER].given &&
        !decode_preference(context, slice_trim(of[OPTION_PREFER].text), &walk->twist))
        return false;
    const char *const clash = find_clash(options, walk);
    return !clash || FAIL(&context->report, CAUSE(BAD_OPTION, .option = name),
                          "%s does not go with %s. Leave one of them out.", name, clash);
}
