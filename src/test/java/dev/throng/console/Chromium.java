package dev.throng.console;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The one headless browser that all the console's tests share. */
final class Chromium {
    /** Held, or its level would be forgotten. Selenium warns of DevTools versions, which these tests do not use. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private static ChromeDriver driver;

    private Chromium() {}

    /** With no browser on the path this skips the test, or fails it if {@code CI} is true. */
    static synchronized ChromeDriver shared() {
        if (driver == null) {
            Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
            Optional<File> chromedriver = onPath("chromedriver");
            boolean present = browser.isPresent() && chromedriver.isPresent();
            String message = "The console's tests need chromium and chromedriver on the PATH.";
            if (!present && Boolean.parseBoolean(System.getenv("CI"))) {
                throw new IllegalStateException(message);
            } else if (!present) {
                System.err.println(message + " They are skipped.");
            }
            assumeTrue(present, message);
            driver = start(browser.get(), chromedriver.get());
            Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
        }
        return driver;
    }

    private static ChromeDriver start(File browser, File chromedriver) {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser)
                .addArguments(
                        "--headless",
                        "--window-size=1280,900",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver)
                        .build(),
                options);
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst();
    }
}
