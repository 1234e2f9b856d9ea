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
  Colour margin;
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

static bool is_near(Colour a, Colour b) {
  return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b) < 2 * MIN_CONTRAST;
}

/* Sample `index` of a square of them, spread over the middle `part` of the picture. */
static const uint8_t *sample(const Canvas *canvas, int index, double part) {
  const int row = index / SAMPLES_A_SIDE;
  const double across = (index % SAMPLES_A_SIDE + 0.5) / SAMPLES_A_SIDE - 0.5;
  const double down = (row + (index * 7 % 10 + 0.5) / 10) / SAMPLES_A_SIDE - 0.5;
  return pixel_at(canvas, (int32_t)((0.5 + across * part) * canvas->width),
                  (int32_t)((0.5 + down * part) * canvas->height));
}

/* White lines on nothing would vanish on white. */
static int choose_backdrop(const Canvas *canvas) {
  int n_dark = 0;
  int n_light = 0;
  for (int i = 0; canvas->n_channels == 4 && i < SAMPLES_A_SIDE * SAMPLES_A_SIDE; i++) {
    const uint8_t *pixel = sample(canvas, i, 1);
    if (pixel[3] >= 128)
      ++*(brightness_of((Colour){pixel[0], pixel[1], pixel[2]}) < 200 ? &n_dark : &n_light);
  }
  return n_light > 20 * n_dark ? 0 : 255;
}

/* A margin has the colour of all four corners, which the maze in the middle does not use. */
static void find_margin(Canvas *canvas) {
  const Colour margin = colour_of(canvas, pixel_at(canvas, 0, 0));
  for (int i = 1; i < 4; i++)
    if (!is_near(margin, colour_of(canvas, pixel_at(canvas, i % 2 * (canvas->width - 1),
                                                    i / 2 * (canvas->height - 1)))))
      return;
  const int n_samples = SAMPLES_A_SIDE * SAMPLES_A_SIDE;
  int n_alike = 0;
  int darkest = 255;
  int lightest = 0;
  for (int i = 0; i < n_samples; i++) {
    const Colour colour = colour_of(canvas, sample(canvas, i, 0.5));
    n_alike += is_near(colour, margin);
    darkest = MIN(darkest, brightness_of(colour));
    lightest = MAX(lightest, brightness_of(colour));
  }
  const bool is_grey = is_near(margin, (Colour){margin.g, margin.g, margin.g});
  const int brightness = brightness_of(margin);
  /* Blurred lines have every grey between the ink's and the floor's. */
  const bool may_be_blur =
      is_grey && brightness > darkest + MIN_CONTRAST && brightness < lightest - MIN_CONTRAST;
  canvas->has_margin =
      n_alike < n_samples / (may_be_blur ? 8 : 50) && lightest - darkest > 3 * MIN_CONTRAST;
  canvas->margin = margin;
}

static void add_to_blot(Blot *blot, int32_t x, int32_t y, int brightness) {
  blot->n++;
  blot->x += x + 0.5;
  blot->y += y + 0.5;
  blot->squares += (x + 0.5) * (x + 0.5) + (y + 0.5) * (y + 0.5);
  blot->brightness += brightness;
}

/* Its blurred rim, where it fades to white, belongs to it. */
static bool is_margin(const Canvas *canvas, Colour colour) {
  if (is_near(colour, canvas->margin))
    return true;
  const Colour m = canvas->margin;
  const int rise = brightness_of(colour) - brightness_of(m);
  const int room = 255 - brightness_of(m);
  return rise > 0 && 2 * rise < room + MIN_CONTRAST &&
         is_near(colour, (Colour){m.r + (255 - m.r) * rise / room, m.g + (255 - m.g) * rise / room,
                                  m.b + (255 - m.b) * rise / room});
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

/* Whether a light line runs across most of the picture near both its top and its bottom. */
static bool has_light_rules(Shades shades) {
  int32_t first = G_MAXINT32;
  int32_t last = -1;
  for (int32_t y = 0; y < shades.tones.height; y++) {
    int32_t n_light = 0;
    for (int32_t x = 0; x < shades.tones.width; x++)
      n_light += !is_dark_at((FrPoint){x, y}, FR_DIRECTION_UP, &shades);
    if (2 * n_light > shades.tones.width) {
      first = MIN(first, y);
      last = y;
    }
  }
  return 2 * (last - (int64_t)first) > shades.tones.height;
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
                 (is_light_all_round || (is_dark_all_round && has_light_rules(shades)))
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
  map->has_pixel_marks = blots[0].n == 1 || (blots[0].n == 0 && blots[1].n == 1) ||
                         (blots[0].n == 0 && blots[1].n > 0 && blots[1].n <= MAX_SCATTERED_GOALS &&
                          !is_compact(&blots[1], map->pixels));
  FrColourSpot *const spots[] = {&map->green, &map->red};
  int paints[] = {-1, -1};
  for (int i = 0; i < 2; i++) {
    const Blot *blot = &blots[i];
    if (blot->n > 0 && (map->has_pixel_marks || is_compact(blot, map->pixels))) {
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
