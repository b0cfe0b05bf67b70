package dev.throng.server.scratch;

import dev.throng.server.error.Refusal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StreamUtils;

/**
 * Bytes on their way to or from a client. Past 64 kB they wait in a temporary file, so that a slow client holds no
 * memory. It is written first, then read by one reader at a time. A disk that fails is a {@link Refusal}.
 */
public final class Spool extends OutputStream {
    public static final int MOST_IN_MEMORY = 64 << 10;

    /** All of the bytes, or with a file those that are still to be written to it. */
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();

    private @Nullable FileChannel file;
    private long length;

    /** Takes the stream up to its end, or up to one byte more than {@code limit}. */
    public static Spool of(InputStream in, long limit) throws IOException {
        Spool spool = new Spool();
        try {
            StreamUtils.copyRange(in, spool, 0, limit);
            return spool;
        } catch (IOException | RuntimeException e) {
            spool.close();
            throw e;
        }
    }

    public long length() {
        return length;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) {
        if (buffer.size() + count > MOST_IN_MEMORY) {
            moveToFile();
        }
        buffer.write(bytes, offset, count);
        length += count;
    }

    /** Reads from the start. It needs no room on the disk. */
    public InputStream open() {
        InputStream rest = new ByteArrayInputStream(buffer.toByteArray());
        try {
            return file == null
                    ? rest
                    : new SequenceInputStream(StreamUtils.nonClosing(Channels.newInputStream(file.position(0))), rest);
        } catch (IOException e) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "the server cannot read a temporary file: " + e);
        }
    }

    /** Whether the disk has room for so many bytes just now. */
    public static boolean hasRoomFor(long bytes) {
        return ScratchFolder.systemFolder().toFile().getUsableSpace() > bytes;
    }

    private void moveToFile() {
        try {
            if (file == null) {
                // The system deletes such a file even if the process is killed.
                file = FileChannel.open(
                        Files.createTempFile(ScratchFolder.systemFolder(), "throng-", ".spool"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            buffer.writeTo(Channels.newOutputStream(file));
            buffer.reset();
        } catch (IOException e) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "the server cannot write a temporary file: " + e);
        }
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
