package dev.throng.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.WindowType;

class PageTest {
    @RegisterExtension
    final Page page = new Page();

    /** The second run finds whatever is left of the first. */
    @RepeatedTest(2)
    void aTestFindsNoStorageOrTabOfAnother() {
        page.open(TestServer.shared(), "");
        assertThat(page.run("return localStorage.length + sessionStorage.length"))
                .isEqualTo(0L);
        assertThat(Chromium.shared().getWindowHandles()).hasSize(1);

        page.run("localStorage.left = sessionStorage.left = 'behind'");
        Chromium.shared().switchTo().newWindow(WindowType.TAB);
    }
}
