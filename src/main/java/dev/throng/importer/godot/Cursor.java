package dev.throng.importer.godot;

import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Spelling;
import java.util.regex.Pattern;

/** A place in a file's text, and the smallest pieces of its syntax. */
final class Cursor {
    private static final Pattern HEX = Pattern.compile("\\p{XDigit}+");

    private final String file;
    private final String text;
    private int at;
    private int line = 1;

    Cursor(String file, String text) {
        this.file = file;
        this.text = text;
    }

    int line() {
        return line;
    }

    /** Skips blanks and comments, and says whether anything follows them. */
    boolean hasMore() {
        boolean inComment = false;
        while (at < text.length()) {
            char next = text.charAt(at);
            inComment = next == ';' || (inComment && next != '\n');
            if (!inComment && next > ' ' && !Character.isSpaceChar(next)) {
                return true;
            }
            take();
        }
        return false;
    }

    char peek() {
        if (!hasMore()) {
            throw cutOff();
        }
        return text.charAt(at);
    }

    boolean skip(char wanted) {
        boolean found = peek() == wanted;
        if (found) {
            take();
        }
        return found;
    }

    void expect(char wanted) {
        if (!skip(wanted)) {
            throw unexpected("'" + wanted + "'");
        }
    }

    /** A name or a number. */
    String word(String role) {
        peek();
        int from = at;
        while (at < text.length()
                && (Character.isLetterOrDigit(text.charAt(at)) || "_+-.#".indexOf(text.charAt(at)) >= 0)) {
            at++;
        }
        if (at == from) {
            throw unexpected(role);
        }
        return text.substring(from, at);
    }

    /** A property's name, which may hold slashes and much else, and the = after it. */
    String key() {
        if (peek() == '"') {
            String quoted = string();
            expect('=');
            return quoted;
        }
        int from = at;
        int firstLine = line;
        for (char next = take(); next != '='; next = take()) {
            if (next == '\n' && hasMore()) {
                at = from;
                line = firstLine;
                throw unexpected("a property, as in name = value,");
            }
        }
        return text.substring(from, at - 1).replaceAll("\\h", " ").strip();
    }

    String string() {
        expect('"');
        StringBuilder read = new StringBuilder();
        for (char next = take(); next != '"'; next = take()) {
            read.appendCodePoint(next == '\\' ? escaped() : next);
        }
        return read.toString();
    }

    InvalidDocumentException fault(String message) {
        return faultAt(line, message);
    }

    InvalidDocumentException faultAt(int earlierLine, String message) {
        return GodotFile.fault(file, earlierLine, message);
    }

    private int escaped() {
        char letter = take();
        return switch (letter) {
            case 'n' -> '\n';
            case 't' -> '\t';
            case 'r' -> '\r';
            case 'b' -> '\b';
            case 'f' -> '\f';
            case 'u' -> codePoint(4);
            case 'U' -> codePoint(6);
            default -> letter;
        };
    }

    private int codePoint(int length) {
        StringBuilder digits = new StringBuilder();
        while (digits.length() < length) {
            digits.append(take());
        }
        int code = HEX.matcher(digits).matches() ? Integer.parseInt(digits.toString(), 16) : -1;
        if (!Character.isValidCodePoint(code)) {
            throw fault(Spelling.quote(digits.toString()) + " is not the code of a character");
        }
        return code;
    }

    private char take() {
        if (at == text.length()) {
            throw cutOff();
        }
        char taken = text.charAt(at++);
        line += taken == '\n' ? 1 : 0;
        return taken;
    }

    private InvalidDocumentException unexpected(String wanted) {
        String found = text.substring(at).lines().findFirst().orElse("");
        return fault(
                found.matches("(<{7}|={7}|>{7}).*")
                        ? "the file holds an unresolved merge conflict"
                        : "expected " + wanted + " but found " + Spelling.quote(found));
    }

    private InvalidDocumentException cutOff() {
        return fault("the file is cut off: it ends in the middle of a heading or a value");
    }
}
