tests += {
  'install': {
    'sources': files('test-install.c'),
    'depends': [frontier, frontier_cli, translated_data],
  },
}
