#include "formats/pictures/ink.h"

#include "base/compiler.h"
#include "formats/border.h"

#include <stdlib.h>

/* A pixel is first given a tone: its brightness, or one of the values above that. */
enum {
  BRIGHTEST = 252,
  TONE_MARGIN,
  TONE_GREEN,
  TONE_RED,
  N_TONES,
};

enum {
  MIN_CONTRAST = 48,
  SAMPLES_A_SIDE = 97, /* a prime, so that they do not fall in step with the cells */
  MAX_SCATTERED_GOALS = 16,
  MAX_CLEAN_TONES = 8,
  MIN_SPOT_PIXELS = 4,
};

typedef struct {
  int r, g, b;
} Colour;

typedef struct {
  const uint8_t *pixels;
  size_t stride;
  int32_t width, height, n_channels;
  int backdrop; /* the grey that shows through what is transparent */
  bool has_margin;
  Colour margin, darkest, lightest; /* the last two are the maze's */
} Canvas;

/* Sums over the pixels of one colour. */
typedef struct {
  double n, x, y, squares, brightness;
} Blot;

static const uint8_t *pixel_at(const Canvas *canvas, int32_t x, int32_t y) {
  return canvas->pixels + (size_t)y * canvas->stride + (size_t)(x * canvas->n_channels);
}

FR_INLINE Colour colour_of(const Canvas *canvas, const uint8_t *pixel) {
  if (canvas->n_channels == 3)
    return (Colour){pixel[0], pixel[1], pixel[2]};
  const int behind = canvas->backdrop * (255 - pixel[3]);
  return (Colour){(pixel[0] * pixel[3] + behind) / 255, (pixel[1] * pixel[3] + behind) / 255,
                  (pixel[2] * pixel[3] + behind) / 255};
}

static int brightness_of(Colour c) {
  return (77 * c.r + 150 * c.g + 29 * c.b) >> 8;
}

