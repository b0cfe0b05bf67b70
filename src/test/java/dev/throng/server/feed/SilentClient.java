package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.feed.frame.Message;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * A feed client on a bare socket, which after its hello reads nothing until it is asked to, and never answers.
 * The JDK's WebSocket will not do: it can miss the end of a connection that has no close frame.
 */
final class SilentClient implements AutoCloseable {
    private static final int CLOSE = 8;

    final Replica replica = new Replica();

    private final Socket socket;
    private final DataInputStream in;
    private String ending = "1006";

    SilentClient(Http world, String query) throws IOException {
        URI base = world.base();
        socket = new Socket(base.getHost(), base.getPort());
        // Well below the 30 seconds that Tomcat waits for an answer to its close frame.
        socket.setSoTimeout(20_000);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        String handshake = String.join(
                "\r\n",
                "GET " + base.getPath() + "/feed?" + query + " HTTP/1.1",
                "Host: " + base.getAuthority(),
                "Connection: Upgrade",
                "Upgrade: websocket",
                "Sec-WebSocket-Version: 13",
                "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
                "\r\n");
        socket.getOutputStream().write(handshake.getBytes(StandardCharsets.US_ASCII));
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            head.append((char) in.readUnsignedByte());
        }
        assertThat(head).startsWith("HTTP/1.1 101");
        readMessage();
    }

    /** Reads until the server has ended the connection. Gives "code reason", or "1006" if no close frame came. */
    String ending() throws IOException {
        try {
            while (true) {
                readMessage();
            }
        } catch (EOFException ended) {
            return ending;
        }
    }

    private void readMessage() throws IOException {
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        int head = readFragment(message);
        int opcode = head & 0x0f;
        while ((head & 0x80) == 0) {
            head = readFragment(message);
        }
        byte[] payload = message.toByteArray();
        if (opcode == CLOSE) {
            ending = ByteBuffer.wrap(payload).getShort() + " "
                    + new String(payload, 2, payload.length - 2, StandardCharsets.UTF_8);
        } else if (new String(payload, StandardCharsets.UTF_8).startsWith("{\"type\":\"frame\"")) {
            replica.read(new Message(payload, false));
        }
    }

    /** Gives the fragment's first byte. The server's are all shorter than 64 KiB. */
    private int readFragment(ByteArrayOutputStream message) throws IOException {
        int head = in.readUnsignedByte();
        int length = in.readUnsignedByte();
        byte[] payload = new byte[length == 126 ? in.readUnsignedShort() : length];
        in.readFully(payload);
        message.writeBytes(payload);
        return head;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
