<?xml version="1.0" encoding="UTF-8"?>
<!-- The reference CQL-to-ELM translator, for the tests. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>cds-service</groupId>
  <artifactId>cql-translator</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <properties>
    <cql.version>5.3.0</cql.version>
  </properties>
  <dependencies>
    <dependency>
      <groupId>org.cqframework</groupId>
      <artifactId>cql-to-elm-jvm</artifactId>
      <version>${cql.version}</version>
    </dependency>
    <dependency>
      <groupId>org.cqframework</groupId>
      <artifactId>quick</artifactId>
      <version>${cql.version}</version>
    </dependency>
    <dependency>
      <groupId>org.cqframework</groupId>
      <artifactId>ucum</artifactId>
      <version>${cql.version}</version>
    </dependency>
  </dependencies>
</project>
