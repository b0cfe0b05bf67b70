package dev.throng.scenario;

import dev.throng.scenario.ScenarioResult.Ending;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Results in the XML that CI servers read. */
public final class JunitReport {
    private JunitReport() {}

    public static String of(List<ScenarioResult> results) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "throng");
            xml.writeAttribute("tests", String.valueOf(results.size()));
            xml.writeAttribute("failures", String.valueOf(Ending.FAILED.countIn(results)));
            xml.writeAttribute("errors", String.valueOf(Ending.FAULTY.countIn(results)));
            xml.writeAttribute(
                    "time",
                    time(results.stream()
                            .mapToDouble(ScenarioResult::wallSeconds)
                            .sum()));
            for (ScenarioResult result : results) {
                xml.writeCharacters("\n  ");
                writeCase(xml, result);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    /** Users' text without the characters that XML forbids, and that could steer a terminal. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\uFFFE\\uFFFF&&[^\\n]]", " ");
    }

    private static void writeCase(XMLStreamWriter xml, ScenarioResult result) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("name", printable(result.name()));
        xml.writeAttribute("classname", printable(result.file()));
        xml.writeAttribute("time", time(result.wallSeconds()));
        if (result.ending() != Ending.PASSED) {
            String message = printable(result.message());
            xml.writeStartElement(result.ending() == Ending.FAILED ? "failure" : "error");
            xml.writeAttribute("message", message.lines().findFirst().orElse(""));
            xml.writeCharacters(message);
            xml.writeEndElement();
        }
        if (!result.warnings().isEmpty()) {
            xml.writeStartElement("system-out");
            xml.writeCharacters(printable(String.join("\n", result.warnings())));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String time(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }
}
