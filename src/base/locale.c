#include "base/locale.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

char *fr_find_uninstalled_dir(const char *name) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  if (!program)
    return NULL;
  g_autofree char *folder = g_path_get_dirname(program);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&path) : NULL;
}

void fr_locale_init(void) {
  g_autofree char *uninstalled = fr_find_uninstalled_dir("po");
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, uninstalled ? uninstalled : FR_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
