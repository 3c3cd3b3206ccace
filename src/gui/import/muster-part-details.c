#include "config.h"

#include "gui/import/muster-part-details.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

struct _MusterPartDetails
{
  GtkBox parent_instance;

  GtkLabel *position;
  GtkEditable *name;
  GtkDropDown *kind;
  GtkWidget *source;
  GtkEditable *book;
  GtkEditable *page;
  GtkDropDown *edition;
  GtkDropDown *status;
  GtkWidget *claim;
  GtkDropDown *claimed;
  GtkListItemFactory *short_labels;

  MusterImport *import;
  guint part;
  const MusterGame *game;
  GPtrArray *lists; /* as in claimed, after its first choice of none */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (MusterPartDetails, muster_part_details, GTK_TYPE_BOX)

static gboolean
is_by_player (MusterPartDetails *self)
{
  return self->import != NULL && !self->is_showing;
}

static void
on_typed (MusterPartDetails *self, GtkEditable *entry)
{
  MusterPartChoices *choices;
  char **field;

  if (!is_by_player (self))
    return;

  choices = muster_import_get_choices (self->import, self->part);
  field = entry == self->name   ? &choices->name
          : entry == self->book ? &choices->book
                                : &choices->page;
  g_free (*field);
  *field = g_strstrip (muster_text_to_line (gtk_editable_get_text (entry)));
  muster_import_update (self->import);
}

static void
on_chosen (MusterPartDetails *self, G_GNUC_UNUSED GParamSpec *pspec, GtkDropDown *menu)
{
  guint selected = gtk_drop_down_get_selected (menu);
  MusterPartChoices *choices;

  if (!is_by_player (self) || selected == GTK_INVALID_LIST_POSITION)
    return;

  if (menu == self->kind || menu == self->edition)
    {
      MusterAnswer answer = { self->part,
                              menu == self->kind ? MUSTER_ANSWER_KIND : MUSTER_ANSWER_EDITION,
                              (int) selected };

      muster_import_answer (self->import, &answer);
      return;
    }

  choices = muster_import_get_choices (self->import, self->part);
  if (menu == self->status)
    choices->status = &muster_list_statuses[selected];
  else
    {
      g_free (choices->claimed_id);
      choices->claimed_id =
          selected > 0 ? g_strdup (((MusterList *) self->lists->pdata[selected - 1])->id) : NULL;
    }
  muster_import_update (self->import);
}

static void
set_terms (GtkDropDown *menu, const MusterTerm *terms)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (const MusterTerm *term = terms; term->id != NULL; term++)
    gtk_string_list_append (names, _ (term->name));
  gtk_drop_down_set_model (menu, G_LIST_MODEL (names));
}

static void
show_text (GtkEditable *entry, const char *text)
{
  gboolean is_in_use = gtk_widget_get_focus_child (GTK_WIDGET (entry)) != NULL;

  if (!is_in_use && !g_str_equal (gtk_editable_get_text (entry), text != NULL ? text : ""))
    gtk_editable_set_text (entry, text != NULL ? text : "");
}

static char *
describe (const MusterList *list)
{
  g_autofree char *years = muster_list_format_years (list);
  GString *text = g_string_new (list->name);

  muster_text_join (text, ", ", years);
  if (muster_list_is_own (list))
    muster_text_join (text, " · ", _ ("Your list"));

  return g_string_free (text, FALSE);
}

static gboolean
hold_the_same (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    if (a->pdata[i] != b->pdata[i])
      return FALSE;

  return a->len == b->len;
}

