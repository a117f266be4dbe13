<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-loopsmith-stage">
    <comment>Loopsmith stage</comment>
    <sub-class-of type="application/json"/>
    <icon name="loopsmith"/>
    <glob pattern="*.stage.json"/>
  </mime-type>
</mime-info>
