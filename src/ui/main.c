#include "base/locale.h"
#include "ui/application.h"

int main(int argc, char **argv) {
  fr_locale_init();
  g_autoptr(FrApplication) application = fr_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
