#include "rules/table.h"

#define AS_ROW(name) &name##_rule,
const struct rule *const rule_table[] = {RULE_TABLE(AS_ROW) NULL};
