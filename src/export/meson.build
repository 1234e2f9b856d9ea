core_sources += files(
  'animation.c',
  'artwork.c',
  'export.c',
  'gif.c',
  'handout.c',
  'overlay.c',
  'plate.c',
  'sheet.c',
  'trace-csv.c',
  'view.c',
)
