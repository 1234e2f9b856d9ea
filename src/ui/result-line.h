/* The lines above the canvas: what is known, the detail, and buttons for what to do about it. Its
 * height is fixed, so that the canvas never shifts under the pointer. */
#pragma once

#include "run/playback.h"

#include <adwaita.h>

#define FR_TYPE_RESULT_LINE (fr_result_line_get_type())
G_DECLARE_FINAL_TYPE(FrResultLine, fr_result_line, FR, RESULT_LINE, AdwBin)

/* Plain text. `detail` may be NULL. */
void fr_result_line_show_text(FrResultLine *self, const char *headline, const char *detail);

/* The result of a run, or its progress. */
void fr_result_line_show_run(FrResultLine *self, FrRun *run);

/* Adds a button that is there only while its action is enabled. */
void fr_result_line_add_offer(FrResultLine *self, const char *label, const char *action);
