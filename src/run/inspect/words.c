#include "run/inspect/words.h"

#include "run/summary.h"

#include <glib/gi18n.h>

const char *fr_words_direction(FrDirection direction) {
  static const char *const names[FR_N_DIRECTIONS] = {
      N_("up"),       N_("down"),      N_("right"),      N_("left"),
      N_("up-right"), N_("down-left"), N_("down-right"), N_("up-left"),
  };
  return _(names[direction]);
}

const char *fr_words_arrow(FrDirection direction) {
  static const char *const arrows[FR_N_DIRECTIONS] = {"↑", "↓", "→", "←", "↗", "↙", "↘", "↖"};
  return arrows[direction];
}

void fr_words_append_arrow(GString *arrows, FrDirection direction) {
  g_string_append_printf(arrows, "%s%s", arrows->len > 0 ? " " : "", fr_words_arrow(direction));
}

char *fr_words_arrows(FrDirectionSet directions) {
  GString *text = g_string_new(directions ? "" : "–");
  for (FrDirection direction = 0; direction <= FR_DIRECTION_UP_LEFT; direction++)
    if (fr_direction_set_has(directions, direction))
      fr_words_append_arrow(text, direction);
  return g_string_free(text, FALSE);
}

char *fr_words_slide(FrTile tile, FrDirection move) {
  /* Translators: a tile and the way that it slides, such as "8 up". */
  return g_strdup_printf(C_("slide", "%d %s"), tile,
                         fr_words_direction(fr_direction_opposite(move)));
}

char *fr_words_distance(uint32_t distance) {
  return distance == FR_NO_DISTANCE ? g_strdup("∞") : fr_format_count(distance);
}

char *fr_words_list(const GPtrArray *items) {
  char *text = g_strdup(items->pdata[0]);
  for (guint i = 1; i < items->len; i++) {
    g_autofree char *head = text;
    text = g_strdup_printf(i + 1 < items->len ? C_("list", "%s, %s") : C_("list", "%s and %s"),
                           head, (const char *)items->pdata[i]);
  }
  return text;
}
