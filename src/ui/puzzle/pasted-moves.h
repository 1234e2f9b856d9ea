/* Puts a pasted move sequence on the timeline, asking what it means if it can mean two things. */
#pragma once

#include "run/puzzle/document.h"
#include "ui/page.h"

/* False if the text is not moves. They are played from the page's problem. */
bool fr_paste_moves(FrPage *page, FrPuzzleDocument *document, const char *text);
