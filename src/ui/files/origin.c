#include "ui/files/origin.h"

/* The URI, the format's name and the entity tag. */
#define TEXT_FORM "(msmsms)"

FrOrigin fr_origin_copy(FrOrigin origin) {
  return (FrOrigin){origin.file ? g_object_ref(origin.file) : NULL, origin.format,
                    g_strdup(origin.etag)};
}

void fr_origin_clear(FrOrigin *origin) {
  g_clear_object(&origin->file);
  g_clear_pointer(&origin->etag, g_free);
  origin->format = NULL;
}

char *fr_origin_print(FrOrigin origin) {
  g_autofree char *uri = origin.file ? g_file_get_uri(origin.file) : NULL;
  g_autoptr(GVariant) fields = g_variant_ref_sink(
      g_variant_new(TEXT_FORM, uri, origin.format ? origin.format->name : NULL, origin.etag));
  return g_variant_print(fields, FALSE);
}

FrOrigin fr_origin_parse(const char *text) {
  g_autoptr(GVariant) fields = g_variant_parse(G_VARIANT_TYPE(TEXT_FORM), text, NULL, NULL, NULL);
  g_autofree char *uri = NULL;
  g_autofree char *format = NULL;
  g_autofree char *etag = NULL;
  if (fields)
    g_variant_get(fields, TEXT_FORM, &uri, &format, &etag);
  if (!uri)
    return (FrOrigin){0};
  return (FrOrigin){g_file_new_for_uri(uri), format ? fr_format_from_name(format) : NULL,
                    g_steal_pointer(&etag)};
}
