package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A letter saved as Windows-1252 is reported on its own line, by every command and for every kind of file. */
class NotUtf8Test {
    private static final String TREE = """
            [gd_resource type="BehaviorTree" format=3]
            [ext_resource type="Script" path="res://a.gd" id="1"]
            [sub_resource type="BTAction" id="a"]
            script = ExtResource("1")
            [resource]
            root_task = SubResource("a")
            """;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            validate FILE                  | a.yaml | team: a                | health: 5          | description: Épée
            validate FILE                  | a.json | {                      | "health": 5,       | "description": "Épée"}
            test FILE                      | a.yaml | world: {}              | steps: []          | name: Épée
            simulate FILE                  | a.yaml | seed: 1                | tick_rate: 5       | description: Épée
            import FILE                    | a.tres | [gd_resource format=3] | [resource]         | description = "Épée"
            import FILE                    | a.tmx  | <?xml version="1.0"?>  | <map>              | <layer name="Épée"/></map>
            import FILE                    | a.tmx  | <map>                  | <properties/>      | <layer name="ü"/></map>
            import FILE                    | a.tmj  | {                      | "width": 5,        | "class": "Épée"}
            import TREE                    | a.gd   | @tool                  | extends BTAction   | @export var a := "Épée"
            import TREE --mapping FILE     | a.yaml | a:                     | `  node: fail`     | `  note: Épée`
            """)
    void theLineOfTheLetterIsNamed(String command, String name, String first, String second, String third)
            throws IOException {
        Path tree = Files.writeString(folder.resolve("tree.tres"), TREE);
        for (String newline : List.of("\n", "\r\n", "\r")) {
            Path file = Files.writeString(
                    folder.resolve(name),
                    String.join(newline, first, second, third, ""),
                    Charset.forName("windows-1252"));
            StringWriter output = new StringWriter();
            PrintWriter writer = new PrintWriter(output, true);
            String[] arguments = Stream.of(command.split(" ", -1))
                    .map(word -> word.replace("FILE", file.toString()).replace("TREE", tree.toString()))
                    .toArray(String[]::new);

            int status = Throng.commandLine().setOut(writer).setErr(writer).execute(arguments);

            assertThat(status).isNotZero();
            assertThat(output.toString()).contains(name + ":3: this line is not UTF-8 text");
        }
    }
}
