<?xml version="1.0" encoding="UTF-8"?>
<!-- The features that ONOS apps depend on. They are empty because their bundles start with the framework. -->
<features name="embedded" xmlns="http://karaf.apache.org/xmlns/features/v1.3.0">
  <feature name="onos-api" version="2.5.6"/>
  <feature name="onos-cli" version="2.5.6"/>
  <feature name="onos-core" version="2.5.6"/>
  <feature name="onos-rest" version="2.5.6"/>
</features>
