package dev.throng.importer.tiled;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.importer.tiled.MapWarnings.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Gathers the custom properties of a piece of a map. A class's members count as {@code owner.member}. */
final class CustomProperties {
    static final String BLACKBOARD = "blackboard.";

    private static final Pattern VARIABLE = Pattern.compile("(?s)[^.]+(\\.[xy])?");
    private static final Set<String> LITERAL_TYPES = Set.of("int", "float", "bool");
    private static final int DEEPEST_CLASS = 4;

    /** A property's value. {@code isText} tells the string "5" from the number. */
    record Setting(String text, boolean isText) {
        static Setting of(double number) {
            return new Setting(Types.spell(number), false);
        }
    }

    private final Map<String, Element> classes = new HashMap<>();
    private final MapWarnings warnings;
    private final MapLimits.Allowance count = new MapLimits.Allowance(MapLimits.PROPERTIES, "properties");
    private final MapLimits.Allowance length = new MapLimits.Allowance(MapLimits.BYTES, "characters in properties");

    CustomProperties(List<Element> customTypes, MapWarnings warnings) {
        customTypes.forEach(type -> classes.put(type.keyword("name"), type));
        this.warnings = warnings;
    }

    /**
     * Those that the role takes, by key. An empty one counts as not set.
     *
     * @param sources a later one overrides an earlier one, and all override the defaults of the class
     */
    Map<String, Setting> of(MapRole role, String className, List<Element> sources, Subject subject) {
        List<Element> all = new ArrayList<>(defaultsOf(className));
        all.addAll(sources);
        Map<String, Setting> written = new TreeMap<>();
        all.stream().distinct().forEach(source -> gather(source, "", 0, written));
        Map<String, Setting> taken = new TreeMap<>();
        written.forEach((name, value) -> {
            boolean isVariable = role == MapRole.SPAWN
                    && name.startsWith(BLACKBOARD)
                    && VARIABLE.matcher(name.substring(BLACKBOARD.length())).matches();
            if (isVariable || role.keys.contains(name)) {
                taken.put(name, value);
            } else {
                warnings.add(
                        subject,
                        "dropped the property: " + Spelling.unknown(role.word() + " key", name, role.keys)
                                + (role == MapRole.SPAWN ? " (a variable is called blackboard.NAME)" : ""));
            }
        });
        return taken;
    }

    private List<Element> defaultsOf(String className) {
        Element type = classes.get(Spelling.keyword(className));
        return type == null ? List.of() : List.of(type);
    }

    private void gather(Element owner, String prefix, int depth, Map<String, Setting> into) {
        Element properties = owner.child("properties");
        if (properties == null || depth > DEEPEST_CLASS) {
            return;
        }
        for (Element property : properties.children()) {
            String name = key(prefix + property.text("name").strip());
            String type = property.keyword("type");
            String text = property.has("value")
                    ? property.text("value")
                    : property.content().toString().strip();
            count.use(1, property);
            length.use((long) name.length() + text.length(), property);
            if (type.equals("class")) {
                // A project's file spells it propertyType.
                defaultsOf(property.text("propertytype") + property.text("propertyType"))
                        .forEach(defaults -> gather(defaults, name + ".", depth + 1, into));
                gather(property, name + ".", depth + 1, into);
            } else if (type.equals("object") || type.equals("list")) {
                warnings.add(
                        new Subject(property, "property " + Spelling.quote(name)),
                        "dropped: a world has nothing for Tiled's type '" + type + "'");
            } else if (text.isEmpty()) {
                into.remove(name);
            } else {
                into.put(name, new Setting(text, !LITERAL_TYPES.contains(type)));
            }
        }
    }

    /** Letter case matters only in a variable's name. */
    private static String key(String name) {
        return Spelling.keyword(name).startsWith(BLACKBOARD)
                ? BLACKBOARD + name.substring(BLACKBOARD.length())
                : Spelling.keyword(name);
    }
}
