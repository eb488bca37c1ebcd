<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-carom">
    <comment>Carom scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="carom"/>
    <glob pattern="*.carom"/>
  </mime-type>
</mime-info>
