/* The rules, in the order in which they are prepared and asked. NAME_rule is in NAME.c. */
#ifndef MAZED_RULES_TABLE_H
#define MAZED_RULES_TABLE_H

#include "rules/rule.h"

#define RULE_TABLE(X) X(steps) X(layers) X(arrows) X(breaks) X(keys) X(portals) X(fire)

#define AS_DECLARATION(name) extern const struct rule name##_rule;
RULE_TABLE(AS_DECLARATION)
#undef AS_DECLARATION

/* Ends in NULL. */
extern const struct rule *const rule_table[];

#endif
