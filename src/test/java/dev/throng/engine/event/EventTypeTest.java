package dev.throng.engine.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.value.Datum;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Names what a new type of event still lacks. */
class EventTypeTest {
    @ParameterizedTest
    @EnumSource
    void theManualListsItsFields(EventType type) throws IOException {
        List<String> rows = Files.readAllLines(Path.of("docs/api.md")).stream()
                .dropWhile(line -> !line.equals("| Type | Fields |"))
                .takeWhile(line -> !line.isEmpty())
                .filter(row -> row.split("\\|", -1)[1].contains("`" + type.word() + "`"))
                .toList();

        assertThat(rows)
                .as("the row of %s among the events of docs/api.md", type.word())
                .singleElement()
                .satisfies(row -> type.fields().forEach(field -> assertThat(row).contains("`" + field.name() + "`")));
    }

    @Test
    void typeScriptKnowsEachType() throws IOException {
        Stream<String> declared = Files.readAllLines(Path.of("src/main/resources/static/client/throng.d.ts")).stream()
                .dropWhile(line -> !line.contains("interface EventFields"))
                .takeWhile(line -> !line.equals("}"))
                .filter(line -> line.matches(" {2}\\w+:.*"))
                .map(line -> line.substring(2, line.indexOf(':')));

        assertThat(declared)
                .as("EventFields in throng.d.ts")
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(EventType.values()).map(EventType::word).toList());
    }

    @Test
    void oneNameHasOneKindSinceOpenApiHasOneSchemaForAllEvents() {
        Stream<String> declared = Stream.of(EventType.values())
                .flatMap(type -> type.fields().stream())
                .distinct()
                .map(EventField::name);

        assertThat(Stream.concat(Stream.of("seq", "tick", "type", "agent"), declared))
                .doesNotHaveDuplicates();
    }

    @Test
    void detailsTakeOneValueForEachField() {
        assertThat(EventType.PROJECTILE_ENDED
                        .details(new Datum.Num(1), new Datum.Vector(2, 3), Datum.NULL)
                        .entries()
                        .keySet())
                .containsExactly("projectile", "position", "hit");
        assertThatThrownBy(() -> EventType.SIGNAL.details(Datum.NULL))
                .hasMessage("signal needs a value for each of [signal, data]");
    }
}
