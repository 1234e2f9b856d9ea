#include "ui/inspector/row-painter.h"

#include "render/tree/thumbnail.h"
#include "ui/settings.h"

#include <math.h>

#define PADDING 8
#define GAP 10
#define CORNER_RADIUS 6
#define NARROWEST_VALUE 24
#define BOARD_SIZE 57
#define LARGEST_BOARD_CELL 18
#define MAX_CACHED_LAYOUTS 1024

typedef enum {
  FACE_PLAIN,
  FACE_BOLD,
  FACE_SMALL,
  N_FACES,
} Face;

struct FrRowPainter {
  GtkWidget *widget;
  GHashTable *layouts[N_FACES]; /* by text: most of it is the same from one frame to the next */
  int number_width, title_width, value_widths[FR_ROW_N_VALUES];
};

typedef struct {
  FrRowPainter *painter;
  GtkSnapshot *snapshot;
  const graphene_rect_t *box;
} Line;

FrRowPainter *fr_row_painter_new(GtkWidget *widget) {
  FrRowPainter *painter = g_new0(FrRowPainter, 1);
  painter->widget = widget;
  for (Face face = 0; face < N_FACES; face++)
    painter->layouts[face] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  return painter;
}

void fr_row_painter_free(FrRowPainter *painter) {
  for (Face face = 0; face < N_FACES; face++)
    g_hash_table_unref(painter->layouts[face]);
  g_free(painter);
}

void fr_row_painter_reset(FrRowPainter *painter) {
  painter->number_width = painter->title_width = 0;
  memset(painter->value_widths, 0, sizeof painter->value_widths);
}

/* Valid until the next call. */
static PangoLayout *lay_out(FrRowPainter *painter, const char *text, Face face) {
  GHashTable *cache = painter->layouts[face];
  PangoLayout *layout = g_hash_table_lookup(cache, text);
  if (layout)
    return layout;
  if (g_hash_table_size(cache) == MAX_CACHED_LAYOUTS)
    g_hash_table_remove_all(cache);

  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  if (face != FACE_PLAIN)
    pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  if (face == FACE_SMALL)
    pango_attr_list_insert(attributes, pango_attr_scale_new(0.9));
  layout = gtk_widget_create_pango_layout(painter->widget, text);
  pango_layout_set_attributes(layout, attributes);
  g_hash_table_insert(cache, g_strdup(text), layout);
  return layout;
}

static int measure(FrRowPainter *painter, const char *text, Face face) {
  int width = 0;
  if (text)
    pango_layout_get_pixel_size(lay_out(painter, text, face), &width, NULL);
  return width;
}

int fr_row_painter_measure_height(FrRowPainter *painter, bool has_boards) {
  int height = 0;
  pango_layout_get_pixel_size(lay_out(painter, "0", FACE_PLAIN), NULL, &height);
  return MAX(height + GAP, has_boards ? BOARD_SIZE + PADDING : 0);
}

void fr_row_painter_fit(FrRowPainter *painter, const FrRow *row, bool is_heading) {
  const Face face = is_heading ? FACE_SMALL : FACE_PLAIN;
  painter->number_width = MAX(painter->number_width, measure(painter, row->number, face));
  if (!is_heading)
    painter->title_width = MAX(painter->title_width, measure(painter, row->title, face));
  for (size_t i = 0; i < FR_ROW_N_VALUES; i++) {
    const int width = measure(painter, row->values[i], face);
    if (width > painter->value_widths[i])
      painter->value_widths[i] = MAX(width, NARROWEST_VALUE);
  }
}

static GdkRGBA to_rgba(FrColour colour, float opacity) {
  return (GdkRGBA){(float)(colour >> 16 & 0xFF) / 255, (float)(colour >> 8 & 0xFF) / 255,
                   (float)(colour & 0xFF) / 255, opacity};
}

static void draw_text(const Line *line, const char *text, Face face, FrColour colour, float x) {
  if (!text)
    return;
  PangoLayout *layout = lay_out(line->painter, text, face);
  int height = 0;
  pango_layout_get_pixel_size(layout, NULL, &height);
  const float y = line->box->origin.y + (line->box->size.height - (float)height) / 2;
  const GdkRGBA rgba = to_rgba(colour, 1);
  gtk_snapshot_save(line->snapshot);
  gtk_snapshot_translate(line->snapshot, &GRAPHENE_POINT_INIT(x, roundf(y)));
  gtk_snapshot_append_layout(line->snapshot, layout, &rgba);
  gtk_snapshot_restore(line->snapshot);
}

