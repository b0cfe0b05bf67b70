package dev.throng.engine.archetype;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Workers;
import dev.throng.engine.world.World;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.json.JsonMapper;

/** A file as people really save or type it behaves as the clean one does. */
class SpellingsTest {
    private static final String CLEAN = """
            health: 50
            team: géants
            blackboard:
              nap: 0.2
            modules:
              perception: {use_fov: false}
            tree:
              sequence:
                - wait: nap
                - start_animation: {action: Rôde, mode: ping_pong, layer: 2}
                - invert:
                    - fail
                - invert:
                    - fail
                - wander
            """;

    private static String stateOf(Format format, String text) {
        ArchetypeLibrary library =
                ArchetypeLibrary.EMPTY.with(List.of(new ArchetypeSource("it", 1, format, text)), Limits.DEFAULT);
        World world = new Arena().world();
        world.apply(new InstallCommand(library.sources()));
        world.apply(SpawnCommand.of("it", 1, Vec.ZERO, 0, null));
        world.apply(SpawnCommand.of("it", 1, new Vec(-5, 0), 0, "others"));
        IntStream.range(0, 20).forEach(tick -> world.tick(Workers.SOLO));
        assertThat(world.query().agent(1).action()).isEqualTo("Rôde");
        return world.snapshot().checksum();
    }

    static Stream<String> variants() {
        return Stream.of(
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", "  \n\n"),
                CLEAN.replace("\n", " # ünïcode\n"),
                CLEAN.strip(),
                "---\n" + CLEAN + "...\n",
                CLEAN.replace("  ", "    ").replace("- invert:\n        ", "- invert:\n            "),
                CLEAN.replace("50", "'50'").replace("layer: 2", "layer: \"2\"").replace("false", "'false'"),
                CLEAN.replace("50", "5e1").replace("layer: 2", "layer: 2.0").replace("false", "No"),
                CLEAN.replace("health", "Health")
                        .replace("wait", "WAIT")
                        .replace("ping_pong", "Ping_Pong")
                        .replace("perception", "Perception"),
                CLEAN.replace("nap: 0.2", "nap: {type: number, value: '0.2'}").replace("- wander", "- wander:"),
                CLEAN.replace("invert:\n        - fail", "invert: {child: fail}"),
                CLEAN.replaceFirst(
                        "- invert:\n +- fail\n +- invert:\n +- fail", "- &twice {invert: [fail]}\n    - *twice"),
                CLEAN.replace("{use_fov: false}", "{<<: {use_fov: false}}"));
    }

    @ParameterizedTest
    @MethodSource("variants")
    void aVariantGivesTheSameState(String variant) {
        assertThat(variant).isNotEqualTo(CLEAN);
        assertThat(stateOf(Format.YAML, variant)).isEqualTo(stateOf(Format.YAML, CLEAN));
    }

    @Test
    void jsonWithAByteOrderMarkAndTabsGivesTheSameState() {
        String json =
                JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(new Yaml().<Object>load(CLEAN));

        assertThat(stateOf(Format.JSON, "\uFEFF" + json.replace("  ", "\t").replace("\n", "\r\n")))
                .isEqualTo(stateOf(Format.YAML, CLEAN));
    }
}
