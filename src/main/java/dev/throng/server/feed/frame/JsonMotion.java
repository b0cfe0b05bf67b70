package dev.throng.server.feed.frame;

import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import java.nio.charset.StandardCharsets;

/**
 * Writes the change of an agent that has only moved or turned, which is most of a frame. Its numbers are whole
 * hundredths, so they need no search for a double's shortest digits.
 */
final class JsonMotion {
    private final StringBuilder text = new StringBuilder(128);

    byte[] encode(Change change) {
        AgentView agent = change.agent();
        text.setLength(0);
        text.append("{\"id\":").append(agent.id());
        if (change.has(AgentField.POSITION)) {
            vector(",\"position\":{\"x\":", agent.position());
        }
        if (change.has(AgentField.VELOCITY)) {
            vector(",\"velocity\":{\"x\":", agent.velocity());
        }
        if (change.has(AgentField.FACING)) {
            number(",\"facing\":", agent.facing());
        }
        return text.append('}').toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    private void vector(String opening, Vec vector) {
        number(opening, vector.x());
        number(",\"y\":", vector.y());
        if (vector.z() != null) {
            number(",\"z\":", vector.z());
        }
        text.append('}');
    }

    private void number(String before, double value) {
        appendRounded(text.append(before), value);
    }

    static void appendRounded(StringBuilder text, double value) {
        long hundredths = Change.hundredths(value);
        int fraction = (int) Math.abs(hundredths % 100);
        if (hundredths < 0) {
            text.append('-');
        }
        text.append(Math.abs(hundredths / 100)).append('.').append((char) ('0' + fraction / 10));
        if (fraction % 10 != 0) {
            text.append((char) ('0' + fraction % 10));
        }
    }
}
