<?xml version="1.0" encoding="UTF-8"?>
<app name="org.pathwise.app" origin="Pathwise" version="@version@" title="Pathwise" category="Traffic Engineering"
     featuresRepo="mvn:org.pathwise/pathwise-onos/@version@/xml/features" features="pathwise-onos" apps="">
  <description>@description@</description>
  <artifact>mvn:org.pathwise/pathwise-onos/@version@</artifact>
</app>
