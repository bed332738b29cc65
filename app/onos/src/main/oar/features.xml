<?xml version="1.0" encoding="UTF-8"?>
<features xmlns="http://karaf.apache.org/xmlns/features/v1.2.0" name="pathwise-onos-@version@">
  <feature name="pathwise-onos" version="@version@" description="@description@">
    <bundle>mvn:org.pathwise/pathwise-onos/@version@</bundle>
  </feature>
</features>
