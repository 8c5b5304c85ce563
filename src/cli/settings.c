#include "cli/settings.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/spelling.h"
#include "base/utf8.h"
#include "cli/flags.h"
#include "cli/host.h"

#define AT(member) offsetof(struct settings, member)

enum { MAX_WORKERS = 1024, DAY_MS = 86400000, VARIABLE_SIZE = 32 };

/* clang-format off */
const struct setting setting_table[] = {
    {"host", SETTING_TEXT, AT(config.host), 0, 0, "127.0.0.1", NULL,
     "the address to listen on, IPv4 or IPv6"},
    {"port", SETTING_NUMBER, AT(config.port), 0, 65535, "8080", NULL,
     "the port; 0 picks a free one"},
    {"workers", SETTING_NUMBER, AT(config.workers), 1, MAX_WORKERS, NULL, "CPUS",
     "jobs that run at once; by default the usable CPUs"},
    {"queue", SETTING_NUMBER, AT(config.queue), 0, 1000000, "1024", NULL,
     "jobs that may wait; more get 503"},
    {"max-body", SETTING_SIZE, AT(config.max_body), 1, 4 * GIB, "128M", NULL,
     "the largest request body"},
    {"max-memory", SETTING_SIZE, AT(config.max_memory), MIB, 4096 * GIB, NULL, "SIZE",
     "for all requests; 1G, or half the cgroup's if less"},
    {"deadline-ms", SETTING_NUMBER, AT(config.deadline_ms), 1, DAY_MS, "10000", NULL,
     "for a request, from its last byte; then 504"},
    {"client-timeout-ms", SETTING_NUMBER, AT(config.client_timeout_ms), 1, DAY_MS, "30000", NULL,
     "for an idle client, its headers, or each KiB"},
    {"drain-ms", SETTING_NUMBER, AT(config.drain_ms), 0, DAY_MS, "0", NULL,
     "after SIGTERM, how long work is still taken"},
    {"token-file", SETTING_TEXT, AT(token_file), 0, 0, NULL, "FILE",
     "holds a bearer token to require; or set MAZED_TOKEN"},
    {"cors-origin", SETTING_ORIGIN, AT(config.cors_origin), 0, 0, NULL, "ORIGIN",
     "lets that origin's pages call the service; or *"},
    {"log", SETTING_LOG, AT(config.logs), 0, 0, "json", NULL,
     "one line a request on standard output; or off"},
    {0},
};
/* clang-format on */

/* "1G", "1Gi", "1GiB" and "1gb" are all 2^30. */
static bool parse_size(struct slice text, int64_t *size)
{
    static const char units[] = "kmg";
    if (!slice_take_digits(&text, size))
        return false;
    if (!text.size)
        return true;
    const char *const unit = strchr(units, to_lower(text.data[0]));
    text = slice_skip(text, 1);
    text = slice_skip(text, slice_starts_nocase(text, "i"));
    return unit && (!text.size || slice_is_nocase(text, "b")) &&
           !__builtin_mul_overflow(*size, INT64_C(1) << 10 * (unit - units + 1), size);
}

static bool is_visible_ascii(struct slice text)
{
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] <= ' ' || text.data[i] > '~')
            return false;
    return text.size > 0;
}

/* Browsers compare it as text, so one with a path or a final slash would never match. */
static bool is_origin(struct slice text)
{
    const size_t scheme = slice_find(text, slice_of("://"));
    return slice_is_nocase(text, "*") || (is_visible_ascii(text) && scheme != NOWHERE &&
                                          !slice_has(slice_skip(text, scheme + 3), '/'));
}

static bool parse(const struct setting *setting, const char *text, struct settings *settings)
{
    void *const slot = (char *)settings + setting->offset;
    const struct slice value = slice_of(text);
    int64_t number = 0;
    switch (setting->type) {
    case SETTING_TEXT:
    case SETTING_ORIGIN:
        *(const char **)slot = text;
        return setting->type == SETTING_TEXT ? value.size > 0 : is_origin(value);
    case SETTING_LOG:
        *(int64_t *)slot = slice_is_nocase(value, "json");
        return slice_is_nocase(value, "json") || slice_is_nocase(value, "off");
    case SETTING_NUMBER:
    case SETTING_SIZE:
        break;
    }
    if (setting->type == SETTING_SIZE ? !parse_size(value, &number)
                                      : !slice_to_integer(value, &number))
        return false;
    *(int64_t *)slot = number;
    return number >= setting->min && number <= setting->max;
}

