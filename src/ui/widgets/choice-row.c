#include "ui/widgets/choice-row.h"

#include "ui/settings.h"

#include <stdbool.h>

G_DECLARE_FINAL_TYPE(FrChoice, fr_choice, FR, CHOICE, GObject)

struct _FrChoice {
  GObject parent_instance;
  char *title, *explanation, *obstacle;
  bool chosen;
};

G_DEFINE_FINAL_TYPE(FrChoice, fr_choice, G_TYPE_OBJECT)

enum {
  PROP_TITLE = 1,
  PROP_NOTE,
  PROP_HAS_NOTE,
  PROP_AVAILABLE,
  PROP_TICK_OPACITY,
  N_PROPS
};

static GParamSpec *choice_properties[N_PROPS];

static void fr_choice_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  const FrChoice *self = FR_CHOICE(object);
  const char *note = self->obstacle ? self->obstacle : self->explanation;
  if (id == PROP_TITLE || id == PROP_NOTE)
    g_value_set_string(value, id == PROP_TITLE ? self->title : note);
  else if (id == PROP_TICK_OPACITY)
    g_value_set_double(value, self->chosen);
  else
    g_value_set_boolean(value, id == PROP_HAS_NOTE ? note != NULL : !self->obstacle);
}

static void fr_choice_finalize(GObject *object) {
  FrChoice *self = FR_CHOICE(object);
  g_free(self->title);
  g_free(self->explanation);
  g_free(self->obstacle);
  G_OBJECT_CLASS(fr_choice_parent_class)->finalize(object);
}

static void fr_choice_class_init(FrChoiceClass *klass) {
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  G_OBJECT_CLASS(klass)->get_property = fr_choice_get_property;
  G_OBJECT_CLASS(klass)->finalize = fr_choice_finalize;
  choice_properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
  choice_properties[PROP_NOTE] = g_param_spec_string("note", NULL, NULL, NULL, flags);
  choice_properties[PROP_HAS_NOTE] = g_param_spec_boolean("has-note", NULL, NULL, FALSE, flags);
  choice_properties[PROP_AVAILABLE] = g_param_spec_boolean("available", NULL, NULL, TRUE, flags);
  choice_properties[PROP_TICK_OPACITY] =
      g_param_spec_double("tick-opacity", NULL, NULL, 0, 1, 0, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, choice_properties);
}

static void fr_choice_init(FrChoice *self) {}

static void notify_choice(FrChoice *choice) {
  for (int id = PROP_NOTE; id < N_PROPS; id++)
    g_object_notify_by_pspec(G_OBJECT(choice), choice_properties[id]);
}

struct _FrChoiceRow {
  AdwComboRow parent_instance;
  GListStore *choices; /* the combo row's */
  bool by_program;
};

G_DEFINE_FINAL_TYPE(FrChoiceRow, fr_choice_row, ADW_TYPE_COMBO_ROW)

static guint chosen_signal;

static void on_selected(FrChoiceRow *self) {
  GListModel *choices = G_LIST_MODEL(self->choices);
  for (guint i = 0; i < g_list_model_get_n_items(choices); i++) {
    g_autoptr(FrChoice) choice = g_list_model_get_item(choices, i);
    choice->chosen = i == fr_choice_row_get_index(self);
    notify_choice(choice);
  }
  if (!self->by_program && fr_choice_row_get_index(self) != GTK_INVALID_LIST_POSITION)
    g_signal_emit(self, chosen_signal, 0);
}

void fr_choice_row_append(FrChoiceRow *self, const char *title, const char *explanation) {
  g_autoptr(FrChoice) choice = g_object_new(fr_choice_get_type(), NULL);
  choice->title = g_strdup(title);
  choice->explanation = g_strdup(explanation);
  self->by_program = true;
  g_list_store_append(self->choices, choice);
  self->by_program = false;
}

void fr_choice_row_set_obstacle(FrChoiceRow *self, guint index, const char *obstacle) {
  g_autoptr(FrChoice) choice = g_list_model_get_item(G_LIST_MODEL(self->choices), index);
  if (g_strcmp0(choice->obstacle, obstacle) == 0)
    return;
  g_free(choice->obstacle);
  choice->obstacle = g_strdup(obstacle);
  notify_choice(choice);
}

guint fr_choice_row_get_index(FrChoiceRow *self) {
  return adw_combo_row_get_selected(ADW_COMBO_ROW(self));
}

void fr_choice_row_set_index(FrChoiceRow *self, guint index) {
  self->by_program = true;
  adw_combo_row_set_selected(ADW_COMBO_ROW(self), index);
  self->by_program = false;
}

static void fr_choice_row_dispose(GObject *object) {
  g_signal_handlers_disconnect_by_func(object, on_selected, NULL);
  G_OBJECT_CLASS(fr_choice_row_parent_class)->dispose(object);
}

static void fr_choice_row_class_init(FrChoiceRowClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = fr_choice_row_dispose;
  chosen_signal = g_signal_new("chosen", FR_TYPE_CHOICE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void fr_choice_row_init(FrChoiceRow *self) {
  AdwComboRow *row = ADW_COMBO_ROW(self);
  g_autoptr(GListStore) choices = self->choices = g_list_store_new(fr_choice_get_type());
  g_autoptr(GtkListItemFactory) factory =
      gtk_builder_list_item_factory_new_from_resource(NULL, FR_RESOURCE("widgets/choice.ui"));
  GtkExpression *title = gtk_property_expression_new(fr_choice_get_type(), NULL, "title");
  adw_combo_row_set_expression(row, title);
  gtk_expression_unref(title);
  adw_combo_row_set_list_factory(row, factory);
  adw_combo_row_set_model(row, G_LIST_MODEL(choices));
  g_signal_connect(self, "notify::selected", G_CALLBACK(on_selected), NULL);
}
