translations = i18n.gettext('frontier', preset: 'glib')[0]
alias_target('translations', translations)