/* `source` is the flag or variable that the text came from. */
static bool apply(const struct setting *setting, const char *source, const char *text,
                  struct settings *settings)
{
    static const char *const wanted[] = {
        [SETTING_TEXT] = "more than nothing",
        [SETTING_ORIGIN] = "* or an origin without a path, such as https://judge.example",
        [SETTING_NUMBER] = "a whole number",
        [SETTING_SIZE] = "a number of bytes, which may end in K, M or G,",
        [SETTING_LOG] = "json or off",
    };
    if (text && parse(setting, text, settings))
        return true;
    fprintf(stderr, "mazed: %s%s is \"%s\", but must be %s", source == setting->name ? "--" : "",
            source, excerpt(slice_of(text)).text, wanted[setting->type]);
    if (setting->max)
        fprintf(stderr, " from %lld to %lld", (long long)setting->min, (long long)setting->max);
    fputc('\n', stderr);
    return false;
}

static bool apply_flag(struct argument flag, struct settings *settings, bool *flagged)
{
    struct nearest_name nearest = {.typed = flag.name.data ? flag.name : slice_of(flag.value)};
    for (const struct setting *setting = setting_table; setting->name; setting++) {
        if (flag.name.data && slice_is_nocase(flag.name, setting->name)) {
            flagged[setting - setting_table] = true;
            return apply(setting, setting->name, flag.value, settings);
        }
        nearest_name_offer(&nearest, setting->name);
    }
    fprintf(stderr, "mazed: there is no setting \"%s\"; the nearest is --%s; see mazed --help\n",
            excerpt(nearest.typed).text, nearest.name);
    return false;
}

static bool apply_variable(const struct setting *setting, struct settings *settings)
{
    char name[VARIABLE_SIZE];
    snprintf(name, sizeof name, "MAZED_%s", setting->name);
    for (char *c = name; *c; c++)
        *c = (char)(*c == '-' ? '_' : toupper(*c));

    /* Kubernetes sets MAZED_PORT=tcp://... in every pod beside a Service named mazed. */
    const char *const text = getenv(name);
    if (text && *text && !slice_starts_nocase(slice_of(text), "tcp://"))
        return apply(setting, name, text, settings);
    return !setting->initial || parse(setting, setting->initial, settings);
}

bool settings_read(char **arguments, struct settings *settings)
{
    const struct host_limits host = host_limits("");
    *settings = (struct settings){
        .config = {.workers = MIN(host.cpus, MAX_WORKERS),
                   .max_memory = MIN(host.memory / 2, (int64_t)DEFAULT_MAX_MEMORY)}};
    bool flagged[COUNT_OF(setting_table)] = {0};
    struct flags flags = {0};
    for (const struct setting *setting = setting_table; setting->name; setting++)
        flags_add(&flags, setting->name, true);
    flags_begin(&flags, arguments);
    for (struct argument flag; flags_take(&flags, &flag);)
        if (!apply_flag(flag, settings, flagged))
            return false;
    for (const struct setting *setting = setting_table; setting->name; setting++)
        if (!flagged[setting - setting_table] && !apply_variable(setting, settings))
            return false;
    return true;
}

bool settings_load_token(struct settings *settings)
{
    char storage[2 * MAX_TOKEN_LENGTH];
    struct slice token = slice_of(getenv("MAZED_TOKEN"));
    if (settings->token_file) {
        FILE *file = fopen(settings->token_file, "re");
        if (!file) {
            fprintf(stderr, "mazed: cannot read the token file %s: %s\n", settings->token_file,
                    strerror(errno));
            return false;
        }
        token = utf8_skip_bom((struct slice){storage, fread(storage, 1, sizeof storage, file)});
        fclose(file);
    }
    if (!token.data)
        return true;

    /* An empty one is more likely a secret that failed to load than a wish to be open to all. */
    token = slice_trim(token);
    if (!is_visible_ascii(token) || token.size > MAX_TOKEN_LENGTH) {
        fprintf(stderr, "mazed: the token in %s must be 1 to %d ASCII characters without spaces\n",
                settings->token_file ? settings->token_file : "MAZED_TOKEN", MAX_TOKEN_LENGTH);
        return false;
    }
    settings->config.token = memcpy(settings->token, token.data, token.size);
    return true;
}
