package dev.throng.importer.limbo;

import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.tree.NodeType;
import dev.throng.importer.Warnings;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.godot.Project;
import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.Scripts;
import dev.throng.importer.godot.Variant;
import dev.throng.importer.scene.AgentScene;
import dev.throng.importer.value.Values;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks a BehaviorTree and turns each task into nodes. */
final class TreeConverter {
    private final Project project;
    private final Limits limits;
    private final Warnings warnings;
    private final Plans plans;
    private final ScriptTasks scripts;
    private final AnimationTasks animations;
    private final Map<String, Set<String>> namedSubtrees = new LinkedHashMap<>();
    private int tasksMet;

    TreeConverter(Project project, AgentScene scene, ScriptMapping mapping, Limits limits, Warnings warnings) {
        this.project = project;
        this.limits = limits;
        this.warnings = warnings;
        plans = new Plans(limits);
        scripts = new ScriptTasks(new Scripts(project), mapping);
        animations = new AnimationTasks(scene);
    }

    /** The root of a tree. {@code players} are the scene's nodes that run it, which lie in {@code theirProject}. */
    ImportedNode convert(Task tree, List<Resource> players, Project theirProject) {
        plans.apply(tree.resource(), tree.scope(), tree);
        for (Resource player : players) {
            plans.apply(player, tree.scope(), new Task(player, null, tree.scope(), theirProject, warnings));
        }
        tree.warnOfUnreadProperties("description", "blackboard_plan", "root_task");
        return root(tree.resource(), tree, tree.scope());
    }

    Map<String, Value> clips() {
        return animations.clips();
    }

    /** The archetypes that stand for subtrees which could not be opened, each with the variables it is given. */
    Map<String, Set<String>> namedSubtrees() {
        return namedSubtrees;
    }

    /** What stands in for a task whose node does not load. */
    ImportedNode substitute(Task task, ImportedNode refused, String fault) {
        String because = "its node does not load (" + fault + ")";
        if (refused.type.startsWith("remote_")
                || !task.items("children").isEmpty()
                || task.type().equals("BTSubtree")) {
            return task.becomes("fail", because);
        }
        return task.scriptName().isEmpty()
                ? GameTasks.remote(task, because)
                : scripts.remote(task, task.scriptName(), because);
    }

    private ImportedNode root(Resource tree, Task owner, PlanScope scope) {
        ImportedNode holder = new ImportedNode("sequence");
        addChildren(holder, tree, List.of(tree.get("root_task")), owner, scope);
        if (!holder.children.isEmpty()) {
            return holder.children.get(0);
        }
        holder.become(owner.becomes("fail", "the tree has no enabled root task"));
        return holder;
    }

    private ImportedNode task(Task task) {
        ImportedNode node = new ImportedNode("new_scope");
        if (task.type().equals("BTSubtree")) {
            subtree(task, node);
            dropChildren(task, node);
        } else if (task.type().equals("BTNewScope")) {
            PlanScope scope = task.scope().open(node);
            task.settings();
            plans.apply(task.resource(), scope, task);
            adoptChildren(task, node, scope);
        } else {
            node = withoutChildren(task);
            // A mapped script's own nodes take no more children, but the sequence round a remote decorator does.
            boolean isOpen =
                    node.children.isEmpty() || node.children.get(0).type.equals("remote_task");
            if (node.arity() != NodeType.Arity.NONE && isOpen) {
                adoptChildren(task, node, task.scope());
            } else {
                dropChildren(task, node);
            }
        }
        task.warnOfUnreadProperties();
        node.origin = task;
        node.name = task.customName().isEmpty() ? node.name : shortened(task.customName(), limits.stringBytes(), task);
        return node;
    }

    private ImportedNode withoutChildren(Task task) {
        ImportedNode known = scripts.isMapped(task) ? null : builtIn(task);
        if (known == null) {
            return scripts.convert(task);
        } else if (task.hasScript()) {
            task.warn("the script on this built-in task was dropped");
        }
        return known;
    }

    /** Null for a class that LimboAI does not implement itself. */
    private @Nullable ImportedNode builtIn(Task task) {
        return switch (task.type()) {
            case "BTCheckVar", "BTCheckAgentProperty" -> DataTasks.check(task);
            case "BTSetVar", "BTSetAgentProperty" -> DataTasks.set(task);
            case "BTCheckTrigger" -> DataTasks.trigger(task);
            case "BTEvaluateExpression" -> DataTasks.evaluate(task);
            case "BTPlayAnimation", "BTAwaitAnimation", "BTPauseAnimation", "BTStopAnimation" ->
                animations.convert(task);
            case "BTCallMethod" -> GameTasks.call(task);
            case "BTConsolePrint" -> GameTasks.print(task);
            default -> ControlTasks.convert(task);
        };
    }

