tests += {
  'notation': {'sources': files('test-notation.c')},
  'playback': {'sources': files('test-playback.c')},
}
