#include "ui/inspector/tab.h"

#include "ui/settings.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

typedef struct {
  FrPage *page;
  FrLens lens;
  GtkWidget *cover; /* weak */

  GtkWidget *content, *notice, *offer;
  GtkLabel *notice_title, *notice_text;
} FrTabPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FrTab, fr_tab, ADW_TYPE_BIN)

static FrTabPrivate *private_of(FrTab *self) {
  return fr_tab_get_instance_private(self);
}

FrPage *fr_tab_get_page(FrTab *self) {
  return private_of(self)->page;
}

FrPlayback *fr_tab_get_playback(FrTab *self) {
  return fr_page_get_playback(fr_tab_get_page(self));
}

FrLens *fr_tab_get_lens(FrTab *self) {
  return &private_of(self)->lens;
}

void fr_tab_refresh(FrTab *self) {
  FrTabPrivate *priv = private_of(self);
  const FrMoment moment = fr_playback_get_moment(fr_tab_get_playback(self));
  fr_lens_focus(&priv->lens, &moment);
  const bool in_view = gtk_widget_get_mapped(GTK_WIDGET(self)) || fr_tab_get_cover(self);
  if (in_view && FR_TAB_GET_CLASS(self)->refresh)
    FR_TAB_GET_CLASS(self)->refresh(self, &priv->lens);
}

static void on_replaced(FrTab *self) {
  FR_TAB_GET_CLASS(self)->forget(self);
  fr_lens_clear(fr_tab_get_lens(self));
}

void fr_tab_set_cover(FrTab *self, GtkWidget *cover) {
  FrTabPrivate *priv = private_of(self);
  if (cover != fr_tab_get_cover(self))
    fr_page_set_cover(priv->page, cover);
  g_set_weak_pointer(&priv->cover, cover);
}

/* Another tab's may have taken its place. */
GtkWidget *fr_tab_get_cover(FrTab *self) {
  GtkWidget *cover = private_of(self)->cover;
  return cover && gtk_widget_get_parent(cover) ? cover : NULL;
}

void fr_tab_select_node(FrTab *self, FrNodeId node) {
  FrPlayback *playback = fr_tab_get_playback(self);
  const uint32_t step = fr_tab_get_lens(self)->step;
  fr_playback_set_track(playback, FR_TRACK_SEARCH);
  fr_playback_seek(playback, step);
  fr_playback_select_node(playback, node);
}

static bool keeps_no_steps(const FrLens *lens) {
  const FrJob *job = lens->moment.job;
  const FrResult *result = lens->moment.result;
  return job && !(result && result->status == FR_STATUS_UNSOLVABLE) &&
         job->problem->domain == FR_DOMAIN_PUZZLE &&
         job->solver.algorithm->family != FR_FAMILY_TEXTBOOK;
}

void fr_tab_set_notice(FrTab *self, const char *title, const char *text) {
  const FrTabPrivate *priv = private_of(self);
  gtk_widget_set_visible(priv->content, title == NULL);
  gtk_widget_set_visible(priv->notice, title != NULL);
  if (!title)
    return;
  gtk_widget_set_visible(priv->offer, keeps_no_steps(&priv->lens));
  if (!g_str_equal(text, gtk_label_get_text(priv->notice_text))) {
    gtk_label_set_text(priv->notice_title, title);
    gtk_label_set_text(priv->notice_text, text);
  }
}

bool fr_tab_require_trace(FrTab *self, const char *invitation) {
  const FrLens *lens = fr_tab_get_lens(self);
  if (lens->trace)
    fr_tab_set_notice(self, NULL, NULL);
  else if (keeps_no_steps(lens))
    fr_tab_set_notice(self, _("No Lists Are Kept"),
                      _("This solver is built for speed. A* records every step of its search."));
  else
    fr_tab_set_notice(self, _("No Search Yet"), invitation);
  return lens->trace != NULL;
}

static void on_offer_clicked(FrTab *self) {
  FrPage *page = fr_tab_get_page(self);
  fr_solver_panel_choose(fr_page_get_solver_panel(page),
                         fr_algorithm_find(fr_page_get_domain(page), "astar", NULL),
                         FR_HEURISTIC_DEFAULT);
  fr_page_solve(page);
}

static GtkLabel *add_label(GtkWidget *box, const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                  "max-width-chars", 1, NULL);
  gtk_widget_add_css_class(label, style);
  gtk_box_append(GTK_BOX(box), label);
  return GTK_LABEL(label);
}

/* Moves the subclass's child into a box that it shares with the notice. */
static void add_notice(FrTab *self) {
  FrTabPrivate *priv = private_of(self);
  priv->notice = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                              "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
  gtk_widget_add_css_class(priv->notice, "notice");
  priv->notice_title = add_label(priv->notice, "title-4");
  priv->notice_text = add_label(priv->notice, "dim-label");
  priv->offer = g_object_new(GTK_TYPE_BUTTON, "label", _("Run A* Instead"), "halign",
                             GTK_ALIGN_CENTER, "margin-top", 10, NULL);
  g_signal_connect_swapped(priv->offer, "clicked", G_CALLBACK(on_offer_clicked), self);
  gtk_box_append(GTK_BOX(priv->notice), priv->offer);

  g_autoptr(GtkWidget) content = g_object_ref(adw_bin_get_child(ADW_BIN(self)));
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
  gtk_box_append(box, content);
  gtk_box_append(box, priv->notice);
  priv->content = content;
}

FrTab *fr_tab_new(GType type, FrPage *page) {
  FrTab *self = g_object_new(type, NULL);
  FrPlayback *playback = fr_page_get_playback(page);
  private_of(self)->page = page;
  add_notice(self);
  fr_listen(self, playback, "replaced", on_replaced);
  fr_listen(self, playback, "changed", fr_tab_refresh);
  fr_listen(self, fr_settings_get(), "changed::origin-bottom-left", fr_tab_refresh);
  g_signal_connect_after(self, "map", G_CALLBACK(fr_tab_refresh), NULL);
  if (FR_TAB_GET_CLASS(self)->attach)
    FR_TAB_GET_CLASS(self)->attach(self, page);
  return self;
}

static void fr_tab_finalize(GObject *object) {
  FrTabPrivate *priv = private_of(FR_TAB(object));
  g_clear_weak_pointer(&priv->cover);
  fr_lens_clear(&priv->lens);
  G_OBJECT_CLASS(fr_tab_parent_class)->finalize(object);
}

static void fr_tab_class_init(FrTabClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_tab_finalize;
}

static void fr_tab_init(FrTab *self) {
  private_of(self)->lens.name_place = fr_maze_place_name;
}
