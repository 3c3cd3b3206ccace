#pragma once

#include "core/muster-army-data.h"

/* Samples are a GArray of double. */
GArray *benchmark_samples_new (void);
void benchmark_samples_add (GArray *samples, double sample);

/* The nearest-rank percentile, from 0 to 100. These two sort @samples. */
double benchmark_percentile (GArray *samples, double percent);
double benchmark_median (GArray *samples);

/* A monotonic clock, in milliseconds. */
double benchmark_now (void);

/* Prints a figure that has no target. */
void benchmark_note (const char *what, double figure, const char *unit);

/* Prints a figure beside the most that it may be. A miss makes benchmark_finish() fail. */
void benchmark_report (const char *what, double figure, double target, const char *unit);

/* Starts Muster, and returns an empty folder. It also holds the data and settings of this program
 * and those that it starts. */
const char *benchmark_init (void);

/* Removes that folder, and returns the exit status. */
int benchmark_finish (void);

/* Returns a new army on @list, bought at random until little more fits. Some then buy one
 * more regardless, so that findings are part of the work. */
MusterArmyData *benchmark_new_army (MusterList *list, GRand *rand);

/* Makes @folder, and writes @n_armies into it as army-00000.json and so on, taking the lists in
 * turn. They are the same on every run. */
void benchmark_fill_folder (const char *folder, guint n_armies);
void benchmark_fill_folder_from (const char *folder, guint n_armies, const GPtrArray *lists);

/* Runs a program with its output discarded, and returns the milliseconds from start to exit. An
 * exit status above @max_status ends the benchmark. */
double benchmark_time_process (const char *const *argv, int max_status);

/* Gives windows GNOME's font, which a bare X server does not. */
void benchmark_use_desktop_font (void);
