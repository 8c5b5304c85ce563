#include "cli/flags.h"

#include <assert.h>

/* What getopt returns for an operand, since its option string begins with "-". */
enum { OPERAND = 1 };

void flags_add(struct flags *flags, const char *name, bool needs_value)
{
    assert(flags->known_count < MAX_FLAGS);
    flags->known[flags->known_count++] =
        (struct option){name, needs_value ? required_argument : optional_argument, NULL, 0};
}

void flags_begin(struct flags *flags, char **arguments)
{
    flags->arguments = arguments - 1;
    for (flags->count = 1; flags->arguments[flags->count];)
        flags->count++;
    optind = 1;
    opterr = 0;
}

/* Puts the name in `word` into lower case, and returns it. */
static struct slice fold_name(char *word)
{
    char *const name = word + (word[1] == '-' ? 2 : 1);
    const size_t length = strcspn(name, "=");
    for (size_t i = 0; i < length; i++)
        name[i] = to_lower(name[i]);
    return (struct slice){name, length};
}

bool flags_take(struct flags *flags, struct argument *argument)
{
    if (!flags->only_operands && optind < flags->count) {
        /* The name is passed on as it was typed. getopt would take an abbreviation too, but then a
         * new option could break a script that works today. */
        char *const word = flags->arguments[optind];
        const struct slice name = word[0] == '-' ? fold_name(word) : (struct slice){0};
        const int found = getopt_long_only(flags->count, flags->arguments, "-", flags->known, NULL);
        *argument = (struct argument){found == OPERAND ? (struct slice){0} : name, optarg};
        flags->only_operands = found == -1;
        if (!flags->only_operands)
            return true;
    }
    if (optind >= flags->count)
        return false;
    *argument = (struct argument){.value = flags->arguments[optind++]};
    return true;
}
