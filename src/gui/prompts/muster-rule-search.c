#include "config.h"

#include "gui/prompts/muster-rule-search.h"

#include "core/muster-text.h"
#include "gui/prompts/muster-prompt-changes.h"
#include "gui/prompts/muster-prompt-row.h"
#include "gui/rules/muster-rule-row.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-list-keys.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-transient.h"
#include "gui/widgets/muster-width-bin.h"
#include "storage/muster-catalogue.h"

#include <glib/gi18n.h>

/* A value's row is slow to make, and one letter would match them all. */
#define MAX_VALUES 20

struct _MusterRuleSearch
{
  AdwWindow parent_instance;

  GtkEditable *entry;
  GObject *width;
  GtkScrolledWindow *scroller;
  GtkListBox *prompts;
  GtkWidget *values_group;
  GtkListBox *values;
  GtkLabel *more_values;
  GtkWidget *no_results;

  MusterTabletop *tabletop;
  char *query;
  GPtrArray *chosen; /* of MusterRule: shown alone, until something is typed */
  GHashTable *rows;  /* MusterRule → MusterRuleRow, made when first found */
};

G_DEFINE_FINAL_TYPE (MusterRuleSearch, muster_rule_search, ADW_TYPE_WINDOW)

static const MusterState *
get_state (MusterRuleSearch *self)
{
  return muster_tabletop_get_state (self->tabletop);
}

static GPtrArray *
find_prompts (MusterRuleSearch *self)
{
  GPtrArray *prompts;

  if (self->chosen->len > 0)
    return g_ptr_array_new ();

  prompts = muster_notebook_list_prompts (muster_prompt_changes_get_notebook (self->tabletop),
                                          get_state (self), MUSTER_PROMPTS_ALL);
  muster_prompts_search (prompts, get_state (self)->game, self->query);

  return prompts;
}

static GPtrArray *
find_values (MusterRuleSearch *self)
{
  const MusterRuleValues *values = get_state (self)->rules;
  const MusterRuleBook *book = muster_rule_values_get_book (values);
  g_autofree char *query = muster_text_fold (self->query);
  GPtrArray *rules = g_ptr_array_copy (self->chosen, NULL, NULL);

  for (guint i = 0; *query != '\0' && i < book->n_rules; i++)
    if (muster_rule_values_matches (values, &book->rules[i], query))
      g_ptr_array_add (rules, &book->rules[i]);

  return rules;
}

/* Returns a new line on a distance at the table's scale, or NULL for any other value. */
static char *
describe_scaled (const MusterState *state, const MusterRule *rule)
{
  const MusterPromptBook *book = muster_catalogue_get_prompts (state->game);
  g_autofree char *distance = NULL;

  if (!muster_prompt_book_is_distance (book, rule) ||
      muster_rule_values_get (state->rules, rule) == MUSTER_UNKNOWN)
    return NULL;

  distance = muster_prompts_format_value (book, state, rule);

  /* Translators: %s is a distance, at the scale that the players use. */
  return g_strdup_printf (_ ("%s on this table"), distance);
}

static void
on_edited (MusterRuleSearch *self,
           int value,
           G_GNUC_UNUSED MusterRuleState state,
           MusterRuleRow *row)
{
  const MusterRule *rule = muster_rule_row_get_rule (row);
  g_autofree char *spelling = muster_rule_spell (rule, value);

  muster_tabletop_set_rule (self->tabletop, GTK_WIDGET (self), rule, spelling);
}

