<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fixtures</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>code</artifactId>
  <dependencies>
    <dependency>
      <groupId>junit</groupId>
      <artifactId>junit</artifactId>
      <version>4.13.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.projectlombok</groupId>
      <artifactId>lombok</artifactId>
      <version>1.18.48</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
  <properties>
    <!-- Pattern switches are a preview on Java 17. -->
    <maven.compiler.release>${java.specification.version}</maven.compiler.release>
    <maven.compiler.enablePreview>true</maven.compiler.enablePreview>
    <maven.compiler.proc>full</maven.compiler.proc>
    <argLine>--enable-preview</argLine>
  </properties>
</project>
