i18n.gettext('frontier', preset: 'glib')
