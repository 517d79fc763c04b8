<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-sokoban">
    <comment>Sokoban levels</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sokoban"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
  </mime-type>
  <mime-type type="application/x-sokoban-slc+xml">
    <comment>Sokoban levels (SLC)</comment>
    <sub-class-of type="application/xml"/>
    <icon name="sokoban"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
