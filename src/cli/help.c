#include "cli/help.h"

#include <stdio.h>

#include "api/sample_input.h"
#include "cli/settings.h"

static void print_flag(const char *name, const char *value, const char *help)
{
    enum { HELP_COLUMN = 28 };
    const int width = printf("  --%s=%s", name, value);
    printf("%*s%s\n", MAX(HELP_COLUMN - width, 1), "", help);
}

void help_with_program(const struct operation *const *operations)
{
    puts("Usage: mazed [COMMAND] [FLAG...]\n\nCommands:\n"
         "  serve     answer HTTP requests; the default\n"
         "  health    exit with 0 if the server at --host and --port answers");
    for (; *operations; operations++)
        printf("  %-9s %s\n", (*operations)->name, (*operations)->summary);
    puts("\nmazed COMMAND --help lists a command's options; mazed --version prints the release.\n\n"
         "Settings of serve, with their defaults. Each is also a variable, as --max-body is\n"
         "MAZED_MAX_BODY, and the flag wins. Sizes take K, M and G.");
    for (const struct setting *setting = setting_table; setting->name; setting++)
        print_flag(setting->name, setting->initial ? setting->initial : setting->placeholder,
                   setting->help);
}

static bool is_flag_of(const struct operation *operation, enum option_id id)
{
    const struct option_spec *option = &option_table[id];
    if (id == OPTION_FORMAT)
        return operation != &check_operation && operation->formats != 1U << FORMAT_TEXT;
    if (operation == &pack_operation && !(option->scope & FOR_PACK) && !sample_input_takes(id))
        return false;
    return option->scope & operation->scope && option->type != TYPE_DOCUMENT &&
           id != OPTION_OUTPUT && id != OPTION_ANSWER;
}

void help_with_operation(const struct operation *operation)
{
    const bool is_checker = operation == &check_operation;
    printf("Usage: mazed %s%s [OPTION...]\n  %s\n\n", operation->name,
           is_checker                    ? " INPUT OUTPUT [ANSWER [REPORT [-appes]]]"
           : operation->body_is_optional ? " [SAMPLE]"
           : operation->takes_body       ? " [FILE]"
                                         : "",
           operation->summary);
    puts(is_checker ? "Exit status: 0 accepted, 1 wrong answer, 2 wrong format, 3 not the "
                      "contestant's fault."
                    : "Exit status: 0 done, 1 bad input, 2 bad usage.");
    puts("\nOptions, with examples:");
    for (enum option_id id = 0; id < OPTION_ID_COUNT; id++)
        if (is_flag_of(operation, id))
            print_flag(option_table[id].name, option_table[id].example, option_table[id].help);
}
