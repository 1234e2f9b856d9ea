tests += {
  'notation': {'sources': files('test-notation.c')},
  'playback': {'sources': files('test-playback.c')},
  'scout': {'sources': files('test-scout.c'), 'dependencies': solving},
}
