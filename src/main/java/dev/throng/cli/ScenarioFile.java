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

    /** Throws {@link InvalidFilesException}. */
    static ScenarioFile load(Path path, Definitions definitions) {
        ConfigFile file = ConfigFile.read(path);
        return file.reading(() -> {
            Scenario scenario = ScenarioReader.read(file.parse(Limits.DEFAULT), file.name());
            if (!(scenario.world() instanceof Value.Scalar name)) {
                ArchetypeLibrary library = definitions.libraryFor(List.of(file), path);
                return new ScenarioFile(scenario, build(scenario.world(), library), library);
            }
            ConfigFile world = definitions.worldNamed(name, path);
            ArchetypeLibrary library = definitions.libraryFor(List.of(file, world), Path.of(world.path()), path);
            WorldSpec spec = ConfigLoader.world(world, library, Limits.DEFAULT);
            return new ScenarioFile(scenario, new Definitions.LoadedWorld(world, spec, library).build(), library);
        });
    }

    private static World build(Value document, ArchetypeLibrary library) {
        WorldSpec spec = WorldReader.read(document, "scenario", library.names(), Limits.DEFAULT);
        try {
            return HeapLimit.DEFAULT.create(spec, library, Limits.DEFAULT);
        } catch (InvalidDocumentException refused) {
            throw new InvalidDocumentException(refused.faults().stream()
                    .map(fault -> fault.within(document))
                    .toList());
        }
    }
}
