package dev.throng.importer.limbo;

import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.importer.Warnings;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.godot.Project;
import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.Variant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One LimboAI task in its place in the tree. It notes which properties were read, so that none is lost unseen. */
final class Task {
    /** Properties that mean nothing when the tree runs, or that the task's parent reads. */
    private static final Pattern BOOKKEEPING = Pattern.compile(
            "resource_(name|local_to_scene|scene_unique_id|path)|metadata/_.*|custom_name|children|_enabled|script");

    private final Resource resource;
    private final @Nullable Task parent;
    private final PlanScope scope;
    private final Project project;
    private final Warnings warnings;
    private final Set<String> read = new HashSet<>();

    Task(Resource resource, @Nullable Task parent, PlanScope scope, Project project, Warnings warnings) {
        this.resource = resource;
        this.parent = parent;
        this.scope = scope;
        this.project = project;
        this.warnings = warnings;
    }

    Resource resource() {
        return resource;
    }

    PlanScope scope() {
        return scope;
    }

    Project project() {
        return project;
    }

    String type() {
        return resource.type();
    }

    boolean hasScript() {
        return !(resource.get("script") instanceof Variant.Nil);
    }

    String customName() {
        return resource.text("custom_name").strip();
    }

    /** Its script's file name; empty if it has none, or one that is built into the file. */
    String scriptName() {
        return GodotFile.stem(resource.pathOf(resource.get("script")));
    }

    Stream<Task> ancestors() {
        return Stream.iterate(parent, Objects::nonNull, above -> above.parent);
    }

    Variant get(String property) {
        read.add(property);
        return resource.get(property);
    }

    /** The first of these that is set. Early versions of LimboAI had other names for some. */
    String text(String... properties) {
        read.addAll(List.of(properties));
        return Stream.of(properties)
                .map(resource::text)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    List<Variant> items(String property) {
        Variant value = get(property);
        if (value instanceof Variant.Items list) {
            return list.items();
        } else if (!(value instanceof Variant.Nil)) {
            throw wrong(property, "a list");
        }
        return List.of();
    }

    boolean flag(String property, boolean fallback) {
        Variant value = get(property);
        Boolean truth = value instanceof Variant.Num number
                ? Boolean.valueOf(number.value() != 0)
                : Types.parseBool(value.spelled());
        if (truth == null && !(value instanceof Variant.Nil)) {
            throw wrong(property, "true or false");
        }
        return Objects.requireNonNullElse(truth, fallback);
    }

    /** A number, held within what our nodes accept. */
    double number(String property, double fallback, double min, double max) {
        Variant value = get(property);
        Double given = value instanceof Variant.Num number
                ? Double.valueOf(number.value())
                : Types.parseNumber(value.spelled());
        if (value instanceof Variant.Nil) {
            return fallback;
        } else if (given == null || given.isNaN()) {
            throw wrong(property, "a number");
        }
        double held = Math.max(min, Math.min(max, given));
        if (held != given) {
            warn(property + " is " + value.spelled() + ", which is out of range; it became " + Types.spell(held));
        }
        return held;
    }

    double seconds(String property, double fallback) {
        return number(property, fallback, 0, Types.LARGEST);
    }

    int count(String property, int min) {
        return (int) number(property, 1, min, Integer.MAX_VALUE);
    }

    /** The option that an enum's number stands for; the first by default. */
    <T> T choice(String property, List<T> options) {
        double index = number(property, 0, -Double.MAX_VALUE, Double.MAX_VALUE);
        if (index < 0 || index >= options.size() || index != Math.rint(index)) {
            throw wrong(property, "a whole number from 0 to " + (options.size() - 1));
        }
        return options.get((int) index);
    }

    /** Every property that says what the task does. */
    Map<String, Variant> settings() {
        Map<String, Variant> settings = new LinkedHashMap<>(resource.properties());
        settings.keySet().removeIf(name -> BOOKKEEPING.matcher(name).matches());
        read.addAll(settings.keySet());
        return settings;
    }

    /** Warns of each property that was not read, except those that are {@code known}. */
    void warnOfUnreadProperties(String... known) {
        read.addAll(List.of(known));
        for (String name : resource.properties().keySet()) {
            if (!read.contains(name) && !BOOKKEEPING.matcher(name).matches()) {
                warn("the property " + Spelling.quote(name) + " has no counterpart and was dropped");
            }
        }
    }

    void warn(String message) {
        warnings.add(resource.labelled(label()), message);
    }

    void warnFirst(String message) {
        warnings.addFirst(resource.labelled(label()), message);
    }

    /** Whether it is a decorator that does nothing but run its child. */
    boolean isBareDecorator() {
        return type().equals("BTDecorator") && !hasScript();
    }

    /** Warns, and gives the node that stands in for the task. */
    ImportedNode becomes(String nodeType, String because) {
        settings();
        warn(because + ", so it became '" + nodeType + "'");
        return new ImportedNode(nodeType);
    }

    /** Such as {@code Pursue player > pursue (BTAction_a4jqi)}. */
    String label() {
        String id = resource.section().attribute("id");
        String title = customName().isEmpty() ? scriptName() : customName();
        String own = id.startsWith(type()) ? id : (type() + " " + id).strip();
        String branch = ancestors()
                .map(Task::customName)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
        return (branch.isEmpty() ? "" : brief(branch) + " > ")
                + (title.isEmpty() ? brief(own) : brief(title) + " (" + brief(own) + ")");
    }

    private static String brief(String name) {
        String quoted = Spelling.quote(name);
        return quoted.substring(1, quoted.length() - 1).replaceAll("\\p{Cc}", " ");
    }

    private InvalidDocumentException wrong(String property, String wanted) {
        return resource.fault(label() + ": " + property + " must be " + wanted + ", but it is "
                + Spelling.quote(resource.get(property).spelled()));
    }
}
