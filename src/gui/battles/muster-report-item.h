#pragma once

#include "core/battle/muster-log.h"

#include <gio/gio.h>

typedef enum
{
  MUSTER_REPORT_TURN, /* a heading */
  MUSTER_REPORT_PHASE,
  MUSTER_REPORT_LINE,
} MusterReportItemKind;

/* A row of the report. It never changes. */
#define MUSTER_TYPE_REPORT_ITEM (muster_report_item_get_type ())
G_DECLARE_FINAL_TYPE (MusterReportItem, muster_report_item, MUSTER, REPORT_ITEM, GObject)

struct _MusterReportItem
{
  GObject parent_instance;

  MusterReportItemKind kind;
  MusterLogLine line;    /* of a heading, only the turn and the text */
  const char *side_name; /* static; NULL if the line concerns neither */
  gboolean is_by_hand;   /* its entry set a figure by hand */
  gboolean is_whole;     /* it stands for all of its entry, when it is struck out or restored */
};

/* Makes @items the rows of the battle's report, and leaves alone those that are the same. */
void muster_report_items_update (GListStore *items, MusterBattle *battle);

/* Returns the new line that strikes the item out, or restores it. */
char *muster_report_item_dup_strike (MusterReportItem *self);
