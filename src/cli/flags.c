#include "cli/flags.h"

bool arguments_take(struct arguments *arguments, struct argument *argument)
{
    if (*arguments->next && !arguments->only_operands && strcmp(*arguments->next, "--") == 0) {
        arguments->only_operands = true;
        arguments->next++;
    }
    const char *const word = *arguments->next;
    if (!word)
        return false;
    arguments->next++;
    if (arguments->only_operands || word[0] != '-' || !word[1]) {
        *argument = (struct argument){.value = word};
        return true;
    }
    struct slice rest = slice_of(word + (word[1] == '-' ? 2 : 1));
    const char *const equals = strchr(word, '=');
    *argument = (struct argument){slice_cut(&rest, '='), equals ? equals + 1 : NULL};
    return true;
}

bool arguments_take_value(struct arguments *arguments, struct argument *flag)
{
    if (!flag->value && *arguments->next)
        flag->value = *arguments->next++;
    return flag->value;
}
