package io.github.pitestfl.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Validates reports against our schemas and against the one that OASIS publishes for SARIF. */
final class Schemas {
  static final Path EVIDENCE = Path.of("../schemas/evidence.schema.json");
  static final Path RANKING = Path.of("../schemas/ranking.schema.json");

  private Schemas() {}

  static void assertValid(Path folder) throws IOException {
    assertValid(Files.newInputStream(EVIDENCE), folder.resolve("evidence.json"));
    assertValid(Files.newInputStream(RANKING), folder.resolve("ranking.json"));
    assertValid(
        Schemas.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json"),
        folder.resolve("ranking.sarif"));
  }

  private static void assertValid(InputStream schema, Path report) throws IOException {
    try (schema) {
      assertThat(
              SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                  .getSchema(schema)
                  .validate(Files.readString(report), InputFormat.JSON))
          .as("schema violations in %s", report)
          .isEmpty();
    }
  }
}
