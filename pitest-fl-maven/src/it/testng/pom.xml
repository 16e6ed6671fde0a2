<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fixtures</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>testng</artifactId>
  <properties>
    <testng.version>7.12.0</testng.version>
    <excludedGroups>broken</excludedGroups>
  </properties>
  <dependencies>
    <dependency>
      <groupId>org.testng</groupId>
      <artifactId>testng</artifactId>
      <version>${testng.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
