#include "storage/muster-prompts-json.h"

#include "storage/muster-rules-json.h"

#include <glib/gi18n.h>

#define PROMPTS_FORMAT "muster-prompts"
#define PROMPTS_VERSION 1
#define MAX_ITEMS 1000

typedef struct
{
  const MusterGame *game;
  const MusterRuleBook *rules;
} Context;

static guint64
read_bits (const MusterJson *object, const char *key, const MusterTerm *terms)
{
  MusterJson array = muster_json_member (object, key);
  guint64 bits = 0;

  for (guint i = 0; i < muster_json_count (&array, MAX_ITEMS); i++)
    {
      MusterJson item = muster_json_element (&array, i);

      bits |= MUSTER_FACT_BIT (muster_json_to_term (&item, terms));
    }

  return bits;
}

static guint64
read_options (const Context *context, const MusterJson *object)
{
  MusterJson array = muster_json_member (object, "options");
  guint64 bits = 0;

  for (guint i = 0; i < muster_json_count (&array, MAX_ITEMS); i++)
    {
      MusterJson item = muster_json_element (&array, i);
      const char *id = muster_json_to_string (&item);
      int field = muster_fields_find (context->game, MUSTER_SUBJECT_BATTLE, id);

      if (field < 0)
        muster_json_fail (&item, _ ("a battle has no option “%s”"), id);
      else
        bits |= MUSTER_FACT_BIT (field);
    }

  return bits;
}

static GPtrArray *
read_rules (const Context *context, const MusterJson *object, const char *key)
{
  MusterJson array = muster_json_member (object, key);
  GPtrArray *rules = g_ptr_array_new ();

  for (guint i = 0; i < muster_json_count (&array, MAX_ITEMS); i++)
    {
      MusterJson item = muster_json_element (&array, i);

      g_ptr_array_add (rules, (gpointer) muster_rule_book_find (context->rules, &item,
                                                                muster_json_to_string (&item)));
    }

  return rules;
}

static GArray *
read_readings (const Context *context, const MusterJson *object)
{
  MusterJson readings = muster_json_member (object, "rules");
  g_autoptr (GList) ids = muster_json_list_keys (&readings);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (MusterRuleReading));

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      MusterJson value = muster_json_member (&readings, id->data);
      MusterRuleReading reading = { muster_rule_book_find (context->rules, &value, id->data) };

      if (reading.rule != NULL)
        reading.value = muster_rule_read_value (reading.rule, &value);
      g_array_append_val (found, reading);
    }

  return found;
}

static MusterCondition
read_condition (const Context *context, const MusterJson *object)
{
  const MusterTerm *facts = context->game->play->facts;
  MusterCondition when;

  when.troops = read_bits (object, "troops", facts);
  when.during = read_bits (object, "while", facts);
  when.against = read_bits (object, "against", facts);
  when.options = read_options (context, object);
  when.readings = read_readings (context, object);

  return when;
}

static const char *
read_text (const Context *context, const MusterJson *object, const char *key)
{
  MusterJson place = muster_json_member (object, key);
  const char *text = muster_json_to_string (&place);
  MusterPlaceholder found;

  for (const char *rest = text; muster_placeholder_find (rest, context->rules, &found);
       rest = found.end)
    if (found.rule == NULL)
      muster_json_fail (&place, _ ("%.*s is not a rule value"), (int) (found.end - found.start),
                        found.start);

  return text;
}

static void
clear_paragraph (gpointer data)
{
  MusterParagraph *paragraph = data;

  g_ptr_array_unref (paragraph->rules);
  g_array_unref (paragraph->when.readings);
}

static GArray *
read_paragraphs (const Context *context, const MusterJson *object)
{
  MusterJson array = muster_json_member (object, "more");
  GArray *paragraphs = g_array_new (FALSE, FALSE, sizeof (MusterParagraph));

  g_array_set_clear_func (paragraphs, clear_paragraph);
  for (guint i = 0; i < muster_json_count (&array, MAX_ITEMS); i++)
    {
      MusterJson item = muster_json_element (&array, i);
      MusterParagraph paragraph = { .rules = read_rules (context, &item, "values") };

      if (paragraph.rules->len == 0)
        paragraph.text = read_text (context, &item, "text");
      paragraph.when = read_condition (context, &item);
      paragraph.is_printed = muster_json_get_flag (&item, "print");
      g_array_append_val (paragraphs, paragraph);
    }

  return paragraphs;
}

