/* What an agent has written down by the lens's step: a row for each cell that it has stood in, the
 * newest first, with the columns of its own kind of table. */
#pragma once

#include "run/inspect/listing.h"

/* It borrows the lens, which shows an agent. */
FrListing fr_agent_table_list(FrLens *lens);
