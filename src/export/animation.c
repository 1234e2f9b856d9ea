/* A run as a GIF of some seconds, however long the run: its search, then its path. */
#include "export/gif.h"
#include "export/kinds.h"
#include "export/plate.h"

#include <math.h>

#define SIDE 480
#define N_PALETTE_SAMPLES 8

/* Times are in centiseconds. */
#define FRAME_TIME 5
#define SLOWEST_STEP_TIME 40
#define PAUSE_TIME 150

#define MAZE_SEARCH_FRAMES 80
#define MAZE_PATH_FRAMES 30
#define PUZZLE_SEARCH_FRAMES 24
#define PUZZLE_PATH_FRAMES 320
#define FRAMES_PER_SLIDE 5

typedef struct {
  FrTrack track;
  double position;
  uint16_t time;
} Frame;

/* Evenly spaced frames, the last of which is held. */
static void plan_track(GArray *frames, FrTrack track, uint32_t length, uint32_t most,
                       uint32_t per_step) {
  const uint32_t n_frames = length <= most ? length * MIN(per_step, most / MAX(length, 1)) : most;
  const uint32_t time = per_step > 1 ? FRAME_TIME : most * FRAME_TIME / MAX(n_frames, 1);
  for (uint32_t i = 0; i <= n_frames; i++) {
    const double position = i < n_frames ? (double)length * i / n_frames : length;
    const Frame frame = {track, n_frames > length ? position : round(position),
                         (uint16_t)(i < n_frames ? MIN(time, SLOWEST_STEP_TIME) : PAUSE_TIME)};
    g_array_append_val(frames, frame);
  }
}

static GArray *plan(const FrMoment *moment) {
  const bool puzzle = moment->problem->domain == FR_DOMAIN_PUZZLE;
  const FrTrace *trace = moment->job ? moment->job->trace : NULL;
  const uint32_t n_steps = trace ? fr_trace_count_exact_steps(trace) : 0;
  GArray *frames = g_array_new(FALSE, FALSE, sizeof(Frame));
  if (n_steps > 0)
    plan_track(frames, FR_TRACK_SEARCH, n_steps, puzzle ? PUZZLE_SEARCH_FRAMES : MAZE_SEARCH_FRAMES,
               1);
  if (moment->path)
    plan_track(frames, FR_TRACK_PATH, moment->path->length,
               puzzle ? PUZZLE_PATH_FRAMES : MAZE_PATH_FRAMES, puzzle ? FRAMES_PER_SLIDE : 1);
  return frames;
}

static void paint_frame(FrPlate *plate, cairo_surface_t *image, FrSpot size, Frame frame) {
  plate->moment.track = frame.track;
  plate->moment.position = frame.position;
  plate->moment.step = (uint32_t)ceil(frame.position);
  plate->moment.selected = FR_NO_NODE;
  g_autoptr(cairo_t) cr = cairo_create(image);
  fr_plate_paint_scene(plate, cr, fr_plate_begin(plate, cr, size));
}

bool fr_animation_write(const FrExport *export, GOutputStream *out, const FrMonitor *monitor,
                        GError **error) {
  g_auto(FrPlate) plate = {0};
  fr_plate_init(&plate, export);
  const FrSpot size = fr_plate_measure(&plate, SIDE);
  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x, (int)size.y);
  g_autoptr(GArray) frames = plan(&plate.moment);
  g_autoptr(FrGif) gif = fr_gif_new(out, monitor->cancellable);

  for (guint i = 1; i <= N_PALETTE_SAMPLES; i++) {
    const guint index = (frames->len - 1) * i / N_PALETTE_SAMPLES;
    paint_frame(&plate, image, size, g_array_index(frames, Frame, index));
    fr_gif_sample(gif, image);
  }
  for (guint i = 0; i < frames->len; i++) {
    const Frame frame = g_array_index(frames, Frame, i);
    paint_frame(&plate, image, size, frame);
    if (!fr_monitor_update(monitor, (double)i / frames->len, error) ||
        !fr_gif_add_frame(gif, image, frame.time, error))
      return false;
  }
  return fr_gif_finish(gif, error);
}
