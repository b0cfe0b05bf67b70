package dev.throng.engine.system;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionReader;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.state.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** The systems of one world, in the order of their types. */
public final class Systems {
    private record Entry(SystemType type, WorldSystem system) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Phase, List<WorldSystem>> byPhase = new EnumMap<>(Phase.class);

    public Systems(List<SystemType> types, Environment environment, EventLog events) {
        for (SystemType type : types) {
            WorldSystem system = type.factory().create(environment, events);
            if (system != null) {
                environment.addSystem(system);
                entries.add(new Entry(type, system));
                if (type.phase() != null) {
                    byPhase.computeIfAbsent(type.phase(), unused -> new ArrayList<>())
                            .add(system);
                }
            }
        }
    }

    public void tick(Phase phase, Workers workers) {
        for (WorldSystem system : byPhase.getOrDefault(phase, List.of())) {
            system.tick(workers);
        }
    }

    public void forEach(Consumer<WorldSystem> action) {
        entries.forEach(entry -> action.accept(entry.system()));
    }

    /** The sum of their {@link WorldSystem#entries}. */
    public long countEntries() {
        long sum = 0;
        for (Entry entry : entries) {
            sum += entry.system().entries();
        }
        return sum;
    }

    public List<SavedSection> save(CopyBuffers buffers) {
        List<SavedSection> sections = new ArrayList<>();
        for (Entry entry : entries) {
            SavedSection.Body body = entry.system().save(buffers);
            if (body != null) {
                SectionType type = Objects.requireNonNull(entry.type().section(), "a system that saves needs savedAs");
                sections.add(new SavedSection(type, body));
            }
        }
        return sections;
    }

    /** A system whose section is missing stays as in a new world. */
    public void restore(SectionReader sections) throws IOException {
        for (Entry entry : entries) {
            SectionType type = entry.type().section();
            if (type != null && sections.enter(type)) {
                entry.system().restore(sections.decoder(), sections.version());
            }
        }
    }
}
