<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/frontiersearch/Frontier">
    <file>examples/five-by-four.txt</file>
    <file>examples/greedy-fooled.txt</file>
    <file>examples/hardest-3x3.txt</file>
    <file>examples/hardest-4x4.txt</file>
    <file>examples/impossible.txt</file>
    <file>examples/micromouse.txt</file>
    <file>examples/round-the-hill.txt</file>
    <file>examples/wall-follower-trapped.txt</file>
  </gresource>
  <gresource prefix="/org/frontiersearch/Frontier/icons/scalable/apps">
    <file>org.frontiersearch.Frontier.svg</file>
  </gresource>
  <!-- The SVG at the size of a window's icon, so that a launch need not load the SVG library. -->
  <gresource prefix="/org/frontiersearch/Frontier/icons/48x48/apps">
    <file>org.frontiersearch.Frontier.png</file>
  </gresource>
</gresources>
