package dev.throng.importer.tiled;

import dev.throng.engine.document.Spelling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The classes and enums of a Tiled project. A map holds only what differs from a class's defaults. */
final class CustomTypes {
    private static final String TAG = "propertytype";

    private final Map<String, List<Element>> classes = new HashMap<>();
    private final Map<String, Element> enums = new HashMap<>();

    CustomTypes(List<Element> types) {
        for (Element type : types) {
            if (type.keyword("type").equals("enum")) {
                enums.put(type.keyword("name"), type);
            } else {
                classes.computeIfAbsent(type.keyword("name"), unused -> new ArrayList<>())
                        .add(type);
            }
        }
    }

    static boolean isClass(Element element) {
        return element.tag().equals(TAG);
    }

    /** The name of a property's custom type; empty if it has none. A project's file spells the key in its own way. */
    static String typeOf(Element property) {
        return property.text(TAG) + property.text("propertyType");
    }

    /** @param use "map", "layer", "object", "tile" or "property"; it tells classes of one name apart */
    @Nullable
    Element findClass(String name, String use) {
        List<Element> namesakes = classes.getOrDefault(Spelling.keyword(name), List.of());
        return namesakes.stream()
                .filter(type -> words(type, "useAs").contains(use))
                .findFirst()
                .orElse(namesakes.isEmpty() ? null : namesakes.get(0));
    }

    /** The name that an enum's number stands for, or for flags their names with commas; null if that is not known. */
    @Nullable
    String nameOf(String enumName, double number) {
        Element type = enums.get(Spelling.keyword(enumName));
        if (type == null || number < 0 || number != (int) number) {
            return null;
        }
        List<String> names = words(type, "values");
        if (!type.keyword("valuesAsFlags").equals("true")) {
            return number < names.size() ? names.get((int) number) : null;
        }
        BitSet flags = BitSet.valueOf(new long[] {(long) number});
        return flags.length() > names.size()
                ? null
                : flags.stream().mapToObj(names::get).collect(Collectors.joining(","));
    }

    private static List<String> words(Element type, String key) {
        return type.children(key).stream()
                .map(word -> word.content().toString())
                .toList();
    }
}
