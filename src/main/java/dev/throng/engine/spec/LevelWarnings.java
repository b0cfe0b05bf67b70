package dev.throng.engine.spec;

import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.command.Command;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.level.Corridors;
import dev.throng.engine.level.Tiles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What is probably a mistake in a world's level, though the world runs. */
public final class LevelWarnings {
    private LevelWarnings() {}

    /** One for each archetype whose body does not fit the corridors where it spawns. They have no lines. */
    public static List<Fault> of(WorldSpec world, ArchetypeLibrary library) {
        Tiles tiles = world.level().tiles();
        if (tiles == null || world.spawns().isEmpty()) {
            return List.of();
        }
        Corridors corridors = new Corridors(tiles);
        Map<String, Fault> byArchetype = new LinkedHashMap<>();
        for (Command.Spawn spawn : world.spawns()) {
            Archetype archetype = library.find(spawn.archetype());
            if (archetype != null
                    && !archetype.isPuppet()
                    && corridors.areTooNarrow(spawn.position(), archetype.radius())) {
                byArchetype.computeIfAbsent(archetype.name(), name -> warning(archetype, tiles));
            }
        }
        return List.copyOf(byArchetype.values());
    }

    private static Fault warning(Archetype archetype, Tiles tiles) {
        return new Fault(
                "tiles.size",
                0,
                Spelling.quote(archetype.name()) + " does not fit the corridors where it spawns: with a radius of "
                        + Types.spell(archetype.radius()) + " it needs a gap wider than "
                        + Types.spell(2 * archetype.radius()) + ", and a tile is " + Types.spell(tiles.size())
                        + " wide. Raise 'size', widen the corridors or lower its radius");
    }
}
