#include "core/muster-text.h"
#include "storage/muster-list-surgery.h"
#include "storage/upgrade/muster-list-merge.h"
#include "storage/upgrade/muster-merge-private.h"

static const char *const rule_keys[] = { "restrictions", "effects", "divisions" };

/* Returns a sentence's words, numbers and signs, new, without case or punctuation. */
static char *
dup_words (const char *text)
{
  g_autofree char *folded = muster_text_fold (text);
  GString *words = g_string_new (NULL);

  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalnum (g_utf8_get_char (p)) ||
        g_unichar_type (g_utf8_get_char (p)) == G_UNICODE_MATH_SYMBOL)
      g_string_append_unichar (words, g_utf8_get_char (p));
    else if (words->len > 0 && words->str[words->len - 1] != ' ')
      g_string_append_c (words, ' ');

  return g_strchomp (g_string_free (words, FALSE));
}

static gboolean
was_said (const Merge *self, const char *text)
{
  g_autofree char *words = dup_words (text);

  return g_hash_table_contains (self->said, words);
}

static void
collect_sentences (Merge *self)
{
  static const char *const line_keys[] = { "notes", "gaps" };

  for (guint k = 0; k < G_N_ELEMENTS (rule_keys); k++)
    for (guint i = 0; i < muster_json_count_items (self->json, rule_keys[k]); i++)
      g_hash_table_add (self->said,
                        dup_words (json_object_get_string_member (
                            muster_json_get_item (self->json, rule_keys[k], i), "text")));

  for (guint k = 0; k < G_N_ELEMENTS (line_keys); k++)
    for (guint i = 0; i < muster_json_count_items (self->json, line_keys[k]); i++)
      g_hash_table_add (self->said,
                        dup_words (json_node_get_string (get_node (self->json, line_keys[k], i))));
}

static void
rename_member (const Merge *self, JsonNode *member)
{
  g_auto (GStrv) parts = g_strsplit (json_node_get_string (member), "/", 2);
  const char *row = g_hash_table_lookup (self->rows, parts[0]);
  g_autofree char *id = g_strjoin ("/", row != NULL ? row : parts[0], parts[1], NULL);
  const char *variant = g_hash_table_lookup (self->rows, json_node_get_string (member));

  json_node_set_string (member, variant != NULL ? variant : id);
  if (row == NULL)
    muster_merge_rename_option (self, member);
}

/* Returns the id that a group of the fresh list has in the merged one, or NULL if there is none. */
static const char *
adopt_group (Merge *self, const char *id)
{
  guint index;
  char *new_id = g_hash_table_lookup (self->groups, id);
  JsonObject *group;

  if (new_id != NULL || muster_json_find_item (self->fresh, "groups", id, &index) == NULL)
    return new_id;

  new_id = muster_list_json_make_id ("g");
  g_hash_table_insert (self->groups, g_strdup (id), new_id);

  group = muster_json_get_item (self->fresh, "groups", index);
  for (guint i = 0; i < muster_json_count_items (group, "members"); i++)
    rename_member (self, get_node (group, "members", i));
  json_object_set_string_member (group, "id", new_id);
  append_item (self->json, "groups", group);

  return new_id;
}

static void
adopt_named_group (Merge *self, JsonNode *name)
{
  if (name != NULL)
    json_node_set_string (name, adopt_group (self, json_node_get_string (name)));
}

static void
adopt_rule (Merge *self, const char *key, JsonObject *rule)
{
  static const char *const group_keys[] = { "group", "of", "needs" };

  /* A note shares its id with the group of the rows that bore its mark. */
  const char *marked = adopt_group (self, get_id (rule));
  g_autofree char *id =
      marked != NULL && muster_json_find_item (self->json, key, marked, NULL) == NULL
          ? g_strdup (marked)
          : muster_list_json_make_id ("r");

  json_object_set_string_member (rule, "id", id);
  for (guint i = 0; i < G_N_ELEMENTS (group_keys); i++)
    adopt_named_group (self, json_object_get_member (rule, group_keys[i]));
  for (guint i = 0; i < muster_json_count_items (rule, "groups"); i++)
    adopt_named_group (self, get_node (rule, "groups", i));
  for (guint i = 0; i < muster_json_count_items (rule, "when"); i++)
    {
      JsonObject *clause = muster_json_get_item (rule, "when", i);

      adopt_named_group (self, json_object_get_member (clause, "group"));
      muster_merge_rename_option (self, json_object_get_member (clause, "option"));
      muster_merge_rename_option (self, json_object_get_member (clause, "not"));
    }
  append_item (self->json, key, rule);
}

static gboolean
marks_new_row (const MusterMatch *match, const char *note_id)
{
  const MusterGroup *group = find_group (match->after, note_id);

  for (guint i = 0; group != NULL && i < group->slots->len; i++)
    if (muster_match_find_source (
            match, muster_list_get_slot (match->after, g_array_index (group->slots, guint, i))) ==
        NULL)
      return TRUE;

  return FALSE;
}

static gboolean
marks_same_rows (const MusterMatch *match, const MusterGroup *before, const MusterGroup *after)
{
  for (guint i = 0; i < match->before->slots->len; i++)
    if (match->targets[i] != NULL &&
        !muster_slot_is_variant (muster_list_get_slot (match->before, i)) &&
        muster_group_has (before, i) != muster_group_has (after, match->targets[i]->index))
      return FALSE;

  return TRUE;
}

/* The text of the note, settled or not, whose mark the rows of @group bore; or "". */
static const char *
get_marked_text (const MusterList *list, const MusterGroup *group)
{
  if (g_str_has_prefix (group->id, MUSTER_SETTLED_MARKS))
    return group->name;

  for (guint i = 0; i < list->restrictions->len; i++)
    {
      const MusterRestriction *note = list->restrictions->pdata[i];

      if (note->kind == MUSTER_RESTRICTION_BY_HAND && g_str_equal (note->id, group->id))
        return note->text;
    }

  return "";
}

