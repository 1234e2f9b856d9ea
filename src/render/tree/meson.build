core_sources += files(
  'thumbnail.c',
  'tree-painter.c',
)
