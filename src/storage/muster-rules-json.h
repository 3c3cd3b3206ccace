#pragma once

#include "core/muster-rules.h"
#include "storage/muster-json-reader.h"

/* Returns a game's new rule book, which borrows its strings from @node and is never freed. */
MusterRuleBook *muster_rule_book_read (JsonNode *node, const MusterTerm *editions, GError **error);

/* Returns the rule called @id, or else fails at @place. */
const MusterRule *
muster_rule_book_find (const MusterRuleBook *book, const MusterJson *place, const char *id);

int muster_rule_read_value (const MusterRule *rule, const MusterJson *place);

/* Reads the members “rules” and “confirmed” of @object into @values. */
void muster_rule_values_read (MusterRuleValues *values, const MusterJson *object);

/* Adds those two members to @object. */
void muster_rule_values_write (const MusterRuleValues *values, JsonObject *object);
