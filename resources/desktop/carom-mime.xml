<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-carom-scene">
    <comment>Carom scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="carom"/>
    <glob pattern="*.carom"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;carom-scene&quot;"/>
    </magic>
  </mime-type>
</mime-info>
