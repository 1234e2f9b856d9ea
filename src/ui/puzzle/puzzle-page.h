/* The puzzle half of the window. */
#pragma once

#include "ui/page.h"

#define FR_TYPE_PUZZLE_PAGE (fr_puzzle_page_get_type())
G_DECLARE_FINAL_TYPE(FrPuzzlePage, fr_puzzle_page, FR, PUZZLE_PAGE, FrPage)
