package dev.throng.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.archetype.Reference;
import dev.throng.engine.expression.Functions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** {@code docs/nodes.md} is written from what the nodes, modules and functions declare. */
class NodeReferenceTest {
    private static final Path PAGE = Path.of("docs/nodes.md");
    private static final String COMMAND = "./mvnw test -Dtest=NodeReferenceTest -Dregenerate";
    private static final String INTRODUCTION = """
            # Node reference

            <!-- Generated from the nodes' own declarations. To update it: %s -->

            Every node type, module and function. [Archetypes](archetypes.md) explains how to put them together, and
            `GET /api/v1/node-types` serves this page's nodes and modules as data.

            A node's main property is in **bold**: `wait: 2` is short for `wait: {duration: 2}`. Any node also takes a `name`.
            Numbers, vectors and agents may be [expressions](archetypes.md#expressions), in modules too, except
            `layer`, `size` and `perception_interval`. A composite takes `children`; a decorator takes one `child`.
            """.formatted(COMMAND);
    private static final Map<String, String> HEADINGS =
            Map.of("composite", "Composites", "decorator", "Decorators", "module", "Modules");

    @Test
    void thePageIsUpToDate() throws IOException {
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(PAGE, page());
        }

        assertThat(Files.readString(PAGE))
                .withFailMessage("%s is stale. Run: %s", PAGE, COMMAND)
                .isEqualToNormalizingNewlines(page());
    }

    private static String page() {
        Map<String, List<Reference.Entry>> groups = Reference.nodeTypes().stream()
                .collect(Collectors.groupingBy(
                        entry -> heading(entry.group()), LinkedHashMap::new, Collectors.toList()));
        StringBuilder page = new StringBuilder(INTRODUCTION).append(header("Group", "Types"));
        groups.forEach((group, entries) -> page.append(row(
                group,
                entries.stream()
                        .map(entry -> "[`%1$s`](#%1$s)".formatted(entry.type()))
                        .collect(Collectors.joining(" ")))));
        groups.forEach((group, entries) -> {
            page.append("\n## ").append(group).append('\n');
            entries.forEach(entry -> page.append(section(entry)));
        });
        page.append("\n## Functions\n\nAn agent may stand for a vector, and then means its position.\n")
                .append(header("Function", "Result"));
        Functions.ALL.forEach(function -> page.append(row("`" + Functions.usage(function) + "`", function.meaning())));
        return page.toString();
    }

    private static String heading(String group) {
        return HEADINGS.getOrDefault(group, group.substring(0, 1).toUpperCase(Locale.ROOT) + group.substring(1));
    }

    private static String section(Reference.Entry entry) {
        String keys = entry.properties().stream()
                .map(key -> row(
                        (key.name().equals(entry.main()) ? "**`%s`**" : "`%s`").formatted(key.name()),
                        key.type().replace(" | ", ", ") + (key.unit().isEmpty() ? "" : " (" + key.unit() + ")"),
                        fallback(key),
                        key.meaning()))
                .collect(Collectors.joining());
        return "\n### " + entry.type() + "\n\n" + entry.summary() + "\n"
                + (keys.isEmpty() ? "" : header("Property", "Type", "Default", "Meaning") + keys);
    }

    private static String fallback(Reference.Key key) {
        String text = key.fallback() == null ? "" : key.fallback().asString();
        return key.required() ? "required" : text.isEmpty() ? "" : "`" + text + "`";
    }

    private static String header(String... titles) {
        return "\n" + row(titles) + "|---".repeat(titles.length) + "|\n";
    }

    private static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
