package dev.throng.simulation;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.web.util.HtmlUtils;

/** What the reports' pages share. */
final class Html {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    private Html() {}

    /** A template with each <code>{{slot}}</code> filled with HTML. */
    static String page(String template, UnaryOperator<String> parts) {
        return SLOT.matcher(resource(template))
                .replaceAll(slot -> Matcher.quoteReplacement(
                        slot.group(1).equals("style") ? resource("report.css") : parts.apply(slot.group(1))));
    }

    static String table(List<List<String>> rows) {
        return "<div class=\"scroll\"><table><tr>" + each(rows.get(0), cell -> "<th>" + escape(cell) + "</th>")
                + "</tr>"
                + each(
                        rows.subList(1, rows.size()),
                        row -> "<tr>" + each(row, cell -> "<td>" + escape(cell) + "</td>") + "</tr>")
                + "</table></div>";
    }

    static <T> String each(Collection<T> items, Function<T, String> html) {
        return items.stream().map(html).collect(Collectors.joining());
    }

    static String escape(String text) {
        return HtmlUtils.htmlEscape(text, "UTF-8");
    }

    private static String resource(String name) {
        try (InputStream page = Html.class.getResourceAsStream(name)) {
            return new String(page.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
