/* The bar along the bottom: tracks, transport, the slider with its plot, and speed. It is also the
 * playback's clock.
 *
 * Actions: timeline.play, .step(i), .end(b), .switch-track, .speed(d), .change-speed(d), .jump. */
#pragma once

#include "run/playback.h"

#include <adwaita.h>

#define FR_TYPE_TIMELINE (fr_timeline_get_type())
G_DECLARE_FINAL_TYPE(FrTimeline, fr_timeline, FR, TIMELINE, AdwBin)

/* Called once, first. The playback must outlive the timeline. */
void fr_timeline_set_playback(FrTimeline *self, FrPlayback *playback);

/* Acts on one of the keys that work the timeline wherever the focus is. False for any other. */
bool fr_timeline_handle_key(FrTimeline *self, guint key, GdkModifierType modifiers);
