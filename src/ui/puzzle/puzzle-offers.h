/* The buttons beside a puzzle's result: to mend an impossible board, to keep searching, and to see
 * a shorter solution that has been waiting. */
#pragma once

#include "run/puzzle/document.h"
#include "ui/page.h"

/* They look after themselves for as long as the page lasts. */
void fr_puzzle_offers_add(FrPage *page, FrPuzzleDocument *document);
