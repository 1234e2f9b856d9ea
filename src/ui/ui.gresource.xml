<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/frontiersearch/Frontier">
    <file>style.css</file>
    <file>files/picture-import.ui</file>
    <file>files/scenario-list.ui</file>
    <file>app/preferences.ui</file>
    <file>app/shortcuts.ui</file>
    <file>maze/maze-page.ui</file>
    <file>maze/maze-settings.ui</file>
    <file>maze/tool-bar.ui</file>
    <file>inspector/compare/compare-tab.ui</file>
    <file>inspector/compare/comparison-view.ui</file>
    <file>inspector/lists-tab.ui</file>
    <file>inspector/steps-tab.ui</file>
    <file>inspector/tree-tab.ui</file>
    <file>page.ui</file>
    <file>puzzle/board-settings.ui</file>
    <file>puzzle/play-bar.ui</file>
    <file>puzzle/puzzle-page.ui</file>
    <file>result-line.ui</file>
    <file>solver-options.ui</file>
    <file>solver-panel.ui</file>
    <file>timeline/timeline.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/org/frontiersearch/Frontier/icons/scalable/actions">
    <file alias="fr-tool-box-symbolic.svg">icons/fr-tool-box-symbolic.svg</file>
    <file alias="fr-tool-erase-symbolic.svg">icons/fr-tool-erase-symbolic.svg</file>
    <file alias="fr-tool-fill-symbolic.svg">icons/fr-tool-fill-symbolic.svg</file>
    <file alias="fr-tool-goal-symbolic.svg">icons/fr-tool-goal-symbolic.svg</file>
    <file alias="fr-tool-inspect-symbolic.svg">icons/fr-tool-inspect-symbolic.svg</file>
    <file alias="fr-tool-line-symbolic.svg">icons/fr-tool-line-symbolic.svg</file>
    <file alias="fr-tool-select-symbolic.svg">icons/fr-tool-select-symbolic.svg</file>
    <file alias="fr-tool-start-symbolic.svg">icons/fr-tool-start-symbolic.svg</file>
    <file alias="fr-tool-terrain-symbolic.svg">icons/fr-tool-terrain-symbolic.svg</file>
    <file alias="fr-tool-thin-wall-symbolic.svg">icons/fr-tool-thin-wall-symbolic.svg</file>
    <file alias="fr-tool-wall-symbolic.svg">icons/fr-tool-wall-symbolic.svg</file>
  </gresource>
</gresources>
