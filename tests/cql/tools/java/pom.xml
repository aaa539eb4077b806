<?xml version="1.0" encoding="UTF-8"?>
<!-- The Java CQL engine that HAPI embeds, on the release of HAPI that the tests run. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>cds-service</groupId>
  <artifactId>java-peer</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <properties>
    <cql.version>5.5.0</cql.version>
  </properties>
  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>ca.uhn.hapi.fhir</groupId>
        <artifactId>hapi-fhir-bom</artifactId>
        <version>8.8.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>
  <dependencies>
    <dependency>
      <groupId>org.cqframework</groupId>
      <artifactId>engine-fhir-jvm</artifactId>
      <version>${cql.version}</version>
    </dependency>
    <dependency>
      <groupId>org.cqframework</groupId>
      <artifactId>quick</artifactId>
      <version>${cql.version}</version>
    </dependency>
  </dependencies>
</project>