/* With numbers in the millions, the first columns of values give way to the titles. */
static size_t find_first_column(const Line *line) {
  const FrRowPainter *painter = line->painter;
  int room = (int)line->box->size.width - 2 * PADDING - painter->number_width - GAP / 2 -
             painter->title_width;
  size_t first = FR_ROW_N_VALUES;
  for (; first > 0; first--) {
    const int width = painter->value_widths[first - 1];
    room -= width > 0 ? width + GAP : 0;
    if (room < 0 && first < FR_ROW_N_VALUES)
      break;
  }
  return first;
}

/* From the right. Returns where they begin. */
static float draw_values(const Line *line, const FrRow *row, Face face, FrColour colour) {
  float right = line->box->origin.x + line->box->size.width - PADDING;
  for (size_t i = FR_ROW_N_VALUES, first = find_first_column(line); i-- > first;) {
    if (!row->values[i])
      continue;
    draw_text(line, row->values[i], face, colour,
              right - (float)measure(line->painter, row->values[i], face));
    right -= (float)(line->painter->value_widths[i] + GAP);
  }
  return right;
}

/* A title that is too long gives way to the values. */
static void draw_title(const Line *line, const char *title, Face face, float left, float right) {
  const float room = fmaxf(right + GAP / 2.0F - left, 0);
  const bool overflows = (float)measure(line->painter, title, face) > room;
  if (overflows)
    gtk_snapshot_push_clip(line->snapshot, &GRAPHENE_RECT_INIT(left, line->box->origin.y, room,
                                                               line->box->size.height));
  draw_text(line, title, face, fr_settings_get_theme()->text, left);
  if (overflows)
    gtk_snapshot_pop(line->snapshot);
}

static void draw_tone(const Line *line, FrRowTone tone, const FrTheme *theme) {
  const FrColour colour = tone == FR_ROW_NEXT       ? theme->open
                          : tone == FR_ROW_EXPANDED ? theme->path
                                                    : theme->accent;
  const GdkRGBA rgba = to_rgba(colour, theme->high_contrast ? 0.4F : 0.25F);
  GskRoundedRect outline;
  gsk_rounded_rect_init_from_rect(&outline, line->box, CORNER_RADIUS);
  gtk_snapshot_push_rounded_clip(line->snapshot, &outline);
  gtk_snapshot_append_color(line->snapshot, &rgba, line->box);
  gtk_snapshot_pop(line->snapshot);
}

static void draw_board(const Line *line, const FrBoard *board, float left, const FrTheme *theme) {
  const graphene_rect_t box =
      GRAPHENE_RECT_INIT(left, line->box->origin.y, BOARD_SIZE + 1, line->box->size.height);
  const int cell = MIN((BOARD_SIZE - 1) / MAX(board->width, board->height), LARGEST_BOARD_CELL);
  g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(line->snapshot, &box);
  g_auto(FrThumbnailPen) pen = {0};
  fr_thumbnail_pen_init(&pen, cr, cell);
  graphene_point_t centre;
  graphene_rect_get_center(&box, &centre);
  fr_thumbnail_paint(&pen, cr, board, centre.x, centre.y, theme);
}

void fr_row_painter_draw_heading(FrRowPainter *painter, GtkSnapshot *snapshot, const FrRow *heading,
                                 const graphene_rect_t *box) {
  const Line line = {painter, snapshot, box};
  const float right = draw_values(&line, heading, FACE_SMALL, fr_settings_get_theme()->dim_text);
  draw_title(&line, heading->title, FACE_BOLD, box->origin.x + PADDING, right);
}

void fr_row_painter_draw(FrRowPainter *painter, GtkSnapshot *snapshot, const FrRow *row,
                         const graphene_rect_t *box) {
  const Line line = {painter, snapshot, box};
  const FrTheme *theme = fr_settings_get_theme();
  if (row->tone != FR_ROW_PLAIN)
    draw_tone(&line, row->tone, theme);

  float left = box->origin.x + PADDING;
  if (row->number) {
    left += (float)painter->number_width;
    draw_text(&line, row->number, FACE_PLAIN, theme->dim_text,
              left - (float)measure(painter, row->number, FACE_PLAIN));
    left += GAP;
  }
  if (row->board) {
    draw_board(&line, row->board, left, theme);
    left += BOARD_SIZE + GAP;
  }
  const float right = draw_values(&line, row, FACE_PLAIN, theme->text);
  draw_title(&line, row->title, row->tone == FR_ROW_PLAIN ? FACE_PLAIN : FACE_BOLD, left, right);
}
