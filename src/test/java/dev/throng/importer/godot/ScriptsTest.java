package dev.throng.importer.godot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptsTest {
    private static final String HEAD = """
            @tool
            extends BTAction
            enum Kind { A = 3, B }
            const FAR := 9.5
            """;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @export var x := &'foe'                    | "foe"
            @export var x = 'hey # "you"' # A note     | "hey # \\"you\\""
            @export var x: int = 1_000                 | 1000
            @export var x := 0xFF                      | 255
            @export var x: Kind = Kind.B               | 4
            @export var x: Kind                        | 3
            @export var x := Vector2.RIGHT             | Vector2(1, 0)
            @export var x: int                         | 0
            @export_range(0, 10) var x := FAR          | 9.5
            @export var x: Array[int] = [1, 2]         | [1, 2]
            @export var x := 2.0: set = set_x          | 2
            """)
    void aDefaultIsReadHoweverItIsWritten(String line, String expected) throws IOException {
        assertThat(exports(HEAD + line).values().get("x"))
                .isEqualTo(TextParser.literal(expected).orElseThrow());
    }

    @Test
    void aDefaultThatOnlyGodotCanWorkOutIsNamed() throws IOException {
        ScriptExports exports = exports(HEAD + "@export var x := deg_to_rad(30)\nvar hidden := 1");

        assertThat(exports.values()).isEmpty();
        assertThat(exports.computed()).containsOnlyKeys("x").containsValue("deg_to_rad(30)");
    }

    @Test
    void defaultsAreInheritedByPathAndByClassName() throws IOException {
        Files.writeString(
                folder.resolve("first.gd"), "\uFEFFclass_name Base extends BTAction\r\n@export var a := 1\r\n");
        Files.writeString(folder.resolve("second.gd"), "extends Base\n@export\nvar b := 2");
        ScriptExports exports = exports("extends 'res://second.gd'\n@export var c := 3");

        assertThat(exports.values()).containsOnlyKeys("a", "b", "c").containsEntry("a", new Variant.Num(1));
        assertThat(exports.gap()).isNull();
    }

    @Test
    void aBaseThatCannotBeHadIsNamed() throws IOException {
        assertThat(exports("extends Absent").gap()).contains("Absent");
        assertThat(exports("extends 'task.gd'").gap()).contains("extends itself");
    }

    @Test
    void aDamagedScriptLeavesWhatCameBeforeTheDamage() {
        Random random = new Random(1);
        List<String> pieces = List.of(
                "\"",
                "'",
                "\"\"\"",
                "\\",
                "\n",
                "(",
                ")",
                "[",
                "{",
                "}",
                "#",
                ":",
                "=",
                ",",
                " ",
                "0x",
                "1_",
                ".",
                "$",
                "FAR",
                "Vector2.UP",
                "\n@export var y",
                "\nconst C = ",
                "\nenum E {");
        for (int round = 0; round < 2000; round++) {
            StringBuilder source = new StringBuilder(HEAD + "@export var x := 1\n@export var z = ");
            random.ints(12, 0, pieces.size()).forEach(piece -> source.append(pieces.get(piece)));
            ScriptReader reader = new ScriptReader();
            reader.read(ScriptStatements.of(source.toString()));

            assertThat(reader.exports(null).values()).as(source::toString).containsEntry("x", new Variant.Num(1));
        }
    }

    private ScriptExports exports(String source) throws IOException {
        Files.writeString(folder.resolve("task.gd"), source);
        GodotFile file = GodotFile.read(Files.writeString(folder.resolve("task.tres"), """
                [gd_resource type="BTAction" format=3]
                [ext_resource type="Script" path="res://task.gd" id="1"]
                [resource]
                script = ExtResource("1")
                """));
        return new Scripts(Project.around(file)).exportsOf(file.main());
    }
}
