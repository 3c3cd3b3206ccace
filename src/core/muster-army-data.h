#pragma once

#include "core/muster-list.h"
#include "core/muster-rules.h"

/* A unit's place in the line that an army remembers. */
typedef struct
{
  guint slot;
  gboolean begins_group;
  gboolean is_behind; /* the unit before it, in a second rank */
  gboolean has_leader;
  int nth; /* which of the slot's units, from 1; or 0 for any */
} MusterPosting;

/* All that an army's file holds. Reference-counted; an edit changes a copy, so that a snapshot can
 * serve undo, a verdict and a background write at once. No string is NULL. */
struct MusterArmyData
{
  MusterList *list;
  MusterEvent *event; /* the terms of the event that it is for, or NULL */
  MusterRuleValues *rules;
  int *purchases; /* a value for each of the list's slots */
  int budget;
  GArray *postings; /* left to right; replaced, never changed. Some may be for units since sold */
  char *name;
  char *notes;
  char *player;
  char *club;
  char *submitted; /* the date, as YYYY-MM-DD, of a locked copy; otherwise empty */
};

/* An army with nothing bought, no budget and no rule values of its own. */
MusterArmyData *muster_army_data_new_blank (MusterList *list, const MusterRuleBook *book);

/* A new army, which keeps those of the player's @rules that bear on buying as they are today. */
MusterArmyData *muster_army_data_new (MusterList *list, const MusterRuleValues *rules);

MusterArmyData *muster_army_data_copy (const MusterArmyData *self);
MusterArmyData *muster_army_data_ref (MusterArmyData *self);
void muster_army_data_unref (MusterArmyData *self);

/* Returns a locked copy, dated today, that keeps every one of its rule values. */
MusterArmyData *muster_army_data_submit (const MusterArmyData *self, const MusterRuleValues *rules);

/* Gives an unshared army a reference to @postings, or none for NULL. */
void muster_army_data_set_postings (MusterArmyData *self, GArray *postings);

/* Enters an unshared army for @event, whose budget it takes, or for none if that is NULL. */
void muster_army_data_set_event (MusterArmyData *self, MusterEvent *event);

/* Returns new values: the event's, else the army's, else those of @rules, which may be NULL. */
MusterRuleValues *muster_army_data_merge_rules (const MusterArmyData *self,
                                                const MusterRuleValues *rules);

/* Takes, in an unshared army, each choice whose years hold @year. */
void muster_army_data_choose_year (MusterArmyData *self, int year);

/* Sets a rule value of an unshared army. A budget that was the rule's follows it. */
void muster_army_data_set_rule (MusterArmyData *self,
                                const MusterRule *rule,
                                int value,
                                MusterRuleState state);

gboolean muster_army_data_is_locked (const MusterArmyData *self);

/* Returns the date of submission as a new string in the locale's way, or NULL. */
char *muster_army_data_format_submitted (const MusterArmyData *self);

gboolean muster_army_data_equal (const MusterArmyData *a, const MusterArmyData *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterArmyData, muster_army_data_unref)
