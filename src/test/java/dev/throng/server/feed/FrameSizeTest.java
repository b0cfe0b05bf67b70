package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventPage;
import dev.throng.engine.event.EventType;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import dev.throng.server.feed.frame.AgentField;
import dev.throng.server.feed.frame.Capture;
import dev.throng.server.feed.frame.Frame;
import dev.throng.server.feed.frame.FrameEncoder;
import dev.throng.server.feed.frame.JsonEncoder;
import dev.throng.server.feed.frame.Message;
import dev.throng.server.feed.frame.ProtobufEncoder;
import dev.throng.server.feed.frame.View;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What frames cost, and how large ones are split. */
class FrameSizeTest {
    private final Stage stage = new Stage(1);

    @ParameterizedTest
    @CsvSource({"300, 35, Infinity", "1600, 80, 20"})
    void aWalkingAgentCostsAtMostFourBytesAFrame(int agents, double spread, double radius) {
        stage.spawn("walker", agents, spread, "crowd");
        stage.tick(30);
        Stage.Spectator client = stage.new Spectator(new View(Vec.ZERO, radius, null));
        client.asProtobuf(client.nextFrame());
        long bytes = 0;
        long moved = 0;
        for (int i = 0; i < 200; i++) {
            stage.tick(1 + i % 2);
            Frame frame = client.nextFrame();
            bytes += size(client.asProtobuf(frame));
            moved += frame.changes().stream()
                    .filter(change -> change.has(AgentField.POSITION))
                    .count();
        }
        assertThat(moved).isGreaterThan(200 * 40);
        assertThat(bytes / (double) moved).isLessThanOrEqualTo(4);
    }

    @Test
    void idleAgentsCostNothingThoughTheirClipsLoop() {
        stage.spawn("idler", 500, 30, "crowd");
        stage.tick(1);
        Stage.Spectator crowd = stage.new Spectator(View.EVERYTHING);
        Stage.Spectator nobody = stage.new Spectator(new View(new Vec(900, 0), 1, null));
        assertThat(crowd.nextFrame().changes())
                .hasSize(500)
                .allMatch(change -> change.agent().animations().size() == 2);
        nobody.nextFrame();
        for (int i = 0; i < 100; i++) {
            stage.tick(1 + i % 3);
            Frame full = crowd.nextFrame();
            Frame empty = nobody.nextFrame();
            assertThat(size(crowd.asProtobuf(full))).isEqualTo(size(nobody.asProtobuf(empty)));
            assertThat(size(crowd.asJson(full))).isEqualTo(size(nobody.asJson(empty)));
        }
    }

    @Test
    void framesWithManyMovesArrivalsDeparturesAndNamesAreSplit() {
        Stage.Spectator client = stage.new Spectator(View.EVERYTHING);
        Replica json = new Replica();
        Replica protobuf = new Replica();
        for (int round = 0; round < 2; round++) {
            stage.spawn("puppet", 5000, 500, "crowd");
            for (int i = 0; i < 600; i++) {
                stage.spawn("puppet", 1, 500, "é".repeat(100) + round + i);
            }
            for (long id : stage.world.query().ids()) {
                Vec far = new Vec(round * 900_000.0, -id);
                stage.world.apply(
                        id % 7 == round
                                ? new DespawnCommand(id)
                                : new UpdateCommand(id, far, far, (double) round, null, null, null, null, Map.of()));
            }
            Frame frame = client.nextFrame();
            assertThat(client.asJson(frame)).hasSizeGreaterThan(2).allSatisfy(json::read);
            assertThat(client.asProtobuf(frame)).hasSizeGreaterThan(2).allSatisfy(protobuf::read);
            json.assertMirrors(Replica.JSON.valueToTree(frame.capture().agents()), Stage.TICK_RATE);
            protobuf.assertSameAs(json);
        }
    }

    @Test
    void anEventThatNoMessageCouldHoldIsReportedAsMissed() {
        Datum.Entries huge = new Datum.Entries(Map.of("signal", new Datum.Text("x".repeat(70_000))));
        List<Event> events = List.of(
                new Event(1, 1, EventType.SIGNAL, 1, 0, 0, 0, 0, 0, huge),
                new Event(2, 1, EventType.DIED, 1, 0, 0, 0, 0, 0, Datum.Entries.EMPTY));
        Capture capture =
                new Capture(1, 1, false, true, View.EVERYTHING, List.of(), new EventPage(events, 2, false), null);
        for (FrameEncoder encoder : List.of(new JsonEncoder(), new ProtobufEncoder())) {
            Replica replica = new Replica();
            encoder.encode(new Frame(capture, List.of(), List.of(), events)).forEachRemaining(replica::read);
            assertThat(replica.missed).isTrue();
            assertThat(replica.happenings()).containsExactly("died 1");
        }
    }

    private static long size(List<Message> messages) {
        return messages.stream().mapToLong(message -> message.payload().length).sum();
    }
}
