#include "gui/advisor/muster-advisor.h"

#include "gui/advisor/muster-errand.h"

#include <glib/gi18n.h>

/* The frame of a click comes first, and a held key starts no search. */
#define PAUSE_MS 40

struct _MusterAdvisor
{
  GObject parent_instance;

  MusterArmy *army;
  MusterVerdict *asked; /* NULL if the army takes no advice */
  guint pause;
  guint grace;
  GCancellable *errand;

  MusterAdvice *fixes;
  GPtrArray *prospects;
  gboolean fixes_are_stale;
  MusterVerdict *preview;
};

enum
{
  FIXES_CHANGED,
  PROSPECTS_CHANGED,
  PREVIEW_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterAdvisor, muster_advisor, G_TYPE_OBJECT)

/* Takes @fixes, which may be NULL. */
static void
set_fixes (MusterAdvisor *self, MusterAdvice *fixes)
{
  g_clear_pointer (&self->fixes, muster_advice_free);
  self->fixes = fixes;
  self->fixes_are_stale = FALSE;
  g_signal_emit (self, signals[FIXES_CHANGED], 0);
}

/* Takes @prospects, which may be NULL. */
static void
set_prospects (MusterAdvisor *self, GPtrArray *prospects)
{
  g_clear_pointer (&self->prospects, g_ptr_array_unref);
  self->prospects = prospects;
  g_signal_emit (self, signals[PROSPECTS_CHANGED], 0);
}

static void
stop (MusterAdvisor *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_handle_id (&self->grace, g_source_remove);
  muster_errand_cancel (&self->errand);
}

static void
on_prospects_found (gpointer data, gpointer prospects)
{
  stop (data);
  set_prospects (data, prospects);
}

static void
on_fixes_found (gpointer data, gpointer fixes)
{
  MusterAdvisor *self = data;

  g_clear_object (&self->errand);
  self->errand = muster_errand_seek_prospects (self->asked, on_prospects_found, self);
  set_fixes (self, fixes);
}

static gboolean
on_pause_over (gpointer data)
{
  MusterAdvisor *self = data;

  self->pause = 0;
  if (self->asked->standing == MUSTER_STANDING_LEGAL)
    on_fixes_found (self, NULL);
  else
    self->errand = muster_errand_seek_fixes (self->asked, on_fixes_found, self);

  return G_SOURCE_REMOVE;
}

static gboolean
on_grace_over (gpointer data)
{
  MusterAdvisor *self = data;

  self->grace = 0;
  if (self->fixes_are_stale)
    set_fixes (self, NULL);
  set_prospects (self, NULL);

  return G_SOURCE_REMOVE;
}

static const MusterSuggestion *
find_fix (MusterAdvisor *self, guint index)
{
  if (self->fixes == NULL || index >= self->fixes->suggestions->len || self->fixes_are_stale ||
      !muster_errand_holds (self->asked, muster_army_get_verdict (self->army)))
    return NULL;

  return self->fixes->suggestions->pdata[index];
}

static void
muster_advisor_dispose (GObject *object)
{
  MusterAdvisor *self = MUSTER_ADVISOR (object);

  stop (self);
  g_clear_object (&self->army);
  g_clear_pointer (&self->asked, muster_verdict_unref);
  g_clear_pointer (&self->preview, muster_verdict_unref);
  g_clear_pointer (&self->fixes, muster_advice_free);
  g_clear_pointer (&self->prospects, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_advisor_parent_class)->dispose (object);
}

static void
muster_advisor_class_init (MusterAdvisorClass *klass)
{
  static const char *const names[N_SIGNALS] = { "fixes-changed", "prospects-changed",
                                                "preview-changed" };

  G_OBJECT_CLASS (klass)->dispose = muster_advisor_dispose;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], MUSTER_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
muster_advisor_init (G_GNUC_UNUSED MusterAdvisor *self)
{
}

void
muster_advisor_follow (MusterAdvisor *self, MusterArmy *army)
{
  MusterVerdict *verdict = army != NULL ? muster_army_get_verdict (army) : NULL;
  gboolean takes_advice = verdict != NULL && !muster_army_data_is_locked (verdict->army);
  gboolean is_akin = takes_advice && army == self->army && self->asked != NULL &&
                     self->asked->army->list == verdict->army->list;

  g_clear_pointer (&self->preview, muster_verdict_unref);
  if (is_akin && muster_errand_holds (self->asked, verdict))
    return;

  stop (self);
  g_set_object (&self->army, army);
  g_clear_pointer (&self->asked, muster_verdict_unref);
  if (!is_akin)
    {
      set_fixes (self, NULL);
      set_prospects (self, NULL);
    }
  if (!takes_advice)
    return;

  self->asked = muster_verdict_ref (verdict);
  self->fixes_are_stale = TRUE;
  self->pause = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, PAUSE_MS, on_pause_over, self, NULL);
  self->grace =
      g_timeout_add_full (G_PRIORITY_LOW, MUSTER_ERRAND_GRACE_MS, on_grace_over, self, NULL);
}

gboolean
muster_advisor_is_busy (MusterAdvisor *self)
{
  return self->pause != 0 || self->errand != NULL;
}

const MusterAdvice *
muster_advisor_get_fixes (MusterAdvisor *self)
{
  return self->fixes;
}

GPtrArray *
muster_advisor_get_prospects (MusterAdvisor *self)
{
  return self->prospects;
}

MusterVerdict *
muster_advisor_get_preview (MusterAdvisor *self)
{
  return self->preview;
}

void
muster_advisor_preview (MusterAdvisor *self, guint fix)
{
  const MusterSuggestion *suggestion = find_fix (self, fix);
  g_autoptr (MusterArmyData) data = NULL;

  if (suggestion == NULL)
    return;

  data = muster_errand_dup_result (self->army, suggestion);
  if (self->preview != NULL && muster_army_data_equal (self->preview->army, data))
    return;

  g_clear_pointer (&self->preview, muster_verdict_unref);
  self->preview = muster_verdict_new (data, self->asked->rules);
  g_signal_emit (self, signals[PREVIEW_CHANGED], 0);
}

void
muster_advisor_end_preview (MusterAdvisor *self)
{
  if (self->preview == NULL)
    return;

  g_clear_pointer (&self->preview, muster_verdict_unref);
  g_signal_emit (self, signals[PREVIEW_CHANGED], 0);
}

gboolean
muster_advisor_apply (MusterAdvisor *self, guint fix)
{
  const MusterSuggestion *suggestion = find_fix (self, fix);

  if (suggestion != NULL)
    muster_errand_apply_fix (self->army, suggestion, self->asked);

  return suggestion != NULL;
}
