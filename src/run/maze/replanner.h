/* Changes the future of the agent that a playback shows: runs it again with a longer script, and
 * puts that run in the old one's place once it has caught up with the playhead. */
#pragma once

#include "run/playback.h"

#define FR_TYPE_REPLANNER (fr_replanner_get_type())
G_DECLARE_FINAL_TYPE(FrReplanner, fr_replanner, FR, REPLANNER, GObject)

FrReplanner *fr_replanner_new(FrPlayback *playback);

/* The agent's world turns into `edited` at the step shown. False if no agent that can replan is in
 * mid-walk, or if the change makes it another problem. */
bool fr_replanner_edit_world(FrReplanner *self, const FrMaze *edited);

/* Whether the run shown is a learner's that reached a goal, and may yet find a better route. */
bool fr_replanner_can_rerun(FrReplanner *self);

/* Adds one trial from the start, or as many as it takes for the route to stop improving. */
void fr_replanner_rerun(FrReplanner *self, bool until_settled);
