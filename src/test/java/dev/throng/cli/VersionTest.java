package dev.throng.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

/** The version in pom.xml is the only one. The clients' files spell it out, since users copy them as they are. */
class VersionTest {
    private static String version;

    @BeforeAll
    static void readThePom() throws XPathExpressionException {
        version = XPathFactory.newInstance()
                .newXPath()
                .evaluate("/*/*[local-name() = 'version']", new InputSource("pom.xml"));
        assertThat(version).matches("\\d+\\.\\d+\\.\\d+");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--version", "import --version"})
    void theCommandLinePrintsIt(String line) {
        StringWriter out = new StringWriter();

        Throng.commandLine().setOut(new PrintWriter(out, true)).execute(line.split(" ", -1));

        assertThat(out.toString()).isEqualToIgnoringNewLines("Throng " + version);
    }

    @ParameterizedTest
    @CsvSource({"/actuator/info, /build/version", "/v3/api-docs, /info/version"})
    void theServerGivesIt(String route, String field) {
        assertThat(TestServer.shared()
                        .root()
                        .get(route)
                        .expect(200)
                        .json()
                        .at(field)
                        .asString())
                .isEqualTo(version);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src/main/resources/static/client/throng.js | export const VERSION = "%s";
            clients/godot/addons/throng/plugin.cfg     | version="%s"
            clients/csharp/package/package.json        | "version": "%s",
            """)
    void eachClientHoldsIt(Path file, String line) {
        assertThat(file).content(UTF_8).contains(line.formatted(version));
    }
}
