#include "ui/timeline/timeline.h"

#include "render/plot.h"
#include "run/summary.h"
#include "ui/settings.h"
#include "ui/timeline/jumps.h"
#include "ui/widgets/menus.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>
#include <math.h>

/* After a stall, the playhead carries on rather than leaping. */
#define LONGEST_FRAME_SECONDS 0.1
#define FASTEST_SPEED 1e7

struct _FrTimeline {
  AdwBin parent_instance;

  FrPlayback *playback;
  guint tick;
  int64_t last_frame_time;
  bool syncing;

  GtkToggleButton *search_toggle, *path_toggle;
  GtkButton *play_button;
  GtkInscription *step_label, *plot_label;
  GtkWidget *plot;
  GtkRange *slider;
  GtkLabel *speed_label;
  GtkMenuButton *jump_button;
  GtkMenuButton *speed_button;
  GMenuModel *speeds;
};

G_DEFINE_FINAL_TYPE(FrTimeline, fr_timeline, ADW_TYPE_BIN)

static uint32_t current_length(FrTimeline *self) {
  return fr_playback_get_length(self->playback, fr_playback_get_moment(self->playback).track);
}

static char *describe_step(FrTimeline *self, const FrMoment *moment) {
  const FrReel *reel = fr_playback_get_reel(self->playback);
  if (!reel || moment->track == FR_TRACK_PATH)
    return fr_summary_place(moment);
  return fr_summary_count_place(moment->step, reel->length, reel->counts_expansions);
}

/* The stage of a path that has them; else what is plotted. */
static const char *describe_plot(const FrMoment *moment) {
  const FrStage *stage = moment->track == FR_TRACK_PATH && moment->path
                             ? fr_path_find_stage(moment->path, MAX(moment->step, 1) - 1)
                             : NULL;
  return stage ? stage->title : fr_plot_title(moment);
}

static char *describe_speed(double speed) {
  const char *suffix = speed >= 1e6 ? "M" : speed >= 1e4 ? "k" : "";
  /* Translators: steps a second, such as "60 / s" or "25k / s". */
  return g_strdup_printf(_("%.0f%s / s"),
                         speed / (speed >= 1e6   ? 1e6
                                  : speed >= 1e4 ? 1e3
                                                 : 1),
                         suffix);
}

static void show_transport(FrTimeline *self, const FrMoment *moment) {
  static const char *const actions[] = {"timeline.play", "timeline.step", "timeline.end",
                                        "timeline.jump"};
  const bool playing = fr_playback_is_playing(self->playback);
  const bool usable = playing || current_length(self) > 0;
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_action_set_enabled(GTK_WIDGET(self), actions[i], usable);
  gtk_widget_set_sensitive(GTK_WIDGET(self->slider), usable);
  gtk_widget_set_sensitive(GTK_WIDGET(self->jump_button), usable);

  const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  if (g_strcmp0(icon, gtk_button_get_icon_name(self->play_button)) != 0) {
    gtk_button_set_icon_name(self->play_button, icon);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   playing ? _("Pause") : _("Play"), -1);
  }
  g_autofree char *speed = describe_speed(fr_playback_get_speed(self->playback));
  if (g_strcmp0(speed, gtk_label_get_text(self->speed_label)) != 0)
    gtk_label_set_text(self->speed_label, speed);
}

