/* Two to four solvers on one problem, to be watched on one timeline of expansions.
 *
 * They run one after another, so that none takes time or memory from the rest. One that ends within
 * its limits runs twice: recorded for the picture, then unrecorded for its time and memory.
 *
 * Signal: "changed", when an entry has new figures or the race has ended. */
#pragma once

#include "run/compare/figures.h"
#include "run/moment.h"

#define FR_RACE_MAX_SOLVERS 4

#define FR_TYPE_RACE (fr_race_get_type())
G_DECLARE_FINAL_TYPE(FrRace, fr_race, FR, RACE, GObject)

/* Each solver passes fr_job_check() on the problem. Stop a race before dropping it. */
FrRace *fr_race_start(FrProblem *problem, const FrSolver *solvers, size_t n_solvers);

/* Those that have not begun count as stopped. */
void fr_race_stop(FrRace *self);
bool fr_race_is_running(FrRace *self);

FrProblem *fr_race_get_problem(FrRace *self);
size_t fr_race_count_entries(FrRace *self);

/* An entry's result is NULL until it is known. */
const FrRaceEntry *fr_race_get_entries(FrRace *self);

/* So far, or in all. */
uint64_t fr_race_count_expansions(FrRace *self, size_t entry);

/* The most expansions that any entry took. Those that met a limit count only if all did, since they
 * would squeeze the rest into the timeline's first pixel. */
uint32_t fr_race_get_length(FrRace *self);

/* An entry after so many expansions. One that has solved it by then shows the end of its path. */
FrMoment fr_race_get_moment(FrRace *self, size_t entry, uint32_t expansions);
