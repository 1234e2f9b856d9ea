#include "ui/inspector/inspector.h"

struct _FrInspector {
  AdwBin parent_instance;
  FrPage *page;
};

G_DEFINE_FINAL_TYPE(FrInspector, fr_inspector, ADW_TYPE_BIN)

void fr_inspector_set_page(FrInspector *self, FrPage *page) {
  self->page = page;
}

static void fr_inspector_class_init(FrInspectorClass *klass) {}

static void fr_inspector_init(FrInspector *self) {}
