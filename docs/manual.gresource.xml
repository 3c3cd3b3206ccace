<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster">
    <file compressed="true">manual.txt</file>
  </gresource>
</gresources>