/* A note's words name only its first few rows, and two rows may have one name. */
static gboolean
has_mark_moved (const MusterMatch *match, JsonObject *rule)
{
  const MusterGroup *marked = find_group (match->after, get_id (rule));
  g_autofree char *words = dup_words (json_object_get_string_member (rule, "text"));
  gboolean was_marked = FALSE;

  for (guint i = 0; marked != NULL && *words != '\0' && i < match->before->groups->len; i++)
    {
      const MusterGroup *group = match->before->groups->pdata[i];
      g_autofree char *old_words = dup_words (get_marked_text (match->before, group));

      if (!g_str_equal (old_words, words))
        continue;
      if (marks_same_rows (match, group, marked))
        return FALSE;
      was_marked = TRUE;
    }

  return was_marked;
}

/* The note of that text that still binds every army, or NULL. */
static const MusterRestriction *
find_unsettled (const MusterList *list, const char *text)
{
  for (guint i = 0; i < list->restrictions->len; i++)
    {
      const MusterRestriction *note = list->restrictions->pdata[i];

      if (note->kind == MUSTER_RESTRICTION_BY_HAND && note->group == NULL &&
          g_str_equal (note->text, text))
        return note;
    }

  return NULL;
}

/* The option or choice that a rule depends on, or "". */
static const char *
get_condition (JsonObject *rule)
{
  JsonObject *clause =
      muster_json_count_items (rule, "when") == 1 ? muster_json_get_item (rule, "when", 0) : NULL;

  return clause == NULL
             ? ""
             : json_object_get_string_member_with_default (
                   clause, json_object_has_member (clause, "not") ? "not" : "option", "");
}

static gboolean
is_noted_already (const Merge *self, JsonObject *rule)
{
  const char *option = g_hash_table_lookup (self->options, get_condition (rule));

  if (option == NULL || !g_str_has_prefix (get_id (rule), MUSTER_READERS_NOTE))
    return FALSE;

  for (guint i = 0; i < muster_json_count_items (self->json, "restrictions"); i++)
    {
      JsonObject *own = muster_json_get_item (self->json, "restrictions", i);

      if (g_str_equal (json_object_get_string_member (own, "kind"), "by-hand") &&
          g_str_equal (get_condition (own), option))
        return TRUE;
    }

  return FALSE;
}

static gboolean
hangs_on_new_option (const MusterMatch *match, JsonObject *rule)
{
  int value;
  const MusterSlot *option = muster_list_find_option (match->after, get_condition (rule), &value);

  return option != NULL && muster_match_find_source (match, option) == NULL;
}

/* The id of a real restriction may begin in the same way. */
static gboolean
is_on_gap (const MusterGame *game, JsonObject *rule)
{
  const char *id = get_id (rule);
  const char *key;

  if (!g_str_has_prefix (id, MUSTER_READERS_GAP) ||
      !g_str_equal (json_object_get_string_member_with_default (rule, "group", ""), id))
    return FALSE;

  key = id + strlen (MUSTER_READERS_GAP);
  for (const MusterField *field = game->fields; field->id != NULL; field++)
    if (g_str_equal (key, field->id))
      return field->required;

  return g_str_equal (key, "cost") || g_str_equal (key, "count");
}

/* The player cannot have settled a note for a row or an option that was not there, or that had not
 * its mark. */
static gboolean
is_news (const Merge *self, JsonObject *rule)
{
  const char *text = json_object_get_string_member (rule, "text");
  gboolean is_on_new_row = marks_new_row (self->match, get_id (rule));

  if (is_on_gap (self->match->after->game, rule))
    return is_on_new_row;

  return !was_said (self, text) || hangs_on_new_option (self->match, rule) ||
         (is_on_new_row && find_unsettled (self->match->before, text) == NULL) ||
         has_mark_moved (self->match, rule);
}

/* An open note whose mark has moved gives way to the text's, which knows the right rows. */
static void
drop_outdated_note (Merge *self, JsonObject *rule)
{
  const MusterRestriction *note =
      find_unsettled (self->match->before, json_object_get_string_member (rule, "text"));

  if (note == NULL || note->when->len > 0 || json_object_has_member (rule, "group") ||
      json_object_has_member (rule, "when") || !has_mark_moved (self->match, rule))
    return;

  muster_json_remove_item (self->json, "restrictions", note->id);
  muster_list_json_drop_unused_groups (self->json);
}

static void
adopt_new_rules (Merge *self, const char *key)
{
  for (guint i = 0; i < muster_json_count_items (self->fresh, key); i++)
    {
      JsonObject *rule = muster_json_get_item (self->fresh, key, i);

      if (is_noted_already (self, rule) || !is_news (self, rule))
        continue;

      drop_outdated_note (self, rule);
      adopt_rule (self, key, rule);
    }
}

static void
adopt_new_lines (Merge *self, const char *key)
{
  for (guint i = 0; i < muster_json_count_items (self->fresh, key); i++)
    if (!was_said (self, json_node_get_string (get_node (self->fresh, key, i))))
      json_array_add_element (muster_json_ensure_array (self->json, key),
                              json_node_copy (get_node (self->fresh, key, i)));
}

void
muster_merge_sentences (Merge *self)
{
  collect_sentences (self);
  for (guint i = 0; i < G_N_ELEMENTS (rule_keys); i++)
    adopt_new_rules (self, rule_keys[i]);
  adopt_new_lines (self, "notes");
  adopt_new_lines (self, "gaps");
}
