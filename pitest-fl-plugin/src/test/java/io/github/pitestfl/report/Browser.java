package io.github.pitestfl.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * Headless Chromium, cut off from the network and started by the first page that is opened. A test
 * fails if the page logs an error, and is skipped on a machine without the browser.
 */
final class Browser implements AfterEachCallback, AfterAllCallback {
  private ChromeDriverService service;
  private RemoteWebDriver driver;

  void open(Path page, String view) throws IOException {
    if (driver == null) {
      start();
    }
    driver.get("about:blank");
    driver.get(page.toUri() + "#" + view);
    settle();
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText();
  }

  /** Of each match; none if there is none. */
  @SuppressWarnings("unchecked")
  List<String> texts(String selector) {
    return (List<String>)
        run(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)",
            selector);
  }

  void click(String selector) {
    find(selector).click();
    settle();
  }

  void follow(String linkText) {
    driver.findElement(By.partialLinkText(linkText)).click();
    settle();
  }

  void choose(String name, String value) {
    click("select[name=" + name + "] option[value='" + value + "']");
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    settle();
  }

  void back() {
    driver.navigate().back();
    settle();
  }

  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    if (driver != null) {
      assertThat(driver.manage().logs().get("browser").getAll()).as("page errors").isEmpty();
    }
  }

  @Override
  public void afterAll(ExtensionContext context) {
    if (driver != null) {
      driver.quit();
    }
    if (service != null) {
      service.stop();
    }
  }

  /** Lets pending events run, and the frame that follows them be drawn. */
  private void settle() {
    driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
  }

  private void start() throws IOException {
    Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<File> chromedriver = onPath("chromedriver");
    if (browser.isEmpty() || chromedriver.isEmpty()) {
      String why = "Skipping a browser test: chromium and chromedriver are not both on the PATH.";
      System.err.println(why);
      abort(why);
    }
    service = new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.get()).build();
    service.start();
    ChromeOptions options = new ChromeOptions().setBinary(browser.get());
    options.addArguments(
        "--headless",
        "--no-sandbox", // which cannot start in a container
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--window-size=1280,900");
    options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
    driver = new RemoteWebDriver(service.getUrl(), options, false);
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(20));
  }

  private static Optional<File> onPath(String... names) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .map(Path::toFile)
        .findFirst();
  }
}
