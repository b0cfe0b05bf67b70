package dev.throng.importer.tiled;

import dev.throng.engine.document.Types;
import dev.throng.engine.value.Datum;
import dev.throng.importer.tiled.CustomProperties.Setting;
import dev.throng.importer.tiled.MapWarnings.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lines of YAML, each of which remembers the piece of the map that it came from. */
final class WorldText {
    static final int WIDTH = 120;

    private static final Pattern WORD = Pattern.compile("(?!(?i:null)$)[A-Za-z_][\\w-]*");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\uFEFF\\uFFFE\\uFFFF]");

    private final StringBuilder text = new StringBuilder();
    private final List<Subject> owners = new ArrayList<>();
    private final MapLimits.Allowance length =
            new MapLimits.Allowance(MapLimits.PRINTED_CHARACTERS, "characters in the world's file");

    void line(Subject owner, String line) {
        length.use(line.length() + 1L, owner.element());
        text.append(line).append('\n');
        owners.add(owner);
    }

    /** A list in brackets, wrapped under its first item. */
    void list(Subject owner, String head, List<String> items) {
        StringBuilder line = new StringBuilder(head).append('[').append(items.get(0));
        for (String item : items.subList(1, items.size())) {
            if (line.length() + item.length() + 3 > WIDTH) {
                line(owner, line + ",");
                line = new StringBuilder(" ".repeat(head.length() + 1)).append(item);
            } else {
                line.append(", ").append(item);
            }
        }
        line(owner, line + "]");
    }

    Subject ownerOf(int line) {
        return owners.get(Math.min(Math.max(line, 1), owners.size()) - 1);
    }

    @Override
    public String toString() {
        return text.toString();
    }

    static String braces(Map<String, String> entries) {
        return entries.entrySet().stream()
                .map(entry -> word(entry.getKey()) + ": " + entry.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }

    static String scalar(Setting setting) {
        String text = setting.text().strip();
        boolean isLiteral = Types.parseNumber(text) != null || Types.parseBool(text) != null;
        return isLiteral && !setting.isText() ? text : isLiteral ? quoted(setting.text()) : word(setting.text());
    }

    static String word(String text) {
        return WORD.matcher(text).matches() ? text : quoted(text);
    }

    /** JSON's strings are YAML's too, but YAML forbids a few more characters in them. */
    static String quoted(String text) {
        return UNPRINTABLE
                .matcher(new Datum.Text(text).toJson().toString())
                .replaceAll(found -> "\\\\u%04X".formatted((int) found.group().charAt(0)));
    }
}
