/* The playhead, and what it plays. It keeps no clock: whoever shows it calls
 * fr_playback_advance() once a frame while fr_playback_needs_frames().
 *
 * Signals: "replaced" when it shows another run, reel or path, or its run has finished; and
 * "changed" after that and after anything else. */
#pragma once

#include "run/moment.h"
#include "run/run.h"

#define FR_TYPE_PLAYBACK (fr_playback_get_type())
G_DECLARE_FINAL_TYPE(FrPlayback, fr_playback, FR, PLAYBACK, GObject)

/* Steps that are drawn by their owner, such as a generator's. They take the Search track. */
typedef struct {
  const void *owner;
  const char *title;      /* translated and static, such as "Carving" */
  bool counts_expansions; /* rather than plain steps */
  uint32_t length;
  bool growing; /* more is to come: see fr_playback_update_reel() */
} FrReel;

/* In place of a speed: one that suits the track's length. */
#define FR_SPEED_AUTOMATIC 0

FrPlayback *fr_playback_new(void);

/* Each of these four stops the run that was shown. */
void fr_playback_clear(FrPlayback *self);

/* Plays a run as it unfolds. */
void fr_playback_show_run(FrPlayback *self, FrRun *run);

/* Shows moves that were played or pasted, paused at `step`, having slid there from `from_step`. */
void fr_playback_show_moves(FrPlayback *self, FrProblem *problem, FrPath *moves, uint32_t from_step,
                            uint32_t step);

/* Plays a reel from its start. */
void fr_playback_show_reel(FrPlayback *self, FrReel reel);

void fr_playback_update_reel(FrPlayback *self, uint32_t length, bool growing);

/* Shows a run that repeats or continues the one shown, and leaves the playhead as it is. */
void fr_playback_continue_with(FrPlayback *self, FrRun *run);

/* Each may be NULL. */
FrRun *fr_playback_get_run(FrPlayback *self);
const FrReel *fr_playback_get_reel(FrPlayback *self);

/* A shorter solution that waits because the user is in the middle of the one shown, or NULL. */
const FrPath *fr_playback_get_better_path(FrPlayback *self);
void fr_playback_show_better_path(FrPlayback *self);

/* Valid until the next signal. */
FrMoment fr_playback_get_moment(FrPlayback *self);

uint32_t fr_playback_get_length(FrPlayback *self, FrTrack track);
bool fr_playback_is_playing(FrPlayback *self);

/* Steps a second on the current track, with FR_SPEED_AUTOMATIC worked out. */
double fr_playback_get_speed(FrPlayback *self);

/* The user's commands. After any of them, only the user moves the playhead or changes its track. */
void fr_playback_set_track(FrPlayback *self, FrTrack track);
void fr_playback_set_playing(FrPlayback *self, bool playing);
void fr_playback_seek(FrPlayback *self, int64_t step); /* clamps, and pauses */
void fr_playback_select_node(FrPlayback *self, FrNodeId node);

void fr_playback_set_speed(FrPlayback *self, double speed);

/* Without animation the position is always a whole step. */
void fr_playback_set_animated(FrPlayback *self, bool animated);

bool fr_playback_needs_frames(FrPlayback *self);
void fr_playback_advance(FrPlayback *self, double seconds);
