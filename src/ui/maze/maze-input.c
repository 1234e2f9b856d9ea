#include "ui/maze/maze-input.h"

#include "run/maze/cell-report.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>
#include <math.h>

#define LONG_STRIDE 10

/* In the view. A start or a goal is drawn at least this large, so it can be taken hold of here. */
#define ENDPOINT_REACH 8

typedef struct {
  FrMazeCanvas *canvas;
  FrMazeHand *hand;
  FrPlayback *playback;
  bool panning;
  FrCamera camera; /* when the pan began */
} Input;

static const FrMaze *get_maze(const Input *input) {
  return fr_maze_document_get_maze(fr_maze_hand_get_document(input->hand));
}

static FrCamera get_camera(const Input *input) {
  return fr_canvas_get_camera(FR_CANVAS(input->canvas));
}

static FrSpot snap_to_endpoint(const Input *input, FrSpot in_view) {
  const FrCamera camera = get_camera(input);
  const FrMaze *maze = get_maze(input);
  const bool cells_are_small = camera.scale < ENDPOINT_REACH;
  for (guint i = 0; cells_are_small && i <= maze->goals->len; i++) {
    const FrPoint cell = i == 0 ? maze->start : fr_maze_goal(maze, i - 1);
    const FrSpot centre = fr_camera_to_view(&camera, cell.x + 0.5, cell.y + 0.5);
    if (cell.x >= 0 && hypot(centre.x - in_view.x, centre.y - in_view.y) <= ENDPOINT_REACH)
      return (FrSpot){cell.x + 0.5, cell.y + 0.5};
  }
  return fr_camera_to_world(&camera, in_view);
}

static void select_cell(const Input *input, FrPoint cell) {
  const FrMoment moment = fr_playback_get_moment(input->playback);
  const FrNodeId node = fr_cell_find_node(&moment, cell);
  if (node == FR_NO_NODE)
    return;
  const uint32_t step = fr_moment_exact_step(&moment);
  if (moment.track == FR_TRACK_PATH) {
    fr_playback_set_track(input->playback, FR_TRACK_SEARCH);
    fr_playback_seek(input->playback, step);
  }
  fr_playback_select_node(input->playback, node);
}

static void seek_to_cell(const Input *input, FrPoint cell) {
  const FrMoment moment = fr_playback_get_moment(input->playback);
  const int64_t step = fr_cell_find_expansion(&moment, cell);
  if (step >= 0) {
    fr_playback_set_track(input->playback, FR_TRACK_SEARCH);
    fr_playback_seek(input->playback, step);
  } else if (moment.job) {
    fr_notify_from(GTK_WIDGET(input->canvas), _("The search never expanded this cell"));
  }
}

static bool is_inspecting(const Input *input) {
  return fr_maze_hand_get_kit(input->hand).tool == FR_TOOL_INSPECT;
}

static void on_drag_begin(Input *input, double x, double y, GtkGestureSingle *drag) {
  const guint button = gtk_gesture_single_get_current_button(drag);
  gtk_widget_grab_focus(GTK_WIDGET(input->canvas));
  input->panning = false;
  if (button == GDK_BUTTON_MIDDLE)
    return;
  const FrSpot at = snap_to_endpoint(input, (FrSpot){x, y});
  const bool taken = fr_maze_hand_press(input->hand, at.x, at.y, button == GDK_BUTTON_SECONDARY);
  input->panning = !taken && is_inspecting(input);
  input->camera = get_camera(input);
}

static void on_drag_update(Input *input, double dx, double dy, GtkGestureDrag *drag) {
  FrCamera camera = input->panning ? input->camera : get_camera(input);
  FrSpot from;
  gtk_gesture_drag_get_start_point(drag, &from.x, &from.y);
  if (fr_maze_hand_is_pressed(input->hand) && (dx != 0 || dy != 0)) {
    const FrSpot at = fr_camera_to_world(&camera, (FrSpot){from.x + dx, from.y + dy});
    fr_maze_hand_drag(input->hand, at.x, at.y);
  } else if (input->panning && !fr_canvas_is_fitted(FR_CANVAS(input->canvas))) {
    camera.x += dx;
    camera.y += dy;
    fr_canvas_set_camera(FR_CANVAS(input->canvas), camera);
  }
}

static void on_drag_end(Input *input) {
  fr_maze_hand_release(input->hand);
}

static void on_click(Input *input, int n_presses, double x, double y) {
  const FrCamera camera = get_camera(input);
  if (is_inspecting(input))
    (n_presses == 1 ? select_cell : seek_to_cell)(input,
                                                  fr_camera_cell_at(&camera, (FrSpot){x, y}));
}