static void show_tracks(FrTimeline *self, const FrMoment *moment) {
  const FrReel *reel = fr_playback_get_reel(self->playback);
  const char *title = reel ? reel->title : _("Search");
  if (g_strcmp0(title, gtk_button_get_label(GTK_BUTTON(self->search_toggle))) != 0)
    gtk_button_set_label(GTK_BUTTON(self->search_toggle), title);
  gtk_widget_set_sensitive(GTK_WIDGET(self->search_toggle), reel || moment->job);
  gtk_widget_set_sensitive(GTK_WIDGET(self->path_toggle), moment->path != NULL);
  gtk_toggle_button_set_active(
      moment->track == FR_TRACK_SEARCH ? self->search_toggle : self->path_toggle, TRUE);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, void *data) {
  FrTimeline *self = FR_TIMELINE(widget);
  const int64_t now = gdk_frame_clock_get_frame_time(clock);
  const double seconds = (double)(now - self->last_frame_time) / G_USEC_PER_SEC;
  self->last_frame_time = now;
  fr_playback_advance(self->playback, CLAMP(seconds, 0, LONGEST_FRAME_SECONDS));
  if (fr_playback_needs_frames(self->playback))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void keep_time(FrTimeline *self) {
  if (self->tick || !fr_playback_needs_frames(self->playback))
    return;
  gboolean animated = TRUE;
  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &animated, NULL);
  fr_playback_set_animated(self->playback, animated);
  self->last_frame_time = g_get_monotonic_time();
  self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

static void on_playback_changed(FrTimeline *self) {
  keep_time(self);
  const FrMoment moment = fr_playback_get_moment(self->playback);
  const uint32_t length = current_length(self);
  g_autofree char *step = describe_step(self, &moment);

  self->syncing = true;
  show_tracks(self, &moment);
  show_transport(self, &moment);
  GtkAdjustment *adjustment = gtk_range_get_adjustment(self->slider);
  /* A range of nothing would hide the knob. */
  if (gtk_adjustment_get_upper(adjustment) != MAX(length, 1))
    gtk_adjustment_configure(adjustment, moment.step, 0, MAX(length, 1), 1, ceil(length / 20.0), 0);
  gtk_adjustment_set_value(adjustment, moment.step);
  self->syncing = false;

  gtk_inscription_set_text(self->step_label, step);
  gtk_inscription_set_text(self->plot_label, length > 0 ? describe_plot(&moment) : NULL);
  gtk_widget_queue_draw(self->plot);
}

static void draw_plot(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  FrTimeline *self = data;
  FrMoment moment = fr_playback_get_moment(self->playback);
  const uint32_t length = current_length(self);
  const FrTheme *theme = fr_settings_get_theme();
  if (length == 0)
    return;
  fr_plot_paint(cr, &moment, length, width, height, theme);
  fr_draw_set_colour(cr, theme->accent);
  cairo_rectangle(cr, round((width - 2.0) * moment.step / length), 0, 2, height);
  cairo_fill(cr);
}

static void on_slider_moved(FrTimeline *self) {
  if (!self->syncing)
    fr_playback_seek(self->playback, llround(gtk_range_get_value(self->slider)));
}

/* Holding the knob still is touching it too. The focus moves before the slider sees the press,
 * since leaving a field can empty the timeline, and GTK cannot bear that in the middle of one. */
static void on_slider_pressed(FrTimeline *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->slider));
  fr_playback_set_playing(self->playback, false);
}

static void on_track_toggled(FrTimeline *self) {
  if (!self->syncing)
    fr_playback_set_track(self->playback, gtk_toggle_button_get_active(self->path_toggle)
                                              ? FR_TRACK_PATH
                                              : FR_TRACK_SEARCH);
}

static void play_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  FrPlayback *playback = FR_TIMELINE(widget)->playback;
  fr_playback_set_playing(playback, !fr_playback_is_playing(playback));
}

static void step_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  FrPlayback *playback = FR_TIMELINE(widget)->playback;
  fr_playback_seek(playback,
                   (int64_t)fr_playback_get_moment(playback).step + g_variant_get_int32(parameter));
}

static void end_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  fr_playback_seek(FR_TIMELINE(widget)->playback, g_variant_get_boolean(parameter) ? INT64_MAX : 0);
}

static void switch_track_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  FrTimeline *self = FR_TIMELINE(widget);
  GtkToggleButton *other =
      gtk_toggle_button_get_active(self->path_toggle) ? self->search_toggle : self->path_toggle;
  if (gtk_widget_get_sensitive(GTK_WIDGET(other)))
    gtk_toggle_button_set_active(other, TRUE);
}

/* A negative speed is the number of seconds for the whole track. */
static void speed_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  FrTimeline *self = FR_TIMELINE(widget);
  const double speed = g_variant_get_double(parameter);
  fr_playback_set_speed(self->playback, speed < 0 ? fmax(1, current_length(self) / -speed) : speed);
}

static void change_speed_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  FrPlayback *playback = FR_TIMELINE(widget)->playback;
  const double speed = round(fr_playback_get_speed(playback) * g_variant_get_double(parameter));
  fr_playback_set_speed(playback, CLAMP(speed, 1, FASTEST_SPEED));
}

