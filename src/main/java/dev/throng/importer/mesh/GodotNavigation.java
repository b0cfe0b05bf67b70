package dev.throng.importer.mesh;

import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.importer.Warnings;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.godot.Project;
import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.SceneNode;
import dev.throng.importer.godot.SceneTree;
import dev.throng.importer.godot.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The floors and links of a Godot resource or scene. */
final class GodotNavigation {
    private static final Set<String> RESOURCES = Set.of("NavigationMesh", "NavigationPolygon");
    private static final Set<String> REGIONS = Set.of("NavigationRegion3D", "NavigationRegion2D");
    private static final Set<String> LINKS = Set.of("NavigationLink3D", "NavigationLink2D");
    private static final List<String> MESH_PROPERTIES = List.of("navigation_mesh", "navigation_polygon");

    final MeshDraft floors = new MeshDraft();
    final List<GodotLink> links = new ArrayList<>();

    private final Set<String> linkNames = new HashSet<>();
    private final Map<SceneNode, String> regionsLeftOut = new LinkedHashMap<>();
    private final List<MeshDraft> joinable = new ArrayList<>();
    private final double scale;
    private final Warnings warnings;

    GodotNavigation(GodotFile file, double scale, Warnings warnings) {
        this.scale = scale;
        this.warnings = warnings;
        if (file.isScene()) {
            addScene(file);
        } else if (!addMesh(List.of(), file.main())) {
            throw file.main().fault("the " + file.type() + " has no polygons; bake it in Godot, and save it");
        }
    }

    static boolean isIn(GodotFile file) {
        return RESOURCES.contains(file.type())
                || new SceneTree(file, Project.around(file)).nodes().stream().anyMatch(GodotNavigation::isRegion);
    }

    /** A node of a model that is not opened has no known type. */
    private static boolean isRegion(SceneNode node) {
        return REGIONS.contains(node.type()) || meshPropertyOf(node).isPresent();
    }

    private static Optional<String> meshPropertyOf(SceneNode node) {
        return MESH_PROPERTIES.stream()
                .filter(property -> node.get(property) instanceof Variant.Call)
                .findFirst();
    }

    private void addScene(GodotFile file) {
        Project project = Project.around(file);
        SceneTree scene = new SceneTree(file, project);
        scene.unopened()
                .forEach((instance, why) -> warnings.add(
                        instance.labelled(instance.section().attribute("name")),
                        "any regions and links in it are left out, because " + why));
        for (SceneNode node : scene.nodes()) {
            if (isRegion(node)) {
                addRegion(node, Placement.lineage(node, scene), project);
            } else if (LINKS.contains(node.type())) {
                addLink(node, Placement.lineage(node, scene));
            } else if (node.type().startsWith("NavigationObstacle")) {
                warn(node, "left out; add it to 'obstacles' unless it is baked into the mesh");
            }
        }
        if (floors.polygons.isEmpty()) {
            throw new InvalidDocumentException(regionsLeftOut.entrySet().stream()
                    .limit(MeshImporter.MOST_FAULTS)
                    .flatMap(region -> noFloor(region.getKey(), region.getValue()).faults().stream())
                    .toList());
        }
        joinRegions(scene, project);
        regionsLeftOut.forEach((node, why) -> warn(node, "left out, because it " + why));
    }

    private static InvalidDocumentException noFloor(SceneNode region, String why) {
        return region.last()
                .fault("this is a level with no floor: its navigation region " + Spelling.quote(region.name()) + " "
                        + why);
    }

    private void joinRegions(SceneTree scene, Project project) {
        boolean isFlat =
                scene.nodes().stream().anyMatch(node -> node.get("navigation_polygon") instanceof Variant.Call);
        String kind = isFlat ? "2d" : "3d";
        if (project.setting(kind + "/use_edge_connections").orElse("true").equals("true")) {
            double margin = project.setting(kind + "/default_edge_connection_margin")
                    .map(Types::parseNumber)
                    .orElse(isFlat ? 1 : 0.25);
            floors.addJoined(RegionGaps.fill(joinable, margin * scale));
        }
    }

    private void addRegion(SceneNode node, List<SceneNode> lineage, Project project) {
        Optional<String> property = meshPropertyOf(node);
        if (node.text("enabled").equals("false")) {
            regionsLeftOut.put(node, "is not enabled");
        } else if (property.isEmpty()) {
            regionsLeftOut.put(node, "has no mesh; give it one in Godot, bake it, and save it");
        } else if (!addMesh(lineage, meshOf(node.holderOf(property.get()), node.get(property.get()), project))) {
            regionsLeftOut.put(node, "has no polygons; bake it in Godot, and save it");
        } else if (node.number("travel_cost", 1) != 1 || node.number("enter_cost", 0) != 0) {
            warn(node, "its costs are left out; give one of 'regions' a 'cost'");
        }
    }

    private static Resource meshOf(Resource holder, Variant reference, Project project) {
        try {
            Resource mesh = project.follow(holder, reference);
            if (mesh == null || !RESOURCES.contains(mesh.type())) {
                throw holder.fault(Spelling.quote(reference.spelled()) + " is no NavigationMesh or NavigationPolygon");
            }
            return mesh;
        } catch (Project.Unreachable missing) {
            throw holder.fault("its mesh " + missing.getMessage());
        }
    }

    /** False if it has no polygons. */
    private boolean addMesh(List<SceneNode> lineage, Resource mesh) {
        MeshDraft part = new MeshDraft();
        items(mesh, mesh.get("vertices"), "'vertices'")
                .forEach(vertex -> part.vertices.add(place(lineage, mesh, vertex)));
        for (Variant polygon : items(mesh, mesh.get("polygons"), "'polygons'")) {
            String label = "polygon " + part.polygons.size();
            part.polygons.add(items(mesh, polygon, label).stream()
                    .mapToInt(index -> indexOf(mesh, index, label))
                    .toArray());
        }
        if (part.polygons.isEmpty()) {
            return false;
        }
        Polygons polygons = part.toPolygons();
        for (int i = 0; i < polygons.count(); i++) {
            Optional<String> fault = polygons.faultOf(i);
            if (fault.isPresent()) {
                throw mesh.fault("polygon " + i + " " + fault.get());
            }
        }
        floors.addAll(part);
        if (!lineage.isEmpty() && !lineage.get(0).text("use_edge_connections").equals("false")) {
            joinable.add(part);
        }
        return true;
    }

    private Vec place(List<SceneNode> lineage, Resource holder, Variant point) {
        Vec place = MeshDraft.scaled(Placement.of(lineage, holder, point), scale);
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

    private void addLink(SceneNode node, List<SceneNode> lineage) {
        String stem = MeshImporter.nameFrom(node.name());
        String name = stem;
        for (int copy = 2; !linkNames.add(name); copy++) {
            name = stem + "_" + copy;
        }
        links.add(new GodotLink(
                name, endOf(node, lineage, "start_position"), endOf(node, lineage, "end_position"), node, scale));
    }

    private Vec endOf(SceneNode link, List<SceneNode> lineage, String property) {
        Variant origin =
                new Variant.Call("Vector", Collections.nCopies(link.type().endsWith("2D") ? 2 : 3, new Variant.Num(0)));
        Resource holder = link.holderOf(property);
        return place(lineage, holder, holder.properties().getOrDefault(property, origin));
    }

    private void warn(SceneNode node, String message) {
        warnings.add(node.last().labelled(node.path().equals(".") ? node.name() : node.path()), message);
    }
}
