package dev.throng.engine.archetype;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Arena;
import dev.throng.engine.RandomArchetypes;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.tree.NodeView;
import dev.throng.engine.value.Datum;
import dev.throng.engine.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtendsTest {
    private static final String BASE = """
            health: 50
            team: red
            clips: {Walk: {frames: 10}, Hit: {frames: 4}}
            blackboard: {pause: 5, damage: 1, spare: 0}
            modules: {perception: {view_distance: 7, fov_angle: 90}, hit_flash: {}}
            tree:
              sequence:
                name: Root
                children:
                  - wait: {name: A, duration: pause}
                  - invert: [fail: {name: B}]
                  - succeed: {name: C}
            """;

    /** Names and texts in turn. */
    private static ArchetypeLibrary with(ArchetypeLibrary library, String... texts) {
        List<ArchetypeSource> sources = new ArrayList<>();
        for (int i = 0; i < texts.length; i += 2) {
            sources.add(new ArchetypeSource(texts[i], 1, Format.YAML, texts[i + 1]));
        }
        return library.with(sources, Limits.DEFAULT);
    }

    private static ArchetypeLibrary family(String child) {
        return with(ArchetypeLibrary.EMPTY, "base", BASE, "child", "extends: base\n" + child);
    }

    private static String names(NodeView node) {
        return Objects.toString(node.name(), "")
                + node.children().stream().map(ExtendsTest::names).collect(Collectors.joining());
    }

    @Test
    void mapsMergeByNameAndNullRemoves() {
        Arena arena = new Arena();
        arena.define("base", BASE);
        Archetype child = arena.define("child", """
                Extends: base
                Health: 80
                clips: {Hit: null, Roar: {}}
                blackboard: {damage: 9, spare: null, rage: true}
                modules: {Perception: {View_Distance: 20}, hit_flash: null}
                """);
        long id = arena.spawn("child", 0, 0, "");

        assertThat(List.of(child.health(), child.team(), child.moduleNames()))
                .containsExactly(80.0, "red", List.of("perception"));
        assertThat(child.document().clips()).containsOnlyKeys("Walk", "Roar");
        assertThat(new Datum.Entries(arena.agent(id).blackboard()).toJson())
                .hasToString("{\"pause\":5,\"damage\":9,\"rage\":true}");
        assertThat(arena.world().query().inspect(id).sight())
                .extracting("viewDistance", "fovAngle")
                .containsExactly(20.0, 90.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            edits: [{before: A, node: {fail: {name: X}}}]                  | RootXABC
            edits: [{after: C, node: {fail: {name: X}}}]                   | RootABCX
            edits: [{replace: B, node: {fail: {name: X}}}]                 | RootAXC
            edits: [{replace: Root, node: {fail: {name: X}}}]              | X
            edits: [{after: A, node: {fail: {name: X}}}, {remove: A}, {before: X, node: {fail: {name: Y}}}] | RootYXBC
            tree: {fail: {name: X}}                                        | X
            """)
    void editsApplyInOrder(String child, String names) {
        ArchetypeLibrary library = with(family(child), "grandchild", "extends: child");

        assertThat(names(library.find("child").outline())).isEqualTo(names);
        assertThat(names(library.find("grandchild").outline())).isEqualTo(names);
        assertThat(names(library.find("base").outline())).isEqualTo("RootABC");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            edits: [{remove: Rot}]                 | 2: edits[0].remove: the edit matches no node: unknown name 'Rot'; did you mean 'Root'?
            edits: [{after: A, node: {fail: {name: C}}}, {remove: C}] | 2: edits[1].remove: the edit matches 2 nodes named 'C', at line 2 and line 12 of 'base'
            edits: [{remove: Root}]                | 2: edits[0].remove: 'Root' is the root, so it can only be replaced
            edits: [{after: B, node: fail}]        | 2: edits[0].after: 'B' is the one child of 'invert'
            edits: [{after: A}]                    | 2: edits[0]: 'node' is required
            edits: [{after: A, remove: C}]         | 2: edits[0]: an edit has exactly one of
            edits: [{after: A, node: {wait: paws}}] | 2: edits[0].node.wait:
            blackboard: {pause: null}              | 1: extends: in 'base', line 10: tree.sequence.children[0].wait.duration:
            blackboard: {damge: null}              | 2: blackboard.damge: null removes what is inherited
            modules: {perception: {fov_angel: null}} | 2: modules.perception.fov_angel: unknown key
            publish: [damge]                       | 2: publish[0]: unknown variable 'damge'; did you mean 'damage'?
            """)
    void aFaultHasItsLineInTheChild(String child, String fault) {
        assertThatThrownBy(() -> family(child)).hasMessageStartingWith("child: line " + fault);
    }

    @Test
    void aBasesFaultIsToldOnceAndInTheBase() {
        ArchetypeLibrary library = family("");

        for (String broken : List.of("\nhelth: 1", "\ntree: {wait: paws}", "\nextends: nobody", "\na: b: c")) {
            assertThatThrownBy(() -> with(library, "base", broken))
                    .hasMessageStartingWith("base: line 2")
                    .hasMessageNotContaining("child:");
        }
    }

    @Test
    void aCycleIsRefusedInEachOfItsFiles() {
        assertThatThrownBy(() -> with(family(""), "base", "\nextends: child", "bystander", "extends: base"))
                .hasMessage("""
                        base: line 2: extends: a cycle of extends: base -> child -> base
                        child: line 1: extends: a cycle of extends: child -> base -> child""");
        assertThatThrownBy(() -> with(ArchetypeLibrary.EMPTY, "a", "extends: a"))
                .hasMessageEndingWith("a -> a");
    }

    @Test
    void aBaseCannotLoseANameThatAnEditNeeds() {
        assertThatThrownBy(() -> with(family("edits: [remove: C]"), "base", BASE.replace("name: C", "name: D")))
                .hasMessageStartingWith("child: line 2: edits[0].remove: the edit matches no node");
    }

    @Test
    void anInheritedNodeNamesTheDocumentOfItsLine() {
        NodeView root = with(family("edits: [{before: A, node: fail}]"), "heir", "extends: child")
                .find("heir")
                .outline();

        assertThat(root.children())
                .map(node -> node.inheritedFrom() + ":" + node.line())
                .startsWith("child:2", "base:10");
    }

    @Test
    void aReloadOfTheBaseReachesLivingDescendantsAndTheirSnapshot() throws IOException {
        Arena arena = new Arena();
        arena.define("base", BASE);
        arena.define("child", "extends: base");
        arena.define("heir", "extends: child\nedits: [remove: C]");
        long id = arena.spawn("heir", 0, 0, "");
        assertThat(arena.tick(1).agent(id).task()).isEqualTo("A");

        arena.define("base", BASE.replace("name: A", "name: Z"));
        assertThat(arena.tick(1).agent(id).task()).isEqualTo("Z");

        World restored = Arena.restore(Arena.save(arena.world()));
        assertThat(names(restored.query().tree(id))).isEqualTo("RootZB");
    }

    @Test
    void aRandomArchetypePlaysTheSameWhenAllOfItIsInherited() {
        for (int seed = 0; seed < 20; seed++) {
            Map<String, String> texts = new RandomArchetypes(new Random(seed), false).all(3);
            Arena written = new Arena("max_agents: 60");
            Arena inherited = new Arena("max_agents: 60");
            texts.forEach((name, text) -> {
                written.define(name, text);
                inherited.define(name, text);
                inherited.define("base-" + name, text);
                inherited.define(name, "extends: base-" + name);
                written.spawn(name, 0, 0, "count: 4, spread: 5");
                inherited.spawn(name, 0, 0, "count: 4, spread: 5");
            });

            assertThat(inherited.tick(40).world().query().agents(null, null, 0, 1000))
                    .as("seed " + seed)
                    .isEqualTo(written.tick(40).world().query().agents(null, null, 0, 1000));
        }
    }

    @Test
    void publishingTakesNoRoomInARow() {
        ArchetypeLibrary library = family("publish: [damage, ai_target]");

        assertThat(library.find("child").layout(false).slots())
                .hasSameSizeAs(library.find("base").layout(false).slots());
    }
}
