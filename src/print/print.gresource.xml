<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/muster/print">
    <file>sheet.css</file>
  </gresource>
</gresources>
