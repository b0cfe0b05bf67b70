package dev.throng.importer.tiled;

import static dev.throng.importer.tiled.MapFolder.layer;
import static dev.throng.importer.tiled.MapFolder.map;
import static dev.throng.importer.tiled.MapFolder.object;
import static dev.throng.importer.tiled.MapFolder.objects;
import static dev.throng.importer.tiled.MapFolder.properties;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.importer.tiled.MapFolder.Printed;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The classes and enums of a Tiled project, which a map names but does not spell out. */
class TiledCustomTypesTest {
    private static final String PROJECT = """
            {"propertyTypes": [
              {"name": "Kind", "type": "enum", "storageType": "int", "values": ["grunt", "archer", "wolf"], "valuesAsFlags": false},
              {"name": "Blocks", "type": "enum", "storageType": "int", "values": ["movement", "sight", "projectiles"], "valuesAsFlags": true},
              {"name": "Grunt", "type": "class", "useAs": ["layer"], "members": [{"name": "hp", "type": "int", "value": 7}]},
              {"name": "Grunt", "type": "class", "useAs": ["object", "tile"], "members": [
                {"name": "archetype", "type": "string", "value": "grunt"}, {"name": "count", "type": "int", "value": 5},
                {"name": "team", "type": "string", "value": ""}]},
              {"name": "Beast", "type": "class", "members": [{"name": "archetype", "type": "int", "propertyType": "Kind", "value": 2}]},
              {"name": "Taste", "type": "class", "members": [
                {"name": "prey", "type": "int", "propertyType": "Kind", "value": 0}, {"name": "hunger", "type": "int", "value": 3}]},
              {"name": "Hunter", "type": "class", "members": [
                {"name": "blackboard", "type": "class", "propertyType": "Taste", "value": {"hunger": 9}}]}]}""";

    private MapFolder maps;

    @BeforeEach
    void inAFolder(@TempDir Path folder) {
        maps = new MapFolder(folder);
    }

    private static String spawns(String objects) {
        return "<objectgroup class='spawn'>" + properties("team=red", "count=2") + objects + "</objectgroup>";
    }

    private static String numbered(String attributes, String property, String enumName, int value) {
        return "<object %s><properties><property name='%s' type='int' propertytype='%s' value='%d'/></properties></object>"
                .formatted(attributes, property, enumName, value);
    }

    @Test
    void anObjectTakesTheDefaultsOfItsOwnClassOverThoseOfItsLayer() {
        maps.write("game.tiled-project", PROJECT);

        assertThat(maps.convert(spawns(object("name='north' type='Grunt'") + object("type='Grunt' x='9'", "count=1")))
                        .text())
                .contains("{archetype: grunt, position: {x: 0, y: 0}, count: 5, team: red}")
                .contains("{archetype: grunt, position: {x: 9, y: 0}, count: \"1\", team: red}");
    }

    @Test
    void aTileTakesTheDefaultsOfItsClassInALayerAndAsAnObject() {
        maps.write("game.tiled-project", PROJECT);
        String tileset = "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0' type='Grunt'/></tileset>";

        assertThat(maps.convert(tileset
                                + layer("north", 1, 1, "1").replace("<layer", "<layer class='spawn'")
                                + spawns(object("gid='1' y='32'")))
                        .text())
                .contains("{archetype: grunt, position: {x: 8, y: 8}, count: 5}")
                .contains("{archetype: grunt, position: {x: 8, y: 24}, count: 5, team: red}");
    }

    @Test
    void anEnumThatIsStoredAsANumberGivesItsName() {
        maps.write("game.tiled-project", PROJECT);

        Printed printed = maps.convert(spawns(numbered("", "archetype", "Kind", 1) + object("type='Beast'"))
                + objects(numbered("type='obstacle' width='2' height='2'", "blocks", "Blocks", 5)));

        assertThat(printed.world().path("spawns").findValuesAsString("archetype"))
                .containsExactly("archer", "wolf");
        assertThat(printed.text()).contains("blocks: [movement, projectiles]");
    }

    @Test
    void aMemberOfAClassInJsonHasTheTypeThatTheClassGivesIt() {
        maps.write("game.tiled-project", PROJECT);
        Path map = maps.write("a.tmj", """
                {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": [
                  {"type": "objectgroup", "class": "spawn", "objects": [{"name": "wolf", "type": "Hunter"},
                    {"name": "wolf", "properties": [{"name": "blackboard", "type": "class", "propertytype": "Taste", "value": {"prey": 1}}]}]}]}""");

        assertThat(Printed.of(map, 1).text())
                .containsSubsequence("{hunger: 9, prey: grunt}", "{hunger: 3, prey: archer}");
    }

    @Test
    void withNoProjectAClassIsWarnedOfAndANumberIsRefused() {
        assertThat(maps.convert(spawns(object("name='north' type='Grunt'"))).warnings())
                .anyMatch(warning -> warning.contains("'north': has no defaults from its class 'Grunt'"));
        assertThatThrownBy(() -> maps.convert(spawns(numbered("", "archetype", "Kind", 1))))
                .hasMessageContaining("archetype is value 1 of the enum 'Kind'");
    }

    @ParameterizedTest
    @CsvSource({"Kind, 3", "Kind, -1", "Blocks, 8"})
    void aNumberThatItsEnumLacksIsRefused(String enumName, int value) {
        maps.write("game.tiled-project", PROJECT);

        assertThatThrownBy(() -> maps.convert(spawns(numbered("name='wolf'", "team", enumName, value))))
                .hasMessageContaining("team is value " + value + " of the enum");
    }
}
