<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fixtures</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>reactor</artifactId>
  <packaging>pom</packaging>
  <modules>
    <module>core</module>
    <module>shop</module>
    <module>app</module>
    <module>checks</module>
    <module>tool</module>
  </modules>
  <profiles>
    <!-- Lets a build reach the phase install in spite of the failing test. -->
    <profile>
      <id>packaged</id>
      <properties>
        <maven.test.failure.ignore>true</maven.test.failure.ignore>
        <surefire.failIfNoSpecifiedTests>false</surefire.failIfNoSpecifiedTests>
      </properties>
    </profile>
  </profiles>
</project>
