package demo;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

@ConfigurationProperties("retry")
record Retry(Duration delay, @DefaultValue("1") int maxAttempts) {
  long millisBefore(int attempt) {
    return delay.toMillis() << attempt;
  }

  boolean allows(int attempt) {
    return attempt <= maxAttempts;
  }
}
