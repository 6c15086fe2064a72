<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.quadrille.Quadrille</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Quadrille</name>
  <summary>Sudoku that teaches, and Connect Four from gentle to perfect</summary>
  <description>
    <p>
      Play Sudoku on a main board and in any number of focused windows, with hints that explain
      each step, levels defined by the techniques they need, and undo back to the last error.
      It comes from 4x4 to 16x16, and as killer, jigsaw, thermo and many more.
    </p>
    <p>
      Play Connect Four against another person or seven levels of computer, and review a game to see
      where it turned. Both games have lessons. Every move of both games is saved as it is made.
    </p>
  </description>
  <launchable type="desktop-id">quadrille.desktop</launchable>
  <provides>
    <binary>quadrille</binary>
    <binary>quadrille-desktop</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
