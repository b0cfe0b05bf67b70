package dev.throng.server.store;

import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.zip.CRC32C;

/** The CRC-32C that a row keeps of its own columns, because the database does not notice a changed bit. */
final class RowChecksum {
    private RowChecksum() {}

    static int of(byte[] content, long... numbers) {
        ByteBuffer head = ByteBuffer.allocate(Long.BYTES * numbers.length);
        head.asLongBuffer().put(numbers);
        CRC32C crc = new CRC32C();
        crc.update(head);
        crc.update(content);
        return (int) crc.getValue();
    }

    static int of(long... numbers) {
        return of(new byte[0], numbers);
    }

    /** A row from before checksums were kept passes. */
    static boolean matches(ResultSet row, int actual) throws SQLException {
        int stored = row.getInt("checksum");
        return row.wasNull() || stored == actual;
    }
}
