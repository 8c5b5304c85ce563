/* The server's settings, in one table. Each is a flag and a variable, and the flag wins. */
#ifndef MAZED_CLI_SETTINGS_H
#define MAZED_CLI_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/number.h"
#include "http/config.h"

#define DEFAULT_MAX_MEMORY GIB

enum { MAX_TOKEN_LENGTH = 1024 };

struct settings {
    struct config config; /* points into this struct, so it must not move */
    const char *token_file;
    char token[MAX_TOKEN_LENGTH + 1];
};

enum setting_type { SETTING_TEXT, SETTING_ORIGIN, SETTING_NUMBER, SETTING_SIZE, SETTING_LOG };

struct setting {
    const char *name;
    enum setting_type type;
    size_t offset; /* of a string or an int64_t in struct settings */
    int64_t min;
    int64_t max;
    const char *initial;     /* NULL if there is no default, or it depends on the machine */
    const char *placeholder; /* for --help, in that case */
    const char *help;
};

/* Ends with an entry whose name is NULL. */
extern const struct setting setting_table[];

/* Both print one line and return false if something is wrong. */
bool settings_read(char **arguments, struct settings *settings);
bool settings_load_token(struct settings *settings);

#endif
