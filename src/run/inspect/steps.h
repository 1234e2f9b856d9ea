/* The steps of a timeline as a table, in which row t is step t: a path's moves, a search's
 * expansions, or an agent's actions. */
#pragma once

#include "run/inspect/listing.h"

/* The track that is listed: the moment's own, unless that search kept no steps. */
FrTrack fr_steps_get_track(const FrLens *lens);

/* It has no rows if there is nothing to list. It borrows the lens. */
FrListing fr_steps_list(FrLens *lens);
