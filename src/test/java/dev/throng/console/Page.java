package dev.throng.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.throng.server.TestServer;
import java.net.URI;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * The console as a user works it. Each test has a tab of its own, with empty storage. A test fails if the page threw, or
 * broke its Content-Security-Policy.
 */
final class Page implements BeforeEachCallback, AfterEachCallback {
    private final Set<String> origins = new HashSet<>();
    private RemoteWebDriver driver;

    /** In the shared Chromium, as a registered extension. */
    Page() {}

    /** In a browser that the caller starts and ends. */
    Page(RemoteWebDriver driver) {
        this.driver = driver;
    }

    /** Retries until the assertion holds, since the page follows the server a moment later. */
    static void eventually(ThrowingRunnable assertion) {
        patiently().untilAsserted(assertion);
    }

    private static ConditionFactory patiently() {
        return await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(40))
                .atMost(Duration.ofSeconds(40))
                .ignoreExceptionsInstanceOf(WebDriverException.class);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        driver = Chromium.shared();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (driver == null) {
            return;
        }
        try {
            leave();
            // The browser logs every refused request and lost socket, which tests cause on purpose.
            assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
                    .map(LogEntry::getMessage)
                    .filteredOn(message ->
                            !message.matches("(?s).*(/api/v1/\\S* - Failed to load|WebSocket connection to).*"))
                    .isEmpty();
        } finally {
            Chromium.reset(origins);
        }
    }

    void open(TestServer server, String query) {
        open(server.uri("/" + query));
    }

    void open(FailingProxy proxy, String query) {
        open(URI.create(proxy.address(query)));
    }

    private void open(URI address) {
        origins.add(address.getScheme() + "://" + address.getAuthority());
        driver.get(address.toString());
    }

    void reload() {
        driver.navigate().refresh();
    }

    void leave() {
        driver.get("about:blank");
    }

    void back() {
        driver.navigate().back();
    }

    String address() {
        return driver.getCurrentUrl();
    }

    /** The text of each match, with its spaces tidied. */
    List<String> texts(String css) {
        List<?> texts = (List<?>) run(
                "return [...document.querySelectorAll(arguments[0])].map((e) => (e.innerText ?? e.textContent).replace(/\\s+/g, ' ').trim())",
                css);
        return texts.stream().map(String::valueOf).toList();
    }

    void sees(String css, String text) {
        eventually(() -> assertThat(texts(css))
                .as(css)
                .anySatisfy(found -> assertThat(found).contains(text)));
    }

    void seesNo(String css) {
        eventually(() -> assertThat(texts(css)).as(css).isEmpty());
    }

    void seesValue(String css, String value) {
        eventually(() -> assertThat(find(css).getDomProperty("value")).as(css).isEqualTo(value));
    }

    WebElement find(String css) {
        return patiently().until(() -> driver.findElement(By.cssSelector(css)), Objects::nonNull);
    }

    void click(String css) {
        eventually(() -> driver.findElement(By.cssSelector(css)).click());
    }

    /** Presses the enabled button or link with this text or label; in a dialog, if one is open. */
    void press(String label) {
        By path = By.xpath("""
                //*[self::button or self::a][not(@disabled)][normalize-space()='%s' or @aria-label='%1$s']
                   [ancestor::dialog[@open] or not(//dialog[@open])]
                """.formatted(label));
        eventually(() -> driver.findElement(path).click());
    }

    /** Replaces a field's text. */
    void fill(String css, CharSequence... keys) {
        find(css).sendKeys(Keys.chord(Keys.CONTROL, "a"));
        type(keys);
    }

    void type(CharSequence... keys) {
        actions().sendKeys(keys).perform();
    }

    void typeWithControl(CharSequence key) {
        actions().keyDown(Keys.CONTROL).sendKeys(key).keyUp(Keys.CONTROL).perform();
    }

    Actions actions() {
        return new Actions(driver, Duration.ZERO);
    }

    /** Moves the mouse to a position of the world. */
    Actions pointAt(double x, double y) {
        WebElement canvas = painted();
        List<?> offset = (List<?>) run("""
                const { camera } = document.querySelector('world-map').session;
                return [arguments[0] - camera.x, arguments[1] - camera.y].map((units) => Math.round(units * camera.scale));
                """, x, y);
        return actions()
                .moveToElement(canvas, ((Number) offset.get(0)).intValue(), ((Number) offset.get(1)).intValue());
    }

    void clickMap(double x, double y) {
        pointAt(x, y).click().perform();
    }

    /** The colour that a layer of the map, "ground" or "agents", has at a position of the world, as #rrggbbaa. */
    String colourAt(String layer, double x, double y) {
        painted();
        return (String) run("""
                const [layer, x, y] = arguments;
                const { camera } = document.querySelector('world-map').session;
                const context = document.querySelector(`canvas.${layer}`).getContext('2d');
                const { data } = context.getImageData(camera.screenX(x), camera.screenY(y), 1, 1);
                return `#${[...data].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
                """, layer, x, y);
    }

    /** Keeps requests from leaving until {@link #release}. The pattern is looked for in such as "GET /api/v1/worlds". */
    void hold(String pattern) {
        run("""
                const [pattern, send] = [new RegExp(arguments[0]), fetch];
                const released = new Promise((resolve) => { window.release = resolve; });
                window.isHolding = false;
                window.fetch = async (url, { signal, ...request }) => {
                  if (pattern.test(`${request.method} ${url}`)) {
                    isHolding = true;
                    await released;
                  }
                  return send(url, request);
                };
                """, pattern);
    }

    void awaitHeldRequest() {
        eventually(() ->
                assertThat(run("return isHolding")).as("a request is held").isEqualTo(true));
    }

    void release() {
        run("release()");
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Until the map has its size, its camera is not where it will be. */
    private WebElement painted() {
        String sized =
                "const map = document.querySelector('world-map'); return map?.querySelector('.agents')?.width === map?.clientWidth";
        WebElement canvas = find("canvas.agents");
        eventually(() -> assertThat(run(sized)).isEqualTo(true));
        return canvas;
    }
}
