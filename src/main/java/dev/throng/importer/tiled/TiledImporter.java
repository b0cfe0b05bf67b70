package dev.throng.importer.tiled;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.spec.WorldReader;
import dev.throng.importer.Warning;
import dev.throng.importer.tiled.MapWarnings.Subject;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Envelope;

/** Turns an orthogonal Tiled map into a world's file. */
public final class TiledImporter {
    private static final int MOST_FAULTS = 20;

    /** The world is YAML that the world's reader has accepted. */
    public record ImportedMap(String world, List<Warning> warnings) {}

    private TiledImporter() {}

    /**
     * Reads a .tmx or .tmj file, with its tilesets and templates.
     *
     * @param wallLayers the layers and groups that are walls; if none, tiles' collision shapes are
     * @param scale world units a pixel, above 0
     * @throws InvalidDocumentException whose faults have files as their paths
     */
    public static ImportedMap convert(Path file, List<String> wallLayers, double scale, Limits limits) {
        MapFiles files = new MapFiles(file);
        Element map = files.map();
        if (!map.keyword("orientation").equals("orthogonal")) {
            throw map.fault("the map's orientation is " + Spelling.quote(map.text("orientation"))
                    + ", and only orthogonal maps can be imported");
        }
        Subject whole = new Subject(map, "the map");
        MapWarnings warnings = new MapWarnings();
        CustomProperties properties = new CustomProperties(files.customTypes(), warnings);
        LevelDraft draft = new LevelDraft(whole);
        new LayerConverter(map, files, properties, wallLayers, draft, warnings).convertAll();
        if (draft.walls.areas.isEmpty() && draft.grid.runs().stream().noneMatch(run -> run.symbol() == CellGrid.WALL)) {
            warnings.add(whole, "has no walls; name their layer with --walls, or give their tiles collision shapes");
        }
        Envelope bounds = isInfinite(map)
                ? draft.extent
                : new Envelope(
                        0, map.whole("width", 1) * draft.cellWidth, 0, map.whole("height", 1) * draft.cellHeight);
        WorldText world = new WorldWriter(draft, whole, scale, limits, warnings)
                .write(properties.of(MapRole.WORLD, map.text("class"), List.of(map), whole), bounds);
        check(world, draft, limits);
        return new ImportedMap(world.toString(), warnings.list());
    }

    static boolean isInfinite(Element map) {
        return Set.of("1", "true").contains(map.keyword("infinite"));
    }

    /** Whatever the server would refuse is reported here, at its place in the map. Any archetype is taken to exist. */
    private static void check(WorldText world, LevelDraft draft, Limits limits) {
        Set<String> archetypes = draft.spawns.stream()
                .map(spawn -> Objects.requireNonNull(spawn.settings().get("archetype"))
                        .text())
                .collect(Collectors.toSet());
        try {
            WorldReader.read(Format.YAML.parseAsWritten(world.toString(), limits), null, archetypes, limits);
        } catch (InvalidDocumentException refused) {
            throw new InvalidDocumentException(refused.faults().stream()
                    .map(fault -> {
                        Subject owner = world.ownerOf(fault.line());
                        String key = fault.path().replaceFirst("^(obstacles|regions|spawns)\\[\\d+]\\.?", "");
                        return new Fault(
                                owner.element().file().toString(),
                                owner.element().line(),
                                owner.label() + ": " + (key.isEmpty() ? "" : key + ": ") + fault.message());
                    })
                    .distinct()
                    .limit(MOST_FAULTS)
                    .toList());
        }
    }
}
