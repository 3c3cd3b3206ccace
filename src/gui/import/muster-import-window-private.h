#pragma once

#include "gui/import/muster-import-summary.h"
#include "gui/import/muster-import-window.h"
#include "gui/import/muster-part-details.h"
#include "gui/import/muster-preview.h"
#include "gui/import/muster-source-view.h"
#include "gui/widgets/muster-width-bin.h"

struct _MusterImportWindow
{
  AdwWindow parent_instance;

  MusterWidthBin *width;
  GtkToggleButton *text_tab;
  GtkToggleButton *preview_tab;
  GtkPaned *panes;
  GtkWidget *text_pane;
  MusterSourceView *source;
  GtkStack *pages;
  GtkLabel *title;
  GtkLabel *explanation;
  GtkLabel *example;
  MusterWidthBin *preview_width;
  MusterPartDetails *details;
  MusterPreview *preview;
  GtkOrientable *bar;
  MusterImportSummary *summary;
  GtkWidget *edit_button;
  AdwSplitButton *add_button;

  GActionMap *actions;
  MusterImport *import;
  MusterGlosses *glosses;
  AdwToast *toast;
  guint part; /* that the details show */
  gboolean is_for_entry;
  gboolean is_following;
};

void muster_import_window_focus_text (MusterImportWindow *self);
void muster_import_window_go_to_gloss (MusterImportWindow *self, const MusterGloss *gloss);

void muster_import_window_add_actions (MusterImportWindow *self);
void muster_import_window_act_on_gloss (MusterImportWindow *self, const MusterGloss *gloss);
