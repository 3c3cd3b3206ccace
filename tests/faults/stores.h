#pragma once

#include "model/battle-samples.h"

/* One kind of stored file, used as a program that stays open would use it. Each holds a mark, which
 * is a number in the text “mark-7”. */
typedef struct
{
  const char *name;
  /* Returns a new reading of the data folder, which must be sound. */
  GObject *(*open) (void);
  gboolean (*save) (GObject *store, const char *text, GError **error);
  /* The text last saved, or NULL. */
  char *(*dup_text) (GObject *store);
} StoreKind;

/* It ends with a NULL name. */
extern const StoreKind store_kinds[];

const StoreKind *store_get_kind (const char *name);

/* Adds “/@group/kind” for each kind. */
void store_add_tests (const char *group, void (*test) (const StoreKind *kind));

gboolean store_try (const StoreKind *kind, GObject *store, int mark, GError **error);
void store_save (const StoreKind *kind, GObject *store, int mark);

/* The mark that a program started now would find, or 0. */
int store_read (const StoreKind *kind);

/* Returns a new array of the paths of all the files in the data folder, hidden ones too. */
GPtrArray *store_list_files (void);

void store_remove_folder (void);
