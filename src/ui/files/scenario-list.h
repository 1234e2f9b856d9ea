/* Lists a scenario file's queries beside their map. Choosing one sets the start and the goal. */
#pragma once

#include "ui/maze/maze-page.h"

#define FR_TYPE_SCENARIO_LIST (fr_scenario_list_get_type())
G_DECLARE_FINAL_TYPE(FrScenarioList, fr_scenario_list, FR, SCENARIO_LIST, AdwBin)

/* Takes `scenarios`, and chooses the first. The list stays until the page has another document. */
void fr_scenario_list_show(FrMazePage *page, FrScenarios *scenarios);
