package dev.throng.engine.snapshot;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/**
 * Writes a snapshot: {@link #MAGIC}, the format's version, and then in an {@link Encoder}'s blocks the name and version
 * of each section, followed by their bodies in that order.
 */
public final class SectionWriter {
    static final long MAGIC = 0x5448524F4E470D0AL; // "THRONG\r\n"
    static final int FORMAT_VERSION = 2;

    private static final int CHECKSUM_BYTES = 16;

    private SectionWriter() {}

    public static void write(List<SavedSection> sections, OutputStream stream) throws IOException {
        stream.write(ByteBuffer.allocate(Long.BYTES + Integer.BYTES)
                .putLong(MAGIC)
                .putInt(FORMAT_VERSION)
                .array());
        Encoder out = new Encoder(stream, true);
        out.putList(sections, section -> {
            out.putText(section.type().name());
            out.putInt(section.type().version());
        });
        for (SavedSection section : sections) {
            section.stored().writeTo(out);
        }
        out.finish();
    }

    /** It does not depend on the format or on a section's version, which may rise while results stay the same. */
    public static String checksum(List<SavedSection> sections) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            Encoder out = new Encoder(new DigestOutputStream(OutputStream.nullOutputStream(), digest), false);
            for (SavedSection section : sections) {
                if (!section.type().isOriginal()) {
                    out.putText(section.type().name());
                }
                section.digested().writeTo(out);
            }
            out.finish();
            return HexFormat.of().formatHex(digest.digest(), 0, CHECKSUM_BYTES);
        } catch (IOException | NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
