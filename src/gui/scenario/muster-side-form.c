#include "gui/scenario/muster-side-form.h"

#include "core/battle/muster-subject.h"
#include "gui/builder/muster-stepper.h"
#include "gui/scenario/muster-scenario-parts.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "storage/muster-scenario-json.h"

#include <glib/gi18n.h>

struct _MusterSideForm
{
  GtkBox parent_instance;

  GPtrArray *ratings; /* a stepper or a switch for each of the game's */
  GPtrArray *counts;  /* a stepper for each of the game's types */
  GtkWidget *total;

  MusterListDraft *draft;
  int side;
  char *shown_name;
};

G_DEFINE_FINAL_TYPE (MusterSideForm, muster_side_form, GTK_TYPE_BOX)

static MusterList *
get_list (MusterSideForm *self)
{
  return muster_list_draft_get_list (self->draft);
}

static void
commit (MusterSideForm *self, JsonObject *json, const char *label)
{
  g_autoptr (GError) error = NULL;

  if (!muster_list_draft_commit (self->draft, json, label, &error))
    muster_toast (GTK_WIDGET (self), error->message);
}

static void
set_rating (MusterSideForm *self, int value, GtkWidget *control)
{
  g_autoptr (JsonObject) json = NULL;
  const MusterRating *rating;
  guint index = 0;

  g_ptr_array_find (self->ratings, control, &index);
  if (value == get_list (self)->side_ratings[self->side][index])
    return;

  rating = &get_list (self)->game->ratings[index];
  json = muster_list_draft_begin (self->draft);
  muster_scenario_json_set_rating (json, self->side, rating, MIN (value, MUSTER_MAX_RATING));
  commit (self, json, _ (rating->name));
}

static void
on_switched (MusterSideForm *self, G_GNUC_UNUSED GParamSpec *property, GtkSwitch *control)
{
  set_rating (self, gtk_switch_get_active (control), GTK_WIDGET (control));
}

static void
set_count (MusterSideForm *self, int count, GtkWidget *stepper)
{
  const MusterList *list = get_list (self);
  g_autoptr (JsonObject) json = muster_list_draft_begin (self->draft);
  g_autofree char *refusal = NULL;
  const MusterType *type;
  guint index = 0;
  int added;

  g_ptr_array_find (self->counts, stepper, &index);
  type = &list->game->troop_types[index];
  added = count - muster_scenario_count (list, self->side, type);
  if (added > 0 && muster_scenario_count (list, self->side, NULL) + added > MUSTER_MAX_UNITS)
    {
      refusal = g_strdup_printf (ngettext ("A side can hold only %d unit",
                                           "A side can hold only %d units", MUSTER_MAX_UNITS),
                                 MUSTER_MAX_UNITS);
      muster_toast (GTK_WIDGET (self), refusal);
      return;
    }

  muster_scenario_json_set_count (json, self->side, type, count);
  commit (self, json, _ (type->name));
}

static void
name_control (MusterSideForm *self, GtkWidget *control, const char *name)
{
  g_autofree char *subject = g_strdup_printf ("%s: %s", self->shown_name, _ (name));

  if (MUSTER_IS_STEPPER (control))
    muster_stepper_set_subject (MUSTER_STEPPER (control), subject);
  else
    gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    subject, -1);
}

static void
name_controls (MusterSideForm *self)
{
  const MusterGame *game = get_list (self)->game;
  const char *name = muster_scenario_get_side_name (get_list (self), self->side);

  if (g_strcmp0 (name, self->shown_name) == 0)
    return;

  g_free (self->shown_name);
  self->shown_name = g_strdup (name);
  for (guint i = 0; i < self->ratings->len; i++)
    name_control (self, self->ratings->pdata[i], game->ratings[i].name);
  for (guint i = 0; i < self->counts->len; i++)
    name_control (self, self->counts->pdata[i], game->troop_types[i].name);
}

