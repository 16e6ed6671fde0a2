package io.github.pitestfl.config;

import static io.github.pitestfl.config.DocumentTest.document;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SafetyTest {
  private static boolean allowsFirstKeyOf(String properties) {
    List<Entry> entries = document("properties", properties).entries();
    return new Safety(entries).allows(entries.get(0).key(), entries.get(0).value());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "db.host=alpha",
        "server.port=8080",
        "smtpPort=25",
        "baseUrl=",
        "report.dir=out",
        "workdir=tmp",
        "db.name=shop",
        "a=https://example.com",
        "a=db.example.com",
        "a=192.0.2.1",
        "a=cache:6379",
        "a=/var/shop",
        "a=build/out",
        "a=C:\\\\shop",
        "a=out.csv",
        "a=ops@example.com",
        "db.password=x",
        "dry-run=true",
        "dryRun=true",
        "payments.sandbox=true",
        "mail.enabled=false",
        "cleanup.enabled=false",
        "spring.profiles.active=dev",
        "spring.jpa.hibernate.ddl-auto=none",
        "spring.sql.init.mode=never",
        "zone=eu\nhost=${zone}.example.com",
        "n=1\nname=shop${n}\nurl=jdbc:h2:${name}"
      })
  void guardsPlacesCredentialsAndSwitches(String properties) {
    assertThat(allowsFirstKeyOf(properties)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "report.title=Sales",
        "support.level=2",
        "export.charset=UTF-8",
        "file.encoding=UTF-8",
        "server.timeout=30s",
        "vat=0.19",
        "date.pattern=dd/MM/yyyy",
        "zone=Europe/Paris",
        "cache.enabled=true",
        "error.file.missing=No such file",
        "rounding=HALF_UP",
        "n=1\ngreeting=Hello ${n}"
      })
  void allowsOrdinarySettings(String properties) {
    assertThat(allowsFirstKeyOf(properties)).isTrue();
  }
}
