package dev.throng.importer.tiled;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.spec.WorldReader;
import dev.throng.importer.ImportedDocument;
import dev.throng.importer.Warnings;
import dev.throng.importer.tiled.CustomProperties.Setting;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Envelope;

/** Turns an orthogonal Tiled map into a world's file. */
public final class TiledImporter {
    private static final int MOST_FAULTS = 20;
    private static final int MOST_NAMED_IN_WARNING = 5;

    private TiledImporter() {}

    /**
     * Reads a .tmx or .tmj file, with its tilesets and templates.
     *
     * @throws InvalidDocumentException whose faults have files as their paths
     */
    public static ImportedDocument convert(Path file, MapOptions options) {
        MapFiles files = new MapFiles(file);
        Element map = files.map();
        if (!map.has("orientation")) {
            throw map.fault("this is not a Tiled map: it has no 'orientation'");
        } else if (!map.keyword("orientation").equals("orthogonal")) {
            throw map.fault("the map's orientation is " + Spelling.quote(map.text("orientation"))
                    + ", and only orthogonal maps can be imported");
        }
        Subject whole = new Subject(map, "the map");
        Warnings warnings = new Warnings(MOST_NAMED_IN_WARNING);
        CustomProperties properties =
                new CustomProperties(new CustomTypes(files.customTypes()), options.wallProperties(), warnings);
        LevelDraft draft = new LevelDraft(whole);
        new LayerConverter(map, files, properties, options, draft, warnings).convertAll();
        if (draft.walls.areas.isEmpty() && draft.grid.runs().stream().noneMatch(run -> run.symbol() == CellGrid.WALL)) {
            warnings.add(
                    whole,
                    "has no walls; name their layer with --walls or their property with --wall-property, or give their tiles collision shapes");
        }
        Envelope bounds = isInfinite(map)
                ? draft.extent
                : new Envelope(
                        0, map.whole("width", 1) * draft.cellWidth, 0, map.whole("height", 1) * draft.cellHeight);
        Map<String, Setting> settings =
                properties.of(MapRole.WORLD, properties.withDefaults(map.text("class"), "map", List.of(map)), whole);
        if (options.name() != null) {
            settings.put("name", new Setting(options.name(), true));
        }
        WorldWriter writer = new WorldWriter(draft, whole, options, warnings);
        String world = writer.write(settings, bounds);
        check(world, writer, draft);
        return new ImportedDocument(world, warnings.asAdded());
    }

    static boolean isInfinite(Element map) {
        return Set.of("1", "true").contains(map.keyword("infinite"));
    }

    /** Whatever the server would refuse is reported here, at its place in the map. Any archetype is taken to exist. */
    private static void check(String world, WorldWriter writer, LevelDraft draft) {
        Set<String> archetypes = draft.spawns.stream()
                .map(spawn -> Objects.requireNonNull(spawn.settings().get("archetype"))
                        .text())
                .collect(Collectors.toSet());
        try {
            WorldReader.read(Format.YAML.parseAsWritten(world, Limits.DEFAULT), null, archetypes, Limits.DEFAULT);
        } catch (InvalidDocumentException refused) {
            throw new InvalidDocumentException(refused.faults().stream()
                    .map(fault -> {
                        Subject owner = writer.ownerOf(fault.line());
                        String key = fault.path().replaceFirst("^(obstacles|regions|spawns)\\[\\d+]\\.?", "");
                        return new Fault(
                                owner.file(),
                                owner.line(),
                                owner.label() + ": " + (key.isEmpty() ? "" : key + ": ") + fault.message());
                    })
                    .distinct()
                    .limit(MOST_FAULTS)
                    .toList());
        }
    }
}