static void on_motion(Input *input, double x, double y) {
  const FrCamera camera = get_camera(input);
  fr_maze_canvas_set_cursor(input->canvas, fr_camera_cell_at(&camera, (FrSpot){x, y}));
}

static void hide_cursor(Input *input) {
  fr_maze_canvas_set_cursor(input->canvas, FR_NO_POINT);
}

static void on_focus_left(Input *input) {
  fr_maze_hand_release(input->hand);
}

static bool draws_on_corners(const Input *input) {
  const FrKit kit = fr_maze_hand_get_kit(input->hand);
  return fr_kit_material(kit) == FR_TOOL_THIN_WALL && kit.tool != FR_TOOL_BOX;
}

/* Just inside the cell's top left corner, nearer to its top: that serves every tool. */
static FrSpot key_spot(FrPoint cell) {
  return (FrSpot){cell.x + 0.25, cell.y + 0.125};
}

static FrPoint place_cursor(const Input *input, FrPoint cell) {
  const FrMaze *maze = get_maze(input);
  const int32_t beyond = draws_on_corners(input) && fr_maze_hand_is_pressed(input->hand);
  cell.x = CLAMP(cell.x, 0, maze->width - 1 + beyond);
  cell.y = CLAMP(cell.y, 0, maze->height - 1 + beyond);
  fr_maze_canvas_set_cursor(input->canvas, cell);
  fr_canvas_reveal(FR_CANVAS(input->canvas), cell.x + 0.5, cell.y + 0.5);
  return cell;
}

static FrPoint find_cursor(const Input *input) {
  const FrPoint cursor = fr_maze_canvas_get_cursor(input->canvas);
  return place_cursor(input, fr_point_equal(cursor, FR_NO_POINT) ? get_maze(input)->start : cursor);
}

static void press_at(const Input *input, FrPoint cell, bool opposite) {
  fr_maze_hand_press(input->hand, key_spot(cell).x, key_spot(cell).y, opposite);
}

static void move_cursor(const Input *input, FrDirection direction, GdkModifierType modifiers) {
  FrPoint cell = find_cursor(input);
  if (modifiers & GDK_SHIFT_MASK && !fr_maze_hand_is_pressed(input->hand))
    press_at(input, cell, false);
  for (int i = 0; i < (modifiers & GDK_CONTROL_MASK ? LONG_STRIDE : 1); i++)
    cell = fr_point_step(cell, direction);
  const FrSpot to = key_spot(place_cursor(input, cell));
  fr_maze_hand_drag(input->hand, to.x, to.y);
}

static void use_tool_at_cursor(const Input *input, bool opposite) {
  const FrPoint cell = find_cursor(input);
  if (is_inspecting(input))
    seek_to_cell(input, cell);
  else
    press_at(input, cell, opposite);
  fr_maze_hand_release(input->hand);
}

static gboolean on_key_pressed(Input *input, guint key, guint code, GdkModifierType modifiers) {
  FrDirection way = FR_DIRECTION_UP;
  if (fr_canvas_find_arrow(key, &way)) {
    move_cursor(input, way, modifiers);
    return GDK_EVENT_STOP;
  }
  if (key == GDK_KEY_Escape)
    return fr_maze_hand_cancel(input->hand);
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && key != GDK_KEY_BackSpace)
    return GDK_EVENT_PROPAGATE;
  use_tool_at_cursor(input, key == GDK_KEY_BackSpace);
  return GDK_EVENT_STOP;
}

static void on_key_released(Input *input, guint key) {
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    fr_maze_hand_release(input->hand);
}

static void *add_controller(const Input *input, void *controller) {
  gtk_widget_add_controller(GTK_WIDGET(input->canvas), controller);
  return controller;
}

void fr_maze_input_attach(FrMazeCanvas *canvas, FrMazeHand *hand, FrPlayback *playback) {
  Input *input = g_new(Input, 1);
  *input = (Input){canvas, hand, playback};
  g_object_set_data_full(G_OBJECT(canvas), "maze-input", input, g_free);

  GtkGestureSingle *drag = add_controller(input, gtk_gesture_drag_new());
  gtk_gesture_single_set_button(drag, 0);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), input);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), input);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), input);
  g_signal_connect_swapped(add_controller(input, gtk_gesture_click_new()), "released",
                           G_CALLBACK(on_click), input);

  GtkEventController *motion = add_controller(input, gtk_event_controller_motion_new());
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), input);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(hide_cursor), input);

  GtkEventController *keys = add_controller(input, gtk_event_controller_key_new());
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), input);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), input);
  g_signal_connect_swapped(add_controller(input, gtk_event_controller_focus_new()), "leave",
                           G_CALLBACK(on_focus_left), input);
}