static void
update (MusterSideForm *self)
{
  const MusterList *list = get_list (self);
  g_autofree char *total = muster_scenario_describe_forces (list, self->side);

  for (guint i = 0; i < self->ratings->len; i++)
    {
      GtkWidget *control = self->ratings->pdata[i];

      gtk_widget_set_visible (gtk_widget_get_parent (control),
                              muster_scenario_has_rating (list, &list->game->ratings[i]));
      if (MUSTER_IS_STEPPER (control))
        muster_stepper_show_plain (MUSTER_STEPPER (control), list->side_ratings[self->side][i]);
      else
        gtk_switch_set_active (GTK_SWITCH (control), list->side_ratings[self->side][i]);
    }

  /* A type from another set stays in view until it has been taken out. */
  for (guint i = 0; i < self->counts->len; i++)
    {
      const MusterType *type = &list->game->troop_types[i];
      GtkWidget *row = gtk_widget_get_parent (self->counts->pdata[i]);
      int count = muster_scenario_count (list, self->side, type);

      gtk_widget_set_visible (row, count > 0 || muster_scenario_has_type (list, type));
      muster_widget_set_class (row, "illegal", !muster_scenario_has_type (list, type));
      muster_stepper_show_plain (self->counts->pdata[i], count);
    }

  muster_label_printf (self->total, "%s", total);
  name_controls (self);
}

static GtkWidget *
new_stepper (MusterSideForm *self, GCallback requested)
{
  GtkWidget *stepper = g_object_new (MUSTER_TYPE_STEPPER, NULL);

  g_signal_connect_swapped (stepper, "requested", requested, self);

  return stepper;
}

static GtkWidget *
new_switch (MusterSideForm *self)
{
  GtkWidget *control = gtk_switch_new ();

  g_signal_connect_swapped (control, "notify::active", G_CALLBACK (on_switched), self);

  return control;
}

static void
add_rows (MusterSideForm *self, const MusterGame *game)
{
  GtkBox *ratings = muster_scenario_table_new ();
  GtkBox *counts = muster_scenario_table_new ();

  for (const MusterRating *rating = game->ratings; rating->id != NULL; rating++)
    {
      GtkWidget *control = rating->kind == MUSTER_RATING_FLAG
                               ? new_switch (self)
                               : new_stepper (self, G_CALLBACK (set_rating));

      if (rating->kind == MUSTER_RATING_OPTIONAL)
        muster_stepper_allow_unknown (MUSTER_STEPPER (control));
      g_ptr_array_add (self->ratings, control);
      muster_scenario_table_add (ratings, rating->glyph, _ (rating->name), control);
    }

  for (const MusterType *type = game->troop_types; type->id != NULL; type++)
    {
      GtkWidget *stepper = new_stepper (self, G_CALLBACK (set_count));

      g_ptr_array_add (self->counts, stepper);
      muster_scenario_table_add (counts, type->glyph, _ (type->name), stepper);
    }

  self->total = g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 0.0F, NULL);
  gtk_widget_add_css_class (self->total, "heading");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (ratings));
  gtk_box_append (GTK_BOX (self), self->total);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (counts));
}

static void
muster_side_form_finalize (GObject *object)
{
  MusterSideForm *self = MUSTER_SIDE_FORM (object);

  g_ptr_array_unref (self->ratings);
  g_ptr_array_unref (self->counts);
  g_object_unref (self->draft);
  g_free (self->shown_name);

  G_OBJECT_CLASS (muster_side_form_parent_class)->finalize (object);
}

static void
muster_side_form_class_init (MusterSideFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_side_form_finalize;
}

static void
muster_side_form_init (MusterSideForm *self)
{
  self->ratings = g_ptr_array_new ();
  self->counts = g_ptr_array_new ();
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "side-form");
}

GtkWidget *
muster_side_form_new (MusterListDraft *draft, int side)
{
  MusterSideForm *self = g_object_new (MUSTER_TYPE_SIDE_FORM, NULL);

  self->draft = g_object_ref (draft);
  self->side = side;
  add_rows (self, get_list (self)->game);
  g_signal_connect_object (draft, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}
