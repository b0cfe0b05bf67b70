package dev.throng.cli;

import dev.throng.config.ConfigFile;
import dev.throng.config.ConfigLoader;
import dev.throng.config.InvalidFilesException;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.world.HeapLimit;
import dev.throng.engine.world.World;
import dev.throng.scenario.Scenario;
import dev.throng.scenario.ScenarioReader;
import java.nio.file.Path;
import java.util.List;

/** A scenario with its world built and all the archetypes that it names. */
record ScenarioFile(Scenario scenario, World world, ArchetypeLibrary library) {
    private static final Limits LIMITS = Limits.DEFAULT;

    /** Throws {@link InvalidFilesException}. */
    static ScenarioFile load(Path path, Definitions definitions) {
        ConfigFile file = ConfigFile.read(path);
        try {
            Scenario scenario =
                    ScenarioReader.read(file.format().parseAsWritten(file.text(), LIMITS), file.name(), LIMITS);
            if (!(scenario.world() instanceof Value.Scalar name)) {
                ArchetypeLibrary library = definitions.libraryFor(List.of(file), path);
                return new ScenarioFile(scenario, build(scenario.world(), library), library);
            }
            ConfigFile world = definitions.worldNamed(name, path);
            ArchetypeLibrary library = definitions.libraryFor(List.of(file, world), Path.of(world.path()), path);
            WorldSpec spec = ConfigLoader.world(world, library, LIMITS);
            return new ScenarioFile(scenario, ConfigLoader.build(world, spec, library, LIMITS), library);
        } catch (InvalidDocumentException e) {
            throw new InvalidFilesException(file.path(), e);
        }
    }

    private static World build(Value document, ArchetypeLibrary library) {
        WorldSpec spec = WorldReader.read(document, "scenario", library.names(), LIMITS);
        try {
            return HeapLimit.DEFAULT.create(spec, library, LIMITS);
        } catch (InvalidDocumentException refused) {
            throw new InvalidDocumentException(refused.faults().stream()
                    .map(fault -> fault.within(document))
                    .toList());
        }
    }
}
