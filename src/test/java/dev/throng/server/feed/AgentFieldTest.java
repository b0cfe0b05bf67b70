package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.throng.engine.event.EventPage;
import dev.throng.engine.view.AgentView;
import dev.throng.server.feed.frame.AgentField;
import dev.throng.server.feed.frame.Capture;
import dev.throng.server.feed.frame.Frame;
import dev.throng.server.feed.frame.FrameEncoder;
import dev.throng.server.feed.frame.JsonEncoder;
import dev.throng.server.feed.frame.Mirror;
import dev.throng.server.feed.frame.ProtobufEncoder;
import dev.throng.server.feed.frame.View;
import dev.throng.wire.FeedProto;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.node.ObjectNode;

/** Names what a new field of an agent still lacks. */
class AgentFieldTest {
    private static final List<RecordComponent> COMPONENTS = List.of(AgentView.class.getRecordComponents());
    private static final Map<Class<?>, Object> OTHER_VALUES =
            Map.of(boolean.class, true, double.class, 7.25, int.class, 7, long.class, 7L, String.class, "other");
    private static final List<String> KEYS = Stream.of(AgentField.values())
            .map(field -> field.name().toLowerCase(Locale.ROOT))
            .toList();

    @Test
    void everyComponentOfTheViewIsDeclared() {
        Stream<String> components = COMPONENTS.stream()
                .map(component -> component.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT))
                .filter(name -> !name.equals("id") && !name.equals("blackboard"));

        assertThat(KEYS)
                .as("the constants of AgentField, which must fit the bits of an int")
                .containsExactlyInAnyOrderElementsOf(components.toList())
                .hasSizeLessThanOrEqualTo(Integer.SIZE);
    }

    @Test
    void theProtoHasEachFieldAndCanLeaveItOut() {
        Stream<String> optional = FeedProto.Agent.getDescriptor().getFields().stream()
                .filter(FieldDescriptor::hasPresence)
                .map(field -> field.getName().replace("_json", ""))
                .flatMap(name -> name.equals("motion") ? Stream.of("position", "velocity", "facing") : Stream.of(name));

        assertThat(optional).as("the optional fields of Agent in feed.proto").containsExactlyInAnyOrderElementsOf(KEYS);
    }

    @Test
    void theManualListsEachField() throws IOException {
        Stream<String> listed = Files.readAllLines(Path.of("docs/feed.md")).stream()
                .dropWhile(line -> !line.equals("### Agent fields"))
                .dropWhile(line -> !line.startsWith("| `"))
                .takeWhile(line -> !line.isEmpty())
                .flatMap(row -> Stream.of(
                        row.split("\\|", -1)[1].strip().replace("`", "").split(", ")));

        assertThat(listed).as("the agent fields of docs/feed.md").containsExactlyInAnyOrderElementsOf(KEYS);
    }

    static Stream<RecordComponent> plainComponents() {
        return COMPONENTS.stream()
                .filter(component -> !component.getName().equals("id"))
                .filter(component -> OTHER_VALUES.containsKey(component.getType()));
    }

    @ParameterizedTest
    @MethodSource("plainComponents")
    void aFieldArrivesInBothFormatsWhenItAloneChanges(RecordComponent component) throws ReflectiveOperationException {
        Stage stage = new Stage(1);
        stage.spawn("puppet", 1, 0, "crowd");
        AgentView plain = stage.world.query().brief(1);
        AgentView changed = with(plain, component, OTHER_VALUES.get(component.getType()));

        assertArrives(plain, changed);
        assertArrives(changed, plain);
    }

    /** An agent enters the view as REST shows it, and then changes. */
    private static void assertArrives(AgentView entering, AgentView later) {
        for (FrameEncoder encoder : List.of(new JsonEncoder(), new ProtobufEncoder())) {
            Mirror mirror = new Mirror(Stage.TICK_RATE, null);
            Replica replica = new Replica();
            encoder.encode(frame(mirror, entering)).forEachRemaining(replica::read);
            ObjectNode rest = Replica.JSON.<ObjectNode>valueToTree(entering).without("blackboard");
            ObjectNode held = replica.agents.get(1L);
            assertThat(rest.equals(Replica.BY_VALUE, held))
                    .as("%s equals %s", held, rest)
                    .isTrue();

            encoder.encode(frame(mirror, later)).forEachRemaining(replica::read);
            replica.assertMirrors(Replica.JSON.valueToTree(List.of(later)), Stage.TICK_RATE);
            assertThat(frame(mirror, later).changes()).isEmpty();
        }
    }

    private static Frame frame(Mirror mirror, AgentView agent) {
        EventPage none = new EventPage(List.of(), 0, false);
        return mirror.update(new Capture(1, 1, false, false, View.EVERYTHING, List.of(agent), none, null));
    }

    private static AgentView with(AgentView agent, RecordComponent changed, Object value)
            throws ReflectiveOperationException {
        List<Object> values = new ArrayList<>();
        for (RecordComponent component : COMPONENTS) {
            values.add(
                    component.equals(changed) ? value : component.getAccessor().invoke(agent));
        }
        return (AgentView) AgentView.class.getConstructors()[0].newInstance(values.toArray());
    }
}
