ui_sources += files(
  'edit-actions.c',
  'maze-canvas.c',
  'maze-input.c',
  'maze-page.c',
  'maze-settings.c',
  'tool-bar.c',
)
