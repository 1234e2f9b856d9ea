/* What Automatic keeps in a workspace between queries on one maze. */
#pragma once

typedef struct FrAutomatic FrAutomatic;

void fr_automatic_free(FrAutomatic *automatic);
