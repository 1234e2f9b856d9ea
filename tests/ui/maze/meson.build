tests += {
  'maze-window': {
    'sources': files('test-maze-window.c', '../../maze/oracle.c'),
    'dependencies': driver,
    'depends': compiled_schemas,
  },
}