    private void adoptChildren(Task task, ImportedNode node, PlanScope scope) {
        addChildren(node, task.resource(), task.items("children"), task, scope);
        boolean takesOne = node.arity() == NodeType.Arity.ONE || task.isBareDecorator();
        if (takesOne && node.children.isEmpty()) {
            node.become(
                    task.becomes(node.type.equals("always_succeed") ? "succeed" : "fail", "it has no enabled child"));
        } else if (takesOne) {
            drop(node.children.subList(1, node.children.size()), "a decorator runs only its first child");
        } else if (node.type.equals("probability_selector")) {
            List<Value.Scalar> weights = node.children.stream()
                    .map(child ->
                            child.origin == null ? 1 : child.origin.number("metadata/_weight_", 1, 0, Types.LARGEST))
                    .map(weight -> Values.plain(Types.spell(weight)))
                    .toList();
            if (weights.stream().anyMatch(weight -> !weight.text().equals("1"))) {
                node.set("weights", Values.list(weights));
            }
        }
    }

    /** Keeps only the comments among a leaf's children. */
    private void dropChildren(Task task, ImportedNode node) {
        ImportedNode holder = new ImportedNode("sequence");
        addChildren(holder, task.resource(), task.items("children"), task, new PlanScope());
        node.commentsAbove.addAll(holder.commentsAbove);
        drop(holder.children, "its parent runs no children");
    }

    private static void drop(List<ImportedNode> nodes, String because) {
        nodes.forEach(
                node -> Optional.ofNullable(node.origin).ifPresent(task -> task.warn(because + ", so it was dropped")));
        nodes.clear();
    }

    private void addChildren(
            ImportedNode node, Resource holder, List<Variant> references, Task parent, PlanScope scope) {
        List<String> comments = new ArrayList<>();
        for (Variant reference : references) {
            ImportedNode child = child(holder, reference, parent, scope, comments);
            if (child != null) {
                child.commentsAbove.addAll(0, comments);
                comments.clear();
                node.children.add(child);
            }
        }
        (node.children.isEmpty() ? node.commentsAbove : node.children.get(node.children.size() - 1).commentsBelow)
                .addAll(comments);
    }

    /** Null for a child that never runs, which may leave comments. */
    private @Nullable ImportedNode child(
            Resource holder, Variant reference, Task parent, PlanScope scope, List<String> comments) {
        Resource resource;
        try {
            resource = project.follow(holder, reference);
        } catch (Project.Unreachable unreachable) {
            parent.warn("a child became 'fail': " + unreachable.getMessage());
            return new ImportedNode("fail");
        }
        if (resource == null) {
            if (!(reference instanceof Variant.Nil)) {
                throw holder.fault("expected a task but found " + Spelling.quote(reference.spelled()));
            }
            return null;
        }
        Task task = new Task(resource, parent, scope, project, warnings);
        checkSize(task);
        if (task.type().equals("BTComment")) {
            ImportedNode comment = new ImportedNode("succeed");
            dropChildren(task, comment);
            comments.add(task.customName());
            comments.addAll(comment.commentsAbove);
            return null;
        } else if (!task.flag("_enabled", true)) {
            task.warn("it is disabled, so it was left out with all below it");
            comments.add("Disabled in LimboAI: " + task.label());
            return null;
        }
        return task(task);
    }

    private void checkSize(Task task) {
        if (task.ancestors().anyMatch(above -> above.resource().equals(task.resource()))) {
            throw task.resource().fault(task.label() + " contains itself, directly or through subtrees");
        } else if (task.ancestors().count() > limits.treeDepth()) {
            throw task.resource()
                    .fault("the tree is too deep: " + Limits.past(limits.treeDepth(), "levels", "tree-depth"));
        } else if (++tasksMet > limits.treeNodes()) {
            throw task.resource()
                    .fault("the tree is too large: " + Limits.past(limits.treeNodes(), "nodes", "tree-nodes"));
        }
    }

    private void subtree(Task task, ImportedNode node) {
        PlanScope scope = task.scope().open(node);
        task.settings();
        try {
            Resource tree = project.follow(task.resource(), task.get("subtree"));
            if (tree == null || !tree.type().equals("BehaviorTree")) {
                node.become(task.becomes("fail", "it names no behavior tree"));
                return;
            }
            plans.apply(tree, scope, task);
            plans.apply(task.resource(), scope, task);
            node.name = GodotFile.stem(task.resource().pathOf(task.get("subtree")));
            node.children.add(root(tree, task, scope));
        } catch (Project.Unreachable unreachable) {
            String stem =
                    GodotFile.stem(task.resource().pathOf(task.get("subtree"))).replaceAll("[^A-Za-z0-9_-]", "_");
            String name = stem.isEmpty() ? "subtree" : stem.substring(0, Math.min(64, stem.length()));
            plans.apply(task.resource(), scope, task);
            node.become(new ImportedNode("subtree").set("archetype", name).setAll("blackboard", scope.initialValues()));
            namedSubtrees.computeIfAbsent(name, unused -> new LinkedHashSet<>()).addAll(scope.ownNames());
            task.warn(unreachable.getMessage() + ". Import it as the archetype '" + name
                    + "' first, and add the variables that it reads from this tree to 'mapping'");
        }
    }

    /** Text that fits a limit in bytes. */
    static String shortened(String text, int bytes, Task owner) {
        CharBuffer rest = CharBuffer.wrap(text);
        if (StandardCharsets.UTF_8
                .newEncoder()
                .encode(rest, ByteBuffer.allocate(bytes), true)
                .isOverflow()) {
            owner.warn(Spelling.quote(text) + " was cut to " + bytes + " bytes");
            return text.substring(0, rest.position());
        }
        return text;
    }
}