static void
show_value (MusterRuleSearch *self, const MusterRule *rule)
{
  const MusterState *state = get_state (self);
  MusterRuleRow *row = g_hash_table_lookup (self->rows, rule);
  g_autofree char *scaled = describe_scaled (state, rule);

  if (row == NULL)
    {
      row = muster_rule_row_new (state->game, rule);
      g_signal_connect_object (row, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
      g_object_bind_property (self->width, "narrow", row, "compact", G_BINDING_SYNC_CREATE);
      gtk_list_box_append (self->values, GTK_WIDGET (row));
      g_hash_table_insert (self->rows, (gpointer) rule, row);
    }

  muster_rule_row_show_for_battle (row, state->rules, scaled);
}

static void
show_values (MusterRuleSearch *self, GPtrArray *rules)
{
  guint n_more = rules->len > MAX_VALUES ? rules->len - MAX_VALUES : 0;
  GHashTableIter rows;
  gpointer rule;
  gpointer row;

  g_ptr_array_set_size (rules, (int) (rules->len - n_more));
  for (guint i = 0; i < rules->len; i++)
    show_value (self, rules->pdata[i]);

  g_hash_table_iter_init (&rows, self->rows);
  while (g_hash_table_iter_next (&rows, &rule, &row))
    gtk_widget_set_visible (row, g_ptr_array_find (rules, rule, NULL));

  muster_label_printf (self->more_values,
                       ngettext ("%u more value matches. Add a word to find it.",
                                 "%u more values match. Add a word to find them.", n_more),
                       n_more);
  gtk_widget_set_visible (GTK_WIDGET (self->more_values), n_more > 0);
  gtk_widget_set_visible (self->values_group, rules->len > 0);
}

static void
update (MusterRuleSearch *self)
{
  g_autoptr (GPtrArray) prompts = find_prompts (self);
  g_autoptr (GPtrArray) rules = find_values (self);

  muster_prompt_rows_show (self->prompts, prompts);
  gtk_widget_set_visible (GTK_WIDGET (self->prompts), prompts->len > 0);
  show_values (self, rules);
  gtk_widget_set_visible (self->no_results, prompts->len + rules->len == 0);
}

/* Whoever searches in mid-game is in a hurry, so the best answer is open already. */
static void
on_search_changed (MusterRuleSearch *self)
{
  g_autofree char *query = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  MusterPromptRow *best;

  if (self->tabletop == NULL || g_str_equal (query, self->query))
    return;

  muster_text_assign (&self->query, query);
  g_ptr_array_set_size (self->chosen, 0);
  update (self);

  best = (MusterPromptRow *) gtk_list_box_get_row_at_index (self->prompts, 0);
  if (best != NULL && muster_prompt_row_get_prompt (best) != NULL)
    muster_prompt_row_open (best, *query != '\0' ? self->tabletop : NULL);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
on_row_activated (MusterRuleSearch *self, MusterPromptRow *row)
{
  muster_prompt_row_open (row, muster_prompt_row_is_open (row) ? NULL : self->tabletop);
}

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, G_GNUC_UNUSED gpointer data)
{
  return (int) muster_rule_row_get_rule (MUSTER_RULE_ROW (a))->index -
         (int) muster_rule_row_get_rule (MUSTER_RULE_ROW (b))->index;
}

static gboolean
muster_rule_search_close_request (GtkWindow *window)
{
  /* Leaving a number's entry takes up what was typed in it. */
  gtk_window_set_focus (window, NULL);

  return GTK_WINDOW_CLASS (muster_rule_search_parent_class)->close_request (window);
}

static void
muster_rule_search_dispose (GObject *object)
{
  MusterRuleSearch *self = MUSTER_RULE_SEARCH (object);

  if (self->tabletop != NULL)
    {
      g_signal_handlers_disconnect_by_data (muster_prompt_changes_get_notebook (self->tabletop),
                                            self);
      g_signal_handlers_disconnect_by_data (self->tabletop, self);
    }
  g_clear_object (&self->tabletop);

  G_OBJECT_CLASS (muster_rule_search_parent_class)->dispose (object);
}

static void
muster_rule_search_finalize (GObject *object)
{
  MusterRuleSearch *self = MUSTER_RULE_SEARCH (object);

  g_free (self->query);
  g_ptr_array_unref (self->chosen);
  g_hash_table_unref (self->rows);

  G_OBJECT_CLASS (muster_rule_search_parent_class)->finalize (object);
}

static void
muster_rule_search_class_init (MusterRuleSearchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_rule_search_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_rule_search_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = muster_rule_search_close_request;

  g_type_ensure (MUSTER_TYPE_WIDTH_BIN);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "rule-search.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRuleSearch, entry);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleSearch, width);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleSearch, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleSearch, prompts);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleSearch, values_group);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleSearch, values);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleSearch, more_values);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleSearch, no_results);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
muster_rule_search_init (MusterRuleSearch *self)
{
  self->query = g_strdup ("");
  self->chosen = g_ptr_array_new ();
  self->rows = g_hash_table_new (NULL, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_list_keys_add (self->prompts);
  gtk_list_box_set_sort_func (self->values, compare_rows, NULL, NULL);
  muster_scroller_follow_focus (self->scroller);
}

static MusterRuleSearch *
new_search (GtkRoot *parent, MusterTabletop *tabletop)
{
  MusterRuleSearch *self = g_object_new (MUSTER_TYPE_RULE_SEARCH, "transient-for", parent, NULL);

  self->tabletop = g_object_ref (tabletop);
  g_signal_connect_swapped (tabletop, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (muster_prompt_changes_get_notebook (tabletop), "changed",
                            G_CALLBACK (update), self);
  muster_window_fit_parent (GTK_WINDOW (self));

  return self;
}

void
muster_rule_search_show_values (GtkWidget *parent, MusterTabletop *tabletop, const GPtrArray *rules)
{
  GtkRoot *root = gtk_widget_get_root (parent);
  MusterRuleSearch *self =
      MUSTER_IS_RULE_SEARCH (root) ? MUSTER_RULE_SEARCH (root) : new_search (root, tabletop);

  g_ptr_array_set_size (self->chosen, 0);
  g_ptr_array_extend (self->chosen, (GPtrArray *) rules, NULL, NULL);
  muster_text_assign (&self->query, "");
  gtk_editable_set_text (self->entry, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  update (self);
  gtk_window_present (GTK_WINDOW (self));
}

void
muster_rule_search_show (GtkWidget *parent, MusterTabletop *tabletop, const char *rule_id)
{
  const MusterRuleBook *book =
      muster_rule_values_get_book (muster_tabletop_get_state (tabletop)->rules);
  const MusterRule *rule = rule_id != NULL ? muster_rule_book_lookup (book, rule_id) : NULL;
  g_autoptr (GPtrArray) rules = g_ptr_array_new ();

  if (rule != NULL)
    g_ptr_array_add (rules, (gpointer) rule);
  muster_rule_search_show_values (parent, tabletop, rules);
}
