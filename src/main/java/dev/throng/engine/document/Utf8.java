package dev.throng.engine.document;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Turns the bytes of a user's file or request into text. */
public final class Utf8 {
    private static final char REPLACEMENT_CHARACTER = 0xFFFD;

    private Utf8() {}

    /** Throws {@link InvalidDocumentException} with the line of the first byte that is not UTF-8. */
    public static String decode(byte[] bytes) {
        return decode(bytes, "");
    }

    /** The same, with {@code path} as the fault's path. */
    public static String decode(byte[] bytes, String path) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        // It stands for each faulty byte, but a text may also hold it by right.
        return text.indexOf(REPLACEMENT_CHARACTER) < 0 ? text : decodeStrictly(bytes, path);
    }

    private static String decodeStrictly(byte[] bytes, String path) {
        ByteBuffer input = ByteBuffer.wrap(bytes);
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(input).toString();
        } catch (CharacterCodingException e) {
            int at = input.position();
            long line =
                    new String(bytes, 0, at + 1, StandardCharsets.UTF_8).lines().count();
            String message = "this line is not UTF-8 text (it holds the byte 0x%02X); save the text as UTF-8";
            throw new InvalidDocumentException(List.of(new Fault(path, (int) line, message.formatted(bytes[at]))));
        }
    }
}
