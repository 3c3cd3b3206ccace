#include "gui/scenario/muster-scenario-texts.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-style.h"
#include "storage/muster-scenario-json.h"

#include <glib/gi18n.h>

#define PAUSE_MS 800
#define MAX_YEAR 9999

struct _MusterScenarioTexts
{
  GObject parent_instance;

  MusterListDraft *draft;
  GtkWidget *fields[MUSTER_N_SCENARIO_TEXTS];
  GtkLabel *refusal;
  char *known[MUSTER_N_SCENARIO_TEXTS]; /* each text as the draft last had it */
  gboolean is_taking;
  guint pause;
};

G_DEFINE_FINAL_TYPE (MusterScenarioTexts, muster_scenario_texts, G_TYPE_OBJECT)

static const char *const labels[MUSTER_N_SCENARIO_TEXTS] = {
  N_ ("Name"), N_ ("Year"), N_ ("First side"), N_ ("Second side"), N_ ("Notes"),
};

/* Whatever has the property “text”. */
static gpointer
get_holder (GtkWidget *field)
{
  return GTK_IS_TEXT_VIEW (field) ? (gpointer) gtk_text_view_get_buffer (GTK_TEXT_VIEW (field))
                                  : field;
}

static char *
format_text (const MusterList *list, MusterScenarioText kind)
{
  GString *notes;

  if (kind == MUSTER_SCENARIO_NAME)
    return g_strdup (list->name);
  if (kind == MUSTER_SCENARIO_YEAR)
    return list->years.known ? g_strdup_printf ("%d", list->years.first) : g_strdup ("");
  if (kind != MUSTER_SCENARIO_NOTES)
    return g_strdup (muster_scenario_get_side_name (list, kind == MUSTER_SCENARIO_SECOND_SIDE));

  notes = g_string_new (NULL);
  for (guint i = 0; i < list->notes->len; i++)
    muster_text_join (notes, "\n", list->notes->pdata[i]);

  return g_string_free (notes, FALSE);
}

/* Returns the cause of a refusal, or NULL. */
static const char *
write_text (JsonObject *json, MusterScenarioText kind, const char *text)
{
  gint64 year = MUSTER_UNKNOWN;

  if (kind == MUSTER_SCENARIO_NOTES)
    muster_scenario_json_set_notes (json, text);
  else if (kind == MUSTER_SCENARIO_YEAR)
    {
      if (*text != '\0' && !g_ascii_string_to_signed (text, 10, -MAX_YEAR, MAX_YEAR, &year, NULL))
        return _ ("this should be a number of up to four digits, or be left blank");
      muster_scenario_json_set_year (json, (int) year);
    }
  else if (*text == '\0')
    return _ ("this cannot be left blank");
  else if (kind == MUSTER_SCENARIO_NAME)
    json_object_set_string_member (json, "name", text);
  else
    muster_scenario_json_set_side_name (json, kind == MUSTER_SCENARIO_SECOND_SIDE, text);

  return NULL;
}

/* Returns the new cause of a refusal, or NULL. */
static char *
take (MusterScenarioTexts *self, MusterScenarioText kind)
{
  g_autoptr (JsonObject) json = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  const char *cause;

  g_object_get (get_holder (self->fields[kind]), "text", &text, NULL);
  if (g_str_equal (g_strstrip (text), self->known[kind]))
    return NULL;

  json = muster_list_draft_begin (self->draft);
  cause = write_text (json, kind, text);
  if (cause == NULL && !muster_list_draft_commit (self->draft, json, _ (labels[kind]), &error))
    cause = error->message;

  return cause != NULL ? g_strdup_printf ("%s: %s", _ (labels[kind]), cause) : NULL;
}

/* Leaves alone what the player is typing, with its spaces and its cursor. */
static void
show (MusterScenarioTexts *self)
{
  for (int kind = 0; kind < MUSTER_N_SCENARIO_TEXTS; kind++)
    {
      char *text = format_text (muster_list_draft_get_list (self->draft), kind);

      if (!self->is_taking && g_strcmp0 (text, self->known[kind]) != 0)
        g_object_set (get_holder (self->fields[kind]), "text", text, NULL);
      g_free (self->known[kind]);
      self->known[kind] = text;
    }
}

static gboolean
on_paused (gpointer self)
{
  MUSTER_SCENARIO_TEXTS (self)->pause = 0;
  muster_scenario_texts_finish (self);

  return G_SOURCE_REMOVE;
}

static void
on_typed (MusterScenarioTexts *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  self->pause = g_timeout_add (PAUSE_MS, on_paused, self);
}

static void
on_left (MusterScenarioTexts *self)
{
  muster_scenario_texts_finish (self);
}

static void
muster_scenario_texts_finalize (GObject *object)
{
  MusterScenarioTexts *self = MUSTER_SCENARIO_TEXTS (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  g_object_unref (self->draft);
  for (int kind = 0; kind < MUSTER_N_SCENARIO_TEXTS; kind++)
    g_free (self->known[kind]);

  G_OBJECT_CLASS (muster_scenario_texts_parent_class)->finalize (object);
}

static void
muster_scenario_texts_class_init (MusterScenarioTextsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_scenario_texts_finalize;
}

static void
muster_scenario_texts_init (G_GNUC_UNUSED MusterScenarioTexts *self)
{
}

MusterScenarioTexts *
muster_scenario_texts_new (MusterListDraft *draft,
                           GtkWidget *const fields[MUSTER_N_SCENARIO_TEXTS],
                           GtkLabel *refusal)
{
  MusterScenarioTexts *self = g_object_new (MUSTER_TYPE_SCENARIO_TEXTS, NULL);

  self->draft = g_object_ref (draft);
  self->refusal = refusal;
  for (int kind = 0; kind < MUSTER_N_SCENARIO_TEXTS; kind++)
    self->fields[kind] = fields[kind];
  show (self);

  g_signal_connect_object (draft, "changed", G_CALLBACK (show), self, G_CONNECT_SWAPPED);
  for (int kind = 0; kind < MUSTER_N_SCENARIO_TEXTS; kind++)
    {
      GtkEventController *focus = gtk_event_controller_focus_new ();

      g_signal_connect_object (get_holder (fields[kind]), "changed", G_CALLBACK (on_typed), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (focus, "leave", G_CALLBACK (on_left), self, G_CONNECT_SWAPPED);
      gtk_widget_add_controller (fields[kind], focus);
      gtk_accessible_update_property (GTK_ACCESSIBLE (fields[kind]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      _ (labels[kind]), -1);
    }

  return self;
}

gboolean
muster_scenario_texts_finish (MusterScenarioTexts *self)
{
  g_autoptr (GString) causes = g_string_new (NULL);

  g_clear_handle_id (&self->pause, g_source_remove);
  self->is_taking = TRUE;
  for (int kind = 0; kind < MUSTER_N_SCENARIO_TEXTS; kind++)
    {
      g_autofree char *cause = take (self, kind);

      muster_widget_set_class (self->fields[kind], "error", cause != NULL);
      muster_text_join (causes, "\n", cause);
    }
  self->is_taking = FALSE;
  g_object_set (self->refusal, "label", causes->str, "visible", causes->len > 0, NULL);

  return causes->len == 0;
}
