package dev.throng.importer.tiled;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.importer.Warnings;
import dev.throng.importer.value.Values;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the custom properties of a piece of a map. A class's members count as {@code owner.member}. */
final class CustomProperties {
    private static final String BLACKBOARD = "blackboard.";

    private static final Pattern VARIABLE = Pattern.compile("(?s)[^.]+(\\.[xy])?");
    private static final Set<String> LITERAL_TYPES = Set.of("int", "float", "bool");
    private static final int DEEPEST_CLASS = 4;

    /** A property's value. {@code isText} tells the string "5" from the number. */
    record Setting(String text, boolean isText) {
        static Setting of(double number) {
            return new Setting(Types.spell(number), false);
        }

        Value toValue() {
            boolean isLiteral = Types.parseNumber(text) != null || Types.parseBool(text.strip()) != null;
            return isLiteral && !isText ? Values.plain(text.strip()) : Values.text(text);
        }
    }

    /** @param unnamedEnum the enum that the setting is a number of, if the name of that number is not known */
    private record Written(Setting setting, @Nullable String unnamedEnum) {}

    private final CustomTypes types;
    private final List<String> wallProperties;
    private final Warnings warnings;
    private final MapLimits.Quota count = new MapLimits.Quota(MapLimits.PROPERTIES, "properties");
    private final MapLimits.Quota length = new MapLimits.Quota(MapLimits.BYTES, "characters in properties");

    CustomProperties(CustomTypes types, List<String> wallProperties, Warnings warnings) {
        this.types = types;
        this.wallProperties = wallProperties.stream().map(CustomProperties::key).toList();
        this.warnings = warnings;
    }

    /** The defaults of a class, if the project has it, and then the sources. See {@link CustomTypes#findClass}. */
    List<Element> withDefaults(String className, String use, List<Element> sources) {
        return Stream.concat(Stream.ofNullable(types.findClass(className, use)), sources.stream())
                .toList();
    }

    /**
     * Those that the role takes, by key. An empty one counts as not set.
     *
     * @param sources a later one overrides an earlier one
     */
    Map<String, Setting> of(MapRole role, List<Element> sources, Subject subject) {
        Map<String, Setting> taken = new TreeMap<>();
        gather(sources).forEach((name, value) -> {
            boolean isVariable = role == MapRole.SPAWN
                    && name.startsWith(BLACKBOARD)
                    && VARIABLE.matcher(name.substring(BLACKBOARD.length())).matches();
            if (isVariable || role.keys.contains(name)) {
                requireNamed(name, value, subject);
                taken.put(name, value.setting());
            } else if (!wallProperties.contains(name)) {
                warnings.add(
                        subject,
                        "dropped the property: " + Spelling.unknown(role.word() + " key", name, role.keys)
                                + (role == MapRole.SPAWN ? " (a variable is called blackboard.NAME)" : ""));
            }
        });
        return taken;
    }

    /**
     * Whether one of the wall properties is set to anything but false or 0.
     *
     * @param seen gets the names of all the properties
     */
    boolean marksWall(List<Element> sources, Set<String> seen) {
        Map<String, Written> written = gather(sources);
        seen.addAll(written.keySet());
        return wallProperties.stream()
                .map(written::get)
                .filter(Objects::nonNull)
                .map(value -> value.setting().text().strip())
                .anyMatch(text -> !Boolean.FALSE.equals(Types.parseBool(text))
                        && Objects.requireNonNullElse(Types.parseNumber(text), 1.0) != 0);
    }

    private static void requireNamed(String name, Written value, Subject subject) {
        if (value.unnamedEnum() != null) {
            throw subject.element()
                    .fault(subject.label() + ": " + name + " is value "
                            + value.setting().text() + " of the enum "
                            + Spelling.quote(value.unnamedEnum()) + ", and no Tiled project gives that value's name;"
                            + " put the .tiled-project file in the map's folder or one above it");
        }
    }

    private Map<String, Written> gather(List<Element> sources) {
        Map<String, Written> written = new TreeMap<>();
        sources.stream().distinct().forEach(source -> gather(source, null, "", 0, written));
        return written;
    }

    /** @param type the class of {@code owner}, if that is a property. JSON does not repeat its members' types. */
    private void gather(Element owner, @Nullable Element type, String prefix, int depth, Map<String, Written> into) {
        Element properties = owner.child("properties");
        if (properties == null || depth > DEEPEST_CLASS) {
            return;
        }
        for (Element property : properties.children()) {
            String name = key(prefix + property.text("name").strip());
            String kind = property.keyword("type");
            String text = property.has("value")
                    ? property.text("value")
                    : property.content().toString().strip();
            count.use(1, property);
            length.use((long) name.length() + text.length(), property);
            String typeName =
                    CustomTypes.typeOf(property).isEmpty() ? memberType(type, property) : CustomTypes.typeOf(property);
            if (kind.equals("class")) {
                Element inner = types.findClass(typeName, "property");
                // A member's defaults came with those of the class that holds it, which may have changed them.
                if (inner != null && type == null) {
                    gather(inner, null, name + ".", depth + 1, into);
                }
                gather(property, inner, name + ".", depth + 1, into);
            } else if (kind.equals("object") || kind.equals("list")) {
                warnings.add(
                        new Subject(property, "property " + Spelling.quote(name)),
                        "dropped: a world has nothing for Tiled's type '" + kind + "'");
            } else {
                Written value = value(text, LITERAL_TYPES.contains(kind), typeName);
                if (!value.setting().text().isEmpty()) {
                    into.put(name, value);
                } else if (!CustomTypes.isClass(owner)) {
                    into.remove(name);
                }
            }
        }
    }

    private static String memberType(@Nullable Element type, Element member) {
        return Stream.ofNullable(type == null ? null : type.child("properties"))
                .flatMap(members -> members.children().stream())
                .filter(declared -> declared.text("name").equals(member.text("name")))
                .map(CustomTypes::typeOf)
                .findFirst()
                .orElse("");
    }

    /** An enum gives its value's name, whether it is stored as that or as a number. */
    private Written value(String text, boolean isLiteral, String enumName) {
        Double number = isLiteral && !enumName.isEmpty() ? Types.parseNumber(text.strip()) : null;
        if (number == null) {
            return new Written(new Setting(text, !isLiteral), null);
        }
        String name = types.nameOf(enumName, number);
        return name == null
                ? new Written(new Setting(text, false), enumName)
                : new Written(new Setting(name, true), null);
    }

    /** Letter case matters only in a variable's name. */
    static String key(String name) {
        return Spelling.keyword(name).startsWith(BLACKBOARD)
                ? BLACKBOARD + name.substring(BLACKBOARD.length())
                : Spelling.keyword(name);
    }
}
