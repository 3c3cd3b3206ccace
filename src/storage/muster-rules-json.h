#pragma once

#include "core/muster-rules.h"
#include "storage/muster-json-reader.h"

/* Returns a game's new rule book, which borrows its strings from @node and is never freed. */
MusterRuleBook *muster_rule_book_read (JsonNode *node, const MusterTerm *editions, GError **error);

/* Reads the members “rules” and “confirmed” of @object into @values. */
void muster_rule_values_read (MusterRuleValues *values, const MusterJson *object);

/* Adds those two members to @object. */
void muster_rule_values_write (const MusterRuleValues *values, JsonObject *object);