static void
show_claim (MusterPartDetails *self, const MusterPartOutcome *outcome)
{
  g_autoptr (GPtrArray) lists =
      muster_library_collect_lists (muster_import_get_library (self->import), self->game);
  guint index;

  if (self->lists == NULL || !hold_the_same (self->lists, lists))
    {
      g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

      gtk_string_list_append (names, _ ("Choose a List"));
      for (guint i = 0; i < lists->len; i++)
        gtk_string_list_take (names, describe (lists->pdata[i]));
      gtk_drop_down_set_model (self->claimed, G_LIST_MODEL (names));
      g_clear_pointer (&self->lists, g_ptr_array_unref);
      self->lists = g_ptr_array_ref (lists);
    }

  gtk_drop_down_set_selected (self->claimed,
                              g_ptr_array_find (lists, outcome->claimed, &index) ? index + 1 : 0);
}

static void
muster_part_details_dispose (GObject *object)
{
  g_clear_object (&MUSTER_PART_DETAILS (object)->import);
  g_clear_pointer (&MUSTER_PART_DETAILS (object)->lists, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_part_details_parent_class)->dispose (object);
}

static void
muster_part_details_class_init (MusterPartDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_part_details_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "part-details.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPartDetails, position);
  gtk_widget_class_bind_template_child (widget_class, MusterPartDetails, name);
  gtk_widget_class_bind_template_child (widget_class, MusterPartDetails, kind);
  gtk_widget_class_bind_template_child (widget_class, MusterPartDetails, source);
  gtk_widget_class_bind_template_child (widget_class, MusterPartDetails, book);
  gtk_widget_class_bind_template_child (widget_class, MusterPartDetails, page);
  gtk_widget_class_bind_template_child (widget_class, MusterPartDetails, edition);
  gtk_widget_class_bind_template_child (widget_class, MusterPartDetails, status);
  gtk_widget_class_bind_template_child (widget_class, MusterPartDetails, claim);
  gtk_widget_class_bind_template_child (widget_class, MusterPartDetails, claimed);
  gtk_widget_class_bind_template_child (widget_class, MusterPartDetails, short_labels);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

/* The button may cut its label short, while the menu keeps GTK's own rows. */
static void
let_shrink (MusterPartDetails *self, GtkDropDown *menu)
{
  gtk_drop_down_set_list_factory (menu, gtk_drop_down_get_factory (menu));
  gtk_drop_down_set_factory (menu, self->short_labels);
}

static void
muster_part_details_init (MusterPartDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  let_shrink (self, self->edition);
  let_shrink (self, self->status);
  let_shrink (self, self->claimed);
  set_terms (self->status, muster_list_statuses);
}

void
muster_part_details_show (MusterPartDetails *self, MusterImport *import, guint part)
{
  const MusterPartOutcome *outcome = muster_import_get_outcome (import, part);
  const MusterList *list = outcome->list;
  guint n_parts = muster_import_count_parts (import);
  gboolean is_entry = outcome->part->kind == MUSTER_PART_ENTRY;

  self->is_showing = TRUE;
  g_set_object (&self->import, import);
  self->part = part;
  if (self->game != list->game)
    set_terms (self->edition, list->game->editions);
  self->game = list->game;

  gtk_widget_set_visible (GTK_WIDGET (self->position), n_parts > 1);
  if (n_parts > 1)
    muster_label_printf (self->position, _ ("%u of %u"), part + 1, n_parts);
  show_text (self->name, outcome->army != NULL ? outcome->army->name : list->name);
  show_text (self->book, list->source_name);
  show_text (self->page, list->source_page);
  gtk_drop_down_set_selected (self->kind, outcome->part->kind);
  gtk_drop_down_set_selected (self->edition, (guint) (list->edition - list->game->editions));
  gtk_drop_down_set_selected (self->status, list->status);

  gtk_widget_set_visible (GTK_WIDGET (self->kind),
                          !list->game->has_scenarios && !list->game->has_collections);
  gtk_widget_set_visible (self->source, !is_entry && !list->game->has_collections);
  gtk_widget_set_visible (self->claim, is_entry);
  if (is_entry)
    show_claim (self, outcome);
  self->is_showing = FALSE;
}

void
muster_part_details_set_narrow (MusterPartDetails *self, gboolean narrow)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->source),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}
