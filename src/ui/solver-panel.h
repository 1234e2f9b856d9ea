/* The choice of algorithm, with just the settings that it has. Emits "changed" when the user
 * changes any of them. */
#pragma once

#include "run/job.h"

#include <adwaita.h>

#define FR_TYPE_SOLVER_PANEL (fr_solver_panel_get_type())
G_DECLARE_FINAL_TYPE(FrSolverPanel, fr_solver_panel, FR, SOLVER_PANEL, AdwPreferencesGroup)

/* Fills in the choices. Called once, first. */
void fr_solver_panel_set_domain(FrSolverPanel *self, FrDomain domain);

/* One of a comparison's: it shows only what tells it from its rivals, and is not remembered. */
FrSolverPanel *fr_solver_panel_new_rival(FrDomain domain);

/* Greys out what cannot be used on `problem`. */
void fr_solver_panel_adapt(FrSolverPanel *self, const FrProblem *problem);

/* With the limits from the preferences. */
FrSolver fr_solver_panel_get_solver(FrSolverPanel *self);

/* As the user would. */
void fr_solver_panel_choose(FrSolverPanel *self, const FrAlgorithm *algorithm,
                            FrHeuristic heuristic);
