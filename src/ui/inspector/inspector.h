/* The pane on the right, which shows the inside of whatever the timeline plays. */
#pragma once

#include "ui/page.h"

#define FR_TYPE_INSPECTOR (fr_inspector_get_type())
G_DECLARE_FINAL_TYPE(FrInspector, fr_inspector, FR, INSPECTOR, AdwBin)

/* Called once, while the page that holds the inspector is constructed. Its document may not exist
 * until its first "edited" signal. */
void fr_inspector_set_page(FrInspector *self, FrPage *page);

/* A bounded recording surface of the tree or the comparison that is shown, or NULL if neither is.
 */
cairo_surface_t *fr_inspector_record_view(FrInspector *self);
