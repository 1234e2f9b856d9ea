#include "ui/inspector/narrator.h"

#include "run/inspect/narration.h"

#define N_LINES 5

struct _FrNarrator {
  AdwBin parent_instance;
  GtkInscription *text;
};

G_DEFINE_FINAL_TYPE(FrNarrator, fr_narrator, ADW_TYPE_BIN)

void fr_narrator_tell(FrNarrator *self, FrLens *lens) {
  g_autofree char *sentence = fr_narrate(lens);
  gtk_inscription_set_text(self->text, sentence);
}

/* A rare sentence is too long for the card. */
static gboolean fr_narrator_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                          GtkTooltip *tooltip) {
  gtk_tooltip_set_text(tooltip, gtk_inscription_get_text(FR_NARRATOR(widget)->text));
  return TRUE;
}

static void fr_narrator_class_init(FrNarratorClass *klass) {
  GTK_WIDGET_CLASS(klass)->query_tooltip = fr_narrator_query_tooltip;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "narrator");
}

static void fr_narrator_init(FrNarrator *self) {
  self->text = g_object_new(GTK_TYPE_INSCRIPTION, "min-lines", N_LINES, "yalign", 0.0,
                            "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->text));
  gtk_widget_add_css_class(GTK_WIDGET(self), "card");
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}
