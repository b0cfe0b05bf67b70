package dev.throng.engine.spec;

import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.space.mesh.MeshCleaner;
import dev.throng.engine.space.mesh.MeshRepair;
import dev.throng.engine.space.mesh.NavMesh;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What is probably a mistake in a world's level, though the world runs. */
public final class LevelWarnings {
    private LevelWarnings() {}

    /** What was mended in its mesh, or each archetype that does not fit the corridors where it spawns. They have no lines. */
    public static List<Fault> of(WorldSpec world, ArchetypeLibrary library) {
        NavMesh navmesh = world.level().navmesh();
        if (navmesh != null) {
            return of(navmesh);
        }
        Tiles tiles = world.level().tiles();
        if (tiles == null || world.spawns().isEmpty()) {
            return List.of();
        }
        Corridors corridors = new Corridors(tiles);
        Map<String, Fault> byArchetype = new LinkedHashMap<>();
        for (SpawnCommand spawn : world.spawns()) {
            Archetype archetype = library.find(spawn.archetype());
            if (archetype != null
                    && !archetype.isPuppet()
                    && corridors.areTooNarrow(spawn.position(), archetype.radius())) {
                byArchetype.computeIfAbsent(archetype.name(), name -> warning(archetype, tiles));
            }
        }
        return List.copyOf(byArchetype.values());
    }

    /** One for each kind of flaw that is mended. */
    public static List<Fault> of(NavMesh navmesh) {
        return MeshCleaner.clean(navmesh.floors(), () -> {}).repairs().stream()
                .map(LevelWarnings::warning)
                .toList();
    }

    private static Fault warning(MeshRepair repair) {
        String what = switch (repair.flaw()) {
            case DUPLICATE_VERTEX -> "this vertex is where an earlier one is, and was merged with it";
            case DUPLICATE_POLYGON -> "this polygon repeats an earlier one, and was left out";
            case SLIVER -> "this polygon is a sliver that covers no ground, and was left out";
            case T_JUNCTION -> "another polygon's corner lies on this one's side, and was joined to it";
            case CROWDED_EDGE -> "polygons overlap at an edge of this one, and only one on each side was joined";
            case ISLAND -> "this polygon is on an island, which only a link can join to the largest part of the mesh";
        };
        return new Fault(
                "navmesh." + (repair.flaw() == MeshRepair.Flaw.DUPLICATE_VERTEX ? "vertices" : "polygons") + "["
                        + repair.first() + "]",
                0,
                what + (repair.count() == 1 ? "" : String.format(Locale.ROOT, " (%,d such in all)", repair.count())));
    }

    private static Fault warning(Archetype archetype, Tiles tiles) {
        return new Fault(
                "tiles.size",
                0,
                Spelling.quote(archetype.name()) + " does not fit the corridors where it spawns: with a radius of "
                        + Types.spell(archetype.radius()) + " it needs a gap of "
                        + Types.spell(2 * archetype.radius()) + ", and a tile is " + Types.spell(tiles.size())
                        + " wide. Raise 'size', widen the corridors or lower its radius");
    }
}
