package dev.throng.engine.archetype;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.tree.NodeView;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharingTest {
    private static final ArchetypeSource HOST = source("host", "tree: {subtree: part}");
    private static final ArchetypeSource PART = source("part", "tree: {wait: 1}");

    private final ArchetypeLibrary shared = ArchetypeLibrary.EMPTY.with(List.of(HOST, PART), Limits.DEFAULT);

    @Test
    void theSameRevisionsRunTheSharedTree() {
        assertThat(install(ArchetypeLibrary.EMPTY, HOST, PART).find("host")).isSameAs(shared.find("host"));
    }

    @Test
    void aHostWithAnotherSubtreeRunsItsOwn() {
        ArchetypeLibrary own = install(ArchetypeLibrary.EMPTY, HOST, source("part", "tree: fail"));

        assertThat(own.find("host").outline().children())
                .extracting(NodeView::type)
                .containsExactly("fail");
    }

    @Test
    void anUnchangedTreeIsKeptSoThatItsAgentsDoNotRestart() {
        ArchetypeLibrary own = ArchetypeLibrary.EMPTY.with(List.of(HOST, PART), Limits.DEFAULT);

        assertThat(install(own, HOST, PART).find("host").compiled())
                .isSameAs(own.find("host").compiled());
    }

    private ArchetypeLibrary install(ArchetypeLibrary into, ArchetypeSource... sources) {
        return into.with(List.of(sources), Limits.DEFAULT, shared);
    }

    private static ArchetypeSource source(String name, String yaml) {
        return new ArchetypeSource(name, 1, Format.YAML, yaml);
    }
}
