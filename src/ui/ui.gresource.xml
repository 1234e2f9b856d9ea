<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/frontiersearch/Frontier">
    <file>style.css</file>
    <file>page.ui</file>
    <file>puzzle/board-settings.ui</file>
    <file>puzzle/play-bar.ui</file>
    <file>puzzle/puzzle-page.ui</file>
    <file>result-line.ui</file>
    <file>solver-panel.ui</file>
    <file>timeline/timeline.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/org/frontiersearch/Frontier/icons/scalable/actions">
    <file alias="fr-pane-end-symbolic.svg">icons/fr-pane-end-symbolic.svg</file>
    <file alias="fr-pane-start-symbolic.svg">icons/fr-pane-start-symbolic.svg</file>
  </gresource>
</gresources>
