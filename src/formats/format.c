#include "formats/format.h"

#include "base/error.h"
#include "formats/endpoints.h"
#include "formats/walls.h"
#include "puzzle/goal.h"

#include <glib/gi18n.h>

const FrFormat *fr_format_from_name(const char *name) {
  const FrFormat *const *format = fr_formats();
  while (*format && g_ascii_strcasecmp((*format)->name, name) != 0)
    format++;
  return *format;
}

const char *fr_format_title(const FrFormat *format) {
  return _(format->title);
}

bool fr_format_suits(const FrFormat *format, FrSubject subject) {
  const FrKeeps any_walls = FR_KEEPS_WALL_CELLS | FR_KEEPS_THIN_WALLS;
  return format->extension && (format->keeps & (subject.maze ? any_walls : FR_KEEPS_BOARD)) != 0;
}

const FrFormat *fr_format_for_filename(const char *filename, FrSubject subject, GError **error) {
  const char *dot = strrchr(filename, '.');
  const bool is_thin = subject.maze && fr_maze_survey(subject.maze).has_thin_walls &&
                       !fr_walls_has_cells(subject.maze);
  const FrKeeps wanted = is_thin ? FR_KEEPS_THIN_WALLS : FR_KEEPS_WALL_CELLS;
  const FrFormat *best = NULL;
  g_autoptr(GString) known = g_string_new(NULL);
  for (const FrFormat *const *each = fr_formats(); *each; each++) {
    const FrFormat *format = *each;
    if (!fr_format_suits(format, subject))
      continue;
    if (dot && g_ascii_strcasecmp(dot + 1, format->extension) == 0 &&
        (!best || (format->keeps & ~best->keeps & wanted)))
      best = format;
    if (!strstr(known->str, format->extension))
      g_string_append_printf(known, "%s.%s", known->len > 0 ? ", " : "", format->extension);
  }
  if (!best)
    g_set_error(error, FR_ERROR, FR_ERROR_UNSUPPORTED,
                subject.maze ? _("The name of a maze file must end in one of %s")
                             : _("The name of a puzzle file must end in one of %s"),
                known->str);
  return best;
}

static bool needs_thickening(const FrFormat *format, const FrMaze *maze) {
  return maze && !(format->keeps & FR_KEEPS_THIN_WALLS) && fr_maze_survey(maze).has_thin_walls;
}

bool fr_format_check(const FrFormat *format, FrSubject subject, GError **error) {
  if (!fr_format_suits(format, subject)) {
    g_set_error(error, FR_ERROR, FR_ERROR_UNSUPPORTED,
                subject.maze ? _("A maze cannot be saved as “%s”")
                             : _("A puzzle cannot be saved as “%s”"),
                fr_format_title(format));
    return false;
  }
  const FrMaze *maze = subject.maze;
  if (needs_thickening(format, maze) &&
      !fr_maze_check_size(2 * maze->width + 1, 2 * maze->height + 1, error)) {
    g_prefix_error(error, _("Its thin walls would have to become cells: "));
    return false;
  }
  return !format->check || format->check(subject, error);
}

static bool loses_endpoints(const FrFormat *format, const FrMaze *maze) {
  if (!fr_maze_contains(maze, maze->start) && maze->goals->len == 0)
    return false;
  if (format->keeps & FR_KEEPS_ENDPOINTS)
    return false;
  g_autoptr(FrMaze) unmarked = fr_maze_copy(maze);
  unmarked->start = FR_NO_POINT;
  g_array_set_size(unmarked->goals, 0);
  if (format->keeps & FR_KEEPS_THIN_WALLS)
    fr_endpoints_follow_micromouse(unmarked, NULL);
  else
    fr_endpoints_find_openings(unmarked, NULL);
  return !fr_maze_equal(unmarked, maze);
}

static void list_maze_losses(const FrFormat *format, const FrMaze *maze, GStrvBuilder *losses) {
  if (needs_thickening(format, maze)) {
    g_autofree char *sentence =
        g_strdup_printf(_("Thin walls become wall cells, which makes the maze %d×%d."),
                        2 * maze->width + 1, 2 * maze->height + 1);
    g_strv_builder_add(losses, sentence);
  }
  if (!(format->keeps & FR_KEEPS_WALL_CELLS) && fr_walls_has_cells(maze))
    g_strv_builder_add(losses, _("Wall cells become cells with thin walls all round."));
  if (!(format->keeps & FR_KEEPS_TERRAIN) && fr_maze_survey(maze).has_terrain)
    g_strv_builder_add(losses, _("Terrain costs are dropped."));
  if (loses_endpoints(format, maze))
    g_strv_builder_add(losses, _("The start and goals are dropped."));
  else if (format != fr_format_native() && fr_maze_is_goal(maze, maze->start))
    g_strv_builder_add(losses, _("The goal under the start is dropped."));
  if (!(format->keeps & FR_KEEPS_MOVEMENT) && maze->diagonals)
    g_strv_builder_add(losses, _("The diagonal moves setting is dropped."));
}

char *fr_format_describe_losses(const FrFormat *format, FrSubject subject) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  if (subject.maze)
    list_maze_losses(format, subject.maze, builder);
  else if (!(format->keeps & FR_KEEPS_BOARD_GOAL) && subject.puzzle.goal &&
           fr_goal_identify(subject.puzzle.goal) != FR_GOAL_BLANK_LAST)
    g_strv_builder_add(builder, _("The goal is dropped."));
  g_auto(GStrv) losses = g_strv_builder_end(builder);
  return losses[0] ? g_strjoinv(" ", losses) : NULL;
}

GBytes *fr_format_write(const FrFormat *format, FrSubject subject, GError **error) {
  if (!fr_format_check(format, subject, error))
    return NULL;
  if (!needs_thickening(format, subject.maze))
    return format->write(subject, error);
  g_autoptr(FrMaze) thick = fr_walls_thicken(subject.maze, error);
  return thick ? format->write((FrSubject){.maze = thick}, error) : NULL;
}