static void jump_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  gtk_menu_button_popup(FR_TIMELINE(widget)->jump_button);
}

static void create_jumps(GtkMenuButton *button, void *data) {
  gtk_menu_button_set_popover(button, fr_jumps_new_popover(FR_TIMELINE(data)->playback));
}

bool fr_timeline_handle_key(FrTimeline *self, guint key, GdkModifierType modifiers) {
  static const struct {
    guint key;
    GdkModifierType modifiers;
    const char *action, *parameter;
  } keys[] = {
      {GDK_KEY_space, 0, "timeline.play"},
      {GDK_KEY_comma, 0, "timeline.step", "-1"},
      {GDK_KEY_period, 0, "timeline.step", "1"},
      {GDK_KEY_less, 0, "timeline.end", "false"},
      {GDK_KEY_greater, 0, "timeline.end", "true"},
      {GDK_KEY_bracketleft, 0, "timeline.change-speed", "0.5"},
      {GDK_KEY_bracketright, 0, "timeline.change-speed", "2.0"},
      {GDK_KEY_t, GDK_CONTROL_MASK, "timeline.switch-track"},
      {GDK_KEY_j, GDK_CONTROL_MASK, "timeline.jump"},
  };
  /* With nothing to play, Space presses the button that has the focus. */
  if (key == GDK_KEY_space && !gtk_widget_get_sensitive(GTK_WIDGET(self->slider)))
    return false;
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    if (gdk_keyval_to_lower(key) == keys[i].key &&
        (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == keys[i].modifiers) {
      g_autoptr(GVariant) parameter =
          keys[i].parameter ? g_variant_parse(NULL, keys[i].parameter, NULL, NULL, NULL) : NULL;
      gtk_widget_activate_action_variant(GTK_WIDGET(self), keys[i].action, parameter);
      return true;
    }
  return false;
}

void fr_timeline_set_playback(FrTimeline *self, FrPlayback *playback) {
  self->playback = playback;
  fr_listen(self, playback, "changed", on_playback_changed);
  on_playback_changed(self);
}

static void fr_timeline_class_init(FrTimelineClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_install_action(widget_class, "timeline.play", NULL, play_action);
  gtk_widget_class_install_action(widget_class, "timeline.step", "i", step_action);
  gtk_widget_class_install_action(widget_class, "timeline.end", "b", end_action);
  gtk_widget_class_install_action(widget_class, "timeline.switch-track", NULL, switch_track_action);
  gtk_widget_class_install_action(widget_class, "timeline.speed", "d", speed_action);
  gtk_widget_class_install_action(widget_class, "timeline.change-speed", "d", change_speed_action);
  gtk_widget_class_install_action(widget_class, "timeline.jump", NULL, jump_action);

  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("timeline/timeline.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrTimeline, search_toggle);
  gtk_widget_class_bind_template_child(widget_class, FrTimeline, path_toggle);
  gtk_widget_class_bind_template_child(widget_class, FrTimeline, play_button);
  gtk_widget_class_bind_template_child(widget_class, FrTimeline, step_label);
  gtk_widget_class_bind_template_child(widget_class, FrTimeline, plot_label);
  gtk_widget_class_bind_template_child(widget_class, FrTimeline, plot);
  gtk_widget_class_bind_template_child(widget_class, FrTimeline, slider);
  gtk_widget_class_bind_template_child(widget_class, FrTimeline, speed_label);
  gtk_widget_class_bind_template_child(widget_class, FrTimeline, jump_button);
  gtk_widget_class_bind_template_child(widget_class, FrTimeline, speed_button);
  gtk_widget_class_bind_template_child(widget_class, FrTimeline, speeds);
  gtk_widget_class_bind_template_callback(widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback(widget_class, on_slider_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_track_toggled);
}

static void fr_timeline_init(FrTimeline *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fr_menu_button_set_model(self->speed_button, self->speeds);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->plot), draw_plot, self, NULL);
  gtk_menu_button_set_create_popup_func(self->jump_button, create_jumps, self, NULL);
  fr_redraw_with_theme(self->plot);
}
