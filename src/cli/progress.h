/* Company for long work: a thread that draws the progress line when stderr is a terminal, and that
 * turns Ctrl-C into a request to stop. */
#pragma once

#include "run/job.h"

/* From the first call on, SIGINT and SIGTERM cancel what this returns (which is borrowed), rather
 * than end the program. Pressed again a moment later, Ctrl-C ends it after all. */
GCancellable *fr_progress_start(void);

/* Whether anybody would see the line. */
bool fr_progress_is_shown(void);

/* What the line starts with. Takes `label`. */
void fr_progress_set_label(char *label);

/* Adds a percentage to it. The signature suits the library's progress callbacks. */
void fr_progress_set_fraction(double fraction, void *unused);

/* Runs the job, adding its live figures to the line if it has a trace. */
FrResult fr_progress_solve(const FrJob *job);

/* Empties and erases the line. */
void fr_progress_clear(void);

/* The same, unless stdout goes to a file, where it cannot run into the line. */
void fr_progress_make_way(void);