static void
clear_template (gpointer data)
{
  MusterPromptTemplate *template = data;

  g_array_unref (template->paragraphs);
  g_array_unref (template->when.readings);
}

static void
read_printing (const Context *context, const MusterJson *object, MusterPromptTemplate *template)
{
  MusterJson place = muster_json_member (object, "print_under");

  template->is_printed = place.node != NULL;
  if (template->is_printed && !g_str_equal (muster_json_to_string (&place), "any"))
    template->printed_under =
        MUSTER_PHASE_BIT (muster_json_to_term (&place, context->game->play->phases));
}

static GArray *
read_templates (const Context *context, const MusterJson *root)
{
  MusterJson array = muster_json_member (root, "prompts");
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *templates = g_array_new (FALSE, FALSE, sizeof (MusterPromptTemplate));

  g_array_set_clear_func (templates, clear_template);
  for (guint i = 0; i < muster_json_count (&array, MAX_ITEMS); i++)
    {
      MusterJson item = muster_json_element (&array, i);
      MusterPromptTemplate template = { .id = muster_json_get_string (&item, "id") };

      if (!g_hash_table_add (ids, (gpointer) template.id))
        muster_json_fail (&item, _ ("the id “%s” is used twice"), template.id);

      template.line = read_text (context, &item, "line");
      template.source = muster_json_get_string (&item, "source");
      if (muster_json_has (&item, "words"))
        template.words = muster_json_get_string (&item, "words");
      template.basis = (MusterBasis) muster_json_get_term (&item, "basis", muster_bases);
      template.phases = muster_phases_read (&item, context->game);
      template.when = read_condition (context, &item);
      template.urgent = read_bits (&item, "urgent", context->game->play->facts);
      template.paragraphs = read_paragraphs (context, &item);
      read_printing (context, &item, &template);
      g_array_append_val (templates, template);
    }

  return templates;
}

guint
muster_phases_read (const MusterJson *object, const MusterGame *game)
{
  return (guint) read_bits (object, "phases", game->play->phases);
}

MusterPromptBook *
muster_prompt_book_read (JsonNode *node,
                         const MusterGame *game,
                         const MusterRuleBook *rules,
                         GError **error)
{
  const Context context = { game, rules };
  MusterJsonReader reader;
  MusterJson root = muster_json_reader_begin (&reader, node, NULL);
  g_autoptr (GPtrArray) distances = NULL;
  g_autoptr (GArray) templates = NULL;
  MusterPromptBook *book;
  guint64 needs;

  muster_json_expect_format (&root, PROMPTS_FORMAT, PROMPTS_VERSION);
  distances = read_rules (&context, &root, "distances");
  needs = read_bits (&root, "while", game->play->facts);
  templates = read_templates (&context, &root);
  if (!muster_json_reader_end (&root, error))
    return NULL;

  book = g_new (MusterPromptBook, 1);
  book->needs = needs;
  book->templates = g_steal_pointer (&templates);
  book->distances = g_steal_pointer (&distances);

  return book;
}

static MusterCondition
make_true_condition (void)
{
  return (MusterCondition){ .readings = g_array_new (FALSE, FALSE, sizeof (MusterRuleReading)) };
}

static void
add_paragraph (GArray *paragraphs, const char *text)
{
  MusterParagraph paragraph = { text, g_ptr_array_new (), make_true_condition () };

  g_array_append_val (paragraphs, paragraph);
}

void
muster_prompt_book_add_amendments (MusterPromptBook *book, const GPtrArray *amendments)
{
  for (guint i = 0; i < amendments->len; i++)
    {
      const MusterAmendment *amendment = amendments->pdata[i];
      MusterPromptTemplate template = {
        .id = amendment->id,
        .line = amendment->title,
        .source = amendment->source,
        .basis = MUSTER_BASIS_PUBLISHED,
        .when = make_true_condition (),
        .paragraphs = g_array_new (FALSE, FALSE, sizeof (MusterParagraph)),
      };

      g_array_set_clear_func (template.paragraphs, clear_paragraph);
      add_paragraph (template.paragraphs, amendment->text);
      for (guint j = 0; j < amendment->n_changes; j++)
        add_paragraph (template.paragraphs, amendment->changes[j].text);
      g_array_append_val (book->templates, template);
    }
}
