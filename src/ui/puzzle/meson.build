ui_sources += files(
  'board-canvas.c',
  'board-settings.c',
  'pasted-moves.c',
  'play-bar.c',
  'puzzle-offers.c',
  'puzzle-page.c',
  'size-popover.c',
  'tile-picture.c',
)
