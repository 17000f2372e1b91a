<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/vnd.caper+json">
    <comment>Caper file</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.caper.json" weight="60"/>
    <glob pattern="*.caper"/>
  </mime-type>
</mime-info>
