package dev.throng.importer.mesh;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.importer.Warnings;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.godot.Project;
import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The floors and links of a Godot resource or scene. */
final class GodotNavigation {
    private static final Set<String> RESOURCES = Set.of("NavigationMesh", "NavigationPolygon");
    private static final Set<String> LINKS = Set.of("NavigationLink3D", "NavigationLink2D");

    final MeshDraft floors = new MeshDraft();
    final List<Link> links = new ArrayList<>();

    private final Set<String> linkNames = new HashSet<>();
    private final Placement placement;
    private final double scale;
    private final Warnings warnings;

    GodotNavigation(GodotFile file, double scale, Warnings warnings) {
        this.scale = scale;
        this.warnings = warnings;
        placement = new Placement(file.all("node"));
        if (!file.isScene()) {
            addMesh(file.main(), file.main());
            return;
        }
        Project project = Project.around(file);
        for (Resource node : file.all("node")) {
            meshOf(node).ifPresent(reference -> addRegion(node, reference, project));
            if (LINKS.contains(node.type())) {
                addLink(node);
            } else if (node.type().startsWith("NavigationObstacle")) {
                warn(node, "left out; add it to 'obstacles' unless it is baked into the mesh");
            }
        }
        if (floors.polygons.isEmpty()) {
            throw GodotFile.fault(file.name(), 1, "the scene has no navigation region that is enabled");
        }
    }

    static boolean isIn(GodotFile file) {
        return RESOURCES.contains(file.type())
                || file.all("node").stream().anyMatch(node -> meshOf(node).isPresent());
    }

    private static Optional<Variant> meshOf(Resource node) {
        return Stream.of("navigation_mesh", "navigation_polygon")
                .map(node::get)
                .filter(Variant.Call.class::isInstance)
                .findFirst();
    }

    private void addRegion(Resource node, Variant reference, Project project) {
        if (node.text("enabled").equals("false")) {
            warn(node, "left out, because it is not enabled");
            return;
        }
        if (node.number("travel_cost", 1) != 1 || node.number("enter_cost", 0) != 0) {
            warn(node, "its costs are left out; give one of 'regions' a 'cost'");
        }
        try {
            Resource mesh = project.follow(node, reference);
            if (mesh == null || !RESOURCES.contains(mesh.type())) {
                throw node.fault(Spelling.quote(reference.spelled()) + " is no NavigationMesh or NavigationPolygon");
            }
            addMesh(node, mesh);
        } catch (Project.Unreachable missing) {
            throw node.fault("its mesh " + missing.getMessage());
        }
    }

    private void addMesh(Resource node, Resource mesh) {
        MeshDraft part = new MeshDraft();
        items(mesh, mesh.get("vertices"), "'vertices'").forEach(vertex -> part.vertices.add(place(node, mesh, vertex)));
        for (Variant polygon : items(mesh, mesh.get("polygons"), "'polygons'")) {
            String label = "polygon " + part.polygons.size();
            part.polygons.add(items(mesh, polygon, label).stream()
                    .mapToInt(index -> indexOf(mesh, index, label))
                    .toArray());
        }
        if (part.polygons.isEmpty()) {
            throw mesh.fault("the " + mesh.type() + " has no polygons; bake it in Godot, and save it");
        }
        Polygons polygons = part.toPolygons();
        for (int i = 0; i < polygons.count(); i++) {
            Optional<String> fault = polygons.faultOf(i);
            if (fault.isPresent()) {
                throw mesh.fault("polygon " + i + " " + fault.get());
            }
        }
        floors.addAll(part);
    }

    private Vec place(Resource node, Resource holder, Variant point) {
        Vec place = MeshDraft.scaled(placement.of(node, holder, point), scale);
        if (!Double.isFinite(place.distanceTo(Vec.ZERO))) {
            throw holder.fault(Spelling.quote(point.spelled()) + " is too far out");
        }
        return place;
    }

    private static List<Variant> items(Resource mesh, Variant value, String label) {
        if (value instanceof Variant.Items list) {
            return list.items();
        } else if (value instanceof Variant.Nil) {
            return List.of();
        }
        throw mesh.fault(label + " must be an array as Godot 4 saves it, not " + Spelling.quote(value.spelled()));
    }

    private static int indexOf(Resource mesh, Variant value, String label) {
        Double index = Types.parseNumber(value.spelled());
        if (index == null || index != index.intValue()) {
            throw mesh.fault(label + " has " + Spelling.quote(value.spelled()) + " for the index of a vertex");
        }
        return index.intValue();
    }

    private void addLink(Resource node) {
        String stem = MeshImporter.nameFrom(node.section().attribute("name"));
        String name = stem;
        for (int copy = 2; !linkNames.add(name); copy++) {
            name = stem + "_" + copy;
        }
        links.add(new Link(
                name,
                endOf(node, "start_position"),
                endOf(node, "end_position"),
                !node.text("bidirectional").equals("false"),
                0,
                null,
                !node.text("enabled").equals("false")));
    }

    private Vec endOf(Resource link, String property) {
        Variant origin =
                new Variant.Call("Vector", Collections.nCopies(link.type().endsWith("2D") ? 2 : 3, new Variant.Num(0)));
        return place(link, link, link.properties().getOrDefault(property, origin));
    }

    private void warn(Resource node, String message) {
        warnings.add(node, node.section().attribute("name"), message);
    }
}
