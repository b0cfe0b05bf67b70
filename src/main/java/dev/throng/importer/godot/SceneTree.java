package dev.throng.importer.godot;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The nodes of a scene, with those of the text scenes that it inherits or instances. */
public final class SceneTree {
    private static final int MOST_NODES = 200_000;
    private static final int DEEPEST = 64;

    private final Project project;
    private final Map<String, SceneNode> byPath = new LinkedHashMap<>();
    private final Map<Resource, String> unopened = new LinkedHashMap<>();
    private int sections;

    public SceneTree(GodotFile scene, Project project) {
        this.project = project;
        read(scene, ".", 0);
    }

    public Collection<SceneNode> nodes() {
        return byPath.values();
    }

    /** Each instance of a scene that could not be opened, and why. Instances of models are not among them. */
    public Map<Resource, String> unopened() {
        return unopened;
    }

    /** Null for the root. It passes over the nodes of files that were not opened. */
    public @Nullable SceneNode parentOf(SceneNode node) {
        for (String path = node.path(); !path.equals("."); ) {
            path = path.contains("/") ? path.substring(0, path.lastIndexOf('/')) : ".";
            if (byPath.containsKey(path)) {
                return byPath.get(path);
            }
        }
        return null;
    }

    /** The path of a node whose file is instanced at {@code root}. The outermost root is "." or empty. */
    public static String pathOf(Resource node, String root) {
        String parent = node.section().attribute("parent");
        return parent.isEmpty()
                ? root
                : Stream.of(root, parent, node.section().attribute("name"))
                        .filter(part -> !part.isEmpty() && !part.equals("."))
                        .collect(Collectors.joining("/"));
    }

    private void read(GodotFile scene, String root, int depth) {
        for (Resource section : scene.all("node")) {
            if (++sections > MOST_NODES || depth > DEEPEST) {
                throw section.fault(
                        "the scene contains itself, or its instances have more than " + MOST_NODES + " nodes");
            }
            String path = pathOf(section, root);
            GodotFile instanced = instancedBy(section);
            if (instanced != null) {
                read(instanced, path, depth + 1);
            }
            SceneNode base = byPath.get(path);
            List<Resource> layers = new ArrayList<>(base == null ? List.of() : base.layers());
            if (layers.size() > DEEPEST) {
                throw section.fault("too many nodes have the path " + Spelling.quote(path));
            }
            layers.add(section);
            byPath.put(path, new SceneNode(path, layers));
        }
    }

    private @Nullable GodotFile instancedBy(Resource section) {
        Variant instance = section.section().attributes().get("instance");
        if (instance == null || !Spelling.keyword(section.pathOf(instance)).matches(".*\\.t?scn")) {
            return null;
        }
        try {
            return project.scene(section, instance);
        } catch (Project.Unreachable unreachable) {
            unopened.put(section, String.valueOf(unreachable.getMessage()));
        } catch (InvalidDocumentException unreadable) {
            Fault fault = unreadable.faults().get(0);
            unopened.put(
                    section,
                    section.pathOf(instance) + " cannot be read (line " + fault.line() + ": " + fault.message() + ")");
        }
        return null;
    }
}
