package dev.throng.importer.godot;

import java.util.ArrayList;
import java.util.List;

/** Cuts a GDScript into its outermost statements: each on one line, with no comments and with text in double quotes. */
final class ScriptStatements {
    private final String source;
    private final StringBuilder statement = new StringBuilder();
    private int at;

    private ScriptStatements(String source) {
        this.source = source.replaceFirst("^\uFEFF", "").replaceAll("\r+\n|\r", "\n") + "\n";
    }

    static List<String> of(String source) {
        return new ScriptStatements(source).all();
    }

    private List<String> all() {
        List<String> all = new ArrayList<>();
        int depth = 0;
        while (at < source.length()) {
            char next = source.charAt(at++);
            if (next == '#') {
                at = source.indexOf('\n', at);
            } else if (next == '"' || next == '\'') {
                text(next);
            } else if (next == '\\' && source.startsWith("\n", at)) {
                at++;
            } else if (next == '\n' && depth <= 0) {
                if (!statement.isEmpty() && !Character.isWhitespace(statement.charAt(0))) {
                    all.add(statement.toString().strip());
                }
                statement.setLength(0);
            } else {
                depth += "([{".indexOf(next) >= 0 ? 1 : ")]}".indexOf(next) >= 0 ? -1 : 0;
                statement.append(next == '\n' ? ' ' : next);
            }
        }
        return all;
    }

    private void text(char quote) {
        String closer = String.valueOf(quote).repeat(source.startsWith("" + quote + quote, at) ? 3 : 1);
        at += closer.length() - 1;
        statement.append('"');
        while (at < source.length() && !source.startsWith(closer, at)) {
            char next = source.charAt(at++);
            if (next == '\\') {
                statement.append(next).append(source.charAt(at++));
            } else {
                statement.append(next == '"' ? "\\\"" : next == '\n' ? "\\n" : String.valueOf(next));
            }
        }
        at += closer.length();
        statement.append('"');
    }
}
