#include "cli/output.h"

#include "cli/arguments.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "formats/save.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>

static char *format_name;

const GOptionEntry fr_output_options[] = {
    FR_TEXT_OPTION("format", &format_name, N_("One of those below (default: by the extension)"),
                   N_("NAME")),
    {NULL},
};

static const FrFormat *find_named_format(GError **error) {
  const FrFormat *format = fr_format_from_name(format_name);
  if (format && format->extension)
    return format;
  fr_refuse(error, _("“%s” is not a format that can be written: --help lists them"), format_name);
  return NULL;
}

/* Plain text if that holds everything. */
static const FrFormat *choose_stream_format(FrSubject subject) {
  const FrFormat *text = fr_format_for_filename("-.txt", subject, NULL);
  if (!text || !fr_format_check(text, subject, NULL))
    return fr_format_native();
  g_autofree char *losses = fr_format_describe_losses(text, subject);
  return losses ? fr_format_native() : text;
}

bool fr_is_same_file(const char *a, const char *b) {
  struct stat first;
  struct stat second;
  return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

static bool print(const FrFormat *format, FrSubject subject, GError **error) {
  g_autoptr(GBytes) bytes = fr_format_write(format, subject, error);
  if (bytes)
    fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), stdout);
  return bytes;
}

static bool write_subject(const char *path, FrSubject subject, const char *original,
                          GError **error) {
  const FrFormat *format = format_name ? find_named_format(error)
                           : path      ? fr_format_for_filename(path, subject, error)
                                       : choose_stream_format(subject);
  if (!format || !fr_format_check(format, subject, error))
    return false;

  g_autofree char *losses = fr_format_describe_losses(format, subject);
  if (losses && fr_is_same_file(path, original))
    return fr_refuse(error, _("%s Write to another file, to keep the original."), losses);
  fr_progress_clear();
  if (losses)
    fr_terminal_complain(losses);
  if (!path)
    return print(format, subject, error);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  return fr_save(file, format, subject, NULL, NULL, fr_progress_start(), error);
}

bool fr_output_write(const char *path, FrSubject subject, const char *original, GError **error) {
  if (!path || g_str_equal(path, "-"))
    return write_subject(NULL, subject, NULL, error);
  const bool written = write_subject(path, subject, original, error);
  g_prefix_error(error, "%s: ", path);
  return written;
}

void fr_append_format_names(GString *help) {
  g_string_append_printf(help, "%s\n", _("Formats:"));
  for (const FrFormat *const *format = fr_formats(); *format; format++) {
    if (!(*format)->extension)
      continue;
    g_autofree char *title =
        g_strdup_printf("%s (.%s)", fr_format_title(*format), (*format)->extension);
    fr_append_help_row(help, (*format)->name, title);
  }
  g_string_append_c(help, '\n');
}