static int distance(Colour a, Colour b) {
  return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

static bool is_near(Colour a, Colour b) {
  return distance(a, b) < 2 * MIN_CONTRAST;
}

static bool is_grey(Colour c) {
  return distance(c, (Colour){c.g, c.g, c.g}) < MIN_CONTRAST / 2;
}

/* Sample `index` of a square of them, spread over a part of the picture. */
static const uint8_t *sample(const Canvas *canvas, int index, FrRect part) {
  const int row = index / SAMPLES_A_SIDE;
  const double across = (index % SAMPLES_A_SIDE + 0.5) / SAMPLES_A_SIDE;
  const double down = (row + (index * 7 % 10 + 0.5) / 10) / SAMPLES_A_SIDE;
  return pixel_at(canvas, part.x + (int32_t)(across * part.width),
                  part.y + (int32_t)(down * part.height));
}

/* White lines on nothing would vanish on white. */
static int choose_backdrop(const Canvas *canvas) {
  int n_dark = 0;
  int n_light = 0;
  for (int i = 0; canvas->n_channels == 4 && i < SAMPLES_A_SIDE * SAMPLES_A_SIDE; i++) {
    const uint8_t *pixel = sample(canvas, i, (FrRect){0, 0, canvas->width, canvas->height});
    if (pixel[3] >= 128)
      ++*(brightness_of((Colour){pixel[0], pixel[1], pixel[2]}) < 200 ? &n_dark : &n_light);
  }
  return n_light > 20 * n_dark ? 0 : 255;
}

/* The middle of what has another colour than the margin. Its width is 0 if nothing has. */
static FrRect find_middle(const Canvas *canvas) {
  FrPoint first = {canvas->width, canvas->height};
  FrPoint last = FR_NO_POINT;
  for (int row = 0; row < SAMPLES_A_SIDE; row++)
    for (int column = 0; column < SAMPLES_A_SIDE; column++) {
      const FrPoint at = {column * canvas->width / SAMPLES_A_SIDE,
                          row * canvas->height / SAMPLES_A_SIDE};
      if (!is_near(canvas->margin, colour_of(canvas, pixel_at(canvas, at.x, at.y)))) {
        first = (FrPoint){MIN(first.x, at.x), MIN(first.y, at.y)};
        last = (FrPoint){MAX(last.x, at.x), MAX(last.y, at.y)};
      }
    }
  const FrPoint size = {MAX(last.x + 1 - first.x, 0), MAX(last.y + 1 - first.y, 0)};
  return (FrRect){first.x + size.x / 5, first.y + size.y / 5, size.x * 3 / 5, size.y * 3 / 5};
}

/* A margin has the colour of all four corners, which the maze in the middle does not use. */
static void find_margin(Canvas *canvas) {
  const Colour margin = canvas->margin = colour_of(canvas, pixel_at(canvas, 0, 0));
  for (int i = 1; i < 4; i++)
    if (!is_near(margin, colour_of(canvas, pixel_at(canvas, i % 2 * (canvas->width - 1),
                                                    i / 2 * (canvas->height - 1)))))
      return;
  const FrRect middle = find_middle(canvas);
  const int n_samples = middle.width > 0 ? SAMPLES_A_SIDE * SAMPLES_A_SIDE : 0;
  int n_alike = 0;
  canvas->darkest = (Colour){255, 255, 255};
  for (int i = 0; i < n_samples; i++) {
    const Colour colour = colour_of(canvas, sample(canvas, i, middle));
    n_alike += is_near(colour, margin);
    if (brightness_of(colour) < brightness_of(canvas->darkest))
      canvas->darkest = colour;
    if (brightness_of(colour) > brightness_of(canvas->lightest))
      canvas->lightest = colour;
  }
  /* Blurred lines have every grey between the ink's and the floor's. */
  const bool may_be_blur =
      is_grey(margin) && !is_near(margin, canvas->darkest) && !is_near(margin, canvas->lightest);
  const bool may_be_frame = is_grey(margin) && distance(margin, canvas->darkest) < 3 * MIN_CONTRAST;
  canvas->has_margin =
      !may_be_frame && n_alike < n_samples / (may_be_blur ? 8 : 50) &&
      brightness_of(canvas->lightest) - brightness_of(canvas->darkest) > 3 * MIN_CONTRAST;
}

static void add_to_blot(Blot *blot, int32_t x, int32_t y, int brightness) {
  blot->n++;
  blot->x += x + 0.5;
  blot->y += y + 0.5;
  blot->squares += (x + 0.5) * (x + 0.5) + (y + 0.5) * (y + 0.5);
  blot->brightness += brightness;
}

/* A blurred rim goes to whichever side it is more like. */
static bool is_margin(const Canvas *canvas, Colour colour) {
  return is_near(colour, canvas->margin) ||
         (!is_grey(colour) && !is_grey(canvas->margin) &&
          distance(colour, canvas->margin) <
              MIN(distance(colour, canvas->darkest), distance(colour, canvas->lightest)));
}

static void tone_row(const Canvas *canvas, int32_t y, uint8_t *tones, Blot blots[2]) {
  const uint8_t *pixel = pixel_at(canvas, 0, y);
  const Canvas own = *canvas;
  for (int32_t x = 0; x < own.width; x++, pixel += own.n_channels) {
    const Colour c = colour_of(&own, pixel);
    const int brightness = brightness_of(c);
    tones[x] = (uint8_t)MIN(brightness, BRIGHTEST);
    if (c.r == c.g && !own.has_margin)
      continue;
    const bool is_green = 3 * c.g > 4 * MAX(c.r, c.b) && c.g - MAX(c.r, c.b) > 40;
    const bool is_red = c.r > 100 && 11 * c.r > 20 * MAX(c.g, c.b);
    if (own.has_margin && is_margin(&own, c)) {
      tones[x] = TONE_MARGIN;
    } else if (is_green || is_red) {
      tones[x] = is_green ? TONE_GREEN : TONE_RED;
      add_to_blot(&blots[is_red], x, y, brightness);
    }
  }
}

/* Otsu's method: the split with the most variance between its sides. It is then centred between
 * their means, which keeps blurred lines at their true width. */
static int find_threshold(const double *counts) {
  double total = 0;
  double total_sum = 0;
  for (int tone = 0; tone <= BRIGHTEST; tone++) {
    total += counts[tone];
    total_sum += counts[tone] * tone;
  }
  int threshold = 128;
  double best = 0;
  double n_dark = 0;
  double dark_sum = 0;
  for (int tone = 0; tone < BRIGHTEST; tone++) {
    n_dark += counts[tone];
    dark_sum += counts[tone] * tone;
    if (n_dark == 0 || n_dark == total)
      continue;
    const double dark = dark_sum / n_dark;
    const double light = (total_sum - dark_sum) / (total - n_dark);
    const double variance = n_dark * (total - n_dark) * (light - dark) * (light - dark);
    if (variance > best && light - dark >= MIN_CONTRAST) {
      best = variance;
      threshold = (int)((dark + light) / 2) + 1;
    }
  }
  return threshold;
}

/* Of a large picture, some rows are enough. */
static void count_tones(FrPlane tones, double *counts) {
  const int32_t step = (tones.height / 256) | 1;
  size_t whole[N_TONES] = {0};
  for (int32_t y = 0; y < tones.height; y += step)
    for (int32_t x = 0; x < tones.width; x++)
      whole[*fr_plane_at(tones, x, y)]++;
  for (int tone = 0; tone < N_TONES; tone++)
    counts[tone] = (double)whole[tone] * step;
}

static double sum(const double *counts, int from, int to) {
  double total = 0;
  for (int tone = from; tone < to; tone++)
    total += counts[tone];
  return total;
}

static int count_used(const double *counts) {
  int n = 0;
  for (int tone = 0; tone <= BRIGHTEST; tone++)
    n += counts[tone] > 0;
  return n;
}

static bool is_compact(const Blot *blot, FrPlane pixels) {
  const double variance =
      (blot->squares - (blot->x * blot->x + blot->y * blot->y) / blot->n) / blot->n;
  return blot->n == 1 ||
         (variance <= blot->n && blot->n * 12 <= (double)pixels.width * pixels.height);
}

typedef struct {
  FrPlane tones;
  const bool *is_dark; /* by tone */
} Shades;

static bool is_dark_at(FrPoint at, FrDirection side, const void *data) {
  const Shades *shades = data;
  return shades->is_dark[*fr_plane_at(shades->tones, at.x, at.y)];
}

/* Whether the light parts are sparse where they lie, and somewhere run right across. */
static bool has_light_lines(Shades shades) {
  FrPoint first = {G_MAXINT32, G_MAXINT32};
  FrPoint last = FR_NO_POINT;
  int64_t n_light = 0;
  int32_t longest_row = 0;
  for (FrPoint at = {0, 0}; at.y < shades.tones.height; at.y++) {
    int32_t in_row = 0;
    for (at.x = 0; at.x < shades.tones.width; at.x++)
      if (!is_dark_at(at, FR_DIRECTION_UP, &shades)) {
        first = (FrPoint){MIN(first.x, at.x), MIN(first.y, at.y)};
        last = (FrPoint){MAX(last.x, at.x), at.y};
        in_row++;
      }
    n_light += in_row;
    longest_row = MAX(longest_row, in_row);
  }
  const int64_t width = n_light > 0 ? last.x + 1 - first.x : 0;
  return 3 * n_light < width * (last.y + 1 - (int64_t)first.y) && 4 * longest_row > 3 * width;
}

/* Walls are dark, unless a light frame has two dark gaps or light lines lie thinly on dark. */
static FrInk choose_ink(Shades shades, double light_share) {
  const FrPlane tones = shades.tones;
  const FrBorder border = fr_border_survey(tones.width, tones.height, is_dark_at, &shades);
  if (MIN(tones.width, tones.height) < 9)
    return FR_INK_DARK;
  if (border.n_gaps == 2 && border.n_open * 8 < border.length && light_share < 0.65)
    return FR_INK_LIGHT;
  const bool is_dark_all_round = border.n_open == border.length;
  const bool is_light_all_round = border.n_open == 0;
  return light_share < 0.35 &&
                 (is_light_all_round || (is_dark_all_round && has_light_lines(shades)))
             ? FR_INK_LIGHT
             : FR_INK_DARK;
}

/* Gives each tone its meaning. A colour is a spot, or the paint of walls or floor, or else a trail.
 */
static void interpret(FrInkMap *map, const Blot blots[2], uint8_t *meanings) {
  double counts[N_TONES];
  count_tones(map->pixels, counts);
  const int plain_threshold = find_threshold(counts);
  const double rarer =
      MIN(sum(counts, 0, plain_threshold), sum(counts, plain_threshold, TONE_MARGIN));
  /* In a photograph or a JPEG, a few coloured pixels are noise. */
  const bool is_clean = count_used(counts) <= MAX_CLEAN_TONES;
  const bool are_scattered = blots[1].n > 0 && blots[1].n <= MAX_SCATTERED_GOALS &&
                             (blots[1].n == 1 || !is_compact(&blots[1], map->pixels));
  map->has_pixel_marks = is_clean && (blots[0].n == 1 || (blots[0].n == 0 && are_scattered));
  FrColourSpot *const spots[] = {&map->green, &map->red};
  int paints[] = {-1, -1};
  for (int i = 0; i < 2; i++) {
    const Blot *blot = &blots[i];
    if (blot->n >= (is_clean ? 1 : MIN_SPOT_PIXELS) &&
        (map->has_pixel_marks || is_compact(blot, map->pixels))) {
      *spots[i] = (FrColourSpot){(size_t)blot->n, blot->x / blot->n, blot->y / blot->n};
      meanings[TONE_GREEN + i] = (uint8_t)(FR_PIXEL_GREEN + i);
    } else if (blot->n > rarer) {
      paints[i] = MIN((int)(blot->brightness / blot->n), BRIGHTEST);
      counts[paints[i]] += blot->n;
    }
  }

  FrPictureSettings *settings = &map->settings;
  if (settings->threshold == 0)
    settings->threshold = (uint8_t)find_threshold(counts);
  bool is_dark[N_TONES];
  for (int tone = 0; tone < N_TONES; tone++) {
    const int brightness = tone >= TONE_GREEN ? paints[tone - TONE_GREEN] : tone;
    is_dark[tone] = tone != TONE_MARGIN && brightness >= 0 && brightness < settings->threshold;
  }
  const double light_share =
      sum(counts, settings->threshold, TONE_MARGIN) / MAX(1, sum(counts, 0, TONE_MARGIN));
  if (settings->ink == FR_INK_AUTOMATIC)
    settings->ink = map->has_pixel_marks ? FR_INK_DARK
                                         : choose_ink((Shades){map->pixels, is_dark}, light_share);
  for (int tone = 0; tone < N_TONES; tone++)
    if (tone <= BRIGHTEST || (tone >= TONE_GREEN && paints[tone - TONE_GREEN] >= 0))
      meanings[tone] = is_dark[tone] == (settings->ink == FR_INK_DARK);
}

bool fr_ink_map_init(FrInkMap *map, GdkPixbuf *pixbuf, FrSource *source, GError **error) {
  Canvas canvas = {
      .pixels = gdk_pixbuf_read_pixels(pixbuf),
      .stride = (size_t)gdk_pixbuf_get_rowstride(pixbuf),
      .width = gdk_pixbuf_get_width(pixbuf),
      .height = gdk_pixbuf_get_height(pixbuf),
      .n_channels = gdk_pixbuf_get_n_channels(pixbuf),
  };
  *map = (FrInkMap){.settings = source->hints.picture};
  if (!fr_plane_init(&map->pixels, canvas.width, canvas.height, error))
    return false;
  canvas.backdrop = choose_backdrop(&canvas);
  find_margin(&canvas);

  Blot blots[2] = {{0}}; /* green, red */
  for (int32_t y = 0; y < canvas.height; y++) {
    tone_row(&canvas, y, fr_plane_at(map->pixels, 0, y), blots);
    if (!fr_source_advance(source, 0.5 + 0.3 * y / canvas.height, error))
      return false;
  }
  uint8_t meanings[N_TONES] = {FR_PIXEL_FLOOR};
  interpret(map, blots, meanings);
  uint8_t *end = fr_plane_at(map->pixels, 0, canvas.height);
  for (uint8_t *pixel = map->pixels.values; pixel < end; pixel++)
    *pixel = meanings[*pixel];
  return true;
}

void fr_ink_map_clear(FrInkMap *map) {
  fr_plane_clear(&map->pixels);
}
