core_sources += files(
  'editor.c',
  'history.c',
  'region.c',
  'selection.c',
  'stroke.c',
  'timed-edits.c',
  'tools.c',
  'transform.c',
)
